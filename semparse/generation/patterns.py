"""Flattens a meaning into facts about referents, whatever its scope.

A meaning has a *port* for each `e` in its type. Combining two meanings equates ports, so a chart
can tell what a phrase is about without reducing it (Kanazawa 2007). Scope is lost, and so is any
second use of an argument. The result is a filter: what passes is still reduced and compared.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from semparse.ccg.factoring import SYMBOLS
from semparse.logic.terms import App, Const, Lam, Term, Var
from semparse.logic.types import Arrow, Signature, Type, function, spine

CHOICES = ("first choice", "second choice")
_SELECTOR = function("t", "t", "t")  # picks one of two claims; its port says which
_SILENT = frozenset({"and", "implies", "true", "by", "several", "other", "next", "entity"})
_SAME = frozenset({"contrast", "only", "distinct", "row"})  # as their last operand
_UNRELATED = frozenset({"as_for", "that_of", "asked"})
_DETERMINERS = frozenset({"the", "some", "any", "each", "which", "exists"})
_MARKS = {
    "every": "every",
    "forall": "every",
    "min": "minimum",
    "max": "maximum",
    "ascending": "upward",
    "descending": "downward",
}
_LIMITS = {"top": "first", "bottom": "first", "nthmax": "nth", "nthmin": "nth"}


class Fact(NamedTuple):
    symbol: str | Term  # a constant's name, or an entity or a literal
    referents: tuple[int, ...]
    said: bool = True  # if not, it only tests a type, as "the Ohio river" does


@dataclass(frozen=True)
class Pattern:
    ports: tuple[int, ...]
    facts: Sequence[Fact]
    binders: Sequence[tuple[int, str]]  # referents with the operator that gives each, outer first


@cache
def width(shape: Type) -> int:
    if isinstance(shape, Arrow) and shape != _SELECTOR:
        return width(shape.source) + width(shape.target)
    return int(shape != "t")


def patterns(term: Term, shape: Type, signature: Signature) -> list[Pattern]:
    """Two if it lets an argument pick between two claims, as a Chinese grade does."""
    first = _Flattener(signature, 0)
    found = [first.pattern(term, shape)]
    return [*found, _Flattener(signature, 1).pattern(term, shape)] if first.chose else found


class _Selector(NamedTuple):
    port: int


class _Flattener:
    """Evaluates a term, with referents as the values of `e` and `t`."""

    def __init__(self, signature: Signature, choice: int) -> None:
        self._signature, self._choice, self.chose = signature, choice, False
        self._parents: list[int] = []
        self._facts: list[Fact] = []
        self._binders: list[tuple[int, str]] = []

    def pattern(self, term: Term, shape: Type) -> Pattern:
        ports = self._fresh(width(shape))
        self._expose(self._value(term, ()), shape, ports)
        facts = [f._replace(referents=tuple(map(self._root, f.referents))) for f in self._facts]
        binders = [(self._root(referent), op) for referent, op in self._binders]
        return Pattern(tuple(map(self._root, ports)), facts, binders)

    def _new(self, binder: str = "") -> int:
        self._parents.append(referent := len(self._parents))
        self._binders += [(referent, binder)] * bool(binder)
        return referent

    def _fresh(self, count: int) -> list[int]:
        return [self._new() for _ in range(count)]

    def _root(self, referent: int) -> int:
        while self._parents[referent] != referent:
            referent = self._parents[referent]
        return referent

    def _merged(self, one: int, other: int) -> int:
        self._parents[self._root(other)] = self._root(one)
        return one

    def _say(self, symbol: str | Term, *referents: int) -> int:
        """Returns the last referent."""
        name = SYMBOLS.get(symbol) or _MARKS.get(symbol) if isinstance(symbol, str) else None
        self._facts.append(Fact(name or symbol, referents))
        return referents[-1] if referents else self._new()

    def _expose(self, value: Any, shape: Type, ports: Sequence[int]) -> None:
        """Ties a value to the ports of its shape."""
        if isinstance(value, _Selector):
            self._merged(ports[0], value.port)
        elif shape == _SELECTOR:
            claims = self._fresh(2)
            if (picked := value(claims[0])(claims[1])) in claims:
                self._facts.append(Fact(CHOICES[claims.index(picked)], (ports[0],), said=False))
        elif isinstance(shape, Arrow):
            taken = width(shape.source)
            argument = self._parameter(shape.source, ports[:taken])
            self._expose(value(argument), shape.target, ports[taken:])
        elif ports:
            self._merged(ports[0], value)

    def _parameter(self, shape: Type, ports: Sequence[int]) -> Any:
        """The value that stands for an argument. Only its first use is tied to its ports."""
        if shape == _SELECTOR:
            return _Selector(ports[0])
        if not isinstance(shape, Arrow):
            return ports[0] if ports else self._new()
        unused, taken = [ports], width(shape.source)

        def applied(argument: Any) -> Any:
            own = unused.pop() if unused else self._fresh(len(ports))
            self._expose(argument, shape.source, own[:taken])
            return self._parameter(shape.target, own[taken:])

        return applied

    def _value(self, term: Term, scope: tuple[Any, ...]) -> Any:
        match term:
            case Var(index):
                return scope[index]
            case Lam(body):
                return lambda argument: self._value(body, (argument, *scope))
            case Const("_"):
                return self._new()
            case Const(name):
                return self._applied(name, ())
            case App("", operands):
                value = self._value(term.head, scope)
                if isinstance(value, _Selector):
                    self.chose = True
                    self._facts.append(Fact(CHOICES[self._choice], (value.port,), said=False))
                    return self._value(operands[self._choice], scope)
                for operand in operands:
                    value = value(self._value(operand, scope))
                return value
            case App(op, operands):
                return self._applied(op, [self._value(operand, scope) for operand in operands])
        return self._say(term, self._new("name"))

    def _applied(self, op: str, values: Sequence[Any]) -> int:
        call: list[Any] = [op, *values]
        match call:
            case _ if op in _SILENT or op in _UNRELATED:
                return self._new()
            case "=" | "measure" | "convert" | "both", one, other:
                return self._merged(one, other)
            case "!=", one, other:
                self._say("not")
                return self._merged(one, other)
            case "not", _:
                return self._say("not")
            case "either", one, other:
                return self._say(op, self._merged(one, other))
            case "or", first, *others:
                for _ in others:
                    self._say(op)
                return int(first)
            case *_, last if op in _SAME:
                return int(last)
            case ("tally",):
                return self._say("count", self._new())
            case "qua", referent, kind:
                return self._tested(referent, kind)
            case ("such", referent, condition) | ("among", condition, referent):
                condition(referent)
                return int(referent)
            case "select", referent, columns:
                return int(columns(referent))
            case "ascending" | "descending", referent, measure:
                measure(referent)
                self._say(op)
                return int(referent)
            case _, members, *more if callable(members):
                members(referent := self._new(op))
                return self._of_set(op, referent, more)
        if self._signature.is_predicate(op) or (values and op in SYMBOLS) or op in _MARKS.values():
            return self._say(op, *values)
        return self._say(op, *values, self._new("value"))

    def _of_set(self, op: str, member: int, more: Sequence[Any]) -> int:
        call: list[Any] = [op, *more]
        match call:
            case _ if op in _DETERMINERS:
                pass
            case ("no",):
                self._say("not")
            case "exactly", number:
                self._say("first", number)
            case "counted", degree:
                degree(self._say(op, member))
            case "sum" | "avg" | "min" | "max", measure:
                return self._say(op, measure(member))
            case _, measure, *number if callable(measure):
                self._say(op, measure(member))
                if number:
                    self._say(_LIMITS[op], *number)
            case _:
                self._say(op, member)
        return member

    def _tested(self, referent: int, kind: Callable[[int], int]) -> int:
        before = len(self._facts)
        kind(referent)
        sorts = self._signature.sorts
        tests = [f._replace(said=False) for f in self._facts[before:] if f.symbol in sorts]
        self._facts[before:] = tests
        return referent


def form_shape(form: Term, signature: Signature) -> Type:
    """A set is asked for as its members are."""
    head = form.op if isinstance(form, App) else form.name if isinstance(form, Const) else ""
    return "t" if spine(signature.type_of(head) or "e")[1] == "t" else "e"
