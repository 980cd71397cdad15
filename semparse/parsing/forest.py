"""Unpacks the derivations in a stack on demand, best first, by cube pruning (Chiang 2007)."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from heapq import heapify, heappop, heappush
from math import inf
from operator import attrgetter

from semparse.ccg.combinators import Rule
from semparse.ccg.derivations import Derivation
from semparse.logic.terms import Term
from semparse.parsing.scoring import Scorer
from semparse.parsing.stack import Vertex
from semparse.parsing.tables import State
from semparse.text.lattice import Lattice

Items = Sequence[Derivation]
_TRIES = 6  # steps tried for each place in the beam


class Forest:
    """Keeps one derivation for each of an item's `beam` best meanings within `gap` of the ideal."""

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
        self._items: dict[tuple[Vertex, State], Items] = {}

    def items(self, vertex: Vertex, state: State) -> Items:
        found = self._items.get((vertex, state))
        if found is None:
            best = self._shifted(vertex, state)
            lowest = self._ideal[vertex.end] - self._ideal[vertex.start] - self._gap
            self._reduce(self._edges(vertex, state), state, best, lowest)
            found = sorted(best.values(), key=attrgetter("score"), reverse=True)[: self._beam]
            found = [item for item in found if item.score >= lowest]
            self._items[vertex, state] = found
        return found

    def _shifted(self, vertex: Vertex, state: State) -> dict[Term, Derivation]:
        lattice, scorer = self._lattice, self._scorer
        best: dict[Term, Derivation] = {}
        for span, entry, passed in vertex.shifts.get(state, ()):
            score = passed + scorer.span(lattice, span) + scorer.entry(lattice, span, entry)
            if score > (best[entry.term].score if entry.term in best else -inf):
                start, end, text = span.start, span.end, lattice.text(span.start, span.end)
                best[entry.term] = Derivation(
                    start, end, state.category, entry.term, score, entry, (), text
                )
        return best

    def _edges(self, vertex: Vertex, state: State) -> list[tuple[Rule, Items, Items]]:
        """The ways to make a state; a unary one has no items on its right."""
        edges: list[tuple[Rule, Items, Items]] = []
        for change, source in vertex.changes.get(state, ()):
            if children := self.items(vertex, source):
                edges.append((change, children, ()))
        for below, top, results in vertex.combinations:
            for rule, left_state, right_state in results.get(state, ()):
                if (left := self.items(below, left_state)) and (
                    right := self.items(top, right_state)
                ):
                    edges.append((rule, left, right))
        return edges

    def _reduce(
        self,
        edges: list[tuple[Rule, Items, Items]],
        state: State,
        best: dict[Term, Derivation],
        lowest: float,
    ) -> None:
        """Each edge's pairs are a grid, which is explored outward from its best corner."""
        lattice, combination = self._lattice, self._scorer.combination

        def cell(edge: int, i: int, j: int) -> tuple[float, int, int, int, bool]:
            rule, left, right = edges[edge]
            children = (left[i], right[j]) if right else (left[i],)
            parts = left[i].score + (right[j].score if right else 0.0)
            own = combination(lattice, rule, children)
            # A step that is ruled out keeps its place, for the sake of those behind it.
            return (-parts, edge, i, j, False) if own == -inf else (-parts - own, edge, i, j, True)

        frontier = [cell(edge, 0, 0) for edge in range(len(edges))]
        heapify(frontier)
        for _ in range(_TRIES * self._beam + len(edges)):
            if not frontier or len(best) >= self._beam or -frontier[0][0] < lowest:
                return
            cost, edge, i, j, allowed = heappop(frontier)
            rule, left, right = edges[edge]
            if j + 1 < len(right):
                heappush(frontier, cell(edge, i, j + 1))
            if j == 0 and i + 1 < len(left):
                heappush(frontier, cell(edge, i + 1, 0))
            children = (left[i], right[j]) if right else (left[i],)
            term = self._meaning(rule, *[child.term for child in children]) if allowed else None
            if term is not None and (term not in best or best[term].score < -cost):
                start, end = children[0].start, children[-1].end
                best[term] = Derivation(start, end, state.category, term, -cost, rule, children)
