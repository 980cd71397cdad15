import json

import pytest

import semparse
from tests.tables.databases import contents, rows

EXAMPLES = [
    {"question": "How many customers are there?", "answer": 6},
    {"question": "How many products are there?", "lf": "count(product)"},
    {"question": "What is the last name of customers born in 1968?", "answer": ["Köhler"]},
    {"question": "How many orders are there?", "answer": "no reading gives this"},
]


def written(path, examples):
    path.write_text("".join(f"{json.dumps(example)}\n" for example in examples))
    return [path]


def test_evaluation_by_answers_and_forms_and_by_folds(folder, tmp_path):
    examples = written(tmp_path / "examples.jsonl", EXAMPLES)
    with semparse.open(folder) as kb:
        measured = [kb.evaluate(examples), semparse.trainer(examples, folder).cross_validate(2)]
    for evaluation in measured:
        assert (evaluation.metrics()["exact"], evaluation.metrics()["accuracy"]) == (1, 0.75)
        assert [miss.question for miss in evaluation.errors()] == ["How many orders are there?"]


def test_training_prefers_the_reading_that_the_examples_have(folder, tmp_path):
    question, before = "Which customer has the largest total of orders?", contents(folder)
    with semparse.open(folder) as kb:
        kb.teach("punter", "customer")
        first, *others = (kb.query(r.lf).rows for r in kb.parse(question, top=10))
    wanted = next(found for found in others if found and found != first)
    rival = [{"question": question, "answer": wanted}] * 10
    examples, out = written(tmp_path / "examples.jsonl", EXAMPLES + rival), tmp_path / "trained"
    for _ in range(2):  # the second time, into a workspace that exists
        report = semparse.train(examples, out, folder)
    assert report.right == (3, 13)
    assert [example.question for example in report.unreached] == ["How many orders are there?"]
    with semparse.open(out) as kb:
        assert kb.ask(question, guess=True).rows == wanted
        assert rows(kb, "How many punters are there?") == [[6]]
    assert contents(folder) == before


def test_a_bare_file_is_trained_into_a_workspace_that_refers_to_it(folder, tmp_path):
    semparse.train(written(tmp_path / "examples.jsonl", EXAMPLES), tmp_path / "trained", folder)
    [source] = json.loads((tmp_path / "trained" / "workspace.json").read_text())["sources"]
    assert source["relative"] == "../shop"


@pytest.mark.parametrize(
    ("examples", "options", "message"),
    [
        (EXAMPLES, {"from_scratch": True}, "no --from-scratch"),
        (EXAMPLES, {"lang": "de"}, "no --lang but en"),
        (EXAMPLES[-1:], {}, "no reading gives the answer"),
    ],
)
def test_what_cannot_be_learned_is_refused(folder, tmp_path, examples, options, message):
    with pytest.raises(semparse.SemparseError, match=message):
        semparse.train(written(tmp_path / "e.jsonl", examples), tmp_path / "out", folder, **options)
    assert not (tmp_path / "out").exists()
