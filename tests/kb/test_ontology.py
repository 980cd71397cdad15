"""Rules and directives, from the text of an ontology to rows or to a placed error."""

import pytest

import semparse
from semparse.errors import FormError, LimitError, SourceError

FACTS = """
parent(ann, bob). parent(bob, cyd). parent(bob, dee).
age(ann, 70). age(bob, 45). age(cyd, 20). age(dee, 15).
road(a, b). road(b, a). road(c, a).
"""
RULES = r"""
ancestor(X, Y) :- parent(X, Y).
ancestor(X, Z) :- parent(X, Y), ancestor(Y, Z).
reaches(X, Y) :- road(X, Y) ; reaches(X, Z), road(Z, Y).
childless(X) :- \+ parent(X, _), age(X, _).
unrelated(X, Y) :- age(X, _), age(Y, _), X \= Y, \+ ancestor(X, Y), \+ ancestor(Y, X).
depth(ann, 0).
depth(Y, M) :- depth(X, N), parent(X, Y), M is N + 1.
heirs(X, N) :- age(X, _), N = count(Y, ancestor(X, Y)).
natural(0).
natural(M) :- natural(N), M is N + 1.
"""


def opened(folder, ontology):
    (folder / "facts.pl").write_text(FACTS)
    semparse.init([folder / "facts.pl"], folder / "kb")
    (folder / "kb" / "ontology.pl").write_text(ontology)
    return semparse.open(folder / "kb")


@pytest.fixture(scope="module", params=["", ":- stored([ancestor, depth, childless])."])
def family(request, tmp_path_factory):
    with opened(tmp_path_factory.mktemp("family"), request.param + RULES) as kb:
        yield kb


@pytest.mark.parametrize(
    ("goal", "rows"),
    [
        ("ancestor(ann, X)", [["bob"], ["cyd"], ["dee"]]),
        ("ancestor(dee, ann)", [[False]]),
        ("reaches(c, X)", [["a"], ["b"]]),
        ("reaches(X, X)", [["a"], ["b"]]),
        ("childless(X)", [["cyd"], ["dee"]]),
        ("unrelated(X, Y)", [["cyd", "dee"], ["dee", "cyd"]]),
        ("depth(dee, N)", [[2]]),
        ("heirs(X, N)", [["ann", 3], ["bob", 2], ["cyd", 0], ["dee", 0]]),
        ("?- parent(ann, _X), parent(_X, Y).", [["cyd"], ["dee"]]),
        (r"age(X, A), \+ (age(_, B), B > A)", [["ann", 70]]),
        ("age(X, _A), (_A =< 15 ; _A >= 70)", [["ann"], ["dee"]]),
        ("age(X, _), not(childless(X))", [["ann"], ["bob"]]),
        ("age{c2: 45, c1: X}", [["bob"]]),
        ("N is count(X, parent(X, _))", [[2]]),
        ("S = sum(A, age(_, A), A), M = max(B, age(_, B), B)", [[150, 70]]),
        ("age(ann, _A), Y is 2 + _A * 3 - 1", [[211]]),
        ("age(ann, _A), Y is _A / 4", [[17.5]]),
    ],
)
def test_goals(family, goal, rows):
    assert family.query(goal).rows == rows


def test_division_is_real_when_the_dividend_is_a_column(family):
    assert family.query("age(ann, A), Y is A / 4").rows == [[70, 17.5]]


def test_an_unsafe_goal_is_refused(family):
    with pytest.raises(FormError, match="nothing gives it a value"):
        family.query(r"age(X, _), X \= Y")


def test_endless_recursion_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr("semparse.kb.database.TIME_LIMIT", 0.05)
    with opened(tmp_path, RULES) as kb, pytest.raises(LimitError, match="stopped"):
        kb.query("N = count(X, natural(X))")


@pytest.mark.parametrize(
    ("marked", "message", "hint"),
    [
        ("‸a(X) :- X > 1.", "nothing gives it a value", "positive goal"),
        (r"‸a(X) :- \+ age(X, _).", "nothing gives it a value", "positive goal"),
        ("‸a(X, Y) :- age(X, _).", "nothing gives it a value", "positive goal"),
        (r"‸a(X) :- age(X, _), \+ a(X).", "not stratified", "cannot call itself"),
        ("‸a(N) :- N = count(X, a(X)).", "not stratified", "an aggregate"),
        ("a(X) :- b(X).\n‸b(X) :- a(X).", "depend on each other", "one predicate"),
        ("‸a(X, Z) :- a(X, Y), a(Y, Z).", "calls itself twice", "call it once"),
        ("a(X) :- ‸parnt(X, _).", "unknown predicate parnt/2", "parent/2"),
        ("a(X) :- ‸age(X).", "unknown predicate age/1", "age/2"),
        ("a(X) :- age{‸years: X}.", "no column years", "c1, c2"),
        ("a(X:‸person) :- age(X, _).", "unknown type person", "declare"),
        ("a(1).\n‸a(1, 2).", "1 argument(s) elsewhere", "argument"),
        ("‸count(X) :- age(X, _).", "cannot head a rule", "of your own"),
        ("a(X) :- ‸count(X, age(X, _)).", "count is a value", "N = count"),
        ("a(X) :- age(X, _)\n‸b(1).", "unexpected 'b'", "full stop"),
        (":- type(a).\na(X) :- age(X, 1‸.", "unexpected '.'", "parenthesis"),
        (":- ‸typ(a).", "not understood", "type, relation"),
        (":- ‸unit(a, number, 0).", "not understood", "unit(mile"),
        (":- ‸type(a, entty).", "did you mean entity", "type(city, place)"),
        (":- type(a).\n:- ‸type(a).", "already declared", "type(city, place)"),
        (":- ‸relation(count(entity)).", "is an operator", "relation("),
        (":- ‸label(en, a, b).", "unknown constant a", "label(en"),
        (":- ‸note(a(entity), b).", "unknown constant a", "note("),
        (":- ‸exclusive(a(entity)).", "unknown constant a", "exclusive("),
        (":- ‸stored(adlt).\nadult(X) :- age(X, _).", "unknown predicate adlt", "adult"),
        (":- include(‸'absent.pl').", "no file absent.pl", "this file's folder"),
        (":- ‸relation(parent(entity, entity)).", "has no rule", "parent{c1: X1, c2: X2}"),
        (":- type(p).\n‸age(X:p, A) :- age(X, A).", "only by itself", "age{c1: X1, c2: X2}"),
    ],
)
def test_a_mistake_has_file_line_caret_and_hint(tmp_path, marked, message, hint):
    """‸ marks where the caret belongs."""
    with pytest.raises(SourceError) as raised:
        opened(tmp_path, marked.replace("‸", ""))
    before = marked[: marked.index("‸")].split("\n")
    heading, _, caret, advice = str(raised.value).split("\n")
    assert heading.startswith(f"{tmp_path / 'kb' / 'ontology.pl'}:{len(before)}:")
    assert caret == " " * (4 + len(before[-1])) + "^"
    assert message in heading
    assert hint in advice


def test_includes_may_be_cyclic_and_a_subtype_fills_its_parent(tmp_path):
    (tmp_path / "types.pl").write_text(
        ":- include('kb/ontology.pl'). :- type(person). :- type(child, person)."
    )
    ontology = """:- include('../types.pl').
        child(N:child) :- age(N, A), A < 18.
        name(N:child, N) :- age(N, _)."""
    with opened(tmp_path, ontology) as kb:
        assert kb.query("person(X)").rows == [["dee"]]
