"""Runs SQL on read-only connections, within a time limit."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from math import inf
from pathlib import Path
from threading import Lock
from time import monotonic
from typing import TYPE_CHECKING, Any, TypeAlias

from semparse.errors import LimitError, SemparseError
from semparse.kb.blocks import Argument
from semparse.kb.sql import FACTS, FOLD, READ_DATE, READ_NUMBER, ROW, Sql, formatted, quoted
from semparse.logic.terms import Entity
from semparse.text import cells
from semparse.text.tokens import fold

if TYPE_CHECKING:
    from semparse.kb.engines.engine import Engine

TIME_LIMIT = 5.0  # seconds
MAX_ROWS = 1_000_000

Value = str | int | float | bool | None
Row = tuple[Any, ...]
Tables: TypeAlias = "Path | Engine"  # a SQLite file, or another engine with its data
_STEPS = 50_000  # between two looks at the clock
_STEPS_A_SECOND = 3_000_000  # for an engine that does not count them; it errs on the slow side
_PATIENCE = 2.0  # seconds to wait for a writer
_CAUSES = {
    "locked": "it is locked by a program that is writing to it",
    "not a database": "it is not a SQLite database, or it is encrypted",
    "malformed": "it is corrupt",
    "unable to open": "it cannot be opened; check its permissions",
    "no such collation": "it sorts text by a collation that only the program that made it has",
}
_TOO_COMPLEX = ("parser stack overflow", "at most 64 tables", "too large", "too many")


def stored_value(argument: Argument) -> Value:
    return argument.key if isinstance(argument, Entity) else argument.value


def _read_only(path: Path) -> str:
    return f"{path.resolve().as_uri()}?mode=ro"


def _untouched(path: Path) -> str:
    """Even a reader leaves two files beside a WAL database, unless it takes it as immutable.

    That is safe while no program has it open. One that then writes changes its fingerprint.
    """
    address = _read_only(path)
    if not Path(f"{path.resolve()}-wal").exists():
        try:
            with closing(sqlite3.connect(f"{address}&nolock=1", uri=True)) as probe:
                probe.execute("PRAGMA schema_version")
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_CANTOPEN:  # a log needs locks
                return f"{address}&immutable=1"
    return address


def _unreadable(path: Path, error: sqlite3.Error, otherwise: str) -> SemparseError:
    cause = next((text for sign, text in _CAUSES.items() if sign in str(error)), None)
    return SemparseError(f"cannot read {path}: {cause}" if cause else f"{otherwise}: {error}")


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """A read-only connection to a user's file, whose errors name the file and the cause."""
    try:
        with closing(sqlite3.connect(_untouched(path), uri=True, timeout=_PATIENCE)) as connection:
            connection.text_factory = _decoded
            yield connection
    except sqlite3.Error as error:
        raise _unreadable(path, error, f"cannot read {path}") from error


def is_duckdb(path: Path) -> bool:
    """SQLite looks first, as closing one of its files would undo this process's locks on it."""
    try:
        with closing(sqlite3.connect(f"{_read_only(path)}&immutable=1", uri=True)) as probe:
            probe.execute("PRAGMA schema_version")
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_NOTADB:
            with path.open("rb") as file:
                return file.read(12)[8:] == b"DUCK"
    return False


def row_counts(facts: Tables, tables: Iterable[str]) -> dict[str, int]:
    query = "SELECT count(*) FROM {}".format
    if not isinstance(facts, Path):
        return {name: facts.rows(query(facts.address(name)))[0][0] for name in tables}
    with reading(facts) as connection:
        return {name: connection.execute(query(quoted(name))).fetchone()[0] for name in tables}


def table_columns(path: Tables) -> tuple[dict[str, list[str]], set[str]]:
    """The tables and views with their columns, and which of them have no row ids."""
    if not isinstance(path, Path):
        columns = {name: list(table.columns) for name, table in path.tables.items()}
        return columns, {name for name, table in path.tables.items() if table.is_keyless()}
    listing = "SELECT name, type, sql FROM sqlite_master WHERE type IN ('table', 'view')"
    tables: dict[str, list[str]] = {}
    keyless = set()
    with reading(path) as connection:
        listed = connection.execute(listing).fetchall()
        virtual = [
            name for name, _, text in listed if str(text).upper().startswith("CREATE VIRTUAL")
        ]
        internal = ("sqlite_", *(f"{name}_" for name in virtual))
        for name, type_, text in listed:
            if name.startswith(internal):
                continue
            try:
                cursor = connection.execute(f"SELECT * FROM {quoted(name)} LIMIT 0")
            except sqlite3.OperationalError as error:
                if "no such" in str(error):  # a view of a dropped table, or a missing extension
                    continue
                raise
            tables[name] = [column for column, *_ in cursor.description]
            without = "rowid" in str(text).rpartition(")")[2].lower()
            if type_ == "view" or without or ROW in map(str.lower, tables[name]):
                keyless.add(name)
    return tables, keyless


