"""Follow-ups on a written ontology: a reading must also fit what the conversation presupposes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from semparse.answering.answer import Answer
from semparse.answering.follow_up_sense import (
    content,
    ends_with,
    is_degenerate,
    is_kindless,
    is_partial,
    lacks_which,
)
from semparse.answering.follow_ups import FollowUps
from semparse.answering.interpreter import Interpretation
from semparse.answering.pronouns import is_named, is_noun
from semparse.ccg.categories import outline
from semparse.discourse import queries
from semparse.discourse.cues import GAP
from semparse.discourse.history import Turn, referents
from semparse.discourse.substitution import constants_of
from semparse.logic.terms import (
    TRUE,
    App,
    Lam,
    Term,
    X,
    call,
    conjuncts,
)
from semparse.logic.types import COMPARISONS, GENERIC, ORDERS
from semparse.parsing.scoring import Candidate
from semparse.text.lattice import Lattice, Span

if TYPE_CHECKING:  # a first question does not need it
    from semparse.answering.follow_up_idioms import Idioms

_TIE = 0.35  # in score


class GuardedFollowUps(FollowUps):
    @cached_property
    def _idioms(self) -> Idioms:
        from semparse.answering.follow_up_idioms import Idioms

        return Idioms(self._kb, self._cues, self._speaker.interpreter.lattice)

    def interpret(self, question: str, history: Sequence[Turn], guess: bool) -> Interpretation:
        missed = next((turn for turn in history if turn.missed), None)
        history = [turn for turn in history if not turn.missed]
        found = super().interpret(question, history, guess)
        if self.model.induced or found.taught:
            return found
        found = (history and self._idioms.completed(found, history)) or found
        if found.is_guess() or not found.candidates:
            return found
        if missed and not self._retries(found, missed) and self._leans(question, found, history):
            return replace(found, objection=self._cues.interrupted, dangling=True)
        if history and self._cues.signs:
            found = self._anchored(found, history[-1])
        sound = [c for c in found.candidates if self._is_sound(c, found.lattice, history)]
        is_void = history and _draws_on_nothing(found.candidates[0].form, history[-1])
        if is_void or not sound or self._is_tied(sound, found.lattice, history):
            reading = self._reading(found, found.candidates[0].form)
            doubt = self._speaker.language.say("Not sure of the reading ({}).", reading)
            return replace(found, objection=doubt)
        return replace(found, candidates=sound)

    def after(self, history: Sequence[Turn], found: Interpretation, answer: Answer) -> list[Turn]:
        answered = [turn for turn in history if not turn.missed]
        kept = super().after(answered, found, answer)
        if answer.status == "answered":
            is_summary = isinstance(answer.form, App) and answer.form.op in ("count", "exists")
            is_none = is_summary and not answer.rows[0][0]
            return [*kept[:-1], replace(kept[-1], size=0)] if is_none else kept
        return self._marked(answered if found.dangling else kept, history, found)

    def _reading(self, found: Interpretation, form: Term) -> str:
        return self._speaker.answerer.gloss(found.lattice.entities).reading(form)

    def _retries(self, found: Interpretation, missed: Turn) -> bool:
        """Whether it has all the known words of the declined turn, or all that they meant."""
        before, keys = (
            self._speaker.interpreter.lattice(missed.question),
            {token.key for token in found.lattice.tokens},
        )
        known = [token.key for n, token in enumerate(before.tokens) if n not in before.uncovered()]
        if before.uncovered() and len(known) > 1 and keys.issuperset(known):
            return True
        return frozenset() < content(before) <= content(found.lattice)

    def _leans(self, question: str, found: Interpretation, history: Sequence[Turn]) -> bool:
        """Whether it means something else, or too little, with nothing said before it."""
        alone = super().interpret(question, [], False) if history else found
        if history and (alone.is_guess() or not alone.candidates):
            return found.lattice.tokens[0].key == GAP or found.trust is not None
        best = alone.candidates[0]
        if _form(alone, best) is not _form(found, found.candidates[0]):
            return True
        is_placed = is_named(alone.lattice) or self._cues.says(alone.lattice, "everywhere")
        return not is_placed and is_partial(alone.lattice, TRUE, best)

    def _is_sound(self, reading: Candidate, lattice: Lattice, history: Sequence[Turn]) -> bool:
        form = reading.form
        if is_degenerate(form) or not self._is_of_asked_kind(form, lattice):
            return False
        inner = {n for place in self._cues.places(lattice, "whole") for n in place[1:]}
        if inner and any(leaf.start in inner for leaf in reading.derivation.leaves()):
            return False  # 有没有超过 has no 没有超过 in it
        if not history:
            return is_kindless(form) or not any(map(is_kindless, form.subterms()))
        if self._is_unasked_order(form, lattice, history[-1]):
            return False
        sets = (queries.base_of(queries.rows_of(turn.form)) for turn in history)
        is_vague = lacks_which(reading) and not any(map(queries.is_kind, sets))
        if is_vague or any(map(is_kindless, form.subterms())):
            return is_named(lattice) or bool(self._cues.says(lattice, "everywhere"))
        if isinstance(form, App) and form.op == "=" and self._cues.says(lattice, "comparing"):
            return False  # "is it higher?" is not "is it the highest?"
        if isinstance(form, App) and form.op in COMPARISONS:  # of one value with one value
            results = (self._kb.attempt(value, lattice.entities) for value in form.operands)
            return not any(result and result.rows[1:] for result in results)
        return True

    def _is_unasked_order(self, form: Term, lattice: Lattice, last: Turn) -> bool:
        """ "The largest of those" is one of them, and not all of them in order."""
        if not (self._cues.signs and form.mentions(ORDERS)) or last.form.mentions(ORDERS):
            return False
        return not (self._cues.says(lattice, "order") or any(map(_names_kind, lattice.spans)))

    def _is_of_asked_kind(self, form: Term, lattice: Lattice) -> bool:
        """The things that answer "which lakes" are lakes."""
        typer, signs = self._kb.typer, self._cues.says(lattice, "which")
        nouns = [s for s in lattice.spans if s.start - 1 in signs and is_noun(s)]
        if not nouns or queries.cells_of(form) != (X,) or form.mentions({"count"}):
            return True
        kinds = (e.term for s in nouns for e in s.entries if outline(e.category) == "N")
        given = typer.sorts(queries.rows_of(form) or form)
        return any(typer.sorts(call("the", kind)) & given for kind in kinds)

    def _is_tied(
        self, readings: Sequence[Candidate], lattice: Lattice, history: Sequence[Turn]
    ) -> bool:
        """Whether a reading with another answer is about as good. Namesakes only get a note."""
        best, *others = readings
        gap = _TIE if history else self._cues.tie
        rivals = [c for c in others if c.score > best.score - gap and not ends_with(c, "check")]
        rivals = [c for c in rivals if queries.names(c.form) == queries.names(best.form) or history]
        results = (self._kb.attempt(c.form, lattice.entities) for c in (best, *rivals) if rivals)
        return len({frozenset(result.rows) for result in results if result and result.rows}) > 1

    def _anchored(self, found: Interpretation, last: Turn) -> Interpretation:
        """After a question about Spain, "the largest city" may be that of Spain."""
        lattice, best = found.lattice, found.candidates[0]
        if is_named(lattice) or found.trust is not None or self._cues.says(lattice, "everywhere"):
            return found
        if not queries.names(last.form):  # it was about the world too
            return found
        listed = queries.base_of(queries.rows_of(last.form)) if last.size > 1 else None
        for kind in _unrestricted(best.form):
            if listed and {kind.body} < {*conjuncts(listed.body)} and queries.measure_of(best.form):
                return self._unclear(found, best.form.replaced({kind: listed}))
            for place in (r.things for r in referents([last], self._kb.typer) if r.size == 1):
                within = Lam(call("and", kind.body, call("belongs", X, place)))
                form = self._kb.specialiser.specific(best.form.replaced({kind: within}))
                members = self._kb.specialiser.specific(within)
                if form.mentions(GENERIC) or not self._kb.typer.fits(form):
                    continue
                held = self._kb.attempt(members, {})
                if held and held.rows[1:]:
                    if self._cues.keeps_topic and not queries.is_ranking(place):
                        return replace(found, candidates=[replace(best, form=form)])
                    return self._unclear(found, form)
        return found

    def _unclear(self, found: Interpretation, other: Term) -> Interpretation:
        either = (self._reading(found, form) for form in (other, found.candidates[0].form))
        return replace(found, objection=self._cues.unclear.format(*either), dangling=True)


def _draws_on_nothing(form: Term, last: Turn) -> bool:
    """Whether it narrows a set that was just found to be empty."""
    before, now = (queries.base_of(queries.rows_of(term)) for term in (last.form, form))
    return bool(
        before and now and not last.size and {*conjuncts(before.body)} < {*conjuncts(now.body)}
    )


def _names_kind(span: Span) -> bool:
    return any(category == "N" for category, _ in constants_of(span))


def _form(found: Interpretation, reading: Candidate) -> Term:
    return reading.form.replaced(found.lattice.entities)


def _unrestricted(form: Term) -> Iterator[Lam]:
    """The sets that it lists, counts or ranks, and that are all of a kind."""
    if queries.names(form):
        parts = form.operands if isinstance(form, App) and form.op == "=" else ()
    else:
        parts = (form,)
    for part in parts:
        if (members := queries.base_of(queries.rows_of(part))) and queries.is_kind(members):
            yield members
