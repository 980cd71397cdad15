import re
import shutil
from pathlib import Path

import pytest

import semparse
from semparse.sources import shipped

# An atom that leaves out its gender, number or case.
LOOSE = re.compile(r"\b(NP|N|NS|WH|H|A|AP|VP|VE|REL|MASS)(?![\w\[])|\b[NA]\[sg\]|N\[num\]|SUP\[adj")


def steps(derivation):
    yield derivation
    for child in derivation.children:
        yield from steps(child)


def test_every_example_sentence_is_read_with_full_agreement(geography):
    lines = shipped("lexicons", "de", "sentences.txt").read_text(encoding="utf-8").splitlines()
    for sentence in (line for line in lines if line and line[0] != "#"):
        for node in steps(geography.parse(sentence, lang="de")[0].derivation):
            assert getattr(node.step, "name", "") != "lax", sentence
            assert not LOOSE.search(str(node.category)), sentence


@pytest.mark.parametrize(
    ("english", "german"),
    [
        ("capital of Turkey", "Was ist die Hauptstadt der Türkei?"),
        ("population of the Bahamas", "Wie viele Einwohner haben die Bahamas?"),
        ("Which countries border Chad?", "Welche Länder grenzen an den Tschad?"),
        ("cities in Sudan", "Welche Städte liegen im Sudan?"),
        ("How long is the Thames?", "Wie lang ist die Themse?"),
        ("area of the Caspian Sea", "Welche Fläche hat das Kaspische Meer?"),
        ("second largest lake in Africa", "Was ist der zweitgrößte See in Afrika?"),
        ("largest country bordering Chile", "Was ist das größte Land, das an Chile grenzt?"),
    ],
)
def test_a_translation_agrees(geography, english, german):
    assert geography.translate(english, to="de").text == german


def test_the_worked_example_adds_a_language(tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "languages.md").read_text(encoding="utf-8")
    blocks = re.findall(r"```\w+\n(.*?)```", page, re.S)
    folder = shutil.copytree(shipped("kb", "geography"), tmp_path / "geography")
    names = ("lexicon.nl.lex", "ontology.pl", "sentences.nl.txt")
    for name, block in zip(names, blocks, strict=True):
        with (folder / name).open("a", encoding="utf-8") as file:
            file.write(block)
    rows = re.findall(r"\| `(?:ask|translate --to (\w+))` \| (.+) \| (.+) \|", page)
    assert len(rows) == 3
    with semparse.open(folder) as kb:
        for to, given, wanted in rows:
            assert (kb.translate(given, to=to).text if to else kb.ask(given).rows[0][0]) == wanted
