import random
from itertools import combinations, pairwise

import pytest

from semparse.retrieval.answer_types import expected
from semparse.retrieval.covers import covers, hot_spot
from semparse.retrieval.layout import html_blocks, markdown_blocks, text_blocks
from semparse.retrieval.passages import LONGEST_PASSAGE, Block, passages_of, sentence_starts
from semparse.retrieval.terms import keys_of
from semparse.text.tokens import split


def sentences(text):
    return [text[a:b].strip() for a, b in pairwise([*sentence_starts(text), len(text)])]


@pytest.mark.parametrize(
    "wanted",
    [
        ["Dr. J. R. Smith left the U.S. Army in 1990.", "He was 3.5 km away."],
        ['She said "Stop!"', "Nobody did.[3]", "Why?"],
        ["Y. pestis spread, e.g. by fleas.", "1348 was the worst year."],
        ["notes in lower case.", "they end too."],
        ["他写了《你好！》一书。", "她问：“为什么？”", "没有人知道。"],
    ],
)
def test_sentences(wanted):
    assert sentences((" " * wanted[0].isascii()).join(wanted)) == wanted


def test_keys_ignore_case_width_accents_and_inflection():
    assert keys_of("Cafés didn't OPEN １２ 1,200 臺北") == keys_of(
        "cafe\u0301 not opening 12 1200 台北"
    )


@pytest.mark.parametrize("seed", range(30))
def test_passages_lose_no_word_and_are_bounded(seed):
    chance = random.Random(seed)
    pieces = ["river", "Dr.", "3.5", "North", ". ", "? ", "\n", " ", " ", "河", "。", '"', "x" * 30]
    text = "".join(chance.choices(pieces, k=chance.choice([5, 100, 3000]))) + " end"
    found = list(passages_of(Block(text)))
    assert "".join(filter(str.isalnum, text)) == "".join(
        c for p in found for n in range(len(p.starts)) for c in p.sentence(n) if c.isalnum()
    )
    assert all(len(passage.text.encode()) <= LONGEST_PASSAGE for passage in found)


def test_text_with_no_paragraphs_is_cut_where_the_topic_changes():
    chance = random.Random(0)
    topics = [
        "bee hive honey wax queen nectar",
        "ship sail mast harbour rope deck",
        "loom wool yarn dye cloth spindle",
    ]
    told = [
        [" ".join(chance.choices(t.split(), k=9)).capitalize() + "." for _ in range(27)]
        for t in topics
    ]
    found = list(passages_of(Block(" ".join(s for topic in told for s in topic))))
    assert all(any({*keys_of(p.text)} <= {*keys_of(t)} for t in topics) for p in found)
    assert len(found) < 12


def test_plain_text_is_unwrapped_and_has_headings():
    text = "Opening hours\n=====\n\nThe shop opens at nine in the morning and\ncloses at five.\n"
    text += "- Mondays\n- Fridays.\n\n本店每天上午九点开门，下午五点关\n门。\n"
    assert list(text_blocks(text.splitlines())) == [
        Block(
            "The shop opens at nine in the morning and closes at five.\n- Mondays\n- Fridays.",
            "Opening hours",
        ),
        Block("本店每天上午九点开门，下午五点关门。", "Opening hours"),
    ]


def test_markdown_loses_its_markup():
    text = "---\ntitle: x\n---\n# Shop\n## Hours\n\nOpen **daily**, see [the map](map.png).\n\n"
    text += "| a | b |\n|---|---|\n| 1 | 2 |\n"
    assert list(markdown_blocks(text.splitlines(True))) == [
        Block("Open daily, see the map.", "Shop › Hours"),
        Block("a | b\n1 | 2", "Shop › Hours"),
    ]


def test_html_has_only_what_a_reader_sees():
    page = "<title>Shop</title><nav><p>Home</nav><![odd]><p>Fish &amp; <b>chips</b>"
    page += "<script>a<b</script><h2>FAQ</h2><p>Why?</p>Because."
    assert list(html_blocks([page[:50], page[50:]])) == [
        Block("Fish & chips", "Shop"),
        Block("Because.", "Shop › FAQ › Why?"),
    ]


@pytest.mark.parametrize("seed", range(50))
def test_covers_are_the_minimal_extents(seed):
    chance = random.Random(seed)
    places = [(n, chance.randrange(4)) for n in sorted(chance.sample(range(30), 7))]

    def terms(first, last):
        return {term for place, term in places if first <= place <= last}

    extents = [(n, n) for n, _ in places] + [(a, b) for (a, _), (b, _) in combinations(places, 2)]
    minimal = {(a, b) for a, b in extents if terms(a + 1, b) != terms(a, b) != terms(a, b - 1)}
    assert {cover[:2] for cover in covers(places, [1] * 4)} == minimal


def test_the_hot_spot_is_where_the_terms_are_close():
    assert hot_spot([(0, 0), (20, 1), (40, 0), (41, 1)], [1, 1])[:2] == (40, 41)


@pytest.mark.parametrize(
    ("question", "kind"),
    [
        ("Who wrote it?", "person"),
        ("When the war ended, who was king?", "person"),
        ("In which European city was he born?", "place"),
        ("What year did it open?", "date"),
        ("How many came?", "quantity"),
        ("Why is it so?", "reason"),
        ("What is it?", "thing"),
        ("作者是谁", "person"),
        ("他在什么地方出生", "place"),
        ("哪一年建成", "date"),
        ("失败的原因是什么", "reason"),
    ],
)
def test_answer_types(question, kind):
    assert expected(split(question)).kind == kind
