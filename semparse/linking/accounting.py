"""Which words a linked reading accounts for. One that it passes over must add nothing."""

from __future__ import annotations

from collections.abc import Container
from dataclasses import dataclass
from functools import lru_cache

from semparse.ccg.derivations import Derivation
from semparse.ccg.lexicon import Entry
from semparse.linking.choices import Choices
from semparse.linking.comparisons import SPELLING
from semparse.linking.matching import LOOSE
from semparse.linking.schema import Node
from semparse.linking.slots import CELL, Slot, Slots
from semparse.logic.terms import App, Lam, Literal, Term, Var
from semparse.logic.types import AGGREGATES
from semparse.text.lattice import Lattice, Span
from semparse.text.tokens import is_unspaced

_EXACT, _VERB_AS_VALUE = 0.3, 1.15  # the costs below which a word surely names something


@dataclass(frozen=True)
class Account:
    ignored: list[int]  # the positions of words that may have meant something
    features: list[str]


def account(
    lattice: Lattice, derivation: Derivation, form: Term, choices: Choices, is_grouped: bool
) -> Account:
    """A word may be passed over if it is light, or if it names again what the form has already."""
    slots: Slots = lattice.memo[Slots]
    read = {n: leaf for leaf in derivation.leaves() for n in range(leaf.start, leaf.end)}
    parts = set(form.subterms())
    spelled = {part.operands[1] for part in parts if isinstance(part, App) and part.op in SPELLING}
    words = lattice.memo.get(_Words) or lattice.memo.setdefault(_Words, _Words(lattice))
    echoed, naming = words.echoed(choices, parts), words.naming
    needed = words.needed(read, choices, is_grouped, form)
    ignored, features = [], []
    for position, token in enumerate(lattice.tokens):
        if (leaf := read.get(position)) is None:
            is_light = position in words.light and position not in naming
            how = "echo" if position in echoed else "light" if is_light else "lost"
            how = "lost" if position in needed else how
            features.append(f"passed {how} {position in slots.verbs} {position in slots.unknown}")
            ignored += [position] * (how == "lost")
            if how == "echo" and position not in words.light:
                features.append(f"echo after {lattice.tokens[position - 1].key * bool(position)}")
            elif position not in echoed and position in words.amounts:
                features.append(f"passed amount {token.key}")
        elif position in needed and slots.signs.get(position) == "count":
            ignored.append(position)  # it was taken as a mere request
        elif position in slots.unknown and isinstance(leaf.term, Literal):
            features += ["unknown text"] * (leaf.term not in spelled)
            ignored += [position] * (leaf.term not in spelled)
        if position in naming and position not in echoed:
            features.append(f"unused {naming[position]} {leaf is None} {position in words.light}")
    return Account(ignored, features)


class _Words:
    """What each position of a question could mean, whatever the reading."""

    def __init__(self, lattice: Lattice) -> None:
        self._lattice, self._slots = lattice, lattice.memo[Slots]
        self.light = {n for span in lattice.spans if span.is_skip() for n in span.extent}
        self.amounts: dict[int, list[Node]] = {}  # the columns that a word such as "spent" may be
        for span in (span for span in lattice.spans if span.listed):
            for name in self._slots.named.keys() & map(_quantity, span.entries):
                for position in span.extent:
                    near = [o.node for o in self._slots.named[name].options if o.cost < 1]
                    self.amounts.update(
                        {position: near + self.amounts.get(position, [])} if near else {}
                    )
        self._rising = {  # 升序 says what an order is anyway
            position
            for span in lattice.spans
            if is_unspaced(lattice.tokens[span.start].key)
            if any(entry.term.mentions({"rising"}) for entry in span.entries)
            for position in span.extent
        }
        sure = sorted(self._slots.of_span.values(), key=lambda slot: slot.kind == CELL)
        self.naming = {n: slot.kind for slot in sure for n in slot.extent if self._names(slot, n)}

    def _names(self, slot: Slot, position: int) -> bool:
        if slot.end - slot.start > 1:
            return position not in self.light and slot.options[0].cost < _EXACT
        if slot.kind != CELL:
            return slot.options[0].cost < _EXACT
        if position in self._slots.verbs:  # "phone tickets"
            return slot.options[0].cost < _VERB_AS_VALUE
        return slot.options[0].cost < _EXACT and _is_marked(self._lattice, position)

    def _is_part(self, position: int) -> bool:
        """Whether it is a word of some column's name."""
        return any(s.is_sure() and position in s.extent for s in self._slots.of_span.values())

    def echoed(self, choices: Choices, parts: set[Term]) -> set[int]:
        found = {n for n, nodes in self.amounts.items() if not choices.used.isdisjoint(nodes)}
        if any(isinstance(part, App) and part.op == "ascending" for part in parts):
            found |= self._rising
        for slot in self._slots.of_span.values():
            limit = min(slot.options[0].cost + 1, LOOSE)
            if slot.kind == CELL:
                used = any(not parts.isdisjoint(option.values) for option in slot.options)
            else:  # only its very name repeats a column, where the word is also a value
                limit = 0.05 if self.naming.get(slot.start) == CELL else limit
                used = any(o.node in choices.used and o.cost < limit for o in slot.options)
            found.update(slot.extent if used else ())
        return found

    def needed(
        self, read: Container[int], choices: Choices, is_grouped: bool, form: Term
    ) -> set[int]:
        """Light words that asked for what the form lacks: groups, a column, a test of spelling."""
        slots, found = self._slots, set[int]()
        shown = [slots.named[name] for name in choices.shown if slots.named[name].end]
        for position, sign in slots.signs.items():
            rest = range(position + 1, len(self._lattice.tokens))
            after = next((n for n in rest if n not in self.light or n in self.naming), -1)
            is_shown = any(after in slot.extent for slot in shown)
            if sign == "by" and not is_grouped and is_shown:
                found.add(position)  # "orders by region" is no list of regions
            elif sign == "by" and not is_grouped and self.naming.get(after) in ("n", "s", "t", "r"):
                is_given = any(self.naming.get(n) == CELL for n in rest)  # "by artist Queen"
                found.update(
                    [position] * (_is_summary(form) and after not in read and not is_given)
                )
            elif sign == "count" and not form.mentions(AGGREGATES):
                found.update([position] * (not self._is_part(position)))
            elif sign == "through" and after in read and after not in self.naming:
                found.add(position)
            elif sign == "spent" and position in self.amounts:
                found.update([position] * choices.used.isdisjoint(self.amounts[position]))
            elif sign == "each" and not is_grouped:
                found.update([position] * _is_summary(form))
            elif sign == "with" and is_shown and not choices.shows_rows:
                found.update([position] * all(slot.start > position for slot in shown))
            elif sign == "with" and after not in read and not is_shown:
                found.update(
                    [after] * (self.naming.get(after) in ("n", "s") or after in self.amounts)
                )
        if not form.mentions(SPELLING):
            spelling = (s for s in self._lattice.spans if s.end - s.start > 1 and spells(s))
            found.update(span.start for span in spelling if span.start in slots.verbs)
        return found


def _is_summary(form: Term) -> bool:
    return isinstance(form, App) and form.op in (*AGGREGATES, "row", "/")


def spells(span: Span) -> bool:
    return span.listed and any(entry.term.mentions(SPELLING) for entry in span.entries)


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
    is_inside = position and not set(token.gap) & set(".?")
    capitals = token.text[0 if is_inside else 1 :][:1].isupper()
    return bool(token.quotation or capitals)
