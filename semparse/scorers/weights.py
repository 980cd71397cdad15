"""The preferences that the lexicon and the lattice state."""

from collections.abc import Sequence

from semparse.ccg.combinators import Rule, UnaryRule
from semparse.ccg.derivations import Derivation
from semparse.ccg.lexicon import Entry
from semparse.parsing.scoring import Scorer
from semparse.text.lattice import Lattice, Span
from semparse.text.tokens import is_unspaced

_JOINED_WORD = 0.2  # a phrase that the lexicon lists beats the same words taken one by one
_JOINED_NAME = 1.5
_JOINED_NUMBER = -0.5  # "5 m" is five metres where it can be, and else five million
_LESSER_NAMESAKE = -0.6
_CUT_NAME = -1.5  # in unspaced text, the start of a longer name: 哥伦比亚 in 哥伦比亚河
_DROPPED = -3.0


class Weights(Scorer):
    def span(self, lattice: Lattice, span: Span) -> float:
        joins = span.end - span.start - 1
        if span.mention:
            own = _JOINED_NAME * joins + _LESSER_NAMESAKE * min(span.mention.rank, 3)
            return own + _CUT_NAME * _is_cut(lattice, span)
        if span.dropped:
            named = any(s.mention and s.start <= span.start < s.end for s in lattice.spans)
            return _DROPPED * (1 + named)
        return joins * (_JOINED_WORD if span.listed else _JOINED_NUMBER)

    def entry(self, lattice: Lattice, span: Span, entry: Entry) -> float:
        return entry.weight

    def combination(self, lattice: Lattice, rule: Rule, children: Sequence[Derivation]) -> float:
        return rule.weight if isinstance(rule, UnaryRule) else 0.0


def _is_cut(lattice: Lattice, span: Span) -> bool:
    longer = (s for s in lattice.spans if s.start == span.start and s.end == span.end + 1)
    return is_unspaced(lattice.tokens[span.start].key) and any(s.mention for s in longer)
