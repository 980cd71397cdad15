"""Making a workspace from Prolog files, and living with it."""

import pytest

import semparse
from semparse.errors import SemparseError, SourceError

STAFF = "staff(ann, sales, 52000).\nstaff(bob, sales, 48000).\nstaff(cyd, design, 61000).\n"
DESCRIPTION = """
:- type(employee).
:- attribute(salary(employee), number).
:- label(en, employee, [employee, employees]).
:- label(en, salary, [salary, salaries]).
employee(N:employee) :- staff(N, _, _).
name(N:employee, N) :- staff(N, _, _).
salary(N:employee, S) :- staff(N, _, S).
"""


def made(folder, text, name="kb"):
    (folder / "facts.pl").write_bytes(text if isinstance(text, bytes) else text.encode())
    semparse.init([folder / "facts.pl"], folder / name)
    return folder / name


def append(path, text):
    path.write_text(path.read_text(encoding="utf-8") + text, encoding="utf-8")


def rows(workspace, goal):
    with semparse.open(workspace) as kb:
        return kb.query(goal).rows


@pytest.mark.parametrize(
    ("text", "goal", "expected"),
    [
        ("% a(0).\na(1). /* a(2).\n**/ a(3). % it's the end", "a(X)", [[1], [3]]),
        ("\ufeffa(1).\r\nb(X) :-\r\n  a(X).\r\n", "b(X)", [[1]]),
        (":- module(a, [a/1,\n  b//2 % isn't. used\n]).\n:- dynamic a/1.\na(1).", "a(X)", [[1]]),
        (":- op(700, xfx, ===>).\n:- write('Hi. '), !.\na(1).\n?- a(X).", "a(X)", [[1]]),
        (r"a('d''A', 'd\'A', " '"x, ""y"" %").', "a(X, Y, Z)", [["d'A", "d'A", 'x, "y" %']]),
        (r"a('1\n2', 'caf\u00e9', 'caf\xe9\').", "a(X, Y, Z)", [["1\n2", "café", "café"]]),
        (r"a('C:\data', 'a\\b').", "a(X, Y)", [[r"C:\data", r"a\b"]]),
        ("a(-85, 3.5, 1.0e+3, '007').", "a(W, X, Y, Z)", [[-85, 3.5, 1000, "007"]]),
        ("a(1). a(2.5). a(x). a('1').", "a(X)", [[1], [2.5], ["1"], ["x"]]),
        ("a(x, [1, 2]). a(y, []).", "a(K, V)", [["x", 1], ["x", 2]]),
        ("a(x, [1, 2]). a(y, []).", "a(K, _)", [["x"], ["y"]]),
        ("城市(北京).", "城市(X)", [["北京"]]),
        ("select(1). 'my \"pred\"'(1).", "select(X), 'my \"pred\"'(X)", [[1]]),
        ("name(a, 'Ann'). entity(a).", "entity(X), name(X, Y)", [["a", "Ann"]]),
        ("count(a, 1). max(a, 3).", "count(K, X), max(K, Y)", [["a", 1, 3]]),
        ("island(a). is_a(a, b).", "island(X), is_a(X, Y)", [["a", "b"]]),
        ("p(a, b). p(b, c). p(X, c) :- p(X, b).", "p(X, c)", [["a"], ["b"]]),
    ],
)
def test_prolog_as_people_write_it(tmp_path, text, goal, expected):
    assert rows(made(tmp_path, text), goal) == expected


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("name,age\nBob,3\n", 1, "a fact looks like"),
        ("a(1).\na(2)\na(3).", 3, "a full stop ends each clause"),
        ("a(1).\na(2).\na(3.\n", 3, "a parenthesis is not closed"),
        ("a(1).\na(1, 2, 'b).", 2, "a quote is not closed"),
        ("a(1).\na(‘b’).", 2, "quotes are straight"),
        (":- dynamic a/1\na(1).\na(2).", 1, "unexpected"),
        ("a(1).\nb(X) :- a(X), !.", 2, "no cut"),
        ("a(1).\na(1, 2).", 2, "1 arguments elsewhere"),
        ("a(1).\na(Austin).", 2, "quote a capitalised name"),
        ("a(date(1, 2)).", 1, "nested term"),
        ("a(1e999).", 1, "too large"),
        ("sqlite_master(1).", 1, "cannot have a table called"),
        ("foo(1).\n'Foo'(2).", 2, "cannot tell Foo from foo"),
        ("b(X) :-\n a(X).\na(1).\n\nc(X) :-\n a(X),\n d(X).", 7, "unknown predicate d/1"),
        ("a(1).\nb(X, Y) :- a(X).", 2, "positive goal"),
    ],
)
def test_a_mistake_is_placed_in_the_users_file_and_leaves_nothing(tmp_path, text, line, message):
    with pytest.raises(SourceError, match=message) as raised:
        made(tmp_path, text)
    assert (raised.value.place.file, raised.value.place.line) == (str(tmp_path / "facts.pl"), line)
    assert [path.name for path in tmp_path.iterdir()] == ["facts.pl"]


