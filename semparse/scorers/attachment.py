"""Late closure (Frazier 1979): a phrase attaches to the nearest thing that it can.

Conjuncts tend to be alike in length, so "cities or towns named Austin" are all named so.
"""

from collections.abc import Sequence
from math import log

from semparse.ccg.categories import Atom
from semparse.ccg.combinators import Combinator, Coordination, Rule
from semparse.ccg.derivations import Derivation
from semparse.parsing.scoring import Scorer
from semparse.text.lattice import Lattice

_REACH = -0.6
_IMBALANCE = -0.8


class Attachment(Scorer):
    def combination(self, lattice: Lattice, rule: Rule, children: Sequence[Derivation]) -> float:
        if not isinstance(rule, Combinator) or rule.forward:
            return 0.0
        left, right = children
        if len(right.children) == 2 and _is_conjunct(right, left):
            return _IMBALANCE * abs(_log_length(left) - _log_length(right.children[1]))
        return _REACH * _log_length(left)


def _is_conjunct(right: Derivation, left: Derivation) -> bool:
    """Whether `right` is a conjunction and a phrase like `left`, by the rule or by its entry."""
    first, second = left.category, right.children[1].category
    alike = isinstance(first, Atom) and isinstance(second, Atom) and first.name == second.name
    return alike or isinstance(right.step, Coordination)


def _log_length(phrase: Derivation) -> float:
    return log(phrase.end - phrase.start)
