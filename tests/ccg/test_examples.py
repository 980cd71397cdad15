"""The lexicons of lexicons/examples derive the textbook constructions."""

import shutil

import pytest
from rich.cells import cell_len

import semparse
from semparse.sources import shipped

EXAMPLES = shipped("lexicons", "examples")
UTAH_IDAHO = "borders(utah:state, idaho:state)"
UTAH_NEVADA = "borders(utah:state, nevada:state)"
NEVADA_IDAHO = "borders(nevada:state, idaho:state)"


def readings(lexicon, sentence, folder=EXAMPLES):
    with semparse.open(lexicon=folder / f"{lexicon}.lex") as kb:
        return kb.parse(sentence, top=10)


@pytest.mark.parametrize(
    ("lexicon", "sentence", "form", "rules"),
    [
        ("english", "Utah borders Idaho", UTAH_IDAHO, {">", "<"}),
        ("chinese", "我爱真理", "loves(speaker:person, truth:thing)", {">", "<"}),
        (
            "english",
            "Utah borders and Nevada touches Idaho",
            f"{NEVADA_IDAHO} ∧ {UTAH_IDAHO}",
            {">T", ">B"},
        ),
        (
            "english",
            "Utah borders Idaho and touches Nevada",
            f"{UTAH_IDAHO} ∧ {UTAH_NEVADA}",
            {"<"},
        ),
        ("english", "Utah and Nevada border Idaho", f"{NEVADA_IDAHO} ∧ {UTAH_IDAHO}", {">T"}),
        ("english", "Utah borders Idaho or Nevada", f"{UTAH_IDAHO} ∨ {UTAH_NEVADA}", {"<T"}),
        (
            "swiss_german",
            "das mer em Hans es huus hälfed aastriiche",
            "∃x. ∃y. helps(x, we:person, y) ∧ paints(y, hans:person, house:thing)",
            {">B×"},
        ),
        (
            "swiss_german",
            "das mer d'chind em Hans es huus lönd hälfe aastriiche",
            "∃x. ∃y. lets(x, we:person, y) ∧ "
            "∃z. helps(y, children:person, z) ∧ paints(z, hans:person, house:thing)",
            {">B2×"},
        ),
    ],
)
def test_one_reading_by_the_expected_rules(lexicon, sentence, form, rules):
    [reading] = readings(lexicon, sentence)
    assert reading.lf == form
    assert rules <= {node.step.name for node in reading.derivation.nodes() if node.children}


@pytest.mark.parametrize(
    ("lexicon", "sentence"),
    [
        ("english", "borders Utah Idaho"),
        ("english", "Utah borders and Idaho"),
        ("chinese", "我真理爱"),
        ("swiss_german", "das mer es huus em Hans hälfed aastriiche"),
        ("swiss_german", "das mer d'chind es huus hälfed aastriiche"),
        ("swiss_german", "das mer em Hans d'chind es huus lönd hälfe aastriiche"),
    ],
)
def test_the_wrong_order_or_case_has_no_reading(lexicon, sentence):
    with pytest.raises(semparse.NoReadingError):
        readings(lexicon, sentence)


def test_type_raising_does_not_change_the_meaning(tmp_path):
    lines = (EXAMPLES / "english.lex").read_text(encoding="utf-8").splitlines()
    unraised = "\n".join(line for line in lines if not line.startswith("@raise"))
    (tmp_path / "english.lex").write_text(unraised, encoding="utf-8")
    shutil.copy(EXAMPLES / "ontology.pl", tmp_path)
    for folder in (EXAMPLES, tmp_path):
        [reading] = readings("english", "some river crosses every state", folder)
        assert reading.lf == "∃x. river(x) ∧ ∀y. state(y) → loc(x, y)"


def test_a_drawing_lines_up_under_wide_characters():
    [reading] = readings("chinese", "我爱真理")
    words, bars, categories, *_ = reading.derivation.draw(meanings=False).splitlines()
    assert categories.split() == ["NP", r"(S\NP)/NP", "NP"]
    assert cell_len(words) == cell_len(bars)
