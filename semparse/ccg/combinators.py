"""The combinatory rules (Steedman 2000), and the normal form that removes their redundancy."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from semparse.ccg.categories import (
    Atom,
    Category,
    Functor,
    Modes,
    instantiated,
    outline,
    shape_of,
    unify,
)
from semparse.logic.terms import Lam, Term, Var, wrapped
from semparse.logic.types import Type, spine

CONJUNCTION = Atom("conj")
MAX_DEGREE = 2


@dataclass(frozen=True)
class Combinator:
    """Application (degree 0) or composition. `forward` if the primary functor is on the left."""

    forward: bool
    degree: int
    crossed: bool = False

    @property
    def name(self) -> str:
        kind = ("", "B", "B2")[self.degree] + "×" * self.crossed
        return (">" if self.forward else "<") + kind

    def meaning(self, left: Term, right: Term) -> Term:
        primary, secondary = (left, right) if self.forward else (right, left)
        return wrapped(primary(secondary(*_variables(self.degree))), self.degree)


@dataclass(frozen=True)
class Coordination:
    """`conj X ⇒ X\\X`, with the pointwise meaning of Partee and Rooth (1983)."""

    arity: int
    name = "Φ"

    def meaning(self, left: Term, right: Term) -> Term:
        variables = _variables(self.arity)
        return wrapped(left(Var(self.arity)(*variables), right(*variables)), self.arity + 1)


@dataclass(frozen=True)
class Absorption:
    """A treebank's rule in which one child, most often punctuation, adds no meaning."""

    forward: bool  # whether the left child is the one that is kept
    target: Category | None = None  # what that child becomes, if it changes

    @property
    def name(self) -> str:
        return "tc" if self.target else "rp" if self.forward else "lp"

    def meaning(self, left: Term, right: Term) -> Term:
        return left if self.forward else right


@dataclass(frozen=True, eq=False)
class UnaryRule:
    """A type-changing rule of the lexicon. Type raising is one, with a fixed meaning."""

    name: str
    source: Category
    target: Category
    term: Term
    weight: float = 0.0
    raising: bool = False

    def meaning(self, child: Term) -> Term:
        return self.term(child)


BinaryRule = Combinator | Coordination | Absorption
Rule = BinaryRule | UnaryRule
Origin = Combinator | Literal["", "raised", "conjunct"]  # what normal form knows of an item
RAISING = Lam(Lam(Var(0)(Var(1))))


def _variables(count: int) -> list[Term]:
    return [Var(index) for index in reversed(range(count))]


@dataclass(frozen=True)
class Rules:
    """The rules of one lexicon: the universal combinators and what it declares."""

    atoms: Mapping[str, Type]
    unary: Sequence[UnaryRule]
    coordinated: Sequence[tuple[Atom, Category]]  # a kind of conjunction, and what it joins
    starts: Sequence[Category]

    def combine(self, left: Category, right: Category) -> Iterator[tuple[BinaryRule, Category]]:
        if isinstance(left, Functor) and left.slash == "/":
            yield from _compositions(left, right)
        if isinstance(right, Functor) and right.slash == "\\":
            yield from _compositions(right, left)
        for conjunction, pattern in self.coordinated if isinstance(left, Atom) else ():
            if left == conjunction and (bindings := unify(pattern, right)):
                shared = instantiated(pattern, bindings[0])
                arity = len(spine(shape_of(shared, self.atoms))[0])
                yield Coordination(arity), Functor(shared, "\\", shared, Modes.NONE)

    def change(self, category: Category) -> Iterator[tuple[UnaryRule, Category]]:
        for rule in self._unary_by_outline.get(outline(category), ()):
            if bindings := unify(rule.source, category):
                yield rule, instantiated(rule.target, bindings[0])

    @cached_property
    def _unary_by_outline(self) -> Mapping[str, Sequence[UnaryRule]]:
        found: dict[str, list[UnaryRule]] = {}
        for rule in self.unary:
            found.setdefault(outline(rule.source), []).append(rule)
        return found

    def sockets(self, category: Category) -> tuple[list[str], list[str], list[str]]:
        """The outlines that it seeks on its left and on its right, and those it can supply.

        Two categories can combine only if one supplies what the other seeks on that side.
        """
        left: list[str] = []
        right: list[str] = []
        supplied = [outline(category)]
        if isinstance(category, Functor):
            (right if category.slash == "/" else left).append(outline(category.argument))
        elif category.name == CONJUNCTION.name:
            right += [outline(pattern) for _, pattern in self.coordinated]
        while isinstance(category, Functor) and category.modes and len(supplied) <= MAX_DEGREE:
            supplied.append(outline(category := category.result))
        return left, right, supplied

    def finishes(self, category: Category) -> bool:
        return any(unify(start, category) for start in self.starts)


def _compositions(primary: Functor, secondary: Category) -> Iterator[tuple[Combinator, Category]]:
    passed: list[Functor] = []  # the secondary's arguments that the result inherits
    while True:
        if bindings := unify(primary.argument, secondary):
            result = instantiated(primary.result, bindings[0])
            for functor in reversed(passed):
                argument = instantiated(functor.argument, bindings[1])
                result = Functor(result, functor.slash, argument, functor.modes & primary.modes)
            crossed = any(functor.slash != primary.slash for functor in passed)
            yield Combinator(primary.slash == "/", len(passed), crossed), result
        if len(passed) == MAX_DEGREE or not isinstance(secondary, Functor):
            return
        needed = Modes.HARMONIC if secondary.slash == primary.slash else Modes.CROSSED
        if needed not in primary.modes & secondary.modes:
            return
        passed.append(secondary)
        secondary = secondary.result


def origin(rule: Rule) -> Origin:
    match rule:
        case Combinator(degree=degree):
            return rule if degree else ""
        case Coordination():
            return "conjunct"
        case Absorption():
            return ""
    return "raised" if rule.raising else ""


def is_normal(rule: BinaryRule, left: Origin, right: Origin) -> bool:
    """Eisner's (1996) normal form, for composition of bounded degree (Hockenmaier and Bisk 2010).

    A step is left out only when another bracketing gives the same category and meaning.
    """
    if isinstance(rule, Coordination):
        return right != "conjunct"
    if isinstance(rule, Absorption):
        return not {left, right} & {"conjunct", "raised"}
    primary, secondary = (left, right) if rule.forward else (right, left)
    if secondary == "conjunct":
        return False
    if isinstance(primary, Combinator) and primary.forward == rule.forward:
        return primary.degree + rule.degree - 1 > MAX_DEGREE
    return not (primary == "raised" and rule.degree == 0)
