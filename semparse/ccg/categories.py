"""Categories, with one feature an atom and the slash modalities of Baldridge (2002)."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Flag
from functools import cached_property

from semparse.logic.types import Arrow, Type


class Modes(Flag):
    """The kinds of composition that a slash allows. Every slash allows application."""

    NONE = 0
    HARMONIC = 1
    CROSSED = 2
    ALL = 3


MODE_MARKS = {Modes.NONE: "*", Modes.HARMONIC: "^", Modes.CROSSED: "×", Modes.ALL: "."}


@dataclass(frozen=True)
class Atom:
    """`S`, `S[q]` or `N[X]`. No feature matches any; one in upper case is a variable."""

    name: str
    feature: str = ""

    def __str__(self) -> str:
        return f"{self.name}[{self.feature}]" if self.feature else self.name


@dataclass(frozen=True)
class Functor:
    result: Category
    slash: str  # "/" seeks its argument on the right, "\" on the left
    argument: Category
    modes: Modes = Modes.ALL
    _hash: int = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        fields = (self.result, self.slash, self.argument, self.modes)
        object.__setattr__(self, "_hash", hash(fields))

    def __hash__(self) -> int:
        return self._hash

    def __str__(self) -> str:
        return self._shown

    @cached_property
    def _shown(self) -> str:
        return show_category(self)


Category = Atom | Functor
Bindings = dict[str, str]


def show_category(category: Category, unmarked: Modes | None = None) -> str:
    """With `unmarked`, slashes of any other modality carry their marks."""
    if isinstance(category, Atom):
        return str(category)
    result, argument = (
        f"({show_category(part, unmarked)})" if isinstance(part, Functor) else str(part)
        for part in (category.result, category.argument)
    )
    mark = "" if unmarked in (None, category.modes) else MODE_MARKS[category.modes]
    return f"{result}{category.slash}{mark}{argument}"


def outline(category: Category) -> str:
    """A category without features and modalities. Only those of one outline can unify."""
    if isinstance(category, Atom):
        return category.name
    return f"({outline(category.result)}{category.slash}{outline(category.argument)})"


def unify(sought: Category, found: Category) -> tuple[Bindings, Bindings] | None:
    """The values that each side's feature variables take, if the two match."""
    bindings: tuple[Bindings, Bindings] = ({}, {})
    return bindings if _unify(sought, found, *bindings) else None


def _unify(left: Category, right: Category, of_left: Bindings, of_right: Bindings) -> bool:
    if isinstance(left, Functor) and isinstance(right, Functor):
        return (
            left.slash == right.slash
            and _unify(left.result, right.result, of_left, of_right)
            and _unify(left.argument, right.argument, of_left, of_right)
        )
    if isinstance(left, Functor) or isinstance(right, Functor) or left.name != right.name:
        return False
    ours, theirs = (
        of_left.get(left.feature, left.feature),
        of_right.get(right.feature, right.feature),
    )
    if ours.isupper():
        if not theirs.isupper():
            of_left[ours] = theirs
    elif theirs.isupper():
        of_right[theirs] = ours
    elif ours and theirs:
        return ours == theirs
    return True


def instantiated(category: Category, bindings: Bindings) -> Category:
    if not bindings:
        return category
    if isinstance(category, Atom):
        return Atom(category.name, bindings.get(category.feature, category.feature))
    result, argument = (instantiated(c, bindings) for c in (category.result, category.argument))
    return replace(category, result=result, argument=argument)


def shape_of(category: Category, atoms: Mapping[str, Type]) -> Type:
    """The type of a category's meanings."""
    if isinstance(category, Atom):
        return atoms[category.name]
    return Arrow(shape_of(category.argument, atoms), shape_of(category.result, atoms))
