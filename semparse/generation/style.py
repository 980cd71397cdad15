"""How likely a language is to say a form by some plan: a generative model of derivations.

Each rule and sign is drawn given the rule above it, what it is about and the whole form. The chart
orders its search by a coarser model, whose contexts are in `inventory.py`.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from semparse.generation.goals import Goal
from semparse.generation.inventory import Sign
from semparse.generation.plans import END, START, Placed

Event = tuple[str, tuple[str, ...]]  # with its contexts, ever more exact


def choices(nodes: Sequence[Placed], goal: Goal) -> Iterator[Event]:
    for plan, referents, place in nodes:
        step, traits = plan.edge.step, goal.about(referents)
        here = f"in {place}"
        event = step.tag if isinstance(step, Sign) else f"{step.event} {step.result.name}"
        exact = [f"{here}|{trait}" for trait in traits]
        yield event, (here, *exact, f"{here}|{traits[-1:]}|{goal.outline}")


def junction(left: Sign | None, right: Sign | None) -> Event:
    after = (f"next {left.template}", f"next: {left.tag}") if left else (START,)
    return right.tag if right else END, ("next", *after)
