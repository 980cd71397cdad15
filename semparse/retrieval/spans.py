"""The words of a sentence that are likeliest to be the answer."""

from __future__ import annotations

import re
from collections.abc import Iterator

from semparse.retrieval.covers import hot_spot, places_in
from semparse.retrieval.question import Question
from semparse.retrieval.sentences import Sentence
from semparse.retrieval.terms import WORD, keys_of, line, plain

Span = tuple[int, int]  # in characters
_BREAK = re.compile(r"[,;:，；：。()（）|]")


def typed_spans(question: Question, sentence: str) -> Iterator[Span]:
    """What looks like the kind of answer that is asked for, and is not in the question."""
    if pattern := question.wording.answers.get(question.expected.kind):
        asked = line(question.keys)
        for found in pattern.finditer(sentence):
            if (keys := keys_of(found[0])) and line(keys) not in asked:
                yield found.start(), found.start() + len(found[0].rstrip())


def answer_span(question: Question, sentence: Sentence) -> Span | None:
    """The typed span, or else the run of new words, that is nearest to where the answer should be.

    That is beside the words that are beside the question word, or else at the hot spot.
    """
    tokens = list(WORD.finditer(sentence.text))
    spans = [*typed_spans(question, sentence.text)] or [*_new_words(question, sentence, tokens)]
    if not spans:
        return None
    first, last = _anchor(question, sentence.line)
    start, end = tokens[first].start(), tokens[min(last, len(tokens) - 1)].end()

    def distance(span: Span) -> float:
        return (max(span[0] - end, 2 * (start - span[1]), 0) + 10) / min(span[1] - span[0], 6)

    return min(spans, key=distance)


def _anchor(question: Question, text: str) -> tuple[int, int]:
    keys, (_, start, end) = question.keys, question.expected
    for size in (4, 3, 2):
        if start >= size and (places := places_in(text, [line(keys[start - size : start])])):
            return places[0][0] + size - 1, places[0][0] + size
    for size in (4, 3, 2, 1):
        if keys[end + size - 1 :] and (places := places_in(text, [line(keys[end : end + size])])):
            if size > 1 or question.wording.answers.get(question.expected.kind):
                return max(places[0][0] - 1, 0), places[0][0]
    places = places_in(text, [term.needle for term in question.terms])
    return hot_spot(places, [term.weight for term in question.terms])[:2]


def _new_words(
    question: Question, sentence: Sentence, tokens: list[re.Match[str]]
) -> Iterator[Span]:
    """Runs between the question's terms and the marks that end a clause, trimmed of stop words."""
    text, stop, terms = sentence.text, question.wording.stop, question.terms
    places = places_in(sentence.line, [term.needle for term in terms])
    asked = {place + n for place, term in places for n in range(len(terms[term].keys))}
    runs: list[list[re.Match[str]]] = [[]]
    for number, token in enumerate(tokens):
        if number in asked or (runs[-1] and _BREAK.search(text, runs[-1][-1].end(), token.start())):
            runs.append([])
        if number not in asked:
            runs[-1].append(token)
    for run in runs:
        if content := [token for token in run if plain(token[0]) not in stop]:
            yield content[0].start(), content[-1].end()
