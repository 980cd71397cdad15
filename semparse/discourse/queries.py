"""A finished form, seen as some things and what is shown of them."""

from __future__ import annotations

from collections.abc import Sequence

from semparse.logic.terms import App, Entity, Lam, Term, X, call, conjunction, conjuncts
from semparse.logic.types import AGGREGATES, COMPARISONS, OPERATORS, ORDERS, RANKINGS

_CHOICES = frozenset({*RANKINGS, *ORDERS, "the", "exactly"})
_SUMMARIES = AGGREGATES | {"exists"}
_WRAPPERS = ("distinct", "convert", "select", "row")


def rows_of(form: Term) -> Term | None:
    """The things that a form lists, counts or describes, as a term with their order."""
    match form:
        case Lam(body) if not isinstance(body, Lam):
            return call("the", form)
        case App(op, (Lam() as members, *_)) if op in _SUMMARIES:
            return call("the", members)
        case Entity():
            return form
        case App(op, (first, *more)):
            if op in _CHOICES:
                return form
            if op in _WRAPPERS:
                return rows_of(first)
            if op not in OPERATORS and not more:
                return first
    return None


def with_rows(form: Term, rows: Term) -> Term:
    """The same question about other things."""
    match form:
        case App(op, (Lam(), *more)) if op in _SUMMARIES:
            return call(op, Lam(condition(rows)), *more)
        case App("row", cells):
            return call(
                "row", *(with_rows(cell, rows) if rows_of(cell) else cell for cell in cells)
            )
        case App("distinct" | "convert" as op, (first, *more)):
            return call(op, with_rows(first, rows), *more)
        case App(op, (_, *more)) if op not in _CHOICES:
            return call(op, rows, *more)
    return rows.operands[0] if isinstance(rows, App) and rows.op == "the" else rows


def unordered(rows: Term) -> Term:
    return unordered(rows.operands[0]) if isinstance(rows, App) and rows.op in ORDERS else rows


def base_of(rows: Term | None) -> Lam | None:
    """The set that the things are chosen from."""
    while isinstance(rows, App) and rows.op in _CHOICES:
        rows = rows.operands[0]
    return rows if isinstance(rows, Lam) else None


def is_ranking(rows: Term) -> bool:
    chosen = unordered(rows)
    return isinstance(chosen, App) and chosen.op in RANKINGS


def condition(rows: Term) -> Term:
    """That `X` is one of the things."""
    match unordered(rows):
        case App("the" | "exactly", (Lam(body), *_)):
            return body
    return call("=", X, unordered(rows))


def cells_of(form: Term) -> Sequence[Term]:
    """What is shown of each thing `X`. Nothing for a summary of them all."""
    match form:
        case App("distinct", (inner,)):
            return cells_of(inner)
        case App("convert", (inner, unit)):
            return [call("convert", cell, unit) for cell in cells_of(inner)]
        case App("select", (_, Lam(App("row", cells)))):
            return cells
        case App("select", (_, Lam(cell))):
            return () if isinstance(cell, App) and cell.op == "select" else (cell,)
        case App(op, (_,)) if op not in OPERATORS:
            return (call(op, X),)
    return (X,) if isinstance(form, Lam) or rows_of(form) is form else ()


def showing(rows: Term, cells: Sequence[Term]) -> Term:
    first, *more = dict.fromkeys(cells)
    if not more and first is X:
        return with_rows(X, rows)
    return call("select", rows, Lam(call("row", first, *more) if more else first))


def measure_of(form: Term) -> Term | None:
    """What the things are ranked or ordered by, or else the last summary shown of each."""
    match rows_of(form):
        case App(op, (_, Lam() as measure, *_)) if op in (*RANKINGS, *ORDERS):
            return measure
    summaries = (Lam(cell) for cell in reversed(cells_of(form)) if cell.mentions(AGGREGATES))
    return next(summaries, None)


def asked_again(last: Term, base: Lam, things: Term, instead: bool) -> Term:
    """The last question about a part of its set. New conditions may come `instead` of like ones."""
    if not isinstance(things, Lam):
        return with_rows(last, things)
    old, parts = conjuncts(base.body), conjuncts(things.body)
    new = {_tested(part) for part in parts if part not in old and instead}
    kept = (part for part in parts if part not in old or _tested(part) not in new)
    return last.replaced({base: Lam(conjunction(kept))})


def _tested(part: Term) -> object:
    """What a comparison compares; for any other condition, itself."""
    return (
        part.operands[0] if isinstance(part, App) and part.op in (*COMPARISONS, "between") else part
    )


def with_added(last: Term, form: Term) -> Term | None:
    """The last question's columns and the new ones, if they are of the same things."""
    before, rows = rows_of(last), rows_of(form)
    cells = cells_of(last), cells_of(form)
    if before and rows and all(cells) and condition(before) is condition(rows):
        return showing(before, [*cells[0], *cells[1]])
    return None


def difference(forms: Sequence[Term]) -> Term | None:
    """Between what the last question compared, or else between the last two answers."""
    match forms[-2:]:
        case [*_, App(op, (first, second))] if op in COMPARISONS:
            return call("abs", call("-", first, second))
        case [*_, App("argmax" | "argmin", (Lam(App("or", (_, _))) as two, measure))]:
            return call("-", call("max", two, measure), call("min", two, measure))
        case [App(op) as first, App(other) as second] if op == other:
            return call("abs", call("-", first, second))
    return None
