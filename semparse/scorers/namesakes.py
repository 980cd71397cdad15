"""Settles a name that several entities share, from the rest of the question."""

from dataclasses import dataclass

from semparse.kb.base import KnowledgeBase
from semparse.logic.terms import Const, Entity, Lam, Term, X, call
from semparse.logic.types import COMPARISONS
from semparse.parsing.scoring import Candidate, Scorer
from semparse.text.lattice import Lattice

_LIKE_WITH_LIKE = 1.2
_AT_HOME = 1.2
_FINDS_NOTHING = -2.0
_NOT_PRESUPPOSED = COMPARISONS | {"between", "not", "!="}


@dataclass(frozen=True)
class Namesakes(Scorer):
    """Georgia is the country beside Armenia or "countries", and Portland in Maine is that one.

    The second needs the data: a reading loses if it finds nothing and a namesake would not. A
    comparison is a real question, though, and its answer says nothing of who was meant.
    """

    kb: KnowledgeBase

    def candidate(self, lattice: Lattice, candidate: Candidate) -> float:
        form, score = candidate.form, 0.0
        for slot, rivals in lattice.namesakes(candidate.derivation).items():
            others = set(form.subterms()) - {slot}
            kinds = {t.sort if isinstance(t, Entity) else t for t in others}
            if slot.sort in kinds or Const(slot.sort) in kinds:
                score += _LIKE_WITH_LIKE
            forms = [f for r in rivals if self.kb.typer.fits(f := form.replaced({slot: r}))]
            if forms and not form.mentions(_NOT_PRESUPPOSED) and not self._finds(form, lattice):
                score += _FINDS_NOTHING * any(self._finds(rival, lattice) for rival in forms)
        return score + _AT_HOME * self._is_at_home(lattice, candidate)

    def _is_at_home(self, lattice: Lattice, candidate: Candidate) -> bool:
        """Whether a word for several kinds is read as a partial one that holds all the names."""
        kinds = candidate.form.constants & self.kb.ontology.declared.partial.keys()
        for leaf in candidate.derivation.leaves() if kinds and lattice.entities else ():
            if (own := leaf.term.constants) <= kinds and len(own) == 1:
                [kind], extent = own, range(leaf.start, leaf.end)
                senses = (e for s in lattice.spans if s.extent == extent for e in s.entries)
                if any(e.category == leaf.category and e.term is not leaf.term for e in senses):
                    named = (t for t in candidate.form.subterms() if isinstance(t, Entity))
                    return all(self._lies_in(kind, name, lattice) for name in named)
        return False

    def _lies_in(self, kind: str, name: Entity, lattice: Lattice) -> bool:
        form = call("exists", Lam(call("and", call(kind, X), call("belongs", name, X))))
        form = self.kb.specialiser.specific(form)
        return name.sort == kind or (self.kb.typer.fits(form) and self._finds(form, lattice))

    def _finds(self, form: Term, lattice: Lattice) -> bool:
        result = self.kb.attempt(form, lattice.entities)
        return result is not None and not result.is_nothing()
