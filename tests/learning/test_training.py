import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

import semparse
from semparse.cli.commands import semparse as commands
from semparse.scorers.model import SWITCHABLE

UNSEEN = {
    "works pa miru tano ka": [[3]],
    "works pa nusu miru golo ka": [[31]],
    "kim su hema ka": [["works"]],
    "nusu miru golo ka": [[31]],
}


def answers(folder, questions=UNSEEN, **options):
    with semparse.open(folder) as kb:
        return {question: kb.ask(question, **options).rows for question in questions}


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def learned_lexicon(folder):
    [path] = folder.glob("learned/*/lexicon.lex")
    return path


def test_it_answers_combinations_that_it_has_not_seen(trained):
    assert answers(trained) == UNSEEN


def test_it_answers_a_question_longer_than_any_example(trained):
    question = "zeki miru su hema pa nusu miru golo ka"
    assert answers(trained, [question], guess=True) == {question: [[45]]}


def test_the_lexicon_is_readable_and_edits_take_effect(trained, tmp_path):
    moved = shutil.copytree(trained, tmp_path / "moved")
    text = learned_lexicon(moved).read_text()
    assert "miru => @set(employee)" in text
    assert "@skip ka" in text
    learned_lexicon(moved).write_text(text + "vasu => @set(team)\n")
    assert answers(moved, ["vasu tano ka"], guess=True) == {"vasu tano ka": [[4]]}


@pytest.mark.parametrize(
    "question", ["sales pa wug miru ka", "sales pa miru 1990 ka", "ann bob golo ka"]
)
def test_no_unknown_word_number_or_name_is_passed_over(trained, question):
    assert semparse.open(trained).ask(question).status == "declined"


def test_it_learns_from_answers_alone(company, pairs, write_examples, tmp_path):
    kb = semparse.open(company)
    path = write_examples({"question": q, "answer": kb.query(form).rows} for q, form in pairs)
    semparse.train([path], tmp_path / "out", company, lang="xx")
    assert answers(tmp_path / "out", guess=True) == UNSEEN


def test_unspaced_text_trains_as_typed_with_its_own_names(company, pairs, write_examples, tmp_path):
    words = {"pa": "的", "miru": "员工", "ka": "吗", "tano": "几", "zeki": "富", "nusu": "穷"}
    words |= {"golo": "薪水", "su": "之", "hema": "部门", "works": "车间"}

    def chinese(question):
        return "".join(words.get(word, word) for word in question.split())

    (tmp_path / "names.tsv").write_text("车间\tworks:team\n", encoding="utf-8")
    path = write_examples({"question": chinese(q), "lf": form} for q, form in pairs)
    options = {"lang": "zh", "names": tmp_path / "names.tsv", "from_scratch": True}
    semparse.train([path], tmp_path / "out", company, **options)
    expected = {chinese(question): rows for question, rows in UNSEEN.items()}
    assert answers(tmp_path / "out", expected, guess=True) == expected
    assert "员工 => @set(employee)" in learned_lexicon(tmp_path / "out").read_text(encoding="utf-8")


def test_it_learns_yes_no_questions(company, pairs, write_examples, tmp_path):
    asked = [("ann", "sales"), ("bob", "legal"), ("cyd", "design"), ("fay", "sales")]
    more = [(f"{who} {team} pa ne", f"works_in({who}, {team})") for who, team in asked]
    path = write_examples({"question": q, "lf": form} for q, form in [*pairs, *more])
    semparse.train([path], tmp_path / "out", company, lang="xx")
    expected = {"kim works pa ne": [[True]], "kim legal pa ne": [[False]]}
    assert answers(tmp_path / "out", expected, guess=True) == expected


def test_a_written_lexicon_gains_new_words(write_examples, tmp_path):
    records = [
        {"question": "Which states flank Maine?", "answer": ["New Hampshire"]},
        {"question": "Which hamlets are in Vermont?", "lf": "λx. city(x) ∧ loc(x, vermont)"},
    ]
    semparse.train([write_examples(records)], tmp_path / "out")
    expected = {
        "Which states flank Washington?": [["Idaho"], ["Oregon"]],
        "capital of Peru": [["Lima"]],
    }
    assert answers(tmp_path / "out", expected) == expected
    assert semparse.open(tmp_path / "out").ask("hamlets in Maine").lf.startswith("λx. city(x)")


def test_training_gives_the_same_files_under_any_hash_seed(company, examples, trained, tmp_path):
    command = [sys.executable, "-m", "semparse", "train", examples, "--kb", company, "--lang", "xx"]
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    run = subprocess.run(
        [*command, "--out", tmp_path / "out"],
        env=environment,
        capture_output=True,
        text=True,
        check=True,
    )
    assert "Learning words: 100%" in run.stderr
    assert contents(tmp_path / "out") == contents(trained)


