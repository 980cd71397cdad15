"""Parsing with adaptive supertagging (Clark and Curran 2007).

The search gets only the categories near each word's best, and more only if those find no parse.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise
from math import log

import numpy

from semparse.ccg.derivations import Derivation
from semparse.treebank.arrays import Floats
from semparse.treebank.grammar import Grammar
from semparse.treebank.search import Options
from semparse.treebank.supertagger import Supertagger, Tagging, Words

MAX_PARSED = 120  # words of a sentence
BETAS = (0.2, 0.03, 0.003, 1e-4, 0.0)
_RIVALS = 16


@dataclass(frozen=True)
class SyntaxParser:
    tagger: Supertagger
    grammar: Grammar

    def parse(self, sentences: Sequence[Words]) -> Iterator[Derivation | None]:
        tagging = self.tagger.tag(sentences, _RIVALS)
        levels = [tagging.within(beta).tolist() for beta in BETAS]
        extents = pairwise(accumulate(map(len, sentences), initial=0))
        for words, (start, end) in zip(sentences, extents, strict=True):
            widths = dict.fromkeys(tuple(level[start:end]) for level in levels)
            found = (self._best(words, self._options(tagging, start, w)) for w in widths)
            yield next(filter(None, found), None)

    def parse_untagged(self, sentences: Sequence[Words]) -> Iterator[Derivation | None]:
        """With every category that a word was seen with, or every open one if it is unseen."""
        dictionary = self.tagger.dictionary
        pairs = zip(self.tagger.categories, self._leaves.tolist(), strict=True)
        known = dict(zip(self.tagger.names, pairs, strict=True))

        def options(counts: Mapping[str, int]) -> Options:
            total = sum(counts.values())
            return [(known[c][0], known[c][1] + log(n / total)) for c, n in counts.items()]

        for words in sentences:
            yield self._best(words, [options(dictionary.seen(w) or dictionary.open) for w in words])

    def _options(self, tagging: Tagging, start: int, widths: Sequence[int]) -> list[Options]:
        rows, categories = slice(start, start + len(widths)), self.tagger.categories
        scores = numpy.log(tagging.probabilities[rows] + 1e-30)
        scores = (scores + self._leaves[tagging.ranked[rows]]).tolist()
        return [
            [(categories[tags[n]], own[n]) for n in range(width)]
            for tags, own, width in zip(tagging.ranked[rows].tolist(), scores, widths, strict=True)
        ]

    @cached_property
    def _leaves(self) -> Floats:
        return numpy.array([*map(self.grammar.leaf, self.tagger.categories)], numpy.float32)

    def _best(self, words: Words, options: Sequence[Options]) -> Derivation | None:
        return self.grammar.best(words, options) if len(words) <= MAX_PARSED else None
