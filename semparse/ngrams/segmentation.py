"""The ways in which a model can cut tokens into its words, and how likely each word is there."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from heapq import nlargest
from math import inf
from typing import TYPE_CHECKING

from semparse.text.tokens import fold, words_at

if TYPE_CHECKING:
    from semparse.ngrams.model import NgramModel

Context = tuple[str, ...] | None
Extent = tuple[int, int]
State = tuple[int, Context]  # before the token at a position

_LONGEST = {"words": 12, "characters": 4}  # unspaced characters in a word, by the model's unit
_BEAM = 4  # contexts at a position


class Segmenter:
    def __init__(self, model: NgramModel) -> None:
        self._model = model

    def marginals(self, keys: Sequence[str]) -> dict[Extent, float]:
        """For each extent that may be a word, the log probability of the best cut that has it.

        These are max-marginals, by a Viterbi pass in each direction. The end of the sentence is
        left out, since the tokens have lost the punctuation that came before it.
        """
        reached: list[dict[Context, float]] = [{None: 0.0}, *({} for _ in keys)]
        steps: list[tuple[State, State, float]] = []
        for start, here in enumerate(reached[:-1]):
            contexts = nlargest(_BEAM, here, key=here.__getitem__)
            for end, word in self._words(keys, start):
                for context in contexts:
                    score, after = self._model.advance(context, word)
                    reached[end][after] = max(reached[end].get(after, -inf), here[context] + score)
                    steps.append(((start, context), (end, after), score))
        ahead = defaultdict(lambda: -inf, {(len(keys), context): 0.0 for context in reached[-1]})
        found: dict[Extent, float] = {}
        for (start, context), target, score in reversed(steps):
            rest, extent = score + ahead[target], (start, target[0])
            ahead[start, context] = max(ahead[start, context], rest)
            found[extent] = max(found.get(extent, -inf), reached[start][context] + rest)
        return found

    def _words(self, keys: Sequence[str], start: int) -> Iterator[tuple[int, str]]:
        """An unknown word is one token, or else the longest would always be the likeliest."""
        unit, spelt = self._model.unit, self._spellings
        for end, word in words_at(keys, start, _LONGEST[unit]):
            if unit == "characters":
                yield end, "".join([spelt.get(character, character) for character in word])
            elif word in spelt or end == start + 1:
                yield end, spelt.get(word, word)

    @cached_property
    def _spellings(self) -> dict[str, str]:
        """Keys have case and script folded away; each stands for the model's likeliest form."""
        ranks = self._model.levels[0].probabilities.argsort(kind="stable").tolist()
        return {fold(word): word for word in map(self._model.words.__getitem__, ranks)}
