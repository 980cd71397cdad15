"""Small databases for the tests."""

import sqlite3
from contextlib import closing
from pathlib import Path

SHOP = Path(__file__).parents[2] / "docs" / "shop"
BOOKS = """
CREATE TABLE book (title TEXT, year INTEGER);
INSERT INTO book VALUES ('Emma', 1815), ('Dune', 1965), ('Holes', 1998);
"""
LIBRARY = """
CREATE TABLE author (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE category (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE book (id INTEGER PRIMARY KEY, title TEXT, pages INTEGER, writer REFERENCES author(id));
CREATE TABLE book_category (book_id INTEGER, category_id INTEGER);
INSERT INTO author VALUES (1, 'Austen'), (2, 'Herbert');
INSERT INTO category VALUES (1, 'Romance'), (2, 'Satire'), (3, 'Fantasy'), (4, 'Poetry');
INSERT INTO book VALUES (1, 'Emma', 470, 1), (2, 'Dune', 410, 2), (3, 'Persuasion', 250, 1);
INSERT INTO book_category VALUES (1, 1), (1, 2), (2, 3), (3, 1);
"""


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)
    return path


def rows(kb, question):
    """Those of the best reading, which must account for every word. How sure it is may vary."""
    answer = kb.ask(question, guess=True)
    assert (answer.status, answer.ignored) == ("answered", []), answer
    return sorted(answer.rows)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
