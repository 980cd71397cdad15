import csv
import json
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import semparse
from semparse.retrieval import STAGES, candidates
from semparse.sources import shipped

HERE = Path(__file__).parent
DOCS = HERE.parents[1] / "docs"


def cases():
    for line in (HERE / "questions.txt").read_text(encoding="utf-8").splitlines()[1:]:
        if line.startswith("["):
            kb = line.strip("[]")
        elif line:
            yield kb, *line.split(" | ")


@pytest.mark.parametrize(("kb", "question", "wanted"), list(cases()))
def test_questions(request, kb, question, wanted):
    answer = request.getfixturevalue(kb).ask(question)
    if wanted == "-":
        assert (answer.status, answer.passages) == ("declined", [])
    else:
        assert (answer.status, answer.rows) == ("passage", []), answer.reason
        assert wanted in answer.passages[0]["sentence"]


@pytest.mark.parametrize("code", ["en", "zh"])
def test_the_gazetteer_has_every_state(geography, code):
    with shipped("kb", "geography", "chinese_names.csv").open(encoding="utf-8") as file:
        rows = [
            row for row in csv.DictReader(file) if (row["kind"], row["shown"]) == ("state", "yes")
        ]
    names = [row["name" if code == "en" else "chinese"] for row in rows]
    question = "When did {} join the Union?" if code == "en" else "{}是什么时候加入联邦的"
    best = [geography.ask(question.format(name)).passages[0] for name in names]
    assert len(names) == 50
    assert [p["sentence"][: len(name)] for p, name in zip(best, names, strict=True)] == names
    assert all(("model-written" if code == "en" else "模型") in p["source"] for p in best)


def test_what_geography_cannot_answer_gets_no_stray_passage(geography):
    path = HERE.parent / "benchmarks" / "everyday" / "development-unanswerable.jsonl"
    questions = [json.loads(line)["question"] for line in path.read_text("utf-8").splitlines()]
    found = {question for question in questions if geography.ask(question).passages}
    assert all("become a state" in question or "the name" in question for question in found)


@pytest.mark.parametrize(
    ("question", "words"),
    [("Who founded the shop?", "Mara Lindqvist"), ("How much does delivery cost?", "$5")],
)
def test_the_answer_is_marked(handbook, question, words):
    best = handbook.search(question).passages[0]
    assert best["sentence"][slice(*best["span"])] == words
    assert best["sentence"] in best["text"]


def test_a_guess_says_what_is_wrong_with_it(handbook):
    answer = handbook.search("Who founded the shop in 2015?", guess=True)
    assert answer.notes == ['The nearest passage does not mention "2015".']
    assert answer.confidence < 0.25 < handbook.search("Who founded the shop?").confidence


def test_operators_are_plain_text(handbook):
    question = 'Who "founded* (the) ^shop: AND OR {}'
    assert "Lindqvist" in handbook.search(question).passages[0]["sentence"]
    pieces = [
        *"\"'*^():-+{},\\\0\ud800",
        " ",
        "NEAR",
        " OR ",
        "NOT ",
        "shop",
        "terms:",
        "河",
        "²",
        "ﬁ",
        "・",
    ]
    chance = random.Random(0)
    for _ in range(300):
        question = "".join(chance.choices(pieces, k=chance.randrange(1, 9))) + "?"
        assert handbook.search(question, guess=True).status in ("passage", "declined")


@pytest.mark.parametrize(("question", "cause"), [(" ", "empty"), ("shop " * 300, "longer than")])
def test_bad_questions(handbook, question, cause):
    with pytest.raises(semparse.SemparseError, match=cause):
        handbook.ask(question)


def test_near_duplicates_are_shown_once_and_rivals_both(indexed):
    said = "The {} ferry to the island leaves the north pier at {} pm every day{}."
    texts = [said.format("red", 5, ""), said.format("red", 5, " now"), said.format("blue", 7, "")]
    kb, _ = indexed({f"{n}.txt": text for n, text in enumerate(texts * 2)})
    found = kb.search("When does the red ferry leave?", guess=True).passages
    assert ["red" in passage["sentence"] for passage in found] == [True, False]


def test_a_synonym_finds_a_passage(indexed):
    kb, _ = indexed({"a.txt": "A physician is on duty.\n\nThe pool is closed."})
    assert "physician" in kb.search("doctor", guess=True).passages[0]["sentence"]


def test_common_words_together_find_a_passage(indexed, monkeypatch):
    filler = "".join(
        f"The {word} is number {n}.\n\n" for word in ("mill", "bridge") for n in range(60)
    )
    kb, _ = indexed({"a.txt": f"{filler}The mill stands by the bridge."})
    monkeypatch.setattr(candidates, "_POSTINGS", 10)
    assert "stands" in kb.search("mill bridge").passages[0]["sentence"]


@pytest.mark.parametrize("stage", STAGES)
def test_a_stage_that_is_switched_on_moves_the_scores(handbook, stage):
    plain, more = (handbook.search("orders delivery", guess=True, stages=s) for s in ([], [stage]))
    assert plain.passages[0]["sentence"] == more.passages[0]["sentence"]
    assert [p["score"] for p in plain.passages] != [p["score"] for p in more.passages]


def test_a_language_with_no_file_of_its_own(indexed):
    kb, _ = indexed({"a.txt": "Die Brücke wurde 1911 gebaut. Der Hafen friert im Januar zu."})
    for lang in (None, "de"):
        assert "1911" in kb.ask("Wann wurde die Brücke gebaut?", lang=lang).passages[0]["sentence"]


def test_the_database_comes_first_and_documents_second(tmp_path):
    shop = shutil.copytree(DOCS / "shop", tmp_path / "shop")
    with semparse.open(shop) as kb, semparse.open(shop, without=["retrieval"]) as without:
        assert kb.ask("Who founded the shop?").status == "declined"
        semparse.index([DOCS / "handbook"], shop)
        assert kb.ask("Who founded the shop?").status == "passage"
        assert kb.ask("Who founded the shop?", guess=True).status == "passage"
        assert kb.ask("How many orders are there?").status == "answered"
        assert without.ask("Who founded the shop?").status == "declined"
    assert sorted(path.suffix for path in shop.iterdir()) == [".csv"] * 3


def test_a_scorer_may_rule_passages_out():
    class NoMormons(semparse.Scorer):
        def passages(self, question, hits):
            return [float("-inf") if "Mormon" in s.text else 0.0 for s in hits.sentences]

    with semparse.open(scorers=[NoMormons()]) as kb:
        assert kb.search("Why is Utah called the Beehive State?").status == "declined"
        assert kb.search("Why is Ohio called the Buckeye State?").status == "passage"


def test_a_question_that_the_database_answers_loads_no_retriever():
    run = "import sys, semparse; semparse.open().ask('capital of Utah'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", run], text=True).split()
    assert [name for name in loaded if "retrieval." in name] == ["semparse.retrieval.answer_types"]
