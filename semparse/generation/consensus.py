"""Minimum Bayes risk (Kumar and Byrne 2004): the sentence most like the other likely ones."""

from collections import defaultdict
from collections.abc import Iterable
from math import exp

from semparse.text.tokens import split

_ORDER = 4
_RECALL = 3.0  # its weight against precision


def by_consensus(scored: Iterable[tuple[float, str]], sharpness: float) -> list[str]:
    """`sharpness` turns scores into log probabilities."""
    scores = {text: score for score, text in sorted(scored)}
    top = max(scores.values(), default=0.0)
    chances = {text: exp(sharpness * (score - top)) for text, score in reversed(scores.items())}
    grams, total = {text: _grams(split(text)) for text in chances}, sum(chances.values())
    expected: defaultdict[tuple[str, ...], float] = defaultdict(float)
    for text, chance in chances.items():
        for gram in grams[text]:
            expected[gram] += chance / total
    size = _RECALL * sum(expected.values())

    def overlap(text: str) -> float:
        return sum([expected[gram] for gram in grams[text]]) / (len(grams[text]) + size)

    return sorted(chances, key=lambda text: (-round(overlap(text), 3), -scores[text]))


def _grams(words: tuple[str, ...]) -> list[tuple[str, ...]]:
    found = (
        words[n : n + size] for size in range(1, _ORDER + 1) for n in range(len(words) - size + 1)
    )
    return list(dict.fromkeys(found))
