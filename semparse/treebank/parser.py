"""Parsing with adaptive supertagging (Clark and Curran 2007).

The search first gets one category a word, and then more and more until it finds a parse. Many
sentences have the same best sequence, so its derivation is remembered.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from math import log

import numpy

from semparse.ccg.derivations import Derivation
from semparse.treebank.grammar import Grammar
from semparse.treebank.search import Options
from semparse.treebank.supertagger import Supertagger, Tagging, Words

MAX_PARSED = 120  # words of a sentence
BETAS = (0.1, 0.01, 1e-3, 1e-4, 0.0)
_RIVALS = 16


class SyntaxParser:
    def __init__(self, tagger: Supertagger, grammar: Grammar) -> None:
        self.tagger, self.grammar = tagger, grammar
        self._leaves = numpy.array([*map(grammar.leaf, tagger.categories)], numpy.float32)
        self._sequence = lru_cache(maxsize=20_000)(self._parse_sequence)

    def parse(self, sentences: Sequence[Words]) -> Iterator[Derivation | None]:
        tagging = self.tagger.tag(sentences, _RIVALS)
        best, levels = tagging.best.tolist(), [tagging.within(beta).tolist() for beta in BETAS]
        extents = pairwise(accumulate(map(len, sentences), initial=0))
        for words, (start, end) in zip(sentences, extents, strict=True):
            if known := self._sequence(tuple(best[start:end])):
                yield _worded(known, words)
                continue
            widths = dict.fromkeys(tuple(level[start:end]) for level in levels)
            found = (self._best(words, self._options(tagging, start, w)) for w in widths)
            yield next(filter(None, found), None)

    def _parse_sequence(self, tags: tuple[int, ...]) -> Derivation | None:
        return self._best([""] * len(tags), [[(self.tagger.categories[tag], 0.0)] for tag in tags])

    def parse_untagged(
        self, sentences: Sequence[Words], beam: bool = False
    ) -> Iterator[Derivation | None]:
        """With every category that a word was seen with, or every open one if it is unseen.

        A `beam` drops some of them at once, by their frequencies, as a crude supertagger would.
        """
        dictionary = self.tagger.dictionary
        pairs = zip(self.tagger.categories, self._leaves.tolist(), strict=True)
        known = dict(zip(self.tagger.names, pairs, strict=True))

        def options(counts: Mapping[str, int]) -> Options:
            total = sum(counts.values())
            return [(known[c][0], known[c][1] + log(n / total)) for c, n in counts.items()]

        for words in sentences:
            found = [options(dictionary.seen(word) or dictionary.open) for word in words]
            yield self._best(words, found, beam)

    def _options(self, tagging: Tagging, start: int, widths: Sequence[int]) -> list[Options]:
        rows, categories = slice(start, start + len(widths)), self.tagger.categories
        scores = numpy.log(tagging.probabilities[rows] + 1e-30)
        scores = (scores + self._leaves[tagging.ranked[rows]]).tolist()
        return [
            [(categories[tags[n]], own[n]) for n in range(width)]
            for tags, own, width in zip(tagging.ranked[rows].tolist(), scores, widths, strict=True)
        ]

    def _best(
        self, words: Words, options: Sequence[Options], beam: bool = True
    ) -> Derivation | None:
        return self.grammar.best(words, options, beam) if len(words) <= MAX_PARSED else None


def _worded(node: Derivation, words: Words) -> Derivation:
    children = tuple([_worded(child, words) for child in node.children])
    extent, text = (node.start, node.end), "" if children else words[node.start]
    return Derivation(*extent, node.category, node.term, node.score, node.step, children, text)
