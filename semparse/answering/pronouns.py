"""Gives the entries of a pronoun, or of a gap, each earlier thing that it may stand for."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from semparse.anaphora import Attributes
from semparse.anaphora import Candidate as Traits
from semparse.anaphora.mentions import Number
from semparse.ccg.categories import Atom, outline
from semparse.ccg.lexicon import Entry
from semparse.discourse.cues import EARLIER, PLACES, Cues, Found
from semparse.discourse.history import Referent
from semparse.logic.terms import Const, Entity, Literal, Term, X, call
from semparse.parsing.scoring import Panel
from semparse.text.lattice import Lattice, Span
from semparse.text.tokens import fold

_PER_TURN, _PER_RANK = -2.5, -0.5  # a conversation keeps closer to its last turn than prose does
_OTHER_NUMBER, SEVERAL = -3.0, -15.0  # "they" for one thing, and "it" for several
_OTHER = call("not", call("=", X, EARLIER))

Places = Callable[[int], Term | None]


@dataclass(frozen=True)
class Pronouns:
    cues: Cues
    panel: Panel

    def scores(self, things: Sequence[Referent], number: Number) -> list[float]:
        """How likely each is to be meant by a pronoun of this number, or else by a gap."""
        pronoun = None if number == "unknown" else Attributes(number=number)
        scores = self.panel.antecedents(pronoun, [referent.traits for referent in things])

        def prior(traits: Traits) -> float:
            if number == "singular" != traits.number:
                return SEVERAL
            recency = _PER_TURN * (traits.sentences_back - 1) + _PER_RANK * traits.rank
            return recency + _OTHER_NUMBER * (number not in ("unknown", traits.number))

        return [score + prior(found.traits) for found, score in zip(things, scores, strict=True)]

    def entries(
        self, lattice: Lattice, cues: Found, span: Span, things: Sequence[Referent]
    ) -> Iterator[Entry]:
        """Each of its entries, with each antecedent that it can have."""
        size, is_gap = self._size(lattice, span), span.start == 0
        number: Number = "plural" if size else self._number(lattice, cues, span)
        entries = [entry for entry in span.entries if EARLIER.name in entry.term.constants]
        has_noun = any(s.start == span.end and is_noun(s) for s in lattice.spans)
        if has_noun and fold(lattice.text(span.start, span.end)) in self.cues.determiners:
            entries = [entry for entry in entries if outline(entry.category) != "NP"]
        for found, score in zip(things, self.scores(things, number), strict=True):
            for entry in entries if not size or found.size == size else ():
                if is_gap and entry.term.mentions({"belongs"}):  # a name would contradict it
                    is_apt = found.size == 1 and not is_named(lattice)
                elif is_gap and outline(entry.category) == "NP":
                    is_apt = found.traits.role != "other"
                else:
                    is_apt = isinstance(found.things, Entity) or _OTHER not in entry.term.subterms()
                if is_apt:
                    term = entry.term.replaced({EARLIER: found.things})
                    yield Entry(entry.category, term, entry.weight + score)

    def _number(self, lattice: Lattice, cues: Found, span: Span) -> Number:
        if any(place.start == span.start for place in cues.get("singular", ())):
            return "singular"
        if any(place.start in span.extent for place in cues.get("plural", ())):
            return "plural"
        return "singular" if lattice.tokens[span.start].key in self.cues.of_one else "unknown"

    def _size(self, lattice: Lattice, span: Span) -> int | None:
        """How many things a pronoun says that it stands for: "the three"."""
        near = lattice.tokens[max(0, span.start - 2) : span.end]  # as in "both of them"
        if any(token.key in self.cues.pairs for token in near):
            return 2
        inside = (s for s in lattice.spans if span.start <= s.start and s.end <= span.end)
        values = (e.term.value for s in inside for e in s.entries if isinstance(e.term, Literal))
        return next((value for value in values if type(value) is int and value > 1), None)


def placed(span: Span, places: Places) -> Iterator[Entry]:
    for entry in span.entries:
        for name in entry.term.constants & PLACES.keys():
            if thing := places(PLACES[name]):
                yield Entry(entry.category, entry.term.replaced({Const(name): thing}), entry.weight)


def is_noun(span: Span) -> bool:
    return any(isinstance(e.category, Atom) and e.category.name == "N" for e in span.entries)


def is_named(lattice: Lattice) -> bool:
    return any(span.name for span in lattice.spans)
