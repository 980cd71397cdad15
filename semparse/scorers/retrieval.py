"""Scores the sentences that may answer a question, log-linearly in their features."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache

import numpy

from semparse.parsing.scoring import Scorer
from semparse.retrieval.features import Hits
from semparse.retrieval.question import Question
from semparse.retrieval.vectors import Floats


class Retrieval(Scorer):
    def __init__(self, weights: Mapping[str, float]) -> None:
        self._weights, self._vector = weights, cache(self._in_order)

    def passages(self, question: Question, hits: Hits) -> Sequence[float]:
        scores: list[float] = (hits.table * self._vector(hits.names)).sum(1).tolist()
        return scores

    def _in_order(self, names: tuple[str, ...]) -> Floats:
        return numpy.array([self._weights.get(name, 0.0) for name in names])
