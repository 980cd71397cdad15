"""Searches one index: analysis, candidates, ranking, and the verdict on the best sentence."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from math import inf
from pathlib import Path
from typing import NamedTuple

import numpy

from semparse.retrieval.candidates import candidates
from semparse.retrieval.features import Hits, measured
from semparse.retrieval.index import Index
from semparse.retrieval.matching import Matches
from semparse.retrieval.model import RetrievalModel, evidence
from semparse.retrieval.objections import NOTHING, WEAK, Objection, objections, unaccounted
from semparse.retrieval.question import Question, analyse
from semparse.retrieval.sentences import Sentence, Sentences
from semparse.retrieval.terms import keys_of
from semparse.retrieval.vectors import load_vectors
from semparse.retrieval.wording import load_wording

Score = Callable[[Question, Hits], Sequence[float]]
Names = Mapping[str, Sequence[str]]  # as typed, each with the full names that it may stand for
MOST = 5  # sentences that are returned
_RANKED = 12
_ACCOUNTED = 0.9  # the confidence in the one sentence of a gazetteer that has every word
_VERBATIM = 2.0
_RIVALLED = 0.5  # and below which that is one of several
_ALIKE = 0.8  # of their keys, for two sentences to be near-duplicates
_SHORT = 2  # characters of a name that may well be part of some other word


class Ranked(NamedTuple):
    sentence: Sentence
    share: float  # of the exponentiated scores, with those of its near-duplicates
    row: int


@dataclass(frozen=True)
class Finding:
    """With an `objection`, the sentences are guesses."""

    question: Question
    ranked: Sequence[Ranked] = ()
    confidence: float = 0.0
    objection: Objection | None = NOTHING
    evidence: Mapping[str, float] = field(default_factory=dict)


class Retriever:
    """A `strict` one, for a gazetteer, wants every content word of the question accounted for."""

    def __init__(
        self, path: Path, model: RetrievalModel, score: Score, strict: bool = False
    ) -> None:
        self._index, self._model, self._score, self._strict = Index(path), model, score, strict

    def hits(
        self, text: str, code: str, names: Names, stages: Collection[str] = ()
    ) -> tuple[Question, Hits | None]:
        index = self._index
        with index.reading() as total:
            if not total:
                return analyse("", load_wording(code), lambda terms: {}, 0), None
            known = {typed: self._as_indexed(typed, full) for typed, full in names.items()}
            for typed, name in known.items():
                text = text.replace(typed, name)
            question = analyse(
                text, load_wording(code), index.frequencies, total, [*known.values()]
            )
            if not (found := candidates(index, question)):
                return question, None
            passages, scores = zip(*found, strict=True)
            matches = Matches(question, Sentences(passages), load_vectors(code))
            return question, measured(matches, scores, stages, index.frequencies)

    def search(self, text: str, code: str, names: Names, stages: Collection[str] = ()) -> Finding:
        question, hits = self.hits(text, code, names, stages)
        if not (hits and (ranked := _ranked(hits, scores := self._score(question, hits)))):
            return Finding(question)
        if self._strict and (fitting := _ranked(hits, self._accounted(question, hits, scores))):
            ranked, signs, confidence = fitting, {}, _ACCOUNTED * fitting[0].share
        else:
            signs = evidence(question, hits, ranked[0].row)
            confidence = self._model.confidence(signs, ranked[0].share)
        weak = [WEAK] * (confidence < (_RIVALLED if self._strict else self._model.threshold))
        objection = next(chain(self.objections(question, ranked[0].sentence), weak), None)
        return Finding(question, ranked, confidence, objection, signs)

    def _accounted(self, question: Question, hits: Hits, scores: Sequence[float]) -> list[float]:
        """Rules out what there is an objection to, and prefers the very words of the question."""
        found = []
        for sentence, score in zip(hits.sentences, scores, strict=True):
            subject = tuple(sentence.passage.subject)
            same = sum((t.needle in sentence.context) + (t.keys == subject) for t in question.terms)
            found.append(
                -inf if any(self.objections(question, sentence)) else score + _VERBATIM * same
            )
        return found

    def objections(self, question: Question, sentence: Sentence) -> Iterator[Objection]:
        yield from objections(question, sentence)
        if self._strict:
            yield from unaccounted(question, sentence)

    def close(self) -> None:
        self._index.close()

    def _as_indexed(self, typed: str, full: Sequence[str]) -> str:
        """The spelling of a name that the documents use."""
        spellings = [typed, *full] if len(typed) > _SHORT else [*full, typed]
        return next((name for name in spellings if self._index.has(keys_of(name))), typed)


def _ranked(hits: Hits, scores: Sequence[float]) -> list[Ranked]:
    """A near-duplicate of a better sentence gives it its share, and is left out."""
    values = numpy.array(scores, float)
    if not numpy.isfinite(values.max()):
        return []
    masses = numpy.exp(values - values.max())
    shares = (masses / masses.sum()).tolist()
    kept: list[tuple[Ranked, set[str]]] = []
    for row in numpy.argsort(-values, kind="stable")[:_RANKED].tolist():
        sentence = hits.sentences[row]
        keys = set(sentence.line.split())
        for place, (better, others) in enumerate(kept):
            if _is_duplicate(keys, others):
                kept[place] = better._replace(share=better.share + shares[row]), others
                break
        else:
            kept += [(Ranked(sentence, shares[row], row), keys)] * bool(shares[row] and keys)
    return sorted((ranked for ranked, _ in kept), key=lambda ranked: -ranked.share)[:MOST]


def _is_duplicate(keys: set[str], others: set[str]) -> bool:
    """One must have all the words of the other: two that differ in a name say different things."""
    fewer, more = sorted((keys, others), key=len)
    return len(fewer) >= _ALIKE * len(more) and fewer <= more
