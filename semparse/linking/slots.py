"""Slots: what some words may name, left open until after the parse.

The parser sees only `#t0` for "some table" or `#n1` for "some numeric column". So its work does
not grow with the schema, and its beam is spent on structure alone.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from semparse.linking.matching import LOOSE
from semparse.linking.schema import Node
from semparse.logic.terms import Term
from semparse.text.lattice import Span

CELL = "cell"
FOCUS = "#focus"  # the things that a conversation is about
PERSON = "any_person"


class Option(NamedTuple):
    """A cell has `values` if it is one column's, and a `test` of the rows that hold it."""

    node: Node
    cost: float = 0.0
    test: Term | None = None
    values: tuple[Term, ...] = ()


@dataclass(frozen=True)
class Slot:
    kind: str
    options: Sequence[Option]
    start: int = 0
    end: int = 0
    text: str = ""

    @property
    def extent(self) -> range:
        return range(self.start, self.end)

    def is_sure(self) -> bool:
        return self.options[0].cost < LOOSE


@dataclass
class Slots:
    named: dict[str, Slot] = field(default_factory=dict)
    of_span: dict[Span, Slot] = field(default_factory=dict)
    mentioned: dict[Node, float] = field(default_factory=dict)  # each with its cheapest match
    verbs: Sequence[int] = ()  # the positions of light verbs
    unknown: Sequence[int] = ()  # and of words that fit nothing, or only loosely
    signs: dict[int, str] = field(default_factory=dict)  # light words that may matter
    distinct: bool = False  # whether a word such as "different" is there
    compares: bool = False  # whether a word such as "same" relates things to their like
