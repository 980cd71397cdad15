"""The chart (Kay 1996): phrases by their category, what they are about and what they cover."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import NamedTuple

from semparse.generation.goals import Goal, Match
from semparse.generation.inventory import Inventory, Sign, Step
from semparse.generation.ports import Ports
from semparse.parsing.tables import State

Applied = Callable[[Ports, Ports, int], tuple[Ports, Ports] | None]


class Edge(NamedTuple):
    step: Sign | Step
    children: tuple[Item, ...] = ()
    functor: Ports = ()


@dataclass(eq=False, slots=True)
class Item:
    state: State
    ports: Ports
    covered: int
    cost: float = inf  # of its best derivation
    edges: list[Edge] = field(default_factory=list)


Made = tuple[Item, Edge]


class Chart:
    """Builds the cheapest items first (Knuth 1977)."""

    def __init__(self, inventory: Inventory, goal: Goal, applied: Applied) -> None:
        self._inventory, self._goal, self._applied = inventory, goal, applied
        self._items: dict[tuple[State, Ports, int], Item] = {}
        self._agenda: list[tuple[float, int, Item]] = []
        self._order = count()
        self._unary: dict[object, list[Match]] = {}
        self.sayable = 0  # the facts that some word or rule covers

    def finished(self, margin: float, limit: int) -> list[Item]:
        """The whole sentences within `margin` of the best, as far as `limit` items reach."""
        goal, inventory = self._goal, self._inventory
        for sign in inventory.signs(goal):
            self.shift(sign)
        done: defaultdict[State, list[Item]] = defaultdict(list)
        found, highest = [], inf
        while self._agenda and len(self._items) < limit:
            cost, _, item = heappop(self._agenda)
            if cost > highest:
                break
            if cost > item.cost:
                continue
            if self.is_whole(item):
                found.append(item)
                highest = min(highest, cost + margin)
            done[item.state].append(item)
            for step in inventory.changes(item.state):
                self.change(step, item)
            covered = item.covered
            for state, step, is_left in inventory.partners(item.state):
                for other in done.get(state, ()):
                    if not covered & other.covered:
                        self.combine(step, (item, other) if is_left else (other, item))
        return found

    def is_whole(self, item: Item) -> bool:
        goal = self._goal
        if goal.required & ~item.covered or not self._inventory.finishes(item.state):
            return False
        return item.ports == goal.root or (item.ports == (-1,) and bool(goal.root))

    def shift(self, sign: Sign) -> list[Made]:
        matches = [match for pattern in sign.patterns for match in self._goal.matches(pattern)]
        for _, covered in matches:
            self.sayable |= covered
        return [self._add(sign.state, ports, covered, 0.0, sign) for ports, covered in matches]

    def change(self, step: Step, item: Item) -> list[Made]:
        if (matches := self._unary.get(step.rule)) is None:
            matches = [match for pattern in step.patterns for match in self._goal.matches(pattern)]
            self._unary[step.rule] = matches
        found = []
        for ports, covered in matches:
            self.sayable |= covered
            if not covered & item.covered:
                found += self._apply(step, ports, item, covered | item.covered, item.cost, (item,))
        return found

    def combine(self, step: Step, pair: tuple[Item, Item]) -> list[Made]:
        functor, argument = pair[step.functor], pair[1 - step.functor]
        covered, cost = functor.covered | argument.covered, functor.cost + argument.cost
        return self._apply(step, step.shared or functor.ports, argument, covered, cost, pair)

    def _apply(
        self,
        step: Step,
        functor: Ports,
        argument: Item,
        covered: int,
        cost: float,
        children: tuple[Item, ...],
    ) -> list[Made]:
        """A referent may be closed off only when all has been said of it."""
        if not (result := self._applied(functor, argument.ports, step.taken)):
            return []
        for referent in result[1]:
            if self._goal.owed[referent] & ~covered:
                return []
        return [self._add(step.result, result[0], covered, cost, step, children, functor)]

    def _add(
        self,
        state: State,
        ports: Ports,
        covered: int,
        below: float,
        step: Sign | Step,
        children: tuple[Item, ...] = (),
        functor: Ports = (),
    ) -> Made:
        if (item := self._items.get(key := (state, ports, covered))) is None:
            item = self._items[key] = Item(state, ports, covered)
        own = step.costs[self._goal.about(ports)]
        item.edges.append(edge := Edge(step, children, functor))
        if below + own < item.cost:
            item.cost = below + own
            heappush(self._agenda, (item.cost, next(self._order), item))
        return item, edge
