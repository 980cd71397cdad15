"""What is measured of each candidate sentence. A feature's name says which stages it needs."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

import numpy
from numpy.typing import ArrayLike
from rapidfuzz.distance import LCSseq

from semparse.retrieval import expansion
from semparse.retrieval.answer_types import EXACT_KINDS
from semparse.retrieval.covers import hot_spot, places_in
from semparse.retrieval.matching import CHANNELS, Matches
from semparse.retrieval.question import UNSEEN, Frequencies
from semparse.retrieval.sentences import Sentence
from semparse.retrieval.spans import typed_spans
from semparse.retrieval.vectors import Floats

Feature = tuple[str, ArrayLike]
_SENTENCE, _PASSAGE, _COLLECTION = 0.3, 0.3, 0.4  # shares of the smoothed language model
_KEYS = 100  # in a passage, about


@dataclass(frozen=True)
class Hits:
    """The sentences that may answer a question. `table` has a row for each, and a column a name."""

    sentences: Sequence[Sentence]
    names: tuple[str, ...]
    table: Floats


def measured(
    matches: Matches, bm25: Sequence[float], stages: Collection[str], frequencies: Frequencies
) -> Hits:
    """The costly features are left out unless their stage is among `stages`."""
    windows, sentences = matches.windows(), matches.sentences
    likelihoods = _likelihoods(matches)
    named: list[Feature] = [
        ("bm25", numpy.array(bm25)[sentences.owners]),
        ("likelihood", likelihoods.mean(1) / 4),
        *_shape(matches, windows),
        *_types(matches),
    ]
    lines = [row.line for row in sentences.rows]
    if "proximity" in stages:
        named += _proximity(matches)
    if "relevance" in stages:
        model = expansion.relevance_model(matches.question, lines, likelihoods.sum(1).tolist())
        named.append(("relevance", expansion.shares(model, lines)))
    if "local-context" in stages:
        texts = ["".join(passage.lines) for passage in sentences.passages]
        concepts = expansion.local_context(matches.question, texts, frequencies)
        named.append(("local-context", expansion.shares(concepts, lines)))
    names = [f"{channel} {window}" for window in windows for channel in CHANNELS]
    table = numpy.hstack([*windows.values(), numpy.array([column for _, column in named]).T])
    return Hits(sentences.rows, (*names, *(name for name, _ in named)), table)


def _likelihoods(matches: Matches) -> Floats:
    """Query likelihood (Ponte and Croft 1998), as the gain of each term over the collection alone.

    A sentence's model is smoothed with its passage's and the collection's.
    """
    question, sentences, found = matches.question, matches.sentences, matches.exact
    frequencies = numpy.array([term.frequency + 0.5 for term in question.terms])
    background = _COLLECTION * frequencies / (question.total + UNSEEN) / _KEYS
    lengths = sentences.lengths[:, None]
    own = _SENTENCE * found / lengths + _PASSAGE * sentences.sums(found) / sentences.sums(lengths)
    gains: Floats = numpy.log1p(own / background)
    return gains


def _shape(matches: Matches, windows: dict[str, Floats]) -> Iterator[Feature]:
    question, sentences, weights = matches.question, matches.sentences, matches.weights
    alike, exact, rows = matches.alike, matches.exact, sentences.rows
    smoothed = 0.05 + alike + 0.3 * (sentences.maxima(alike) + sentences.previous(alike))
    yield "vectors likelihood", numpy.log(smoothed) @ weights
    yield "alone", (exact * (sentences.sums(exact) == 1)).any(1)
    yield "mass", windows["sentence"][:, 0] * matches.mass / 4
    yield "mass passage", windows["passage"][:, 0] * matches.mass / 4
    yield "shape length", numpy.log(sentences.lengths) / 3
    yield "shape position", numpy.log1p(sentences.positions) / 2
    yield "topic defined", (sentences.positions == 0) * (2 * windows["topic"][:, 0] - 1).clip(0)
    pronouns = numpy.array([row.line.startswith(question.wording.pronouns) for row in rows])
    yield "windows pronoun", pronouns * windows["windows previous"][:, 0]
    asked, headings = {*question.keys}, [p.subject for p in sentences.passages]
    named = numpy.array([len(asked.intersection(h)) / max(len({*h}), 1) for h in headings])
    yield "topic heading", named[sentences.owners] ** 2
    yield "negation", [bool(question.negation) and question.wording.denies(r.line) for r in rows]
    places = ([row.line.find(term.needle) for term in question.terms] for row in rows)
    yield "shape early", [max([(at >= 0) / (1 + at / 12) for at in own]) for own in places]
    keys = question.keys
    yield "phrases order", [LCSseq.similarity(keys, row.line.split()) / len(keys) for row in rows]


def _types(matches: Matches) -> Iterator[Feature]:
    question, kind = matches.question, matches.question.expected.kind
    fits = numpy.array([any(typed_spans(question, row.text)) for row in matches.sentences.rows])
    yield "type exact", fits * (kind in EXACT_KINDS)
    yield "type loose", fits * (kind not in EXACT_KINDS)
    yield "type person", fits * (kind == "person")
    yield "type reason", fits * (kind == "reason")


def _proximity(matches: Matches) -> Iterator[Feature]:
    terms = matches.question.terms
    needles, weights = [term.needle for term in terms], [term.weight for term in terms]
    spots = (hot_spot(places_in(row.line, needles), weights) for row in matches.sentences.rows)
    yield "proximity", [spot.score / sum(weights) for spot in spots]
