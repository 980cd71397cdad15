"""Which words a linked reading accounts for. One that it passes over must add nothing."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

from semparse.ccg.derivations import Derivation
from semparse.ccg.lexicon import Entry
from semparse.linking.choices import Choices
from semparse.linking.comparisons import SPELLING
from semparse.linking.matching import LOOSE
from semparse.linking.slots import CELL, Slots
from semparse.logic.terms import App, Lam, Literal, Term, Var
from semparse.text.lattice import Lattice


@dataclass(frozen=True)
class Account:
    ignored: list[int]  # the positions of words that may have meant something
    features: list[str]


def account(lattice: Lattice, derivation: Derivation, form: Term, choices: Choices) -> Account:
    """A word may be passed over if it is light, or if it names again what the form has already."""
    slots: Slots = lattice.memo[Slots]
    read = {n: leaf for leaf in derivation.leaves() for n in range(leaf.start, leaf.end)}
    parts = set(form.subterms())
    spelled = {part.operands[1] for part in parts if isinstance(part, App) and part.op in SPELLING}
    light = {n for span in lattice.spans if span.is_skip() for n in range(span.start, span.end)}
    echoed, naming, amounts = set(), {}, set()
    for slot in slots.of_span.values():
        best = slot.options[0].cost
        used = any(o.node in choices.used and o.cost < min(best + 1, LOOSE) for o in slot.options)
        if slot.kind == CELL:
            used = any(not parts.isdisjoint(o.values) for o in slot.options)
        for position in range(slot.start, slot.end):
            if used:
                echoed.add(position)
            elif slot.end - slot.start > 1 and position in light:
                continue
            elif best < 0.3 and (
                slot.kind != CELL or slot.end - slot.start > 1 or _is_marked(lattice, slot.start)
            ):
                naming[position] = slot.kind
    for span in lattice.spans:
        for name in filter(None, map(_quantity, span.entries if span.listed else ())):
            options = slots.named[name].options if name in slots.named else ()
            if any(option.node in choices.used and option.cost < 1 for option in options):
                echoed |= {*range(span.start, span.end)}
            elif any(option.cost < 1 for option in options):
                amounts.add(span.start)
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
            if how == "echo" and position not in light:
                before = (t.key for t in reversed(lattice.tokens[:position]))
                features.append(f"echo after {next(before, '')}")
            elif position in amounts:
                features.append(f"passed amount {lattice.tokens[position].key}")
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


@lru_cache(maxsize=20_000)
def _quantity(entry: Entry) -> str:
    """The concept that a noun such as "revenue" stands for."""
    match entry.term:
        case Lam(App(name, (Var(0),))) if str(entry.category) == "A[num]":
            return name
    return ""


def _is_marked(lattice: Lattice, position: int) -> bool:
    """Whether a word is typed as a name, so that "US" is not taken for "us"."""
    token = lattice.tokens[position]
    return bool(
        token.quotation or (position and token.text[0].isupper() and not set(token.gap) & set(".?"))
    )
