"""Settles "and" by types: it joins like things, and "cities in Texas and Ohio" are not in both."""

from collections import Counter
from functools import lru_cache

from semparse.kb.base import KnowledgeBase
from semparse.logic.sorts import ANY, Scope
from semparse.logic.terms import App, Entity, Lam, Term, X, conjuncts
from semparse.parsing.scoring import Candidate, Scorer
from semparse.text.lattice import Lattice

_IMPOSSIBLE = -4.0
_UNLIKE = -3.0


class Conjunctions(Scorer):
    def __init__(self, kb: KnowledgeBase) -> None:
        self._typer = kb.typer
        declared = kb.ontology.declared.exclusive
        self._subjects = {name: kb.typer.mask(*sorts) for name, sorts in declared.items()}
        self._impossible = lru_cache(maxsize=10_000)(self._is_impossible)
        self._unlike = lru_cache(maxsize=10_000)(self._count_unlike)

    def candidate(self, lattice: Lattice, candidate: Candidate) -> float:
        unlike = self._unlike(candidate.derivation.term)
        return _IMPOSSIBLE * self._impossible(candidate.form) + _UNLIKE * unlike

    def _count_unlike(self, term: Term) -> int:
        lists = [p for p in term.subterms() if isinstance(p, App) and p.op in ("both", "either")]
        lists = [p for p in lists if any(isinstance(operand, Entity) for operand in p.operands)]
        sorts = [
            [self._typer.sorts(o, (ANY,) * o.free.bit_length()) for o in p.operands] for p in lists
        ]
        return sum(not first & second for first, second in sorts)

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
