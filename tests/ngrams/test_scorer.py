"""The model changes which segmentation and which spelling is chosen."""

from pathlib import Path

import pytest

import semparse
from semparse.api.ngrams import NgramScorer, train_lm
from semparse.ngrams.estimation import estimate

DOCS = Path(__file__).parents[2] / "docs"
LEXICON = """
@category S : t
@category NP : e
研究 => NP/NP : λx. x
研究生 => NP : speaker:person
生命 => NP : life:thing
命 => NP\\NP : λx. x
好 => S\\NP : λx. loves(speaker:person, x)
"""


@pytest.fixture(scope="module")
def english():
    with semparse.open(scorers=[NgramScorer(train_lm([DOCS / "questions.en.txt"]))]) as kb:
        yield kb


@pytest.fixture(scope="module")
def chinese():
    with semparse.open(scorers=[NgramScorer(train_lm([DOCS / "questions.zh.txt"]))]) as kb:
        yield kb


def test_it_changes_a_segmentation(geography, chinese):
    question = "墨西哥城市的人口"
    assert geography.ask(question).lf == "population(mexico_city_mexico:city)"
    assert "loc(x, mexico:country)" in chinese.ask(question).lf
    assert chinese.ask("墨西哥城的人口").lf == "population(mexico_city_mexico:city)"


def test_a_word_that_the_grammar_cuts_finer_is_still_read(geography):
    scorer = NgramScorer(estimate([["开罗", "属于", "哪个", "国家"]] * 30, 3))
    with semparse.open(scorers=[scorer]) as kb:
        assert kb.ask("开罗属于哪个国家").rows == [["Egypt"]]


@pytest.mark.parametrize("unit", ["words", "characters"])
@pytest.mark.parametrize(("text", "meant"), [("研究 生命 好", "life"), ("研究生 命 好", "speaker")])
def test_the_corpus_decides_between_crossing_words(tmp_path, unit, text, meant):
    (tmp_path / "ontology.pl").write_text(
        ":- type(person).\n:- type(thing).\n:- relation(loves(person, entity)).\n"
    )
    (lexicon := tmp_path / "toy.lex").write_text(LEXICON, encoding="utf-8")
    scorer = NgramScorer(estimate([text.split()] * 10, 3, unit))
    with semparse.open(lexicon=lexicon, scorers=[scorer]) as kb:
        assert kb.parse("研究生命好")[0].lf.startswith(f"loves(speaker:person, {meant}:")


@pytest.mark.parametrize(
    ("question", "meant"),
    [("What is the capital of Colimbia?", "Colombia"), ("How long is the Colimbia?", "Columbia")],
)
def test_the_context_settles_a_slip_for_two_words(geography, english, question, meant):
    assert geography.ask(question).status == "declined"
    answer = english.ask(question)
    assert answer.rows == geography.ask(question.replace("Colimbia", meant)).rows != []
    assert f'Corrected "Colimbia" to "{meant}".' in answer.notes


def test_a_word_that_is_no_slip_is_only_suggested_or_guessed(geography, english):
    question, both = "the capital of nigera", ["the capital of Niger", "the capital of Nigeria"]
    assert geography.ask(question).suggestions == both
    assert (answer := english.ask(question)).status == "declined"
    assert answer.suggestions == both[::-1]
    assert english.ask(question, guess=True).rows == [["Abuja"]]


def test_without_evidence_it_still_declines(english):
    assert english.ask("the population of frankfirt", guess=True).status == "declined"


@pytest.mark.parametrize(("unit", "order"), [("words", 2), ("characters", 5)])
def test_a_model_in_capitals_fits_the_folded_words(unit, order):
    scorer = NgramScorer(estimate([["POPULATION", "OF", "FRANKFURT"]] * 30, order, unit))
    with semparse.open(scorers=[scorer]) as kb:
        assert 'Corrected "frankfirt" to "Frankfurt".' in kb.ask("population of frankfirt").notes


def test_it_settles_a_slip_in_a_question_about_a_table(tmp_path):
    (table := tmp_path / "offices.csv").write_text("city,staff\nFrankfort,3\nFrankfurt,40\n")
    scorer = NgramScorer(estimate([["staff", "in", "frankfurt"]] * 30, 3))
    question = "What is the total staff in Frankfirt?"
    with semparse.open(table) as plain, semparse.open(table, scorers=[scorer]) as kb:
        assert plain.ask(question).status == "declined"
        assert kb.ask(question).rows == [[40]]
