"""Users' files: odd ones are read, bad ones get a message, and none is changed or created."""

import sqlite3
from contextlib import closing

import pytest

import semparse
from semparse.kb import database
from tests.kb.workbooks import workbook
from tests.tables.databases import BOOKS, contents, rows, run_sql

COUNT = "How many books are there?"


def truncated(path):
    filler = "INSERT INTO book SELECT hex(zeroblob(9000)), year FROM book;"
    path.write_bytes(run_sql(path, BOOKS + filler).read_bytes()[:10_000])


def collated(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.create_collation("own", lambda a, b: 0)
        connection.executescript(BOOKS.replace("TEXT", "TEXT COLLATE own"))


@pytest.mark.parametrize(
    ("name", "make", "cause"),
    [
        ("a.sqlite", lambda path: None, "does not exist"),
        ("a.sqlite", lambda path: path.touch(), "is empty"),
        ("a.sqlite", lambda path: path.write_text("some text " * 99), "not a SQLite database"),
        ("a.sqlite", lambda path: run_sql(path, "CREATE TABLE a (b); DROP TABLE a"), "no tables"),
        ("a.sqlite", truncated, "corrupt"),
        ("a.sqlite", collated, "collation"),
        ("a.csv", lambda path: path.write_text("title,year\n"), "no rows"),
        ("a.xlsx", lambda path: path.write_text("some text"), "not a workbook"),
        ("a", lambda path: path.mkdir(), "no CSV, TSV or workbook"),
    ],
)
def test_a_bad_file_is_named_with_the_cause(tmp_path, name, make, cause):
    make(tmp_path / name)
    before = contents(tmp_path)
    with pytest.raises(semparse.SemparseError, match=cause) as error:
        semparse.open(tmp_path / name)
    assert str(tmp_path / name) in str(error.value)
    assert contents(tmp_path) == before


@pytest.mark.parametrize(("kb", "cause"), [("", "empty"), ("sqlite:///a.sqlite", "URL")])
def test_what_is_no_path_is_refused(kb, cause):
    with pytest.raises(semparse.SemparseError, match=cause):
        semparse.open(kb)


def test_a_lock_is_named_and_does_no_lasting_harm(tmp_path, monkeypatch):
    monkeypatch.setattr(database, "_PATIENCE", 0.01)
    path = run_sql(tmp_path / "books.sqlite", BOOKS)
    with semparse.open(path) as kb, closing(sqlite3.connect(path)) as writer:
        writer.execute("BEGIN EXCLUSIVE")
        for attempt in (lambda: semparse.open(path), lambda: kb.ask(COUNT)):
            with pytest.raises(semparse.SemparseError, match="locked by a program"):
                attempt()
        writer.rollback()
        assert rows(kb, COUNT) == [[3]]


def test_a_wal_database_is_left_alone_and_its_log_is_read(tmp_path):
    path = run_sql(tmp_path / "books.sqlite", f"PRAGMA journal_mode = WAL; {BOOKS}")
    before = contents(tmp_path)
    with semparse.open(path) as kb:
        assert rows(kb, COUNT) == [[3]]
        assert contents(tmp_path) == before
        with closing(sqlite3.connect(path)) as writer:
            writer.executescript("INSERT INTO book VALUES ('Ulysses', 1922)")
            assert rows(kb, COUNT) == [[4]]


def test_views_and_tables_without_row_ids(tmp_path):
    script = """
        CREATE VIEW classic AS SELECT * FROM book WHERE year < 1990;
        CREATE TABLE shelf (name TEXT PRIMARY KEY, weight INTEGER) WITHOUT ROWID;
        INSERT INTO shelf VALUES ('Oak', 3), ('Pine', 5), ('Elm', 3);
        CREATE TABLE gone (a); CREATE VIEW broken AS SELECT * FROM gone; DROP TABLE gone;
    """
    with semparse.open(run_sql(tmp_path / "books.sqlite", BOOKS + script)) as kb:
        assert rows(kb, "How many classics are there?") == [[2]]
        assert rows(kb, "What is the total weight of shelfs?") == [[11]]


def test_odd_identifiers_survive_a_written_ontology(tmp_path):
    script = """
        CREATE TABLE "order" (name, "a""b", "Unit Price ($)", "", "%", "名字", rowid, "it's\n");
        INSERT INTO "order" VALUES ('O''Neil', 1, 2.5, 'x', 3, '张三', 'r', 'a "b" c');
        INSERT INTO "order" VALUES ('Lee', 2, 3.5, 'y', 5, '李四', 'r', 'd');
        CREATE TABLE "my table; --" ("count", "true"); CREATE TABLE "λ" (x); CREATE TABLE _ (x);
    """
    path = run_sql(tmp_path / "we ird?#%.db", script)
    semparse.init([path], tmp_path / "workspace")
    for location in (path, tmp_path / "workspace"):
        with semparse.open(location) as kb:
            assert rows(kb, "What is the average unit price of orders?") == [[3.0]]
            assert rows(kb, "What is the unit price of O'Neil?") == [[2.5]]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (
            "sales.csv",
            "Bericht;\n;\nRegion;Revenue\nSüd;1.200,50\nSüd;10,00\nNord;3,25\n".encode("cp1252"),
        ),
        (
            "sales.tsv",
            "Region\tRevenue\r\nSüd\t$1,200.50\r\n\r\nSüd\t$10\r\nNord\t$3\r\n".encode("utf-16"),
        ),
        (
            "sales.xlsx",
            workbook({"s": [["Region", "Revenue"], ["Süd", 1200.5], ["Süd", 10], ["N", 3]]}),
        ),
    ],
    ids=["csv", "tsv", "xlsx"],
)
def test_spreadsheets_as_people_save_them(tmp_path, name, content):
    (path := tmp_path / name).write_bytes(content)
    with semparse.open(path) as kb:
        assert rows(kb, "What is the total revenue of sales in Süd?") == [[1210.5]]
    assert contents(tmp_path) == {path: content}


def test_a_cell_that_spoils_a_column_is_named_where_it_matters(tmp_path):
    (path := tmp_path / "sales.csv").write_text("region,revenue\nN,about 5\nN,6\nＮ,7\nS,8\n")
    with semparse.open(path) as kb:
        assert "'about 5' in line 2" in kb.ask("average revenue").notes[-1]
        assert kb.ask("How many sales are there?").notes == []
        assert rows(kb, "How many different regions are there?") == [[2]]


def test_changed_data_is_picked_up(folder):
    with semparse.open(folder) as kb:
        assert rows(kb, "How many products are there?") == [[6]]
        with (folder / "products.csv").open("a") as file:
            file.write("7,Kayak,Boats,700\n")
        assert rows(kb, "What is the price of the Kayak?") == [[700]]
