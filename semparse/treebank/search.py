"""The best syntactic derivation, found with the semantic parser's stack and forest."""

from __future__ import annotations

import sys
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import accumulate
from math import inf

from semparse.ccg.categories import Category
from semparse.ccg.combinators import Absorption, BinaryRule, Rule, UnaryRule
from semparse.ccg.derivations import Derivation
from semparse.ccg.lexicon import Entry
from semparse.errors import LimitError
from semparse.parsing.forest import Forest
from semparse.parsing.pruning import PrunedStack, Pruning
from semparse.parsing.scoring import Scorer
from semparse.parsing.stack import Stack, Vertex
from semparse.parsing.tables import Tables
from semparse.text.lattice import Lattice, Span
from semparse.text.tokens import Token
from semparse.treebank.categories import is_modifier
from semparse.treebank.rules import NO_MEANING, TreebankRules

Options = Sequence[tuple[Category, float]]  # what a word may be, with scores
_WIDTH = 48  # states of a vertex
_FEW = 16  # categories in a sentence, which are not worth pruning
_MAX_WORK = 400_000  # states made, after which the search gives up
_PER_WORD = 1e-3  # breaks ties


class _BoundedStack(PrunedStack):
    _work = 0

    def _close(self, top: Vertex) -> None:
        self._work += sum([len(results) for _, _, results in top.combinations])
        if self._work > _MAX_WORK:
            raise LimitError("the sentence has too many analyses")
        super()._close(top)


class Search(Scorer):
    """A subclass scores binary steps and roots, never above 0. Unary rules have their weights.

    Among equals, modifiers attach low and punctuation high.
    """

    def __init__(self, rules: TreebankRules) -> None:
        self.rules, self._tables = rules, Tables(rules)
        self._step = lru_cache(maxsize=100_000)(self._scored)
        self._root = lru_cache(maxsize=1_000)(self.root)

    def binary(self, rule: BinaryRule, left: Category, right: Category) -> float:
        raise NotImplementedError

    def root(self, category: Category) -> float:
        raise NotImplementedError

    def entry(self, lattice: Lattice, span: Span, entry: Entry) -> float:
        return entry.weight

    def combination(self, lattice: Lattice, rule: Rule, children: Sequence[Derivation]) -> float:
        if isinstance(rule, UnaryRule):
            return rule.weight
        left, right = children
        score, pull = self._step(rule, left.category, right.category)
        length = right.end - left.start
        return score - _PER_WORD * (length if pull > 0 else 1 / length if pull else 0)

    def _scored(self, rule: BinaryRule, left: Category, right: Category) -> tuple[float, int]:
        pull = -1 if isinstance(rule, Absorption) else int(is_modifier(left) or is_modifier(right))
        return self.binary(rule, left, right), pull

    def first(
        self, words: Sequence[str], levels: Iterable[Sequence[Options]], beam: bool = True
    ) -> Derivation | None:
        """The best of the first level that has any, unless one before it is too large to search."""
        with suppress(LimitError):
            return next(filter(None, (self.best(words, level, beam) for level in levels)), None)
        return None

    def best(
        self, words: Sequence[str], options: Sequence[Options], beam: bool = True
    ) -> Derivation | None:
        """Raises `LimitError` if the search grows too large."""
        spans = [
            Span(n, n + 1, [Entry(category, NO_MEANING, score) for category, score in found])
            for n, found in enumerate(options)
        ]
        lattice = Lattice([Token(word, word) for word in words], spans, {})
        ideal = [0.0, *accumulate(max([score for _, score in found]) for found in options)]
        stack = Stack(self._tables, len(words))
        if sum(map(len, options)) > _FEW:
            prospects = [defaultdict[str, float](float)] * len(ideal)
            pruning = Pruning(prospects, prospects, _WIDTH if beam else sys.maxsize, inf)
            stack = _BoundedStack(self._tables, lattice, self, ideal, pruning)
        for span in spans:
            stack.shift(span.start, span, span.entries, 0.0)
            stack.reduce(span.end)
        forest = Forest(lattice, self, lambda *step: NO_MEANING, 1, ideal, inf)
        finals = ((place, self._root(place[1].category)) for place in stack.finish(len(words)))
        return next((derivation for _, derivation in forest.merged(finals)), None)
