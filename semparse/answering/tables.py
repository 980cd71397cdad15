"""Column headings, and the context that a table shown to a person adds to an answer."""

from __future__ import annotations

from semparse.answering.answer import Table
from semparse.answering.gloss import Gloss
from semparse.kb.base import Column, Entities
from semparse.logic.terms import App, Const, Entity, Lam, Term, X, call
from semparse.logic.types import AGGREGATES, OPERATORS, RANKINGS

_ORDERS = ("ascending", "descending")


def column_name(gloss: Gloss, column: Column) -> str:
    if column.sorts == gloss.kb.typer.mask("t"):
        return "answer"
    return _name(gloss, column.term) or gloss.kind(column.sorts)


def _name(gloss: Gloss, term: Term) -> str:
    match term:
        case App(op, (_, Lam(measure))) if op in AGGREGATES:
            return f"{op} {_name(gloss, measure)}".strip()
        case App("convert", (value, _)):
            return _name(gloss, value)
        case App("count"):
            return "count"
        case App(op) if op not in OPERATORS:
            return gloss.label(op)
    return ""


def shown_table(gloss: Gloss, form: Term, entities: Entities, names: list[str]) -> Table:
    kb, wide = gloss.kb, _with_context(form)
    wide = wide if kb.typer.fits(wide) else form
    headings = []
    for position, column in enumerate(kb.columns(wide)):
        unit = kb.specialiser.stored_unit(column.sorts)
        match column.term:
            case App("convert", (_, Const(wanted))) if unit:
                unit = wanted
        name = names[position] if wide is form else column_name(gloss, column)
        headings.append(f"{name} ({gloss.label(unit)})" if unit else name)
    return Table(headings, kb.run(wide, entities, context=True).rows)


def _with_context(form: Term) -> Term:
    """Adds what was ranked by, or what each value is a value of."""
    match form:
        case App(op, (_, Lam(measure), *_)) if op in RANKINGS or op in _ORDERS:
            if measure is not X:
                return call("select", form, Lam(call("row", X, measure)))
        case App(op, (subject,)) if op not in OPERATORS and not isinstance(subject, Entity):
            return call("select", subject, Lam(call("row", X, call(op, X))))
        case App("convert", (App(op, (subject,)), unit)) if op not in OPERATORS:
            if not isinstance(subject, Entity):
                return call(
                    "select", subject, Lam(call("row", X, call("convert", call(op, X), unit)))
                )
    return form
