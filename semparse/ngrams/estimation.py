"""Interpolated modified Kneser-Ney (Chen and Goodman 1998), as in Heafield et al. (2013)."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

from semparse.errors import LimitError, SemparseError
from semparse.ngrams.corpus import encoded
from semparse.ngrams.index import Integers
from semparse.ngrams.model import BOS_ID, EOS_ID, MARKS, MAX_ORDER, NEVER, Level, NgramModel, Unit

_PLAIN_DISCOUNTS = (0.0, 0.5, 1.0, 1.5)


class _Counts(NamedTuple):
    """The n-grams of one length. `suffixes` are their rows below, without the first word."""

    keys: Integers
    counts: Integers
    suffixes: Integers


def estimate(sentences: Iterable[Sequence[str]], order: int, unit: Unit = "words") -> NgramModel:
    """Each sentence is a sequence of words, whichever the `unit` of the model."""
    if not 1 <= order <= MAX_ORDER:
        raise LimitError(f"the order must be from 1 to {MAX_ORDER}, not {order}")
    if unit not in get_args(Unit):
        raise SemparseError(f"the unit must be {' or '.join(get_args(Unit))}, not {unit}")
    ids = defaultdict(count(len(MARKS)).__next__, zip(MARKS, count()))
    stream = encoded(sentences, unit, lambda tokens: map(ids.__getitem__, tokens))
    if not len(stream):
        raise SemparseError("there are no sentences to learn from")
    size = len(ids)
    return NgramModel(list(ids), _interpolated(list(_counted(stream, size, order)), size), unit)


def discounts(counts: Integers) -> NDArray[np.float64]:
    """For the counts 0, 1, 2 and more; fixed ones where there are too few n-grams to tell."""
    having = np.bincount(np.minimum(counts, 5), minlength=5)[1:5]
    if having.all():
        times = np.arange(1, 4)
        ratio = having[0] / (having[0] + 2 * having[1])
        found = times - (times + 1) * ratio * having[1:] / having[:-1]
        if (found > 0).all():
            return np.append(0.0, found)
    return np.array(_PLAIN_DISCOUNTS)


def _counted(stream: Integers, size: int, order: int) -> Iterator[_Counts]:
    counts = np.bincount(stream, minlength=size)
    counts[BOS_ID] = 0
    yield _Counts(np.arange(size), counts, np.zeros(size, np.int64))
    rows, ends = stream.copy(), np.arange(len(stream))  # of the n-gram that ends at each position
    for _ in range(1, order):
        ends = ends[stream[ends] != EOS_ID]
        keys = rows[ends] * size + stream[ends + 1]
        ends += 1
        keys, inverse, counts = np.unique(keys, return_inverse=True, return_counts=True)
        suffixes = np.empty_like(keys)
        suffixes[inverse] = rows[ends]
        rows[ends] = inverse
        yield _Counts(keys, counts, suffixes)


def _interpolated(tables: Sequence[_Counts], size: int) -> list[Level]:
    lower = np.array([1 / (size - 1)])  # uniform over every word but the start mark
    probabilities, backoffs = [], []
    for length, (keys, counts, suffixes) in enumerate(tables, 1):
        if length < len(tables):
            # Only an n-gram that starts a sentence follows no word, and it keeps its own count.
            preceding = np.bincount(tables[length].suffixes, minlength=len(keys))
            counts = np.where(preceding, preceding, counts)
        contexts, taken = keys // size, discounts(counts)[np.minimum(counts, 3)]
        totals = np.bincount(contexts, counts, len(lower))
        spare = np.bincount(contexts, taken, len(lower))
        spare = np.divide(spare, totals, out=np.ones(len(lower)), where=totals > 0)
        lower = (counts - taken) / totals[contexts] + spare[contexts] * lower[suffixes]
        probabilities.append(np.log10(lower.astype(np.float32)))
        backoffs.append(np.log10(spare.astype(np.float32)))
    probabilities[0][BOS_ID] = NEVER
    backoffs.append(np.zeros(len(lower), np.float32))
    return list(map(Level, (table.keys for table in tables), probabilities, backoffs[1:]))
