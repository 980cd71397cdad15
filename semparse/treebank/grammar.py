"""Rules and their probabilities, counted in derivations (Hockenmaier and Steedman 2002).

A step's probability is that of its children given its parent, smoothed by that of their outlines.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from math import log

from semparse.ccg.categories import Category, outline
from semparse.ccg.combinators import Absorption, BinaryRule
from semparse.ccg.derivations import Derivation
from semparse.treebank.categories import label, plain
from semparse.treebank.rules import Step, TreebankRules, binary_rule, unary_rule
from semparse.treebank.search import Search

Production = tuple[Category, ...]  # a parent and its children; a leaf has none
_APPLICATIONS = (">", "<")
_GENERAL = 2e-3  # a rarer kind of binary step applies only to the pairs that it was seen with
_NOISE = 1e-5  # a rarer production is not made a rule
_SMOOTHING, _UNSEEN = 5.0, 1e-4
_WEIGHT = 0.3  # against the supertagger, which has seen much the same evidence


def productions(derivations: Iterable[Derivation]) -> tuple[Counter[Production], Counter[Category]]:
    """The counts of the steps and of the roots."""
    steps, roots, cleaned = Counter[Production](), Counter[Category](), cache(plain)
    for derivation in derivations:
        roots[cleaned(derivation.category)] += 1
        for node in derivation.nodes():
            steps[tuple(cleaned(part.category) for part in (node, *node.children))] += 1
    return steps, roots


class Grammar(Search):
    def __init__(self, steps: Mapping[Production, int], roots: Mapping[Category, int]) -> None:
        self.steps, self.roots = steps, roots
        self._counts = Counter[tuple[str, ...]]()  # with "=" for whole categories, "~" for outlines
        for production, count in steps.items():
            for names in (("=", *map(label, production)), ("~", *map(outline, production))):
                self._counts[names] += count
                self._counts[names[1], names[0]] += count
        total = sum(steps.values())
        common = [production for production, count in steps.items() if count >= _NOISE * total]
        unary = [unary_rule(p[1], p[0], self._score(p)) for p in common if len(p) == 2]
        binary = {p: binary_rule(*p[1:], p[0]) for p in common if len(p) == 3}
        uses = Counter[str]()
        for production, rule in binary.items():
            uses[rule.name] += steps[production] * (not _is_irregular(rule))
        allowed = {*_APPLICATIONS, *(n for n in uses if uses[n] >= _GENERAL * uses.total() > 0)}
        listed: dict[tuple[Category, Category], list[Step]] = {}
        for (parent, left, right), rule in binary.items():
            if rule.name not in allowed:
                listed.setdefault((left, right), []).append((rule, parent))
        super().__init__(TreebankRules({}, unary, (), list(roots), allowed, listed))

    def binary(self, rule: BinaryRule, left: Category, right: Category) -> float:
        parents = (parent for made, parent in self.rules.combine(left, right) if made == rule)
        return self._score((next(parents), plain(left), plain(right)))

    def root(self, category: Category) -> float:
        return _WEIGHT * log((self.roots.get(category, 0) + 0.1) / (sum(self.roots.values()) + 1))

    def _score(self, production: Production) -> float:
        estimate = _UNSEEN
        for mark, name in (("~", outline), ("=", label)):
            names = [name(category) for category in production]
            seen, total = self._counts[mark, *names], self._counts[names[0], mark]
            estimate = (seen + _SMOOTHING * estimate) / (total + _SMOOTHING)
        return _WEIGHT * log(estimate)


def _is_irregular(rule: BinaryRule) -> bool:
    return isinstance(rule, Absorption) and rule.target is not None
