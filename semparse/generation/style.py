"""How likely a language is to say a form by some plan: a generative model of derivations.

Each rule and sign is drawn given the rule above it, what it is about and the whole form. The chart
orders its own search by a coarser model, whose contexts are in `inventory.py`.
"""

from __future__ import annotations

from functools import lru_cache
from math import exp, log

from semparse.generation.goals import Traits
from semparse.generation.inventory import Sign, Step
from semparse.generation.usage import Usage

START, END = "^", "$"
Event = tuple[str, list[str]]  # with its contexts, ever more exact


def choice(step: Sign | Step, place: str, traits: Traits, outline: str) -> Event:
    event = step.tag if isinstance(step, Sign) else f"{step.event} {step.result.name}"
    exact = [f"in {place}|{trait}" for trait in traits]
    return event, [f"in {place}", *exact, f"in {place}|{traits[-1:]}|{outline}"]


def junction(left: Sign | None, right: Sign | None) -> Event:
    after = [f"next {left.template}", f"next: {left.tag}"] if left else [START]
    return right.tag if right else END, ["next", *after]


class Style:
    def __init__(self, usage: Usage, junctions: float) -> None:
        self._usage, self._weight = usage, junctions
        self.cost = lru_cache(maxsize=100_000)(self._cost)
        self.junction = lru_cache(maxsize=100_000)(self._junction)

    def _cost(self, step: Sign | Step, place: str, traits: Traits, outline: str) -> float:
        """Where the examples have no such place, the chart's cost stands."""
        prior = exp(-step.costs[traits])
        return -log(self._usage.probability(*choice(step, place, traits, outline), prior))

    def _junction(self, left: Sign | None, right: Sign | None) -> float:
        return self._weight * self._usage.surprise(*junction(left, right))
