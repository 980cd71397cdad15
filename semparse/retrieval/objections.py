"""Reasons why a sentence is no answer, however well it matches."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from semparse.retrieval.answer_types import THING
from semparse.retrieval.question import KNOWN, LIGHT, NAME, Question, Term
from semparse.retrieval.sentences import Sentence
from semparse.retrieval.spans import typed_spans
from semparse.retrieval.terms import is_character, line
from semparse.text.spelling import is_slip

_YEAR = re.compile(r"(?<= )(?:1\d|20)\d\d(?= )")
_SHORT = 3  # content words
_MEASURED = ("quantity", "share", "colour")


class Objection(NamedTuple):
    """`message` is in English, with a blank for the `words`."""

    message: str
    words: str = ""


NOTHING = Objection("No passage has the question's words.")
WEAK = Objection("No passage matches well enough.")
_UNTYPED = Objection("The nearest passage does not have the kind of answer that is asked for.")


def objections(question: Question, sentence: Sentence) -> Iterator[Objection]:
    """To a sentence that ignores the question's year, negation or name."""
    whole = sentence.passage.keys
    for term in question.terms:
        is_other_year = term.needle not in sentence.context and _YEAR.search(sentence.line)
        if _YEAR.search(term.needle) and (term.needle not in whole or is_other_year):
            yield _lacks(term.text)
        if term.role == KNOWN and not term.is_in(whole):
            yield _lacks(term.text)
    for name in _names(question):
        if not any(_is_mentioned(term, whole) for term in name):
            yield _lacks(" ".join(term.text for term in name))
    yield from _half_missed(question, sentence)
    if question.negation and not question.wording.denies(sentence.context):
        yield Objection('The nearest passage ignores "{}".', question.negation)


def unaccounted(question: Question, sentence: Sentence) -> Iterator[Objection]:
    """For a gazetteer, which shares its words with a database and has none of its figures.

    Every content word must be in the sentence, and some word besides a name. The question must
    name the entry or ask for it, since what an entry mentions in passing is not what it is about.
    """
    for term in question.terms:
        if term.role != LIGHT and not term.is_in(sentence.context):
            yield _lacks(term.text)
    kind, start, end = question.expected
    is_typed = kind not in ("date", "reason") or any(typed_spans(question, sentence.text))
    asked = [
        t for t in question.terms if t.role != KNOWN and t.needle not in sentence.passage.topic
    ]
    is_said = any(term.is_in(sentence.line) for term in asked)
    is_bare = start == end and not asked
    subject, names = line(sentence.passage.subject), (KNOWN, NAME)
    is_named = subject in line(question.keys) or any(
        term.role in names and term.needle in subject for term in question.terms
    )
    asks_which = kind == THING and any(t.role != KNOWN and t not in asked for t in question.terms)
    is_about = is_named or asks_which or kind == "place"
    if kind in _MEASURED or not (is_about and is_typed and (is_said or is_bare)):
        yield WEAK


def _half_missed(question: Question, sentence: Sentence) -> Iterator[Objection]:
    """A short question has no word to spare: "the rainfall of Ohio" is not just about Ohio."""
    terms, whole = question.content(), sentence.passage.keys
    missed = [term for term in terms if not (term.is_in(whole) or _is_partly_in(term, whole))]
    if len(terms) <= _SHORT and 2 * len(missed) >= len(terms):
        yield _lacks(missed[0].text)
    needs_figure = question.expected.kind in _MEASURED and (missed or len(terms) <= _SHORT)
    if needs_figure and not any(typed_spans(question, sentence.text)):
        yield _UNTYPED


def _lacks(words: str) -> Objection:
    return Objection('The nearest passage does not mention "{}".', words)


def _names(question: Question) -> Iterator[list[Term]]:
    """Runs of capitalised words, and words that jieba takes for names."""
    run: list[Term] = []
    for term in (term for term in question.terms if term.role == NAME):
        if run and run[-1].end != term.start:
            yield run
            run = []
        run.append(term)
    yield from [run] * bool(run)


def _is_mentioned(term: Term, text: str) -> bool:
    """A name that other passages have may be their common subject, which goes without saying."""
    return bool(term.frequency) or term.is_in(text) or _is_partly_in(term, text)


def _is_partly_in(term: Term, text: str) -> bool:
    """Whether the text has half of its characters, a longer form of it, or it but for a slip."""
    if is_character(term.keys[0]):
        return 2 * sum(line([key]) in text for key in term.keys) >= len(term.keys)
    stem = term.keys[0]
    near = (key for key in text.split() if key[0] == stem[0])
    return any(is_slip(stem, key) or (stem[4:] and key.startswith(stem)) for key in near)
