"""Readings and their scores, steps, pieces, completion and the lexicon search."""

import re
from pathlib import Path
from random import Random

import pytest

import semparse
from semparse.api.inspection import Question, Workbench
from semparse.errors import SemparseError
from semparse.logic.printing import show
from semparse.logic.reading import read_form
from tests.answering.cases import read_cases
from tests.learning.conftest import (  # noqa: F401
    company,
    examples,
    pairs,
    trained,
    write_examples,
)

TESTS = Path(__file__).parent.parent


def sample(name, count):
    return Random(8).sample([question for question, _ in read_cases(TESTS / name)], count)


@pytest.mark.parametrize("question", [*sample("answering/questions.txt", 25), "哪个州的人口最多？"])
def test_it_is_the_answer_of_ask_and_the_scorers_account_for_each_score(world, question):
    found = world.inspect(question)
    assert found.answer.to_json() | {"ms": 0} == world.ask(question).to_json() | {"ms": 0}
    if found.answer.status == "answered":
        assert found.taken.lf == found.answer.lf
        assert [rival.shares for rival in found.readings if "other" in rival.shares] == []
        assert sum(rival.confidence for rival in found.readings) == pytest.approx(1, abs=0.01)


@pytest.mark.parametrize("question", sample("answering/questions.txt", 6))
def test_every_reduction_reads_back_as_the_meaning_that_it_ends_in(world, question):
    steps, signature = world.inspect(question, ()).steps(), world._kb.ontology.signature
    for step in steps[:-1]:
        terms = {read_form(str(reduction), signature) for reduction in step.reductions}
        assert len(terms) == 1 and str(step.reductions[-1]) == show(step.stack[-1].term)
        assert all(reduction.redex.startswith("(λ") for reduction in step.reductions[:-1])
        assert [a.end <= b.start for a, b in zip(step.stack, step.stack[1:], strict=False)].count(
            False
        ) == 0


def test_the_steps_of_a_question(world):
    steps = world.inspect("Which states border Idaho?").steps()
    assert [str(node.category) for node in steps[3].stack] == ["Q/(S[v]\\NP)", "(S[v]\\NP)/NP"]
    assert list(map(tuple, steps[2].reductions))[1:] == [
        ("λf. the(λx. f(x) ∧ ", "(λy. state(y))(x)", ")"),
        ("λf. the(λx. f(x) ∧ state(x))", "", ""),
    ]
    assert steps[-1].settled == "λx. state(x) ∧ borders(x, idaho:state)"


def test_a_scorer_of_one_s_own_has_its_share():
    class LikesCountries(semparse.Scorer):
        def span(self, lattice, span):
            return 2.0 if span.mention and span.mention.entity.sort == "country" else 0.0

    with Workbench(scorers=[LikesCountries()]) as base:
        first, second, *_ = base.inspect("capital of Georgia").readings
    assert first.shares["likes-countries"] == 2 and "likes-countries" not in second.shares


def test_on_tables_the_scorers_leave_only_the_cost_of_linking(store):
    found = store.inspect("Which customers have orders with a total over 150?")
    assert {"supertagger", "structure"} <= found.taken.shares.keys()
    assert -3 < found.taken.shares.get("linking", 0) <= 0
    assert "order_total(x)" in str(found.derivation) and "#" not in str(found.derivation)
    follow_up = store.inspect("Which of them live in Denver?", [found.question])
    assert "continuity" in follow_up.taken.shares and not follow_up.stands_alone


