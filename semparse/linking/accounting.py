"""Which words a linked reading accounts for. One that it passes over must add nothing."""

from __future__ import annotations

from dataclasses import dataclass

from semparse.ccg.derivations import Derivation
from semparse.linking.choices import Choices
from semparse.linking.comparisons import SPELLING
from semparse.linking.matching import LOOSE
from semparse.linking.slots import CELL, Slots
from semparse.logic.terms import App, Literal, Term
from semparse.text.lattice import Lattice


@dataclass(frozen=True)
class Account:
    ignored: list[int]  # the positions of words that may have meant something
    features: list[str]


def account(lattice: Lattice, derivation: Derivation, form: Term, choices: Choices) -> Account:
    """A word may be passed over if it is light, or if it names again what the form has already."""
    slots: Slots = lattice.memo[Slots]
    read = {n: leaf for leaf in derivation.leaves() for n in range(leaf.start, leaf.end)}
    spelled = {
        part.operands[1]
        for part in form.subterms()
        if isinstance(part, App) and part.op in SPELLING
    }
    light = {n for span in lattice.spans if span.is_skip() for n in range(span.start, span.end)}
    echoed, naming = set(), {}
    for slot in slots.of_span.values():
        best = slot.options[0].cost
        used = any(o.node in choices.used and o.cost < min(best + 1, LOOSE) for o in slot.options)
        if slot.kind == CELL:
            used = any(set(o.values) & set(form.subterms()) for o in slot.options)
        for position in range(slot.start, slot.end):
            if used:
                echoed.add(position)
            elif best < 0.3 and (
                slot.kind != CELL or slot.end - slot.start > 1 or _is_marked(lattice, slot.start)
            ):
                naming[position] = slot.kind
    ignored, features = [], []
    for position in range(len(lattice.tokens)):
        leaf, verb = read.get(position), position in slots.verbs
        if leaf is None:
            how = (
                "echo"
                if position in echoed
                else "light"
                if position in light and position not in naming
                else "lost"
            )
            features.append(f"passed {how} {verb} {position in slots.unknown}")
            ignored += [position] * (how == "lost")
        elif (
            position in slots.unknown
            and isinstance(leaf.term, Literal)
            and leaf.term not in spelled
        ):
            features.append("unknown text")
            ignored.append(position)
        if position in naming and position not in echoed:
            features.append(f"unused {naming[position]} {leaf is None} {position in light}")
    return Account(ignored, features)


def _is_marked(lattice: Lattice, position: int) -> bool:
    """Whether a word is typed as a name, so that "US" is not taken for "us"."""
    token = lattice.tokens[position]
    return bool(
        token.quotation or (position and token.text[0].isupper() and not set(token.gap) & set(".?"))
    )
