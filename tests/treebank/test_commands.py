import gc
import json
import shutil

import pytest
from click.testing import CliRunner

from semparse.api.treebanks import read_treebank
from semparse.cli.commands import semparse


@pytest.fixture
def run(monkeypatch):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")
    yield lambda *arguments, stdin=None: CliRunner().invoke(semparse, map(str, arguments), stdin)
    gc.unfreeze()


def test_train_and_evaluate(run, toy, tmp_path):
    trained = run("tagger", "train", toy, "--out", tmp_path / "tagger")
    assert "30 induced from the tags" in trained.stdout
    assert [path.name for path in tmp_path.iterdir()] == ["tagger"]
    options = (toy, "--model", tmp_path / "tagger")
    assert 0.97 < json.loads(run("tagger", "eval", *options, "--json").stdout)["accuracy"] <= 1
    assert "recall at two categories a word" in run("tagger", "eval", *options).stdout
    assert "against 30 induced derivations" in run("treebank", "eval", *options).stdout
    untagged = json.loads(run("treebank", "eval", *options, "--no-supertagger", "--json").stdout)
    assert (untagged["coverage"], untagged["reference"]) == (1, "induced")


@pytest.mark.parametrize("command", [("tagger", "train"), ("treebank", "convert")])
def test_the_treebank_is_never_overwritten(run, toy, tmp_path, command):
    copy = shutil.copy(toy, tmp_path)
    assert "is part of the treebank" in str(run(*command, tmp_path, "--out", copy).exception)
    assert "is a folder" in str(run(*command, copy, "--out", tmp_path).exception)
    assert (tmp_path / toy.name).read_bytes() == toy.read_bytes()


def test_a_batch_goes_on_past_a_bad_line(run, model_file):
    batch = 'Ann saw Bob.\n{"txt": 1}\n{"text": "The cat sleeps."}\n'
    for command, status in [(("tagger", "tag"), "tagged"), (("treebank", "parse"), "parsed")]:
        out = run(*command, "--model", model_file, "--file", "-", "--json", stdin=batch).stdout
        assert [json.loads(line)["status"] for line in out.splitlines()] == [
            status,
            "error",
            status,
        ]


def test_parses_in_auto_are_a_treebank(run, model_file, tmp_path):
    options = ("--model", model_file, "--file", "-", "--format", "auto")
    result = run("treebank", "parse", *options, stdin="Ann saw Bob.\n{\nThe cat sleeps.\n")
    assert result.stderr.startswith("line 2: ")
    (tmp_path / "parses.auto").write_text(result.stdout)
    found = [(s.name, s.provenance, len(s.words)) for s in read_treebank(tmp_path).sentences]
    assert found == [("1", "parsed", 4), ("3", "parsed", 4)]


def test_a_parse_as_json(run, model_file):
    result = run("treebank", "parse", "--model", model_file, "--json", "--tokenised", "We saw it .")
    record = json.loads(result.stdout)
    assert [(d["predicate"], d["argument"]) for d in record["dependencies"]] == [(1, 0), (1, 2)]
    assert record["derivation"]["children"][1] == {"category": ".", "word": "."}


def test_a_long_derivation_is_shown_as_a_tree(run, model_file):
    text = "The dog that chased the small cat wants to see the old teacher in the garden."
    out = run("treebank", "parse", "--model", model_file, text).stdout
    assert out.startswith("S[dcl]  rp\n  S[dcl]  <\n")


def test_words_cannot_drive_the_terminal(run, model_file):
    out = run("tagger", "tag", "--model", model_file, "Ann saw x\x1bcy.").stdout
    assert "x\\x1bcy" in out


def test_what_is_not_found(run, toy):
    missing = run("treebank", "lookup", "teachr", toy)
    assert (missing.exit_code, "did you mean teacher?" in missing.stdout) == (1, True)
    assert run("treebank", "show", toy, "--word", "saw", "--category", "PP").exit_code == 1
