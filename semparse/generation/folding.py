"""Undoes the steps of normalising that copy a part of the meaning, which is said only once."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from semparse.logic.superlatives import relativised
from semparse.logic.terms import (
    App,
    Const,
    Entity,
    Lam,
    Term,
    Var,
    call,
    conjunction,
    conjuncts,
    swapped,
)
from semparse.logic.types import RANKINGS

_LISTS = {"and": "both", "or": "either"}
_HOLE = Const("_")


def folded(term: Term) -> Term:
    """`borders(x, utah) ∧ borders(x, ohio)` is `borders(x, both(utah, ohio))`."""
    if isinstance(term, Lam):
        plain = next((form for form in _contrasts(term) if relativised(form) is term), term)
        return Lam(folded(plain.body))
    if not isinstance(term, App):
        return term
    operands = term.operands
    if term.op == "and":
        operands = tuple(part for part in operands if not _is_implied(part, operands))
    parts = [folded(operand) for operand in operands]
    if term.op not in _LISTS:
        return term.head(*parts)
    groups: dict[tuple[Term, str], list[Term]] = {}
    for part in parts:
        names = [_HOLE, *(o for o in getattr(part, "operands", ()) if isinstance(o, Entity))]
        sort = names[-1].sort if term.op == "and" and isinstance(names[-1], Entity) else ""
        groups.setdefault((swapped(part, names[-1], _HOLE), sort), []).append(names[-1])
    return term.head(
        *(
            swapped(frame, _HOLE, _listed(_LISTS[term.op], names))
            for (frame, _), names in groups.items()
        )
    )


def _is_implied(part: Term, parts: Sequence[Term]) -> bool:
    """By a word that says something else: the "other" of two variables, the river that "flows"."""
    match part:
        case App("!=", (Var(), Var())):
            return True
        case App(op, (App() as subject,)) if subject.mentions({op}):
            return any(subject in other.args for other in parts if other is not part)
    return False


def _listed(op: str, names: list[Term]) -> Term:
    return call(op, names[0], _listed(op, names[1:])) if names[1:] else names[0]


def _contrasts(members: Lam) -> Iterator[Lam]:
    """What "the state that has the largest city" may have been, before its rivals were spelled."""
    for part in (parts := conjuncts(members.body)):
        match part:
            case App(op, (App(ranking, (Lam(rivals), *more)), owner)) if ranking in RANKINGS:
                kept = conjunction(c for c in conjuncts(rivals) if not c.mentions({"exists"}))
                marked = call(op, call("contrast", call(ranking, Lam(kept), *more)), owner)
                yield Lam(conjunction([marked, *(other for other in parts if other is not part)]))
