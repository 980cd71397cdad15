"""Lambda terms on SymPy, with de Bruijn indices.

Terms are interned and reduce as they are built, so every term is in beta normal form and two
terms that differ only in variable names or in the order of conjuncts are the same object.
"""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator
from typing import Any, Self, TypeVar, cast
from weakref import WeakValueDictionary

from sympy import Basic

from semparse.errors import LimitError

MAX_DEPTH = 150
MAX_SIZE = 20_000

_interned: WeakValueDictionary[tuple[Any, ...], Any] = WeakValueDictionary()
_NONE: frozenset[str] = frozenset()
_T = TypeVar("_T", bound="Term")


class Term(Basic):
    __slots__ = ("__weakref__", "constants", "depth", "free", "order", "size")

    free: int  # bit i is set if Var(i) occurs free
    constants: frozenset[str]
    depth: int
    size: int
    order: tuple[Any, ...]  # a structural sort key: small terms first, never a hash

    __hash__ = object.__hash__
    __eq__ = object.__eq__
    __ne__ = object.__ne__

    def __call__(self, *operands: Term) -> Term:
        return App(self, *operands)

    def __init__(self, *fields: object) -> None:
        """Interning happens in `__new__`."""

    def __getstate__(self) -> None:
        return None

    def replaced(self, rule: dict[Any, Term] | Substitution) -> Term:
        return cast(Term, Basic.xreplace(self, rule))

    def subterms(self) -> Iterator[Term]:
        """This term and all below it, parents first."""
        pending: list[Any] = [self]
        while pending:
            term = pending.pop()
            yield term
            pending.extend(reversed(term.args))

    def mentions(self, names: Container[str]) -> bool:
        return any(name in names for name in self.constants)

    def _sympystr(self, printer: object) -> str:
        from semparse.logic.printing import show

        return show(self)

    def _latex(self, printer: object) -> str:
        from semparse.logic.latex import latex_form

        return latex_form(self)


def _make(
    cls: type[_T], key: tuple[Any, ...], label: tuple[Any, ...], args: tuple[Term, ...] = ()
) -> _T:
    term = cast(_T, Basic.__new__(cls, *args))
    free, depth, size, constants = 0, 0, 1, _NONE
    for arg in args:
        if not arg.constants <= constants:
            constants = arg.constants | constants if constants else arg.constants
        free |= arg.free
        size += arg.size
        depth = max(depth, arg.depth)
    if depth >= MAX_DEPTH:
        raise LimitError(f"the term is nested more than {MAX_DEPTH} deep")
    if size > MAX_SIZE:
        raise LimitError(f"the term has more than {MAX_SIZE:,} parts")
    term.free, term.depth, term.size, term.constants = free, depth + 1, size, constants
    term.order = (size, *label, *[arg.order for arg in args])
    _interned[key] = term
    return term


class Var(Term):
    """The variable bound by the `index`-th enclosing lambda, counting from 0."""

    __slots__ = __match_args__ = ("index",)
    index: int

    def __new__(cls, index: int) -> Self:
        term: Self | None = _interned.get(key := (cls, index))
        if term is None:
            term = _make(cls, key, (0, -index))
            term.index, term.free = index, 1 << index
        return term

    def __getnewargs__(self) -> tuple[Any, ...]:
        return (self.index,)


class Const(Term):
    """An operator or a constant of the ontology. Its type is in a `Signature`."""

    __slots__ = __match_args__ = ("name",)
    name: str

    def __new__(cls, name: str) -> Self:
        term: Self | None = _interned.get(key := (cls, name))
        if term is None:
            term = _make(cls, key, (1, name))
            term.name, term.constants = name, frozenset([name])
        return term

    def __getnewargs__(self) -> tuple[Any, ...]:
        return (self.name,)


class Entity(Term):
    """An individual, such as `idaho:state`."""

    __slots__ = __match_args__ = ("name", "sort")
    name: str
    sort: str

    def __new__(cls, name: str, sort: str) -> Self:
        term: Self | None = _interned.get(key := (cls, name, sort))
        if term is None:
            term = _make(cls, key, (2, name, sort))
            term.name, term.sort = name, sort
        return term

    def __getnewargs__(self) -> tuple[Any, ...]:
        return (self.name, self.sort)

    @property
    def key(self) -> str:
        """What stands for it in the database."""
        return f"{self.name}:{self.sort}"


class Literal(Term):
    """A number or a text. Dates are texts in ISO 8601."""

    __slots__ = __match_args__ = ("value",)
    value: int | float | str

    def __new__(cls, value: int | float | str) -> Self:
        if not isinstance(value, str):
            if not abs(value) < 1e300:
                raise LimitError("the number is too large")
            value = int(value) if value == int(value) and abs(value) < 2**63 else float(value)
        term: Self | None = _interned.get(key := (cls, value))
        if term is None:
            term = _make(cls, key, (4 if isinstance(value, str) else 3, value))
            term.value = value
        return term

    def __getnewargs__(self) -> tuple[Any, ...]:
        return (self.value,)


