"""Late closure (Frazier 1979): a phrase attaches to the nearest thing that it can.

Conjuncts tend to be alike in length, so "cities or towns named Austin" are all named so.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import log

from semparse.ccg.categories import Atom
from semparse.ccg.combinators import Combinator, Coordination, Rule
from semparse.ccg.derivations import Derivation
from semparse.parsing.scoring import Scorer
from semparse.text.lattice import Lattice

_REACH = -0.6
_IMBALANCE = -0.8
_WIDE_NEGATION = -1.5  # "not A but B" denies only A
_NOUNS = ("N", "R")


@dataclass(frozen=True)
class Attachment(Scorer):
    head_final: bool = False  # whether phrases attach to a noun that follows them

    def combination(self, lattice: Lattice, rule: Rule, children: Sequence[Derivation]) -> float:
        if not isinstance(rule, Combinator):
            return 0.0
        left, right = children
        if rule.forward:
            if not left.children and "not" in left.term.constants and _is_joined_by_and(right):
                return _WIDE_NEGATION
            is_noun = isinstance(right.category, Atom) and right.category.name in _NOUNS
            return _REACH * _log_length(right) if self.head_final and is_noun else 0.0
        if len(right.children) == 2 and _is_conjunct(right, left):
            return _IMBALANCE * abs(_log_length(left) - _log_length(right.children[1]))
        return 0.0 if self.head_final else _REACH * _log_length(left)


def _is_conjunct(right: Derivation, left: Derivation) -> bool:
    """Whether `right` is a conjunction and a phrase like `left`, by the rule or by its entry."""
    first, second = left.category, right.children[1].category
    alike = isinstance(first, Atom) and isinstance(second, Atom) and first.name == second.name
    return alike or isinstance(right.step, Coordination)


def _is_joined_by_and(phrase: Derivation) -> bool:
    last = phrase.children[-1] if len(phrase.children) == 2 else phrase
    return isinstance(last.step, Coordination) and "and" in last.children[0].term.constants


def _log_length(phrase: Derivation) -> float:
    return log(phrase.end - phrase.start)
