"""How likely a category is to begin, or to end, between two kinds of word. It guides pruning."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import log

from semparse.ccg.categories import Category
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


class Boundaries:
    def __init__(self, counts: Mapping[str, float]) -> None:
        self._counts: dict[str, dict[str, float]] = {}
        for event, number in counts.items():
            context, _, category = event.rpartition("|")
            self._counts.setdefault(context, {})[category] = number
        self._known: dict[str, dict[Category, float]] = {}

    def prospects(self, classes: Sequence[str]) -> Prospects:
        places = [[_contexts(classes, n, side) for n in range(len(classes) + 1)] for side in "()"]
        known = [[self._known.setdefault(contexts[-1], {}) for contexts in side] for side in places]
        starts, ends = known

        def prospect(category: Category, start: int, end: int) -> float:
            if (first := starts[start].get(category)) is None:
                first = starts[start][category] = self._estimate(places[0][start], str(category))
            if (last := ends[end].get(category)) is None:
                last = ends[end][category] = self._estimate(places[1][end], str(category))
            return first + last

        return prospect

    def _estimate(self, contexts: Sequence[str], category: str) -> float:
        if not self._counts:
            return 0.0

        def smoothed(context: str, prior: float) -> float:
            counts = self._counts.get(context, {})
            return (counts.get(category, 0) + _SMOOTHING * prior) / (counts.get("", 0) + _SMOOTHING)

        overall = smoothed(contexts[0], 0.0) + _UNSEEN
        sides = (smoothed(contexts[1], overall) * smoothed(contexts[2], overall)) ** 0.5
        return log(min(smoothed(contexts[3], sides) + _UNSEEN, 1.0)) / 2
