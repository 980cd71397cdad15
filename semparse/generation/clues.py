"""What the choice of a phrase, or of the words between two, may depend on."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from semparse.ccg.categories import Atom
from semparse.generation.goals import Goal
from semparse.generation.inventory import Sign
from semparse.generation.plans import Plan
from semparse.generation.style import END, START


@dataclass(frozen=True)
class Slot:
    """A sign, or a gap if it has none."""

    sign: Sign | None
    clues: Sequence[str]
    sources: tuple[str, ...]  # the contexts in which its options were seen
    agreeing: tuple[tuple[str, str], ...] = ()  # features of what a word is about, with values

    def remembered(self, texts: Sequence[str]) -> tuple[str, ...]:
        """The clues in the slots before: a sentence that begins "what" does not end so."""
        if not texts:
            return ()
        here = self.sources[0]
        return f"{here} from {texts[0]}", f"{here} on {texts[-1]}", f"{here} on {texts[-2:]}"


def slots(plan: Plan, goal: Goal) -> Iterator[Slot]:
    """A gap, and then each sign with the gap after it."""
    signs, (about, agreeing) = plan.signs, _about(plan, goal)
    whole = [goal.outline, *goal.about(goal.root)]
    tags = [START, START, *(sign.tag for sign in signs), END, END]
    templates = [START, *(sign.template for sign in signs), END]
    edges: list[list[str]] = [[] for _ in templates[1:]]
    _mark_edges(plan, 0, edges)
    for place, edge in enumerate(edges):
        far, before, after, beyond = tags[place : place + 4]
        pair = f"{before} + {after}"
        clues = [f"< {before}", f"> {after}", pair, f"{far} + {pair}", f"{pair} + {beyond}"]
        clues += [
            *edge,
            *(f"{clue} > {after}" for clue in edge),
            " + ".join(templates[place : place + 2]),
        ]
        clues += [f"{pair} in {clue}" for clue in whole]
        clues += [f"> {after} {clue}" for clue in about[place]] if after != END else []
        clues += [f"< {before} {clue}" for clue in about[place - 1]] if place else []
        if ends := [end for end in (before, after) if end in (START, END)]:
            yield Slot(
                None, [*clues, *(f"{ends[0]} in {clue}" for clue in whole)], (f"gap at {ends[0]}",)
            )
        else:
            yield Slot(None, clues, (f"gap before {after}", f"gap after {before}", *edge))
        if after != END:
            own = [
                *about[place],
                *whole,
                f"< {before}",
                f"> {beyond}",
                f"<< {far}",
                f"{before} + {beyond}",
                "",
            ]
            sign = signs[place]
            yield Slot(
                sign,
                ["", *(f"{sign.template} {clue}" for clue in own)],
                (f"as {sign.tag}",),
                agreeing[place] if sign.value is None else (),
            )


def _about(plan: Plan, goal: Goal) -> tuple[list[list[str]], list[tuple[tuple[str, str], ...]]]:
    """For each sign, the traits of its referents and the categories of their nouns."""
    referents = list(plan.referents(goal.root))
    nouns = {
        ports[-1]: sign.state.name
        for sign, ports in reversed(list(zip(plan.signs, referents, strict=True)))
        if isinstance(sign.state.category, Atom) and sign.patterns[0].ports
    }
    about = [
        [
            f"{place - len(ports)} {trait}"
            for place, referent in enumerate(ports)
            for trait in (*goal.traits.get(referent, ()), nouns.get(referent))
        ]
        for ports in referents
    ]
    agreeing = [
        tuple(
            (f"{name} {place}", str(value))
            for place in ((0, -1) if len(set(ports)) > 1 else (-1,) if ports else ())
            for name, value in [
                ("noun", nouns.get(ports[place])),
                ("type", goal.types.get(ports[place])),
            ]
        )
        for ports in referents
    ]
    return about, agreeing


def _mark_edges(plan: Plan, start: int, edges: list[list[str]]) -> None:
    """Notes where a word's argument ends or begins. 与 wants 接壤 there, however far off."""
    if len(plan.children) == 2:
        left, right = plan.children
        if not left.children:
            edges[start + len(plan.signs)].append(f"closes {left.signs[0].tag}")
        if not right.children:
            edges[start].append(f"opens {right.signs[0].tag}")
    for child in plan.children:
        _mark_edges(child, start, edges)
        start += len(child.signs)
