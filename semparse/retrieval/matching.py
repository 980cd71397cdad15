"""How much of the question each sentence has, in several senses and within several windows."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy

from semparse.retrieval.question import LIGHT, Question, rarity
from semparse.retrieval.sentences import Sentences
from semparse.retrieval.terms import is_character, line
from semparse.retrieval.vectors import Floats, Vectors

CHANNELS = (
    "words",
    "parts",  # a word's characters, or its first letters
    "phrases pairs",
    "phrases triples",
    "slot near",  # words, the more the nearer they are to the question word
    "slot focus",  # the word after it
    "slot before",  # the two keys before it
    "slot last",  # the question's last word
    "synonyms",
    "vectors",
    "vectors rare",
)
_LIGHT = 0.4  # what is left of a light word's weight
_STOP = 0.1  # the weight of a stop word in a phrase
_LETTERS = 4
_UNLIKE, _ALIKE = 0.25, 0.8  # cosines


class Matches:
    """Each table has a row for each sentence, and a column for each of the question's terms."""

    def __init__(self, question: Question, sentences: Sentences, vectors: Vectors) -> None:
        self.question, self.sentences, self._vectors = question, sentences, vectors
        weights = numpy.array(
            [t.weight * (_LIGHT if t.role == LIGHT else 1) for t in question.terms]
        )
        self.mass, self.weights = float(weights.sum()), weights / weights.sum()
        self._needles = {term.needle: n for n, term in enumerate(question.terms)}
        self._entries = [
            (self._needles.setdefault(needle, len(self._needles)), CHANNELS.index(channel), weight)
            for channel, needle, weight in (*self._words(), *self._phrases())
        ]
        self._found = _found([*self._needles], [row.context for row in sentences.rows])
        self.exact = self._found[:, : len(weights)]

    @cached_property
    def alike(self) -> Floats:
        """From 0 to 1: how near in meaning the sentence's nearest word is."""
        terms = numpy.array([self._vectors.of_term(term.keys) for term in self.question.terms])
        cosines = self._vectors.likeness(terms, [row.line for row in self.sentences.rows])
        found: Floats = ((cosines - _UNLIKE) / (_ALIKE - _UNLIKE)).clip(self.exact, 1)
        return found

    @cached_property
    def synonyms(self) -> Floats:
        """Whether it has a synonym, and not the word."""
        contexts = [row.context for row in self.sentences.rows]
        table, whole = numpy.zeros_like(self.exact), "".join(contexts)
        for number, term in enumerate(self.question.terms):
            if present := [other for other in term.synonyms if other in whole]:
                table[:, number] = _found(present, contexts).max(1)
        found: Floats = table * (1 - self.exact)
        return found

    def windows(self) -> dict[str, Floats]:
        """For each window, a table with a column for each of the `CHANNELS`."""
        sentences, terms = self.sentences, self.question.terms
        found = numpy.hstack([self._found, self.synonyms, self.alike])
        weights = numpy.zeros((found.shape[1], len(CHANNELS)))
        for needle, channel, weight in self._entries:
            weights[needle, channel] += weight
        size, rare = len(terms), self.weights * [self._vectors.rarity(t.keys) for t in terms]
        weights[-2 * size : -size, -3] = weights[-size:, -2] = self.weights
        weights[-size:, -1] = rare / rare.sum()
        opening = _found([*self._needles], sentences.openings)
        opening = numpy.hstack([opening, opening[:, :size], opening[:, :size]])[sentences.owners]
        missing = 1 - found
        return {
            "sentence": found @ weights,
            "passage": sentences.maxima(found) @ weights,
            "own": (found / numpy.maximum(sentences.sums(found), 1)) @ weights,
            "windows new": (found * (1 - numpy.minimum(sentences.earlier(found), 1))) @ weights,
            "windows previous": (sentences.previous(found) * missing) @ weights,
            "windows next": (sentences.following(found) * missing) @ weights,
            "topic": opening @ weights,
            "topic aside": (found * (1 - opening)) @ weights / ((1 - opening) @ weights + 0.1),
        }

    def _words(self) -> Iterator[tuple[str, str, float]]:
        question, (_, start, end) = self.question, self.question.expected
        for term, weight in zip(question.terms, self.weights.tolist(), strict=True):
            yield "words", term.needle, weight
            gap = max(term.start - end, start - term.end)
            yield "slot near", term.needle, weight / (1 + max(gap, 0) / 3)
            yield "slot focus", term.needle, term.start == end
            if is_character(term.keys[0]):
                own = [rarity(question.frequencies[key], question.total) for key in term.keys]
                for key, part in zip(term.keys, own, strict=True):
                    yield "parts", f" {key} ", weight * part / sum(own)
            else:
                yield (
                    "parts",
                    term.needle[: _LETTERS + 1 if term.keys[0].isalpha() else None],
                    weight,
                )
        yield "slot last", question.terms[-1].needle, 1
        if start >= 2:
            yield "slot before", line(question.keys[start - 2 : start]), 1

    def _phrases(self) -> Iterator[tuple[str, str, float]]:
        keys, (_, start, end) = self.question.keys, self.question.expected
        weights = [_STOP] * len(keys)
        for term in self.question.terms:
            weights[term.start : term.end] = [term.weight] * len(term.keys)
        for channel, size in (("phrases pairs", 2), ("phrases triples", 3)):
            places = [n for n in range(len(keys) - size + 1) if n + size <= start or n >= end]
            own = [sum(weights[n : n + size]) for n in places]
            total = max(sum(own), 1)
            for place, weight in zip(places, own, strict=True):
                yield channel, line(keys[place : place + size]), weight / total


def _found(needles: Sequence[str], texts: Sequence[str]) -> Floats:
    cells = bytes([needle in text for text in texts for needle in needles])
    return numpy.frombuffer(cells, "uint8").reshape(len(texts), -1).astype(float)
