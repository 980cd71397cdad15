"""The facade with what the workbench and the shell show: why a question got its answer."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from semparse.answering import caveats
from semparse.answering.answer import Answer
from semparse.answering.conversation import History
from semparse.answering.dictionary import Completion, Dictionary, Sense
from semparse.answering.fragments import Fragments, Piece
from semparse.answering.inspection import (
    Found,
    Inspection,
    Question,
    chosen,
    distinct,
    filled_slots,
    rivals,
)
from semparse.answering.interpreter import MAX_CHARACTERS, Interpretation
from semparse.answering.table_follow_ups import TableFollowUps
from semparse.api.base import Semparse
from semparse.errors import SemparseError
from semparse.kb.lessons import Lesson, read_lessons
from semparse.logic.printing import show
from semparse.parsing.scoring import Scorer

READINGS = 8  # that are listed
_WIDENED = 30  # tokens, up to which a wider search looks for more readings to choose from
_TURNS = 1_000  # whose outcome is remembered


class _Turn(NamedTuple):
    code: str
    answer: Answer
    history: History  # after it
    found: Interpretation
    readings: list[Found]
    taken: Found | None
    stands_alone: bool


class Workbench(Semparse):
    """An open knowledge base that also shows its work. It is for one thread."""

    def _open(self) -> None:
        super()._open()
        self._after = lru_cache(maxsize=_TURNS)(self._history_after)
        self._fragments = lru_cache(lambda code: Fragments(self._speaker(code)))
        self._dictionary = lru_cache(lambda code: Dictionary(self._kb, self._speaker(code)))

    def inspect(
        self, question: str | Question, earlier: Sequence[str | Question] = ()
    ) -> Inspection:
        """Asks it as the turn that follows `earlier`. The same arguments give the same result."""
        self._refresh()
        *before, last = (Question(q) if isinstance(q, str) else q for q in (*earlier, question))
        if not self.languages:  # it has only documents, so nothing is parsed
            return Inspection(last, self.ask(last.text, lang=last.lang, guess=last.guess), self._kb)
        history: History = ()
        for turn in before:
            history = self._after(turn, history)
        code, answer, _, found, readings, taken, stands_alone = self._take(last, history)
        speaker, reader = self._speaker(code), self._follow_ups[code]
        scorers = list(speaker.interpreter.scorers)
        if found.model and isinstance(reader, TableFollowUps):
            # The features of the form before it was completed are no longer to be had.
            searching = (s for s in scorers if type(s).candidate is Scorer.candidate)
            scorers = [*searching, *reader.linear]
        listed = list(rivals(speaker, scorers, readings))
        rival = next((r for r, pair in zip(listed, readings, strict=True) if pair is taken), None)
        if rival and answer.form is not None:
            answer._derivation = rival._derivation  # with its slots filled
        pieces = self._pieces(found, code)
        return Inspection(
            last, answer, self._kb, speaker, listed, rival, pieces, stands_alone, found.taught
        )

    def accept(self, inspection: Inspection) -> str:
        """Teaches that the question means the reading that was taken. Returns that in words."""
        if inspection.taken is None:
            raise SemparseError("the question has no reading to teach")
        if not inspection.stands_alone:
            raise SemparseError("a follow-up cannot be taught, as its meaning depends on the past")
        form = inspection.taken.lf
        text = form if set(form) & set("(λ") else f"(λx. x)({form})"  # not to be taken for words
        return self.teach(inspection.question.text, text, example=True, lang=inspection.answer.lang)

    def lessons(self) -> list[tuple[str, Lesson]]:
        """All that was taught, each with its language."""
        files = ((code, self._workspace.taught(code)) for code in self._codes)
        return [(code, lesson) for code, path in files for lesson in read_lessons(path)]

    def complete(self, typed: str, *, lang: str | None = None) -> list[Completion]:
        """Names and words that continue the end of a question."""
        self._refresh()
        if not (self.languages and typed.strip()) or len(typed) > MAX_CHARACTERS:
            return []
        return self._dictionary(lang or self._likely(typed)).completions(typed)

    def look_up(self, text: str, *, lang: str | None = None) -> list[Sense]:
        """The lexicon's entries for a word, a name or a constant."""
        self._refresh()
        return list(self._dictionary(lang or self._detected(text)).senses(text))

    def _likely(self, typed: str) -> str:
        """The language of an unfinished question, whose last word may be in none."""
        finished = typed.rpartition(" ")[0] if typed[-1].isascii() else typed
        try:
            return self._detected(finished)
        except SemparseError:
            return self._detected("")

    def _history_after(self, question: Question, history: History) -> History:
        try:
            if question.reading:
                return tuple(self._take(question, history).history)
            text, lang, guess = question.text, question.lang, question.guess
            return tuple(self._turn(text, history, lang, guess, "unicode")[1])
        except SemparseError:  # as in a batch, a bad turn leaves the conversation as it was
            return history

    def _take(self, question: Question, history: History) -> _Turn:
        text, guess = question.text, question.guess
        code = question.lang or self._detected(text)
        answer, after = self._turn(text, history, code, guess, "unicode")
        speaker, reader = self._speaker(code), self._follow_ups[code]
        history = [turn for turn in history if reader.is_current(turn)]
        found = reader.interpret(text, history, guess)
        alone = speaker.interpret(text, guess=guess) if history else found
        best = next(iter(distinct([found])), None)
        stands_alone = best is next(iter(distinct([alone])), None) and not alone.dangling
        forms = distinct([found])
        if stands_alone and found.candidates and len(found.lattice.tokens) <= _WIDENED:
            wider = speaker.interpreter.interpret(text, READINGS, guess, wide=True)
            forms |= distinct([wider] if found.taught else [found, wider])
        readings = list(forms.values())[:READINGS]
        taken = next(iter(readings), None)
        if wanted := question.reading:
            named = (p for form, p in zip(forms, readings, strict=False) if show(form) == wanted)
            if (taken := next(named, None)) is None:
                raise SemparseError(f"the question has no such reading: {wanted}")
            settled = chosen(*taken)
            answer = replace(speaker.answerer.answer(settled, True), ms=answer.ms)
            answer.notes += caveats.of_import(self._kb, answer.form, self._notes)
            after = reader.after(history, settled, answer)
        return _Turn(code, answer, after, found, readings, taken, stands_alone)

    def _pieces(self, found: Interpretation, code: str) -> list[Piece]:
        if found.dangling or not found.objection:
            return []
        names = filled_slots(found.lattice, None)
        return [
            replace(piece, derivation=piece.derivation and piece.derivation.replaced(names))
            for piece in self._fragments(code).pieces(found)
        ]
