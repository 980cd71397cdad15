"""The fitted weights: for ranking sentences, and for the confidence in the best one."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import dropwhile, takewhile
from math import exp, log

from semparse.retrieval.answer_types import EXACT_KINDS
from semparse.retrieval.features import Hits
from semparse.retrieval.question import NAME, Question
from semparse.retrieval.sentences import Sentence
from semparse.retrieval.terms import keys_of, line
from semparse.sources import read_text, shipped

PATH = shipped("lexicons", "retrieval.json")
_START = 6  # keys at the start of a question
_OPENERS = '"“《「'
_CLAUSE = re.compile("[,(，（》」”]")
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
    spans: Mapping[str, float] = field(default_factory=dict)

    def confidence(self, evidence: Mapping[str, float], share: float) -> float:
        """That the best sentence answers: its `share` of the ranking, if any sentence answers.

        Whether one does is logistic in the evidence (Platt 1999). The fitted questions are long,
        so a short one that the sentence has all of is given even odds at least.
        """
        odds = sum(self.calibration.get(name, 0.0) * value for name, value in evidence.items())
        return share / (1 + exp(-max(odds, 0 if evidence.get("complete") else -30)))


@cache
def load_model() -> RetrievalModel:
    return RetrievalModel(**json.loads(read_text(PATH)))


def evidence(question: Question, hits: Hits, best: int) -> dict[str, float]:
    """Of how well the best sentence matches. Each sign also has a weight of the language's own."""
    row, sentence = hits.table[best], hits.sentences[best]
    found = {name: float(row[hits.names.index(name)]) for name in _OF_THE_BEST}
    found |= {"always": 1.0, **_of_terms(question, sentence), **_of_subject(question, sentence)}
    found["untyped"] = (question.expected.kind in EXACT_KINDS) - found["type exact"]
    return found | {f"{question.wording.code} {name}": value for name, value in found.items()}


def _of_terms(question: Question, sentence: Sentence) -> dict[str, float]:
    whole, terms = sentence.passage.keys, question.content()
    missing = [term for term in terms if not term.is_in(whole)]
    total, lost = (sum(term.weight for term in some) for some in (terms, missing))
    pairs = question.pairs(terms)
    return {
        "matched": log(1 + total - lost),
        "missing": log(1 + lost),
        "unknown": sum(term.weight for term in missing if not term.frequency) / total,
        "names missing": sum(term.weight for term in missing if term.role == NAME) / total,
        "number missing": any(term.keys[0][0].isdigit() for term in missing),
        "first missing": terms[0] in missing,
        "pairs unknown": sum(not question.frequencies[pair] for pair in pairs) / (len(pairs) + 1),
        "complete": all(term.is_in(sentence.context) for term in terms),
    }


def _of_subject(question: Question, sentence: Sentence) -> dict[str, float]:
    """Whether the question names what the passage begins with, or only something like it."""
    passage, stop = sentence.passage, question.wording.stop
    opening = keys_of(_CLAUSE.split(passage.text[:80].lstrip(_OPENERS), maxsplit=1)[0])
    subject = list(takewhile(lambda key: key not in stop, dropwhile(stop.__contains__, opening)))
    is_named = bool(subject) and line(subject) in line(question.keys)
    shared = sum(key in question.keys for key in subject) / max(len(subject), 1)
    starts = (line(question.keys[:size]) for size in range(1, _START + 1))
    return {
        "subject": is_named,
        "subject alike": shared * (not is_named),
        "start": sum(start in passage.keys for start in starts) / _START,
    }
