import pytest

from semparse.text.spelling import is_slip, near_words

KNOWN = ["iran", "iraq", "massachusetts", "ohio", "taxes", "texas", "us"]


@pytest.mark.parametrize(
    ("word", "near"),
    [
        ("texsa", ["texas"]),
        ("masachusets", ["massachusetts"]),
        ("irak", ["iran", "iraq"]),
        ("ohayo", []),
        ("uz", []),
        ("ohi0", []),
    ],
)
def test_near_words(word, near):
    assert near_words(word, KNOWN) == near


@pytest.mark.parametrize(
    ("typed", "meant", "slip"),
    [
        ("texsa", "texas", True),
        ("missisipi", "mississippi", True),
        ("colarado", "colorado", True),
        ("counties", "countries", False),
        ("siberia", "serbia", False),
        ("gambia", "zambia", False),
        ("form", "from", False),
    ],
)
def test_only_slips_are_corrected_unasked(typed, meant, slip):
    assert is_slip(typed, meant) == slip
