import ast
import re
from pathlib import Path

import pytest

import semparse
from semparse.answering.language import load_language
from semparse.text.tokens import split, tokenize

CHINESE = load_language("zh")


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("十", 10), ("十五", 15), ("两百", 200), ("一百零五", 105), ("一百五", 150),
        ("三十万", 300_000), ("两万五", 25_000), ("两万零五", 20_005), ("百万", 10**6),
        ("三千五百万", 35_000_000), ("1.5亿", 150_000_000), ("一点五亿", 150_000_000),
        ("1亿2000万", 120_000_000), ("一亿二千万", 120_000_000), ("5千万", 50_000_000),
        ("一万亿", 10**12), ("１，０００", 1000), ("负三", -3), ("二〇二〇", 2020),
        ("兩億", 2 * 10**8), ("五百", 500),
    ],
)  # fmt: skip
def test_a_number_is_read_whole(text, value):
    keys = split(f"是{text}")
    assert {n.value for n in CHINESE.numerals.read(keys, 1) if n.end == len(keys)} == {value}


@pytest.mark.parametrize("text", ["二三", "十十", "万万"])
def test_what_is_no_number(text):
    assert all(number.end == 1 for number in CHINESE.numerals.read(split(text), 0))


def test_the_lower_end_of_a_range_takes_the_scale_of_the_upper():
    assert [n.value for n in CHINESE.numerals.read(split("三到五千万"), 0)] == [30_000_000]


def test_traditional_characters_are_folded_only_for_lookup():
    assert [(t.key, t.text) for t in tokenize("國家")] == [("国", "國"), ("家", "家")]


@pytest.mark.parametrize(
    "text", ["叫“红楼梦”的", "叫《红楼梦》的", "叫‘红楼梦’的", "叫「红楼梦」的"]
)
def test_quotations(text):
    assert [token.quotation for token in tokenize(text)] == ["", *["红楼梦"] * 3, ""]


def test_chinese_has_every_phrase_of_a_reading():
    assert CHINESE.phrases.keys() >= load_language("en").phrases.keys()


def test_every_message_that_is_said_has_a_translation_with_the_same_blanks():
    said = {
        node.args[0].value
        for path in Path(semparse.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call)
        and ast.unparse(node.func).rpartition(".")[2] == "say"
        and isinstance(node.args[0], ast.Constant)
    }
    assert said and said - CHINESE.messages.keys() == set()
    for english, chinese in CHINESE.messages.items():
        assert re.findall("{.*?}", english) == re.findall("{.*?}", chinese)
