"""Builds what is derived from an ontology and its facts: stored predicates and the name index."""

from __future__ import annotations

import hashlib
import tempfile
from collections.abc import Callable, Collection, Sequence
from contextlib import closing
from math import inf
from pathlib import Path

from platformdirs import user_cache_path

from semparse.errors import LimitError, SemparseError, SourceError
from semparse.kb.blocks import Statement, column_names
from semparse.kb.compiler import Compiler
from semparse.kb.database import Database, Row, Tables, stored_value
from semparse.kb.engines.addresses import Address
from semparse.kb.names import write_names
from semparse.kb.ontology import Ontology
from semparse.kb.sql import quoted
from semparse.kb.tabular.rows import Rows
from semparse.kb.tabular.values import write_values
from semparse.logic.sorts import Typer
from semparse.logic.terms import Var, call, wrapped

LAYOUT = 3  # raise it when the same ontology and facts would give another file


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogateescape")).hexdigest()[:20]


def fingerprint(*files: Path) -> str:
    """Changes when a file does. A database's latest changes may be in its write-ahead log."""
    logs = (Path(f"{file}-wal") for file in files)
    found = [(file, file.stat()) for file in (*files, *logs) if file.is_file()]
    return " ".join(f"{f.name} {s.st_size} {s.st_mtime_ns}" for f, s in found if s.st_size)


def state_of(facts: Tables) -> str:
    return fingerprint(facts) if isinstance(facts, Path) else facts.state()


def owner_of(facts: Tables) -> Address:
    return facts if isinstance(facts, Path) else facts.source


def compiler_for(
    facts: Tables,
    ontology: Ontology,
    typer: Typer,
    stored: Collection[str],
    keyless: Collection[str],
) -> Compiler:
    """Only SQLite can join the stored predicates, so another engine computes them each time."""
    rows, is_local = Rows(ontology.declared, keyless), isinstance(facts, Path)
    return Compiler(ontology, typer, stored if is_local else (), rows, is_local)


def cached(owner: Address, kind: str, content: str, build: Callable[[Path], None]) -> Path:
    """A file in the user's cache that is built, atomically, once for each content."""
    folder = user_cache_path("semparse") / digest(str(owner.resolve()))
    path = folder / f"{kind}-{digest(f'{LAYOUT} {content}')}"
    try:
        if not path.is_file():
            folder.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=folder) as scratch:
                build(draft := Path(scratch) / path.name)
                draft.replace(path)
            for outdated in set(folder.glob(f"{kind}-*")) - {path}:
                outdated.unlink(missing_ok=True)
    except OSError as error:
        advice = "set XDG_CACHE_HOME to a folder that can be written"
        raise SemparseError(
            f"cannot write the cache {folder}: {error.strerror}; {advice}"
        ) from error
    return path


def build_store(
    path: Path,
    facts: Tables,
    ontology: Ontology,
    keyless: Collection[str],
    more_names: Sequence[tuple[str, str]] = (),
) -> None:
    """Also compiles every rule once, so that an unsafe one is reported when it is written."""
    stored: set[str] = set()
    compiler = compiler_for(facts, ontology, Typer(ontology.signature), stored, keyless)
    arities = ontology.vocabulary.arities
    with closing(Database(path, facts, writable=True)) as database:

        def extension(name: str) -> list[Row]:
            if name not in ontology.rules:
                return []
            variables = map(Var, reversed(range(arities[name])))
            query = compiler.compile(wrapped(call(name, *variables), arities[name]))
            try:
                parameters = {n: stored_value(a) for n, a in query.arguments.items()}
                return database.answer(query.sql, parameters)[0]
            except LimitError as error:
                place = ontology.rules[name][0].place
                raise SourceError(str(error), place, "does its recursion ever end?") from None

        database.connection.execute("PRAGMA synchronous = OFF")
        database.time_limit = 60
        for name in ontology.dependencies(arities):
            if name in ontology.declared.stored and compiler.for_sqlite:
                _store(database, name, arities[name], extension(name))
                stored.add(name)
            else:
                for clause in ontology.rules.get(name, ()):
                    compiler.arm(Statement(), clause)
        unnamed = {row[0] for row in extension("unnamed")}
        names = [row for row in extension("name") if row[0] not in unnamed]
        others = [extension(n) if arities.get(n) == 2 else [] for n in ("alias", "prominence")]
        others[0] += [(key, name) for name, key in more_names]
        write_names(database, ontology.declared.abbreviations, names, *others)
        database.time_limit = inf
        with database.limited():
            write_values(database, ontology.declared)
        database.connection.commit()
        database.connection.executescript("ANALYZE main")


def _store(database: Database, name: str, arity: int, rows: list[Row]) -> None:
    table, columns = quoted(name), column_names(arity)
    listed = ", ".join(columns)
    execute = database.connection.execute
    execute(f"CREATE TABLE {table} ({listed}, PRIMARY KEY ({listed})) WITHOUT ROWID")
    database.connection.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * arity)})", rows)
    for column in columns[1:]:
        execute(f"CREATE INDEX {quoted(f'{name} {column}')} ON {table} ({column})")
