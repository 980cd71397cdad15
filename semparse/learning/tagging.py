"""Learns a lexicon and its taggers from questions with forms."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, product

from semparse.ccg.factoring import SKIP
from semparse.ccg.lexicon import Lexicon, Words
from semparse.kb.base import KnowledgeBase
from semparse.learning.chunks import chunks
from semparse.learning.induction import ROUNDS, Analysis, Induction
from semparse.learning.loglinear import Option, fit
from semparse.learning.setting import Learned, Setting
from semparse.learning.vocabulary import Vocabulary, used_in
from semparse.logic.terms import Entity, Literal, Term
from semparse.logic.types import spine
from semparse.scorers.model import Model
from semparse.scorers.taggers import Tagger
from semparse.text.lattice import Lattice, Span, Unit

_PENALTY = 0.3


def lattices(
    setting: Setting, questions: Sequence[str], forms: Sequence[Term | None]
) -> list[Lattice]:
    """The questions cut into names, numbers and chunks.

    A name that the forms mostly lack, as the place High Point in "the high point", is a chunk.
    """
    bare = setting.interpreter(Vocabulary())
    first = [bare.lattice(question) for question in questions]
    votes: Counter[Words] = Counter()
    for lattice, form in zip(first, forms, strict=True):
        for unit in lattice.units if form is not None else ():
            if form is not None and any(span.mention for span in unit.spans):
                votes[unit.words] += 1 if _is_in(unit, form) else -1
    plain = {words for words, vote in votes.items() if vote < 0}
    runs = [
        tuple(word for unit in units for word in unit.words)
        for lattice in first
        for is_value, units in groupby(lattice.units, Unit.is_value)
        if not is_value
    ]
    pieces = Vocabulary(Counter((words, None) for words in sorted(chunks(runs) | plain)))
    chunked = setting.interpreter(pieces)
    return [chunked.lattice(question) for question in questions]


def _is_in(unit: Unit, form: Term) -> bool:
    mentions = [span.mention for span in unit.spans if span.mention]
    meanings = {term for m in mentions for term in (m.entity, Literal(m.name))}
    return not meanings.isdisjoint(form.subterms())


def analysed(
    setting: Setting, questions: Sequence[str], forms: Sequence[Term], stage: str
) -> list[Analysis | None]:
    induction = Induction(setting.kb, setting.base, lattices(setting, questions, forms), forms)
    return induction.run(setting.counter(stage, ROUNDS * len(forms)))


def tagged(setting: Setting, analyses: Sequence[Analysis]) -> Learned:
    vocabulary, model = used_in(analyses), Model(True, without=setting.without)
    model.overloads = _overloads(setting.kb, [analysis.form for analysis in analyses])
    lexicon = vocabulary.lexicon(setting.base)
    full = [_with_entries(analysis.lattice, lexicon) for analysis in analyses]
    for tagger in model.scorers(setting.kb):
        if isinstance(tagger, Tagger):
            pairs = zip(full, analyses, strict=True)
            groups = (group for pair in pairs for group in _decisions(tagger, *pair))
            model.weights[tagger.name] = fit(groups, _PENALTY)
    return Learned(vocabulary, model)


def _overloads(kb: KnowledgeBase, forms: Sequence[Term]) -> list[Sequence[str]]:
    """For each form that the ontology finds ill-typed, an overload that would make it fit."""
    signature, found = kb.ontology.signature, list[Sequence[str]]()
    for form in (form for form in forms if not kb.typer.fits(form)):
        named = {part.sort for part in form.subterms() if isinstance(part, Entity)}
        sorts = sorted(named | (form.constants & signature.sorts.keys()))
        options = [
            [name, *chosen]
            for name in sorted(form.constants & signature.constants.keys() - signature.sorts.keys())
            for chosen in product(sorts, repeat=len(spine(signature.constants[name][0])[0]))
        ]
        for extra in ([], *([option] for option in options)):
            if Model(overloads=[*found, *extra]).typer(kb).fits(form):
                found += extra
                break
    return found


def _with_entries(lattice: Lattice, lexicon: Lexicon) -> Lattice:
    spans: list[Span] = []
    for unit in lattice.units:
        if unit.is_value():
            spans += unit.spans
            continue
        if unit.words in lexicon.phrases:
            spans.append(Span(unit.start, unit.end, lexicon.phrases[unit.words], listed=True))
        if unit.words in lexicon.skipped:
            spans.append(Span(unit.start, unit.end, listed=True))
    return replace(lattice, spans=spans)


def _decisions(tagger: Tagger, lattice: Lattice, analysis: Analysis) -> Iterator[list[Option]]:
    tags = {n.start: tagger.tag(n.category, n.term) for n in analysis.derivation.leaves()}
    for position, unit in enumerate(lattice.units):
        right = tagger.label(tags.get(unit.start, SKIP))
        for choice in tagger.choices(lattice, position):
            if right in choice:
                yield [Option(features, label == right) for label, features in choice.items()]
