"""The words of a sentence that are likeliest to be the answer."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise, takewhile
from math import exp, log

from semparse.retrieval.answer_types import EXACT_KINDS
from semparse.retrieval.covers import hot_spot, places_in
from semparse.retrieval.question import Question
from semparse.retrieval.sentences import Sentence
from semparse.retrieval.terms import WORD, is_character, keys_of, line, plain

Span = tuple[int, int]  # in characters
_LIKELY = 0.25  # the share below which no span is marked
_BREAK = re.compile(r"[,;:，；：。()（）|—–]")
_QUOTED = re.compile('["“「《][^"”」》]{1,60}["”」》]')


def typed_spans(question: Question, sentence: str) -> Iterator[Span]:
    """What looks like the kind of answer that is asked for, and is not in the question."""
    if pattern := question.wording.answers.get(question.expected.kind):
        for found in pattern.finditer(sentence):
            if (keys := keys_of(found[0])) and line(keys) not in line(question.keys):
                yield found.start(), found.start() + len(found[0].rstrip())


def answer_span(
    question: Question, sentence: Sentence, weights: Mapping[str, float]
) -> Span | None:
    """None if no span stands out, or if there is no question word, as in a yes-no question."""
    if question.expected.start == question.expected.end:
        return None
    scores = {
        span: sum([weights.get(name, 0.0) * value for name, value in features.items()])
        for span, features in possible_spans(question, sentence).items()
    }
    best = max(scores, key=scores.__getitem__, default=None)
    rivalry = sum(exp(score - scores[best]) for score in scores.values()) if best else 0
    return best if rivalry * _LIKELY <= 1 else None


def possible_spans(question: Question, sentence: Sentence) -> dict[Span, dict[str, float]]:
    """Each with its features: what it looks like, and how it stands to the question's words."""
    tokens, keys, terms = [*WORD.finditer(sentence.text)], sentence.line.split(), question.terms
    if len(tokens) != len(keys):
        return {}
    places = places_in(sentence.line, [term.needle for term in terms])
    asked = {place + n: term for place, term in places for n in range(len(terms[term].keys))}
    spot = hot_spot(places, [term.weight for term in terms])
    kind, start, end = question.expected
    script = "characters" if any(map(is_character, question.keys)) else "words"
    found: dict[Span, dict[str, float]] = defaultdict(dict)
    for origin, span in _proposed(question, sentence.text, tokens, asked):
        found[span] |= {f"{origin} {script}": 1, f"{origin} for {kind}": 1}
    for (left, right), features in found.items():
        inside = [n for n, token in enumerate(tokens) if left <= token.start() < right] or [0]
        first, last = inside[0], inside[-1]
        distances = ((max(first - place, place - last, 0), term) for place, term in places)
        gaps = {term: gap for gap, term in sorted(distances, reverse=True)}
        if first and keys[first - 1] in question.wording.stop:
            features[f"after {keys[first - 1]} for {kind}"] = 1
        features |= {
            f"length {script}": log(len(inside)),
            f"long {script}": log(len(inside)) ** 2 / 3,
            f"length for {kind}": log(len(inside)),
            "repeats": sum(n in asked for n in inside) / len(inside),
            "near": sum(terms[t].weight / (1 + gap / 3) for t, gap in gaps.items()) / len(terms),
            "hot spot": 1 / (1 + max(first - spot.last, spot.first - last, 0) / 3),
            f"after hot spot {script}": first > spot.last,
            f"opens {script}": first == 0,
            f"subject {script}": start == 0 and last < spot.first,
            "left agrees": log(1 + _agreement(keys[:first][::-1], question.keys[:start][::-1])),
            "right agrees": log(1 + _agreement(keys[last + 1 :], question.keys[end:])),
            "follows last word": asked.get(first - 1, asked.get(first - 2)) == len(terms) - 1,
            "has focus": any(terms[asked[n]].start == end for n in (last, last + 1) if n in asked),
        }
    return found


def _agreement(keys: Sequence[str], others: Sequence[str]) -> int:
    return len([*takewhile(lambda pair: pair[0] == pair[1], zip(keys, others, strict=False))])


def _proposed(
    question: Question, text: str, tokens: Sequence[re.Match[str]], asked: Mapping[int, int]
) -> Iterator[tuple[str, Span]]:
    yield from (typed := [("typed", span) for span in typed_spans(question, text)])
    if typed and question.expected.kind in EXACT_KINDS:
        return
    yield from (("quoted", found.span()) for found in _QUOTED.finditer(text))
    stops = {n for n, token in enumerate(tokens) if plain(token[0]) in question.wording.stop}
    clauses, lower = [0], {n for n, token in enumerate(tokens) if not token[0][0].isupper()}
    for before, token in pairwise(tokens):
        clauses.append(clauses[-1] + bool(_BREAK.search(text, before.end(), token.start())))
    for origin, apart in (
        ("clause", ()),
        ("new", asked),
        ("chunk", {*asked, *stops}),
        ("name", lower),
    ):
        marks = [(n in apart, clause) for n, clause in enumerate(clauses)]
        for (is_apart, _), run in groupby(range(len(tokens)), marks.__getitem__):
            if not is_apart and (content := [n for n in run if n not in stops]):
                yield origin, (tokens[content[0]].start(), tokens[content[-1]].end())
