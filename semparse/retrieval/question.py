"""Question analysis: the terms to search for, their weights, and the kind of answer."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import log
from typing import NamedTuple

from semparse.retrieval.answer_types import Expected, expected
from semparse.retrieval.terms import WORD, is_character, key, line, pairs_of_characters, plain
from semparse.retrieval.wording import Wording

NAME, NUMBER, PLAIN, VERB, LIGHT = "name", "number", "plain", "verb", "light"
_UNSEEN = 50  # passages without the term that are imagined, so that a tiny index weighs sanely
_NAME_TAGS = ("nr", "ns", "nt", "nz")
_SENTENCE_ENDS = (".", "?", "!", ":")


class Term(NamedTuple):
    text: str  # as typed
    keys: tuple[str, ...]
    needle: str  # the keys as a line
    start: int  # among the question's keys
    role: str
    weight: float  # from 0, if all passages have it, to 1, if none has
    frequency: int  # the passages that have it, at most
    synonyms: Sequence[str]


@dataclass(frozen=True)
class Question:
    text: str
    keys: Sequence[str]
    terms: Sequence[Term]
    expected: Expected
    negation: str  # as typed
    names: Sequence[str]  # those that the parser recognised
    frequencies: Mapping[str, int]  # of its keys and its pairs of characters
    total: int  # passages in the index
    wording: Wording

    def weight(self, term: str) -> float:
        return rarity(self.frequencies.get(term, 0), self.total)


class _Word(NamedTuple):
    start: int
    end: int
    tag: str = ""


def rarity(frequency: int, total: int) -> float:
    """Inverse document frequency, scaled to at most 1."""
    return max(1 - log(frequency + 1) / log(total + _UNSEEN), 0.01)


def analyse(
    text: str,
    wording: Wording,
    frequencies: Callable[[Iterable[str]], Mapping[str, int]],
    total: int,
    names: Sequence[str] = (),
) -> Question:
    tokens = list(WORD.finditer(text))
    plains, keys = [plain(t[0]) for t in tokens], [key(t[0]) for t in tokens]
    wanted, counts = expected(plains), frequencies([*keys, *pairs_of_characters(keys)])
    is_cased = sum(token[0].islower() for token in tokens) > 1 or not text.isascii()
    terms: dict[str, Term] = {}
    negation = ""
    for start, end, tag in _words(tokens, plains, wanted):
        typed, word = text[tokens[start].start() : tokens[end - 1].end()], "".join(plains[start:end])
        if word in wording.negations and not _is_alternative(plains, start, end):
            negation = negation or typed
        is_first = not start or text[: tokens[start].start()].rstrip().endswith(_SENTENCE_ENDS)
        is_capital = is_cased and not typed.islower() and typed != typed.lower()
        is_name = tag.startswith(_NAME_TAGS) or (is_capital and not (is_first and typed.istitle()))
        if word in wording.stop and not (is_name and not tag and len(word) > 1):
            continue
        own = tuple(keys[start:end])
        needle, frequency = line(own), min(counts[t] for t in pairs_of_characters(own) or own)
        role = VERB if tag.startswith("v") else NUMBER if word[0].isdigit() else PLAIN
        role = LIGHT if word in wording.negations else role
        role = NAME if is_name else LIGHT if needle in wording.light else role
        weight, synonyms = rarity(frequency, total), wording.synonyms(own)
        terms.setdefault(needle, Term(typed, own, needle, start, role, weight, frequency, synonyms))
    return Question(text, keys, [*terms.values()], wanted, negation, names, counts, total, wording)


def _words(tokens: Sequence[re.Match[str]], plains: Sequence[str], asking: Expected) -> Iterator[_Word]:
    """All but the question word. jieba puts characters together."""
    run = 0

    def run_of(position: int) -> int:
        nonlocal run
        is_joined = position and tokens[position - 1].end() == tokens[position].start()
        is_joined = is_joined and is_character(plains[position - 1]) and position != asking.end
        run += not (is_joined and is_character(plains[position]))
        return run

    others = (n for n in range(len(tokens)) if not asking.start <= n < asking.end)
    for start, *rest in (list(group) for _, group in groupby(others, run_of)):
        if not rest:
            yield _Word(start, start + 1)
            continue
        import rjieba

        for word, tag in rjieba.tag("".join(plains[n][0] for n in (start, *rest))):
            yield _Word(start, start := start + len(word), tag)


def _is_alternative(plains: Sequence[str], start: int, end: int) -> bool:
    """Whether a negation only makes a yes-no question, as in 贵不贵."""
    return start > 0 and plains[start - 1] in plains[start + 1 : end + 1]
