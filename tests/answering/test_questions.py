from pathlib import Path

import pytest

import semparse
from tests.answering.cases import check, each_case, read_cases

QUESTIONS = Path(__file__).with_name("questions.txt")


@each_case(QUESTIONS)
def test_question(geography, question, checks):
    check(geography, geography.ask(question), checks)


def test_the_form_of_every_answer_runs_to_the_same_rows(geography):
    answers = [geography.ask(question) for question, _ in read_cases(QUESTIONS)]
    for answer in filter(lambda answer: answer.status == "answered", answers):
        assert geography.query(answer.lf).rows == answer.rows, answer.lf
        assert len(answer.table().rows) >= len(answer.rows)


def test_a_guess_lists_what_it_dropped(geography):
    answer = geography.ask("which sunny states border Maine", guess=True)
    assert (answer.rows, answer.ignored) == ([["New Hampshire"]], ["sunny"])
    assert answer.confidence < 0.5


def test_a_question_is_answered_the_same_after_another(geography):
    def record(question):
        return geography.ask(question).to_json() | {"ms": 0}

    first = record("which rivers cross the states that border Utah")
    assert record("which rivers cross the states that border Ohio") != first
    assert record("which rivers cross the states that border Utah") == first


def test_a_long_question_has_one_derivation_for_each_meaning(geography):
    question = (
        "which rivers flow through states that border states that border Utah and have big cities"
    )
    forms = [reading.form for reading in geography.parse(question, top=50)]
    assert 1 < len(forms) == len(set(forms)) < 20


def test_a_rival_reading_is_offered(geography):
    [other] = geography.ask("what state is Portland in").alternatives
    assert other.reading == "States containing Portland, Maine"


def test_the_shown_table_adds_context_and_units(geography):
    answer = geography.ask("what is the highest mountain in Washington")
    assert answer.rows == [["Mount Rainier"]]
    assert answer.table().headings == ["mountain", "elevation (m)"]
    assert answer.table().rows[0][0] == "Mount Rainier, Washington"


def test_an_explanation_has_the_types_and_the_rules(geography):
    explanation = geography.explain(geography.ask("largest major city"))
    assert explanation.type == "city"
    assert "population : city → population" in explanation.constants
    assert "major(C) :- city(C), population(C, P), P > 150000." in explanation.rules


@pytest.mark.parametrize(
    ("question", "message"),
    [("", "empty"), (" ?! ", "empty"), ("states " * 61, "60 words"), ("x" * 10**6, "characters")],
    ids=["nothing", "punctuation", "words", "characters"],
)
def test_a_question_past_the_limits_is_an_error(geography, question, message):
    with pytest.raises(semparse.SemparseError, match=message):
        geography.ask(question)


def test_quoted_letters_are_not_a_code(geography):
    assert ["Georgia"] in geography.ask('Which states contain "ia"?').rows
    assert geography.ask('Which states have a city named "portland"?').rows == [
        ["Maine"],
        ["Oregon"],
    ]
