"""What the choice of a phrase, or of the words between two, may depend on."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from semparse.ccg.categories import Atom
from semparse.generation.goals import Goal
from semparse.generation.inventory import Sign
from semparse.generation.plans import Plan
from semparse.generation.ports import Ports
from semparse.generation.style import END, START
from semparse.logic.terms import App
from semparse.logic.types import OPERATORS

Features = tuple[tuple[str, str], ...]  # with their values


@dataclass(frozen=True)
class Slot:
    """A sign, or a gap if it has none."""

    sign: Sign | None
    clues: Sequence[str]
    sources: tuple[str, ...]  # the contexts in which its options were seen
    agreeing: Features = ()  # of what a word is about
    joints: tuple[str, ...] = ()  # where it is in the derivation, the most exact first

    def remembered(self, texts: Sequence[str]) -> tuple[str, ...]:
        """The clues in the slots before: a sentence that begins "what" does not end so."""
        if not texts:
            return ()
        here = self.sources[0]
        return f"{here} from {texts[0]}", f"{here} on {texts[-1]}", f"{here} on {texts[-2:]}"


def slots(plan: Plan, goal: Goal) -> Iterator[Slot]:
    """A gap, and then each sign with the gap after it."""
    signs, referents = plan.signs, list(plan.referents(goal.root))
    about, agreeing = _about(signs, referents, goal), _agreeing(signs, referents, goal)
    joints = [_end(START, plan, goal), *_joints(plan), _end(END, plan, goal)]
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
            clues += [f"{ends[0]} in {clue}" for clue in whole]
            yield Slot(None, clues, (f"gap at {ends[0]}",), joints=joints[place])
        else:
            sources = (f"gap before {after}", f"gap after {before}", *edge)
            yield Slot(None, clues, sources, joints=joints[place])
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
            governor = (f"under {sign.template}", joints[place][-1])  # "does ... flow"
            yield Slot(
                sign,
                ["", *(f"{sign.template} {clue}" for clue in own)],
                (f"as {sign.tag}",),
                (*agreeing[place], governor) if sign.value is None else (),
                () if place or sign.value is not None else (f"first {sign.tag} {_asked(goal)}",),
            )


def _about(signs: Sequence[Sign], referents: Sequence[Ports], goal: Goal) -> list[list[str]]:
    """For each sign, the traits of its referents and the categories of their nouns."""
    nouns = dict(reversed(list(_nouns(signs, referents))))
    return [
        [
            f"{place - len(ports)} {trait}"
            for place, referent in enumerate(ports)
            for trait in (*goal.traits.get(referent, ()), nouns.get(referent))
        ]
        for ports in referents
    ]


def _nouns(signs: Sequence[Sign], referents: Sequence[Ports]) -> Iterator[tuple[int, str]]:
    for sign, ports in zip(signs, referents, strict=True):
        if isinstance(sign.state.category, Atom) and sign.patterns[0].ports:
            yield ports[-1], sign.state.name


def _agreeing(signs: Sequence[Sign], referents: Sequence[Ports], goal: Goal) -> list[Features]:
    """A word agrees with its first and last referents.

    Of those between only the type counts: 多 is said of a population, and 大 of an area.
    """
    inflections: dict[int, list[str]] = {}
    for referent, category in _nouns(signs, referents):
        inflections.setdefault(referent, []).append(category.partition("[")[2])
    found = []
    for ports in referents:
        own = []
        for place in (0, -1) if len(set(ports)) > 1 else (-1,) if ports else ():
            own += [
                (f"noun {place}", value) for value in inflections.get(ports[place], ()) if value
            ]
            own += [(f"kind {place}", kind) for kind in goal.traits.get(ports[place], ())[:1]]
            own.append((f"type {place}", str(goal.types.get(ports[place]))))
        own += [
            (f"type {place} of {len(ports)}", str(goal.types.get(port)))
            for place, port in enumerate(ports)
            if port not in (ports[0], ports[-1])
        ]
        found.append(tuple(own))
    return found


def _asked(goal: Goal) -> str:
    """The outermost operator. Attributes are all asked for alike."""
    if not isinstance(form := goal.form, App):
        return "set"
    return form.op if form.op in OPERATORS else "value"


def _end(end: str, plan: Plan, goal: Goal) -> tuple[str, ...]:
    """What the sentence begins or ends with, what it asks and its last rule; then ever less."""
    outer = plan.signs[0 if end == START else -1].state.name
    parts = ["joint", end, _label(plan), _asked(goal), outer]
    return tuple(" ".join(parts[:length]) for length in range(len(parts), 1, -1))


def _label(plan: Plan) -> str:
    step = plan.edge.step
    return step.template if isinstance(step, Sign) else step.event


def _joints(plan: Plan) -> Iterator[tuple[str, ...]]:
    """For each gap between two signs, the rule that joins there, with and without its left side."""
    for place, child in enumerate(plan.children):
        if place:
            joint = f"joint {_label(plan)}"
            yield f"{joint} after {_label(plan.children[0])}", joint
        yield from _joints(child)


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
