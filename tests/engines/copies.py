"""Copies of a SQLite file in each engine, and how their rows are compared."""

import json
import re
import sqlite3
from contextlib import closing, contextmanager
from itertools import count
from math import isclose
from os import getpid
from pathlib import Path

import duckdb
import psycopg

from semparse.kb.sql import quoted
from semparse.kb.sql.typed import literal

_NUMBERS = count()
_EACH = {  # a row `r` for each element of a JSON array
    ".sqlite": "(SELECT value AS r FROM json_each({}))",
    ".duckdb": "UNNEST(CAST(CAST({} AS JSON) AS JSON[])) u(r)",
    "url": "json_array_elements({}) r",
}


@contextmanager
def new_database(server):
    """The URL of an empty database, on the server of another."""
    name = f"semparse_{getpid()}_{next(_NUMBERS)}"
    with psycopg.connect(server, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        try:
            yield f"{server.rpartition('/')[0]}/{name}"
        finally:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


def execute(kb, script):
    if not isinstance(kb, Path):
        with psycopg.connect(kb, autocommit=True) as connection:
            connection.execute(script)
    elif kb.suffix == ".sqlite":
        with closing(sqlite3.connect(kb)) as connection:
            connection.executescript(script)
    else:
        with duckdb.connect(kb) as connection:
            connection.execute(script)
    return kb


def _type(declared, values):
    """The type that a user would choose. Numbers among texts become text."""
    values = [value for value in values if value is not None]
    kinds = set(map(type, values))
    if not kinds:
        return "BIGINT" if re.search("int|real|floa|doub|dec|num", declared, re.I) else "TEXT"
    if kinds <= {int, float}:
        return "BIGINT" if kinds == {int} else "DOUBLE PRECISION"
    for type_, rest in ("DATE", ""), ("TIMESTAMP", r" \d\d:\d\d:\d\d"):
        if all(re.fullmatch(rf"[12]\d\d\d-\d\d-\d\d{rest}", str(value)) for value in values):
            return type_
    return "TEXT"


def copy(source, target):
    """The tables and their rows, with no keys. `target` is a path or a URL."""
    with closing(sqlite3.connect(f"{source.resolve().as_uri()}?immutable=1", uri=True)) as own:
        own.text_factory = lambda text: text.decode(errors="replace")
        listing = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        script, engine = [], getattr(target, "suffix", "url")
        for (table,) in own.execute(listing).fetchall():
            rows = own.execute(f"SELECT * FROM {quoted(table)} ORDER BY rowid").fetchall()
            declared = own.execute("SELECT name, type FROM pragma_table_info(?)", [table])
            types = {c: _type(t, [r[n] for r in rows]) for n, (c, t) in enumerate(declared)}
            if engine == ".sqlite":
                types = {c: re.sub("DATE|TIMESTAMP", "TEXT", t) for c, t in types.items()}
            columns = ", ".join(f"{quoted(name)} {type_}" for name, type_ in types.items())
            script.append(f"CREATE TABLE {quoted(table)} ({columns})")
            texts = json.dumps([[v if v is None else str(v) for v in row] for row in rows])
            cells = ", ".join(f"CAST(r ->> {n} AS {t})" for n, t in enumerate(types.values()))
            listed = _EACH[engine].format(literal(texts))
            script.append(f"INSERT INTO {quoted(table)} SELECT {cells} FROM {listed}")
    return execute(target, "; ".join([*script, "ANALYZE"]))


def link(workspace, target):
    """Makes a workspace read its facts from a copy of them. A password must be in PGPASSWORD."""
    copy(workspace / "facts.sqlite", target)
    (workspace / "facts.link").write_text(re.sub(":[^:/]*@", "@", str(target)), encoding="utf-8")
    (workspace / "facts.sqlite").unlink()
    return workspace


def is_same(rows, others):
    """In the same order. The last digits of a sum depend on the order in which it is added up."""

    def alike(a, b):
        is_fraction = float in (type(a), type(b)) and {type(a), type(b)} <= {int, float}
        return isclose(a, b, rel_tol=1e-12, abs_tol=1e-12) if is_fraction else a == b

    pairs = zip(rows, others, strict=False)
    return len(rows) == len(others) and all(all(map(alike, a, b)) for a, b in pairs)
