"""Derivations without their words, unpacked from a chart best first."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from heapq import heapify, heappop, heappush
from itertools import count
from typing import Any, NamedTuple

from semparse.generation.chart import Edge, Item
from semparse.generation.inventory import Sign
from semparse.generation.ports import Ports, refined

START, END = "^", "$"
Junction = Callable[[Sign | None, Sign | None], float]  # the cost of two signs side by side


class Plan(NamedTuple):
    cost: float
    item: Item
    edge: Edge
    children: tuple[Plan, ...]
    signs: tuple[Sign, ...]

    def placed(self, ports: Ports, around: Ports = (), place: str = "") -> Iterator[Placed]:
        """Parents first. A phrase with no port is about what the one above it is."""
        step, around = self.edge.step, ports or around
        yield Placed(self, around, place)
        if not isinstance(step, Sign):
            argument = self.children[step.functor - 1 if step.functor >= 0 else 0]
            own = refined(self.edge.functor, argument.item.ports, step.taken, ports)
            for child in self.children:
                role = f"{step.event}{'-+'[child is argument]}"
                yield from child.placed(own[child is argument], around, role)


class Placed(NamedTuple):
    plan: Plan
    referents: Ports  # as the whole sentence settles them
    place: str  # the rule above it, and its part in that


def planned(item: Item, edge: Edge, children: Sequence[Plan], junction: float = 0.0) -> Plan:
    if isinstance(edge.step, Sign):
        return Plan(edge.cost, item, edge, (), (edge.step,))
    first, last = children[0], children[-1]
    if len(children) == 1:
        return Plan(edge.cost + first.cost, item, edge, (first,), first.signs)
    cost = edge.cost + first.cost + last.cost + junction
    return Plan(cost, item, edge, (first, last), first.signs + last.signs)


class Plans:
    """Cube growing (Huang and Chiang 2007). An item keeps its `beam` best sequences of signs."""

    def __init__(self, junction: Junction, beam: int) -> None:
        self._junction, self._beam, self._order = junction, beam, count()
        self._lists: dict[Item, tuple[list[Plan], list[Any], set[object]]] = {}
        self._open: set[Item] = set()  # words that say nothing make cycles

    def best(self, items: Sequence[Item]) -> Iterator[Plan]:
        frontier: list[Any] = [(item.cost, next(self._order), item, 0) for item in items]
        heapify(frontier)
        while frontier:
            _, _, found, rank = heappop(frontier)
            if isinstance(found, Plan):
                yield found
            elif plan := self._nth(found, rank):
                ends = self._junction(None, plan.signs[0]) + self._junction(plan.signs[-1], None)
                whole = plan._replace(cost=plan.cost + ends)
                heappush(frontier, (whole.cost, next(self._order), whole, rank))
                heappush(frontier, (plan.cost, next(self._order), found, rank + 1))

    def _nth(self, item: Item, rank: int) -> Plan | None:
        if item not in self._lists:
            costs = [e.cost + sum([child.cost for child in e.children]) for e in item.edges]
            starts = [
                (c, next(self._order), e, (0, 0)) for c, e in zip(costs, item.edges, strict=True)
            ]
            self._lists[item] = ([], sorted(starts), set())
        found, frontier, seen = self._lists[item]
        if rank >= len(found) and item not in self._open:
            self._open.add(item)
            while len(found) <= rank < self._beam and frontier:
                _, _, step, ranks = heappop(frontier)
                if isinstance(step, Edge):
                    self._grow(item, step, ranks, frontier)
                elif (key := _outline(step)) not in seen:
                    seen.add(key)
                    found.append(step)
            self._open.remove(item)
        return found[rank] if rank < len(found) else None

    def _grow(self, item: Item, edge: Edge, ranks: tuple[int, int], frontier: list[Any]) -> None:
        children = []
        for child, rank in zip(edge.children, ranks, strict=False):
            if (plan := self._nth(child, rank)) is None:
                return
            children.append(plan)
        junction = 0.0
        if len(children) == 2:
            junction = self._junction(children[0].signs[-1], children[1].signs[0])
        made = planned(item, edge, children, junction)
        heappush(frontier, (made.cost, next(self._order), made, ranks))
        following = [(ranks[0] + 1, 0)] * (bool(children) and not ranks[1])
        for later in following + [(ranks[0], ranks[1] + 1)] * (len(children) == 2):
            heappush(frontier, (made.cost - junction, next(self._order), edge, later))


def _outline(plan: Plan) -> object:
    """Plans with the same signs may still differ in meaning, by a rule without words."""
    return plan.signs, plan.edge.step, plan.children and plan.children[0].edge.step
