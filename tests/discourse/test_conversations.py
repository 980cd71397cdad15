import json
import random
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

import semparse
from semparse.cli.commands import semparse as commands
from tests.answering.cases import check, read_cases
from tests.tables.databases import SHOP


def each_conversation(name):
    found = []
    for question, checks in read_cases(Path(__file__).with_name(name)):
        found += [] if question.startswith(">") else [[]]
        found[-1].append((question.removeprefix("> "), checks))
    return pytest.mark.parametrize("turns", found, ids=[turns[-1][0] for turns in found])


@pytest.fixture
def shop(tmp_path):
    return shutil.copytree(SHOP, tmp_path / "shop")


@pytest.fixture(scope="module")
def tables():
    with semparse.open(SHOP) as kb:
        yield kb


@each_conversation("geography.txt")
def test_geography(geography, turns):
    conversation = geography.conversation()
    for question, checks in turns:
        check(geography, conversation.ask(question), checks)


@each_conversation("shop.txt")
def test_tables(tables, turns):
    conversation = tables.conversation()
    for question, checks in turns:
        check(tables, conversation.ask(question, guess=checks[0][0] != "!"), checks)


def test_a_substitution_equals_the_whole_question(geography):
    rng = random.Random(5)
    states = ["Ohio", "Utah", "Iowa", "Nevada", "Oregon", "Kansas", "Vermont"]
    asked = ["What is the capital of {}?", "How many states border {}?", "largest city in {}"]
    for _ in range(20):
        pattern, (first, second) = rng.choice(asked), rng.sample(states, 2)
        conversation = geography.conversation()
        conversation.ask(pattern.format(first))
        whole = geography.ask(pattern.format(second))
        assert conversation.ask(f"What about {second}?").form is whole.form


def test_an_owner_stays_next_to_its_noun_in_a_chinese_reading(geography):
    conversation = geography.conversation()
    conversation.ask("得州的邻州有哪些")
    reading = conversation.ask("哪些也和科罗拉多接壤").reading
    assert reading.startswith("与科罗拉多州接壤的得克萨斯州的邻")


def test_conversations_do_not_mix_and_can_be_reset(geography):
    first, second = geography.conversation(), geography.conversation()
    first.ask("What is the area of Ohio?")
    second.ask("What is the area of Iowa?")
    assert first.ask("And its capital?").rows == [["Columbus"]]
    second.reset()
    assert second.ask("And its capital?").status == "declined"
    assert geography.ask("And its capital?").status == "declined"


def test_a_scorer_can_choose_the_antecedent():
    class Objects(semparse.Scorer):
        def antecedents(self, pronoun, candidates):
            return [9.0 * (candidate.role == "object") for candidate in candidates]

    forms = []
    for scorers in ([], [Objects()]):
        conversation = semparse.open(scorers=scorers).conversation()
        conversation.ask("What is the capital of Ohio?")
        forms.append(conversation.ask("What is its population?").lf)
    assert forms == ["population(capital_of(ohio:state))", "population(ohio:state)"]


def test_a_turn_about_a_table_that_is_gone_is_forgotten(shop):
    conversation = semparse.open(shop).conversation()
    assert conversation.ask("How many products are there?").status == "answered"
    (shop / "products.csv").unlink()
    assert "refer to" in conversation.ask("What are their names?").reason


def test_a_batch_keeps_its_dialogues_apart():
    lines = [
        {"dialogue": 1, "question": "What is the capital of Ohio?"},
        {"dialogue": "b", "question": "How many states border Ohio?"},
        {"dialogue": 1, "question": "What about Maine?"},
        {"dialogue": "b", "question": "What about Maine?"},
        {"question": "What is its capital?"},
        {"dialogue": [], "question": "What about Maine?"},
    ]
    text = "\n".join(map(json.dumps, lines))
    output = CliRunner().invoke(commands, ["ask", "--file", "-", "--json"], input=text).output
    found = list(map(json.loads, output.splitlines()))
    assert [answer["rows"] for answer in found[2:4]] == [[["Augusta"]], [[1]]]
    assert [answer["status"] for answer in found[4:]] == ["declined", "error"]
    assert '"dialogue" must be' in found[5]["reason"]


def test_on_tables_a_turn_that_leans_on_a_declined_one_is_declined():
    with semparse.open(SHOP) as kb:
        talk = kb.conversation()
        assert talk.ask("How many customers are in Denver?").status == "answered"
        assert talk.ask("Which of them zorble?").status == "declined"
        assert "not answered" in talk.ask("What about Boston?").reason
        assert talk.ask("How many products are there?").status == "answered"
