"""A PostgreSQL database. Each query has a read-only transaction of its own, with a time limit."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from semparse.errors import FormError, LimitError, SemparseError
from semparse.kb.database import Row
from semparse.kb.engines.addresses import Url
from semparse.kb.engines.engine import BATCH, Engine, Relation, driver, stored_as
from semparse.kb.sql import quoted
from semparse.kb.sql.typed import Dialect
from semparse.kb.store import cached, digest
from semparse.kb.tabular.catalog import ForeignKey
from semparse.sources import read_text

_OLDEST = 14
_PATIENCE = 5  # seconds to wait for a connection
_SETTINGS = (
    "SET LOCAL statement_timeout = {}; SET LOCAL DateStyle = ISO; SET LOCAL jit = off; "
    "SET LOCAL extra_float_digits = 1; SET LOCAL standard_conforming_strings = on; "
    "SET LOCAL synchronize_seqscans = off; SET LOCAL lock_timeout = '2s'"
)
# The tables and views on the search path that the user may read, but for those of extensions.
_COLUMNS = """
WITH RECURSIVE base(domain, type) AS (
    SELECT oid, oid FROM pg_type WHERE typtype <> 'd'
    UNION SELECT d.oid, b.type FROM pg_type d JOIN base b ON b.domain = d.typbasetype
)
SELECT n.nspname, c.relname, c.relkind IN ('r', 'm') AND NOT c.relhassubclass, a.attname,
    CASE WHEN t.typcategory = 'S' AND a.attcollation NOT IN (0, 100) THEN 'collated'
    WHEN t.typtype = 'e' THEN 'enum' ELSE format_type(t.oid, NULL) END
FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
JOIN pg_attribute a ON a.attrelid = c.oid AND a.attnum > 0 AND NOT a.attisdropped
JOIN base ON base.domain = a.atttypid JOIN pg_type t ON t.oid = base.type
WHERE c.relkind IN ('r', 'p', 'v', 'm') AND c.relispopulated AND NOT c.relispartition
AND n.nspname = ANY (current_schemas(false)) AND pg_table_is_visible(c.oid)
AND n.nspname NOT IN ('pg_catalog', 'information_schema') AND has_table_privilege(c.oid, 'SELECT')
AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = c.oid AND deptype = 'e'
    AND classid = 'pg_class'::regclass)
ORDER BY c.oid, a.attnum
"""
_NAMES = """ARRAY(SELECT attname::text FROM unnest({}) WITH ORDINALITY u(number, place)
    JOIN pg_attribute ON attrelid = {} AND attnum = number ORDER BY place)"""
_KEYS = f"""
SELECT own.relname, {_NAMES.format("conkey", "conrelid")},
    target.relname, {_NAMES.format("confkey", "confrelid")}
FROM pg_constraint k JOIN pg_class own ON own.oid = conrelid
LEFT JOIN pg_class target ON target.oid = confrelid
WHERE contype IN ('p', 'f') AND pg_table_is_visible(conrelid)
AND (contype = 'p' OR pg_table_is_visible(confrelid)) ORDER BY k.oid
"""
# What can change the cells of a table and leave its rows as they are.
_DEFINITIONS = """
SELECT (SELECT sum(xmin::text::bigint) FROM pg_enum), sum(a.xmin::text::bigint)
FROM pg_attribute a JOIN pg_class c ON c.oid = attrelid JOIN pg_namespace n ON n.oid = relnamespace
WHERE nspname = ANY (current_schemas(false)) AND relkind IN ('r', 'm')
"""
# While the snapshot stays the same, nothing was written anywhere in the server.
_MOMENT = """
SELECT concat_ws(' ', pg_current_snapshot(), pg_last_wal_replay_lsn(), pg_postmaster_start_time()),
    current_date::text, current_user, current_database(), current_schemas(false)::text,
    current_setting('TimeZone')