@pytest.mark.parametrize(
    ("text", "message"),
    [("", "no facts"), (":- dynamic a/1.", "no facts"), ("a(1).".encode("utf-16"), "not UTF-8")],
)
def test_a_file_without_readable_facts(tmp_path, text, message):
    with pytest.raises(SemparseError, match=message):
        made(tmp_path, text)
    assert not (tmp_path / "kb").exists()


def test_init_joins_files_and_overwrites_nothing(tmp_path):
    sources = [tmp_path / "1.pl", tmp_path / "2.pl"]
    for number, source in enumerate(sources):
        source.write_text(f"a({number}).")
    (tmp_path / "kb").mkdir()
    assert semparse.init(sources, tmp_path / "kb") == {"a": 2}
    with pytest.raises(SemparseError, match="already exists"):
        semparse.init(sources[:1], tmp_path / "kb")
    assert rows(tmp_path / "kb", "a(X)") == [[0], [1]]


@pytest.mark.parametrize(
    ("ontology", "message"), [("geo", "there is geoquery"), ("geoquery", "unknown predicate")]
)
def test_an_ontology_that_does_not_suit(tmp_path, ontology, message):
    (tmp_path / "facts.pl").write_text(STAFF)
    with pytest.raises(SemparseError, match=message):
        semparse.init([tmp_path / "facts.pl"], tmp_path / "kb", ontology)
    assert not (tmp_path / "kb").exists()


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("workspace.json", None, "not a workspace"),
        ("workspace.json", "[", "should hold"),
        ("workspace.json", '{"format": 99}', "has format 99"),
        ("facts.sqlite", None, "cannot read .*facts.sqlite"),
        ("facts.sqlite", "not a database " * 20, "cannot read .*facts.sqlite"),
        ("ontology.pl", None, "cannot read .*ontology.pl"),
    ],
)
def test_a_damaged_workspace(tmp_path, name, text, message):
    (path := made(tmp_path, STAFF) / name).unlink()
    if text:
        path.write_text(text)
    with pytest.raises(SemparseError, match=message):
        semparse.open(path.parent)


def test_types_and_labels_are_enough_for_english(tmp_path, geography):
    append((workspace := made(tmp_path, STAFF)) / "ontology.pl", DESCRIPTION)
    with semparse.open(workspace) as kb:
        assert kb.ask("Which employee has the highest salary?").rows == [["cyd"]]
        assert geography.ask("What is the capital of Ohio?").rows == [["Columbus"]]
        assert kb.ask("How many employees have a salary over 50k?").rows == [[2]]
        assert kb.ask("What is Bob's salary?").rows == [[48000]]
        assert kb.ask("What is the capital of Ohio?").status == "declined"
        assert geography.ask("How many employees are there?").status == "declined"


def test_edits_take_effect(tmp_path):
    append((workspace := made(tmp_path, STAFF)) / "ontology.pl", DESCRIPTION)
    with semparse.open(workspace) as kb:
        assert kb.ask("salary of Annie").status == kb.ask("wage of Ann").status == "declined"
    append(workspace / "ontology.pl", "alias(ann:employee, 'Annie').\n")
    append(workspace / "lexicon.en.lex", "wage => @quantity(salary)\n")
    with semparse.open(workspace) as kb:
        assert kb.ask("wage of Annie").rows == [[52000]]


def test_a_moved_workspace_needs_nothing_it_left_behind(tmp_path):
    workspace = made(tmp_path, STAFF + "rich(N) :- staff(N, _, S), S > 60000.")
    assert rows(workspace, "rich(N)") == [["cyd"]]
    (tmp_path / "facts.pl").unlink()
    assert rows(workspace.rename(tmp_path / "my données #1 100%"), "rich(N)") == [["cyd"]]
