"""Reads the index: an SQLite file with the passages and an FTS5 table of their terms."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from threading import Lock

from semparse.errors import SemparseError
from semparse.retrieval.passages import Passage

FORMAT = 1
# Counting a term's passages takes as long as reading them, so `common` keeps the large counts.
_FREQUENCIES = """
SELECT q.value, coalesce(
  (SELECT passages FROM common WHERE term = q.value),
  (SELECT doc FROM terms WHERE term = q.value), 0)
FROM json_each(?) q"""
_BEST = """
SELECT rowid, -bm25(search) AS s FROM search WHERE search MATCH ? ORDER BY s DESC, rowid LIMIT ?"""
_FIRST = "SELECT rowid, 0.0 FROM search WHERE search MATCH ? LIMIT ?"
_PASSAGES = """
SELECT p.text, p.starts, p.lines, p.heading, p.topic, s.name, p.place
FROM json_each(?) q JOIN passages p ON p.id = q.value JOIN sources s ON s.id = p.source
ORDER BY q.key"""


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        cause = "another run is writing to it" if "locked" in str(error) else error
        raise SemparseError(f"cannot use the index {path}: {cause}") from error
    except sqlite3.DatabaseError as error:
        raise SemparseError(f"the index {path} is damaged; delete it and index again") from error


def check_format(path: Path, connection: sqlite3.Connection) -> bool:
    """Whether the tables are there: a first run that was stopped at once leaves none."""
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version not in (0, FORMAT):
        raise SemparseError(f"{path} has format {version}; this semparse reads format {FORMAT}")
    return bool(version)


class Index:
    def __init__(self, path: Path) -> None:
        self._path, self._lock = path, Lock()
        with blaming(path):  # not read-only, which could not undo what a killed run left behind
            address = f"{path.resolve().as_uri()}?mode=rw"
            self._connection = sqlite3.connect(address, uri=True, check_same_thread=False)
            self._connection.execute("PRAGMA query_only = ON")

    @contextmanager
    def reading(self) -> Iterator[int]:
        """Holds one state of the index for all that is read within, and counts its passages."""
        with self._lock, blaming(self._path), self._connection as connection:
            connection.execute("BEGIN")
            is_ready = check_format(self._path, connection)
            yield connection.execute("SELECT passages FROM totals").fetchone()[0] if is_ready else 0

    def frequencies(self, terms: Iterable[str]) -> dict[str, int]:
        """The number of passages that have each term."""
        return dict(self._connection.execute(_FREQUENCIES, [json.dumps(list({*terms}))]))

    def best(
        self, groups: Iterable[Sequence[str]], limit: int, is_ranked: bool = True
    ) -> list[tuple[int, float]]:
        """The passages that have all terms of any one group, with their BM25 scores or zeros."""
        query = " OR ".join(f"({' AND '.join(map(_quoted, group))})" for group in groups)
        statement = _BEST if is_ranked else _FIRST
        return self._connection.execute(statement, [query, limit]).fetchall() if query else []

    def has(self, keys: Sequence[str]) -> bool:
        """Whether some passage has these keys in a row."""
        return bool(self.best([[" ".join(keys)]], 1, is_ranked=False))

    def passages(self, ids: Sequence[int]) -> list[Passage]:
        rows = self._connection.execute(_PASSAGES, [json.dumps(ids)])
        return [
            Passage(text, json.loads(starts), lines.split("\n"), heading, topic, source, place)
            for text, starts, lines, heading, topic, source, place in rows
        ]

    def close(self) -> None:
        self._connection.close()


def _quoted(term: str) -> str:
    """As a string of FTS5, in which nothing is an operator."""
    return '"{}"'.format(term.replace('"', '""'))
