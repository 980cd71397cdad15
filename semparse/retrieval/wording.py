"""What retrieval knows of a language: lexicons/<code>/retrieval.toml, on top of the English one."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from semparse.retrieval.terms import WORD, is_character, keys_of, line, plain
from semparse.sources import read_text, shipped
from semparse.text.vocabulary import SYNONYM, load_vocabulary

BASE = "en"


@dataclass(frozen=True)
class Wording:
    """Stop words and negations are as typed but folded. The other words are lines of keys."""

    code: str
    stop: frozenset[str]
    negations: frozenset[str]
    abbreviations: frozenset[str]
    light: frozenset[str]
    denials: tuple[str, ...]
    affirming: tuple[str, ...]
    pronouns: tuple[str, ...]
    groups: Mapping[str, tuple[str, ...]]
    answers: Mapping[str, re.Pattern[str]]  # by the kind of answer

    def denies(self, text: str) -> bool:
        """Whether a line of keys says no to something."""
        for word in self.affirming:
            text = text.replace(word, " ")
        return any(word in text for word in self.denials)

    def synonyms(self, keys: tuple[str, ...]) -> list[str]:
        """From this language's list, and from the lexicon for tables."""
        vocabulary = load_vocabulary()
        if is_character(keys[0]):
            others = [line(word) for word in vocabulary.glossary.synonyms("".join(keys))]
            others = [other for other in others if other.count(" ") > 2]
        else:
            found = vocabulary.alternatives(keys)
            others = [line(stems) for stems, source in found if source == SYNONYM]
        listed = dict.fromkeys([*self.groups.get(line(keys), ()), *others])
        return [other for other in listed if other != line(keys)]


@cache
def languages() -> list[str]:
    return sorted(path.parent.name for path in shipped("lexicons").glob("*/retrieval.toml"))


@cache
def load_wording(code: str = BASE) -> Wording:
    paths = (shipped("lexicons", name, "retrieval.toml") for name in dict.fromkeys([BASE, code]))
    tables = [tomllib.loads(read_text(path)) for path in paths if path.is_file()]

    def words(name: str) -> list[str]:
        return [word for table in tables for word in table.get(name, "").split()]

    def folded(name: str) -> frozenset[str]:
        return frozenset("".join(map(plain, WORD.findall(word))) for word in words(name))

    def lines(name: str) -> tuple[str, ...]:
        return tuple(line(keys_of(word)) for word in words(name))

    groups: dict[str, tuple[str, ...]] = {}
    for text in (text for table in tables for text in table.get("synonyms", ())):
        group = tuple(line(keys_of(phrase)) for phrase in text.split("|"))
        groups |= {member: groups.get(member, ()) + group for member in group}
    patterns = {kind: text for table in tables for kind, text in table.get("answers", {}).items()}
    name = tables[0]["name"]
    return Wording(
        code,
        folded("stop"),
        folded("negations"),
        folded("abbreviations"),
        frozenset(lines("light")),
        lines("negations") + lines("denials"),
        lines("affirming"),
        lines("pronouns"),
        groups,
        {kind: re.compile(text.replace("{name}", name)) for kind, text in patterns.items()},
    )
