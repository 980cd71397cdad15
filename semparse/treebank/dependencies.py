"""Predicate-argument dependencies, found by unifying heads (Clark, Hockenmaier and Steedman 2002).

Which parts of a word's category share a head is told from its shape, not from a marked-up list.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from semparse.ccg.categories import Atom, Category, Functor
from semparse.ccg.combinators import Absorption, Combinator, Coordination
from semparse.ccg.derivations import Derivation
from semparse.treebank.categories import is_determiner, is_modifier, is_raised, plain, spine
from semparse.treebank.conventions import conventions


class Dependency(NamedTuple):
    """The word at `argument` fills a slot of the one at `predicate`. Slot 1 is the innermost."""

    predicate: int
    category: str
    slot: int
    argument: int


@dataclass(eq=False)
class _Head:
    """A variable. After coordination it stands for several words."""

    words: frozenset[int] = frozenset()
    link: _Head | None = None

    def found(self) -> _Head:
        head = self
        while head.link:
            head = head.link
        return head

    def join(self, other: _Head) -> None:
        if (ours := self.found()) is not (theirs := other.found()):
            ours.words, theirs.link = ours.words | theirs.words, ours


@dataclass(frozen=True)
class _Marked:
    """A category with a head at each of its nodes."""

    head: _Head
    parts: tuple[_Marked, ...] = ()  # of a functor: result and argument
    is_conjunct: bool = False

    def join(self, other: _Marked) -> None:
        self.head.join(other.head)
        for ours, theirs in zip(self.parts, other.parts, strict=False):
            ours.join(theirs)


def dependencies(derivation: Derivation) -> list[Dependency]:
    slots: list[tuple[Derivation, int, _Head]] = []
    built: list[_Marked] = []
    for node in derivation.nodes():
        below = [built.pop() for _ in node.children][::-1]
        if below:
            built.append(_step(node, below))
        else:
            marked, own = _lexical(plain(node.category), _Head(frozenset([node.start])))
            built.append(marked)
            slots += [(node, number, head) for number, head in own]
    return sorted(
        Dependency(leaf.start, str(leaf.category), number, word)
        for leaf, number, head in slots
        for word in head.found().words - {leaf.start}
    )


def _step(node: Derivation, below: Sequence[_Marked]) -> _Marked:
    match node.step:
        case Combinator(forward, degree):
            return _composed(below[not forward], below[forward], degree)
        case Coordination():
            return _Marked(below[1].head, (below[1], below[1]), is_conjunct=True)
        case Absorption(forward, None):
            return below[not forward]
        case Absorption(forward):
            kept = int(not forward)
        case _:
            kept = 0
    change = Functor(plain(node.category), "/", plain(node.children[kept].category))
    return _composed(_lexical(change, below[kept].head, spoken=False)[0], below[kept], 0)


def _composed(primary: _Marked, secondary: _Marked, degree: int) -> _Marked:
    if degree:
        result = _composed(primary, secondary.parts[0], degree - 1)
        head = result.head if result.head.found().words else primary.head
        return _Marked(head, (result, secondary.parts[1]))
    result, argument = primary.parts
    if primary.is_conjunct:
        return _coordinated(secondary, argument)
    argument.join(secondary)
    return result


def _coordinated(left: _Marked, right: _Marked) -> _Marked:
    """What each conjunct has is pooled, and what they still seek is shared."""
    ours, theirs = left.head.found(), right.head.found()
    if ours.words and theirs.words:
        ours = _Head(ours.words | theirs.words)
    else:
        ours.join(theirs)
    return _Marked(ours, tuple(map(_coordinated, left.parts, right.parts)))


def _fresh(category: Category) -> _Marked:
    if isinstance(category, Atom):
        return _Marked(_Head())
    return _Marked(_Head(), (_fresh(category.result), _fresh(category.argument)))


def _lexical(
    category: Category, own: _Head, spoken: bool = True
) -> tuple[_Marked, list[tuple[int, _Head]]]:
    """The marked category and its numbered slots. A change of type is an unspoken word."""
    functors = spine(category)
    arguments: list[tuple[Category, _Marked]] = []  # outermost first
    marked, modified = _Marked(own), list[tuple[Category, _Marked]]()
    for functor in functors:
        arguments.append((functor.argument, sought := _fresh(functor.argument)))
        if is_modifier(functor):
            marked, modified = sought, [arguments[-1], *_sought(*arguments[-1])]
            break
        if is_raised(functor):
            marked = sought.parts[0]
            break
        if is_determiner(functor):
            marked = _Marked((sought.parts[0] if sought.parts else sought).head)
    others = arguments[:-1] if modified else arguments
    for position, argument in enumerate(others):
        for gap, hole in _sought(*argument):
            fillers = [*reversed(others[:position]), *others[position + 1 :], *modified]
            if filler := next((m for c, m in fillers if _can_fill(c, gap)), None):
                hole.join(filler)
            elif spoken and isinstance(gap, Atom) and position == len(arguments) - 1:
                hole.head.join(own)
    for _, sought in reversed(arguments):
        marked = _Marked(own, (marked, sought))
    return marked, [(len(functors) - n, sought.head) for n, (_, sought) in enumerate(arguments)]


def _sought(category: Category, marked: _Marked) -> Iterator[tuple[Category, _Marked]]:
    """What an argument itself still seeks: a controlled subject, or an extracted object."""
    if isinstance(category, Functor) and not is_modifier(category):
        yield category.argument, marked.parts[1]


def _can_fill(category: Category, gap: Category) -> bool:
    if isinstance(category, Atom) and isinstance(gap, Atom):
        return category.name in conventions().nominal
    return category == gap
