"""Question analysis: the terms to search for, their weights, and the kind of answer."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import log
from typing import NamedTuple

from semparse.retrieval.answer_types import Expected, expected
from semparse.retrieval.terms import (
    WORD,
    is_character,
    key,
    keys_of,
    line,
    pairs_of_characters,
    plain,
    searched,
)
from semparse.retrieval.wording import Wording

Frequencies = Callable[[Iterable[str]], Mapping[str, int]]
KNOWN, NAME, PLAIN, LIGHT = "known", "name", "plain", "light"  # a known name is the parser's
UNSEEN = 50  # passages without the term that are imagined, so that a tiny index weighs sanely
_NAME_TAGS = ("nr", "ns", "nt")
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

    @property
    def end(self) -> int:
        return self.start + len(self.keys)

    def is_in(self, text: str) -> bool:
        return self.needle in text or any(other in text for other in self.synonyms)


@dataclass(frozen=True)
class Question:
    text: str
    keys: Sequence[str]
    terms: Sequence[Term]
    expected: Expected
    negation: str  # as typed
    frequencies: Mapping[str, int]  # of its keys and its pairs of characters
    total: int  # passages in the index
    wording: Wording

    def content(self) -> Sequence[Term]:
        """Its terms without the light ones, if that leaves any."""
        return [term for term in self.terms if term.role != LIGHT] or self.terms

    def pairs(self, terms: Iterable[Term]) -> list[str]:
        """The pairs of characters within these terms, and across those that stand together."""
        inside = {n for term in terms for n in range(term.start, term.end)}
        return pairs_of_characters([k if n in inside else "" for n, k in enumerate(self.keys)])


class _Word(NamedTuple):
    start: int
    end: int
    tag: str = ""


def rarity(frequency: int, total: int) -> float:
    """Inverse document frequency, scaled to at most 1."""
    return max(1 - log(frequency + 1) / log(total + UNSEEN), 0.01)


def analyse(
    text: str, wording: Wording, frequencies: Frequencies, total: int, names: Sequence[str] = ()
) -> Question:
    """Each of the `names` is one term, however many words it has."""
    tokens = list(WORD.finditer(text))
    plains, keys = [plain(token[0]) for token in tokens], [key(token[0]) for token in tokens]
    wanted, counts = expected(plains), frequencies([*keys, *pairs_of_characters(keys)])
    is_cased = any(token[0].islower() or is_character(token[0]) for token in tokens)
    terms: dict[str, Term] = {}
    negation = ""
    for start, end, tag in _words(tokens, plains, wanted, _extents(names, keys)):
        before, typed = text[: tokens[start].start()], text[: tokens[end - 1].end()]
        typed, word = typed.removeprefix(before), "".join(plains[start:end])
        is_first = not start or before.rstrip().endswith(_SENTENCE_ENDS)
        is_capital = is_cased and typed != typed.lower() and not (is_first and typed.istitle())
        if word in wording.negations and not _is_alternative(plains, start, end):
            negation = negation or typed * (not is_capital or typed.isupper())
        if word in wording.stop and tag != KNOWN and not (is_capital and word[1:]):
            continue
        own = tuple(keys[start:end])
        needle, frequency = line(own), min(counts[t] for t in searched(own))
        is_light = needle in wording.light or word in wording.negations
        role = LIGHT if is_light else NAME if is_capital or tag.startswith(_NAME_TAGS) else PLAIN
        role, weight = KNOWN if tag == KNOWN else role, rarity(frequency, total)
        term = Term(typed, own, needle, start, role, weight, frequency, wording.synonyms(own))
        terms.setdefault(needle, term)
    return Question(text, keys, [*terms.values()], wanted, negation, counts, total, wording)


def _extents(names: Sequence[str], keys: Sequence[str]) -> dict[int, int]:
    """The end of each name, by its start."""
    named = sorted(filter(None, map(keys_of, names)), key=len)
    starts = range(len(keys))
    return {n: n + len(name) for name in named for n in starts if keys[n : n + len(name)] == name}


def _words(
    tokens: Sequence[re.Match[str]], plains: Sequence[str], asking: Expected, names: dict[int, int]
) -> Iterator[_Word]:
    """All but the question word. jieba puts characters together."""
    joined = {
        n
        for n, (left, right) in enumerate(pairwise(tokens), 1)
        if left.end() == right.start() and is_character(left[0]) and is_character(right[0])
    } - {asking.start, *names}
    start = 0
    while start < len(tokens):
        end = next(n for n in range(start + 1, len(tokens) + 1) if n not in joined)
        if start in names:
            yield _Word(start, end := names[start], KNOWN)
        elif asking.start <= start < asking.end:
            end = asking.end
        elif end == start + 1:
            yield _Word(start, end)
        else:
            import rjieba

            for word, tag in rjieba.tag("".join(plains[n][0] for n in range(start, end))):
                yield _Word(start, start := start + len(word), tag)
        start = end


def _is_alternative(plains: Sequence[str], start: int, end: int) -> bool:
    """Whether a negation only makes a yes-no question, as in 贵不贵."""
    return start > 0 and plains[start - 1] in plains[start + 1 : end + 1]
