"""What an engine's tables hold, found as for those of a SQLite file."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from semparse.errors import FormError
from semparse.kb.engines.engine import Engine
from semparse.kb.sql.porting import parameter
from semparse.kb.sql.typed import comparable
from semparse.kb.tabular.catalog import SAMPLE, ColumnProfile, TableProfile, sampled, spell

_ISO = "^[0-9]{4}-[0-1][0-9][^T]*$"
_NOTHING = "^$."


def profiles(engine: Engine) -> Iterator[TableProfile]:
    for table, relation in engine.tables.items():
        columns = {name: ColumnProfile(name, "blob") for name in relation.columns}
        names = [name for name, stored in relation.columns.items() if stored.family != "blob"]
        rows = engine.sample(table, names, SAMPLE) if names else []
        for n, name in enumerate(names):
            stored = relation.columns[name]
            values = [row[n] for row in rows if row[n] not in (None, "")]
            columns[name] = column = sampled(name, stored.family, values)
            if stored.family == "flag":
                column.holds, column.truth = "flag", 1
            elif stored.family == "date":
                column.holds = "date"
            elif stored.kind == "text" and column.holds in ("number", "date"):
                usual = _ISO if column.holds == "date" else _NOTHING
                if texts := list(engine.texts_unlike(table, name, usual)):
                    spell(column, texts)
        yield TableProfile(table, [*columns.values()], relation.primary_key, relation.foreign_keys)


def counted(engine: Engine, table: str, column: str, values: Sequence[Any]) -> tuple[int, int]:
    """How many of the values the column has, and in how many rows."""
    cell, dialect = engine.cells(table, "t")[column], engine.dialect
    try:
        marks = ", ".join(
            comparable(dialect, cell, parameter(dialect, number, value))[1].sql
            for number, value in enumerate(values, 1)
        )
    except FormError:  # fractions, which are no keys of a column of text
        return 0, 0
    query = f"SELECT COUNT(DISTINCT {cell.sql}), COUNT(*) FROM {engine.address(table)} t"
    [(found, rows)] = engine.rows(f"{query} WHERE {cell.sql} IN ({marks})", values)
    return found, rows
