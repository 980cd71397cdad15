"""Foreign keys: those that are declared, and those that names suggest and values bear out."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from semparse.kb.tabular.catalog import ColumnProfile, ForeignKey, TableProfile
from semparse.text.vocabulary import Stems, Vocabulary

_CHECKED = 200  # distinct values of a column that may be a foreign key
_FOUND = 0.8  # the share of them that the key must hold
Count = Callable[[str, str, Sequence[Any]], tuple[int, int]]  # as `catalog.counted`


class Links:
    def __init__(self, count: Count, tables: Sequence[TableProfile], words: Vocabulary) -> None:
        self._count, self._words = count, words
        self._tables = {table.name.lower(): table for table in tables}
        self._tables |= {table.name: table for table in tables}  # PostgreSQL tells cases apart
        self._targets: dict[Stems, list[tuple[TableProfile, ColumnProfile]]] = {}
        for table in tables:
            for column in table.columns:
                for name in self._names(table, column):
                    self._targets.setdefault(name, []).append((table, column))

    def of(self, table: TableProfile) -> list[ForeignKey]:
        found = list(
            dict.fromkeys(filter(None, (self._mended(table, k) for k in table.foreign_keys)))
        )
        taken = {name for key in found for name in key.columns}
        for column in table.columns:
            if column.name not in taken and (key := next(self._inferred(table, column), None)):
                found.append(key)
        return found

    def _mended(self, table: TableProfile, key: ForeignKey) -> ForeignKey | None:
        """The key with its names as the tables spell them, or None if it refers to nothing."""
        target = self._tables.get(key.target) or self._tables.get(key.target.lower())
        if target is None:
            return None
        own = [c.name for name in key.columns if (c := table.column(name))]
        wanted = key.target_columns or target.primary_key
        other = [c.name for name in wanted if (c := target.column(name))]
        whole = len(own) == len(other) == len(key.columns) and (table, own) != (target, other)
        return ForeignKey(tuple(own), target.name, tuple(other)) if whole else None

    def _stems(self, identifier: str) -> Stems:
        stems = map(self._words.stem, self._words.words(identifier))
        return tuple(" ".join(stems).split())  # 学号 is two words in English

    def _names(self, table: TableProfile, column: ColumnProfile) -> set[Stems]:
        """What a column that refers to this one would be called."""
        own, owner = self._stems(column.name), self._stems(table.name)
        if not own or not column.is_unique() or column.holds in ("date", "blob", "flag"):
            return set()
        signs = self._words.signs("id") | self._words.signs("numbering") | self._words.signs("name")
        core = tuple(stem for stem in own if stem not in owner)
        is_key = table.primary_key == [column.name]
        if len(core) < 2 and set(core) <= signs:
            return {owner + core, owner[-1:] + core, owner, own} - {core}
        return {own, owner} if is_key else set()

    def _inferred(self, table: TableProfile, column: ColumnProfile) -> Iterator[ForeignKey]:
        own = self._stems(column.name)
        if own in self._names(table, column) and set(self._stems(table.name)[-1:]) & set(own):
            return
        endings = [own[start:] for start in range(max(len(own) - 1, 1))]  # `from_account_id`
        for ending in endings:
            for target, key in self._targets.get(ending, ()):
                # Of two keys with one name, neither is known to refer to the other.
                twins = table.primary_key == [column.name] and not (
                    set(self._stems(target.name)) & set(own)
                )
                is_own = target is table and (key is column or ending == own)
                if not (twins or is_own) and self._holds(target, key, column):
                    yield ForeignKey((column.name,), target.name, (key.name,))

    def _holds(self, target: TableProfile, key: ColumnProfile, column: ColumnProfile) -> bool:
        values = list(dict.fromkeys(column.sample))[:_CHECKED]
        if not values or column.holds == "blob":
            return False
        found, rows = self._count(target.name, key.name, values)
        return bool(found == rows >= _FOUND * len(values))
