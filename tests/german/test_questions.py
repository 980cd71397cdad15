import csv
import json
import re
from pathlib import Path

import pytest

import semparse
from semparse.answering.detection import detected
from semparse.answering.language import load_language
from semparse.answering.shown import shown_rows
from semparse.errors import SemparseError
from semparse.logic.terms import Entity
from semparse.sources import shipped
from semparse.text.tokens import split

ROOT = Path(__file__).parents[2]
LINES = Path(__file__).with_name("parallel.txt").read_text(encoding="utf-8").splitlines()
SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue"})


def cases(sign):
    found = [line.split(sign, 1) for line in LINES if sign in line and line[0] != "#"]
    return pytest.mark.parametrize(("question", "other"), found, ids=range(len(found)))


def both(geography, question, other):
    answer = geography.ask(question)
    wanted = (geography.query if "(" in other else geography.ask)(other)
    assert (answer.lang, answer.status, wanted.status) == ("de", "answered", "answered")
    return answer, wanted


@cases(" = ")
def test_a_question_has_the_form_of_its_translation(geography, question, other):
    answer, wanted = both(geography, question, other)
    assert answer.form is wanted.form


@cases(" ~ ")
def test_a_question_has_the_answer_of_its_translation(geography, question, other):
    answer, wanted = both(geography, question, other)
    assert sorted(answer.rows, key=str) == sorted(wanted.rows, key=str), answer.lf


@cases(" !")
def test_a_question_is_declined(geography, question, other):
    answer = geography.ask(question)
    assert (answer.lang, answer.status) == ("de", "declined"), answer.lf
    assert other.strip() in answer.reason


def test_the_examples_of_the_manual_are_answered(geography):
    page = (ROOT / "docs" / "german.md").read_text(encoding="utf-8")
    questions = re.findall("`(.+?)`", page.split("| Construction |")[1].split("## Conventions")[0])
    assert len(questions) > 20
    assert [q for q in questions if not geography.ask(q).rows] == []


def test_the_answer_is_shown_in_german_and_its_rows_are_as_stored(geography):
    answer = geography.ask("Was ist die größte Stadt Österreichs?")
    assert answer.rows == [["Vienna"]]
    assert answer.reading == "Stadt mit der größten Einwohnerzahl (Auswahl: Städte in »Österreich«)"
    assert answer.table().headings == ["Stadt", "Einwohnerzahl"]
    assert answer.table().rows[0][0] == "Wien, Österreich"
    assert answer.notes[0].startswith("Die Daten enthalten eine Auswahl von Städten")


def test_there_is_a_phrase_for_each_english_one():
    assert load_language("de").phrases.keys() == load_language("en").phrases.keys()


@pytest.mark.parametrize(
    "talk",
    [
        "Hauptstadt von Peru / Und von Chile? = capital of Chile",
        "Wie groß ist Peru? / Was ist seine Hauptstadt? = capital of Peru",
        "Wie groß ist Peru? / Wie viele Menschen leben dort? = population of Peru",
        "Seen in Kanada / Welcher davon ist am größten? = largest lake in Canada",
        "der größte See in Peru / Und der kleinste? = smallest lake in Peru",
        "Flüsse in Peru / Wie viele sind das? = How many rivers are in Peru?",
        "Länder in Asien / Sortiere sie nach Fläche = Sort the countries in Asia by area",
        "Länder in Asien / Ohne China = countries in Asia except China",
    ],
)
def test_a_follow_up_is_completed(geography, talk):
    turns, english = talk.split(" = ")
    conversation = geography.conversation()
    answers = [conversation.ask(question) for question in turns.split(" / ")]
    assert answers[-1].form is geography.ask(english).form


def test_a_pronoun_is_not_taken_for_the_seine(geography):
    assert geography.ask("Wie groß ist seine Länge?").status == "declined"
    assert geography.ask("Wie lang ist die Seine?").status == "answered"


def test_every_german_name_names_something_in_both_spellings(geography):
    with shipped("kb", "geography", "german_names.csv").open(encoding="utf-8") as file:
        written = {row["german"] for row in csv.DictReader(file)}
    assert {name for (name,) in geography.query("german(_K, Name, _S)").rows} == written
    assert {name.translate(SPELLED_OUT) for name in written} <= written


def test_the_lexicon_names_only_what_exists(geography):
    lexicon = geography._speaker("de").lexicon
    terms = {entry.term for entries in lexicon.phrases.values() for entry in entries}
    named = {part for term in terms for part in term.subterms() if isinstance(part, Entity)}
    named |= {Entity(*key.split(":")) for key in lexicon.values if ":" in key}
    assert len(named) > 300
    assert [entity for entity in named if geography._kb.full_name(entity) is None] == []


def test_every_word_may_be_typed_without_umlauts(geography):
    lexicon = geography._speaker("de").lexicon
    known = {*lexicon.phrases, *lexicon.skipped}
    assert {split(lexicon.spellings[words].translate(SPELLED_OUT)) for words in known} <= known


def test_no_english_example_is_taken_for_german():
    lines = shipped("lexicons", "en", "examples.jsonl").read_text(encoding="utf-8").splitlines()
    questions = [json.loads(line)["question"] for line in lines]
    assert [q for q in questions if re.search(load_language("de").script, q)] == []


@pytest.mark.parametrize(
    "question",
    ["How many people die in Texas?", "population of Zürich", "largest island", "Den Haag size"],
)
def test_english_with_a_german_word_stays_english(geography, question):
    answer = geography.ask(question)
    assert answer.lang == "en"
    assert "iceland" not in answer.lf


@pytest.mark.parametrize(
    ("question", "lang"), [("capital of Narnia", "en"), ("Was ist die Hauptstadt von Peru?", "de")]
)
def test_a_question_loads_only_its_own_language(geography, question, lang):
    loaded = set()

    def speaker(code):
        loaded.add(code)
        return geography._speaker(code)

    assert detected(question, geography.languages, speaker) == lang
    assert loaded <= {lang}


def test_german_on_tables_gets_a_clear_error():
    with semparse.open(ROOT / "docs" / "shop") as kb:
        with pytest.raises(SemparseError, match=r"in the language de, .* it has: en, zh"):
            kb.ask("Wie viele Kunden gibt es?")
        assert kb.ask("Which customers live in a city called Der Berg in the north?").lang == "en"


def test_numbers_are_shown_with_german_marks(geography):
    answer = geography.ask("Welche Einwohnerzahl haben die Länder mit über 1,4 Mrd. Einwohnern?")
    assert "1.400.000.000" in answer.reading
    assert re.fullmatch(r"1(\.\d{3}){3}", shown_rows(answer.table(), "de")[0][-1])
    text = geography.translate("cities with 1 million to 1.5 million people", to="de").text
    assert "zwischen 1 Million und 1,5 Millionen" in text


def test_a_staat_is_what_holds_the_named_place(geography):
    assert geography.ask("In welchem Staat liegt Denver?").rows == [["Colorado"]]
    assert geography.ask("In welchem Staat liegt Lyon?").rows == [["France"]]


def test_a_name_from_the_lexicon_takes_the_place_of_the_last(geography):
    conversation = geography.conversation()
    conversation.ask("Was ist Frankreichs Hauptstadt?")
    assert conversation.ask("Und Spaniens?").rows == [["Madrid"]]
