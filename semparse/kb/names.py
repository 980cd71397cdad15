"""The index from words to the entities that they name."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from semparse.kb.database import Database, Row
from semparse.logic.terms import Entity
from semparse.text.lattice import Mention
from semparse.text.tokens import split

_LOOKUP = (
    "SELECT n.words, n.entity, n.name FROM json_each(:phrases) p "
    "JOIN _names n ON n.words = p.value ORDER BY n.prominence DESC, n.entity"
)


def _phrase(keys: Iterable[str], abbreviations: Mapping[str, str]) -> str:
    return " ".join([abbreviations.get(key, key) for key in keys])


def _entity(key: str) -> Entity:
    name, _, sort = key.rpartition(":")
    return Entity(name, sort)


def write_names(
    database: Database,
    abbreviations: Mapping[str, str],
    names: Sequence[Row],
    aliases: Sequence[Row],
    prominence: Sequence[Row],
) -> None:
    """Each argument after `abbreviations` is a list of pairs of an entity's key and a value."""
    stored, weights = ({row[0]: row[1] for row in rows} for rows in (names, prominence))
    rows = [
        (words, key, stored[key], weights.get(key, 0), words.count(" ") + 1)
        for key, text in (*names, *aliases)
        if key in stored and (words := _phrase(split(str(text)), abbreviations))
    ]
    database.connection.executescript(
        "CREATE TABLE _names (words, entity, name, prominence, length, PRIMARY KEY (words, entity))"
        " WITHOUT ROWID; CREATE INDEX _names_length ON _names (length);"
    )
    database.connection.executemany("INSERT OR IGNORE INTO _names VALUES (?, ?, ?, ?, ?)", rows)


class NameIndex:
    def __init__(self, database: Database, abbreviations: Mapping[str, str]) -> None:
        self._database, self._abbreviations = database, abbreviations
        self._longest = database.rows("SELECT max(length) FROM _names", {})[0][0] or 0

    def mentions(self, keys: Sequence[str]) -> Iterator[Mention]:
        """Every name among the tokens, the best-known entities first."""
        keys = [self._abbreviations.get(key, key) for key in keys]
        spans: dict[str, list[tuple[int, int]]] = {}
        for start in range(len(keys)):
            for end in range(start + 1, min(start + self._longest, len(keys)) + 1):
                spans.setdefault(" ".join(keys[start:end]), []).append((start, end))
        seen: Counter[tuple[str, str]] = Counter()
        for words, key, name in self._database.rows(_LOOKUP, {"phrases": json.dumps([*spans])}):
            entity = _entity(key)
            for start, end in spans[words]:
                yield Mention(start, end, entity, name, seen[words, entity.sort])
            seen[words, entity.sort] += 1

    def named(self, text: str) -> list[Mention]:
        """The entities that the whole text names."""
        keys = split(text)
        return [found for found in self.mentions(keys) if found.end - found.start == len(keys)]

    @cached_property
    def vocabulary(self) -> list[str]:
        phrases = self._database.rows("SELECT DISTINCT words FROM _names", {})
        return sorted({word for (words,) in phrases for word in words.split()})
