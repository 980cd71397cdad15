"""A DuckDB file, opened read-only and with no access to other files."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from threading import Event, Thread
from time import monotonic
from typing import Any

from semparse.errors import FormError, LimitError, SemparseError
from semparse.kb.database import Row
from semparse.kb.engines.engine import BATCH, Engine, Relation, driver, stored_as
from semparse.kb.sql import quoted
from semparse.kb.sql.typed import Dialect, literal
from semparse.kb.store import fingerprint
from semparse.kb.tabular.catalog import ForeignKey

_SETTINGS = {
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
    "python_enable_replacements": False,
    "temp_directory": "",
}
_RELATIONS = """
SELECT table_schema, table_name, table_type = 'BASE TABLE' FROM information_schema.tables
WHERE table_catalog = current_database() ORDER BY table_schema <> 'main', table_schema, table_name
"""
_KEYS = """
SELECT schema_name, table_name, constraint_column_names, referenced_table, referenced_column_names
FROM duckdb_constraints() WHERE database_name = current_database()
AND constraint_type IN ('PRIMARY KEY', 'FOREIGN KEY') ORDER BY constraint_index
"""


@contextmanager
def _interrupted(seconds: float, interrupt: Callable[[], None]) -> Iterator[None]:
    """Interrupts again and again, as DuckDB forgets one that comes before a query has begun."""

    def watch() -> None:
        pause = seconds
        while not done.wait(pause):
            interrupt()
            pause = 0.05

    done = Event()
    (watcher := Thread(target=watch, daemon=True)).start()
    try:
        yield
    finally:
        done.set()
        watcher.join()


class Duck(Engine):
    dialect = Dialect(
        "duckdb",
        parameter="$p{}",
        matches="REGEXP_MATCHES({}, {})",
        bytewise="{}",
        composed="NFC_NORMALIZE({})",
        characters="UNNEST(REGEXP_EXTRACT_ALL({}, '[^\\x01-\\x7f]'))",
        looked_up="LIST_EXTRACT(CAST({2} AS TEXT[]), LIST_POSITION(CAST({1} AS TEXT[]), {0}))",
    )
    row_id = "rowid", "integer"

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._path, self._driver = path, driver("duckdb", "duckdb")

    def state(self) -> str:
        return fingerprint(self._path, Path(f"{self._path}.wal"))

    def _connected(self) -> Any:
        """An instance of its own, as one that is shared would outlast a change to the file."""
        connection = self._driver.connect(config=_SETTINGS)
        stem = self._path.stem  # views may name it
        name = quoted(
            f"{stem}_db" if stem.lower() in ("main", "memory", "system", "temp") else stem
        )
        try:
            connection.execute(
                f"ATTACH {literal(str(self._path))} AS {name} (TYPE duckdb, READ_ONLY); "
                f"USE {name}.main; SET enable_progress_bar = false; "
                "SET enable_external_access = false; SET lock_configuration = true"
            )
        except self._driver.Error as error:
            connection.close()
            cause = "another program has it open to write" if " lock " in str(error) else error
            raise SemparseError(f"cannot read {self}: {cause}") from None
        return connection

    def _fetched(self, query: str, parameters: Sequence[Any], seconds: float) -> Iterator[Row]:
        self._connection = connection = self._connection or self._connected()
        used = set(re.findall(r"\$(p[0-9]+)", re.sub('"[^"]*"', "", query)))
        named = {f"p{n}": value for n, value in enumerate(parameters, 1) if f"p{n}" in used}
        deadline = monotonic() + seconds
        try:
            with _interrupted(seconds, connection.interrupt):
                connection.execute(query, named)
                while rows := connection.fetchmany(BATCH):
                    yield from rows
        except (self._driver.Error, RuntimeError) as error:
            if monotonic() > deadline:
                raise LimitError(f"the query was stopped after {seconds:g} seconds") from None
            if isinstance(error, RuntimeError) and "interrupted" in str(error):
                raise KeyboardInterrupt from None
            cause = str(error).partition("\n")[0]
            raise FormError(f"DuckDB could not run the query: {cause}") from None

    def _listed(self) -> dict[str, Relation]:
        listed = self.rows(_RELATIONS)
        [(catalog,)] = self.rows("SELECT current_database()")
        namesakes = Counter(table.lower() for _, table, _ in listed)
        tables, names = {}, {}
        for schema, table, is_table in listed:
            relation = Relation(".".join(map(quoted, (catalog, schema, table))), is_table)
            try:
                columns = self.rows(f"DESCRIBE SELECT * FROM {relation.address}")
            except FormError:
                if is_table:
                    raise
                continue  # a view of another file, or of a dropped table
            relation.columns = {name: stored_as(type_) for name, type_, *_ in columns}
            is_plain = schema == "main" or namesakes[table.lower()] == 1
            names[schema, table.lower()] = name = table if is_plain else f"{schema}.{table}"
            tables[name] = relation
        for schema, table, own, target, other in self.rows(_KEYS):
            relation = tables[names[schema, table.lower()]]
            if target is None:
                relation.primary_key = own
            elif name := names.get((schema, target.lower()), ""):
                relation.foreign_keys.append(ForeignKey(tuple(own), name, tuple(other)))
        return tables

    def _lookup(self, table: Mapping[str, str]) -> Sequence[Any]:
        return list(table), list(table.values())
