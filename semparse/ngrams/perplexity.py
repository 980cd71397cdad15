"""Scores many sentences at once."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, repeat

import numpy as np
from numpy.typing import NDArray

from semparse.errors import SemparseError
from semparse.ngrams.corpus import encoded, marked
from semparse.ngrams.index import Integers
from semparse.ngrams.model import BOS_ID, UNKNOWN_ID, NgramModel

_BATCH = 4_000  # sentences, which bounds the memory in use


@dataclass(frozen=True)
class Score:
    """Of a sentence or a text. `tokens` counts unknown words and sentence ends."""

    log_probability: float
    tokens: int
    unknown: int
    log_probability_of_known: float

    @property
    def perplexity(self) -> float:
        return float(10 ** (-self.log_probability / self.tokens))

    @property
    def perplexity_of_known(self) -> float:
        return float(10 ** (-self.log_probability_of_known / (self.tokens - self.unknown)))

    def to_json(self) -> dict[str, float]:
        fields = ("perplexity", "perplexity_of_known", "log_probability", "tokens", "unknown")
        return {name: getattr(self, name) for name in fields}


@dataclass(frozen=True, eq=False)
class Scores:
    """A score for each sentence, in order."""

    _table: NDArray[np.float64]  # a column for each field of a score

    @property
    def total(self) -> Score:
        return _score(*self._table.sum(axis=0).tolist())

    def __len__(self) -> int:
        return len(self._table)

    def __iter__(self) -> Iterator[Score]:
        return (_score(*row) for row in self._table.tolist())


def score(model: NgramModel, sentences: Iterable[str]) -> Scores:
    """A sentence has spaces between its words, whichever the unit of the model."""
    remaining, tables = iter(sentences), []
    while batch := list(islice(remaining, _BATCH)):
        stream = _stream(model, batch)
        found = model.log_probabilities(stream).astype(np.float64)
        unknown, first = stream == UNKNOWN_ID, stream == BOS_ID
        columns = (found, ~first, unknown, found * ~unknown)
        starts = np.flatnonzero(first)
        tables.append(np.stack([np.add.reduceat(c, starts, dtype=float) for c in columns], axis=1))
    if not tables:
        raise SemparseError("there are no sentences to score")
    return Scores(np.concatenate(tables))


def _stream(model: NgramModel, sentences: Sequence[str]) -> Integers:
    def numbers(tokens: Iterable[str]) -> Iterable[int]:
        return map(model.ids.get, tokens, repeat(UNKNOWN_ID))

    if model.unit == "words":
        return marked(*model.vocabulary.numbered(sentences))
    return encoded(map(str.split, sentences), model.unit, numbers)


def _score(total: float, tokens: float, unknown: float, known: float) -> Score:
    return Score(total, int(tokens), int(unknown), known)
