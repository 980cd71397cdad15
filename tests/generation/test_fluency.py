"""What the built-in languages say for forms that their example sentences do not have."""

from pathlib import Path

import pytest

from semparse.sources import shipped
from semparse.text.tokens import split

LINES = Path(__file__).with_name("fluency.txt").read_text(encoding="utf-8").splitlines()
CASES = [tuple(line.split(" = ")) for line in LINES if line and not line.startswith("#")]


def language(sentence):
    return "en" if sentence.isascii() else "zh"


@pytest.mark.parametrize(("question", "wanted"), CASES)
def test_a_translation_is_well_formed(geography, question, wanted):
    assert geography.translate(question, to=language(wanted)).text in wanted.split(" | ")


def test_no_case_is_an_example():
    for _, wanted in CASES:
        examples = shipped("lexicons", language(wanted), "sentences.txt").read_text("utf-8")
        assert set(wanted.split(" | ")).isdisjoint(examples.splitlines())


@pytest.mark.parametrize("river", ["Ohio", "Mississippi", "Missouri"])
def test_paraphrases_keep_the_verb_form(geography, river):
    found = geography.translate(f"Which states does the {river} river cross?", to="en", top=5)
    flowing = [text for text in [found.text, *found.paraphrases] if "flow" in text]
    assert len(flowing) > 1
    for text in flowing:
        assert ("does" in split(text)) == ("flow" in split(text))


def test_a_paraphrase_does_more_than_add_words(geography):
    found = geography.translate("雷尼尔山有多高", to="en", top=5)
    assert found.paraphrases == ["How high is Mount Rainier?"]
    assert "country" not in split(geography.translate("What is the capital of Peru?", to="en").text)
