"""Aligns words with the symbols of forms, by IBM Model 1 (Brown et al. 1993)."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import log

NOTHING = ""  # the empty word, and the empty symbol
Pair = tuple[Sequence[str], Sequence[str]]
_ROUNDS = 8
_FLOOR = 1e-6


def model_one(pairs: Sequence[Pair], weights: Sequence[float] = ()) -> dict[tuple[str, str], float]:
    """P(target | source) for pairs of sources and targets, each with its weight."""
    table: dict[tuple[str, str], float] = defaultdict(lambda: 1.0)
    for _ in range(_ROUNDS):
        counts: dict[tuple[str, str], float] = defaultdict(float)
        totals: dict[str, float] = defaultdict(float)
        for (sources, targets), weight in zip(pairs, weights or [1.0] * len(pairs), strict=True):
            sources = [NOTHING, *sources]
            for target in targets:
                shares = [table[source, target] for source in sources]
                scale = weight / sum(shares)
                for source, share in zip(sources, shares, strict=True):
                    counts[source, target] += share * scale
                    totals[source] += share * scale
        table = {key: max(count / totals[key[0]], _FLOOR) for key, count in counts.items()}
    return table


class Alignment:
    """Model 1 in both directions, tempered by how much likelier a word makes a symbol.

    Model 1 alone gives a common symbol to "the", which is merely always there.
    """

    def __init__(self, pairs: Sequence[Pair]) -> None:
        self._forward = model_one(pairs)
        self._backward = model_one([(symbols, words) for words, symbols in pairs])
        words = Counter(word for sentence, _ in pairs for word in set(sentence))
        symbols = Counter(symbol for _, named in pairs for symbol in set(named))
        both = Counter(
            (w, s) for sentence, named in pairs for w in set(sentence) for s in set(named)
        )
        self._power: dict[tuple[str, str], float] = {}
        for (word, symbol), together in both.items():
            otherwise = (symbols[symbol] - together) / (len(pairs) - words[word] + 1)
            with_word = (together + 0.3 * otherwise) / (words[word] + 0.3)
            self._power[word, symbol] = (with_word - otherwise) / (1 - otherwise)

    def score(self, word: str, symbol: str) -> float:
        power = max(self._power.get((word, symbol), 0.0), 0.01)
        forward = max(self._forward.get((word, symbol), 0.0), 1e-3)
        backward = max(self._backward.get((symbol, word), 0.0), 1e-3)
        return 1.5 * log(power) + 0.3 * log(forward) + 0.15 * log(backward)
