"""The fitted weights: for ranking sentences, and for the confidence in the best one."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import exp, log

from semparse.retrieval.features import EXACT_KINDS, Hits
from semparse.retrieval.question import LIGHT, NAME, Question, Term
from semparse.retrieval.terms import line, pairs_of_characters
from semparse.sources import read_text, shipped

PATH = shipped("lexicons", "retrieval.json")
_SUBJECT = 3  # keys at the start of a passage or a question
_OF_THE_BEST = (
    "words sentence",
    "words passage",
    "words topic",
    "parts sentence",
    "parts passage",
    "phrases pairs sentence",
    "phrases pairs passage",
    "phrases triples passage",
    "vectors sentence",
    "vectors passage",
    "vectors topic aside",
    "synonyms sentence",
    "type exact",
    "type loose",
)


@dataclass(frozen=True)
class RetrievalModel:
    ranking: Mapping[str, float]
    calibration: Mapping[str, float]
    threshold: float  # the confidence below which a question is declined

    def confidence(self, evidence: Mapping[str, float], share: float) -> float:
        """That the best sentence answers: its `share` of the ranking, if any sentence answers.

        Whether one does is logistic in the evidence (Platt 1999).
        """
        odds = sum(self.calibration.get(name, 0.0) * value for name, value in evidence.items())
        return share / (1 + exp(-max(odds, -30)))


@cache
def load_model() -> RetrievalModel:
    return RetrievalModel(**json.loads(read_text(PATH)))


def evidence(question: Question, hits: Hits, best: int) -> dict[str, float]:
    """Of how well the best sentence matches. None of it grows with the size of the index."""
    row, sentence = hits.table[best], hits.sentences[best]
    found = {name: float(row[hits.names.index(name)]) for name in _OF_THE_BEST}
    whole = "".join([sentence.passage.topic, *sentence.passage.lines])
    terms = [term for term in question.terms if term.role != LIGHT] or question.terms
    missing = [term for term in terms if not term.is_in(whole)]
    total = sum(term.weight for term in terms)
    inside = {n for term in terms for n in range(term.start, term.end)}
    pairs = pairs_of_characters([k if n in inside else "" for n, k in enumerate(question.keys)])
    subject = sentence.passage.lines[0].split()[:_SUBJECT]
    return found | {
        "always": 1.0,
        "matched": log(1 + total - sum(term.weight for term in missing)),
        "missing": log(1 + sum(term.weight for term in missing)),
        "unknown": sum(term.weight for term in missing if not term.frequency) / total,
        "names missing": sum(term.weight for term in missing if term.role == NAME) / total,
        "gap": log(1 + max(_runs(missing), default=0)),
        "run": log(1 + max(_runs([term for term in terms if term.needle in whole]), default=0)),
        "first missing": float(terms[0] in missing),
        "first unknown": float(terms[0] in missing and not terms[0].frequency),
        "pairs unknown": sum(not question.frequencies[pair] for pair in pairs) / (len(pairs) + 1),
        "subject": sum(key in question.keys for key in subject) / _SUBJECT,
        "subject whole": float(line(subject) in line(question.keys)),
        "opening": float(line(question.keys[:_SUBJECT]) in whole),
        "complete": float(all(term.is_in(sentence.context) for term in terms)),
        "untyped": (question.expected.kind in EXACT_KINDS) - found["type exact"],
    }


def _runs(terms: Sequence[Term]) -> Iterator[float]:
    """The weight of each run of terms that stand together, up to each of them."""
    weight, end = 0.0, 0
    for term in terms:
        weight, end = weight * (term.start == end) + term.weight, term.end
        yield weight
