"""Finds the known words that a mistyped one may stand for."""

import re
from collections.abc import Callable, Sequence

Fit = Callable[[str], float]  # how well a word would suit the place of the mistyped one

_CLEAR_LEAD = 1.0
_LONG = 8
_SNOWBALL = {
    "da": "danish", "de": "german", "el": "greek", "en": "english", "es": "spanish",
    "fi": "finnish", "fr": "french", "hu": "hungarian", "id": "indonesian", "it": "italian",
    "nl": "dutch", "no": "norwegian", "pt": "portuguese", "ro": "romanian", "ru": "russian",
    "sv": "swedish", "tr": "turkish",
}  # fmt: skip


def _indifferent(word: str) -> float:
    return 0.0


def near_words(
    word: str, known: Sequence[str], limit: int = 3, fit: Fit = _indifferent
) -> list[str]:
    """The nearest known words, within one edit, or two of a long word."""
    from rapidfuzz.distance import OSA
    from rapidfuzz.process import extract

    if len(word) < 3 or not word.isalpha():
        return []
    edits = 1 if len(word) < _LONG - 1 else 2
    found = extract(word, known, scorer=OSA.distance, score_cutoff=edits, limit=None)
    nearest = [other for other, distance, _ in found if distance == found[0][1]]
    return sorted(nearest, key=lambda other: (not is_slip(word, other), -fit(other), other))[:limit]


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


def correction(word: str, near: Sequence[str], guess: bool, fit: Fit = _indifferent) -> str:
    """The near word that it is a slip for; as a `guess`, the only near one that begins alike.

    A word that clearly fits worse than a rival of its own kind does not count.
    """
    slips, near = (
        _fitting([other for other in near if is_slip(word, other)], fit),
        _fitting(near, fit),
    )
    likely = len(word) > 4 and [other[0] for other in near] == [word[0]]
    return (slips or near)[0] if len(slips) == 1 or (guess and likely) else ""


def _fitting(words: Sequence[str], fit: Fit) -> list[str]:
    best = max(map(fit, words), default=0.0)
    return [word for word in words if fit(word) > best - _CLEAR_LEAD]


def same_stem(word: str, known: Sequence[str], language: str) -> list[str]:
    """The known words that Snowball takes for forms of this one, the likest first."""
    from rapidfuzz.distance import OSA
    from snowballstemmer import stemmer

    if language not in _SNOWBALL or len(word) < 4:
        return []
    stem = stemmer(_SNOWBALL[language]).stemWord
    found = [other for other in known if other[:3] == word[:3] and stem(other) == stem(word)]
    return sorted(found, key=lambda other: (OSA.distance(word, other), other))


def same_start(word: str, known: Sequence[str]) -> list[str]:
    """The known words that share the longest beginning with this one, if that is most of both."""
    from rapidfuzz.distance import Prefix

    shared = {other: Prefix.similarity(word, other) for other in known if other[:4] == word[:4]}
    found = [o for o, length in shared.items() if length >= max(4, min(len(word), len(o)) - 3)]
    return sorted(found, key=lambda other: (-shared[other], len(other), other))
