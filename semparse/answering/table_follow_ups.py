"""Follow-ups about a user's tables: each reading is completed in ways that compete."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from semparse.answering.answer import Answer
from semparse.answering.follow_ups import FollowUps
from semparse.answering.interpreter import Interpretation
from semparse.answering.table_reading import TableInterpreter
from semparse.ccg.lexicon import Entry
from semparse.discourse import queries
from semparse.discourse.completion import EACH, Completer
from semparse.discourse.cues import EARLIER, EXCLUDING, PLACES, PRONOUNS, SUBSTITUTING, Found
from semparse.discourse.history import Referent, Turn, referents
from semparse.linking.slots import FOCUS, Option, Slot, Slots
from semparse.logic.terms import Lam, Term, X, call
from semparse.parsing.scoring import Candidate, Panel, Scorer
from semparse.scorers.continuity import Continuity
from semparse.scorers.linked import Linear, Outcome
from semparse.scorers.model import Model, load_model
from semparse.sources import shipped
from semparse.text.lattice import Lattice
from semparse.text.tokens import split

WEIGHTS = "dialogue.npz"
_READINGS, _BEHIND, _REFERENTS = 8, 6.0, 3
_REPEATED = 0.5  # the share of its words that a rewording keeps
_EXACT = 0.7  # the cost of a match
_FOCUSED = call("some", Lam(call(FOCUS, X)))


class TableFollowUps(FollowUps):
    @cached_property
    def fitted(self) -> Model:
        """The weights that add to those of single questions."""
        path = shipped("lexicons", self._speaker.language.code, WEIGHTS)
        return load_model(path) if path.is_file() else Model()

    @cached_property
    def linear(self) -> list[Linear]:
        weights = self.fitted.weights
        return [
            Continuity(weights.get(Continuity.name, {})),
            Outcome(weights.get(Outcome.name, {}), self._kb),
        ]

    @cached_property
    def _interpreter(self) -> TableInterpreter:
        assert isinstance(self._speaker.interpreter, TableInterpreter)
        return self._speaker.interpreter

    def interpret(self, question: str, history: Sequence[Turn], guess: bool) -> Interpretation:
        """A turn that leans on a declined one is declined too, unless it says that one again."""
        found = super().interpret(question, [turn for turn in history if not turn.missed], guess)
        if (
            not (history and history[-1].missed and found.candidates)
            or found.objection
            or found.taught
        ):
            return found
        before = set(split(history[-1].question))
        if len(before.intersection(split(question))) >= _REPEATED * len(before):
            return found
        made = found.candidates[0].links and found.candidates[0].links.completion
        leans = found.trust is not None or (made and not made.conditions == made.columns == "new")
        if leans or self._cues.found(found.lattice).keys() & {*PRONOUNS, SUBSTITUTING}:
            return replace(found, objection=self._cues.interrupted, dangling=True)
        return found

    def after(self, history: Sequence[Turn], found: Interpretation, answer: Answer) -> list[Turn]:
        kept = super().after([turn for turn in history if not turn.missed], found, answer)
        return kept if answer.status == "answered" else self._marked(kept, history, found)

    def _continued(
        self, question: str, lattice: Lattice, cues: Found, history: Sequence[Turn], guess: bool
    ) -> Interpretation:
        if taught := self._speaker.recalled(lattice):
            return taught
        if not cues and _is_whole(alone := self._interpreter.interpret(question, guess=guess)):
            return alone
        lattice, found = self._completed(lattice, history)
        lattice.memo[TableFollowUps] = found
        ranked = Panel(list[Scorer](self.linear)).ranked(lattice, found)[:5]
        return replace(self._interpreter.judged(lattice, ranked), model=self.fitted)

    def _completed(
        self, lattice: Lattice, history: Sequence[Turn]
    ) -> tuple[Lattice, list[Candidate]]:
        """The lattice of a follow-up, and the completions of its best readings."""
        completer, cues = Completer(self._interpreter.schema), self._cues.found(lattice)
        things = [r for r in referents(history, self._kb.typer) if completer.kind(r.things)]
        things = things[:_REFERENTS]
        scores = (
            self._pronouns.scores(things, next((n for n in PRONOUNS if n in cues), "unknown"))
            if things
            else []
        )
        kinds = dict.fromkeys(filter(None, (completer.kind(r.things) for r in things)))
        lattice = self._focused(lattice, [Option(k, 0.7 * n) for n, k in enumerate(kinds)])
        lattice.memo[Found] = cues
        readings, found = self._interpreter.readings(lattice, _READINGS), dict[object, Candidate]()
        for reading in (r for r in readings if r.score > readings[0].score - _BEHIND):
            for referent, score in zip(things, scores, strict=True):
                for candidate in self._completions(lattice, completer, reading, referent, score):
                    found.setdefault(candidate.form, candidate)
        return lattice, list(found.values()) if things else readings

    def _completions(
        self,
        lattice: Lattice,
        completer: Completer,
        reading: Candidate,
        referent: Referent,
        score: float,
    ) -> Iterator[Candidate]:
        cues, signed = lattice.memo[Found], lattice.memo[Slots].signs
        earlier, traits = referent.turn.form, referent.traits
        same = completer.kind(queries.rows_of(reading.form)) is completer.kind(referent.things)
        signs = (f"same kind {same}", f"after {_shape(earlier)}", f"now {_shape(reading.form)}")
        for made in completer.completions(reading.form, referent, EXCLUDING in cues):
            is_new = made.conditions == made.columns == "new"
            if is_new and traits.rank:
                continue
            more = [f"back {traits.sentences_back} {traits.role}"] * (not is_new)
            more += ["asked again"] * (made.form is earlier)
            made = made._replace(
                signs=(*signs, *more), antecedent=score * (not is_new), parse=reading.score
            )
            words = reading.links.account
            if made.columns in (EACH, "grouped"):
                words = replace(words, ignored=[n for n in words.ignored if signed.get(n) != EACH])
            links = replace(reading.links, completion=made, account=words)
            yield replace(reading, form=made.form, links=links)

    def _focused(self, lattice: Lattice, kinds: Sequence[Option]) -> Lattice:
        """With pronouns as nouns for the things that the conversation is about."""
        slots: Slots = lattice.memo[Slots]
        spans = [span for span in self._cues.spans(lattice) if kinds or span.is_skip()]
        spans = [span for span in spans if not any(e.term.mentions(PLACES) for e in span.entries)]
        for span in spans:
            span.entries = [self._in_focus(entry) for entry in span.entries]
        known = {position for span in spans for position in range(span.start, span.end)}
        slots.unknown = [position for position in slots.unknown if position not in known]
        slots.named |= {FOCUS: Slot("focus", kinds)} if kinds else {}
        whole = replace(lattice, spans=[*lattice.spans, *spans])
        whole.memo[Slots] = slots
        return whole

    def _in_focus(self, entry: Entry) -> Entry:
        return Entry(entry.category, entry.term.replaced({EARLIER: _FOCUSED}), entry.weight, entry)


def _is_whole(found: Interpretation) -> bool:
    """Whether it names the table that it asks about. With no cue, that is a new topic."""
    if found.objection or not found.candidates:
        return False
    choices = found.candidates[0].links.choices
    return any(
        slot.startswith("#t") and cost < _EXACT for slot, (_, cost) in choices.filled.items()
    )


def _shape(form: Term) -> str:
    rows, cells = queries.rows_of(form), queries.cells_of(form)
    ranked = rows is not None and queries.is_ranking(rows)
    return f"{min(len(cells), 3)} {ranked} {bool(queries.measure_of(form))}"
