"""Follow-ups on a written ontology: a reading must also fit what the conversation presupposes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import permutations, product

from semparse.answering.answer import Answer
from semparse.answering.follow_up_sense import (
    ends_with,
    is_degenerate,
    is_kindless,
    is_partial,
    members_of,
    lacks_which,
)
from semparse.answering.follow_ups import FollowUps
from semparse.answering.interpreter import Interpretation, whole_question
from semparse.answering.pronouns import is_named, is_noun
from semparse.ccg.categories import outline
from semparse.discourse import queries
from semparse.discourse.cues import DIFFERING, GAP
from semparse.discourse.history import Turn, parallels, referents
from semparse.discourse.substitution import constants_of, extremes
from semparse.logic.terms import (
    TRUE,
    App,
    Const,
    Entity,
    Lam,
    Literal,
    Term,
    Var,
    X,
    call,
    conjunction,
    conjuncts,
    swapped,
)
from semparse.logic.types import COMPARISONS, GENERIC, OPERATORS
from semparse.parsing.scoring import Candidate
from semparse.text.lattice import Lattice, Span

_TIE = 0.35  # in score
_RANKS = ("argmax", "argmin", "nthmax", "nthmin")


class GuardedFollowUps(FollowUps):
    def interpret(self, question: str, history: Sequence[Turn], guess: bool) -> Interpretation:
        missed = next((turn for turn in history if turn.missed), None)
        history = [turn for turn in history if not turn.missed]
        found = super().interpret(question, history, guess)
        if self.model.induced or found.taught:
            return found
        if history:
            mends = (
                self._totalled,
                self._amount,
                self._next,
                self._among,
                self._compared,
                self._counts,
                self._namesake,
                self._opposite,
            )
            found = next(filter(None, (mend(found, history) for mend in mends)), found)
        if found.is_guess() or not found.candidates:
            return found
        if missed and not self._retries(found, missed) and self._leans(question, found, history):
            return replace(found, objection=self._cues.interrupted, dangling=True)
        if history:
            found = self._anchored(found, history[-1])
        sound = [c for c in found.candidates if self._is_sound(c, found.lattice, history)]
        if not sound or self._is_tied(sound, found.lattice, history):
            reading = self._reading(found, found.candidates[0].form)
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

    def _reading(self, found: Interpretation, form: Term) -> str:
        return self._speaker.answerer.gloss(found.lattice.entities).reading(form)

    def _said(self, lattice: Lattice) -> set[int]:
        """The positions of the words that are not merely polite."""
        skips = (s for s in (*lattice.spans, *self._cues.spans(lattice)) if s.is_skip())
        return set(range(len(lattice.tokens))).difference(*(span.extent for span in skips))

    def _lattice(self, turn: Turn) -> Lattice:
        return self._speaker.interpreter.lattice(turn.question.removeprefix(GAP))

    def _retries(self, found: Interpretation, missed: Turn) -> bool:
        """Whether it has all the known words of the declined turn, or all that they meant."""
        before, keys = self._lattice(missed), {token.key for token in found.lattice.tokens}
        known = [token.key for n, token in enumerate(before.tokens) if n not in before.uncovered()]
        if before.uncovered() and len(known) > 1 and keys.issuperset(known):
            return True
        return frozenset() < _content(before) <= _content(found.lattice)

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
        if not history:
            return is_kindless(form) or not any(map(is_kindless, form.subterms()))
        sets = (queries.base_of(queries.rows_of(turn.form)) for turn in history)
        is_vague = lacks_which(reading) and not any(map(_is_kind, sets))
        if is_vague or any(map(is_kindless, form.subterms())):
            return is_named(lattice) or bool(self._cues.says(lattice, "everywhere"))
        if isinstance(form, App) and form.op in COMPARISONS:  # of one value with one value
            results = (self._kb.attempt(value, lattice.entities) for value in form.operands)
            return not any(result and result.rows[1:] for result in results)
        return True

    def _is_of_asked_kind(self, form: Term, lattice: Lattice) -> bool:
        """The things that answer "which lakes" are lakes."""
        typer, signs = self._kb.typer, self._cues.says(lattice, "which")
        nouns = [s for s in lattice.spans if s.start - 1 in signs and is_noun(s)]
        if not nouns or queries.cells_of(form) != (X,):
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
        rivals = [c for c in rivals if _names(c.form) == _names(best.form) or history]
        results = (self._kb.attempt(c.form, lattice.entities) for c in (best, *rivals) if rivals)
        return len({frozenset(result.rows) for result in results if result and result.rows}) > 1

    def _anchored(self, found: Interpretation, last: Turn) -> Interpretation:
        """After a question about Spain, "the largest city" may be that of Spain."""
        lattice, best = found.lattice, found.candidates[0]
        if is_named(lattice) or found.trust is not None or self._cues.says(lattice, "everywhere"):
            return found
        for kind in _unrestricted(best.form):
            listed = queries.base_of(queries.rows_of(last.form))
            if (
                last.size > 1
                and listed
                and kind.body in conjuncts(listed.body)
                and listed is not kind
            ):
                if queries.measure_of(best.form):
                    return self._unclear(found, best.form.replaced({kind: listed}))
            for place in (r.things for r in referents([last], self._kb.typer) if r.size == 1):
                within = Lam(call("and", kind.body, call("belongs", X, place)))
                form = self._kb.specialiser.specific(best.form.replaced({kind: within}))
                members = self._kb.specialiser.specific(within)
                if form.mentions(GENERIC) or not self._kb.typer.fits(form):
                    continue
                held = self._kb.attempt(members, {})
                if held and held.rows[1:]:
                    if self._cues.keeps_topic:
                        return replace(found, candidates=[replace(best, form=form)])
                    return self._unclear(found, form)
        return found

    def _unclear(self, found: Interpretation, other: Term) -> Interpretation:
        either = (self._reading(found, form) for form in (other, found.candidates[0].form))
        return replace(found, objection=self._cues.unclear.format(*either))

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
        """With "in total", the values of several things are summed."""
        form = _best(found)
        if not (isinstance(form, App) and self._cues.says(found.lattice, "total")):
            return None
        if form.op in OPERATORS or form.operands[1:] or isinstance(form.operands[0], Entity):
            return None
        total = call("sum", Lam(queries.condition(form.operands[0])), Lam(form.head(X)))
        is_apt = self._kb.typer.fits(total) and not is_degenerate(total)
        return _completed(found.lattice, total, history[-1]) if is_apt else None

    def _amount(self, found: Interpretation, history: Sequence[Turn]) -> Interpretation | None:
        """After "which has the most neighbours?", "how many?" is the number of those."""
        match history[-1].form:
            case App(op, (_, measure, *_)) as best if op in _RANKS:
                is_plain = DIFFERING not in self._cues.found(found.lattice)
                is_plain &= not self._cues.says(found.lattice, "total")
                if is_plain and self._says_only(found.lattice, "amount"):
                    return _completed(found.lattice, measure(best), history[-1])
        return None

    def _next(self, found: Interpretation, history: Sequence[Turn]) -> Interpretation | None:
        """ "The next longest" is one place on from the last that was ranked."""
        lattice, form = found.lattice, _best(found)
        if not self._cues.says(lattice, "onward") or is_named(lattice):
            return None
        for turn in reversed(history):
            rows = queries.rows_of(turn.form)
            if isinstance(rows, App) and rows.op in _RANKS:
                members, measure, *ranks = rows.operands
                place = next((int(n.value) for n in ranks if isinstance(n, Literal)), 1)
                following = call(f"nth{rows.op[-3:]}", members, measure, Literal(place + 1))
                is_alike = isinstance(form, App) and form.op[-3:] == rows.op[-3:]
                if self._says_only(lattice, "onward") or (
                    is_alike and queries.measure_of(form or X) is measure
                ):
                    return _completed(lattice, following, turn)
        return None

    def _among(self, found: Interpretation, history: Sequence[Turn]) -> Interpretation | None:
        """ "Which of those is the biggest city?" ranks those, and not all cities."""
        form = _best(found)
        if not isinstance(form, Lam) or self._cues.says(found.lattice, "everywhere"):
            return None
        parts = conjuncts(form.body)
        for part in parts if parts[1:] else ():
            match part:
                case App(
                    "=",
                    (Var(0), App(op, (Lam() as kind, *more)))
                    | (App(op, (Lam() as kind, *more)), Var(0)),
                ):
                    if op in _RANKS and _is_kind(kind) and not _was_said(part, history):
                        members = conjunction([kind.body, *(p for p in parts if p is not part)])
                        return _completed(found.lattice, call(op, Lam(members), *more), history[-1])
        return None

    def _compared(self, found: Interpretation, history: Sequence[Turn]) -> Interpretation | None:
        """ "Which country has more people?" is of the last two, or else compares with the last."""
        lattice, typer, says = found.lattice, self._kb.typer, self._cues.says
        if is_named(lattice) or not says(lattice, "comparing") or says(lattice, "everywhere"):
            return None
        several_first = sorted(referents(history[-1:], typer), key=lambda r: r.size == 1)
        match _best(found):
            case App("argmax" | "argmin" as op, (Lam() as kind, measure)) if _is_kind(kind):
                for earlier in (*parallels(history, typer), *several_first):
                    things = earlier.things
                    if earlier.size == 1 and not isinstance(things, Entity):
                        continue
                    if earlier.size == 1:
                        test = call(">" if op == "argmax" else "<", measure(X), measure(things))
                        form: Term = Lam(call("and", kind.body, test))
                    else:
                        form = call(op, Lam(members_of(things)), measure)
                    if typer.sorts(things) & typer.sorts(call("the", kind)) and typer.fits(form):
                        return _completed(lattice, form, history[-1])
        return None

    def _counts(self, found: Interpretation, history: Sequence[Turn]) -> Interpretation | None:
        """After the same count for two places, "which has more?" is the place."""
        ends = {"more": "argmax", "fewer": "argmin"}
        op = next((ends[kind] for kind in ends if self._says_only(found.lattice, kind)), "")
        match [turn.form for turn in history[-2:]]:
            case [App("count") as first, App("count") as second] if op:
                for old, new in product(_names(first), _names(second)):
                    if old is not new and first.replaced({old: new}) is second:
                        places = Lam(members_of(call("either", old, new)))
                        form = call(op, places, Lam(swapped(second, new, X)))
                        return _completed(found.lattice, form, history[-1])
        return None

    def _says_only(self, lattice: Lattice, kind: str) -> bool:
        signs = self._cues.says(lattice, kind)
        return bool(signs) and self._said(lattice) <= signs | self._cues.says(lattice, "empty")


def _was_said(equation: App, history: Sequence[Turn]) -> bool:
    said = {part for turn in history for part in turn.form.subterms()}
    return all(side in said for side in equation.operands)


def _names(form: Term) -> set[Term]:
    return {part for part in form.subterms() if isinstance(part, Entity)}


def _best(found: Interpretation) -> Term | None:
    return found.candidates[0].form if found.candidates and not found.is_guess() else None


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
    if _names(form):
        parts = form.operands if isinstance(form, App) and form.op == "=" else ()
    else:
        parts = (form,)
    for part in parts:
        if (members := queries.base_of(queries.rows_of(part))) and _is_kind(members):
            yield members


def _is_kind(members: Term | None) -> bool:
    match members:
        case Lam(App(noun, (_,))):
            return noun not in OPERATORS
    return False
