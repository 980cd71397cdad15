"""Sort inference with subtypes and overloading, by constraint propagation.

A set of sorts is a bit mask. Each variable starts with every sort and loses those that some use
of it rules out; a term is ill-typed when a variable or a part is left with none.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, reduce
from operator import or_

from semparse.logic.terms import App, Const, Entity, Lam, Literal, Term, Var, unwrapped
from semparse.logic.types import (
    GENERIC,
    OPERATORS,
    VARIABLES,
    VARIADIC,
    Arrow,
    Signature,
    Type,
    function,
    spine,
)

Sorts = int
Scope = tuple[Sorts, ...]  # the sorts of the free variables, nearest first
Typing = tuple[Sorts, Scope] | None
ANY: Sorts = -1

_SCHEMES = {name: spine(type_) for name, type_ in OPERATORS.items()}


class Typer:
    """Infers sorts under one signature. A `loose` one does not tell entities apart."""

    def __init__(self, signature: Signature, loose: bool = False) -> None:
        self.signature = signature
        self._masks = dict.fromkeys(["t", "e", "table", *signature.parents], 0)
        for bit, sort in enumerate(self._masks):
            for ancestor in signature.lineage(sort):
                self._masks[ancestor] |= 1 << bit
        self.entities = self._masks["entity"]
        if loose:
            for sort in signature.sorts:
                if self._masks[sort] & self.entities:
                    self._masks[sort] = self.entities
        self._bounds = {name: self.mask(*sorts) for name, sorts in VARIABLES.items()}
        self._overloads: dict[str, list[tuple[Sorts, ...]]] = {name: [] for name in GENERIC}
        for name, types in signature.constants.items():
            spines = (spine(type_) for type_ in types)
            self._overloads[name] = [tuple(self.mask(str(s)) for s in (*p, r)) for p, r in spines]
        self._remembered = lru_cache(maxsize=100_000)(self._infer)

    def mask(self, *sorts: str) -> Sorts:
        return reduce(or_, (self._masks.get(sort, 0) for sort in sorts), 0)

    def names(self, sorts: Sorts) -> list[str]:
        """The fewest sort names that make up `sorts`."""
        found = []
        for name, mask in sorted(self._masks.items(), key=lambda item: -item[1].bit_count()):
            if mask & sorts == mask:
                found.append(name)
                sorts &= ~mask
        return found

    def fits(self, term: Term) -> bool:
        """Whether a closed term is well-sorted."""
        return self._remembered(term, (), ANY) is not None

    def sorts(self, term: Term, scope: Scope = ()) -> Sorts:
        typing = self.infer(term, scope, ANY)
        return typing[0] if typing else 0

    def parameters(self, term: Term) -> Scope:
        """The sorts of a term's leading lambdas, innermost first, whatever its free variables."""
        count, body = unwrapped(term)
        typing = self.infer(body, (ANY,) * max(count, body.free.bit_length()), ANY)
        return typing[1][:count] if typing else (ANY,) * count

    def bound(self, term: App, scope: Scope) -> Sorts:
        """The sorts of the variable that an operator's function operands bind."""
        values = dict(self._bounds)
        self._operator(term, scope, ANY, values)
        return values["α"]

    def type_of(self, term: Term) -> Type:
        scope = self.parameters(term)
        masks = [*reversed(scope), self.sorts(unwrapped(term)[1], scope)]
        return function(*map(self.named, masks))

    def type_at(self, term: App, scope: Scope) -> Type:
        """The type of an application's head, as it is used there."""
        return function(*(self.named(self.sorts(part, scope)) for part in (*term.operands, term)))

    def named(self, sorts: Sorts) -> str:
        return "e" if sorts in (ANY, 0) else "|".join(self.names(sorts))

    def rewritten(
        self, term: Term, rewrite: Callable[[App, Scope], Term], scope: Scope = ()
    ) -> Term:
        """Applies `rewrite` to each application, children first, with the sorts in scope there."""
        if isinstance(term, Lam):
            return Lam(self.rewritten(term.body, rewrite, (self.parameters(term)[-1], *scope)))
        if not isinstance(term, App):
            return term
        operands = [
            Lam(self.rewritten(operand.body, rewrite, (self.bound(term, scope), *scope)))
            if isinstance(operand, Lam)
            else self.rewritten(operand, rewrite, scope)
            for operand in term.operands
        ]
        rebuilt = term.head(*operands)
        return rewrite(rebuilt, scope) if isinstance(rebuilt, App) else rebuilt

    def walk(self, term: Term) -> list[tuple[App, Scope]]:
        """Each application, children first, with the sorts in scope there."""
        found: list[tuple[App, Scope]] = []

        def note(part: App, scope: Scope) -> Term:
            found.append((part, scope))
            return part

        self.rewritten(term, note)
        return found

    def infer(self, term: Term, scope: Scope, wanted: Sorts) -> Typing:
        """The sorts of `term` among `wanted`, and what that leaves of `scope`."""
        used = term.free.bit_length()
        typing = self._remembered(term, scope[:used], wanted)
        return typing and (typing[0], typing[1] + scope[used:])

    def _infer(self, term: Term, scope: Scope, wanted: Sorts) -> Typing:
        match term:
            case Var(index):
                sorts = scope[index] & wanted
                scope = (*scope[:index], sorts, *scope[index + 1 :])
            case Entity(_, sort):
                sorts = self._masks.get(sort, 0) & wanted
            case Literal(value):
                sorts = self._masks["text" if isinstance(value, str) else "number"] & wanted
            case Const(name):
                type_ = self.signature.type_of(name)
                sorts = self._masks[type_] & wanted if isinstance(type_, str) else wanted
            case Lam(body):
                typing = self.infer(body, (ANY, *scope), ANY)
                return typing and (wanted, typing[1][1:])
            case App("or" | "both" | "either", operands):
                typings = [self.infer(operand, scope, wanted) for operand in operands]
                if None in typings:
                    return None
                masks = [(typing[0], *typing[1]) for typing in typings if typing]
                union = tuple(reduce(or_, column) for column in zip(*masks, strict=True))
                return union[0], union[1:]
            case App("not", (negated,)):
                typing = self.infer(negated, scope, wanted)
                # A negated identity still says what kind of thing is meant.
                narrows = isinstance(negated, App) and negated.op == "="
                return typing if narrows else typing and (typing[0], scope)
            case App(op) if op in _SCHEMES:
                return self._operator(term, scope, wanted, dict(self._bounds))
            case App(op, operands):
                overloads = self._overloads.get(op, [(ANY,) * (len(operands) + 1)])
                return self._constant(overloads, operands, scope, wanted)
        return (sorts, scope) if sorts else None

    def _constant(
        self,
        overloads: list[tuple[Sorts, ...]],
        operands: tuple[Term, ...],
        scope: Scope,
        wanted: Sorts,
    ) -> Typing:
        overloads = [overload for overload in overloads if overload[-1] & wanted]
        while overloads:
            before = len(overloads)
            for position, operand in enumerate(operands):
                allowed = reduce(or_, [overload[position] for overload in overloads])
                if not (typing := self.infer(operand, scope, allowed)):
                    return None
                sorts, scope = typing
                overloads = [overload for overload in overloads if overload[position] & sorts]
            if len(overloads) == before:
                return reduce(or_, [overload[-1] for overload in overloads]) & wanted, scope
        return None

    def _operator(self, term: App, scope: Scope, wanted: Sorts, values: dict[str, Sorts]) -> Typing:
        """Narrows `values`, the type variables, until nothing changes."""
        parameters, result = _SCHEMES.get(term.op, ((), "e"))
        if term.op in VARIADIC:
            parameters = parameters[:1] * len(term.operands)
        masks = self._masks
        if result in values:
            values[result] &= wanted
        elif not masks[result] & wanted:
            return None
        before = None
        while before != (before := (scope, *values.values())):
            for parameter, operand in zip(parameters, term.operands, strict=False):
                if isinstance(parameter, Arrow):
                    if not isinstance(operand, Lam):
                        continue
                    source, name = str(parameter.source), str(parameter.target)
                    operand = operand.body
                    inner = (values[source] if source in values else masks[source], *scope)
                else:
                    source, name, inner = "", parameter, scope
                typing = self.infer(operand, inner, values[name] if name in values else masks[name])
                if not typing:
                    return None
                if name in values:
                    values[name] = typing[0]
                if source in values:
                    values[source] = typing[1][0]
                scope = typing[1][1:] if source else typing[1]
        sorts = values[result] if result in values else masks[result] & wanted
        return (sorts, scope) if sorts else None

    def misfit(self, term: Term) -> Term:
        """The smallest ill-sorted part of a closed term; the term itself if there is none."""
        scope = (ANY,) * term.depth
        parts = (part for part in term.subterms() if not self.infer(part, scope, ANY))
        return min(parts, key=lambda part: part.order, default=term)

    def mismatch(self, term: Term) -> str:
        """Says where an ill-sorted closed term goes wrong."""
        part = self.misfit(term)
        if isinstance(part, App) and part.op in self._overloads:
            given = ", ".join(self.named(self.sorts(o, (ANY,) * term.depth)) for o in part.operands)
            known = "; ".join(map(str, self.signature.constants.get(part.op, ()))) or "nothing"
            return f"{part.op} does not apply to {given} (it is defined for {known})"
        return f"the types in {part} do not fit together"
