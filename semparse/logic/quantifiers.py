"""Gives scope to quantifiers that stand in argument position.

The grammar treats every noun phrase as an entity, as in the quasi logical forms of Alshawi
(1992): "borders no state" is `borders(x, no(state))`. Here each quantifier takes scope over the
nearest predication, and `such(subject, predicate)` lets a subject take it over a whole predicate.
"""

from collections.abc import Callable
from typing import cast

from semparse.logic.terms import App, Const, Lam, Term, Var, X, call, conjuncts, lift, swapped
from semparse.logic.types import COMPARISONS, OPERATORS

QUANTIFIERS = frozenset({"some", "any", "every", "no", "counted", "both", "either", "only"})
Settle = Callable[[Term], Term]  # normalises a term


def extracted(term: Term, ops: frozenset[str]) -> tuple[App, Lam] | None:
    """The first argument, outside any lambda, that one of `ops` heads, and `term` around it."""
    if not isinstance(term, App):
        return None
    for position, operand in enumerate(term.operands):
        if isinstance(operand, App) and operand.op in ops:
            found, hole = operand, cast(Term, X)
        elif inner := extracted(operand, ops):
            found, hole = inner[0], inner[1].body
        else:
            continue
        operands = [lift(other) for other in term.operands]
        operands[position] = hole
        return found, Lam(lift(term.head)(*operands))
    return None


def scoped(quantifier: App, context: Lam, settle: Settle) -> Term:
    """The truth value of `context` said of `quantifier`."""
    relation = context.body.op if isinstance(context.body, App) else ""
    op, operands = quantifier.op, quantifier.operands
    if op in ("both", "either"):
        # Nothing equals two things, so there "and" makes a list.
        joint = "and" if op == "both" and not _identifies(context) else "or"
        return settle(call(joint, *(context(operand) for operand in operands)))
    if op == "only":
        return settle(_only(operands[0], context))
    members = _without_other(lift(operands[0])(X), context)
    if op == "any":
        op = "every" if relation in COMPARISONS else "some"
    if op == "every" and not _identifies(context):
        return settle(call("forall", Lam(call("implies", members, context.body))))
    witnesses = Lam(call("and", members, context.body))
    if op == "counted":
        return settle(_counted(witnesses, operands[1], subject(context.body)))
    exists = call("exists", witnesses)
    return settle(call("not", exists) if op == "no" else exists)


def as_choice(term: Term, settle: Settle) -> Term:
    """Outside any predication, a quantifier only lists its members."""
    if not isinstance(term, App):
        return term
    if term.op in QUANTIFIERS - {"no", "counted", "only"}:
        return settle(call("the", Lam(call("=", X, lift(term)))))
    return term.head(*(as_choice(operand, settle) for operand in term.operands))


def subject(predication: Term) -> Term | None:
    """What a predication with the hole `X` is about: its other argument, without attributes."""
    if isinstance(predication, App):
        return next((root(o) for o in predication.operands if not o.free & 1), None)
    return None


def root(term: Term) -> Term:
    while isinstance(term, App) and term.op not in OPERATORS and len(term.operands) == 1:
        term = term.operands[0]
    return term


def likewise(term: App) -> Term:
    """Fills in an elliptical standard: `area(x) > as_for(y)` is `area(x) > area(y)`."""
    match term.operands:
        case (App() as measured, App("as_for", (standard,))) if root(measured) is not measured:
            return term.head(measured, swapped(measured, root(measured), standard))
    return term


def _identifies(context: Lam) -> bool:
    match context.body:
        case App("=", (Var(), _) | (App(), Var())):
            return True
    return False


def _only(focus: Term, context: Lam) -> Term:
    """It holds of `focus`, and of nothing else of that kind. A count is exact already."""
    if isinstance(focus, App) and focus.op == "counted":
        return context(focus)
    rival = call("and", call("entity", X), context.body, call("not", call("=", X, lift(focus))))
    return call("and", context(focus), call("not", call("exists", Lam(rival))))


def _without_other(members: Term, context: Lam) -> Term:
    """Spells out "other": not the subject."""
    other, about = Const("other"), subject(context.body)
    if about is None or other not in conjuncts(members):
        return members
    return call("and", call("!=", X, about), *(c for c in conjuncts(members) if c is not other))


def _counted(witnesses: Lam, degree: Term, about: Term | None) -> Term:
    """`degree` of the number of witnesses; a standard is counted as the subject is."""
    verdict = degree(call("count", witnesses))
    match verdict:
        case App(op, (count, App("as_for", (standard,)))) if about is not None:
            rival = swapped(witnesses.body, about, lift(standard))
            return call(op, count, call("count", Lam(rival)))
    return verdict