@pytest.mark.parametrize("stop_at", ["save", "manifest"])
def test_an_interrupted_run_leaves_the_old_workspace_whole(
    company, pairs, write_examples, trained, tmp_path, monkeypatch, stop_at
):
    def interrupt(*operands, **options):
        raise KeyboardInterrupt

    out = shutil.copytree(trained, tmp_path / "out")
    path = write_examples({"question": question, "lf": form} for question, form in pairs[:12])
    if stop_at == "save":
        monkeypatch.setattr("semparse.scorers.model.Model.save", interrupt)
    else:
        monkeypatch.setattr(Path, "relative_to", interrupt)
    with pytest.raises(KeyboardInterrupt):
        semparse.train([path], out, company, lang="xx")
    monkeypatch.undo()
    assert contents(trained).items() <= contents(out).items()
    assert answers(out) == UNSEEN


def test_training_again_keeps_a_lexicon_that_was_edited(company, examples, trained, tmp_path):
    out = shutil.copytree(trained, tmp_path / "out")
    edited = learned_lexicon(out)
    edited.write_text("# mine\n" + edited.read_text())
    semparse.train([examples], out, company, lang="xx")
    assert edited.read_text().startswith("# mine")
    assert answers(out) == UNSEEN


def test_it_will_not_write_over_something_else(company, examples, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(semparse.SemparseError, match="not a workspace"):
        semparse.train([examples], tmp_path, company, lang="xx")


def test_unreachable_examples_are_listed(company, pairs, write_examples, tmp_path):
    records = [{"question": q, "lf": lf} for q, lf in [*pairs, ("ann golo ka", "salary(bob)")]]
    arguments = [str(write_examples(records)), "--kb", str(company), "--lang", "xx"]
    output = (
        CliRunner().invoke(commands, ["train", *arguments, "--out", str(tmp_path / "o")]).stdout
    )
    assert "No derivation reaches 1 of the examples" in output
    assert f"examples.jsonl:{len(records)}: ann golo ka" in output


def test_a_scorer_from_outside_is_fitted_and_used(write_examples, tmp_path):
    class Sorts(semparse.FeatureScorer):
        name = "sorts"

        def features(self, lattice, candidate):
            return [term.sort for term in candidate.form.subterms() if hasattr(term, "sort")]

    path = write_examples([{"question": "capital of Georgia", "answer": ["Tbilisi"]}] * 5)
    semparse.train([path], tmp_path / "out", scorers=[Sorts()], without=SWITCHABLE)
    for scorers, capital in [([Sorts()], "Tbilisi"), ([], "Atlanta")]:
        assert semparse.open(tmp_path / "out", scorers=scorers).ask("Georgia's capital").rows == [
            [capital]
        ]


def test_eval_keeps_its_metrics_apart_and_lists_errors(trained, write_examples):
    records = [
        {"question": "kim golo ka", "lf": "salary(kim)"},
        {"question": "zeki miru golo ka", "lf": "max(employee, salary)"},
        {"question": "lou golo ka", "lf": "salary(kim)"},
        {"question": "wug golo golo wug", "lf": "salary(kim)"},
    ]
    arguments = ["eval", str(write_examples(records)), "--kb", str(trained), "--json"]
    report = json.loads(CliRunner().invoke(commands, arguments).stdout)
    assert (report["exact"], report["accuracy"], report["coverage"]) == (0.25, 0.5, 0.75)
    assert report["precision"] == pytest.approx(2 / 3, abs=1e-3)
    assert [error["right"] for error in report["errors"]] == [True, False, False]


def test_eval_cross_validates_and_ablates(company, examples):
    arguments = [str(examples), "--kb", str(company), "--lang", "xx", "--folds", "2", "--ablation"]
    lines = CliRunner().invoke(commands, ["eval", *arguments]).stdout.splitlines()
    [whole] = [line.split() for line in lines if line.startswith("35 examples")]
    assert float(whole[2]) > 80
    assert sum(line.startswith("without ") for line in lines) == 5


@pytest.mark.parametrize(
    ("question", "rows"),
    [
        ("kim salary ka", [[38]]),
        ("works pa employee tano ka", [[3]]),
        ("works pa nus miru ka", [["lou"]]),
    ],
)
def test_an_unseen_word_is_guessed_from_a_constant_or_a_longer_word(trained, question, rows):
    assert semparse.open(trained).ask(question).status == "declined"
    assert answers(trained, [question], guess=True) == {question: rows}


def test_a_label_is_not_lost_to_a_meaningless_word_with_its_stem(
    company, pairs, write_examples, tmp_path
):
    path = write_examples({"question": q.replace(" ka", " teamed"), "lf": lf} for q, lf in pairs)
    semparse.train([path], tmp_path / "out", company, lang="en", from_scratch=True)
    assert semparse.open(tmp_path / "out").ask("miru teams").status == "declined"
    assert answers(tmp_path / "out", ["teams tano"], guess=True) == {"teams tano": [[4]]}