"""


class Postgres(Engine):
    dialect = Dialect(
        "postgres",
        parameter="${}",
        matches="({} ~ {})",
        bytewise='({} COLLATE "C")',
        composed="NORMALIZE({}, NFC)",
        characters="UNNEST(STRING_TO_ARRAY(REGEXP_REPLACE({}, '[\\x01-\\x7f]', '', 'g'), NULL))",
        looked_up="(CAST({1} AS JSONB) ->> {0})",
    )
    row_id = "ctid", "place"

    def __init__(self, url: Url) -> None:
        super().__init__(url)
        self._url, self._driver = url, driver("psycopg", "postgres")

    def state(self) -> str:
        """After a write anywhere in the server, the engine sums a hash of each row's version."""

        def build(path: Path) -> None:
            tables = self._listed()
            sums = [self._checksum(relation) for relation in tables.values()]
            whole = f"{session[2:]} {tables} {sums} {self.rows(_DEFINITIONS)}"
            path.write_text(digest(whole), encoding="utf-8")

        [session] = self.rows(_MOMENT)
        return read_text(cached(self._url, "state", str(session), build))

    def _checksum(self, relation: Relation) -> list[Row]:
        own = "concat(t.tableoid, ' ', t.xmin, t.ctid)" if relation.has_ids else "ROW(t.*)::text"
        total = f'sum(hashtextextended({own} COLLATE "C", 0))'
        try:
            return self.rows(f"SELECT count(*), {total} FROM {relation.address} t")
        except (FormError, LimitError) as error:
            raise SemparseError(f"cannot read {relation.address}: {error}") from None

    def _connected(self) -> Any:
        psycopg, url = self._driver, self._url
        options: dict[str, Any] = {"client_encoding": "utf8", **url.secrets}
        options |= {} if "connect_timeout=" in url.text else {"connect_timeout": _PATIENCE}
        try:
            connection = psycopg.connect(
                url.text, prepare_threshold=None, fallback_application_name="semparse", **options
            )
        except psycopg.ProgrammingError:  # its message may quote a part of a password
            raise SemparseError("the URL has an option that PostgreSQL does not know") from None
        except (psycopg.Error, UnicodeError) as error:
            cause = str(error).partition("\n")[0].rpartition("failed: ")[2]
            cause = " ".join(cause.removeprefix("FATAL:").removeprefix("fe_sendauth:").split())
            advice = "; give it in PGPASSWORD or ~/.pgpass" * ("no password" in cause)
            raise SemparseError(f"cannot connect to {url}: {cause}{advice}") from None
        info = connection.info
        if (
            info.server_version < _OLDEST * 10_000
            or info.parameter_status("server_encoding") != "UTF8"
        ):
            connection.close()
            raise SemparseError(f"{url} must be in UTF8, on PostgreSQL {_OLDEST} or later")
        connection.read_only = True
        connection.adapters.register_dumper(str, psycopg.types.string.StrDumper)
        return connection

    def _fetched(self, query: str, parameters: Sequence[Any], seconds: float) -> Iterator[Row]:
        psycopg = self._driver
        try:
            with self._begun(seconds) as cursor:
                yield from cursor.stream(query, parameters or None, size=BATCH)
        except psycopg.errors.QueryCanceled:
            raise LimitError(f"the query was stopped after {seconds:g} seconds") from None
        except psycopg.errors.LockNotAvailable:
            raise SemparseError(f"cannot read {self}: another program has locked a table") from None
        except psycopg.Error as error:
            cause = str(error).partition("\n")[0]
            if self._connection.closed:
                raise SemparseError(f"the connection to {self} was lost: {cause}") from None
            raise FormError(f"PostgreSQL could not run the query: {cause}") from None
        finally:
            with suppress(psycopg.Error):
                if self._connection is not None:
                    self._connection.rollback()

    def _begun(self, seconds: float) -> Any:
        """A cursor in a new transaction. A connection that was dropped while idle is made again."""
        settings = _SETTINGS.format(max(1, round(seconds * 1000)))
        if self._connection is not None:
            with suppress(self._driver.OperationalError):
                self._connection.execute(settings)
                return self._driver.RawCursor(self._connection)
            self._connection.close()
        self._connection = self._connected()
        self._connection.execute(settings)
        return self._driver.RawCursor(self._connection)

    def _listed(self) -> dict[str, Relation]:
        tables: dict[str, Relation] = {}
        for schema, table, has_ids, column, type_ in self.rows(_COLUMNS):
            new = Relation(f"{quoted(schema)}.{quoted(table)}", has_ids)
            tables.setdefault(table, new).columns[column] = stored_as(type_)
        for table, own, target, other in self.rows(_KEYS):
            if table in tables and target is None:
                tables[table].primary_key = own
            elif table in tables:
                tables[table].foreign_keys.append(ForeignKey(tuple(own), target, tuple(other)))
        return tables

    def _lookup(self, table: Mapping[str, str]) -> Sequence[Any]:
        return [json.dumps(table, ensure_ascii=False)]
