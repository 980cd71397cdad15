"""Reads what `query` takes: a form in either notation, or a goal. Names in it are looked up."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from semparse.errors import FormError, SemparseError, SourceError
from semparse.kb.base import KnowledgeBase
from semparse.kb.horn import read_goal
from semparse.logic.normal import normalise
from semparse.logic.reading import form_source, read_form
from semparse.logic.spf import is_spf
from semparse.logic.terms import Const, Entity, Literal, Term
from semparse.logic.types import UNSCOPED
from semparse.text.spelling import near_words
from semparse.text.tokens import fold, split

_QUOTED = re.compile(r""""(\\.|[^"\\])*"|'(\\.|[^'\\])*'""")
_LAMBDA = re.compile(r"[λ∃∀∧∨¬&]|\\\s*\w|\b(lambda|exists|forall)\s+\w")
_PROLOG = re.compile(r"^\s*\?-|\.\s*$|\\\+|[;{]|(?<!\w)[A-Z_]")


@dataclass
class Form:
    term: Term
    columns: list[str] = field(default_factory=list)  # a goal's variables
    entities: dict[Term, Term] = field(
        default_factory=dict
    )  # constants keyed otherwise in the data
    notes: list[str] = field(default_factory=list)


def read_any(kb: KnowledgeBase, text: str) -> Form:
    if not text.strip():
        raise SemparseError("the form is empty")
    source, signature = form_source(text), kb.ontology.signature
    if is_spf(text) or re.fullmatch(r"\s*\w+:\w{1,2}\s*", text):
        form, typer = Form(kb.spf.read(text)), kb.loose_typer
        if typer.fits(form.term) and not kb.typer.fits(form.term):
            form.notes.append(f"In this ontology, {kb.typer.mismatch(form.term)}.")
    else:
        form, typer = _own_or_goal(kb, text), kb.typer
        _resolve_names(kb, form)
    if not typer.fits(form.term):
        hint = "the ontology declares which types each constant takes"
        raise SourceError(typer.mismatch(form.term), source.start(), hint)
    if form.term.mentions(UNSCOPED):
        if (settled := normalise(form.term, signature)) is None:
            raise FormError("a quantifier or a mark in this form has nowhere to take effect")
        form.term = settled
    _resolve_keys(kb, form)
    return form


def _own_or_goal(kb: KnowledgeBase, text: str) -> Form:
    """`borders(X, idaho)` is a goal and `population(Idaho)` a form: what reads, is taken."""

    def own() -> Form:
        return Form(read_form(text, kb.ontology.signature, bare_names=True))

    def goal() -> Form:
        term, variables = read_goal(text, kb.ontology.vocabulary)
        named = (v for v in variables if len(v) > 3 and kb.names.named(v))
        notes = [f"{v} is read as a variable; for the name, write '{v}'." for v in named]
        return Form(term, variables, notes=notes)

    bare = _QUOTED.sub("", text)
    if _LAMBDA.search(bare):
        return own()
    likely, other = (goal, own) if _PROLOG.search(bare) else (own, goal)
    try:
        return likely()
    except SourceError as error:
        try:
            form = other()
        except SourceError:
            raise error from None
        if other is own and re.search(r"\b[A-Z]\b", bare):
            raise
        return form


def _resolve_names(kb: KnowledgeBase, form: Form) -> None:
    """A text where only an entity fits stands for the best-known one of that name that fits."""
    texts = [t for t in dict.fromkeys(form.term.subterms()) if isinstance(t, Literal)]
    texts = [text for text in texts if isinstance(text.value, str)]
    for position, text in enumerate(texts):
        blanks: dict[Term, Term] = dict.fromkeys(texts[position + 1 :], Const("_"))

        def fits(term: Term, text: Term = text, blanks: dict[Term, Term] = blanks) -> bool:
            return kb.typer.fits(form.term.replaced({**blanks, text: term}))

        named = kb.names.named(words := str(text.value))
        if fits(text):
            stored = [m.name for m in named if split(m.name) == split(words)]
            if stored and form.term.mentions({"name"}):
                form.term = form.term.replaced({text: Literal(stored[0])})
        elif entities := [m.entity for m in named if fits(m.entity)] or [
            m.entity for m in named[:1]
        ]:
            if len(entities) > 1:
                others = ", ".join(map(str, entities[1:]))
                form.notes.append(f"Took {words} as {entities[0]}; there is also {others}.")
            form.term = form.term.replaced({text: entities[0]})
        elif fits(Entity("", "entity")):
            near = near_words(fold(words), kb.names.vocabulary)
            advice = f"; did you mean {near[0]}?" if near else ""
            raise FormError(f"nothing is named {words}{advice}")


def _resolve_keys(kb: KnowledgeBase, form: Form) -> None:
    for entity in dict.fromkeys(form.term.subterms()):
        if isinstance(entity, Entity) and (meant := kb.resolved(entity)[:1]) != [entity]:
            form.entities.update((entity, other) for other in meant)
            form.notes.append(
                f"Took {entity} as {meant[0]}." if meant else f"{entity} is not in the data."
            )
