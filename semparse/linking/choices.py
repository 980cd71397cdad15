"""The choices made while one form is linked. Each run takes the cheapest, but for one detour."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from operator import itemgetter
from typing import TypeVar

from semparse.linking.schema import UNREACHABLE, Node

T = TypeVar("T")
Detour = tuple[int, int]  # which choice, and which of its options
_WORTH_A_DETOUR = 1.6


class UnlinkableError(Exception):
    """The schema has nothing that fits the form."""


@dataclass
class Choices:
    detour: Detour = (-1, 0)
    cost: float = 0.0
    features: list[str] = field(default_factory=list)
    used: set[Node] = field(default_factory=set)
    filled: dict[str, tuple[Node, float]] = field(default_factory=dict)  # by slot, with the cost
    shown: set[str] = field(default_factory=set)  # the slots that are columns of the answer
    shows_rows: bool = False  # whether things are shown by their names
    untaken: list[tuple[float, Detour]] = field(default_factory=list)  # with what more each costs
    _made: int = 0

    def choose(self, options: Iterable[tuple[float, T]]) -> T:
        ranked = sorted((o for o in options if o[0] < UNREACHABLE), key=itemgetter(0))
        taken = self.detour[1] if self.detour[0] == self._made else 0
        if taken >= len(ranked):
            raise UnlinkableError
        gaps = ((cost - ranked[0][0], (self._made, n)) for n, (cost, _) in enumerate(ranked[:4]))
        self.untaken += [found for found in gaps if found[1][1] and found[0] < _WORTH_A_DETOUR]
        self._made += 1
        if taken:
            self.features.append("detour")
        return ranked[taken][1]

    def pay(self, cost: float, *features: str) -> None:
        self.cost += cost
        self.features += features
