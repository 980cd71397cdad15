"""Answers with a passage, alone or where that is likelier to be right than the best parse."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from semparse.answering.answer import Answer, Reading
from semparse.answering.confidence import GUESS, SURE
from semparse.answering.interpreter import MAX_CHARACTERS
from semparse.answering.language import DEFAULT, load_language
from semparse.errors import LimitError, SemparseError
from semparse.kb.base import KnowledgeBase
from semparse.kb.store import cached
from semparse.kb.workspace import Workspace
from semparse.linking.slots import CELL, Slots
from semparse.parsing.scoring import Panel, Scorer
from semparse.retrieval import STAGES
from semparse.retrieval.answer_types import expected
from semparse.retrieval.index import FORMAT
from semparse.retrieval.model import load_model
from semparse.retrieval.objections import WEAK
from semparse.retrieval.retriever import Finding, Names, Ranked, Retriever
from semparse.retrieval.spans import answer_span
from semparse.retrieval.wording import languages
from semparse.scorers.retrieval import Retrieval
from semparse.sources import read_text
from semparse.text.lattice import Lattice
from semparse.text.tokens import split, typed

_CREDIT = re.compile(r"<!--(.*?)-->")


class Fallback:
    """Searches a workspace's own index, and its gazetteer in the question's language."""

    def __init__(self, kb: KnowledgeBase, workspace: Workspace, scorers: Sequence[Scorer]) -> None:
        self._kb, self._workspace, model = kb, workspace, load_model()
        panel = Panel([Retrieval(model.ranking), *scorers])
        self._retriever = partial(Retriever, model=model, score=panel.passages)
        self._own: tuple[int, Retriever] | None = None  # with the identity of its file
        self._gazetteers: dict[str, tuple[Retriever, str]] = {}

    def search(
        self, question: str, lang: str | None, guess: bool, stages: Collection[str]
    ) -> Answer:
        if len(question) > MAX_CHARACTERS:
            raise LimitError(f"the question is longer than {MAX_CHARACTERS:,} characters")
        if not question.strip():
            raise SemparseError("the question is empty")
        if unknown := set(stages) - set(STAGES):
            raise SemparseError(f"no stage is called {min(unknown)}: only {', '.join(STAGES)}")
        code = lang or _language(question)
        answers = self._answers(question, code, {}, guess, stages)
        if not answers:
            raise SemparseError("nothing is indexed here; add documents with `semparse index`")
        return answers[0]

    def rival(self, question: str, lattice: Lattice, parsed: Answer) -> Answer:
        """The passage if it is surer than the `parsed` answer or refusal, and otherwise that."""
        say = load_language(parsed.lang).say
        found = self._answers(question, parsed.lang, self._names(lattice, parsed.lang), False, ())
        bar = parsed.confidence if parsed.status == "answered" else min(parsed.confidence, SURE)
        if found and found[0].status == "passage" and found[0].confidence > bar:
            rival = Reading(parsed.reading, parsed.lf, parsed.confidence, parsed.form)
            return replace(found[0], alternatives=[rival] * (bar >= SURE))
        if parsed.status == "declined" and self._workspace.passages.is_file():
            parsed.notes.append(say("No passage of the documents answers it either."))
        return parsed

    def close(self) -> None:
        for retriever, _ in self._gazetteers.values():
            retriever.close()
        if self._own:
            self._own[1].close()

    def _answers(
        self, question: str, code: str, names: Names, guess: bool, stages: Collection[str]
    ) -> list[Answer]:
        """One for each index, the best first."""
        answers = [
            _answer(retriever, retriever.search(question, code, names, stages), guess, source)
            for retriever, source in (*self._indexed(), *self._gazetteer(code))
        ]
        return sorted(answers, key=lambda answer: (not answer.passages, -answer.confidence))

    def _indexed(self) -> list[tuple[Retriever, str]]:
        """The index may be made, or deleted and made anew, while the workspace is open."""
        if not (path := self._workspace.passages).is_file():
            return []
        if not self._own or self._own[0] != path.stat().st_ino:
            if self._own:
                self._own[1].close()
            self._own = path.stat().st_ino, self._retriever(path)
        return [(self._own[1], "")]

    def _gazetteer(self, code: str) -> list[tuple[Retriever, str]]:
        """Its first comment says whose it is. It ships as text, and is indexed into the cache."""
        if code not in self._gazetteers:
            if not (path := self._workspace.gazetteer(code)).is_file():
                return []
            text = read_text(path)
            index = cached(path, "passages", f"{FORMAT} {text}", partial(_index, path))
            credit = found[1].strip() if (found := _CREDIT.match(text)) else path.name
            self._gazetteers[code] = self._retriever(index, strict=True), credit
        return [self._gazetteers[code]]

    def _names(self, lattice: Lattice, code: str) -> Names:
        """The longest names that the parser recognised, of entities or of a table's cells."""
        found: dict[tuple[int, int], list[str]] = {}
        for span in lattice.spans:
            if span.mention:
                full = self._kb.full_name(span.mention.entity, code) or span.mention.name
                found.setdefault((span.start, span.end), []).append(full)
        for slot in lattice.memo.get(Slots, Slots()).of_span.values():
            is_exact = slot.kind == CELL and slot.options[0].values and not slot.options[0].cost
            if is_exact and slot.text != slot.text.lower():
                found.setdefault((slot.start, slot.end), [])
        return {
            typed(lattice.tokens[start:end]): full
            for (start, end), full in found.items()
            if not any(a <= start and end <= b and b - a > end - start for a, b in found)
        }


def _index(gazetteer: Path, index: Path) -> None:
    from semparse.retrieval.indexing import index_files

    index_files(index, [gazetteer])


def _language(question: str) -> str:
    """The one whose script has the question word, or else the most of the question."""
    keys = split(question)
    _, start, end = expected(keys)

    def written(code: str) -> tuple[int, bool]:
        script = load_language(code).script
        return sum(bool(re.search(script, key)) for key in keys[start:end] or keys), code == DEFAULT

    return max(languages(), key=written)


def _answer(retriever: Retriever, found: Finding, guess: bool, source: str) -> Answer:
    question, code = found.question, found.question.wording.code
    say = load_language(code).say
    reason = say(*found.objection) if found.objection else ""
    reading = say(", ").join(term.text for term in question.terms)
    answer = Answer(reading, status="passage", confidence=round(found.confidence, 3), lang=code)
    if found.objection not in (None, WEAK):
        answer.confidence = round(found.confidence * GUESS, 3)
    if reason and not (guess and found.ranked):
        return replace(answer, status="declined", reason=reason)
    best, *others = found.ranked
    others = [r for r in others if guess or not any(retriever.objections(question, r.sentence))]
    answer.passages = [_record(ranked, source) for ranked in (best, *others)]
    if span := answer_span(question, best.sentence, load_model().spans):
        answer.passages[0]["span"] = list(span)
    answer.notes = [reason] * bool(reason)
    return answer


def _record(ranked: Ranked, source: str) -> dict[str, Any]:
    sentence, passage = ranked.sentence, ranked.sentence.passage
    return {
        "sentence": sentence.text,
        "text": passage.text,
        "source": source or ": ".join(filter(None, [passage.source, passage.place])),
        "score": round(ranked.share, 4),
        "heading": passage.heading,
        "span": None,
    }
