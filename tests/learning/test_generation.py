"""A learned lexicon is run backwards too."""

import shutil

import pytest

import semparse

SALES = "argmax(λx. employee(x) ∧ works_in(x, works:team), salary)"
OTHER = {"miru": "worker", "pa": "at", "ka": "eh", "zeki": "top", "nusu": "low", "golo": "pay"}


@pytest.fixture(scope="module")
def reversed_examples(pairs, write_examples):
    """A second language: other words, in the opposite order."""
    return write_examples(
        {"question": " ".join(OTHER.get(w, w) for w in reversed(question.split())), "lf": form}
        for question, form in pairs
    )


def test_an_unseen_form_is_said_in_the_order_of_the_examples(trained):
    with semparse.open(trained) as kb:
        assert kb.generate(SALES, lang="xx").text == "works pa zeki miru ka"
        assert kb.ask("works pa nusu miru ka").reading.startswith("works pa nusu miru ka (The ")


def test_translation_between_workspaces(trained, company, reversed_examples, tmp_path, geography):
    semparse.train([reversed_examples], tmp_path / "yy", company, lang="yy")
    with semparse.open(trained) as source, semparse.open(tmp_path / "yy") as target:
        found = source.translate("works pa zeki miru golo ka", to="yy", to_kb=target)
        assert found.text == "eh pay worker top at works"
        foreign = source.translate("miru tano ka", to="en", to_kb=geography)
        assert foreign.reason == "The knowledge base for en does not have employee."


def test_a_workspace_with_no_usage_still_answers_and_says_what_to_do(trained, tmp_path):
    shutil.copytree(trained, old := tmp_path / "old")
    next(old.glob("learned/*/usage.json")).unlink()
    with semparse.open(old) as kb:
        assert kb.ask("works pa zeki miru ka").rows == [["kim"]]
        found = kb.generate(SALES, lang="xx")
        assert kb.ask(found.text, lang="xx").rows == [["kim"]]
        assert "train again" in found.notes[0]
    (old / "sentences.xx.txt").write_text("sales pa zeki miru ka\nnot a sentence\n")
    with semparse.open(old) as kb:
        found = kb.generate(SALES, lang="xx")
        assert (found.text, found.notes) == ("works pa zeki miru ka", [])


@pytest.mark.parametrize(("text", "cause"), [("{", "train again"), ('{"format": 9}', "format 9")])
def test_damaged_usage_is_named(trained, tmp_path, text, cause):
    shutil.copytree(trained, tmp_path / "kb")
    next(tmp_path.glob("kb/learned/*/usage.json")).write_text(text)
    with semparse.open(tmp_path / "kb") as kb, pytest.raises(semparse.SemparseError, match=cause):
        kb.generate(SALES, lang="xx")


def test_cross_validation_gives_a_matrix(company, examples, reversed_examples):
    files = {"xx": examples, "yy": reversed_examples}
    metrics = semparse.cross_validate_translation(files, 3, company).metrics()
    assert set(metrics) == {("form", "xx"), ("form", "yy"), ("xx", "yy"), ("yy", "xx")}
    assert all(70 < found["bleu"] <= 100 and found["meaning"] > 0.7 for found in metrics.values())
