"""What must be said with an answer, and when the data cannot support one."""

from __future__ import annotations

from collections.abc import Iterator

from semparse.answering.gloss import Gloss
from semparse.kb.base import Entities, KnowledgeBase, Result
from semparse.logic.terms import App, Entity, Lam, Term, Var, X, call, unwrapped


def notes(kb: KnowledgeBase, form: Term) -> list[str]:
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
    return list(dict.fromkeys(found))


def doubts(gloss: Gloss, form: Term, entities: Entities, result: Result) -> Iterator[str]:
    """Reasons to think that the result shows a gap in the data, or a mistake in the question."""
    kb = gloss.kb
    for term in form.subterms():
        if isinstance(term, App) and term.op == "exactly" and not term.free:
            members, stated = term.operands
            counted = kb.attempt(call("count", members), entities)
            if counted and str(number := counted.rows[0][0]) != str(stated):
                yield f"The data has {number:,} ({gloss.reading(members)}), not {stated}."
    if not result.is_nothing():
        return
    declared = kb.ontology.declared
    for term, scope in kb.typer.walk(form):
        match term:
            case App(op, (Var(index), place)) if op in declared.exclusive and not place.free:
                for sort, text in declared.partial.items():
                    members = Lam(call("and", call(sort, X), call(op, X, place)))
                    ranged_over = not scope[index] & ~kb.typer.mask(sort)
                    if ranged_over and not kb.holds(call("exists", members), entities):
                        yield f"None is listed ({gloss.reading(members)}). {text}"
    if not result.rows and not unwrapped(form)[0] and not isinstance(form, Entity):
        yield f"The data has no value for this ({gloss.reading(form)})."


def misfit(gloss: Gloss, form: Term) -> str:
    """Says which part of an ill-typed reading the data has nothing for."""
    part = gloss.kb.typer.misfit(form)
    part = part if part.free == 0 else form
    return f"The data has nothing of this kind ({gloss.reading(part)})."
