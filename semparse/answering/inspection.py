"""All that lies behind one answer: its readings with their scores, and why each row is there."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from math import exp

from semparse.answering.advice import is_advice
from semparse.answering.answer import Answer, Explanation, Reading, Table
from semparse.answering.fragments import Piece
from semparse.answering.interpreter import Interpretation
from semparse.answering.shares import score_shares
from semparse.answering.speaker import Speaker
from semparse.answering.tables import shown_form
from semparse.ccg.derivations import Derivation
from semparse.ccg.stepping import Step, steps
from semparse.errors import SemparseError
from semparse.kb.base import KnowledgeBase
from semparse.kb.provenance import Reason, why
from semparse.linking.slots import CELL, Slots
from semparse.logic.terms import Const, Entity, Literal, Term
from semparse.parsing.scoring import Candidate, Scorer
from semparse.text.lattice import Lattice

Found = tuple[Interpretation, Candidate]


@dataclass(frozen=True)
class Question:
    """`reading` is the `lf` of one of its readings, to be taken in place of the best."""

    text: str
    lang: str | None = None
    guess: bool = False
    reading: str = ""


@dataclass
class Rival(Reading):
    """Its confidence is its share of the exponentiated scores of those that are listed."""

    score: float = 0.0
    shares: Mapping[str, float] = field(default_factory=dict)  # of the score, by scorer
    ignored: Sequence[str] = ()


@dataclass(frozen=True)
class Inspection:
    question: Question
    answer: Answer
    _kb: KnowledgeBase = field(repr=False)
    _speaker: Speaker | None = field(default=None, repr=False)
    readings: Sequence[Rival] = ()  # even of a question that was declined
    taken: Rival | None = None  # the one that was answered, or would have been
    pieces: Sequence[Piece] = ()  # if no reading accounts for every word
    stands_alone: bool = False  # whether it was parsed, and owes nothing to earlier turns
    taught: bool = False  # whether it was read like an example that was taught

    @cached_property
    def table(self) -> Table:
        return self.answer.table()

    @property
    def notes(self) -> list[str]:
        """The answer's, but for the advice on how to teach from the command line."""
        return [note for note in self.answer.notes if not is_advice(note)]

    @cached_property
    def derivation(self) -> Derivation | None:
        return self.taken.derivation if self.taken else None

    def explanation(self) -> Explanation | None:
        if self.answer.form is None or self._speaker is None:
            return None
        return self._speaker.answerer.explain(self.answer.form, self.answer.sql)

    def steps(self) -> list[Step]:
        """The parser's actions, each with its beta reductions."""
        if not (self.derivation and self.taken and self.taken.form is not None):
            return []
        return list(steps(self.derivation, self.taken.form))

    def why(self, row: int) -> list[Reason]:
        """The facts and rules that put a row of the shown table there. The first row is 0."""
        rows, form = self.table.rows, self.answer.form
        if form is None or not 0 <= row < len(rows):
            raise SemparseError(f"the answer has no such row: it has {len(rows):,}")
        shown, repeat = tuple(rows[row]), rows[:row].count(rows[row])
        return why(self._kb, shown_form(self._kb, form), shown, repeat, self.answer.lang)


def distinct(interpretations: Sequence[Interpretation]) -> dict[Term, Found]:
    """Each form, with the first reading that has it."""
    forms: dict[Term, Found] = {}
    for found in interpretations:
        for candidate in found.candidates:
            forms.setdefault(candidate.form.replaced(found.lattice.entities), (found, candidate))
    return forms


def rivals(speaker: Speaker, scorers: Sequence[Scorer], found: Sequence[Found]) -> Iterator[Rival]:
    best = max((candidate.score for _, candidate in found), default=0.0)
    total = sum(exp(candidate.score - best) for _, candidate in found)
    for interpretation, candidate in found:
        reading = speaker.answerer.reading(interpretation, candidate, "unicode")
        lattice = interpretation.lattice
        yield Rival(
            reading.reading,
            reading.lf,
            round(exp(candidate.score - best) / total, 3),
            reading.form,
            partial(candidate.derivation.replaced, filled_slots(lattice, candidate)),
            candidate.score,
            score_shares(scorers, lattice, candidate),
            interpretation.ignored(candidate),
        )


def filled_slots(lattice: Lattice, candidate: Candidate | None) -> dict[Term, Term]:
    """What the placeholders stand for: entities, and for a user's tables what was linked."""
    found = dict(lattice.entities)
    linked = candidate.links.choices.filled if candidate and candidate.links else {}
    for name, slot in lattice.memo.get(Slots, Slots()).named.items():
        if not (name.startswith("#") and slot.options):
            continue
        if slot.kind == CELL:
            found |= {Entity(name, CELL): Entity(slot.text, CELL)}
            found |= {Entity(name, "text"): Literal(slot.text)}
        else:
            node = linked[name][0] if name in linked else slot.options[0].node
            found[Const(name)] = Const(node.name.replace(" ", "_"))
    return found


def chosen(found: Interpretation, candidate: Candidate) -> Interpretation:
    """The interpretation in which a person has settled on this reading."""
    objection = found.objection if found.ignored(candidate) else ""
    return replace(found, candidates=[candidate], objection=objection, trust=1.0)
