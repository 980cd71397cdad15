"""Connections, passwords, and what a query may not do."""

import os
import socket
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from urllib.parse import unquote, urlsplit

import psycopg
import pytest

import semparse
from semparse.kb.engines.addresses import address_of
from semparse.kb.workspace import source_facts
from tests.engines.copies import execute
from tests.tables.databases import BOOKS, contents


@pytest.mark.parametrize(
    ("given", "kept", "password"),
    [
        ("postgres://ann:p%40ss@db:5433/shop", "postgresql://ann@db:5433/shop", "p@ss"),
        ("postgresql://ann:a?b#c:d@[::1]/shop", "postgresql://ann@[::1]/shop", "a?b#c:d"),
        (
            "postgresql:///shop?password=x&sslmode=require",
            "postgresql:///shop?sslmode=require",
            "x",
        ),
        ("postgresql://one:1,two:2/shop", "postgresql://one:1,two:2/shop", None),
    ],
)
def test_a_password_is_kept_apart(given, kept, password):
    url = address_of(given)
    assert (str(url), url.secrets.get("password")) == (kept, password)
    assert repr(url) == f"Url(text={kept!r})"


@pytest.mark.parametrize(
    "given",
    [
        "postgresql://ann:top@secret@db/shop",
        "postgresql://ann:top/secret@db/shop",
        "postgresql://ann:secret/shop",
        "postgresql://db/shop?password=top&secret",
        "mysql://ann:secret@db/shop",
        "ann:secret@db/shop",
        "host=db password=secret",
        Path("postgresql://ann:secret@db/shop"),
    ],
)
def test_a_faulty_url_is_not_repeated(given):
    with pytest.raises(semparse.SemparseError, match="USER@HOST") as error:
        address_of(given)
    assert "secret" not in str(error.value)


def test_a_password_is_neither_shown_nor_stored(url, tmp_path, monkeypatch):
    monkeypatch.delenv("PGPASSWORD", raising=False)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    semparse.init([execute(url, BOOKS)], tmp_path / "books")
    with semparse.open(url) as kb:
        advice = str(kb.ask("How many tomes are there?").to_json())
        kb.teach("tome", "book")
        assert kb.query("count(book)").rows == [[3]]
    assert "teach --kb postgresql://" in advice
    written = repr([advice, contents(tmp_path)])
    assert urlsplit(url).password not in written
    assert unquote(urlsplit(url).password) not in written
    with pytest.raises(semparse.SemparseError, match="no password supplied; give it in PGPASSWORD"):
        semparse.open(tmp_path / "books")


def test_a_connection_that_fails_names_the_cause(url):
    with pytest.raises(semparse.SemparseError, match="has no tables"):
        semparse.open(url)
    with pytest.raises(semparse.SemparseError, match="password authentication failed") as error:
        semparse.open(url.replace(f":{urlsplit(url).password}@", ":mistaken@"))
    assert "mistaken" not in str(error.value)
    with pytest.raises(semparse.SemparseError, match="does not exist"):
        semparse.open(f"{url}_other")


def test_a_refused_connection():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        with pytest.raises(semparse.SemparseError, match=r"cannot connect to .* refused"):
            semparse.open(f"postgresql://127.0.0.1:{unheard.getsockname()[1]}/shop")


def test_a_dropped_connection_is_made_again(url):
    others = "datname = current_database() AND application_name = 'semparse'"
    with semparse.open(execute(url, BOOKS)) as kb:
        execute(url, f"SELECT pg_terminate_backend(pid, 2000) FROM pg_stat_activity WHERE {others}")
        assert kb.query("count(book)").rows == [[3]]


def test_partitions_and_the_search_path(url):
    script = """CREATE SCHEMA sales; CREATE TABLE book (title TEXT);
    CREATE TABLE sales.visit (page CHAR(9), hits INTEGER) PARTITION BY LIST (page);
    CREATE TABLE sales.a PARTITION OF sales.visit FOR VALUES IN ('home');
    CREATE TABLE sales.b PARTITION OF sales.visit DEFAULT;
    INSERT INTO sales.visit VALUES ('home', 2), ('shop', 2)"""
    with semparse.open(f"{execute(url, script)}?options=-csearch_path%3Dsales") as kb:
        assert kb.query("count(visit)").rows == [[2]]
        assert kb.query("select(the(visit), visit_page)").rows == [["home"], ["shop"]]


