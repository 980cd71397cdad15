"""How likely a category is to begin, or to end, between two kinds of word. It guides pruning."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from math import log

from semparse.ccg.derivations import Derivation
from semparse.parsing.pruning import Prospects

NAME = "boundaries"
_SMOOTHING = 4.0
_UNSEEN = 0.003


def _contexts(classes: Sequence[str], position: int, side: str) -> list[str]:
    """From the vaguest to the most exact. The side is "(" for a beginning and ")" for an end."""
    before, after = ["^", *classes][position], [*classes, "$"][position]
    return [side, f"{side}{after} *", f"{side}* {before}", f"{side}{after} {before}"]


def events(classes: Sequence[str], derivation: Derivation) -> Iterator[str]:
    """What there is to count. Words that are passed over go with the phrase after them."""
    leaves = derivation.leaves()
    starts = {
        leaf.start: end
        for leaf, end in zip(leaves, [0, *(leaf.end for leaf in leaves)], strict=False)
    }
    found: dict[tuple[int, str], set[str]] = {
        (n, side): set() for n in range(len(classes) + 1) for side in "()"
    }
    for node in derivation.nodes():
        found[starts[node.start], "("].add(str(node.category))
        found[node.end, ")"].add(str(node.category))
    for (position, side), categories in found.items():
        for context in _contexts(classes, position, side):
            yield from (f"{context}|{category}" for category in ["", *sorted(categories)])


def counted(found: Iterable[str]) -> dict[str, float]:
    counts = Counter(found)
    return {event: n for event, n in counts.items() if counts[event[: event.rindex("|") + 1]] > 2}


class _Estimates(dict[str, float]):
    """Half the log probability of each category at one kind of boundary, filled in on demand."""

    def __init__(self, counts: Sequence[Mapping[str, float]]) -> None:
        self._counts = [(found, found.get("", 0) + _SMOOTHING) for found in counts]

    def __missing__(self, category: str) -> float:
        def smoothed(level: int, prior: float) -> float:
            counts, total = self._counts[level]
            return (counts.get(category, 0) + _SMOOTHING * prior) / total

        overall = smoothed(0, 0.0) + _UNSEEN
        sides = (smoothed(1, overall) * smoothed(2, overall)) ** 0.5
        estimate = log(min(smoothed(3, sides) + _UNSEEN, 1.0)) / 2 if self._counts[0][0] else 0.0
        return self.setdefault(category, estimate)


class Boundaries:
    def __init__(self, counts: Mapping[str, float]) -> None:
        self._counts: dict[str, dict[str, float]] = {}
        for event, number in counts.items():
            context, _, category = event.rpartition("|")
            self._counts.setdefault(context, {})[category] = number
        self._estimates = lru_cache(maxsize=5_000)(self._new_estimates)

    def prospects(self, classes: Sequence[str], side: str) -> Prospects:
        contexts = (_contexts(classes, n, side) for n in range(len(classes) + 1))
        return [self._estimates(*(c if c in self._counts else "" for c in cs)) for cs in contexts]

    def _new_estimates(self, *contexts: str) -> Mapping[str, float]:
        return _Estimates([self._counts.get(context, {}) for context in contexts])
