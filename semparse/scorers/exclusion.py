"""Avoids readings that the ontology makes empty: "cities in Texas and Ohio" are not in both."""

from collections import Counter
from functools import lru_cache

from semparse.kb.base import KnowledgeBase
from semparse.logic.sorts import Scope
from semparse.logic.terms import App, Lam, Term, X, conjuncts
from semparse.parsing.scoring import Candidate, Scorer
from semparse.text.lattice import Lattice

_IMPOSSIBLE = -4.0


class Exclusion(Scorer):
    def __init__(self, kb: KnowledgeBase) -> None:
        self._typer = kb.typer
        declared = kb.ontology.declared.exclusive
        self._subjects = {name: kb.typer.mask(*sorts) for name, sorts in declared.items()}
        self._impossible = lru_cache(maxsize=10_000)(self._is_impossible)

    def candidate(self, lattice: Lattice, candidate: Candidate) -> float:
        return _IMPOSSIBLE * self._impossible(candidate.form)

    def _is_impossible(self, form: Term) -> bool:
        def exclusive(term: Term, scope: Scope) -> bool:
            if not (isinstance(term, App) and term.op in self._subjects):
                return False
            return not self._typer.sorts(term.operands[0], scope) & ~self._subjects[term.op]

        for term, scope in self._typer.walk(form):
            match term:
                case App("and"):
                    links = Counter(
                        (part.op, part.operands[0], self._typer.sorts(part.operands[1], scope))
                        for part in conjuncts(term)
                        if isinstance(part, App) and exclusive(part, scope)
                    )
                    if any(count > 1 for count in links.values()):
                        return True
                case App("forall", (Lam(App("implies", (_, App(_, (_, place)) as link))),)):
                    if place is X and exclusive(link, (self._typer.bound(term, scope), *scope)):
                        return True
        return False
