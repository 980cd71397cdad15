"""The shop of the manual, in each engine."""

import json
from contextlib import closing
from pathlib import Path

import pytest

import semparse
from semparse.api.inspection import Workbench
from semparse.kb.workspace import source_facts
from tests.answering.cases import check, read_cases
from tests.engines.copies import copy
from tests.inspection.test_provenance import flat
from tests.tables.databases import SHOP, rows

CASES = Path(__file__).parents[1] / "tables"


@pytest.fixture(scope="module")
def place(shared):
    return copy(source_facts([SHOP]), shared)


@pytest.fixture(scope="module")
def shop(place):
    with closing(Workbench(place)) as kb:
        yield kb


def test_questions_and_forms(shop):
    for question, checks in read_cases(CASES / "questions.txt")[::3]:
        check(shop, shop.ask(question, guess=checks[0][0] != "!"), checks)
    for form, checks in read_cases(CASES / "readings.txt"):
        check(shop, shop.query(form), checks)


def test_the_same_ontology_is_derived(place, tmp_path):
    assert semparse.init([place], tmp_path / "a") == semparse.init([SHOP], tmp_path / "b")
    own, other = ((tmp_path / name / "ontology.pl").read_text() for name in "ab")
    assert own == other


def test_a_conversation(shop):
    conversation = shop.conversation()
    conversation.ask("Which customers are in Boston?")
    assert conversation.ask("How many are there?").rows == [[3]]
    assert conversation.ask("What about Denver?").rows == [[2]]


def test_rows_that_look_alike_have_their_own_proofs(shop):
    found = shop.inspect("What is the status of each order?")
    assert len({found.why(row)[0].source for row in range(10)}) == 10
    joined = flat(shop.inspect("Which customers have orders with a total over 150?").why(1))
    assert "orders{customer_id: 4} → customers{customer_id: 4}" in [r.source for r in joined]


def test_teaching_and_training(shop, place, tmp_path):
    shop.teach("big order", "orders with total over 100")
    examples = tmp_path / "examples.jsonl"
    examples.write_text(json.dumps({"question": "How many customers are there?", "answer": 6}))
    assert semparse.train([examples], tmp_path / "trained", place).right == (1, 1)
    with semparse.open(tmp_path / "trained") as kb:
        assert rows(kb, "How many big orders are there?") == [[3]]
