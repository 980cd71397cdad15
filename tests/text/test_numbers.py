import pytest

from semparse.answering.language import load_language
from semparse.text.tokens import split

ENGLISH = load_language("en").numerals


def whole(text):
    """The readings that take in all of the text."""
    keys = split(text)
    return {(n.value, n.ordinal) for n in ENGLISH.read(keys, 0) if n.end == len(keys)}


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("500,000", 500_000),
        ("1,234.5", 1234.5),
        ("−85", -85),
        ("minus forty", -40),
        ("1.5 million", 1_500_000),
        ("4.1 million", 4_100_000),  # not what floats give
        ("50k", 50_000),
        ("2bn", 2_000_000_000),
        ("zero", 0),
        ("twenty-one", 21),
        ("two hundred and five", 205),
        ("fifteen hundred", 1500),
        ("a hundred thousand", 100_000),
        ("half a million", 500_000),
        ("one million two hundred thousand and six", 1_200_006),
    ],
)
def test_cardinals(text, value):
    assert whole(text) == {(value, False)}


@pytest.mark.parametrize(
    ("text", "value"), [("2nd", 2), ("21ST", 21), ("third", 3), ("twenty-first", 21)]
)
def test_ordinals(text, value):
    assert whole(text) == {(value, True)}


@pytest.mark.parametrize(
    "text",
    ["two three", "twenty twenty", "five and six", "first hundred", "1,5", "1.2.3", "9" * 40, "k"],
)
def test_not_one_number(text):
    assert whole(text) == set()


@pytest.mark.parametrize(
    ("text", "lower"),
    [("5 to 6 million", 5_000_000), ("1.5 and 2 million", 1_500_000), ("500 to 2 million", 500)],
)
def test_a_range_shares_its_scale_if_it_stays_in_order(text, lower):
    assert [number.value for number in ENGLISH.read(split(text), 0)] == [lower]
