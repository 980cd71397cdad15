"""The semantic parser's combinators, with what a treebank adds (Hockenmaier and Steedman 2007).

Features pass through modifiers, punctuation is absorbed, and any category can be coordinated.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from semparse.ccg.categories import Atom, Category, Functor, outline, unify
from semparse.ccg.combinators import Absorption, BinaryRule, Coordination, Rules, UnaryRule
from semparse.logic.terms import Const
from semparse.treebank.categories import (
    conjunct,
    is_conjunct,
    is_punctuation,
    is_raised,
    passing,
    plain,
    spine,
)
from semparse.treebank.conventions import conventions

NO_MEANING = Const("_")  # of every node of a syntactic derivation
Step = tuple[BinaryRule, Category]
_COMBINATORS = Rules({}, (), (), ())
_ANYTHING = "*"


@dataclass(frozen=True)
class TreebankRules(Rules):
    allowed: Collection[str] = ()  # the names of the binary rules that apply wherever they can
    listed: Mapping[tuple[Category, Category], Sequence[Step]] = field(default_factory=dict)

    def combine(self, left: Category, right: Category) -> Iterator[Step]:
        yield from (step for step in regular(left, right) if step[0].name in self.allowed)
        if self.listed:
            yield from self.listed.get((plain(left), plain(right)), ())

    def sockets(self, category: Category) -> tuple[list[str], list[str], list[str]]:
        left, right, supplied = super().sockets(category)
        if isinstance(category, Atom):
            known = conventions()
            left += [_ANYTHING] * (category.name in known.closing)
            right += [_ANYTHING] * (category.name in (*known.opening, *known.conjunctions))
        return left, [*right, *self._partners.get(outline(category), ())], [*supplied, _ANYTHING]

    @cached_property
    def _partners(self) -> Mapping[str, Collection[str]]:
        found: dict[str, set[str]] = {}
        for left, right in self.listed:
            found.setdefault(outline(left), set()).add(outline(right))
        return found


def regular(left: Category, right: Category) -> Iterator[Step]:
    """What any rule that needs no listing makes of two categories."""
    known = conventions()
    for rule, result in _COMBINATORS.combine(passing(left), passing(right)):
        yield rule, plain(result)
    if isinstance(left, Atom) and not is_punctuation(right):
        if left.name in known.opening:
            yield Absorption(False), plain(right)
        if left.name in known.conjunctions and not is_conjunct(right):
            yield Coordination(len(spine(right))), conjunct(plain(right))
    if isinstance(right, Atom) and right.name in known.closing and not is_punctuation(left):
        yield Absorption(True), plain(left)


def binary_rule(left: Category, right: Category, parent: Category) -> BinaryRule:
    """The rule of a step in a treebank. If none fits, one child changes its type."""
    fitting = [rule for rule, result in regular(left, right) if unify(result, parent)]
    if fitting:  # ", X" is a conjunct or has absorbed a comma, and only the parent says which
        return min(fitting, key=lambda r: isinstance(r, Coordination) != is_conjunct(parent))
    joins = isinstance(left, Atom) and left.name in conventions().conjunctions
    return Absorption(not (joins or is_punctuation(left)), plain(parent))


def unary_rule(source: Category, target: Category, weight: float = 0.0) -> UnaryRule:
    match target:
        case Functor(_, slash, Functor(_, back, sought)) if (
            is_raised(target) and slash != back and unify(sought, source)
        ):
            name = ">T" if slash == "/" else "<T"
            return UnaryRule(name, source, target, NO_MEANING, weight, raising=True)
    return UnaryRule("lx", source, target, NO_MEANING, weight)
