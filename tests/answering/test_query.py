"""`query` tells forms from goals, and looks up the names in both."""

import pytest

from semparse import SemparseError


@pytest.mark.parametrize(
    "text",
    [
        "λx. state(x) ∧ borders(x, maine:state)",
        r"\x. state(x) & borders(x, Maine)",
        "lambda x. state(x) and borders(x, 'maine')",
        "(lambda $0:e (and:<t*,t> (state:<s,t> $0) (borders:<e,<e,t>> $0 maine:state)))",
        "state(X), borders(X, maine)",
        "?- state(State), borders(State, 'Maine').",
        "state(X), borders(X, maine:state)",
    ],
)
def test_one_question_in_every_notation(geography, text):
    answer = geography.query(text)
    assert (answer.rows, answer.notes) == ([["New Hampshire"]], [])


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("capital_of(Texas)", [["Austin"]]),
        ("capital_of('new york')", [["Albany"]]),
        ("capital_of(texas, C)", [["Austin"]]),
        ("borders(utah, idaho)", [[True]]),
        ("borders('Utah', 'Maine').", [[False]]),
        ("state(X), name(X, 'TEXAS')", [["Texas"]]),
        ("N = count(S, (state(S), borders(S, idaho)))", [[6]]),
        (r"state(S), \+ borders(S, _)", [["Hawaii"]]),
        ('λx. state(x) ∧ name(x) = "x\' OR 1 = 1 --"', []),
    ],
)
def test_rows(geography, text, rows):
    assert geography.query(text).rows == rows


def test_a_goals_columns_are_its_variables_in_order(geography):
    answer = geography.query("capital_of(S, Seat), borders(S, _N), _N = maine:state, state(S)")
    assert (answer.columns, answer.rows) == (["S", "Seat"], [["New Hampshire", "Concord"]])


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("population(washington)", "Took washington as washington:state; there is also"),
        ("population(new_york_city:city)", "Took new_york_city:city as"),
        ("population(narnia:state)", "narnia:state is not in the data"),
        ("borders(X, Idaho)", "Idaho is read as a variable"),
    ],
)
def test_a_doubtful_name_is_noted(geography, text, note):
    assert note in " ".join(geography.query(text).notes)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("population(texsa)", "nothing is named texsa; did you mean texas"),
        ("λx. stat(x)", "did you mean state"),
        ("stat(X)", "did you mean state/1"),
        ("population(X)", "did you mean population/2"),
        ("borders(utah:state, 5)", "hint: the ontology declares which types"),
        ("λx. x", "is a function"),
        ("¬" * 900 + "state(utah:state)", "deep"),
    ],
    ids=lambda value: value[:25],
)
def test_refusals(geography, text, message):
    with pytest.raises(SemparseError, match=message):
        geography.query(text)
