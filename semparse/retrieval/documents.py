"""Reads the files that can be indexed: text, Markdown, HTML, and the prose in a table's columns."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from semparse.errors import LimitError, SemparseError
from semparse.kb.database import Tables, reading, table_columns
from semparse.kb.grids import BINARY, INVISIBLE, encoding_of
from semparse.kb.sheets import SUFFIXES
from semparse.kb.sql import ROW, quoted
from semparse.kb.tabular.catalog import ColumnProfile, profiles
from semparse.kb.workspace import database_at, source_facts
from semparse.retrieval.layout import html_blocks, markdown_blocks, text_blocks
from semparse.retrieval.passages import Block
from semparse.text.tokens import length_in_words, split

MAX_LINE = 20_000_000  # characters
Shown = Collection[tuple[str, str]] | None  # the tables and columns that may be read, if not all

_READERS = {
    **dict.fromkeys((".txt", ".text", ".rst", ""), text_blocks),
    **dict.fromkeys((".md", ".markdown"), markdown_blocks),
    **dict.fromkeys((".html", ".htm", ".xhtml"), html_blocks),
}
_DATABASES = (".sqlite", ".sqlite3", ".db")
_SAMPLE = 1_000_000  # bytes from which the encoding is told
_SIGNATURES = (b"%PDF-", b"{\\rtf")  # of formats that may be all ASCII, and yet are not plain text
_PROSE = 6  # words in a cell, on average


def is_document(path: Path) -> bool:
    """Whether its name says that it can be read."""
    return path.suffix.lower() in (*_READERS, *_DATABASES, *SUFFIXES)


def blocks_of(path: Path, shown: Shown) -> Iterator[Block]:
    """Raises `SemparseError`, with the file's name and the cause, if it cannot be read."""
    suffix = path.suffix.lower()
    try:
        with path.open("rb") as file:
            sample = file.read(_SAMPLE)
        if sample.startswith(b"SQLite format 3\0") or suffix in _DATABASES:
            yield from _cells(path, database_at(path), shown)
        elif suffix in SUFFIXES and suffix not in _READERS:
            yield from _cells(path, source_facts([path]), shown)
        else:
            yield from _READERS.get(suffix, text_blocks)(_lines(path, sample))
    except OSError as error:
        raise SemparseError(f"cannot read {path}: {error.strerror}") from error


def _lines(path: Path, sample: bytes) -> Iterator[str]:
    """A file is never held whole."""
    if len(sample) == _SAMPLE:  # it must not end inside a character, of whatever encoding
        sample = sample[: next((n for n in range(_SAMPLE - 4, 0, -4) if sample[n] <= 32), None)]
    refusal = SemparseError(f"{path} is binary, or not in a known encoding; save it as UTF-8 text")
    if sample.startswith(_SIGNATURES) or not (encoding := encoding_of(sample)):
        raise refusal
    try:
        with path.open(encoding=encoding) as file:
            while row := file.readline(MAX_LINE):
                if len(row) == MAX_LINE:
                    raise LimitError(f"{path} has a line of over {MAX_LINE:,} characters")
                if BINARY.search(row):
                    raise refusal
                yield row if row.isascii() else INVISIBLE.sub("", row)
    except UnicodeError:
        raise refusal from None


def _cells(path: Path, database: Tables, shown: Shown) -> Iterator[Block]:
    """Each cell of prose, under the row's name and the column's."""
    if not isinstance(database, Path):
        raise SemparseError(f"{path} is a DuckDB file; of databases, only SQLite's are indexed")
    tables, keyless = table_columns(database)
    has_prose = False
    with reading(database) as connection:
        views = {
            n for (n,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'view'")
        }
        for table in profiles(connection, [name for name in tables if name not in views]):
            texts = [c for c in table.columns if c.holds == "text"]
            texts = [c for c in texts if shown is None or (table.name, c.name) in shown]
            prose = [column.name for column in texts if _words(column) >= _PROSE]
            names = [c.name for c in texts if 0 < _words(c) < _PROSE and _is_varied(c)][:1]
            if not prose:
                continue
            has_prose = True
            number = "row_number() OVER ()" if table.name in keyless else f"t.{ROW}"
            listed = ", ".join(f"t.{quoted(name)}" for name in (*prose, *names))
            query = f"SELECT {number}, {listed} FROM {quoted(table.name)} t"
            for row, *cells in connection.execute(query):
                heading = " ".join(str(cell) for cell in cells[len(prose) :] if cell)
                for column, cell in zip(prose, cells, strict=False):
                    place = f"{table.name}.{column}, row {row}"
                    yield from (Block(text, heading, place) for text in _paragraphs(cell))
    if not has_prose:
        raise SemparseError(f"{path} has no column of prose, with {_PROSE} words or more to a cell")


def _paragraphs(cell: object) -> Iterable[str]:
    return filter(None, map(str.strip, re.split(r"\n\s*\n", cell))) if isinstance(cell, str) else ()


def _words(column: ColumnProfile) -> float:
    sample = column.sample[:200]
    return sum(length_in_words(split(str(cell)[:300])) for cell in sample) / max(len(sample), 1)


def _is_varied(column: ColumnProfile) -> bool:
    """Whether it names its rows, and does not sort them into a few kinds or number them."""
    has_words = any(str(cell).replace(" ", "").isalpha() for cell in column.sample)
    return has_words and 2 * len(set(column.sample)) > len(column.sample)
