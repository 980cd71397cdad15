from pathlib import Path

import pytest

from semparse.logic.normal import normalise
from tests.logic.vocabulary import SIGNATURE, read

_, *BLOCKS = Path(__file__).with_name("normal_forms.txt").read_text("utf-8").split("\n\n")
CASES = [pytest.param(*lines, id=title) for title, *lines in map(str.splitlines, BLOCKS)]


@pytest.mark.parametrize(("meaning", "expected"), CASES)
def test_normal_forms(meaning, expected):
    form = normalise(read(meaning), SIGNATURE)
    if expected == "none":
        assert form is None
    else:
        assert form is read(expected)
        assert normalise(form, SIGNATURE) is form
