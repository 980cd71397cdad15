"""Parsing with adaptive supertagging (Clark and Curran 2007).

The search first gets one category a word, and then more and more until it finds a parse. Many
sentences have the same best sequence, so its derivation is remembered.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from math import inf, log

import numpy

from semparse.ccg.derivations import Derivation
from semparse.treebank.grammar import Grammar
from semparse.treebank.search import Options
from semparse.treebank.supertagger import Supertagger, Tagging, Words

MAX_PARSED = 120  # words of a sentence
GAPS = (2.5, 5.0, 8.0, 12.0, inf)  # by which a category's log probability may trail the best


class SyntaxParser:
    def __init__(self, tagger: Supertagger, grammar: Grammar) -> None:
        self.tagger, self.grammar = tagger, grammar
        self._leaves = numpy.array([*map(grammar.leaf, tagger.categories)], numpy.float32)
        self._sequence = lru_cache(maxsize=20_000)(self._parse_sequence)

    def parse(self, sentences: Sequence[Words]) -> Iterator[Derivation | None]:
        tagging = self.tagger.tag(sentences)
        best, extents = tagging.best.tolist(), pairwise(accumulate(map(len, sentences), initial=0))
        for words, (start, end) in zip(sentences, extents, strict=True):
            known = self._sequence(tuple(best[start:end]))
            yield _worded(known, words) if known else self._widening(words, tagging, start)

    def _widening(self, words: Words, tagging: Tagging, start: int) -> Derivation | None:
        tags = tagging.ranked[start : start + len(words)]
        logs = numpy.log(tagging.probabilities[start : start + len(words)] + 1e-30)
        scores, categories = (logs + self._leaves[tags]).tolist(), self.tagger.categories
        rivals = [
            [(categories[tag], score) for tag, score in zip(*row, strict=True)]
            for row in zip(tags.tolist(), scores, strict=True)
        ]
        levels = dict.fromkeys(tuple((logs >= logs[:, :1] - gap).sum(axis=1)) for gap in GAPS)
        cut = ([found[:n] for found, n in zip(rivals, widths, strict=True)] for widths in levels)
        return self._first(words, cut)

    def _parse_sequence(self, tags: tuple[int, ...]) -> Derivation | None:
        options = [[(self.tagger.categories[tag], 0.0)] for tag in tags]
        return self._first([""] * len(tags), [options])

    def parse_untagged(
        self, sentences: Sequence[Words], beam: bool = False, opened: bool = False
    ) -> Iterator[Derivation | None]:
        """With every category that a word was seen with, or every open one if it is unseen.

        A `beam` drops some of them at once, by their frequencies, as a crude supertagger would.
        If `opened`, a rare word has the open categories too, as in the tag dictionary.
        """
        dictionary = self.tagger.dictionary
        pairs = zip(self.tagger.categories, self._leaves.tolist(), strict=True)
        known = dict(zip(self.tagger.names, pairs, strict=True))
        rare = sum(dictionary.open.values())
        shares = {name: count / rare for name, count in dictionary.open.items()}

        def options(word: str) -> Options:
            seen = dictionary.seen(word)
            is_open = not seen or (opened and not dictionary.is_closed(word))
            counts = {**(shares if is_open else {}), **seen}
            total = sum(counts.values())
            return [(known[c][0], known[c][1] + log(n / total)) for c, n in counts.items()]

        return (self._first(words, [list(map(options, words))], beam) for words in sentences)

    def _first(
        self, words: Words, levels: Iterable[Sequence[Options]], beam: bool = True
    ) -> Derivation | None:
        return self.grammar.first(words, levels, beam) if len(words) <= MAX_PARSED else None


def _worded(node: Derivation, words: Words) -> Derivation:
    children = tuple([_worded(child, words) for child in node.children])
    extent, text = (node.start, node.end), "" if children else words[node.start]
    return Derivation(*extent, node.category, node.term, node.score, node.step, children, text)
