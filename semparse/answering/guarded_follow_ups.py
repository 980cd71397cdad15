"""Follow-ups on a written ontology: a reading must also fit what the conversation presupposes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import permutations, product

from semparse.answering.answer import Answer
from semparse.answering.follow_up_sense import is_degenerate, is_partial
from semparse.answering.follow_ups import FollowUps
from semparse.answering.interpreter import Interpretation, whole_question
from semparse.answering.pronouns import is_named, is_noun
from semparse.ccg.categories import outline
from semparse.discourse import queries
from semparse.discourse.cues import GAP
from semparse.discourse.history import Turn, parallels, referents
from semparse.discourse.substitution import constants_of, extremes
from semparse.logic.terms import TRUE, App, Const, Entity, Lam, Literal, Term, X, call, conjuncts
from semparse.logic.types import COMPARISONS, GENERIC, OPERATORS, RANKINGS
from semparse.parsing.scoring import Candidate
from semparse.text.lattice import Lattice, Span


class GuardedFollowUps(FollowUps):
    def interpret(self, question: str, history: Sequence[Turn], guess: bool) -> Interpretation:
        missed = next((turn for turn in history if turn.missed), None)
        history = [turn for turn in history if not turn.missed]
        found = super().interpret(question, history, guess)
        if self.model.induced or found.taught:
            return found
        if history:
            mends = (self._totalled, self._namesake, self._opposite)
            found = next(filter(None, (mend(found, history) for mend in mends)), found)
        if found.is_guess() or not found.candidates:
            return found
        if missed and not self._retries(found, missed) and self._leans(question, found, history):
            return replace(found, objection=self._cues.interrupted, dangling=True)
        if history:
            found = self._anchored(found, history[-1])
        sound = [c for c in found.candidates if self._is_sound(c, found.lattice, history)]
        if not sound:
            reading = self._reading(found, found.candidates[0])
            doubt = self._speaker.language.say("Not sure of the reading ({}).", reading)
            return replace(found, objection=doubt)
        return replace(found, candidates=sound)

    def after(self, history: Sequence[Turn], found: Interpretation, answer: Answer) -> list[Turn]:
        """What follows a declined turn may lean on it, so it leaves a mark."""
        kept = super().after([turn for turn in history if not turn.missed], found, answer)
        if answer.status == "answered":
            return kept
        if not self._said(found.lattice):  # "thanks"
            return list(history)
        return [*kept, Turn(TRUE, 0, 0.0, found.question(), missed=True)]

    def _reading(self, found: Interpretation, reading: Candidate) -> str:
        return self._speaker.answerer.gloss(found.lattice.entities).reading(reading.form)

    def _said(self, lattice: Lattice) -> set[int]:
        """The positions of the words that are not merely polite."""
        skips = (s for s in (*lattice.spans, *self._cues.spans(lattice)) if s.is_skip())
        return set(range(len(lattice.tokens))).difference(*(span.extent for span in skips))

    def _lattice(self, turn: Turn) -> Lattice:
        return self._speaker.interpreter.lattice(turn.question.removeprefix(GAP))

    def _retries(self, found: Interpretation, missed: Turn) -> bool:
        """Whether it speaks of all that the declined turn spoke of."""
        before = _content(self._lattice(missed))
        return bool(before) and before <= _content(found.lattice)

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
        if is_degenerate(form):
            return False
        if not history:
            return True
        if isinstance(form, App) and form.op in RANKINGS and not is_named(lattice):
            is_repeated = any(form is queries.rows_of(turn.form) for turn in history[-2:])
            if is_repeated and self._cues.says(lattice, "onward"):
                return False
        if isinstance(form, App) and form.op in COMPARISONS:  # of one value with one value
            results = (self._kb.attempt(value, lattice.entities) for value in form.operands)
            return not any(result and result.rows[1:] for result in results)
        return True

    def _anchored(self, found: Interpretation, last: Turn) -> Interpretation:
        """After a question about Spain, "the largest city" may be that of Spain."""
        lattice, best = found.lattice, found.candidates[0]
        if is_named(lattice) or found.trust is not None or self._cues.says(lattice, "everywhere"):
            return found
        for kind in _unrestricted(best.form):
            for place in (r.things for r in referents([last], self._kb.typer) if r.size == 1):
                within = Lam(call("and", kind.body, call("belongs", X, place)))
                form = self._kb.specialiser.specific(best.form.replaced({kind: within}))
                members = self._kb.specialiser.specific(within)
                if form.mentions(GENERIC) or not self._kb.typer.fits(form):
                    continue
                held = self._kb.attempt(members, {})
                if held and held.rows[1:]:
                    anchored = replace(best, form=form)
                    if self._cues.keeps_topic:
                        return replace(found, candidates=[anchored])
                    either = (self._reading(found, c) for c in (anchored, best))
                    return replace(found, objection=self._cues.unclear.format(*either))
        return found

    def _namesake(self, found: Interpretation, history: Sequence[Turn]) -> Interpretation | None:
        """After Georgia the state, "and the country?" is the other Georgia."""
        lattice, last = found.lattice, history[-1]
        nouns = [s for s in lattice.spans if is_noun(s) and self._said(lattice) == {*s.extent}]
        sorts = {name for span in nouns for _, name in constants_of(span)}
        mentions = [s.mention for s in self._lattice(last).spans if s.mention] if sorts else []
        for old, new in permutations(mentions, 2):
            if (old.start, old.end) == (new.start, new.end) and new.entity.sort in sorts:
                form = last.form.replaced({old.entity: new.entity})
                if form is not last.form and self._kb.typer.fits(form):
                    return _completed(lattice, form, last)
        return None

    def _opposite(self, found: Interpretation, history: Sequence[Turn]) -> Interpretation | None:
        """The highest point is a mountain, but "the lowest" is not the lowest mountain."""
        lattice = found.lattice
        if found.trust is None or found.is_guess():
            return None
        words = [s for s in (*lattice.spans, *self._cues.spans(lattice)) if extremes(s)]
        for word, turn in product(words[:1], reversed(history)):
            before = self._lattice(turn)
            for span in (s for s in before.spans if len(s.extent) > len(word.extent)):
                if old := _ranked_nouns([span]) & found.candidates[0].form.constants:
                    rest = before.text(span.start + len(word.extent), span.end)
                    phrase = f"{lattice.text(word.start, word.end)} {rest}"
                    new = _ranked_nouns(self._speaker.interpreter.lattice(phrase).spans)
                    changes: dict[Term, Term] = {Const(min(old)): Const(min(new or old))}
                    return _completed(lattice, found.candidates[0].form.replaced(changes), turn)
        return None

    def _totalled(self, found: Interpretation, history: Sequence[Turn]) -> Interpretation | None:
        """ "Combined?" sums what was last shown, over the last things that were several."""
        lattice = found.lattice
        places = self._cues.says(lattice, "total")
        if not places or is_named(lattice):
            return None
        best = None if found.is_guess() else next(iter(found.candidates), None)
        if best and isinstance(best.form, App) and best.form.op not in OPERATORS:
            shown, sets = queries.cells_of(best.form), [queries.rows_of(best.form)]
        elif best or lattice.uncovered() and {*lattice.uncovered()} - places or _content(lattice):
            return None
        else:
            typer, shown = self._kb.typer, queries.cells_of(history[-1].form)[-1:]
            several = [r for r in referents(history[-1:], typer) if (r.size or 0) > 1]
            sets = [r.things for r in (*several, *parallels(history, typer))]
        for rows in filter(None, sets[:1]):
            for cell in shown:
                form = call("sum", Lam(queries.condition(rows)), Lam(cell))
                if self._kb.typer.fits(form) and not is_degenerate(form):
                    return _completed(lattice, form, history[-1])
        return None


def _completed(lattice: Lattice, form: Term, last: Turn) -> Interpretation:
    return Interpretation(lattice, [whole_question(lattice, form)], trust=last.confidence)


def _ranked_nouns(spans: Iterable[Span]) -> set[str]:
    """The kinds of thing that phrases such as "highest point" are."""
    terms = (e.term for s in spans for e in s.entries if outline(e.category) == "N")
    parts = (p for t in terms if t.mentions({"greatest", "least"}) for p in conjuncts(t(X)))
    return {part.op for part in parts if isinstance(part, App) and part.operands == (X,)}


def _form(found: Interpretation, reading: Candidate) -> Term:
    return reading.form.replaced(found.lattice.entities)


def _content(lattice: Lattice) -> frozenset[object]:
    """The names, numbers and constants that its words can mean."""
    names = {span.mention.entity for span in lattice.spans if span.mention}
    terms = [e.term for span in lattice.spans if not span.mention for e in span.entries]
    constants = {name for term in terms for name in term.constants}
    numbers = (term for term in terms if isinstance(term, Literal))
    return frozenset({*names, *numbers, *constants - OPERATORS.keys() - GENERIC.keys()})


def _unrestricted(form: Term) -> Iterator[Lam]:
    """The sets that it lists, counts or ranks, and that are all of a kind."""
    if any(isinstance(part, Entity) for part in form.subterms()):
        parts = form.operands if isinstance(form, App) and form.op == "=" else ()
    else:
        parts = (form,)
    for part in parts:
        match queries.base_of(queries.rows_of(part)):
            case Lam(App(noun, (_,))) as kind if noun not in OPERATORS:
                yield kind
