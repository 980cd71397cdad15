import random

import pytest

from semparse.answering.language import load_language
from semparse.text.tokens import split

NUMERALS = load_language("de").numerals
UNITS = ["", "ein", "zwei", "drei", "vier", "fünf", "sechs", "sieben", "acht", "neun"]
TENS = ["zwanzig", "dreißig", "vierzig", "fünfzig", "sechzig", "siebzig", "achtzig", "neunzig"]


def whole(text):
    keys = split(text)
    return [number.value for number in NUMERALS.read(keys, 0) if number.end == len(keys)]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("500.000", 500_000),
        ("1.234,5", 1234.5),
        ("1,5", 1.5),
        ("0,125", 0.125),
        ("1.5 Millionen", 1_500_000),
        ("2,5 Mio.", 2_500_000),
        ("1 500 000", 1_500_000),
        ("eine halbe Million", 500_000),
        ("anderthalb Milliarden", 1_500_000_000),
        ("zweihundert Millionen", 200_000_000),
        ("fuenfzehntausend", 15_000),
        ("minus 10", -10),
    ],
)
def test_a_number_is_read(text, value):
    assert whole(text) == [value]


@pytest.mark.parametrize("text", ["500,000", "500 600", "zweidrei", "undzwanzig", "achtung"])
def test_an_unclear_number_is_not_read(text):
    assert whole(text) == []


def test_a_number_reads_as_it_is_written():
    generator = random.Random(0)
    for _ in range(300):
        value = generator.randrange(10 ** generator.randrange(1, 10)) + generator.choice([0, 0.25])
        assert whole(NUMERALS.written(value)) == [value]


def test_number_words_are_run_together():
    generator = random.Random(0)
    for _ in range(300):
        hundreds, tens, units = (generator.randrange(low, 10) for low in (0, 2, 0))
        word = f"{UNITS[hundreds]}hundert" * bool(hundreds) + f"{UNITS[units]}und" * bool(units)
        value = 100 * hundreds + 10 * tens + units
        assert whole(word + TENS[tens - 2]) == [value]
        assert whole(f"{word}{TENS[tens - 2]}tausend") == [1000 * value]
