"""Writes join paths as terms, and keeps those terms as plain as a person would write them.

A step to the many rows that refer to one is first written in place, as `via(link, table, row)`.
It becomes a variable once it is known which conditions or cells speak of the same row.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from semparse.linking.schema import Node, Step
from semparse.logic.terms import (
    App,
    Lam,
    Literal,
    Term,
    Var,
    X,
    call,
    conjunction,
    conjuncts,
    lift,
    lower,
    swapped,
)

VIA = "via"


def referring(node: Node, value: Term) -> Term:
    """The rows whose link or column is `value`."""
    return call(VIA, node.function, Literal(node.table), value)


def followed(row: Term, steps: Iterable[Step]) -> Term:
    for link, up in steps:
        row = link.function(row) if up else referring(link, row)
    return row


def met(a: Term, b: Term) -> Term:
    """`a = b`, with the steps down at the end of each taken up from the other."""
    for first, second in ((a, b), (b, a)):
        match first:
            case App("via", (function, _, value)):
                return met(function(second), value)
    return (
        call("=", b, a) if isinstance(a, Var | Literal) and isinstance(b, App) else call("=", a, b)
    )


def _steps_down(term: Term) -> Iterator[App]:
    """The innermost, outside any lambda."""
    if isinstance(term, App) and VIA in term.constants:
        if term.op == VIA and VIA not in term.operands[2].constants:
            yield term
        else:
            yield from (found for operand in term.operands for found in _steps_down(operand))


def _rows(step: App) -> list[Term]:
    """What makes `X` one of the step's rows."""
    function, table, value = step.operands
    assert isinstance(table, Literal)
    return [call(str(table.value), X), call("=", function(X), lift(value))]


def _abstracted(term: Term, step: Term) -> Term:
    return swapped(lift(term), lift(step), X)


def bound(condition: Term, apart: bool = False) -> Term:
    """Conditions that take the same step share its row, unless they are to be kept `apart`."""
    parts = list(conjuncts(condition))
    while step := next((found for part in parts for found in _steps_down(part)), None):
        sharing = [part for part in parts if step in _steps_down(part)][: 1 if apart else None]
        inner = bound(conjunction(_abstracted(part, step) for part in sharing))
        parts = [part for part in parts if part not in sharing]
        parts.append(call("exists", Lam(conjunction([*_rows(step), inner]))))
    return conjunction(parts)


def tests_twice(condition: Term) -> bool:
    """Whether two conditions test one column of rows that are a step down."""
    tested = [
        part.operands[0]
        for part in conjuncts(condition)
        if isinstance(part, App) and VIA in part.operands[0].constants
    ]
    return len(set(tested)) < len(tested)


def valued(term: Term) -> Term:
    """A value with a set in place of each step down."""
    while step := next(_steps_down(term), None):
        term = swapped(term, step, call("the", Lam(conjunction(_rows(step)))))
    return term


def tabulated(cells: Sequence[Term]) -> Term:
    """A row, or a row for each of those that the cells step down to."""
    row = call("row", *cells)
    if step := next(_steps_down(row), None):
        inner = tabulated([_abstracted(cell, step) for cell in cells])
        return call("select", call("the", Lam(conjunction(_rows(step)))), Lam(inner))
    return row if cells[1:] else cells[0]


def definition(body: Term) -> tuple[Term, Term] | None:
    """A conjunct that equates `X` with something else, and that thing."""
    for part in conjuncts(body):
        if isinstance(part, App) and part.op == "=" and X in part.operands:
            other = part.operands[part.operands[0] is X]
            if not other.free & 1:
                return part, other
    return None


def some(body: Term, table: str) -> Term | None:
    """`∃x. body` without the variable, if that says the same."""
    if not (found := definition(body)):
        return None
    part, value = found
    rest = [other for other in conjuncts(body) if other is not part]
    if isinstance(value, Var | Literal):
        return Lam(conjunction(rest))(lower(value))
    rest = [other for other in rest if other is not call(table, X)]
    plain = all(
        isinstance(o, App) and not o.mentions({"not", "or"}) and not has_binder(o) for o in rest
    )
    single = len(rest) == 1 or not has_binder(value)
    return Lam(conjunction(rest))(lower(value)) if rest and plain and single else None


def has_binder(term: Term) -> bool:
    return (
        isinstance(term, App)
        and term.op != VIA
        and any(isinstance(operand, Lam) or has_binder(operand) for operand in term.operands)
    )


def binds(condition: Term, index: int = 0) -> bool:
    """Whether it gives values to a variable, and does not only test them."""
    match condition:
        case App("=", (left, right)):
            return Var(index) in (left, right) and not (left.free & right.free) >> index & 1
        case App("and", parts):
            return any(binds(part, index) for part in parts)
        case App("exists", (Lam(body),)):
            return binds(body, index + 1)
    return False


def values_of(node: Node) -> Term:
    """That `X` is a value of the column."""
    return call(
        "exists", Lam(call("and", call(node.table, X), call("=", node.function(X), Var(1))))
    )


def negated(condition: Term) -> Term:
    """A row with no value is not among those with another value, as in SQL."""
    match condition:
        case App("=", (App() as value, Literal() as constant)) if not has_binder(value):
            return call("!=", value, constant)
        case App("not", (inner,)):
            return inner
    return call("not", condition)


def is_many(value: Term) -> bool:
    """Whether it is a column of rows that a step down or a set gives."""
    rows = value.operands[0] if isinstance(value, App) else None
    return isinstance(rows, App) and rows.op in (VIA, "the")


def total(value: Term) -> Term | None:
    """The sum of a column over the rows that a path leads to."""
    if not isinstance(value, App) or len(value.operands) != 1:
        return None
    match value.operands[0]:
        case App("via", (_, Literal(table), _)) as rows:
            members = conjunction([call(str(table), X), bound(met(X, lift(rows)))])
            return call("sum", Lam(members), Lam(value.head(X)))
        case App("the", (members,)):
            return call("sum", members, Lam(value.head(X)))
    return None


def flattened(members: Lam) -> Lam:
    """`λx. x = the(s)` is `s`."""
    match definition(members.body):
        case (part, App("the", (inner,))):
            return Lam(
                conjunction([inner(X), *(p for p in conjuncts(members.body) if p is not part)])
            )
    return members


def is_domain(condition: Term) -> bool:
    """Whether it is what `values_of` gives."""
    match condition:
        case App("exists", (Lam(App("and", (App(_, (Var(0),)), App("=", (_, Var(1)))))),)):
            return True
    return False


def known_value(condition: Term) -> Term | None:
    """The value of which a condition says only that it is not missing."""
    match condition:
        case App("exists", (Lam(body),)) if found := definition(body):
            nouns = (p for p in conjuncts(body) if p is not found[0])
            if all(isinstance(noun, App) and noun.operands == (X,) for noun in nouns):
                return lower(found[1])
    return None
