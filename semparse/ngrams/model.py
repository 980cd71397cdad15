"""A back-off n-gram model, held as a trie in sorted arrays. Probabilities are log10."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from math import log10
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from semparse.ngrams.index import Index, Integers
from semparse.ngrams.vocabulary import Vocabulary

UNKNOWN, BOS, EOS = MARKS = ("<unk>", "<s>", "</s>")  # the first words of every vocabulary
UNKNOWN_ID, BOS_ID, EOS_ID = range(len(MARKS))
SPACE = "▁"  # the token between words, in a model of characters
NEVER = -99.0  # what ARPA files write for a probability of nought
MAX_ORDER = 100
_MEMO = 200_000

Unit = Literal["words", "characters"]


@dataclass(frozen=True, eq=False)
class Level:
    """The n-grams of one length.

    A key is `context * len(words) + word`, where `context` is the row of all but the last word in
    the level below. Keys ascend, and a unigram's key is its row.
    """

    keys: Integers
    probabilities: NDArray[np.float32]
    backoffs: NDArray[np.float32]

    @cached_property
    def index(self) -> Index:
        return Index(self.keys)


@dataclass(frozen=True, eq=False)
class NgramModel:
    words: Sequence[str]
    levels: Sequence[Level]
    unit: Unit = "words"

    @property
    def order(self) -> int:
        return len(self.levels)

    @property
    def sizes(self) -> list[int]:
        """The number of n-grams of each length."""
        return [len(level.keys) for level in self.levels]

    @cached_property
    def ids(self) -> dict[str, int]:
        return {word: number for number, word in enumerate(self.words)}

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.words, UNKNOWN_ID)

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

    def advance(self, context: tuple[str, ...] | None, word: str) -> tuple[float, tuple[str, ...]]:
        """The log probability of a whole word, in either unit, and the context after it.

        The context `None` starts a sentence. A word of characters ends at a space or at `EOS`.
        """
        context, total = (BOS,) if context is None else context, 0.0
        for token in [word] if self.unit == "words" else word:
            total += self.log_probability(context, token)
            context = (*context, token)
        if self.unit == "characters":
            total += log10(sum(10 ** self.log_probability(context, end) for end in (SPACE, EOS)))
            context = (*context, SPACE)
        return total, context[max(0, len(context) + 1 - self.order) :]

    def log_probabilities(self, stream: Integers) -> NDArray[np.float32]:
        """Of each word of whole sentences, given by number and with both their marks."""
        found = self.levels[0].probabilities.take(stream)
        ends, rows = np.arange(len(stream)), stream  # of the known n-grams of the length so far
        ongoing = stream != EOS_ID
        for below, level in pairwise(self.levels):
            kept = np.flatnonzero(ongoing.take(ends))
            ends, contexts = ends.take(kept) + 1, rows.take(kept)
            found[ends] += below.backoffs.take(contexts)
            kept, rows = level.index.find(contexts * len(self.words) + stream.take(ends))
            ends = ends.take(kept)
            found[ends] = level.probabilities.take(rows)
        found[stream == BOS_ID] = 0.0
        return found
