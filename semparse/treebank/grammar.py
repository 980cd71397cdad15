"""Rules and their probabilities, counted in derivations (Hockenmaier and Steedman 2002).

A step's probability is that of its children given its parent, smoothed by that of their outlines.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from math import log

from semparse.ccg.categories import Category, outline
from semparse.ccg.combinators import Absorption, BinaryRule
from semparse.ccg.derivations import Derivation
from semparse.treebank.categories import label, plain, read_category
from semparse.treebank.rules import Step, TreebankRules, binary_rule, unary_rule
from semparse.treebank.search import Search

Production = tuple[Category, ...]  # a parent and its children, if it has any
_APPLICATIONS = (">", "<")
_GENERAL = 2e-3  # a rarer kind of binary step applies only to the pairs that it was seen with
_NOISE = 1e-5  # a rarer production is not made a rule
_SMOOTHING, _UNSEEN = 5.0, 1e-4
_WEIGHT = 0.2  # against the supertagger, which has seen much the same evidence


@dataclass(frozen=True)
class Counts:
    productions: Mapping[str, int]  # their categories, with spaces between
    roots: Mapping[str, int]


def counted(derivations: Iterable[Derivation]) -> Counts:
    productions, roots = Counter[str](), Counter[str]()
    name = cache(lambda category: label(plain(category)))
    for derivation in derivations:
        roots[name(derivation.category)] += 1
        for node in derivation.nodes():
            productions[" ".join(name(part.category) for part in (node, *node.children))] += 1
    return Counts(productions, roots)


class Grammar(Search):
    def __init__(self, counts: Counts) -> None:
        read = cache(read_category)
        seen = {tuple(map(read, text.split())): n for text, n in counts.productions.items()}
        self._roots = {read(text): count for text, count in counts.roots.items()}
        self._levels = [
            (name, Counter[tuple[str, ...]](), Counter[str]()) for name in (outline, label)
        ]
        for production, count in seen.items():
            for name, productions, parents in self._levels:
                productions[tuple(map(name, production))] += count
                parents[name(production[0])] += count
        least = _NOISE * sum(seen.values())
        common = {production: count for production, count in seen.items() if count >= least}
        unary = [unary_rule(p[1], p[0], self._score(p)) for p in common if len(p) == 2]
        super().__init__(TreebankRules({}, unary, (), list(self._roots), *_binary_rules(common)))

    def binary(self, rule: BinaryRule, left: Category, right: Category) -> float:
        parents = (parent for made, parent in self.rules.combine(left, right) if made == rule)
        return self._score((next(parents), plain(left), plain(right)))

    def root(self, category: Category) -> float:
        share = (self._roots.get(category, 0) + 0.1) / (sum(self._roots.values()) + 1)
        return _WEIGHT * log(share)

    def leaf(self, category: Category) -> float:
        """Takes out a category's frequency, which both the steps and the supertagger count."""
        parents = self._levels[-1][2]
        return -_WEIGHT * log(parents[label(plain(category))] + _SMOOTHING)

    def _score(self, production: Production) -> float:
        estimate = _UNSEEN
        for name, productions, parents in self._levels:
            names = tuple(map(name, production))
            estimate = (productions[names] + _SMOOTHING * estimate) / (
                parents[names[0]] + _SMOOTHING
            )
        return _WEIGHT * log(estimate)


def _binary_rules(
    counts: Mapping[Production, int],
) -> tuple[set[str], dict[tuple[Category, Category], list[Step]]]:
    """The names of the general rules, and the other steps by their children."""
    rules = {p: binary_rule(p[1], p[2], p[0]) for p in counts if len(p) == 3}
    uses = Counter[str]()
    for production, rule in rules.items():
        if not (isinstance(rule, Absorption) and rule.target):
            uses[rule.name] += counts[production]
    general = {*_APPLICATIONS, *(name for name in uses if uses[name] >= _GENERAL * uses.total())}
    listed: dict[tuple[Category, Category], list[Step]] = {}
    for (parent, left, right), rule in rules.items():
        if rule.name not in general:
            listed.setdefault((left, right), []).append((rule, parent))
    return general, listed