class Database:
    """The stored predicates and the indexes, with the facts attached or in their own engine.

    Only a store being built is `writable`.
    """

    def __init__(self, store: Path, facts: Tables, writable: bool = False) -> None:
        address = store.resolve().as_uri() if writable else _read_only(store)
        self.connection = sqlite3.connect(
            address, uri=True, check_same_thread=False, timeout=_PATIENCE
        )
        self.connection.text_factory = _decoded
        self._facts, self.time_limit, self._lock = store, TIME_LIMIT, Lock()
        self._engine = None if isinstance(facts, Path) else facts
        if isinstance(facts, Path):
            self._attach(facts)

    def _attach(self, facts: Path) -> None:
        self._facts = facts
        with self.limited() as connection:
            connection.execute(f"ATTACH ? AS {FACTS}", [_untouched(facts)])
        self.connection.create_function(FOLD, 1, _folded, deterministic=True)
        self.connection.create_function(READ_NUMBER, 2, _number, deterministic=True)
        self.connection.create_function(READ_DATE, 2, _date, deterministic=True)

    def answer(
        self, query: str | Sql, parameters: Mapping[str, Value], steps: float = inf
    ) -> tuple[list[Row], str]:
        """The rows of a compiled query, and its text."""
        if isinstance(query, str):
            return self.rows(query, parameters, steps), query
        assert self._engine
        seconds = min(self.time_limit, steps / _STEPS_A_SECOND)
        rows, text = self._engine.run(query, parameters, seconds, MAX_ROWS + 1)
        return _within_limit(rows), text

    def formatted(self, query: str) -> str:
        return formatted(query, self._engine.dialect.name if self._engine else "sqlite")

    def rows(self, query: str, parameters: Mapping[str, Value], steps: float = inf) -> list[Row]:
        with (
            self.limited(steps) as connection,
            closing(connection.execute(query, parameters)) as cursor,
        ):
            return _within_limit(cursor.fetchmany(MAX_ROWS + 1))

    def sample(self, table: str, column: str) -> list[Row]:
        if self._engine:
            return self._engine.sample(table, [column], 200)
        return self.rows(f"SELECT t.{quoted(column)} FROM {FACTS}.{quoted(table)} t LIMIT 200", {})

    def short_texts(self, table: str, columns: Sequence[str], longest: int) -> Iterable[Row]:
        """The distinct values of some columns, for the index."""
        if self._engine:
            return self._engine.short_texts(table, columns, longest)
        own = [f"t.{quoted(column)}" for column in columns]
        tests = [f"length({c}) BETWEEN 1 AND {longest} AND typeof({c}) != 'blob'" for c in own]
        source = f"FROM {FACTS}.{quoted(table)} t WHERE {' AND '.join(tests)}"
        return self.connection.execute(f"SELECT DISTINCT {', '.join(own)} {source}")

    @contextmanager
    def limited(self, steps: float = inf) -> Iterator[sqlite3.Connection]:
        """`steps` of SQLite's machine are a limit that does not depend on the computer's load."""

        def is_over() -> bool:
            nonlocal steps
            steps -= _STEPS
            return steps < 0 or monotonic() > deadline

        with self._lock:
            deadline = monotonic() + self.time_limit
            self.connection.set_progress_handler(is_over, _STEPS)
            try:
                yield self.connection
            except UnicodeEncodeError:
                raise SemparseError("the input is not UTF-8 text") from None
            except sqlite3.Error as error:
                if steps < 0 or monotonic() > deadline:
                    limit = f"{self.time_limit:g} seconds"
                    raise LimitError(f"the query was stopped after {limit}") from None
                if "interrupted" in str(error):
                    raise KeyboardInterrupt from None
                if any(sign in str(error) for sign in _TOO_COMPLEX):
                    raise LimitError(f"the form is too large for SQLite ({error})") from None
                raise _unreadable(self._facts, error, "SQLite could not run the query") from error
            finally:
                self.connection.set_progress_handler(None, 0)

    def close(self) -> None:
        self.connection.close()
        if self._engine:
            self._engine.close()


def _within_limit(rows: list[Row]) -> list[Row]:
    if len(rows) > MAX_ROWS:
        raise LimitError(f"the answer has more than {MAX_ROWS:,} rows")
    return rows


def _folded(value: object) -> str | None:
    return None if value is None else fold(str(value))


def _decoded(text: bytes) -> str:
    return text.decode(errors="replace")


def _number(value: Value, mark: str) -> Value:
    return cells.read_number(value, mark) if isinstance(value, str) else value


def _date(value: object, order: str) -> str | None:
    return cells.read_date(value, order) if isinstance(value, str) else None
