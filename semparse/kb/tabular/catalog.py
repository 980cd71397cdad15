"""What a SQLite file holds: its tables, their keys, and what the values of each column are."""

from __future__ import annotations

import re
import sqlite3
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from semparse.kb.ontology import UNCLEAR
from semparse.kb.sql import quoted
from semparse.text import cells

SAMPLE = 2_000  # rows
_MOSTLY = 0.9  # of a column's values, for the rest to be taken as missing
_ISO = "[0-9][0-9][0-9][0-9]-[0-1][0-9]*"
_TRUTHS = {"1": "0", "y": "n", "yes": "no", "t": "f", "true": "false"}
_TESTS_AT_ONCE = 500  # SQLite allows 2,000 result columns


@dataclass
class ColumnProfile:
    name: str
    holds: str = "text"  # or number, date, flag, blob
    spelling: str = ""  # a decimal mark or a date order, if the values must be read from text
    truth: Any = None  # of a flag
    sample: list[Any] = field(default_factory=list)

    def is_unique(self) -> bool:
        return len(set(self.sample)) == len(self.sample)


@dataclass(frozen=True)
class ForeignKey:
    columns: tuple[str, ...]
    target: str
    target_columns: tuple[str, ...]


@dataclass
class TableProfile:
    name: str
    columns: list[ColumnProfile]
    primary_key: list[str]
    foreign_keys: list[ForeignKey]  # as declared, so in any case, and perhaps broken

    def column(self, name: str) -> ColumnProfile | None:
        alike = [c for c in self.columns if c.name.lower() == name.lower()]
        return min(alike, key=lambda column: column.name != name, default=None)


def profiles(connection: sqlite3.Connection, tables: Sequence[str]) -> Iterator[TableProfile]:
    for table in tables:
        listing = "SELECT name, type, pk FROM pragma_table_info(?) ORDER BY cid"
        declared = connection.execute(listing, [table]).fetchall()
        names = ", ".join(f"t.{quoted(name)}" for name, _, _ in declared)
        rows = connection.execute(
            f"SELECT {names} FROM {quoted(table)} t LIMIT {SAMPLE}"
        ).fetchall()
        columns = [
            sampled(name, type_.lower(), [row[n] for row in rows if row[n] not in (None, "")])
            for n, (name, type_, _) in enumerate(declared)
        ]
        _check_spellings(connection, table, [c for c in columns if c.holds in ("number", "date")])
        key = [name for name, _, place in sorted(declared, key=lambda c: c[2]) if place]
        yield TableProfile(table, columns, key, list(_foreign_keys(connection, table)))


def counted(
    connection: sqlite3.Connection, table: str, column: str, values: Sequence[Any]
) -> tuple[int, int]:
    """How many of the values the column has, and in how many rows."""
    cell, marks = f"t.{quoted(column)}", ", ".join("?" * len(values))
    query = f"SELECT count(DISTINCT {cell}), count(*) FROM {quoted(table)} t"
    found, rows = connection.execute(f"{query} WHERE {cell} IN ({marks})", values).fetchone()
    return found, rows


def sampled(name: str, declared: str, sample: list[Any]) -> ColumnProfile:
    column, distinct = ColumnProfile(name, sample=sample), set(sample)
    texts = [value for value in distinct if isinstance(value, str)]
    spelled = {str(value).lower(): value for value in distinct}
    truths = [word for word in _TRUTHS if spelled and spelled.keys() <= {word, _TRUTHS[word]}]
    if any(isinstance(value, bytes) for value in distinct):
        column.holds = "blob"
    elif not sample:
        column.holds = "number" if re.search("int|real|floa|doub|dec|num", declared) else "text"
        column.holds = "date" if "date" in declared else column.holds
    elif truths and len(spelled) == len(distinct) and (truths[0] != "1" or len(distinct) == 2):
        column.truth = spelled.get(truths[0], truths[0])
        column.holds = "number" if truths[0] == "1" else "flag"
    elif texts and len(texts) == len(distinct) and cells.date_orders(texts):
        column.holds = "date"
    elif _mostly_numbers(sample) or cells.decimal_mark(map(str, distinct)):
        column.holds = "number"
    return column


def _mostly_numbers(sample: Sequence[Any]) -> bool:
    return sum(isinstance(value, int | float) for value in sample) >= _MOSTLY * len(sample)


def _check_spellings(
    connection: sqlite3.Connection, table: str, columns: Sequence[ColumnProfile]
) -> None:
    """Looks at every row, because one text among numbers would rank above them all."""

    def odd(column: ColumnProfile) -> str:
        cell = f"t.{quoted(column.name)}"
        if column.holds == "number":
            return f"typeof({cell}) = 'text'"
        return f"{cell} NOT GLOB '{_ISO}' OR {cell} GLOB '*T*'"

    for start in range(0, len(columns), _TESTS_AT_ONCE):
        batch = columns[start : start + _TESTS_AT_ONCE]
        tests = ", ".join(f"max({odd(column)})" for column in batch)
        found = connection.execute(f"SELECT {tests} FROM {quoted(table)} t").fetchone()
        for column in (column for column, is_odd in zip(batch, found, strict=True) if is_odd):
            query = f"SELECT DISTINCT t.{quoted(column.name)} FROM {quoted(table)} t WHERE "
            texts = [str(value) for (value,) in connection.execute(query + odd(column))]
            spell(column, texts)


def spell(column: ColumnProfile, texts: Sequence[str]) -> None:
    if all(map(cells.is_missing, texts)):
        column.spelling = "." if column.holds == "number" else "ymd"
    elif column.holds == "date":
        orders = cells.date_orders(texts)
        column.spelling = UNCLEAR if orders[1:] else "".join(orders)
    else:
        column.spelling = cells.decimal_mark(texts) or "." * _mostly_numbers(column.sample)
    column.holds = column.holds if column.spelling else "text"


def _foreign_keys(connection: sqlite3.Connection, table: str) -> Iterator[ForeignKey]:
    listing = (
        'SELECT id, "table", "from", "to" FROM pragma_foreign_key_list(?) ORDER BY id DESC, seq'
    )
    for _, group in groupby(connection.execute(listing, [table]).fetchall(), lambda row: row[0]):
        _, targets, columns, target_columns = zip(*group, strict=True)
        yield ForeignKey(columns, targets[0], tuple(filter(None, target_columns)))
