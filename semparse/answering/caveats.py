"""What must be said with an answer, and when the data cannot support one."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from semparse.answering import advice
from semparse.answering.gloss import Gloss
from semparse.answering.interpreter import Interpretation
from semparse.kb.base import Entities, KnowledgeBase, Result
from semparse.kb.ontology import UNCLEAR
from semparse.logic.terms import App, Entity, Lam, Literal, Term, Var, X, call, unwrapped
from semparse.logic.types import AGGREGATES
from semparse.text import dates

_ON_ROWS = ("as a total", "formulas", "merged", "quotation")
_ON_COLUMNS = ("is text because", "day numbers", "no header", "as one column")
_FIRST = {"top": "top", "bottom": "bottom", "nthmax": "top", "nthmin": "bottom"}


def notes(kb: KnowledgeBase, language: str, form: Term) -> list[str]:
    """The ontology's notes on the selections that a form ranges over and the constants it uses."""
    declared, typer = kb.ontology.declared, kb.typer
    if not (declared.selections or declared.notes):
        return []
    found = []
    for term, scope in typer.walk(form):
        subject = typer.sorts(term.operands[0], scope)
        if term.op in declared.selections and isinstance(term.operands[0], Var):
            found.append(declared.selections[term.op])
        for (name, sort), text in declared.notes.items():
            if name == term.op and subject & typer.mask(sort):
                found.append(text)
    return [declared.translations.get((language, text), text) for text in dict.fromkeys(found)]


def ties(gloss: Gloss, form: Term, entities: Entities) -> Iterator[str]:
    """Says where equal values make a top-k longer than asked, or a rank mean several things."""
    kb, say = gloss.kb, gloss.language.say
    for term in dict.fromkeys(form.subterms()) if form.mentions(_FIRST.keys()) else ():
        match term:
            case App(op, (members, measure, Literal(int(rank)) as n)) if op in _FIRST:
                first = call("select", call(_FIRST[op], members, measure, n), measure)
                result = None if term.free else kb.attempt(first, entities)
                values = result.rows if result else []
                if op == _FIRST[op] and len(values) > rank:
                    yield say(
                        "There is a tie for place {}, so {:,} are included.", rank, len(values)
                    )
                elif op != _FIRST[op] and len(set(values)) < len(values):
                    yield say(
                        "There is a tie: equal values share a place, and this is place {}.", rank
                    )


def unclear_date(gloss: Gloss, found: Interpretation) -> str:
    """Objects to a date such as 03/04/2020, unless it was taken as a text that the data holds."""
    if not gloss.kb.ontology.declared.tables or found.taught:
        return ""
    for text, days in dates.unclear(found.lattice.tokens):
        if not any(Literal(text) in best.form.subterms() for best in found.candidates[:1]):
            say = gloss.language.say
            either = say(" or ").join(days)
            return say("Day and month cannot be told apart in {}. Write {}.", text, either)
    return ""


def of_import(kb: KnowledgeBase, form: Term | None, remarks: Sequence[str]) -> list[str]:
    """Of the remarks on how a file was read, those that bear on a form or explain a refusal."""
    fields, signs = kb.ontology.declared.fields, [*_ON_ROWS]
    if form is None:
        signs += _ON_COLUMNS
    else:
        used = (fields[name].column for name in form.constants & fields.keys())
        signs += (f" {column} {verb} " for column in used for verb in ("is", "has"))
    return [remark for remark in remarks if any(sign in remark for sign in signs)]


def doubts(gloss: Gloss, form: Term, entities: Entities, result: Result) -> Iterator[str]:
    """Reasons to think that the result shows a gap in the data, or a mistake in the question."""
    kb, say = gloss.kb, gloss.language.say
    for term in form.subterms():
        if isinstance(term, App) and term.op == "exactly" and not term.free:
            members, stated = term.operands
            counted = kb.attempt(call("count", members), entities)
            if counted and str(number := counted.rows[0][0]) != str(stated):
                yield say("The data has {:,} ({}), not {}.", number, gloss.reading(members), stated)
    declared = kb.ontology.declared
    shown = [column.term.op for column in kb.columns(form) if isinstance(column.term, App)]
    used = [term.op for term in form.subterms() if isinstance(term, App)]
    for name in sorted(form.constants & declared.fields.keys()):
        if declared.fields[name].spelling == UNCLEAR and used.count(name) > shown.count(name):
            yield advice.on_dates(declared.fields[name])
    if not result.is_nothing():
        return
    for term in form.subterms():
        match term:
            case App("=", (App(op), Literal(str()) as value)) if op in declared.fields:
                held = Lam(
                    call("and", call(declared.fields[op].owner, X), call("=", call(op, X), value))
                )
                if not kb.holds(call("exists", held)):
                    things = gloss.reading(held)
                    yield say("There are no {}.", things[0].lower() + things[1:])
    for term, scope in kb.typer.walk(form):
        match term:
            case App(op, (Var(index), place)) if op in declared.exclusive and not place.free:
                for sort, text in declared.partial.items():
                    members = Lam(call("and", call(sort, X), call(op, X, place)))
                    ranged_over = not scope[index] & ~kb.typer.mask(sort)
                    if ranged_over and not kb.holds(call("exists", members), entities):
                        note = declared.translations.get((gloss.language.code, text), text)
                        yield say("None is listed ({}). {}", gloss.reading(members), note)
    lists = (
        unwrapped(form)[0]
        or isinstance(form, Entity)
        or (declared.tables and not form.mentions(AGGREGATES))
    )
    if not result.rows and not lists:
        yield say("The data has no value for this ({}).", gloss.reading(form))


def misfit(gloss: Gloss, form: Term) -> str:
    """Says which part of an ill-typed reading the data has nothing for."""
    part = gloss.kb.typer.misfit(form)
    part = part if part.free == 0 else form
    return gloss.language.say("The data has nothing of this kind ({}).", gloss.reading(part))
