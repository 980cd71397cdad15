"""Runs SQL on read-only connections, within a time limit."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from threading import Lock
from time import monotonic
from typing import Any

from semparse.errors import LimitError, SemparseError
from semparse.kb.blocks import Argument
from semparse.kb.compiler import FACTS
from semparse.kb.sql import FOLD
from semparse.logic.terms import Entity
from semparse.text.tokens import fold

TIME_LIMIT = 5.0  # seconds
MAX_ROWS = 1_000_000

Value = str | int | float | bool | None
Row = tuple[Any, ...]
_TOO_COMPLEX = ("parser stack overflow", "at most 64 tables", "too large", "too many")


def stored_value(argument: Argument) -> Value:
    return argument.key if isinstance(argument, Entity) else argument.value


def _read_only(path: Path) -> str:
    return f"{path.resolve().as_uri()}?mode=ro"


def table_columns(path: Path) -> dict[str, list[str]]:
    listing = (
        "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c "
        "WHERE t.type IN ('table', 'view') ORDER BY t.name, c.cid"
    )
    tables: dict[str, list[str]] = {}
    try:
        with closing(sqlite3.connect(_read_only(path), uri=True)) as connection:
            for table, column in connection.execute(listing):
                tables.setdefault(table, []).append(column)
    except sqlite3.Error as error:
        raise SemparseError(f"cannot read {path}: {error}") from error
    return tables


class Database:
    """The stored predicates, with the facts attached. Only a store being built is `writable`."""

    def __init__(self, store: Path, facts: Path, writable: bool = False) -> None:
        address = store.resolve().as_uri() if writable else _read_only(store)
        self.connection = sqlite3.connect(address, uri=True, check_same_thread=False)
        self.connection.execute(f"ATTACH ? AS {FACTS}", [_read_only(facts)])
        self.connection.create_function(FOLD, 1, _folded, deterministic=True)
        self.time_limit = TIME_LIMIT
        self._lock = Lock()

    def rows(self, query: str, parameters: Mapping[str, Value]) -> list[Row]:
        with self.limited() as connection, closing(connection.execute(query, parameters)) as cursor:
            rows = cursor.fetchmany(MAX_ROWS + 1)
        if len(rows) > MAX_ROWS:
            raise LimitError(f"the answer has more than {MAX_ROWS:,} rows")
        return rows

    @contextmanager
    def limited(self) -> Iterator[sqlite3.Connection]:
        with self._lock:
            deadline = monotonic() + self.time_limit
            self.connection.set_progress_handler(lambda: monotonic() > deadline, 50_000)
            try:
                yield self.connection
            except UnicodeEncodeError:
                raise SemparseError("the input is not UTF-8 text") from None
            except sqlite3.Error as error:
                if monotonic() > deadline:
                    limit = f"{self.time_limit:g} seconds"
                    raise LimitError(f"the query was stopped after {limit}") from None
                if "interrupted" in str(error):
                    raise KeyboardInterrupt from None
                if any(sign in str(error) for sign in _TOO_COMPLEX):
                    raise LimitError(f"the form is too large for SQLite ({error})") from None
                raise SemparseError(f"SQLite could not run the query: {error}") from error

    def close(self) -> None:
        self.connection.close()


def _folded(value: object) -> str | None:
    return None if value is None else fold(str(value))
