"""Late closure (Frazier 1979): a phrase attaches to the nearest thing that it can."""

from collections.abc import Sequence
from math import log

from semparse.ccg.combinators import Combinator, Rule
from semparse.ccg.derivations import Derivation
from semparse.parsing.scoring import Scorer
from semparse.text.lattice import Lattice

_REACH = -0.6


class Attachment(Scorer):
    def combination(self, lattice: Lattice, rule: Rule, children: Sequence[Derivation]) -> float:
        if isinstance(rule, Combinator) and not rule.forward:
            return _REACH * log(children[0].end - children[0].start)
        return 0.0
