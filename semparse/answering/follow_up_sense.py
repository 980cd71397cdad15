"""Readings that want a context, and readings with an antecedent that nobody would mean."""

from __future__ import annotations

from collections.abc import Sequence

from semparse.ccg.categories import outline
from semparse.ccg.combinators import UnaryRule
from semparse.discourse.cues import POINTING, PRONOUNS, SUBSTITUTING, Found
from semparse.discourse.history import Referent
from semparse.discourse.queries import condition, is_ranking
from semparse.logic.terms import App, Const, Entity, Lam, Literal, Term, Var, call, conjuncts
from semparse.logic.types import OPERATORS, ORDERS, RANKINGS
from semparse.parsing.scoring import Candidate
from semparse.text.lattice import Lattice

_ORDINAL = ("nthmax", "nthmin")


def is_partial(lattice: Lattice, last: Term, reading: Candidate) -> bool:
    """Whether it is a bare phrase ("largest city"), or a noun that wants an owner."""
    attributes = [s for s in lattice.spans if any(outline(e.category) == "A" for e in s.entries)]
    match reading.form:
        case _ if _ends_with(reading, "frag") or lacks_which(reading):
            return True
        case Lam(App("exists", (Lam(App("=")),))) | App(_, (Lam(Const("true")), _)):  # no noun
            return True
        case Lam(App(noun, (Var(),))):  # after a count of them, "which cities?"
            return bool(attributes) or (last.mentions({"count"}) and last.mentions({noun}))
        case App("argmax" | "argmin", (Lam(App(_, (Var(),))), _)):  # "the highest point"
            return any(
                e.term.mentions({"greatest", "least"}) for s in attributes for e in s.entries
            )
    return False


def lacks_which(reading: Candidate) -> bool:
    """Whether it has "the country" or "which ones", with nothing to say which."""
    for part in reading.derivation.term.subterms():
        match part:
            case App("the", (Lam(App(noun, (Var(),))),)) if noun not in OPERATORS:
                return True
            case App("which", (Lam(Const("true")),)):
                return True
    return False


def is_sensible(reading: Candidate, things: Sequence[Referent], cues: Found) -> bool:
    """With no pronoun, a mere statement is no question, and neighbours have no neighbours."""
    earlier, parts = {referent.things for referent in things}, list(reading.form.subterms())
    has_pronoun = bool(cues.keys() & {*PRONOUNS, POINTING})
    if _ends_with(reading, "check") and (SUBSTITUTING in cues or not has_pronoun):
        return False
    if not has_pronoun and any(map(_is_doubled, parts)):
        return False
    for part in reading.derivation.term.subterms():
        match part:
            case App("qua", (thing, Lam(App("and")))) if thing in earlier:
                return False  # "the largest city" is not "that city"
            case App("both" | "either", members) if not (has_pronoun or part in earlier):
                if not earlier.isdisjoint(members) and not any(
                    part in t.subterms() for t in earlier
                ):
                    return False  # what is unsaid is in no list
    return not any(_is_pointless(part, things) for part in parts)


def _ends_with(reading: Candidate, rule: str) -> bool:
    return isinstance(step := reading.derivation.step, UnaryRule) and step.name == rule


def _is_doubled(term: Term) -> bool:
    match term:
        case App(op, (App(inner),)):
            return op == inner and op not in OPERATORS
    return False


def _is_pointless(term: Term, things: Sequence[Referent]) -> bool:
    """Nobody asks for the greatest of one thing, the third of two, or if a thing is itself."""
    match term:
        case App("=", (first, second)):
            return first is second
        case App("count", (Lam(body),)):
            return _is_among(body, [r for r in things if is_ranking(r.things)], 2)
        case App(op, (Entity(), _)) if op in ORDERS:
            return True
        case App(op, (Lam(body), _, *counts)) if op in RANKINGS:
            if not any(_says_kind(part) for part in conjuncts(body)):
                return True
            fewest = max(
                [2, *(int(n.value) for n in counts if isinstance(n, Literal))]
                if op in _ORDINAL
                else [2]
            )
            return _is_among(body, things, fewest)
    return False


def _is_among(body: Term, things: Sequence[Referent], fewest: int) -> bool:
    """Whether a condition keeps to some earlier things that are fewer than that."""
    few = (_members(r.things) for r in things if r.size and r.size < fewest)
    return any({*conjuncts(body)} >= {*conjuncts(members)} for members in few)


def _says_kind(part: Term) -> bool:
    return isinstance(part, App) and (part.op in OPERATORS or len(part.operands) == 1)


def _members(things: Term) -> Term:
    if isinstance(things, App) and things.op == "either":
        return call("or", *map(_members, things.operands))
    return condition(things)
