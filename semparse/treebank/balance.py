"""A quick test of whether some categories can combine: count invariance (van Benthem 1986).

Application and composition cancel an atom that is sought against one that is given. So what is left
over in a sentence is one of a few things, and a treebank shows which.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from zlib import crc32

import numpy

from semparse.ccg.categories import Category, Functor
from semparse.treebank.arrays import Floats, Ints, places
from semparse.treebank.categories import is_punctuation, plain
from semparse.treebank.conventions import conventions

_UNSEEN, _USUAL = 0.05, 10  # counts: of a remainder never seen, and of one that costs nothing


@dataclass(frozen=True)
class Balance:
    """Each atom has an arbitrary number, so that what a sequence leaves over is one sum."""

    values: Ints  # by tag
    remainders: Ints  # in order
    costs: Floats  # of those, after that of any other

    def scores(self, sequences: Ints) -> Floats:
        """The first axis runs along a sentence."""
        return -self.costs[places(self.remainders, self.values[sequences].sum(axis=0))]


def estimated(categories: Sequence[Category], tags: Ints, lengths: Sequence[int]) -> Balance:
    values = numpy.array([_value(plain(category)) for category in categories])
    totals = numpy.add.reduceat(values[tags], numpy.cumsum([0, *lengths[:-1]]))
    remainders, counts = numpy.unique(totals, return_counts=True)
    costs = numpy.log(_USUAL / numpy.minimum([_UNSEEN, *counts], _USUAL))
    return Balance(values, remainders, costs.astype(numpy.float32))


def _value(category: Category) -> int:
    if isinstance(category, Functor):
        return _value(category.result) - _value(category.argument)
    nominal = conventions().nominal  # a unary rule turns one into another
    name = nominal[0] if category.name in nominal else str(category)
    return 0 if is_punctuation(category) else crc32(name.encode())
