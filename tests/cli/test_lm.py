"""The command `lm`, and the option `--lm`."""

from pathlib import Path

import pytest

QUESTIONS = Path(__file__).parents[2] / "docs" / "questions.en.txt"
TEXT = "a b\nb c a\n"


@pytest.fixture
def trained(run):
    Path("text").write_text(TEXT)
    return run("lm", "train", "text", "--order", 2, "--out", "m.npz")


def test_train_convert_and_score(run, trained):
    assert trained.out == "Wrote m.npz, a model of words: 6 1-grams, 7 2-grams.\n"
    assert run("lm", "convert", "m.npz", "--out", "m.arpa").status == 0
    assert Path("m.arpa").read_text().startswith("\\data\\\nngram 1=6\n")
    for model in ("m.npz", "m.arpa"):
        [found] = run("lm", "score", "-", "--model", model, "--json", stdin=b"a z").records
        # a after <s>: 1/4 + 1/2 of 17/70; the unknown word: 1/2 of 7/70; the end: 17/70.
        assert found["perplexity"] == pytest.approx((26 / 70 * 3.5 / 70 * 17 / 70) ** (-1 / 3))
        assert (found["tokens"], found["unknown"], found["sentences"]) == (3, 1, 1)


def test_each_sentence_keeps_its_line(run, trained):
    arguments, text = ("lm", "score", "-", "--model", "m.npz"), b"a b\n\nz \x1b[2J\n"
    found = run(*arguments, "--sentences", "--json", stdin=text).records
    [whole] = run(*arguments, "--json", stdin=text).records
    assert [(record["line"], record["unknown"]) for record in found] == [(1, 0), (3, 2)]
    assert sum(r["log_probability"] for r in found) == pytest.approx(whole["log_probability"])
    assert run(*arguments, "--sentences", stdin=text).out.endswith("2  z \\x1b[2J\n")


@pytest.mark.parametrize(
    "saved", ["\ufeffa b\r\n\r\nb  c\ta \r\n", "a b\rb c a", "<s> a b </s>\nb c a"]
)
def test_a_text_as_people_save_it(run, trained, saved):
    run("lm", "convert", "m.npz", "--out", "clean.arpa")
    run("lm", "train", "-", "--order", 2, "--out", "saved.arpa", stdin=saved.encode())
    assert Path("saved.arpa").read_text() == Path("clean.arpa").read_text()


@pytest.mark.parametrize(
    ("command", "stdin", "message"),
    [
        ("train text --out ./text", b"", "is one of the texts"),
        ("train missing --out m", b"", "cannot read missing"),
        ("train text --out text/m", b"", "cannot write text/m"),
        ("train text --out .", b"", "cannot write ."),
        ("train text --order 0 --out m", b"", "order must be from 1"),
        ("train - --out m", b"\n \n", "no sentences"),
        ("train - --out m", TEXT.encode("utf-16"), "save the file as UTF-8"),
        ("train - --out m", TEXT.encode("utf-16-le"), "save the file as UTF-8"),
        ("score - --model m.npz", b"", "no sentences"),
        ("score text --model text", b"", "text:1:1: no \\data\\ line"),
        ("score m.npz --model m.npz", b"", "not UTF-8 text"),
    ],
)
def test_bad_input(run, trained, command, stdin, message):
    found = run("lm", *command.split(), stdin=stdin)
    assert (found.status, found.out, Path("text").read_text()) == (2, "", TEXT)
    assert message in found.err


def test_asking_with_a_model(run):
    run("lm", "train", QUESTIONS, "--out", "m.arpa")
    question = ("ask", "what is the capital of colimbia", "--json")
    assert run(*question).status == 1
    assert run(*question, "--lm", "m.arpa").records[0]["rows"] == [["Bogotá"]]
    assert "cannot read missing" in run(*question, "--lm", "missing").err
