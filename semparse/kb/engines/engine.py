"""What DuckDB and PostgreSQL share: their tables are made to look as they would in SQLite."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from importlib import import_module
from itertools import islice
from threading import RLock
from typing import Any

from semparse.errors import LimitError, SemparseError
from semparse.kb.database import Row, Value
from semparse.kb.engines.addresses import Address
from semparse.kb.sql import ROW, Sql, quoted
from semparse.kb.sql.porting import Columns, ported
from semparse.kb.sql.spellings import plain_pattern
from semparse.kb.sql.typed import PLACES_IN_A_BLOCK, Dialect, Kind, Typed, as_text
from semparse.kb.tabular.catalog import ForeignKey
from semparse.text import cells

SCAN_LIMIT = 600.0  # seconds, for reading through a table to derive or to index it
MOST_SPELLED = 100_000  # different texts of a column that are read as numbers or dates
BATCH = 10_000  # rows fetched at once
_AS_TEXT = "CAST({} AS TEXT)"


@dataclass(frozen=True)
class Stored:
    family: str  # number, date, text, flag or blob
    kind: Kind = "text"
    template: str = _AS_TEXT  # how a cell is read


_TYPES = {
    r".*\]|bytea|blob|(struct|map|union|geometry|geography|(ts)?vector)\b.*": Stored("blob"),
    "boolean": Stored("flag", "integer", "CAST({} AS INTEGER)"),
    "u?(tiny|small|big|huge)int|u?integer": Stored("number", "integer", "{}"),
    "decimal.*": Stored("number", "number", "{}"),
    "numeric": Stored("number", "number", "NULLIF({}, 'NaN')"),
    "money": Stored("number", "number", "CAST({} AS NUMERIC)"),
    # By way of its text, 1.1 in single precision stays 1.1.
    "real|float": Stored("number", "real", f"NULLIF(CAST({_AS_TEXT} AS DOUBLE PRECISION), 'NaN')"),
    "double.*": Stored("number", "real", "NULLIF({}, 'NaN')"),
    "timestamp with time zone": Stored("date", template=_AS_TEXT.format("CAST({} AS TIMESTAMP)")),
    "date|timestamp.*": Stored("date"),
    "text|varchar": Stored("text", template="{}"),
    "collated": Stored("text", template=f'({_AS_TEXT} COLLATE "C")'),
    ".*": Stored("text"),
}


def stored_as(type_: str) -> Stored:
    return next(how for names, how in _TYPES.items() if re.fullmatch(names, type_, re.I | re.S))


@dataclass
class Relation:
    address: str
    has_ids: bool
    columns: dict[str, Stored] = field(default_factory=dict)
    primary_key: list[str] = field(default_factory=list)
    foreign_keys: list[ForeignKey] = field(default_factory=list)

    def is_keyless(self) -> bool:
        return not self.has_ids or ROW in map(str.lower, self.columns)


def driver(module: str, extra: str) -> Any:
    try:
        return import_module(module)
    except ImportError:
        advice = f'in a clone of semparse, run: pip install ".[{extra}]"'
        raise SemparseError(f"this needs {module}, of the extra `{extra}`; {advice}") from None


class Engine(ABC):
    """It connects when it is first used. What it learns of the data lasts until it is closed."""

    dialect: Dialect
    row_id: tuple[str, Kind]

    def __init__(self, source: Address) -> None:
        self.source, self._lock = source, RLock()
        self._connection: Any = None
        self._tables: dict[str, Relation] | None = None
        self._letters: dict[tuple[str, str], str] = {}
        self._readings: dict[tuple[str, str, str], Sequence[Any]] = {}

    def __str__(self) -> str:
        return str(self.source)

    @abstractmethod
    def state(self) -> str:
        """Changes when the data does."""

    @abstractmethod
    def _listed(self) -> dict[str, Relation]: ...

    @abstractmethod
    def _fetched(self, query: str, parameters: Sequence[Any], seconds: float) -> Iterator[Row]: ...

    @abstractmethod
    def _lookup(self, table: Mapping[str, str]) -> Sequence[Any]:
        """The parameters for `Dialect.looked_up`."""

    def stream(self, query: str, parameters: Sequence[Any] = ()) -> Generator[Row]:
        with self._lock:
            yield from self._fetched(query, parameters, SCAN_LIMIT)

    def rows(
        self,
        query: str,
        parameters: Sequence[Any] = (),
        kinds: Sequence[Kind] = (),
        seconds: float = SCAN_LIMIT,
    ) -> list[Row]:
        """Given their `kinds`, the values are those that SQLite would give."""
        try:
            with self._lock:
                rows = list(self._fetched(query, parameters, seconds))
        except UnicodeEncodeError:
            raise SemparseError("the input is not UTF-8 text") from None
        return [tuple(map(_plain, row, kinds)) for row in rows] if kinds else rows

    def run(
        self, query: Sql, parameters: Mapping[str, Value], seconds: float, most: int
    ) -> tuple[list[Row], str]:
        """The first rows of a compiled query, and its text."""
        own = ported(query, parameters, self)
        return self.rows(f"{own.sql} LIMIT {most}", own.parameters, own.kinds, seconds), own.sql

    def close(self) -> None:
        with self._lock:
            if self._connection is not None:
                self._connection.close()
            self._connection, self._tables, self._letters, self._readings = None, None, {}, {}

    @property
    def tables(self) -> dict[str, Relation]:
        if self._tables is None:
            self._tables = self._listed()
        return self._tables

    def address(self, table: str) -> str:
        return self.tables[table].address

    def cells(self, table: str, alias: str) -> Columns:
        relation = self.tables[table]
        found = {
            name: Typed(
                stored.template.format(f"{alias}.{quoted(name)}"),
                stored.kind,
                stored=True,
                origins=frozenset({(table, name)} if stored.kind == "text" else ()),
            )
            for name, stored in relation.columns.items()
        }
        name, kind = self.row_id
        return found if relation.is_keyless() else {ROW: Typed(f"{alias}.{name}", kind), **found}

    def sample(self, table: str, columns: Sequence[str], size: int) -> list[Row]:
        own = self.cells(table, "t")
        listed = ", ".join(own[column].sql for column in columns)
        query = f"SELECT {listed} FROM {self.address(table)} t LIMIT {size}"
        return self.rows(query, kinds=[own[column].kind for column in columns])

    def short_texts(self, table: str, columns: Sequence[str], longest: int) -> Iterator[Row]:
        """The distinct values of some columns, for the index."""
        own = self.cells(table, "t")
        texts = [f"CAST({own[column].sql} AS TEXT)" for column in columns]
        tests = " AND ".join(f"LENGTH({text}) BETWEEN 1 AND {longest}" for text in texts)
        first = f"MIN({own[ROW].sql})" if not self.tables[table].is_keyless() else ", ".join(texts)
        listed = ", ".join(texts)
        source = f"FROM {self.address(table)} t WHERE {tests}"
        return self.stream(f"SELECT {listed} {source} GROUP BY {listed} ORDER BY {first}")

    def texts_unlike(self, table: str, column: str, pattern: str) -> Generator[str]:
        """The distinct texts of a column that do not match."""
        text = as_text(self.cells(table, "t")[column]).sql
        test = f"NOT {self.dialect.matching(text, pattern)}"
        query = f"SELECT DISTINCT {text} FROM {self.address(table)} t WHERE {test}"
        with closing(self.stream(query)) as found:
            yield from (text for (text,) in found)

    def letters(self, table: str, column: str) -> str:
        if (table, column) not in self._letters:
            text = self.cells(table, "t")[column].sql
            test = self.dialect.matching(text, r"[^\x01-\x7f]")
            each = self.dialect.characters.format(text)
            found = self.rows(f"SELECT DISTINCT {each} FROM {self.address(table)} t WHERE {test}")
            self._letters[table, column] = "".join(letter for (letter,) in found)
        return self._letters[table, column]

    def readings(self, table: str, column: str, spelling: str) -> Sequence[Any]:
        if (key := (table, column, spelling)) not in self._readings:
            with closing(self.texts_unlike(table, column, plain_pattern(spelling))) as found:
                texts = sorted(islice(found, MOST_SPELLED + 1))
            if len(texts) > MOST_SPELLED:
                many = (
                    f"more than {MOST_SPELLED:,} different numbers or dates that are stored as text"
                )
                raise LimitError(f"{table}.{column} has {many}; convert it in a view")
            read = cells.read_date if spelling.isalpha() else cells.read_number
            values = {text: read(text, spelling) for text in texts}
            known = {text: str(value) for text, value in values.items() if value is not None}
            self._readings[key] = self._lookup(known)
        return self._readings[key]


def _plain(value: Any, kind: Kind) -> Any:
    if value is None or kind == "text":
        return value
    if kind == "place":
        block, place = value.strip("()").split(",")
        return int(block) * PLACES_IN_A_BLOCK + int(place)
    if kind == "integer" or (kind == "number" and abs(value) < 2**63 and value == int(value)):
        return int(value)
    return float(value)
