"""Unpacks the derivations in a stack best first, and only on demand (Huang and Chiang 2005)."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from heapq import heapify, heappop, heappush
from itertools import count
from math import inf
from typing import Any, NamedTuple

from semparse.ccg.combinators import Rule
from semparse.ccg.derivations import Derivation
from semparse.logic.terms import Term
from semparse.parsing.scoring import Scorer
from semparse.parsing.stack import Vertex
from semparse.parsing.tables import State
from semparse.text.lattice import Lattice

Place = tuple[Vertex, State]
_TRIES = 6  # steps tried for each place in the beam


class _Step(NamedTuple):
    """A rule over the `ranks`-th best derivations of some items. `made` holds them, if known."""

    rule: Rule
    places: tuple[Place, ...]
    ranks: tuple[int, ...]
    made: tuple[Derivation, ...] = ()


@dataclass(slots=True)
class _Item:
    frontier: list[tuple[float, int, Any]]  # steps and leaves, by the best that they could score
    lowest: float
    tries: int
    found: list[Derivation] = field(default_factory=list)
    meanings: set[Term] = field(default_factory=set)


class Forest:
    """Gives one derivation for each of an item's `beam` best meanings within `gap` of the ideal."""

    def __init__(
        self,
        lattice: Lattice,
        scorer: Scorer,
        meaning: Callable[..., Term | None],
        beam: int,
        ideal: Sequence[float],
        gap: float,
    ) -> None:
        self._lattice, self._scorer, self._meaning = lattice, scorer, meaning
        self._beam, self._ideal, self._gap = beam, ideal, gap
        self._items: dict[Place, _Item] = {}
        self._order = count()

    def merged(self, finals: Iterable[tuple[Place, float]]) -> Iterator[tuple[float, Derivation]]:
        """The derivations of several items, each with a score added, best first."""
        frontier: list[tuple[float, int, Place, float, int, Derivation | None]] = [
            (-more - _bound(place), next(self._order), place, more, 0, None)
            for place, more in finals
        ]
        heapify(frontier)
        while frontier:
            cost, _, place, more, rank, found = heappop(frontier)
            if found:
                yield -cost, found
                heappush(frontier, (cost, next(self._order), place, more, rank + 1, None))
            elif found := self._nth(place, rank):
                heappush(
                    frontier, (-more - found.score, -next(self._order), place, more, rank, found)
                )

    def _nth(self, place: Place, rank: int) -> Derivation | None:
        item = self._items.get(place) or self._items.setdefault(place, self._item(*place))
        found, frontier = item.found, item.frontier
        while len(found) <= rank < self._beam and frontier and item.tries:
            cost, _, step = heappop(frontier)
            if -cost < item.lowest:
                break
            if isinstance(step, _Step):
                if not step.made:
                    self._make(step, frontier)
                    continue
                item.tries -= 1
                rule, _, _, children = step
                if (term := self._meaning(rule, *[child.term for child in children])) is None:
                    continue
                start, end = children[0].start, children[-1].end
                step = Derivation(start, end, place[1].category, term, -cost, rule, children)
            if step.term not in item.meanings:
                item.meanings.add(step.term)
                found.append(step)
        return found[rank] if rank < len(found) else None

    def _make(self, step: _Step, frontier: list[tuple[float, int, Any]]) -> None:
        """Scores a step, and puts it back with the steps that come next after it."""
        rule, places, ranks, _ = step
        children = []
        for place, rank in zip(places, ranks, strict=True):
            if (child := self._nth(place, rank)) is None:
                return
            children.append(child)
        score = sum([child.score for child in children])
        if (own := self._scorer.combination(self._lattice, rule, children)) > -inf:
            made = _Step(rule, places, ranks, tuple(children))
            heappush(frontier, (-score - own, next(self._order), made))
            score += own
        if self._beam == 1:
            return
        following = [(*ranks[:-1], ranks[-1] + 1)] + [(ranks[0] + 1, 0)] * (ranks[1:] == (0,))
        for later in following:
            heappush(frontier, (-score, next(self._order), _Step(rule, places, later)))

    def _item(self, vertex: Vertex, state: State) -> _Item:
        lattice, scorer, order = self._lattice, self._scorer, self._order
        frontier: list[tuple[float, int, Any]] = []
        for span, entry, passed in vertex.shifts.get(state, ()):
            score = passed + scorer.span(lattice, span) + scorer.entry(lattice, span, entry)
            start, end, text = span.start, span.end, lattice.text(span.start, span.end)
            leaf = Derivation(start, end, state.category, entry.term, score, entry, (), text)
            frontier += [(-score, next(order), leaf)] * (score > -inf)
        for change, source in vertex.changes.get(state, ()):
            step = _Step(change, ((vertex, source),), (0,))
            frontier.append((-_bound((vertex, source)) - change.weight, next(order), step))
        for below, top, results in vertex.combinations:
            for rule, left, right in results.get(state, ()):
                step = _Step(rule, ((below, left), (top, right)), (0, 0))
                frontier.append((-_bound((below, left)) - _bound((top, right)), next(order), step))
        heapify(frontier)
        lowest = self._ideal[vertex.end] - self._ideal[vertex.start] - self._gap
        return _Item(frontier, lowest, _TRIES * self._beam + len(frontier))


def _bound(place: Place) -> float:
    """The best that an item could score, if the stack kept track."""
    return place[0].scores.get(place[1], inf)
