"""Imports facts into SQLite: Prolog files, and the clean CSV tables that semparse ships."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from itertools import product
from operator import itemgetter
from pathlib import Path
from typing import Any

from semparse.kb.blocks import column_names
from semparse.kb.prolog import FOREIGN, clause_text, data, name_of
from semparse.kb.sql import quoted
from semparse.logic.reading import number
from semparse.sources import Node, Source, parts, read_text

_DECIMAL = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?")


@dataclass
class Facts:
    columns: Sequence[str]
    rows: list[Sequence[Any]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # what the user should be told of the import


def read_csv(path: Path) -> Facts:
    header, *rows = csv.reader(read_text(path).splitlines())
    cells = [[number(c).value if _DECIMAL.fullmatch(c) else c or None for c in row] for row in rows]
    return Facts(header, list(cells))


def read_prolog(paths: Iterable[Path]) -> tuple[dict[str, Facts], list[Source]]:
    """A table for each predicate that has only facts, and the text of the other clauses.

    A list becomes one row for each element; an empty one, a row with NULL.
    """
    clauses: list[tuple[Source, Node]] = []
    for path in paths:
        source = Source(read_text(path), str(path))
        clauses += [(source, clause) for clause in parts(source.parse(FOREIGN))]
    ruled = {_predicate(clause) for _, clause in clauses if clause.data == "rule"}
    tables: dict[str, Facts] = {}
    rules = []
    for source, clause in clauses:
        head, (name, arity) = parts(clause)[0], _predicate(clause)
        if (name, arity) in ruled:
            rules.append(Source(clause_text(source, clause), source.file, clause.meta.line))
            continue
        if head.data != "compound":
            raise source.error(head, "this is not a fact", "a fact looks like city('Austin', 1).")
        if name not in tables:
            if fault := _unfit_name(name, tables):
                raise source.error(head, fault, "rename the predicate")
            tables[name] = Facts(column_names(arity))
        table = tables[name]
        if len(table.columns) != arity:
            message = f"{name} has {len(table.columns)} arguments elsewhere and {arity} here"
            raise source.error(head, message, "quote a name that has a comma in it")
        cells = [parts(cell) if cell.data == "list" else [cell] for cell in parts(head)]
        table.rows += product(*([_cell(source, node) for node in cell] or [None] for cell in cells))
    return tables, rules


def _unfit_name(name: str, taken: Iterable[str]) -> str:
    if not name or not name.isprintable() or name.lower().startswith("sqlite_"):
        return f"SQLite cannot have a table called {name!r}"
    twin = next((other for other in taken if other.lower() == name.lower()), "")
    return twin and f"SQLite cannot tell {name} from {twin}"


def _predicate(clause: Node) -> tuple[str, int]:
    head = parts(clause)[0]
    return name_of(head), len(parts(head))


def _cell(source: Source, node: Node) -> Any:
    value = data(source, node)
    if isinstance(value, list | tuple):
        raise source.error(node, "a fact holds a nested term", "give each part its own argument")
    return value


def write_facts(path: Path, tables: Mapping[str, Facts]) -> None:
    import sqlite_utils

    with closing(sqlite_utils.Database(path)) as database, database.conn:
        database.execute("PRAGMA synchronous = OFF")
        for name, facts in tables.items():
            columns = [
                f"{quoted(column)} {_affinity(map(itemgetter(i), facts.rows))}"
                for i, column in enumerate(facts.columns)
            ]
            database.execute(f"CREATE TABLE {quoted(name)} ({', '.join(columns)})")
            slots = ", ".join("?" * len(columns))
            database.conn.executemany(f"INSERT INTO {quoted(name)} VALUES ({slots})", facts.rows)


def _affinity(cells: Iterable[Any]) -> str:
    kinds = set(map(type, cells)) - {type(None)}
    if kinds <= {str}:
        return "TEXT"
    if kinds <= {int, bool}:
        return "INTEGER"
    if kinds <= {int, float}:
        return "NUMERIC" if int in kinds else "REAL"
    return "BLOB"  # which has no affinity, so it keeps mixed values as they are
