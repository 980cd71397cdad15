"""Minimal covers, and the hot spot among them (Clarke, Cormack and Lynam 2001)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import log
from typing import NamedTuple

_SPREAD = 0.25  # what each term of a cover loses when the cover's length grows e-fold


class Cover(NamedTuple):
    first: int
    last: int
    score: float


def covers(places: Sequence[tuple[int, int]], weights: Sequence[float]) -> Iterator[Cover]:
    """The extents that hold some set of terms, and have no shorter extent within them that does.

    `places` are pairs of a position and a term's number, in order. A cover's score grows with the
    weight of its terms, and falls with its length.
    """
    for at, (first, opening) in enumerate(places):
        seen, weight = {opening}, weights[opening]
        yield Cover(first, first, weight)
        for last, term in places[at + 1 :]:
            if term == opening:
                break
            if term not in seen:
                seen.add(term)
                weight += weights[term]
                spread = log(max((last - first + 1) / len(seen), 1))
                yield Cover(first, last, weight - _SPREAD * len(seen) * spread)


def hot_spot(places: Sequence[tuple[int, int]], weights: Sequence[float]) -> Cover:
    return max(covers(places, weights), key=lambda cover: cover.score, default=Cover(0, 0, 0.0))


def places_in(text: str, needles: Sequence[str]) -> list[tuple[int, int]]:
    """Where each needle stands in a line of keys, counted in keys."""
    found = []
    for number, needle in enumerate(needles):
        at = text.find(needle)
        while at >= 0:
            found.append((text.count(" ", 0, at), number))
            at = text.find(needle, at + 1)
    return sorted(found)
