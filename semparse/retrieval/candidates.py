"""The passages that are worth reading: the best by BM25, at a cost that the index's size does not set."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate, combinations

from semparse.retrieval.index import Index
from semparse.retrieval.passages import Passage
from semparse.retrieval.question import LIGHT, Question
from semparse.retrieval.terms import pairs_of_characters

_POSTINGS = 1_000  # that are scored for the rare terms
_JOINED = 3  # commoner terms, which are searched for two at a time
_FETCHED, _KEPT = 16, 5
_BEHIND = 0.4  # of the best score, below which a passage is not read


def candidates(index: Index, question: Question, expand: bool) -> list[tuple[Passage, float]]:
    """Each with its score as a share of the best. A copy of a better one is left out."""
    terms = sorted(_searched(question), key=lambda term: (question.frequencies[term], term))
    costs = accumulate(question.frequencies[term] for term in terms)
    rare = [term for term, cost in zip(terms, costs, strict=True) if cost <= _POSTINGS]
    common = terms[len(rare) :]
    found = index.best([[term] for term in rare], _FETCHED)
    if common and (len(rare) < 2):
        found += index.best([common[:_JOINED]], _FETCHED) or index.best([common[:1]], _FETCHED)
    if not found:
        return []
    scores = dict(found)
    scored: dict[tuple[str, ...], tuple[Passage, float]] = {}
    for passage, score in zip(index.passages([*scores]), scores.values(), strict=True):
        scored.setdefault((passage.topic, *passage.lines), (passage, score))
    best = sorted(scored.values(), key=lambda pair: -pair[1])[:_KEPT]
    return [(p, s / best[0][1]) for p, s in best if s >= _BEHIND * best[0][1]]


def _searched(question: Question) -> Sequence[str]:
    """The terms of the index that stand for the question's content words, and that some passage has."""
    terms = [term for term in question.terms if term.role != LIGHT] or question.terms
    inside = {n for term in terms for n in range(term.start, term.start + len(term.keys))}
    keys = [key if n in inside else "" for n, key in enumerate(question.keys)]
    found = [*pairs_of_characters(keys), *(term.keys[0] for term in terms if not term.keys[1:])]
    return [term for term in set(found) if question.frequencies[term]]
