"""A back-off n-gram model, held as a trie in sorted arrays. Probabilities are log10."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

Integers = NDArray[np.int64]

UNKNOWN, BOS, EOS = MARKS = ("<unk>", "<s>", "</s>")  # the first words of every vocabulary
UNKNOWN_ID, BOS_ID, EOS_ID = range(len(MARKS))
NEVER = -99.0
_MEMO = 200_000


@dataclass(frozen=True, eq=False)
class Level:
    """The n-grams of one length.

    A key is `context * len(words) + word`, where `context` is the row of all but the last word in
    the level below. Keys ascend, and a unigram's key is its row.
    """

    keys: Integers
    probabilities: NDArray[np.float32]
    backoffs: NDArray[np.float32]


@dataclass(frozen=True, eq=False)
class NgramModel:
    words: Sequence[str]
    levels: Sequence[Level]

    @property
    def order(self) -> int:
        return len(self.levels)

    @cached_property
    def ids(self) -> dict[str, int]:
        return {word: number for number, word in enumerate(self.words)}

    @cached_property
    def log_probability(self) -> Callable[[tuple[str, ...], str], float]:
        """Of a word after a context of any length, which may start with `BOS`."""
        ids, size, reach = self.ids, len(self.words), self.order - 1
        keys = [level.keys.data for level in self.levels]
        probabilities = [level.probabilities.data for level in self.levels]
        backoffs = [level.backoffs.data for level in self.levels]

        def child(depth: int, row: int, word: int) -> int:
            found = bisect_left(level := keys[depth], key := row * size + word)
            return found if found < len(level) and level[found] == key else -1

        @lru_cache(_MEMO)
        def rows(context: tuple[str, ...]) -> list[tuple[int, int]]:
            """The length and row of each end of the context that is known, the longest first."""
            if not context:
                return []
            word = ids.get(context[-1], UNKNOWN_ID)
            longer = [(n + 1, child(n, row, word)) for n, row in rows(context[:-1])]
            return [*(found for found in longer if found[1] >= 0), (1, word)]

        @lru_cache(_MEMO)
        def log_probability(context: tuple[str, ...], word: str) -> float:
            number, penalty = ids.get(word, UNKNOWN_ID), 0.0
            for length, row in rows(context[-reach:]) if reach else ():
                if (found := child(length, row, number)) >= 0:
                    return penalty + probabilities[length][found]
                penalty += backoffs[length - 1][row]
            return penalty + probabilities[0][number]

        return log_probability
