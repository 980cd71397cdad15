"""Translation and generation in the built-in languages."""

import random
from pathlib import Path

import pytest

import semparse
from semparse.errors import LimitError

SHOP = Path(__file__).parents[2] / "docs" / "shop"


@pytest.mark.parametrize(
    ("sentence", "to", "expected"),
    [
        ("哪些州与爱达荷州接壤？", "en", "Which states border Idaho?"),
        ("荷兰的首都是哪里", "en", "What is the capital of the Netherlands?"),
        ("Which states don't border Ohio?", "zh", "哪些州不与俄亥俄州接壤？"),
        ("longest 2 rivers in Asia", "zh", "亚洲最长的两条河流是哪些？"),
    ],
)
def test_a_question_is_translated(geography, sentence, to, expected):
    found = geography.translate(sentence, to=to)
    assert (found.status, found.text, found.lang) == ("translated", expected, to)
    assert geography.ask(found.text).lf == found.lf == geography.ask(sentence).lf


def test_a_count_agrees_with_its_noun(geography):
    assert geography.generate("count(river)").text == "How many rivers are there?"


def test_namesakes_are_told_apart(geography):
    entities = ["georgia:country", "georgia:state", "portland_me:city", "portland_or:city"]
    for lang in geography.languages:
        texts = [geography.generate(f"population({e})", lang=lang).text for e in entities]
        assert [geography.ask(text, lang=lang).lf for text in texts] == [
            f"population({entity})" for entity in entities
        ]


def random_set(chance, depth):
    """A set of states or countries, as a condition on the variable of this depth."""
    x, y = "xyz"[depth], "xyz"[depth + 1]
    conditions = [
        f"borders({x}, {chance.choice(['peru', 'chad', 'laos'])}:country)",
        f"¬borders({x}, {chance.choice(['iran', 'mali'])}:country)",
        f"loc({x}, {chance.choice(['asia', 'africa'])}:continent)",
        f"loc({chance.choice(['nile', 'rhine'])}:river, {x})",
        f"population({x}) {chance.choice('<>')} {chance.choice([7, 1234, 2500000])}",
        f"area({x}) > area(spain:country)",
    ]
    if not depth:
        conditions.append(f"borders({x}, argmax(λ{y}. {random_set(chance, 1)}, area))")
    return " ∧ ".join([f"country({x})", *chance.sample(conditions, chance.randint(1, 2 - depth))])


def test_whatever_is_generated_reads_back_as_its_form(geography):
    chance, said = random.Random(6), 0
    frames = ["λx. {}", "count(λx. {})", "argmin(λx. {}, population)", "sum(λx. {}, area)"]
    forms = [chance.choice(frames).format(random_set(chance, 0)) for _ in range(30)]
    for form in forms:
        for lang in geography.languages:
            found = geography.generate(form, lang=lang, top=2)
            said += bool(found.text)
            for text in filter(None, [found.text, *found.paraphrases]):
                assert geography.parse(text, lang=lang)[0].lf == geography.query(form).lf
    assert said >= 0.85 * len(forms) * len(geography.languages)


def test_a_paraphrase_has_other_words(geography):
    found = geography.translate("Which rivers flow through Texas?", to="en")
    assert found.text not in ("", "Which rivers flow through Texas?")
    assert geography.ask(found.text).lf == found.lf


def test_an_ambiguous_source_has_alternatives(geography):
    found = geography.translate("population of Georgia", to="zh")
    assert found.text == "佐治亚州的人口是多少？"
    assert [rival.text for rival in found.alternatives] == ["格鲁吉亚的人口是多少？"]


def test_an_unknown_word_is_dropped_only_on_request(geography):
    question = "Which lovely states border Ohio?"
    declined, guessed = (geography.translate(question, to="zh", guess=g) for g in (False, True))
    assert (declined.status, declined.text) == ("declined", "")
    assert "lovely" in declined.reason
    assert (guessed.text, guessed.ignored) == ("哪些州与俄亥俄州接壤？", ["lovely"])


def test_an_unknown_language_lists_those_there_are(geography):
    with pytest.raises(semparse.SemparseError, match=r"language fr; this one has: .*zh"):
        geography.translate("capital of Peru", to="fr")


def test_a_constant_with_no_word_is_named(geography):
    found = geography.generate('λx. country(x) ∧ full_name(x) = "Peru"')
    assert (found.status, found.reason) == (
        "declined",
        "The language en has no word for full_name.",
    )


def test_forms_that_are_no_question_are_refused(geography):
    with pytest.raises(semparse.SemparseError, match="one unknown"):
        geography.generate("borders(X, Y)")
    tests = " ∧ ".join(f"area(x) > {number}" for number in range(20))
    with pytest.raises(LimitError, match="more than 40"):
        geography.generate(f"λx. state(x) ∧ {tests}")


def test_a_taught_word_is_understood_in_the_source(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    with semparse.open() as kb:
        kb.teach("hamlets", "cities")
        assert kb.translate("hamlets in Utah", to="en").text == "Which cities are in Utah?"


def test_on_tables_the_gloss_serves_if_it_reads_back():
    with semparse.open(SHOP) as kb:
        found = kb.translate("How many orders are from customers in Denver?", to="zh", guess=True)
        assert "Denver" in found.text and "数量" in found.text
        assert kb.ask(found.text, guess=True).lf == found.lf
