"""Writes the index. Each file enters it whole or not at all, and an unchanged one is not read."""

from __future__ import annotations

import json
import os
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path

from sqlite_utils import Database

from semparse.errors import SemparseError
from semparse.kb.store import digest, fingerprint
from semparse.kb.workspace import MANIFEST
from semparse.retrieval.documents import Shown, blocks_of, is_document
from semparse.retrieval.index import FORMAT, blaming, check_format
from semparse.retrieval.passages import passages_of
from semparse.retrieval.terms import index_terms

Progress = Callable[[int, int, int], None]  # files done, files in all, passages written
_BATCH = 2_000  # passages between two commits
_TICK = 100  # passages between two reports of progress
_COMMON = 100  # passages
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS sources (id INTEGER PRIMARY KEY, path BLOB UNIQUE, name, stamp);
CREATE TABLE IF NOT EXISTS passages (
  id INTEGER PRIMARY KEY, source REFERENCES sources, place, heading, topic, text, starts, lines);
CREATE INDEX IF NOT EXISTS passages_source ON passages (source);
CREATE VIRTUAL TABLE IF NOT EXISTS search USING fts5(
  terms, content='', tokenize="ascii tokenchars '.'");
CREATE VIRTUAL TABLE IF NOT EXISTS terms USING fts5vocab(search, row);
CREATE TABLE IF NOT EXISTS common (term TEXT PRIMARY KEY, passages) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS totals AS SELECT 0 AS passages, 0 AS changed;
PRAGMA user_version = {FORMAT};
COMMIT;"""


@dataclass
class Report:
    """Counts of files, and the number of passages that the index now has."""

    added: int = 0
    updated: int = 0
    unchanged: int = 0
    removed: int = 0
    passages: int = 0
    skipped: list[str] = field(default_factory=list)  # each names a file and the cause


def index_files(
    index: Path,
    documents: Sequence[Path],
    shown: Callable[[Path], Shown] = lambda path: None,
    progress: Progress = lambda done, total, passages: None,
) -> Report:
    """Files that have vanished from among `documents` leave the index."""
    report = Report()
    files = {path.resolve(): path for root in documents for path in _files(root, report.skipped)}
    files.pop(index.resolve(), None)
    with (
        blaming(index),
        closing(Database(sqlite3.connect(index, isolation_level=None))) as database,
    ):
        is_ready = check_format(index, database.conn)
        database.enable_wal()  # so that questions are answered meanwhile
        if not is_ready:
            database.executescript(_SCHEMA)
        writer = _Writer(database, report)
        writer.drop_vanished([root.resolve() for root in documents])
        for done, (real, path) in enumerate(files.items()):
            for written in writer.update(real, path, shown(real)):
                progress(done, len(files), written)
        writer.finish()
        progress(len(files), len(files), writer.written)
        with suppress(sqlite3.OperationalError):  # a reader has it open, and it works as it is
            database.disable_wal()  # so that it can be read in a folder that cannot be written
    return report


def _files(root: Path, skipped: list[str]) -> Iterator[Path]:
    """Hidden files and workspaces are passed over."""

    def complain(error: OSError) -> None:
        skipped.append(f"cannot read {error.filename}: {error.strerror}")

    if not root.is_dir():
        yield from [root] * root.exists()
        return
    for folder, folders, names in os.walk(root, onerror=complain):
        folders[:] = sorted(name for name in folders if name[0] != ".")
        if MANIFEST in names and Path(folder) != root:
            folders.clear()
            continue
        for path in (Path(folder, name) for name in sorted(names) if name[0] not in ".~"):
            if is_document(path):
                yield path
            else:
                skipped.append(f"{path} is not named as text, Markdown, HTML or a table")


class _Writer:
    def __init__(self, database: Database, report: Report) -> None:
        self._database, self._execute, self._report = database, database.conn.execute, report
        self.written = self._committed = 0
        self._execute("BEGIN IMMEDIATE")

    def drop_vanished(self, roots: Sequence[Path]) -> None:
        for source, stored in self._execute("SELECT id, path FROM sources").fetchall():
            path = Path(os.fsdecode(stored))
            if not fingerprint(path) and not {*roots}.isdisjoint([path, *path.parents]):
                self._drop(source)
                self._report.removed += 1

    def update(self, real: Path, path: Path, shown: Shown) -> Iterator[int]:
        """Gives the number of passages written so far, now and then."""
        yield self.written
        query = "SELECT id, stamp FROM sources WHERE path = ?"
        known, report = self._execute(query, [bytes(real)]).fetchone(), self._report
        stamp = digest(f"{fingerprint(real)} {shown and sorted(shown)}")
        if known and known[1] == stamp:
            report.unchanged += 1
            return
        if known:
            self._drop(known[0])
        source = self._execute(
            "INSERT INTO sources (path, name, stamp) VALUES (?, ?, ?)",
            [bytes(real), bytes(path).decode(errors="replace"), stamp],
        ).lastrowid
        try:
            yield from self._add(source, path, shown)
        except SemparseError as error:
            self._drop(source)
            report.skipped.append(str(error))
        else:
            report.updated += bool(known)
            report.added += not known
        if self.written - self._committed >= _BATCH:
            self._committed = self.written
            self._execute("COMMIT")
            self._execute("BEGIN IMMEDIATE")

    def finish(self) -> None:
        """The counts of common terms are a shortcut, and the search is as good with older ones."""
        total, changed = self._execute("SELECT passages, changed FROM totals").fetchone()
        self._report.passages = total
        if changed * 50 > total:
            self._execute("COMMIT")
            self._execute("BEGIN IMMEDIATE")
            self._execute("INSERT INTO search (search) VALUES ('optimize')")
            self._execute("DELETE FROM common")
            self._execute(
                "INSERT INTO common SELECT term, doc FROM terms WHERE doc >= ?", [_COMMON]
            )
            self._execute("UPDATE totals SET changed = 0")
        self._execute("COMMIT")

    def _add(self, source: int | None, path: Path, shown: Shown) -> Iterator[int]:
        if not path.is_file():
            raise SemparseError(f"{path} is not a file that can be read")
        before = self.written
        for found in (p for block in blocks_of(path, shown) for p in passages_of(block, path.stem)):
            lines, starts = "\n".join(found.lines), json.dumps(found.starts)
            row = [source, found.place, found.heading, found.topic, found.text, starts, lines]
            added = self._execute("INSERT INTO passages VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", row)
            terms = index_terms(f"{found.topic}\n{lines}")
            self._execute(
                "INSERT INTO search (rowid, terms) VALUES (?, ?)", [added.lastrowid, terms]
            )
            self._count(1)
            self.written += 1
            if self.written % _TICK == 0:
                yield self.written
        if self.written == before:
            raise SemparseError(f"{path} has no text")

    def _drop(self, source: int | None) -> None:
        """A table without content forgets a row only when it is told the row's terms."""
        query = "SELECT id, topic || char(10) || lines FROM passages WHERE source = ?"
        for passage, lines in self._execute(query, [source]):
            deletion = "INSERT INTO search (search, rowid, terms) VALUES ('delete', ?, ?)"
            self._execute(deletion, [passage, index_terms(lines)])
        self._count(-self._execute("DELETE FROM passages WHERE source = ?", [source]).rowcount)
        self._execute("DELETE FROM sources WHERE id = ?", [source])

    def _count(self, more: int) -> None:
        self._execute(
            "UPDATE totals SET passages = passages + ?1, changed = changed + abs(?1)", [more]
        )
