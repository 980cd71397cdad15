"""Shift-reduce over categories, on a graph-structured stack (Tomita 1988).

All the stacks live in one graph. A vertex holds every item that covers one span, and lies on top
of every vertex that ends where it starts, so stacks that agree on their top share it.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from semparse.ccg.lexicon import Entry
from semparse.parsing.tables import Change, Combination, State, States, Tables
from semparse.text.lattice import Span


class Shift(NamedTuple):
    span: Span
    entry: Entry
    score: float  # of the words passed over on the way to it


@dataclass(slots=True, eq=False)
class Vertex:
    start: int
    end: int
    shifts: dict[State, list[Shift]] = field(default_factory=dict)
    combinations: list[tuple[Vertex, Vertex, Mapping[State, Sequence[Combination]]]] = field(
        default_factory=list
    )
    changes: Mapping[State, Sequence[Change]] = field(default_factory=dict)
    states: States = frozenset()
    scores: Mapping[State, float] = field(default_factory=dict)  # the best of each, if pruning


class Stack:
    """Reads a lattice from left to right, one position at a time."""

    def __init__(self, tables: Tables, length: int) -> None:
        self._tables = tables
        self._tops: list[dict[int, Vertex]] = [{} for _ in range(length + 1)]  # by end, by start

    def shift(self, start: int, span: Span, entries: Sequence[Entry], score: float) -> None:
        """SHIFT a span's entries onto the stacks that end at `start`."""
        if start == 0 or self._tops[start]:
            shifts = self._vertex(start, span.end).shifts
            for entry in entries:
                state = self._tables.state(entry.category)
                shifts.setdefault(state, []).append(Shift(span, entry, score))

    def reduce(self, end: int) -> None:
        """Applies UNARY and COMBINE to the tops at `end`, shortest first, until none is left."""
        tops, combine = self._tops[end], self._tables.combine
        for start in range(end - 1, -1, -1):
            if (top := tops.get(start)) is None:
                continue
            self._close(top)
            if not top.states:
                del tops[start]
                continue
            for below_start, below in self._tops[start].items():
                if results := combine(below.states, top.states):
                    self._vertex(below_start, end).combinations.append((below, top, results))

    def _close(self, top: Vertex) -> None:
        made = frozenset(top.shifts).union(*[results for _, _, results in top.combinations])
        top.states, top.changes = self._tables.close(made)

    def finish(self, end: int) -> list[tuple[Vertex, State]]:
        """FINISH: the stacks of one item, of a start category, that reach `end`."""
        top = self._tops[end].get(0)
        return [(top, state) for state in self._tables.finishing(top.states)] if top else []

    def _vertex(self, start: int, end: int) -> Vertex:
        tops = self._tops[end]
        return tops.get(start) or tops.setdefault(start, Vertex(start, end))
