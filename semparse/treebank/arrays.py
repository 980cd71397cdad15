"""Sentences as arrays. A batch holds sentences of one length, so that nothing is padded.

Its arrays run by position, then by sentence.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy
from numpy.typing import NDArray

Floats = NDArray[numpy.float32]
Ints = NDArray[numpy.intp]
_LOWEST = -25


def batches(lengths: Sequence[int], words: int, order: Iterable[int]) -> Iterator[Ints]:
    """For each batch of about so many `words`, their rows in the whole text."""
    starts = numpy.cumsum([0, *lengths])
    by_length: dict[int, list[int]] = {}
    for number in order:
        by_length.setdefault(lengths[number], []).append(number)
    for length, numbers in by_length.items():
        count = min(len(numbers), -(-len(numbers) * length // words))
        for share in (numbers[first::count] for first in range(count)):
            yield starts[share] + numpy.arange(length)[:, None]


def places(known: NDArray[Any], sought: NDArray[Any]) -> Ints:
    """Where each number is among the sorted `known` ones, counted from 1. If nowhere, 0."""
    after = numpy.searchsorted(known, sought, side="right")
    return numpy.where(known[after - 1] == sought, after, 0)


def times(rows: Floats, matrix: Floats) -> Floats:
    """One matrix product for a whole batch. `@` would make one for each position."""
    return (rows.reshape(-1, rows.shape[-1]) @ matrix).reshape(*rows.shape[:-1], -1)


def masses(scores: Floats) -> Floats:
    """Relative to each row's best, and never so small that arithmetic slows down."""
    found: Floats = scores - scores.max(axis=-1, keepdims=True)
    return numpy.exp(numpy.maximum(found, _LOWEST, out=found), out=found)
