"""Reads a question in the light of the turns before it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from semparse.answering.answer import Answer
from semparse.answering.follow_up_sense import is_partial, is_sensible, lacks_which
from semparse.answering.interpreter import Interpretation, whole_question
from semparse.answering.pronouns import (
    SEVERAL,
    Places,
    Pronouns,
    is_named,
    is_noun,
    measuring,
    placed,
)
from semparse.answering.speaker import Speaker
from semparse.ccg.lexicon import Entry
from semparse.discourse import queries
from semparse.discourse.cues import (
    ADDING,
    DIFFERING,
    EARLIER,
    EXCLUDING,
    GAP,
    MEASURED,
    MEASURING,
    POINTING,
    PRONOUNS,
    REFINING,
    REMAINING,
    SUBSTITUTING,
    Found,
    load_cues,
)
from semparse.discourse.history import (
    REMEMBERED,
    Referent,
    Turn,
    at_place,
    last_measure,
    parallels,
    referents,
    rest,
)
from semparse.discourse.renaming import Renaming
from semparse.discourse.substitution import Substitution, constants_of
from semparse.kb.base import KnowledgeBase
from semparse.linking.slots import Slots
from semparse.logic.normal import normalise
from semparse.logic.terms import TRUE, App, Entity, Lam, Term, X, call
from semparse.logic.types import GENERIC, OPERATORS
from semparse.parsing.scoring import Candidate, Panel, Scorer
from semparse.scorers.antecedents import Antecedents
from semparse.text.lattice import Lattice, Span
from semparse.text.tokens import fold


class FollowUps:
    """Pronouns become the forms that they stand for, so types rule out most antecedents."""

    def __init__(self, kb: KnowledgeBase, speaker: Speaker, scorers: Sequence[Scorer] = ()) -> None:
        self._kb, self._speaker = kb, speaker
        self._cues = load_cues(speaker.language.code, bool(kb.ontology.declared.tables))
        self.model = speaker.model
        fitted = [Antecedents()] * (Antecedents.name not in self.model.without)
        self._pronouns = Pronouns(self._cues, Panel([*fitted, *scorers]))

    def interpret(self, question: str, history: Sequence[Turn], guess: bool) -> Interpretation:
        if not history:
            return self._opening(self._speaker.interpret(question, guess=guess))
        lattice = self._speaker.interpreter.lattice(question)
        cues = self._cues.found(lattice)
        found = self._substituted(lattice, cues, history)
        if found and found.ill_typed and not (is_named(lattice) or Slots in lattice.memo):
            return self._resolved(question, history) or found  # it may be another's attribute
        return found or self._continued(question, lattice, cues, history, guess)

    def is_current(self, turn: Turn) -> bool:
        """Whether the ontology still has all that an earlier turn spoke of."""
        return (
            turn.form.constants - OPERATORS.keys() <= self._kb.ontology.signature.constants.keys()
        )

    def after(self, history: Sequence[Turn], found: Interpretation, answer: Answer) -> list[Turn]:
        """A declined follow-up can be asked again; a declined new topic ends the old one."""
        if answer.status == "answered" and answer.form is not None:
            form = answer.form
            if (
                answer.rows[1:]
                and isinstance(queries.rows_of(form), Entity)
                and self._is_thing(form)
            ):
                form = Lam(call("=", X, form))  # "Thailand's neighbours" are what it is now about
            turn = Turn(
                form, len(answer.rows), answer.confidence, found.question().removeprefix(GAP)
            )
            return [*history, turn][-REMEMBERED:]
        is_new = any(is_noun(span) or span.mention for span in found.lattice.spans)
        return list(history) if history and (not is_new or self._cues.found(found.lattice)) else []

    def _marked(
        self, kept: Sequence[Turn], history: Sequence[Turn], found: Interpretation
    ) -> list[Turn]:
        """What follows a declined turn may lean on it, so it leaves a mark."""
        if not self._cues.said(found.lattice):  # "thanks"
            return list(history)
        return [*kept, Turn(TRUE, 0, 0.0, found.question().removeprefix(GAP), missed=True)]

    def _is_thing(self, form: Term) -> bool:
        return bool(self._kb.typer.sorts(form) & self._kb.typer.entities)

    def _opening(self, found: Interpretation) -> Interpretation:
        """A pronoun that nothing in the question can explain is asked about."""
        if found.candidates and not found.is_guess() and not found.candidates[0].links:
            return found
        lattice, cues = found.lattice, self._cues.found(found.lattice)
        places = [place for kind in PRONOUNS for place in cues.get(kind, ())]
        read = found.candidates and found.candidates[0].links and found.candidates[0].derivation
        within = [range(leaf.start, leaf.end) for leaf in read.leaves()] if read else []
        for place in sorted(places, key=lambda place: place.start):
            is_read = any(len(extent) > len(place) and place.start in extent for extent in within)
            word = lattice.text(place.start, place.stop)
            end = len(lattice.tokens) if fold(word) in self._cues.determiners else place.start
            if not (found.unknown or is_read or (read and _has_noun(lattice, end))):
                return replace(found, objection=self._cues.unresolved.format(word), dangling=True)
        return found

    def _substituted(
        self, lattice: Lattice, cues: Found, history: Sequence[Turn]
    ) -> Interpretation | None:
        last = history[-1]
        if DIFFERING in cues and not is_named(lattice) and not lattice.uncovered():
            form = queries.difference([turn.form for turn in history])
            asked = {name for s in lattice.spans for kind, name in constants_of(s) if kind == "A"}
            is_same = form and (Slots in lattice.memo or asked - GENERIC.keys() <= form.constants)
            if form and is_same and self._kb.typer.fits(form) and last.size == 1:
                return Interpretation(
                    lattice, [whole_question(lattice, form)], trust=last.confidence
                )
        narrows = bool(cues.keys() - {MEASURING}) and (SUBSTITUTING not in cues or REFINING in cues)
        is_tabular = Slots in lattice.memo
        is_of_several = "plural" in cues and last.size == 1 and not (is_tabular or narrows)
        if ADDING in cues or EXCLUDING in cues or is_of_several:
            return None
        own = self._cues.spans(lattice)
        extents = [range(s.start, s.end) for s in own if s.is_skip()]
        extents += [
            range(n, n + 1) for n, t in enumerate(lattice.tokens) if t.key in self._cues.idle
        ]
        extents += [place for places in cues.values() for place in places]
        idle = frozenset(position for extent in extents for position in extent)
        best: dict[Term, float] = {}
        misfits, leaning = [], {EARLIER.name, MEASURED.name}
        words = [s for s in own if s.entries and not s.entries[0].term.mentions(leaning)]
        extended = replace(lattice, spans=[*lattice.spans, *words])
        extended.memo.update(lattice.memo)
        said = extended, last.form, self._cues, idle, MEASURING in cues
        substitution = Substitution(*said) if is_tabular else Renaming(*said, self._kb.typer)
        for score, form in substitution.narrowed() if narrows else substitution.forms():
            if form.mentions({"both"}):
                form = normalise(form, self._kb.ontology.signature) or form
            form = self._kb.specialiser.specific(form) if form.mentions(GENERIC) else form
            if form is last.form and not (is_tabular or is_named(lattice)):
                continue  # nobody asks the same again
            if self._kb.typer.fits(form) and not form.mentions(GENERIC.keys() - {"name"}):
                best[form] = max(score, best.get(form, score))
            elif not isinstance(form, App) or form.op in last.form.constants:
                misfits.append(whole_question(lattice, form))  # a new attribute may be another's
        if misfits and not best and not narrows:
            return Interpretation(lattice, misfits[:1], ill_typed=True)
        ranked = sorted(best, key=lambda form: (-best[form], form.order))
        candidates = [whole_question(lattice, form, best[form]) for form in ranked]
        return Interpretation(lattice, candidates, trust=last.confidence) if ranked else None

    def _continued(
        self, question: str, lattice: Lattice, cues: Found, history: Sequence[Turn], guess: bool
    ) -> Interpretation:
        """It is read by itself first, unless it begins by pointing back or has no noun."""
        pointers = [place for kind in (*PRONOUNS, POINTING) for place in cues.get(kind, ())]
        first = min((s.start for s in lattice.spans if is_noun(s) or s.mention), default=0)
        has_name = is_named(lattice)
        leans = any(place.start <= first for place in pointers) or bool(
            {ADDING, REMAINING} & cues.keys()
        )
        can_point = not has_name or any(span.entries for span in self._cues.spans(lattice))
        leans |= can_point and not any(map(is_noun, lattice.spans))
        leans |= not has_name and bool({SUBSTITUTING, REFINING} & cues.keys())
        if leans and (found := self._resolved(question, history)):
            return found
        alone = self._speaker.interpret(question, guess=guess)
        is_whole = alone.candidates and not alone.is_guess()
        wants = lacks_which if has_name else partial(is_partial, lattice, history[-1].form)
        if is_whole and (leans or not wants(alone.candidates[0])):
            return alone
        resolved = None if leans else self._resolved(question, history)
        return resolved or self._restated(lattice, cues) or alone

    def _restated(self, lattice: Lattice, cues: Found) -> Interpretation | None:
        """A whole question after a cue: "what about the longest river in Peru?"."""
        if SUBSTITUTING not in cues or cues.keys() & {*PRONOUNS, POINTING} or self.model.induced:
            return None
        extents = cues[SUBSTITUTING]
        lattice = replace(
            lattice, spans=[*lattice.spans, *(Span(e.start, e.stop) for e in extents)]
        )
        found = self._speaker.interpreter.readings(lattice, 5)
        return Interpretation(lattice, found) if found and _says_more(found[0].form) else None

    def _resolved(self, question: str, history: Sequence[Turn]) -> Interpretation | None:
        """A refinement narrows the set that the last question chose from, and asks the same."""
        if self.model.induced:  # its categories are not those of the written entries
            return None
        lattice, last = self._speaker.interpreter.lattice(f"{GAP} {question}"), history[-1].form
        cues, typer = self._cues.found(lattice), self._kb.typer
        places, measure = partial(at_place, history, typer), last_measure(history, typer)
        parsed = partial(self._parsed, lattice, cues, places=places, measure=measure)
        if REMAINING in cues:
            found = parsed(rest(history))
            return found if found.candidates else None
        alike, base = list(parallels(history, typer)), queries.base_of(queries.rows_of(last))
        things = referents(history, typer)
        if any(e.term.mentions({"nth"}) for s in lattice.spans if s.listed for e in s.entries):
            alike = []  # "and the second largest?" does not choose between the last two answers
        if alike and queries.base_of(queries.rows_of(history[-2].form)) is not base:
            things = [referent for referent in things if referent.traits.role != "other"]
        elif (
            alike
            and base
            and not (cues.keys() & {*PRONOUNS, POINTING} or self._cues.says(lattice, "comparing"))
        ):
            alike = []  # after the largest and the smallest, "the most populous?" is of them all
        things += alike
        is_list = any(token.key in self._cues.joiners for token in lattice.tokens)
        if self._cues.says(lattice, "mutual") and not is_named(lattice):
            things = [referent for referent in things if referent.size == 2]
        elif alike and self._cues.says(lattice, "several") and not (is_list or "singular" in cues):
            things = [referent for referent in things if referent.size != 1]
        is_test = str(typer.type_of(last)) == "t"
        has_pronoun = any(kind in cues for kind in PRONOUNS)
        if (
            base
            and ADDING not in cues
            and (REFINING in cues or (SUBSTITUTING in cues and not has_pronoun and not is_test))
        ):
            rows = queries.unordered(queries.rows_of(last) or X)
            is_pick = (
                REFINING in cues and history[-1].size > 1 and self._cues.says(lattice, "members")
            )
            chosen = rows if is_pick and EXCLUDING not in cues else call("the", base)
            whole = [referent for referent in things if referent.things is chosen]
            found = parsed(whole)
            narrowed = [c for c in found.candidates if queries.cells_of(c.form) == (X,)]
            sorts = typer.sorts(call("the", base))
            narrowed = [c for c in narrowed if typer.sorts(queries.rows_of(c.form) or X) & sorts]
            if narrowed:
                again = partial(queries.asked_again, last, base, instead=REFINING not in cues)
                if queries.is_ranking(chosen):  # "only the Asian ones" of the top five
                    again = partial(_asked_of, last)
                return replace(found, candidates=[replace(c, form=again(c.form)) for c in narrowed])
        found = parsed(things)
        if ADDING in cues:
            added = [
                replace(c, form=f)
                for c in found.candidates
                if (f := queries.with_added(last, c.form))
            ]
            found.candidates = added or found.candidates
        elif X in queries.cells_of(last)[:-1] and (ordered := _resorted(last, found.candidates)):
            found.candidates = ordered
        elif SUBSTITUTING in cues:  # "and its height?" does not add a column
            plain = [c for c in found.candidates if X not in queries.cells_of(c.form)[:-1]]
            found.candidates = plain or found.candidates
        return found if found.candidates else None

    def _parsed(
        self,
        lattice: Lattice,
        cues: Found,
        things: Sequence[Referent],
        places: Places,
        measure: Term | None,
    ) -> Interpretation:
        spans, resolved = self._cues.spans(lattice), set[object]()
        skips = [span for span in spans if span.is_skip()]
        for span in (span for span in spans if span.entries and things):
            span.entries = list(measuring(span, measure))
            span.entries = [
                *self._pronouns.entries(lattice, cues, span, things),
                *placed(span, places),
                *(e for e in span.entries if measure and _only_measures(e, measure)),
            ]
            resolved.update(span.entries)
        lattice = replace(
            lattice, spans=[*lattice.spans, *(s for s in spans if s.entries or s in skips)]
        )
        sound: list[Candidate] = []
        pronouns = [place for kind in PRONOUNS for place in cues.get(kind, ())]

        def is_definite(reading: Candidate) -> bool:
            leaves = (leaf for leaf in reading.derivation.leaves() if leaf.step in resolved)
            read = {position for leaf in leaves for position in range(leaf.start, leaf.end)}
            return not lacks_which(reading) and not any(map(read.isdisjoint, pronouns))

        for wide in (False, True) if things else ():
            found = self._speaker.interpreter.readings(lattice, 12, wide)
            used = [c for c in found if any(n.step in resolved for n in c.derivation.leaves())]
            sound = [c for c in used if c.score > SEVERAL and is_sensible(c, things, cues)]
            if definite := [c for c in sound if is_definite(c)]:
                return Interpretation(lattice, definite[:5])
            if not (used or (found and lacks_which(found[0]))):
                break
        return Interpretation(lattice, sound[:5])


def _only_measures(entry: Entry, measure: Term) -> bool:
    return entry.term.mentions(measure.constants) and not entry.term.mentions({EARLIER.name})


def _asked_of(last: Term, things: Term) -> Term:
    return queries.with_rows(last, queries.rows_of(things) or things)


def _resorted(last: Term, readings: Sequence[Candidate]) -> list[Candidate]:
    """A new order keeps the columns."""
    rows = queries.unordered(queries.rows_of(last) or X)
    orders = (c for c in readings[:1] if c.form is not rows and queries.unordered(c.form) is rows)
    return [replace(c, form=queries.with_rows(last, c.form)) for c in orders]


def _says_more(form: Term) -> bool:
    """Whether it is more than names."""
    return bool(form.constants - OPERATORS.keys())


def _has_noun(lattice: Lattice, end: int) -> bool:
    slots = lattice.memo[Slots].of_span.values()
    return any(slot.end <= end and slot.is_sure() for slot in slots)