def test_a_learned_language_is_inspected_like_any_other(trained):  # noqa: F811
    with Workbench(trained) as base:
        found = base.inspect("legal pa zeki miru ka")
        assert found.answer.rows == [["fay"]] and "other" not in found.taken.shares
        assert found.steps()[-1].action == "FINISH" and "staff{" in str(found.why(0))
        assert base.complete("legal pa ze")[0].text.startswith("zeki")
        assert "greatest" in base.look_up("zeki")[0].meaning
        assert [p.role for p in base.inspect("legal pa qqq miru ka").pieces].count("unknown") == 1


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("Which rivers flow through Narnia?", "[Which rivers flow through] ?Narnia"),
        (
            "How many people live in Zorblaxia please",
            "[How many people live in] ?Zorblaxia (please)",
        ),
        ("Which lakes are in in Texas?", r"\[Which lakes.*!.*Texas\]"),
        ("Texas which of border the states of", r"\[Texas\] !which.*"),
        ("哪些州与纳尼亚接壤", "[哪些州] [与] ?纳尼亚 [接壤]"),
        ("Which states border Idaho?", ""),
        ("What is its capital?", ""),
    ],
)
def test_a_failed_parse_shows_its_pieces_and_the_word_in_the_way(world, question, expected):
    marks = {"parsed": "[{}]", "unknown": "?{}", "blocking": "!{}", "skipped": "({})"}
    shown = " ".join(marks[p.role].format(p.text) for p in world.inspect(question).pieces)
    assert re.fullmatch(expected, shown) if "*" in expected else shown == expected


def test_the_pieces_of_any_words_are_those_words(world, store):
    random = Random(3)
    for base, name in ((world, "answering/questions.txt"), (store, "tables/questions.txt")):
        words = [w for w in " ".join(sample(name, 20)).split() if w.isalpha() and w.isascii()]
        for _ in range(10):
            found = base.inspect(" ".join(chosen := random.choices(words, k=6)))
            if found.pieces and "Corrected" not in str(found.answer.notes):
                assert " ".join(piece.text for piece in found.pieces).split() == chosen


def test_a_chosen_reading_is_answered_and_can_be_taught(store):
    question = "Which product has the most orders?"
    rival = store.inspect(question).readings[1]
    chosen = store.inspect(Question(question, reading=rival.lf))
    assert chosen.answer.lf == rival.lf != store.ask(question).lf
    store.accept(chosen)
    assert store.ask(question).lf == rival.lf and store.inspect(question).taught
    assert len(store.inspect(question).readings) > 1  # so that one can think again
    store.forget(question)


def test_a_name_alone_can_be_taught(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    with Workbench() as base:
        for question in ("What is Georgia?", "states", "Georgia"):
            for rival in base.inspect(Question(question, guess=True)).readings[-1:]:
                base.accept(base.inspect(Question(question, guess=True, reading=rival.lf)))
                assert base.ask(question).lf == rival.lf


def test_a_follow_up_is_not_taught(world):
    found = world.inspect("What about Iowa?", ["Which states border Ohio?"])
    with pytest.raises(SemparseError, match="follow-up"):
        world.accept(found)


def test_earlier_turns_are_asked_again_when_a_lesson_changes_them(store):
    turns = "How many of them are in Boston?", ["List the patrons9"]
    assert store.inspect(*turns).answer.status == "declined"
    store.teach("patrons9", "customers")
    assert store.inspect(*turns).answer.rows == [[3]]
    store.forget("patrons9")


@pytest.mark.parametrize(
    ("typed", "whole"),
    [
        ("Which states bor", "Which states border"),
        ("rivers in New Me", "rivers in New Mexico"),
        ("population of sao p", "population of São Paulo"),
        ("Whi", "Which"),
        ("哪些州与俄亥", "哪些州与俄亥俄"),
    ],
)
def test_completion(world, typed, whole):
    assert whole in [typed[: found.start] + found.text for found in world.complete(typed)[:3]]


def test_completion_of_tables_columns_and_cells(store):
    assert (store.complete("How many cus")[0].kind) == "table"
    assert ("price", "column") in [(c.text, c.kind) for c in store.complete("average pri")]
    assert store.complete("customers in Coe")[0].text == "Coeur d'Alene"
    assert store.complete("") == store.complete("%") == store.complete("zzz" * 400) == []


def test_the_lexicon_is_searched_by_word_name_and_constant(world, store):
    assert {"georgia:state", "georgia:country"} <= {s.meaning for s in world.look_up("Georgia")}
    assert world.look_up("largest")[0].words == "largest"
    assert "capital" in {sense.words for sense in world.look_up("capital_of")}
    assert world.look_up("please")[0].meaning == "" and world.look_up("zork") == []
    assert store.look_up("Boston")[0].meaning == 'λx. customer_city(x) = "Boston"'
