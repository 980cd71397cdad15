"""The passages that are worth reading: the best by BM25, at a bounded cost."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import accumulate

from semparse.retrieval.index import Index
from semparse.retrieval.passages import Passage
from semparse.retrieval.question import LIGHT, Question
from semparse.retrieval.terms import searched

_POSTINGS = 2_000  # that are scored for the rare terms
_COMMON_POSTINGS = 10_000  # past which a search for several terms together is not ranked
_ENOUGH = 3  # rare terms
_JOINED = 5  # common ones
_FETCHED, _KEPT = 20, 5
_BEHIND = 0.4  # of the best score, below which a passage is not read
_SYNONYM = 0.5  # what a synonym is worth


def candidates(index: Index, question: Question) -> list[tuple[Passage, float]]:
    """Each with its score as a share of the best. A copy of a better one is left out.

    Passages are found by their rare terms, or by several common ones together. If that leaves out
    any term, more are fetched, and the whole question picks among them.
    """
    rare, common = _split(_terms(question))
    scores = dict(index.best([[term] for term in rare], _FETCHED if common else 2 * _KEPT))
    if len(rare) < _ENOUGH:
        scores = dict(_together(index, common, least=1 + bool(rare))) | scores
    for row, score in index.best([[term] for term in _synonyms(index, question)], _KEPT):
        scores[row] = scores.get(row, 0) + _SYNONYM * score
    scored: dict[str, tuple[Passage, float]] = {}
    for passage, score in zip(index.passages([*scores]), scores.values(), strict=True):
        text = passage.keys
        scored.setdefault(
            text, (passage, _coverage(question, text) + score / 100 if common else score)
        )
    best = sorted(scored.values(), key=lambda pair: -pair[1])[:_KEPT]
    return [(p, score / best[0][1]) for p, score in best if score >= _BEHIND * best[0][1]]


def _together(index: Index, common: Mapping[str, int], least: int) -> list[tuple[int, float]]:
    """The passages that have the most of these terms, taken from the rarest on."""
    for size in range(min(len(common), _JOINED), least - 1, -1):
        group = [*common][:size]
        is_ranked = sum(common[term] for term in group) <= _COMMON_POSTINGS
        if found := index.best([group], _FETCHED, is_ranked):
            return found
    return []


def _terms(question: Question) -> dict[str, int]:
    """The index's terms for the question's content words, with their frequencies."""
    content = question.content()
    terms = content if sum(term.frequency > 0 for term in content) > 1 else question.terms
    found = [*question.pairs(terms), *(t for term in terms for t in searched(term.keys))]
    return {term: question.frequencies[term] for term in found}


def _split(frequencies: Mapping[str, int]) -> tuple[list[str], dict[str, int]]:
    """The rare terms, and the others from the rarest on."""
    ordered = dict(sorted(((t, n) for t, n in frequencies.items() if n), key=lambda p: p[::-1]))
    costs = zip(ordered, accumulate(ordered.values()), strict=True)
    rare = [term for term, cost in costs if cost <= _POSTINGS]
    return rare, {term: count for term, count in ordered.items() if term not in rare}


def _synonyms(index: Index, question: Question) -> list[str]:
    """For the words that no passage has."""
    lacking = (term for term in question.terms if not term.frequency and term.role != LIGHT)
    others = [searched(other.split()) for term in lacking for other in term.synonyms]
    single = [terms[0] for terms in others if not terms[1:]]
    return _split(index.frequencies(single))[0] if single else []


def _coverage(question: Question, text: str) -> float:
    return sum([term.weight for term in question.terms if term.needle in text])
