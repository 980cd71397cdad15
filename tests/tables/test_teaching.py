import json
from pathlib import Path

import pytest

import semparse
from semparse import SemparseError
from tests.tables.databases import BOOKS, contents, rows, run_sql

BIG = "How many big orders are there?"


@pytest.fixture
def kb(folder):
    with semparse.open(folder) as opened:
        yield opened


def test_a_synonym_of_a_table_and_of_a_column(kb):
    assert kb.ask("How many punters are there?").status == "declined"
    kb.teach("punter", "customer")
    kb.teach("sticker", "price")
    assert rows(kb, "How many punters are there?") == [[6]]
    assert rows(kb, "What is the highest sticker of products?") == [[120]]


def test_a_definition_works_at_once_and_can_be_changed_and_forgotten(kb, folder):
    before = contents(folder.parent)
    assert (
        kb.teach("big order", "orders with total over 100") == "Orders whose total is more than 100"
    )
    assert rows(kb, BIG) == [[3]]
    assert rows(kb, "Which customers have big orders?") == [["Ada", "Marsh"], ["Dev", "Rao"]]
    kb.teach("Big Order", "orders with total over 200")
    assert rows(kb, BIG) == [[1]]
    assert contents(folder.parent) == before
    kb.forget("big order")
    assert kb.describe().taught == []
    assert kb.ask(BIG).status == "declined"


def test_an_example_also_serves_for_another_value(kb):
    kb.teach("how is Boston doing", "number of customers in Boston", example=True)
    assert kb.ask("How is Boston doing?").rows == [[3]]
    assert kb.ask("How is Denver doing?").rows == [[2]]


@pytest.mark.parametrize(
    ("words", "means", "message"),
    [
        ("gizmo", "blorp", 'known words. Not understood: "blorp"'),
        ("gizmo", "count(customer)", "read as: The number of customers"),
        ("gizmo", " ", "empty"),
        ("", "customer", "1 to 6 words"),
    ],
)
def test_a_bad_lesson_stores_nothing(kb, words, means, message):
    with pytest.raises(SemparseError, match=message):
        kb.teach(words, means)
    assert not kb.home.exists()


def test_a_failed_write_keeps_what_was_taught(kb, monkeypatch):
    kb.teach("punter", "customer")
    before = contents(kb.home)

    def half(path, text, **options):
        path.write_bytes(text[:20].encode())
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_text", half)
    with pytest.raises(SemparseError, match="No space left"):
        kb.teach("gear", "product")
    assert contents(kb.home) == before


def test_lessons_outlive_changes_to_the_data_and_the_schema(tmp_path):
    path, question = run_sql(tmp_path / "books.sqlite", BOOKS), "How many classics are there?"
    with semparse.open(path) as kb:
        kb.teach("classic", "λx. book(x) ∧ book_year(x) < 1990")
    run_sql(path, "ALTER TABLE book ADD pages; INSERT INTO book VALUES ('Ulysses', 1922, 730)")
    with semparse.open(path) as kb:
        assert rows(kb, question) == [[3]]
        run_sql(path, "ALTER TABLE book RENAME year TO printed")
        assert kb.ask(question).status == "declined"
        assert '"classic" is not in use' in kb.describe().notes[0]
        run_sql(path, "ALTER TABLE book RENAME printed TO year")
        assert rows(kb, question) == [[3]]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("{", "taught.en.jsonl:3"),
        ('{"kind": "word", "words": "", "means": "order"}', "taught.en.jsonl:3"),
        ('{"format": 2}', "has format 2"),
    ],
)
def test_a_damaged_file_of_lessons_is_named(kb, line, message):
    kb.teach("punter", "customer")
    with (kb.home / "taught.en.jsonl").open("a") as file:
        file.write(line)
    with pytest.raises(SemparseError, match=message):
        kb.ask(BIG)


@pytest.mark.parametrize("initialised", [False, True])
@pytest.mark.parametrize(("order", "count"), [("dmy", 2), ("mdy", 1)])
def test_the_order_of_unclear_dates_is_asked_for(tmp_path, initialised, order, count):
    path, question = tmp_path / "visits.csv", "How many visits were in March 2020?"
    path.write_text("guest,date\nAnn,01/03/2020\nBob,02/03/2020\nCyd,03/04/2020\n")
    if initialised:
        semparse.init([path], path := tmp_path / "workspace")
    with semparse.open(path) as kb:
        assert f"semparse teach --kb {path} --dates dmy" in kb.ask(question).reason
        assert kb.teach_dates(order) == ["date"]
        assert rows(kb, question) == [[count]]


def test_edits_to_a_written_ontology_take_effect(folder, tmp_path):
    semparse.init([folder], out := tmp_path / "workspace")
    text = (out / "ontology.pl").read_text()
    with semparse.open(out) as kb:
        assert kb.ask("How many punters are there?").status == "declined"
        text = text.replace("[customer, customers]", "[punter, punters]")
        (out / "ontology.pl").write_text(text.replace("_email, text", "_email, hidden"))
        assert kb.ask("How many punters are there?", guess=True).reading == "The number of punters"
        assert "email" not in [a.label for thing in kb.describe().things for a in thing.attributes]
        (out / "ontology.pl").write_text(text.replace("money", "cash"))
        with pytest.raises(SemparseError, match=r"ontology.pl:\d+:\d+: unknown kind cash"):
            kb.ask(BIG)


def test_a_workspace_moves_with_its_data_and_sees_new_tables(folder, tmp_path):
    (old := tmp_path / "old").mkdir()
    semparse.init([folder.rename(old / "shop")], old / "workspace")
    new = old.rename(tmp_path / "new")
    (new / "shop" / "stores.csv").write_text("name,city\nNorth End,Boston\nLoDo,Denver\n")
    with semparse.open(new / "workspace") as kb:
        assert rows(kb, "How many stores are there?") == [[2]]


def test_the_built_in_geography_is_taught_in_the_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    with semparse.open() as kb:
        kb.teach("burg", "city")
        kb.teach("Gotham", "New York City")
        kb.teach("giant state", "states with more than 25 million people")
        assert kb.ask("largest burg in Texas").rows == [["Houston"]]
        assert kb.ask("which state is Gotham in").rows == [["New York"]]
        assert kb.ask("giant states").rows == [["California"], ["Texas"]]
    [stored] = contents(tmp_path).values()
    assert json.loads(stored.splitlines()[0]) == {"format": 1}
