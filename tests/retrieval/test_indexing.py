import random
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

import semparse
from semparse.retrieval import indexing

TOWER = "The Elm Tower was built in 1911 by Renée Okafor.\n\nThe harbour freezes every January.\n"
ASKED = "When was the Elm Tower built?"


def top(kb, question):
    return next((passage["sentence"] for passage in kb.search(question).passages), None)


def contents(folder):
    with closing(sqlite3.connect(folder / "passages.sqlite")) as connection:
        queries = ("* FROM terms", "text FROM passages", "passages FROM totals")
        return [sorted(connection.execute(f"SELECT {query}")) for query in queries]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("suffix", ["txt", "md"])
def test_files_as_people_save_them(indexed, encoding, suffix):
    kb, report = indexed({f"a.{suffix}": TOWER.replace("\n", "\r\n").encode(encoding)})
    assert (report.passages, top(kb, ASKED)) == (2, TOWER.split("\n")[0])


def test_a_large_file_is_read_whole(indexed):
    kb, report = indexed({"a.txt": " " + "，，，，\n\n" * 80_000 + "灯塔建于1911年。"})
    assert (report.skipped, top(kb, "灯塔建于哪一年？")) == ([], "灯塔建于1911年。")


def test_what_cannot_be_read_is_named_and_skipped(indexed, tmp_path):
    (tmp_path / "documents").mkdir()
    (tmp_path / "documents" / "gone.txt").symlink_to(tmp_path / "nowhere")
    bad = {
        "noise.txt": bytes(range(256)) * 9,
        "late.txt": b"A whole sentence.\n\n" * 200 + b"\0\0\0",
        "paper.txt": "%PDF-1.4 stream",
        "empty.md": "",
        "photo.png": b"\x89PNG",
        "broken.sqlite": b"SQLite format 3\0" + b"x" * 200,
    }
    kb, report = indexed({"a.txt": TOWER, **bad})
    assert all(any(name in cause for cause in report.skipped) for name in [*bad, "gone.txt"])
    assert (report.added, report.passages) == (1, 2)
    assert top(kb, ASKED)


def test_only_changes_are_indexed(indexed, tmp_path):
    kb, _ = indexed({"a.txt": TOWER, "b.txt": "Bees make honey.", "c.txt": "Sheep give wool."})
    (tmp_path / "documents" / "b.txt").unlink()
    _, report = indexed({"a.txt": TOWER.replace("1911", "May 1912"), "d.txt": "Cows give milk."})
    assert report == indexing.Report(added=1, updated=1, unchanged=1, removed=1, passages=4)
    assert "1912" in top(kb, ASKED)
    assert top(kb, "What do bees make?") is None


@pytest.mark.parametrize("seed", range(3))
def test_an_updated_index_equals_a_new_one(indexed, tmp_path, seed):
    chance, words = (
        random.Random(seed),
        ["Elm ", "3.5 ", "towers ", "灯塔", "河", ". ", "\n\n", "# "],
    )
    for _ in range(5):
        name = chance.choice(["a.txt", "b.md", "c.html"])
        indexed({name: "".join(chance.choices(words, k=chance.randrange(40)))})
    semparse.index([tmp_path / "documents"], tmp_path / "fresh")
    assert contents(tmp_path / "kb") == contents(tmp_path / "fresh")


def test_an_interrupted_run_keeps_whole_files_and_can_be_resumed(indexed, tmp_path, monkeypatch):
    kb, _ = indexed({"a.txt": TOWER})
    for name in "bc":
        (tmp_path / "documents" / f"{name}.txt").write_text(f"Line {name} is here.\n\n" * 250)

    def interrupt(done, total, passages):
        assert top(kb, ASKED)
        if passages > 300:
            raise KeyboardInterrupt

    monkeypatch.setattr(indexing, "_BATCH", 100)
    with pytest.raises(KeyboardInterrupt):
        semparse.index([tmp_path / "documents"], tmp_path / "kb", progress=interrupt)
    assert contents(tmp_path / "kb")[2] == [(252,)]
    assert indexed({})[1] == indexing.Report(added=1, unchanged=2, passages=502)


def test_a_killed_run_leaves_the_index_usable(indexed, tmp_path):
    indexed({"a.txt": TOWER})[0].close()
    (tmp_path / "documents" / "a.txt").write_text("Another line is here.\n\n" * 500)
    run = """import os, sys, semparse
semparse.index(sys.argv[1:2], sys.argv[2], progress=lambda *n: n[2] and os._exit(9))"""
    call = [sys.executable, "-c", run, tmp_path / "documents", tmp_path / "kb"]
    assert subprocess.run(call, check=False).returncode == 9
    with semparse.open(tmp_path / "kb") as kb:
        assert "1911" in top(kb, ASKED)


def test_a_damaged_or_newer_index_is_named(indexed, tmp_path):
    kb, _ = indexed({"a.txt": TOWER})
    with closing(sqlite3.connect(path := tmp_path / "kb" / "passages.sqlite")) as connection:
        connection.execute("PRAGMA user_version = 99")
    with pytest.raises(semparse.SemparseError, match="has format 99"):
        kb.search(ASKED)
    path.write_bytes(b"x" * 5000)
    with pytest.raises(semparse.SemparseError, match="is damaged"):
        indexed({})


def test_a_missing_path_makes_no_workspace(tmp_path):
    with pytest.raises(semparse.SemparseError, match="does not exist"):
        semparse.index([tmp_path / "typo"], tmp_path / "kb")
    assert not (tmp_path / "kb").exists()


@pytest.fixture
def products(tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "shop.sqlite")) as connection:
        connection.executescript(
            """CREATE TABLE product (name, price, description, memo);
            INSERT INTO product VALUES
            ('Aria', 90, 'A folding lamp. Its battery lasts for 12 hours.',
             'The vault code is kept under the blue mat.'),
            ('Borea', 40, 'A small desk fan. Its battery lasts for 5 hours.', NULL)"""
        )
    return path


def test_a_databases_prose_is_indexed_and_the_database_left_alone(products):
    before = products.read_bytes()
    assert semparse.index([products], products).passages == 3
    with semparse.open(products) as kb:
        assert kb.ask("What is the price of Borea?").rows == [[40]]
        best = kb.ask("How long does the battery of Borea last?").passages[0]
    assert best["sentence"] == "Its battery lasts for 5 hours."
    assert best["source"].endswith("shop.sqlite: product.description, row 2")
    assert products.read_bytes() == before


def test_a_hidden_column_is_not_indexed(products, tmp_path):
    semparse.init([products], folder := tmp_path / "kb")
    assert semparse.index([products], folder).passages == 3
    ontology = folder / "ontology.pl"
    lines = ontology.read_text().splitlines()
    ontology.write_text(
        "\n".join(r.replace(", text,", ", hidden,") if "memo" in r else r for r in lines)
    )
    assert semparse.index([products], folder).passages == 2
    assert "vault" not in str(contents(folder))
