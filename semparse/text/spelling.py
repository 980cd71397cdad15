"""Finds the known words that a mistyped one may stand for."""

import re
from collections.abc import Sequence

_LONG = 8


def near_words(word: str, known: Sequence[str], limit: int = 3) -> list[str]:
    """The nearest known words, within one edit, or two of a long word."""
    from rapidfuzz.distance import OSA
    from rapidfuzz.process import extract

    if len(word) < 3 or not word.isalpha():
        return []
    edits = 1 if len(word) < _LONG - 1 else 2
    found = extract(word, known, scorer=OSA.distance, score_cutoff=edits, limit=None)
    nearest = [other for other, distance, _ in found if distance == found[0][1]]
    return sorted(nearest, key=lambda other: (not is_slip(word, other), other))[:limit]


def is_slip(typed: str, meant: str) -> bool:
    """Whether `typed` is so like `meant` that it is hardly another word.

    Swapped letters, doubled letters and a wrong vowel inside a long word are slips. Other edits
    are not: counties are not countries, and Siberia is not Serbia.
    """
    from rapidfuzz.distance import OSA

    def alike(pattern: str, blurred: str) -> bool:
        return re.sub(pattern, blurred, typed) == re.sub(pattern, blurred, meant)

    if len(typed) < 5 or typed[0] != meant[0]:
        return False
    misplaced = sorted(typed) == sorted(meant) or (len(typed) >= _LONG and alike(r"[aeiou]\B", "a"))
    return (misplaced and OSA.distance(typed, meant) == 1) or alike(r"(.)\1+", r"\1")