def test_a_locked_table_is_not_awaited_for_long(url):
    with semparse.open(execute(url, BOOKS)) as kb, psycopg.connect(url) as writer:
        writer.execute("LOCK book")
        with pytest.raises(semparse.SemparseError, match="locked"):
            kb.query("count(book)")


def test_the_state_changes_with_the_data_and_only_then(url):
    script = "CREATE TYPE size AS ENUM ('S'); CREATE TABLE hat AS SELECT 'S'::size"
    with closing(source_facts([address_of(execute(url, script))])) as engine:
        states = [engine.state()]
        execute(url, "CREATE SCHEMA other; CREATE TABLE other.log AS SELECT 1")
        assert engine.state() == states[0]
        for change in (
            "ALTER TYPE size RENAME VALUE 'S' TO 'small'",
            "ALTER TABLE hat ADD shade TEXT DEFAULT 'red'",
            "ALTER TABLE hat DROP shade, ADD shade TEXT DEFAULT 'blue'",
            "CREATE VIEW log AS SELECT * FROM other.log",
            "INSERT INTO other.log VALUES (2)",
            "TRUNCATE hat",
        ):
            execute(url, change)
            states.append(engine.state())
        assert len(set(states)) == len(states)


def test_nothing_can_be_written(empty):
    engine = source_facts([address_of(execute(empty, BOOKS))])
    with pytest.raises(semparse.SemparseError, match="read-only"):
        engine.rows("DELETE FROM book RETURNING 1")
    assert engine.rows("SELECT count(*) FROM book") == [(3,)]
    engine.close()


def test_duckdb_reads_no_other_file_and_changes_none(tmp_path, tmp_path_factory):
    (tmp_path / "other.csv").write_text("name\nAnn\n")
    script = f"""{BOOKS} CREATE VIEW outside AS FROM '{tmp_path / "other.csv"}';
    CREATE SCHEMA old; CREATE TABLE old.book AS FROM book LIMIT 1"""
    path, before = execute(tmp_path / "Ann's.db", script), contents(tmp_path)
    assert semparse.init([path], tmp_path_factory.mktemp("out")) == {"book": 3, "old.book": 1}
    assert contents(tmp_path) == before


def test_a_duckdb_file_that_is_being_written_or_is_cut_short(tmp_path):
    path = execute(tmp_path / "books.duckdb", BOOKS)
    code = "import duckdb, sys; held = duckdb.connect(sys.argv[1]); print(flush=True); input()"
    command = [sys.executable, "-c", code, path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as writer:
        writer.stdout.readline()
        with pytest.raises(semparse.SemparseError, match="another program has it open"):
            semparse.open(path)
        writer.communicate(b"\n")
    os.truncate(path, 5000)
    with pytest.raises(semparse.SemparseError, match="cannot read"):
        semparse.open(path)


def test_a_missing_extra_is_named(tmp_path, monkeypatch):
    path = execute(tmp_path / "books.duckdb", BOOKS)
    for module, kb, extra in ("duckdb", path, "duckdb"), ("psycopg", "postgres://", "postgres"):
        monkeypatch.setitem(sys.modules, module, None)
        with pytest.raises(semparse.SemparseError, match=rf"pip install \S+\[{extra}\]"):
            semparse.open(kb)


def test_sqlite_needs_nothing_of_the_other_engines(tmp_path):
    code = "import semparse, sys; semparse.open(sys.argv[1]).query('book'); print(*sys.modules)"
    command = [sys.executable, "-c", code, execute(tmp_path / "books.sqlite", BOOKS)]
    loaded = set(subprocess.check_output(command, text=True).split())
    assert "semparse.kb.database" in loaded
    assert not loaded & {"duckdb", "psycopg", "semparse.kb.sql.porting"}
