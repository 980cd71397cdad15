"""Derives `table`, `column` and `link` directives (docs/databases.md) from a database."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from semparse.errors import SemparseError
from semparse.kb.database import Tables, reading, table_columns
from semparse.kb.store import cached, fingerprint, owner_of
from semparse.kb.tabular.catalog import ColumnProfile, ForeignKey, TableProfile, counted, profiles
from semparse.kb.tabular.links import Count, Links
from semparse.logic.types import BASE_SORTS, GENERIC, OPERATORS
from semparse.sources import read_text, shipped
from semparse.text.tokens import is_unspaced, joined
from semparse.text.vocabulary import Vocabulary, load_vocabulary

Directive = tuple[Any, ...]
Words = tuple[str, ...]
_RESERVED = frozenset({*OPERATORS, *GENERIC, *BASE_SORTS, "e", "t", "table", "lambda", "cell"})
_LONGEST_CATEGORY = 40  # characters


def derived_directives(facts: Tables, state: str) -> list[Directive]:
    """Cached until the `state` of the database or the vocabulary changes."""

    def build(path: Path) -> None:
        tables, units = table_columns(facts)[0], "".join(map(read_text, shipped("kb").glob("*.pl")))
        if not tables:
            raise SemparseError(f"{facts} has no tables")
        taken = re.findall(r"(?:type|unit)\((\w+)", units)
        if isinstance(facts, Path):
            with reading(facts) as connection:
                listed = list(profiles(connection, list(tables)))
                found = _derive(listed, partial(counted, connection), taken)
        else:
            from semparse.kb.engines import profiling

            found = _derive([*profiling.profiles(facts)], partial(profiling.counted, facts), taken)
        path.write_text(json.dumps(found), encoding="utf-8")

    content = state + fingerprint(Path(__file__), *shipped("lexicons").glob("*/*.toml"))
    stored = json.loads(read_text(cached(owner_of(facts), "derived", content, build)))
    return [
        (*d[:4], tuple(d[4]), d[5]) if d[0] == "column" and isinstance(d[4], list) else tuple(d)
        for d in stored
    ]


def _derive(found: Sequence[TableProfile], count: Count, taken: Sequence[str]) -> list[Directive]:
    words = load_vocabulary()
    deriver, links = _Deriver(words, {*_RESERVED, *taken}), Links(count, found, words)
    keys = {table.name: links.of(table) for table in found}
    targets = {(key.target, *key.target_columns) for listed in keys.values() for key in listed}
    return [d for table in found for d in deriver.table(table, keys[table.name], targets)]


class _Deriver:
    def __init__(self, words: Vocabulary, taken: set[str]) -> None:
        self._vocabulary, self._taken = words, taken

    def table(
        self, table: TableProfile, keys: Sequence[ForeignKey], targets: set[Words]
    ) -> Iterator[Directive]:
        noun = self._noun(table.name)
        plural = (*noun[:-1], self._vocabulary.plural(noun[-1]))
        foreign = {name for key in keys for name in key.columns}
        labels = [_shown(table.name, noun), _shown(table.name, plural)]
        *counted, sign = self._label(table.columns[0].name)
        if sign in self._vocabulary.signs("id") and table.columns[0].name not in foreign:
            labels += [joined(counted)] * bool(self._core(tuple(counted), noun))  # sales(order_id)
        yield "table", table.name, self._constant([joined(noun)], "item"), labels
        identifiers = {c.name for c in table.columns if (table.name, c.name) in targets}
        identifiers |= {*foreign, *table.primary_key[: len(table.primary_key) == 1]}
        names = self._name_columns(table, noun, foreign)
        given_first = iter(names)
        for column in (next(given_first) if c in names else c for c in table.columns):
            label = self._label(column.name)
            kind = "name" if column in names else self._kind(column, column.name in identifiers)
            if isinstance(kind, tuple) and kind[0] == "flag":
                label = tuple(w for w in label if w not in self._vocabulary.signs("affix")) or label
            core = label if column.name in foreign else self._core(label, noun)
            constant = self._constant([joined(noun), joined(core) or "name"], "value")
            yield "column", table.name, column.name, constant, kind, [_shown(column.name, label)]
        for key in keys:
            label = self._role(key)
            constant = self._constant([joined(noun), joined(label)], "row")
            own, other = list(key.columns), list(key.target_columns)
            yield "link", table.name, own, key.target, other, constant, [joined(label)]

    def _label(self, identifier: str) -> Words:
        return self._vocabulary.words(identifier) or (identifier.strip() or "value",)

    def _noun(self, table: str) -> Words:
        words = self._label(table)
        words = words[1:] if words[0] in self._vocabulary.signs("prefix") and words[1:] else words
        return (*words[:-1], self._vocabulary.singular(words[-1]))

    def _constant(self, words: Sequence[str], suffix: str) -> str:
        name = re.sub(r"[\Wλ]+", "_", "_".join(words)).strip("_").lower()
        name = name if name[:1].isalpha() else f"the_{name}"
        options = (f"{name}_{suffix}{number or ''}" for number in range(len(self._taken) + 1))
        name = name if name not in self._taken else next(o for o in options if o not in self._taken)
        self._taken.add(name)
        return name

    def _core(self, label: Words, noun: Words) -> Words:
        """The label without the words, or the initial, of its table."""
        stem = self._vocabulary.stem
        owner = {*map(stem, noun), noun[-1][0]}
        return tuple(word for word in label if stem(word) not in owner)

    def _role(self, key: ForeignKey) -> Words:
        signs = self._vocabulary.signs("id") | self._vocabulary.signs("numbering")
        label = tuple(word for word in self._label(key.columns[0]) if word not in signs)
        same = key.columns[0].lower() == key.target_columns[0].lower() and len("".join(label)) < 4
        return self._noun(key.target) if same or key.columns[1:] or not label else label

    def _name_columns(
        self, table: TableProfile, noun: Words, foreign: set[str]
    ) -> list[ColumnProfile]:
        """The columns that a row is shown by."""
        signs = self._vocabulary.signs
        texts = [c for c in table.columns if c.holds == "text" and c.name not in foreign]
        cores = {c.name: self._core(self._label(c.name), noun) for c in texts}

        def ending(sign: str, longest: int) -> list[ColumnProfile]:
            fitting = (c for c in texts if 0 < len(cores[c.name]) <= longest)
            return [c for c in fitting if cores[c.name][-1] in signs(sign)]

        def is_part(core: Words) -> bool:
            return bool({" ".join(core[-1:]), " ".join(core[-2:])} & signs("person"))

        parts = [c for c in texts if is_part(cores[c.name]) and len(cores[c.name]) < 4][:2]
        parts.sort(key=lambda c: not set(cores[c.name]) & signs("given"))

        def is_name(column: ColumnProfile) -> bool:
            return tuple(map(self._vocabulary.in_english, cores[column.name])) == ("name",)

        whole = sorted(ending("name", 1), key=lambda c: not is_name(c))
        namesakes = [c for c in texts if not cores[c.name]]
        unique = [c for c in [*ending("name", 3), *ending("about", 2)] if c.is_unique()]
        unique = [c for c in unique if cores[c.name][0] not in signs("other")]
        leading = [c for c in texts if c in table.columns[:2] and c.sample[1:] and c.is_unique()]
        leading = [c for c in leading if self._kind(c, False) == "text"]
        if whole and is_name(whole[0]) and not parts[1:]:
            return whole[:1]
        return parts or [*whole, *namesakes, *unique, *leading][:1]

    def _kind(self, column: ColumnProfile, is_key: bool) -> Any:
        signs, label = self._vocabulary.signs, self._label(column.name)
        words, sample = set(label), column.sample
        numbered = label[-1] in signs("numbering") and column.is_unique()
        if column.holds == "blob":
            return "hidden"
        zero_or_one = column.truth and not is_key and not words & signs("id")
        if column.holds == "flag" or (zero_or_one and (len(label) == 1 or words & signs("affix"))):
            return "flag", column.truth
        if column.holds == "date":
            kind = "date"
        elif column.holds == "text":
            if is_key or words & signs("code") or label[-1] in signs("id"):
                return "code"
            short = all(len(str(value)) <= _LONGEST_CATEGORY for value in sample)
            return "category" if short and not column.is_unique() else "text"
        elif _are_years(sample) and (words & signs("year") or len(sample) > 2) and not is_key:
            kind = "year" if words & signs("year") or not words & signs("money") else "money"
        elif is_key or label[-1] in signs("id") or words & signs("code") or numbered:
            kind = "id"
        else:
            kind = "money" if words & signs("money") else "quantity"
        return (kind, column.spelling) if column.spelling else kind


def _shown(identifier: str, words: Words) -> str:
    """One in Chinese is shown as it was written."""
    return identifier.replace("_", " ") if any(map(is_unspaced, words)) else joined(words)


def _are_years(sample: Sequence[Any]) -> bool:
    return all(re.fullmatch(r"(1[6-9]|20)\d\d(\.0)?", str(value)) for value in sample)


def directive_text(directive: Directive) -> str:
    return f":- {_written(directive)}."


def _written(value: Any) -> str:
    if isinstance(value, tuple):
        return f"{value[0]}({', '.join(map(_written, value[1:]))})"
    if isinstance(value, list):
        return f"[{', '.join(map(_written, value))}]"
    if not isinstance(value, str) or (re.fullmatch(r"[a-z]\w*", value) and value != "is"):
        return str(value)
    escaped = value.replace("\\", "\\\\").replace("'", "\\'").replace("\n", "\\n")
    return f"'{escaped}'"
