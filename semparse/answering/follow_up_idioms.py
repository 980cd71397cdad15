"""Short follow-ups whose meaning lies in the shape of earlier forms, as in "the next one?"."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import permutations, product

from semparse.answering.follow_up_sense import content, is_degenerate, members_of
from semparse.answering.interpreter import Interpretation, whole_question
from semparse.answering.pronouns import is_named, is_noun
from semparse.ccg.categories import outline
from semparse.discourse import queries
from semparse.discourse.cues import (
    ADDING,
    DIFFERING,
    POINTING,
    PRONOUNS,
    REFINING,
    SUBSTITUTING,
    Cues,
)
from semparse.discourse.history import Turn, parallels, referents
from semparse.discourse.substitution import constants_of, extremes
from semparse.kb.base import KnowledgeBase
from semparse.logic.terms import (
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
from semparse.logic.types import COMPARISONS, OPERATORS
from semparse.text.lattice import Lattice, Span

_RANKS = ("argmax", "argmin", "nthmax", "nthmin")


@dataclass(frozen=True)
class Idioms:
    kb: KnowledgeBase
    cues: Cues
    lattice_of: Callable[[str], Lattice]

    def completed(self, found: Interpretation, history: Sequence[Turn]) -> Interpretation | None:
        """What takes the place of the parser's reading, or of its refusal, if anything does."""
        idioms = (
            self._totalled,
            self._amount,
            self._next,
            self._among,
            self._compared,
            self._counts,
            self._column,
            self._instead,
            self._same_quantity,
            self._member,
            self._namesake,
            self._opposite,
        )
        return next(filter(None, (idiom(found, history) for idiom in idioms)), None)

    def _column(self, found: Interpretation, history: Sequence[Turn]) -> Interpretation | None:
        """After names with a column, "and the area?" adds one and "what about it?" changes it."""
        last, form, lattice = history[-1], _best(found), found.lattice
        rows, cells = queries.rows_of(last.form), queries.cells_of(last.form)
        if not (form and rows and last.size > 1 and X in cells[:-1]):
            return None
        is_added = bool(self.cues.says(lattice, "further") & {0, 1})  # a gap may come first
        is_alike = queries.condition(queries.rows_of(form) or X) is queries.condition(rows)
        new = queries.cells_of(form)
        if (
            is_alike
            and new
            and X not in new
            and (is_added or SUBSTITUTING in self.cues.found(lattice))
        ):
            return _completed(
                lattice, queries.showing(rows, [*(cells if is_added else [X]), *new]), last
            )
        return None

    def _instead(self, found: Interpretation, history: Sequence[Turn]) -> Interpretation | None:
        """After "which of them border Italy?", "and which border Germany?" is not of those."""
        form, cues = _best(found), self.cues.found(found.lattice)
        if not form or SUBSTITUTING not in cues or cues.keys() & {*PRONOUNS, ADDING, REFINING}:
            return None
        forms = (*(turn.form for turn in history[-2:]), form)
        match [queries.base_of(queries.rows_of(term)) for term in forms]:
            case [Lam() as first, Lam() as second, Lam() as third]:
                wide, last, now = ({*conjuncts(s.body)} for s in (first, second, third))
                if wide < last < now and _relations(last - wide) == _relations(now - last):
                    kept = (part for part in conjuncts(third.body) if part not in last - wide)
                    members = Lam(conjunction(kept))
                    return _completed(found.lattice, form.replaced({third: members}), history[-1])
        return None

    def _same_quantity(
        self, found: Interpretation, history: Sequence[Turn]
    ) -> Interpretation | None:
        """ "Is that more than Malta's?" compares what was just shown, if it names nothing else."""
        last, lattice = history[-1], found.lattice
        if self.cues.says(lattice, "size") and POINTING not in self.cues.found(lattice):
            return None
        match last.form, _best(found):
            case App(shown, (thing,)), App(op, (App(other, (subject,)), _)) as form:
                if op in COMPARISONS and subject is thing and other != shown:
                    same = form.replaced({Const(other): Const(shown)})
                    is_said = other in content(self.lattice_of(found.question()))
                    if not is_said and self.kb.typer.fits(same):
                        return _completed(lattice, same, last)
        return None

    def _member(self, found: Interpretation, history: Sequence[Turn]) -> Interpretation | None:
        """ "Is Vancouver in there?" asks all that the last list asked, and not one part of it."""
        last = next((t for t in reversed(history) if queries.rows_of(t.form)), history[-1])
        rows, form = queries.rows_of(last.form), _best(found)
        said = [span.mention.entity for span in found.lattice.spans if span.mention]
        if not (form and rows and last.size > 1 and (base := queries.base_of(rows))):
            return None
        if any(map(is_noun, self.lattice_of(found.question()).spans)):  # "in that country"
            return None
        for name in said if queries.names(form.replaced(found.lattice.entities)) - {*said} else ():
            if form.replaced(found.lattice.entities) in conjuncts(base(name)):
                return _completed(found.lattice, Lam(queries.condition(rows))(name), last)
        return None

    def _namesake(self, found: Interpretation, history: Sequence[Turn]) -> Interpretation | None:
        """After Georgia the state, "and the country?" is the other Georgia."""
        lattice, last = found.lattice, history[-1]
        nouns = [s for s in lattice.spans if is_noun(s) and self.cues.said(lattice) == {*s.extent}]
        sorts = {name for span in nouns for _, name in constants_of(span)}
        mentions = (
            [s.mention for s in self.lattice_of(last.question).spans if s.mention] if sorts else []
        )
        for old, new in permutations(mentions, 2):
            if (old.start, old.end) == (new.start, new.end) and new.entity.sort in sorts:
                form = last.form.replaced({old.entity: new.entity})
                if form is not last.form and self.kb.typer.fits(form):
                    return _completed(lattice, form, last)
        return None

    def _opposite(self, found: Interpretation, history: Sequence[Turn]) -> Interpretation | None:
        """The highest point is a mountain, but "the lowest" is not the lowest mountain."""
        lattice = found.lattice
        if found.trust is None or found.is_guess():
            return None
        words = [s for s in (*lattice.spans, *self.cues.spans(lattice)) if extremes(s)]
        for word, turn in product(words[:1], reversed(history)):
            before = self.lattice_of(turn.question)
            for span in (s for s in before.spans if len(s.extent) > len(word.extent)):
                if old := _ranked_nouns([span]) & found.candidates[0].form.constants:
                    rest = before.text(span.start + len(word.extent), span.end)
                    phrase = f"{lattice.text(word.start, word.end)} {rest}"
                    new = _ranked_nouns(self.lattice_of(phrase).spans)
                    changes: dict[Term, Term] = {Const(min(old)): Const(min(new or old))}
                    return _completed(lattice, found.candidates[0].form.replaced(changes), turn)
        return None

    def _totalled(self, found: Interpretation, history: Sequence[Turn]) -> Interpretation | None:
        """With "in total", the values of several things are summed."""
        form = _best(found)
        if not (isinstance(form, App) and self.cues.says(found.lattice, "total")):
            return None
        if form.op in OPERATORS or form.operands[1:] or isinstance(form.operands[0], Entity):
            return None
        total = call("sum", Lam(queries.condition(form.operands[0])), Lam(form.head(X)))
        is_apt = self.kb.typer.fits(total) and not is_degenerate(total)
        return _completed(found.lattice, total, history[-1]) if is_apt else None

    def _amount(self, found: Interpretation, history: Sequence[Turn]) -> Interpretation | None:
        """After "which has the most neighbours?", "how many?" is the number of those."""
        match history[-1].form:
            case App(op, (_, measure, *_)) as best if op in _RANKS:
                is_plain = DIFFERING not in self.cues.found(found.lattice)
                is_plain &= not self.cues.says(found.lattice, "total")
                if is_plain and self.cues.says_only(found.lattice, "amount"):
                    return _completed(found.lattice, measure(best), history[-1])
        return None

    def _next(self, found: Interpretation, history: Sequence[Turn]) -> Interpretation | None:
        """ "The next longest" is one place on from the last that was ranked."""
        lattice, form = found.lattice, _best(found)
        if not self.cues.says(lattice, "onward") or is_named(lattice):
            return None
        for turn in reversed(history):
            rows = queries.rows_of(turn.form)
            if isinstance(rows, App) and rows.op in _RANKS:
                members, measure, *ranks = rows.operands
                place = next((int(n.value) for n in ranks if isinstance(n, Literal)), 1)
                following = call(f"nth{rows.op[-3:]}", members, measure, Literal(place + 1))
                is_alike = isinstance(form, App) and form.op[-3:] == rows.op[-3:]
                if self.cues.says_only(lattice, "onward") or (
                    is_alike and queries.measure_of(form or X) is measure
                ):
                    return _completed(lattice, following, turn)
        return None

    def _among(self, found: Interpretation, history: Sequence[Turn]) -> Interpretation | None:
        """ "Which of those is the biggest city?" ranks those, and not all cities."""
        form = _best(found)
        if not isinstance(form, Lam) or self.cues.says(found.lattice, "everywhere"):
            return None
        parts = conjuncts(form.body)
        for part in parts if parts[1:] else ():
            match part:
                case App(
                    "=",
                    (Var(0), App(op, (Lam() as kind, *more)))
                    | (App(op, (Lam() as kind, *more)), Var(0)),
                ):
                    if op in _RANKS and queries.is_kind(kind) and not _was_said(part, history):
                        members = conjunction([kind.body, *(p for p in parts if p is not part)])
                        return _completed(found.lattice, call(op, Lam(members), *more), history[-1])
        return None

    def _compared(self, found: Interpretation, history: Sequence[Turn]) -> Interpretation | None:
        """ "Which country has more people?" is of the last two, or else compares with the last."""
        lattice, typer, says = found.lattice, self.kb.typer, self.cues.says
        if is_named(lattice) or not says(lattice, "comparing") or says(lattice, "everywhere"):
            return None
        several_first = sorted(referents(history[-1:], typer), key=lambda r: r.size == 1)
        match _best(found):
            case App("argmax" | "argmin" as op, (Lam() as kind, measure)) if queries.is_kind(kind):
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
        op = next((ends[kind] for kind in ends if self.cues.says_only(found.lattice, kind)), "")
        match [turn.form for turn in history[-2:]]:
            case [App("count") as first, App("count") as second] if op:
                for old, new in product(queries.names(first), queries.names(second)):
                    if old is not new and first.replaced({old: new}) is second:
                        places = Lam(members_of(call("either", old, new)))
                        form = call(op, places, Lam(swapped(second, new, X)))
                        return _completed(found.lattice, form, history[-1])
        return None


def _relations(conditions: Iterable[Term]) -> set[str]:
    return {name for condition in conditions for name in condition.constants}


def _was_said(equation: App, history: Sequence[Turn]) -> bool:
    said = {part for turn in history for part in turn.form.subterms()}
    return all(side in said for side in equation.operands)


def _best(found: Interpretation) -> Term | None:
    return found.candidates[0].form if found.candidates and not found.is_guess() else None


def _completed(lattice: Lattice, form: Term, last: Turn) -> Interpretation:
    return Interpretation(lattice, [whole_question(lattice, form)], trust=last.confidence)


def _ranked_nouns(spans: Iterable[Span]) -> set[str]:
    """The kinds of thing that phrases such as "highest point" are."""
    terms = (e.term for s in spans for e in s.entries if outline(e.category) == "N")
    parts = (p for t in terms if t.mentions({"greatest", "least"}) for p in conjuncts(t(X)))
    return {part.op for part in parts if isinstance(part, App) and part.operands == (X,)}
