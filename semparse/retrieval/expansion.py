"""Terms that the question lacks and its best passages suggest, each with a weight."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from math import exp, log, prod

from semparse.retrieval.question import Frequencies, Question, rarity
from semparse.retrieval.terms import index_terms

_TERMS = 20
_FLOOR = 0.1  # so that a concept may be missing beside one of the question's terms
_FEEDBACK = 5  # sentences


def local_context(
    question: Question, passages: Sequence[str], frequencies: Frequencies
) -> dict[str, float]:
    """The concepts that occur with all of the question's terms (Xu and Croft 1996)."""
    together: dict[str, Counter[str]] = defaultdict(Counter)
    for text in passages:
        counts = {term.needle: text.count(term.needle) for term in question.terms}
        for concept, count in _new_terms(question, text).items():
            together[concept].update({needle: count * n for needle, n in counts.items()})
    counted, scale = frequencies(together), log(len(passages) + 1)

    def belief(concept: str) -> float:
        weight, beside = rarity(counted[concept], question.total), together[concept]
        degrees = ((log(beside[t.needle] + 1) * weight / scale, t.weight) for t in question.terms)
        return prod([(_FLOOR + degree) ** power for degree, power in degrees])

    ranked = sorted(together, key=lambda concept: (-belief(concept), concept))[:_TERMS]
    return {concept: (1 - 0.9 * rank / _TERMS) / _TERMS for rank, concept in enumerate(ranked)}


def relevance_model(
    question: Question, sentences: Sequence[str], likelihoods: Sequence[float]
) -> dict[str, float]:
    """The best sentences' terms, by the question's likelihood there (Lavrenko and Croft 2001)."""
    best = sorted(zip(likelihoods, sentences, strict=True), reverse=True)[:_FEEDBACK]
    model: dict[str, float] = defaultdict(float)
    for likelihood, text in best:
        for term, count in _new_terms(question, text).items():
            model[term] += exp(likelihood - best[0][0]) * count / text.count(" ")
    ranked = sorted(model, key=lambda term: (-model[term], term))[:_TERMS]
    total = sum(map(model.__getitem__, ranked)) or 1
    return {term: model[term] / total for term in ranked}


def shares(weights: Mapping[str, float], sentences: Sequence[str]) -> list[float]:
    """How much of the weight each sentence has."""
    found = (set(index_terms(text).split()) for text in sentences)
    return [sum(weight for term, weight in weights.items() if term in terms) for terms in found]


def _new_terms(question: Question, text: str) -> Counter[str]:
    known, stop = question.frequencies, question.wording.stop
    return Counter(
        t for t in index_terms(text).split() if t[1:] and t not in known and t not in stop
    )
