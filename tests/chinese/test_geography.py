import csv
import subprocess
import sys
from pathlib import Path

import pytest

from semparse.sources import shipped

LINES = Path(__file__).with_name("parallel.txt").read_text(encoding="utf-8").splitlines()


def cases(sign):
    found = [line.split(sign, 1) for line in LINES if sign in line and line[0] != "#"]
    return pytest.mark.parametrize(("question", "other"), found, ids=range(len(found)))


@cases(" = ")
def test_a_question_has_the_answer_of_its_translation(geography, question, other):
    answer, wanted = (
        geography.ask(question),
        (geography.query if "(" in other else geography.ask)(other),
    )
    assert (answer.status, wanted.status) == ("answered", "answered"), answer.reason
    assert sorted(answer.rows, key=str) == sorted(wanted.rows, key=str), answer.lf


@cases(" ! ")
def test_a_question_is_declined(geography, question, other):
    answer = geography.ask(question)
    assert answer.status == "declined", answer.lf
    assert other in answer.reason


def test_the_form_is_that_of_the_english_question(geography):
    english = geography.ask("Which states border Ohio?")
    assert geography.ask("哪些州与俄亥俄州接壤？").form is english.form


def test_the_answer_is_shown_in_chinese_and_its_rows_are_as_stored(geography):
    answer = geography.ask("得克萨斯州最大的城市是哪个")
    assert answer.rows == [["Houston"]]
    assert answer.reading == "位于得克萨斯州的城市中人口最大的城市"
    assert answer.table().headings == ["城市", "人口"]
    assert answer.table().rows[0][0] == "休斯敦（得克萨斯州）"
    assert answer.notes[0].startswith("数据只收录了部分城市")


def test_a_namesake_is_noted(geography):
    assert "按纽约（纽约州）理解；也可能指纽约州。" in geography.ask("纽约有多少人").notes


def test_a_guess_lists_whole_words(geography):
    answer = geography.ask("哪些炎热的州与缅因州接壤", guess=True)
    assert answer.rows == [["New Hampshire"]]
    assert answer.ignored[0].startswith("炎热")


def test_a_negated_verb_is_not_read_as_a_not_a(geography):
    answer = geography.ask("哪些河流不流经巴西")
    assert (answer.lf, answer.alternatives) == ("λx. river(x) ∧ ¬loc(x, brazil:country)", [])
    assert geography.ask("多瑙河流不流经匈牙利").rows == [[True]]


def test_every_chinese_name_names_something(geography):
    with shipped("kb", "geography", "chinese_names.csv").open(encoding="utf-8") as file:
        written = {row["chinese"] for row in csv.DictReader(file)}
    assert {name for (name,) in geography.query("chinese(_K, Name, _S)").rows} == written


def test_an_english_question_loads_nothing_chinese():
    program = (
        "import semparse, sys; kb = semparse.open(); kb.ask('capital of Peru');"
        "print(list(kb._speakers), 'opencc' in sys.modules)"
    )
    for _ in range(2):  # the first may build the cache
        result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert result.stdout == "['en'] False\n", result.stderr


@pytest.mark.parametrize(
    ("question", "lang"), [("Texas的人口是多少", "zh"), ("what is the capital of 秘鲁", "en")]
)
def test_a_name_in_the_other_script_does_not_change_the_language(geography, question, lang):
    answer = geography.ask(question)
    assert (answer.status, answer.lang) == ("answered", lang)


def test_a_negation_denies_only_the_nearest_conjunct(geography):
    answer = geography.ask("哪些州不与俄亥俄州接壤但与印第安纳州接壤")
    assert answer.rows == [["Illinois"], ["Ohio"]]
