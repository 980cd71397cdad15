"""Enumerates the simple forms that a signature allows around a question's names."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product

from semparse.kb.base import KnowledgeBase
from semparse.logic.terms import Lam, Term, X, call, conjunction
from semparse.logic.types import spine


def sayable(kb: KnowledgeBase) -> list[str]:
    """The constants with rules, less the supertypes and those that only serve the machinery."""
    signature = kb.ontology.signature
    left_out = {*signature.sorts.values(), "entity", "belongs", "full_name"}
    return [
        name for name in signature.constants if name in kb.ontology.rules and name not in left_out
    ]


class Skeletons:
    """A kind of thing with at most a property and a link, counted, ranked, or asked a value of."""

    def __init__(self, kb: KnowledgeBase) -> None:
        self._fits, signature = kb.typer.fits, kb.ontology.signature
        spines = {name: spine(signature.constants[name][0]) for name in sayable(kb)}
        shapes = {name: (len(places), result == "t") for name, (places, result) in spines.items()}
        unary = [name for name, shape in shapes.items() if shape == (1, True)]
        self._kinds = [name for name in unary if name in signature.sorts]
        self._properties = [name for name in unary if name not in signature.sorts]
        self._nouns = frozenset(unary)
        self._relations = [name for name, shape in shapes.items() if shape == (2, True)]
        self._attributes = [n for n, shape in shapes.items() if shape == (1, False) and n != "name"]
        self.around = lru_cache(maxsize=None)(self._around)

    def _around(self, name: Term | None) -> list[Term]:
        sets = self._sets([name] if name is not None else [])
        ranked = self._ranked(members for members in sets if members.mentions(self._nouns))
        if name is None:  # with no name to vary, there is time for one more level
            sets += self._sets(ranked, plain=True)
        values = self._values([*ranked, *([name] if name is not None else [])])
        values += self._values(value for value in values if value.size <= 3)
        return [*sets, *(call("count", members) for members in sets), *ranked, *values]

    def _sets(self, objects: Sequence[Term], plain: bool = False) -> list[Term]:
        nouns = [[call(name, X)] for name in (*self._kinds, *self._properties)]
        if not plain:
            nouns += [[call(k, X), call(p, X)] for k, p in product(self._kinds, self._properties)]
        links = [link for other in objects for link in self._links(other)]
        bodies = [[*noun, link] for noun in [*nouns, []] for link in links] if objects else nouns
        return self._fitting(Lam(conjunction(body)) for body in bodies)

    def _links(self, other: Term) -> Iterator[Term]:
        for relation in self._relations:
            yield from (call(relation, X, other), call(relation, other, X))
        yield from (call("=", call(attribute, X), other) for attribute in self._attributes)

    def _ranked(self, sets: Iterable[Term]) -> list[Term]:
        choices = product(sets, ("argmax", "argmin"), self._attributes)
        return self._fitting(call(op, members, Lam(call(f, X))) for members, op, f in choices)

    def _values(self, subjects: Iterable[Term]) -> list[Term]:
        return self._fitting(call(f, subject) for subject in subjects for f in self._attributes)

    def _fitting(self, forms: Iterable[Term]) -> list[Term]:
        return [form for form in dict.fromkeys(forms) if self._fits(form)]
