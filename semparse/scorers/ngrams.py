"""Chooses among rival segmentations and spellings by an n-gram model."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf
from typing import TYPE_CHECKING

from semparse.ngrams.segmentation import Extent, Segmenter
from semparse.parsing.scoring import Scorer
from semparse.text.lattice import Lattice, Span
from semparse.text.tokens import Token, is_unspaced

if TYPE_CHECKING:
    from semparse.ngrams.model import NgramModel

_OTHER_GRAIN = 0.1  # the most that a span loses for being part of a likely word, or several


class NgramScorer(Scorer):
    """Scores are log10 odds, times `weight`. It ranks rivals, and rules nothing out.

    A lexicon and a corpus seldom cut to the same grain: 哪个 is one word in most corpora, and two
    in the grammar. So what counts against a span is that it crosses the model's words.
    """

    def __init__(self, model: NgramModel, weight: float = 1.0) -> None:
        self._segmenter, self._weight = Segmenter(model), weight

    def span(self, lattice: Lattice, span: Span) -> float:
        if self not in lattice.memo:
            lattice.memo[self] = self._shortfalls(lattice)
        shortfalls: dict[Extent, float] = lattice.memo[self]
        return 0.0 if span.dropped else self._weight * shortfalls.get((span.start, span.end), 0.0)

    def spelling(self, tokens: Sequence[Token], position: int, word: str) -> float:
        keys = [word if n == position else token.key for n, token in enumerate(tokens)]
        return self._weight * max(self._segmenter.marginals(keys).values())

    def _shortfalls(self, lattice: Lattice) -> dict[Extent, float]:
        """For each span with a rival, how far the best cut that agrees with it trails the best."""
        if not (contested := _contested(lattice)):
            return {}
        words = self._segmenter.marginals([token.key for token in lattice.tokens])
        best, found = max(words.values()), {}
        cut = [best] + [-inf] * len(lattice.tokens)  # the best with a boundary at each position
        for (_, end), score in words.items():
            cut[end] = max(cut[end], score)
        for start, end in contested:
            around = (score for (a, b), score in words.items() if a <= start and end <= b)
            agreeing = max([min(cut[start], cut[end]), *around])
            inexact = min(1.0, best - words.get((start, end), -inf))
            found[start, end] = round(agreeing - best - _OTHER_GRAIN * inexact, 9)
        return found


def _contested(lattice: Lattice) -> set[Extent]:
    """The extents of unspaced text that overlap another."""
    extents = {(unit.start, unit.end) for unit in lattice.units if is_unspaced(unit.words[0])}
    return {
        (start, end)
        for start, end in extents
        if any(a < end and start < b for a, b in extents - {(start, end)})
    }
