"""The parser's action tables, filled in on demand as in a lazy LR parser.

A state is a category with what normal form needs to know of its origin. The items that share a
span form a set of states, and the tables say what two such sets combine to.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from semparse.ccg.categories import Category, Modes, show_category
from semparse.ccg.combinators import BinaryRule, Origin, Rules, UnaryRule, is_normal, origin

MAX_UNARY_CHAIN = 3


@dataclass(frozen=True, eq=False)
class State:
    category: Category
    origin: Origin
    changes: int  # unary rules applied in a row
    name: str  # of its category
    label: str  # orders states the same way in every process
    seeks_left: Sequence[str]
    seeks_right: Sequence[str]
    supplies: Sequence[str]


States = frozenset[State]
Combination = tuple[BinaryRule, State, State]
Change = tuple[UnaryRule, State]


class Tables:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._states: dict[tuple[Category, Origin, int], State] = {}
        self.combine = lru_cache(maxsize=20_000)(self._combine)
        self.close = lru_cache(maxsize=20_000)(self._close)
        self._suppliers = lru_cache(maxsize=20_000)(_suppliers)
        self._pair = lru_cache(maxsize=200_000)(self._combine_pair)
        self._categories = lru_cache(maxsize=200_000)(lambda a, b: list(rules.combine(a, b)))
        self.changed = lru_cache(maxsize=20_000)(self._change)

    def state(self, category: Category, source: Origin = "", changes: int = 0) -> State:
        key = (category, source, changes)
        if (state := self._states.get(key)) is None:
            label = f"{changes} {show_category(category, Modes.NONE)} {source}"
            sockets = self._rules.sockets(category)
            state = self._states[key] = State(*key, str(category), label, *sockets)
        return state

    def finishing(self, states: States) -> list[State]:
        found = (s for s in states if s.origin != "conjunct" and self._rules.finishes(s.category))
        return sorted(found, key=lambda state: state.label)

    def _combine(self, left: States, right: States) -> Mapping[State, Sequence[Combination]]:
        found: dict[State, list[Combination]] = {}
        on_left, on_right = self._suppliers(left), self._suppliers(right)
        pairs = {(a, b) for a in left for need in a.seeks_right for b in on_right.get(need, ())}
        pairs |= {(a, b) for b in right for need in b.seeks_left for a in on_left.get(need, ())}
        steps = [(a, b, step) for a, b in pairs for step in self._pair(a, b)]
        for a, b, (rule, result) in sorted(steps, key=lambda s: (s[0].label, s[1].label)):
            found.setdefault(result, []).append((rule, a, b))
        return found

    def _combine_pair(self, left: State, right: State) -> list[tuple[BinaryRule, State]]:
        return [
            (rule, self.state(category, origin(rule)))
            for rule, category in self._categories(left.category, right.category)
            if is_normal(rule, left.origin, right.origin)
        ]

    def _close(self, states: States) -> tuple[States, Mapping[State, Sequence[Change]]]:
        """The states with all that unary rules make of them, and how each new one is made."""
        found: dict[State, list[Change]] = {}
        agenda = sorted(states, key=lambda state: state.label)
        for state in agenda:
            for rule, result in self.changed(state):
                if result not in found:
                    agenda.append(result)
                found.setdefault(result, []).append((rule, state))
        return frozenset(agenda), found

    def _change(self, state: State) -> list[tuple[UnaryRule, State]]:
        if state.changes == MAX_UNARY_CHAIN or state.origin == "conjunct":
            return []
        return [
            (rule, self.state(category, origin(rule), state.changes + 1))
            for rule, category in self._rules.change(state.category)
        ]


def _suppliers(states: States) -> Mapping[str, Sequence[State]]:
    found: dict[str, list[State]] = {}
    for state in states:
        for supplied in state.supplies:
            found.setdefault(supplied, []).append(state)
    return found
