import cProfile
import pstats
import random
import re
from pathlib import Path

import pytest

from semparse import SemparseError

LINES = (Path(__file__).parent / "gaps.txt").read_text(encoding="utf-8").splitlines()
CASES = [line.replace("/", "\n") for line in LINES if line and not line.startswith("#")]


def bare(case):
    return re.sub(r"\[.*?\]", "", case)


def filled(resolver, text):
    for zero in reversed(resolver.resolve(text)):
        text = f"{text[: zero.offset]}[{zero.antecedent}]{text[zero.offset :]}"
    return text


@pytest.mark.parametrize("case", CASES)
def test_gaps_are_filled(resolver, case):
    assert filled(resolver, bare(case)) == case


@pytest.mark.parametrize(
    "case",
    [
        "张伟走进书店,[张伟]挑了一本小说.",
        "\ufeff😀 张伟 走进 书店 ， [张伟]挑 了 一本 小说 。",
        "张伟走进书店。\r\n[张伟]挑了一本小说。\r\n",
        "Mark Hicks是美国演员，[Mark Hicks]出生在纽约。",
        "张伟（李娜的丈夫）走进书店，[张伟]挑了一本小说。",
    ],
)
def test_offsets_and_antecedents_are_those_of_the_text_as_typed(resolver, case):
    assert filled(resolver, bare(case)) == case


def test_another_turns_speaker_is_no_antecedent(resolver):
    assert resolver.resolve("我去了商店，买了一本书。")
    assert not resolver.resolve("我去了商店。\n买了一本书？")


def test_roles(resolver):
    found = resolver.analyser.mentions("李娜的哥哥在北京把小说给了她。")
    assert [(mention.text, mention.role) for mention in found] == [
        ("李娜", "possessor"),
        ("哥哥", "subject"),
        ("北京", "oblique"),
        ("小说", "object"),
        ("她", "object"),
    ]


def test_an_empty_text_is_an_error(resolver):
    with pytest.raises(SemparseError, match="empty"):
        resolver.resolve(" \n")


@pytest.mark.parametrize("seed", range(5))
def test_any_text_gives_ordered_gaps_with_earlier_antecedents(resolver, seed):
    chance, lexicon = random.Random(seed), resolver.analyser.lexicon
    words = [word.text for word in resolver.analyser.segmenter.words(bare("".join(CASES)))]
    words += [*lexicon.parts, *"《》（）·：，，，，\n \0\ud800😀aB1"]
    total = 0
    for _ in range(150):
        text = "".join(chance.choices(words, k=chance.randint(1, 40))) + "。"
        zeros = resolver.resolve(text)
        offsets = [zero.offset for zero in zeros]
        assert offsets == sorted(set(offsets)), text
        for zero in zeros:
            assert zero.antecedent and zero.antecedent in text[: zero.offset], text
            assert 0 < zero.probability <= 1 and zero.offset < len(text), text
        total += len(zeros)
    assert total > 20


@pytest.mark.parametrize(
    "unit", ["张伟走进书店，他挑了一本小说，付了钱。", "他说", "《（", "电影a·"]
)
def test_work_is_linear(resolver, unit):
    def calls(times):
        with cProfile.Profile() as profile:
            resolver.resolve(unit * (times * 300 // len(unit)))
        return pstats.Stats(profile).total_calls

    assert calls(10) < 15 * calls(1)
