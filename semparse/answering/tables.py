"""Column headings, and the context that a table shown to a person adds to an answer."""

from __future__ import annotations

from semparse.answering.answer import Table
from semparse.answering.gloss import Gloss
from semparse.answering.table_gloss import ORDERS, PERIODS
from semparse.kb.base import Column, Entities, KnowledgeBase
from semparse.kb.ontology import Declarations
from semparse.logic.terms import App, Const, Entity, Lam, Term, X, call, conjuncts
from semparse.logic.types import COMPARISONS, OPERATORS, RANKINGS
from semparse.text.tokens import tightened

_RANGES = (*COMPARISONS, "between")
_WIDEST = 10  # columns of a row that is shown whole


def column_names(gloss: Gloss, form: Term) -> list[str]:
    """Where two tables' columns are called alike, each is given its table's name."""
    columns, fields = gloss.kb.columns(form), gloss.kb.ontology.declared.fields
    names = [_column_name(gloss, column) for column in columns]
    return [
        f"{gloss.label(fields[term.op].owner)} {name}"
        if names.count(name) > 1 and isinstance(term := column.term, App) and term.op in fields
        else name
        for name, column in zip(names, columns, strict=True)
    ]


def _column_name(gloss: Gloss, column: Column) -> str:
    if column.sorts == gloss.kb.typer.mask("t"):
        return gloss.language.say("answer")
    return tightened(gloss.heading(column.term)) or gloss.kind(column.sorts)


def _is_set(term: Term) -> bool:
    return isinstance(term, Lam) or (
        isinstance(term, App) and term.op in ("the", *RANKINGS, *ORDERS)
    )


def shown_form(kb: KnowledgeBase, form: Term) -> Term:
    """The form with the columns of context added."""
    wide = _with_rows(kb, form) if kb.ontology.declared.tables else _with_context(form)
    return wide if kb.typer.fits(wide) else form


def shown_table(gloss: Gloss, form: Term, entities: Entities, names: list[str]) -> Table:
    kb, declared = gloss.kb, gloss.kb.ontology.declared
    wide = shown_form(kb, form)
    names, headings = names if wide is form else column_names(gloss, wide), []
    for name, column in zip(names, kb.columns(wide), strict=True):
        unit = kb.specialiser.stored_unit(column.sorts)
        match column.term:
            case App("convert", (_, Const(wanted))) if unit:
                unit = wanted
        headings.append(f"{name} ({gloss.label(unit)})" if unit else name)
    labels = [n for n, column in enumerate(kb.columns(wide)) if _is_label(declared, column.term)]
    return Table(headings, kb.run(wide, entities, context=gloss.language.code).rows, labels)


def _is_label(declared: Declarations, term: Term) -> bool:
    """Whether its numbers are years or ids, which have no thousands."""
    if isinstance(term, App) and term.op in ("count", "sum", "avg"):
        return False
    if _is_set(term):
        members = next(part for part in term.subterms() if isinstance(part, Lam))
        term = next((p for p in members.subterms() if isinstance(p, App) and p.op == "="), term)
    kinds = {declared.fields[name].kind for name in term.constants & declared.fields.keys()}
    return "year" in term.constants or bool(kinds & {"id", "year"})


def _with_rows(kb: KnowledgeBase, form: Term) -> Term:
    """Adds what was ranked or compared by, and names the rows. One with no name is shown whole."""
    declared, (first, *others) = kb.ontology.declared, kb.columns(form)
    if _is_set(form) and not others:
        names = [call(name, X) for name in declared.shown_by.get(kb.typer.named(first.sorts), ())]
        things = call("the", form) if isinstance(form, Lam) else form
        form = call("select", things, Lam(call("row", *names or [X])))
    if not (isinstance(form, App) and form.op == "select" and isinstance(form.operands[1], Lam)):
        return form
    source, body = form.operands[0], form.operands[1].body
    if isinstance(body, App) and body.op == "select":
        return form
    cells = [*body.operands] if isinstance(body, App) and body.op == "row" else [body]
    owners = {
        declared.fields[c.op].owner
        for c in cells
        if isinstance(c, App) and c.op in declared.fields and c.operands == (X,)
    }
    if len(owners) == 1 and len(shown := declared.shown_by[owner := owners.pop()]) < 3:
        own = [call(name, X) for name in shown]
        if cells == own and declared.fields[shown[0]].kind != "name":
            columns = [name for name, field in declared.fields.items() if field.owner == owner]
            cells += [call(name, X) for name in columns[:_WIDEST]]
        cells = cells if set(own) & set(cells) else [*own, *cells]
    match source:
        case App("the", (Lam(tests),)):
            compared = (t for t in conjuncts(tests) if isinstance(t, App) and t.op in _RANGES)
            cells += [_whole(t.operands[0]) for t in compared if not t.operands[-1].free]
        case App(op, (_, Lam(measure), *_)) if (
            op in (*RANKINGS, *ORDERS) and "the" not in measure.constants
        ):
            cells.append(measure)
    return call("select", source, Lam(call("row", *dict.fromkeys(cells))))


def _whole(value: Term) -> Term:
    """The date, for its month or year."""
    return value.operands[0] if isinstance(value, App) and value.op in PERIODS else value


def _with_context(form: Term) -> Term:
    """Adds what was ranked by, or what each value is a value of."""
    match form:
        case App(op, (_, Lam(measure), *_)) if op in RANKINGS or op in ORDERS:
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
