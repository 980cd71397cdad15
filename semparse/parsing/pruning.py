"""A stack that keeps only the promising states of each vertex, for a grammar that allows much.

A state's merit is its best score so far, plus its prospects between the words on either side
(the boundary figure of Caraballo and Charniak 1998).
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import inf

from semparse.parsing.scoring import Scorer
from semparse.parsing.stack import Stack, Vertex
from semparse.parsing.tables import Change, State, Tables
from semparse.text.lattice import Lattice

Prospects = Sequence[Mapping[str, float]]  # by position, by category


@dataclass(frozen=True)
class Pruning:
    opening: Prospects
    closing: Prospects
    width: int  # states of a vertex
    margin: float  # by which a state's merit may fall short of the ideal


class PrunedStack(Stack):
    def __init__(
        self,
        tables: Tables,
        lattice: Lattice,
        scorer: Scorer,
        ideal: Sequence[float],
        pruning: Pruning,
    ) -> None:
        super().__init__(tables, len(lattice.tokens))
        self._lattice, self._scorer, self._ideal, self._pruning = lattice, scorer, ideal, pruning

    def _close(self, top: Vertex) -> None:
        start, end, pruning = top.start, top.end, self._pruning
        lowest, scores = self._ideal[end] - self._ideal[start] - pruning.margin, self._made(top)
        opening, closing, changed = (
            pruning.opening[start],
            pruning.closing[end],
            self._tables.changed,
        )
        merits: dict[State, float] = {}
        changes: dict[State, list[Change]] = {}
        level = list(scores)
        while level:
            kept = []
            for state in level:
                score = scores[state]
                if score >= lowest <= (merit := score + opening[state.name] + closing[state.name]):
                    merits[state] = merit
                    kept.append(state)
            level = []
            for state in kept:
                for rule, result in changed(state):
                    score = scores[state] + rule.weight
                    if score + opening[result.name] + closing[result.name] < lowest:
                        continue
                    if result not in scores:
                        level.append(result)
                        scores[result] = score
                    elif score > scores[result]:
                        scores[result] = score
                    changes.setdefault(result, []).append((rule, state))
        best = list(merits)
        if len(best) > pruning.width:
            best = sorted(best, key=merits.__getitem__, reverse=True)[: pruning.width]
        top.states, top.changes, top.scores = frozenset(best), changes, scores

    def _made(self, top: Vertex) -> dict[State, float]:
        lattice, scorer = self._lattice, self._scorer
        scores = {
            state: max(
                passed + scorer.span(lattice, span) + scorer.entry(lattice, span, entry)
                for span, entry, passed in shifts
            )
            for state, shifts in top.shifts.items()
        }
        for below, above, results in top.combinations:
            on_left, on_right = below.scores, above.scores
            for state, steps in results.items():
                for _, left, right in steps:
                    if (score := on_left[left] + on_right[right]) > scores.get(state, -inf):
                        scores[state] = score
        return scores
