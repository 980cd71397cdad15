"""Derivations without their words, unpacked from a chart best first."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from heapq import heapify, heappop, heappush
from itertools import count
from typing import Any, NamedTuple

from semparse.generation.chart import Edge, Item
from semparse.generation.goals import Goal
from semparse.generation.inventory import Sign
from semparse.generation.ports import Ports, refined
from semparse.generation.style import Style

HOPE = 0.4  # the share of its cost in the chart that a phrase is expected to keep


class Plan(NamedTuple):
    item: Item
    edge: Edge
    children: tuple[Plan, ...]
    signs: tuple[Sign, ...]
    cost: float = 0.0

    def placed(self, place: str = "") -> Iterator[tuple[Plan, str]]:
        """Each phrase, with its place under the step above."""
        yield self, place
        for child, below in zip(self.children, self.edge.step.places, strict=True):
            yield from child.placed(below)

    def referents(self, ports: Ports, around: Ports = ()) -> Iterator[Ports]:
        """What each sign is about. One with no port is about what its phrase is."""
        step, around = self.edge.step, ports or around
        if isinstance(step, Sign):
            yield around
            return
        argument = self.children[step.functor - 1 if step.functor >= 0 else 0]
        own = refined(self.edge.functor, argument.item.ports, step.taken, ports)
        for child in self.children:
            yield from child.referents(own[child is argument], around)


def planned(item: Item, edge: Edge, children: Sequence[Plan], cost: float = 0.0) -> Plan:
    if isinstance(edge.step, Sign):
        return Plan(item, edge, (), (edge.step,), cost)
    signs = children[0].signs + children[1].signs if children[1:] else children[0].signs
    return Plan(item, edge, tuple(children), signs, cost)


class Plans:
    """Cube growing (Huang and Chiang 2007). An item keeps its `beam` best derivations."""

    def __init__(self, style: Style, goal: Goal, beam: int) -> None:
        self._style, self._goal, self._beam, self._order = style, goal, beam, count()
        self._lists: dict[tuple[Item, str], tuple[list[Plan], list[Any], set[object]]] = {}
        self._open: set[tuple[Item, str]] = set()  # words that say nothing make cycles

    def best(self, items: Sequence[Item]) -> Iterator[Plan]:
        frontier: list[Any] = [(HOPE * item.cost, next(self._order), item, 0) for item in items]
        heapify(frontier)
        while frontier:
            _, _, found, rank = heappop(frontier)
            if isinstance(found, Plan):
                yield found
            elif plan := self._nth(found, "", rank):
                junction = self._style.junction
                cost = plan.cost + junction(None, plan.signs[0]) + junction(plan.signs[-1], None)
                heappush(frontier, (cost, next(self._order), plan._replace(cost=cost), rank))
                heappush(frontier, (min(cost, plan.cost), next(self._order), found, rank + 1))

    def _nth(self, item: Item, place: str, rank: int) -> Plan | None:
        if (lists := self._lists.get((item, place))) is None:
            lists = self._lists[item, place] = ([], self._starts(item, place), set())
        found, frontier, seen = lists
        if rank >= len(found) and (item, place) not in self._open:
            self._open.add((item, place))
            while len(found) <= rank < self._beam and frontier:
                _, _, step, own, ranks = heappop(frontier)
                if isinstance(step, Edge):
                    self._grow(item, step, own, ranks, frontier)
                elif (key := (step.signs, step.edge.step)) not in seen:
                    seen.add(key)
                    found.append(step)
            self._open.remove((item, place))
        return found[rank] if rank < len(found) else None

    def _starts(self, item: Item, place: str) -> list[Any]:
        traits, outline, starts = self._goal.about(item.ports), self._goal.outline, []
        for edge in item.edges:
            own = self._style.cost(edge.step, place, traits, outline)
            below = sum([child.cost for child in edge.children])
            starts.append((own + HOPE * below, next(self._order), edge, own, (0, 0)))
        return sorted(starts)

    def _grow(
        self, item: Item, edge: Edge, own: float, ranks: tuple[int, int], frontier: list[Any]
    ) -> None:
        children, cost = [], own
        for child, place, rank in zip(edge.children, edge.step.places, ranks, strict=False):
            if (plan := self._nth(child, place, rank)) is None:
                return
            children.append(plan)
            cost += plan.cost
        later = [(ranks[0] + 1, 0)] * (bool(children) and not ranks[1])
        if len(children) == 2:
            later.append((ranks[0], ranks[1] + 1))
            cost += self._style.junction(children[0].signs[-1], children[1].signs[0])
        made = planned(item, edge, children, cost)
        heappush(frontier, (cost, next(self._order), made, own, ranks))
        for following in later:
            heappush(frontier, (cost, next(self._order), edge, own, following))
