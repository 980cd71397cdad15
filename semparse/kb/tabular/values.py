"""The index from words to the cells that hold them."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from semparse.kb.database import Database
from semparse.kb.ontology import Declarations
from semparse.text.tokens import fold, is_unspaced
from semparse.text.vocabulary import load_vocabulary

LONGEST_VALUE = 120  # characters
_MOST_WITH_PARTS = 200_000  # values of a column whose single words are indexed too
_MOST_OF_A_KEY = 200
_SEPARATOR = "\x1f"
_NOISE = re.compile(r"[^\w+#%]+|_")
_WORD = re.compile(r"[^\W\d_]{3,}")
_LOOKUP = (
    "SELECT v.key, v.field, v.value, v.partial FROM json_each(:keys) k "
    "CROSS JOIN _values v ON v.rowid IN "
    f"(SELECT rowid FROM _values WHERE key = k.value ORDER BY partial LIMIT {_MOST_OF_A_KEY})"
)


class Cell(NamedTuple):
    """A value of a column, or a person's name that is split over two."""

    fields: tuple[str, ...]
    values: tuple[str, ...]
    partial: bool  # whether the key is only one word of it, or lacks its ending


def value_key(text: str) -> str:
    """What is left without case, accents, spaces and punctuation."""
    return _NOISE.sub("", fold(text))


def write_values(database: Database, declared: Declarations) -> None:
    connection = database.connection
    connection.execute("CREATE TABLE _values (key, field, value, partial)")
    single = [[name] for name, field in declared.fields.items() if field.sort == "text"]
    names = [
        shown
        for shown in declared.shown_by.values()
        if len(shown) == 2 and declared.fields[shown[0]].kind == "name"
    ]
    for group in [*single, *names]:
        fields = [declared.fields[name] for name in group]
        table, columns = declared.tables[fields[0].owner], [field.column for field in fields]
        if fields[0].kind != "flag":
            texts = database.short_texts(table, columns, LONGEST_VALUE)
            rows = _rows(" ".join(group), texts, fields[0].kind != "code")
            connection.executemany("INSERT INTO _values VALUES (?, ?, ?, ?)", rows)
    connection.execute("CREATE INDEX _values_key ON _values (key, partial)")


def _rows(
    field: str, values: Iterable[tuple[object, ...]], parts: bool
) -> Iterator[tuple[str, str, str, bool]]:
    for count, row in enumerate(values):
        value = _SEPARATOR.join(map(str, row))
        yield value_key(value), field, value, False
        if parts and count < _MOST_WITH_PARTS and len(row) == 1 and 0 < value.count(" ") < 5:
            yield from ((word, field, value, True) for word in set(_WORD.findall(fold(value))))
        if parts and is_unspaced(value[-1]):
            shortened = load_vocabulary().glossary.shortened(value_key(value))
            yield from ((name, field, value, True) for name in shortened)


class ValueIndex:
    def __init__(self, database: Database) -> None:
        self._database = database

    def cells(self, keys: Iterable[str]) -> dict[str, list[Cell]]:
        found: dict[str, list[Cell]] = {}
        rows = self._database.rows(_LOOKUP, {"keys": json.dumps(sorted(set(keys) - {""}))})
        for key, field, value, partial in rows:
            cell = Cell(tuple(field.split()), tuple(value.split(_SEPARATOR)), bool(partial))
            found.setdefault(key, []).append(cell)
        return found

    def keys_like(self, word: str) -> list[str]:
        """The keys that could be a misspelling of `word`: they begin alike, and are as long."""
        query = (
            "SELECT DISTINCT key FROM _values WHERE key BETWEEN :first AND :first || char(1114111) "
            "AND abs(length(key) - :length) < 3 LIMIT 20000"
        )
        return [
            key for (key,) in self._database.rows(query, {"first": word[:1], "length": len(word)})
        ]

    def latin_keys(self) -> list[str]:
        """The first few thousand keys that could be names in Latin letters."""
        query = (
            "SELECT DISTINCT key FROM _values WHERE key BETWEEN 'a' AND '{' "
            "AND length(key) < 25 AND key NOT GLOB '*[^a-z]*' LIMIT 10000"
        )
        return [key for (key,) in self._database.rows(query, {})]
