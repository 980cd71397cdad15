"""Makes the parts of a linked form speak of the same rows, where a person would mean that.

Each phrase is linked by itself, so "the region with the highest sales in 2024" first takes one
step to the sales that it adds up, and another to those of 2024.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations

from semparse.linking import joins
from semparse.linking.choices import Choices, UnlinkableError
from semparse.linking.schema import Schema
from semparse.logic.terms import (
    TRUE,
    App,
    Lam,
    Literal,
    Term,
    Var,
    X,
    call,
    conjunction,
    conjuncts,
    lower,
)
from semparse.logic.types import AGGREGATES, ORDERS, RANKINGS


@dataclass(frozen=True)
class Tidier:
    """If the question `compares` things with their like, a table may be joined to itself."""

    schema: Schema
    choices: Choices
    compares: bool

    def finished(self, form: Term) -> Term:
        """Also pays for parts that say little, which are how a misreading hides a word."""
        form = self.tidied(form)
        for part in form.subterms():
            if value := joins.known_value(part):
                is_flag = (node := self.schema.measured(value)) is not None and node.kind == "flag"
                self.choices.pay(0.7 + 4 * is_flag, "only known")
            elif _is_given_key(part) and form.mentions(AGGREGATES):
                self.choices.pay(1.5)
        match form:
            case App("select", (source, Lam(body))):
                cells = body.operands if isinstance(body, App) and body.op == "row" else (body,)
                if set(map(_equated, _conditions(source))).issuperset(cells):
                    self.choices.pay(2.0, "all given")
            case Lam(body) if any(_equated(p) is X and p.size < 5 for p in conjuncts(body)):
                raise UnlinkableError  # the answer would be the question's own word
        return form

    def tidied(self, term: Term) -> Term:
        if isinstance(term, Lam):
            return Lam(self.tidied(term.body))
        if not isinstance(term, App) or (term.depth < 3 and term.op != "="):
            return term
        match rebuilt := term.head(*map(self.tidied, term.operands)):
            case App("exists", (Lam(body),)):
                return self._without_variable(body) or rebuilt
            case App("and", parts):
                return self._conjoined(parts)
            case App("not", (inner,)):
                return joins.negated(inner)
            case App("=", (a, b)) if a is b:
                return TRUE
            case App("=", (Literal(), Literal())):
                raise UnlinkableError
            case App(op, (source, Lam(body), *more)) if op in (*RANKINGS, *ORDERS, "select"):
                return call(op, source, Lam(self._narrowed(body, _conditions(source))), *more)
        return rebuilt

    def _without_variable(self, body: Term) -> Term | None:
        """`∃y. email(y) = email(x) ∧ p(y)` is `p(x)`, and `∃y. y = f(x) ∧ p(y)` is `p(f(x))`."""
        parts = [
            p for p in conjuncts(body) if not (isinstance(p, App) and p.op in self.schema.tables)
        ]
        for part in parts:
            if not (isinstance(part, App) and part.op == "="):
                continue
            a, b = part.operands
            while (
                isinstance(a, App)
                and isinstance(b, App)
                and a.head is b.head
                and not a.operands[1:]
            ):
                a, b = a.operands[0], b.operands[0]
            other, rest = b if a is X else a, conjunction(p for p in parts if p is not part)
            if X not in (a, b) or other.free & 1 or joins.has_binder(other):
                continue
            if X in part.operands:
                if rest is TRUE or (rest.mentions({"not", "count"}) and joins.has_binder(rest)):
                    continue  # these hold of a missing value too
            elif self.compares:
                continue
            else:
                self.choices.pay(0.5, "self join")
            result = self.tidied(Lam(rest)(lower(other)))
            if X in part.operands and isinstance(other, App) and other.op not in result.constants:
                return call("and", result, call("exists", Lam(part)))  # it is still not missing
            return result
        return None

    def _conjoined(self, given: Sequence[Term]) -> Term:
        parts = list(given)
        for part, other in permutations(given, 2):
            if part in parts and other in parts and (one := self._as_one(part, other)):
                parts = [*(p for p in parts if p not in (part, other)), one]
                return self.tidied(conjunction(parts))
        return conjunction(self._narrowed(part, parts) for part in parts)

    def _as_one(self, part: Term, other: Term) -> Term | None:
        match part, other:
            case App("=", (value, Literal())), App("=" | "or") if _equated(other) is value:
                self.choices.pay(0.5, "either value")  # "HR and Legal": no row has both
                return call("or", part, other)
            case App("exists", (Lam(first),)), App("exists", (Lam(second),)):
                a, b = set(conjuncts(first)), set(conjuncts(second))
                if a <= b:
                    return other
                if _same_rows(first, second):
                    return call("exists", Lam(call("and", first, second)))
        known = joins.known_value(part)
        positive = isinstance(other, App) and other.op not in ("or", "not")
        return other if known and positive and known in other.subterms() else None

    def _narrowed(self, term: Term, conditions: Sequence[Term]) -> Term:
        """The aggregates and sets in `term` range over the rows that the conditions are about."""
        if not isinstance(term, App) or not joins.has_binder(term):
            return term
        if term.op not in (*AGGREGATES, "the"):
            return term.head(*(self._narrowed(operand, conditions) for operand in term.operands))
        members, *more = term.operands
        assert isinstance(members, Lam)
        for rows in _steps(conditions):
            wanted = call("and", members.body, rows)
            if wanted is not members.body and _same_rows(members.body, rows):
                narrow = self.choices.choose([(0.0, True), (0.8, False)])
                self.choices.pay(0.0, f"narrowed {term.op} {narrow}")
                members = Lam(wanted) if narrow else members
        return term.head(members, *more)


def _conditions(source: Term) -> Sequence[Term]:
    match source:
        case Lam(body):
            return conjuncts(body)
        case App(op, (inner, *_)) if op in (*RANKINGS, *ORDERS, "the"):
            return _conditions(inner)
    return ()


def _steps(conditions: Sequence[Term]) -> Iterator[Term]:
    for part in conditions:
        match part:
            case App("exists", (Lam(body),)):
                yield body


def _same_rows(first: Term, second: Term) -> bool:
    """Whether two sets have one tie to the variables outside, and test different columns."""
    a, b = set(conjuncts(first)), set(conjuncts(second))
    tested = [{_tested(part) for part in own} for own in (a - b, b - a)]
    return any(part.free > 1 and part.free & 1 for part in a & b) and not tested[0] & tested[1]


def _tested(part: Term) -> Term:
    while isinstance(part, App) and part.op in ("not", "or"):
        part = part.operands[0]
    if not isinstance(part, App) or part.op == "exists":
        return part.head if isinstance(part, App) else part
    return part.operands[0]


def _equated(part: Term) -> Term | None:
    """The value that is said to be a constant, or one of several."""
    match part:
        case App("=", (value, Literal())) if not joins.has_binder(value):
            return value
        case App("or", options) if len(values := set(map(_equated, options))) == 1:
            return values.pop()
    return None


def _is_given_key(part: Term) -> bool:
    """Whether it ranges over a column's values, and also says which one."""
    match part:
        case App("exists", (Lam(body),)):
            tests = [p.operands for p in conjuncts(body) if isinstance(p, App) and p.op == "="]
            keys = {value for value, other in tests if other is Var(1)}
            return any(value in keys and isinstance(other, Literal) for value, other in tests)
    return False