class Lam(Term):
    __slots__ = __match_args__ = ("body",)
    body: Term

    def __new__(cls, body: Term) -> Self:
        term: Self | None = _interned.get(key := (cls, body))
        if term is None:
            term = _make(cls, key, (5,), (body,))
            term.body = body
            term.free >>= 1
        return term

    def _xreplace(self, rule: Any) -> tuple[Term, bool]:
        if type(rule) is Substitution and self not in rule:
            return Lam(self.body.replaced(rule.under_binder())), True
        return cast(tuple[Term, bool], Basic._xreplace(self, rule))


class App(Term):
    """A constant or variable applied to operands. `op` is the constant's name, or ""."""

    __slots__ = ("head", "op", "operands")
    __match_args__ = ("op", "operands")
    head: Term
    op: str
    operands: tuple[Term, ...]

    def __new__(cls, head: Term, *operands: Term) -> Term:  # type: ignore[misc]
        if not operands:
            return head
        if type(head) is Lam:
            body, taken = head.body, 1
            while taken < len(operands) and type(body) is Lam:
                body, taken = body.body, taken + 1
            reduced = body.replaced(Substitution(operands[taken - 1 :: -1]))
            return App(reduced, *operands[taken:])
        if type(head) is App:
            operands = head.operands + operands
            head = head.head
        op = head.name if type(head) is Const else ""
        if op == "and" or op == "or":
            members = {member for operand in operands for member in _members(op, operand)}
            members.discard(TRUE if op == "and" else FALSE)
            if len(members) < 2:
                return members.pop() if members else TRUE if op == "and" else FALSE
            operands = tuple(sorted(members, key=lambda member: member.order))
        elif op == "row":
            operands = tuple(member for operand in operands for member in _members(op, operand))
        term: App | None = _interned.get(key := (head, *operands))
        if term is None:
            term = _make(cls, key, (6,), key)
            term.head, term.op, term.operands = head, op, operands
        return term


class Substitution:
    """A parallel substitution, in the shape that SymPy's `xreplace` takes.

    The first free variables become `values`; the others are renumbered to follow `room` new ones.
    """

    __slots__ = ("binders", "room", "values")

    def __init__(self, values: tuple[Term, ...], room: int = 0, binders: int = 0) -> None:
        self.values, self.room, self.binders = values, room, binders

    def under_binder(self) -> Substitution:
        return Substitution(self.values, self.room, self.binders + 1)

    def __contains__(self, term: Term) -> bool:
        return type(term) is Var or not term.free >> self.binders

    def __getitem__(self, term: Term) -> Term:
        if type(term) is not Var or term.index < self.binders:
            return term
        position = term.index - self.binders
        if position < len(self.values):
            return lift(self.values[position], self.binders)
        return Var(term.index - len(self.values) + self.room)


TRUE, FALSE = Const("true"), Const("false")
X = Var(0)


def lift(term: Term, binders: int = 1) -> Term:
    """`term` as it is written under `binders` more lambdas."""
    return term.replaced(Substitution((), binders)) if binders and term.free else term


def lower(term: Term) -> Term:
    """`term`, which does not use the nearest variable, as written outside that lambda."""
    return Lam(term)(TRUE)


def swapped(term: Term, old: Term, new: Term) -> Term:
    """`term` with `new` for `old`; both may have free variables."""
    if term is old:
        return new
    if isinstance(term, Lam):
        return Lam(swapped(term.body, lift(old), lift(new)))
    if isinstance(term, App):
        return term.head(*(swapped(operand, old, new) for operand in term.operands))
    return term


def call(op: str, *operands: Term) -> Term:
    return App(Const(op), *operands)


def conjunction(members: Iterable[Term]) -> Term:
    return call("and", TRUE, *members)


def conjuncts(term: Term) -> tuple[Term, ...]:
    return () if term is TRUE else _members("and", term)


def disjuncts(term: Term) -> tuple[Term, ...]:
    return _members("or", term)


def unwrapped(term: Term) -> tuple[int, Term]:
    """The number of leading lambdas, and what is under them."""
    count = 0
    while isinstance(term, Lam):
        count, term = count + 1, term.body
    return count, term


def wrapped(term: Term, count: int) -> Term:
    for _ in range(count):
        term = Lam(term)
    return term


def _members(op: str, term: Term) -> tuple[Term, ...]:
    return term.operands if type(term) is App and term.op == op else (term,)
