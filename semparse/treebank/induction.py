"""Derivations for a treebank that has only tags: the cheapest that span the gold categories."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from semparse.ccg.categories import Category, unify
from semparse.ccg.combinators import BinaryRule
from semparse.treebank.categories import read_category
from semparse.treebank.conventions import conventions
from semparse.treebank.rules import TreebankRules, unary_rule
from semparse.treebank.search import Search
from semparse.treebank.sentences import Sentence


class _Induction(Search):
    def __init__(self) -> None:
        known = conventions()
        self._costs = known.binary
        self._starts = {read_category(text): cost for text, cost in known.starts.items()}
        unary = [
            unary_rule(read_category(a), read_category(b), -cost) for a, b, cost in known.unary
        ]
        super().__init__(TreebankRules({}, unary, (), list(self._starts), known.binary))

    def binary(self, rule: BinaryRule, left: Category, right: Category) -> float:
        return -self._costs[rule.name]

    def root(self, category: Category) -> float:
        return -min(cost for start, cost in self._starts.items() if unify(start, category))


def with_derivations(sentences: Iterable[Sentence]) -> Iterator[Sentence]:
    """A sentence whose categories do not combine stays without one."""
    search = _Induction()
    for sentence in sentences:
        if sentence.derivation is None:
            found = search.first(sentence.words, [[[(c, 0.0)] for c in sentence.categories]])
            sentence = replace(sentence, derivation=found, provenance="induced")
        yield sentence
