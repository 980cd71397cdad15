"""Links conditions: tests of columns, cell values, and ties between two things."""

from __future__ import annotations

from typing import TYPE_CHECKING

from semparse.linking import joins
from semparse.linking.choices import UnlinkableError
from semparse.linking.comparisons import (
    SPELLING,
    YEARS,
    anything,
    compared,
    misfit,
    ordinal,
)
from semparse.linking.schema import LINK, NUMERIC, TABLE, TEST, TEXTUAL, Node
from semparse.linking.slots import Option
from semparse.linking.variables import Bound, Clue, Scope, Value
from semparse.logic.terms import (
    TRUE,
    App,
    Const,
    Entity,
    Lam,
    Literal,
    Term,
    Var,
    X,
    call,
    conjunction,
    lift,
)
from semparse.logic.types import COMPARISONS, MIRRORED

if TYPE_CHECKING:
    from semparse.linking.linker import Linker

_TESTS = COMPARISONS | SPELLING | {"=", "!="}
_SAME_TWICE = 1.0  # for two nouns that are one row
_NOT_ITS_VALUE = 2.5


class Conditions:
    def __init__(self, linker: Linker) -> None:
        self.linker, self.router = linker, linker.router
        self.schema, self.slots, self.choices = linker.schema, linker.slots, linker.choices

    def condition(self, term: Term, scope: Scope) -> Term:
        """Its steps down are left for the nearest binder, negation or disjunction to bind."""
        match term:
            case Const():
                return term
            case App("and", parts):
                return conjunction([self.condition(part, scope) for part in parts])
            case App("or" | "implies" as op, parts):
                return call(op, *(self.linker.bound(self.condition(part, scope)) for part in parts))
            case App("not", (inner,)):
                return joins.negated(self.linker.bound(self.condition(inner, scope)))
            case App("exists", (Lam() as members,)):
                body, bound = self.linker.opened(members, scope, (), "exists")
                return joins.some(body, bound.node.table) or call(
                    "exists", self.linker.closed(body, bound)
                )
            case App("forall", (Lam(App("implies", (given, claim))),)):
                self.choices.pay(0.0, "forall")
                return call(
                    "not",
                    self.condition(
                        call("exists", Lam(call("and", given, call("not", claim)))), scope
                    ),
                )
            case App("belongs", (a, b)):
                return self._related(a, b, scope, "belongs")
            case App("one_of", (Var(a), Var(b))):
                many, one = scope[a].node, scope[b].node
                paths = self.schema.paths(one.table, many.table)
                if one.kind == TABLE and not (paths and "d" in paths[0].shape):
                    raise UnlinkableError
                return self._related(Var(a), Var(b), scope, "belongs")
            case App("between", (value, low, high)):
                return self._between(value, low, high, scope)
            case App(op, (a, b)) if op in _TESTS:
                return self._test(op, a, b, scope)
            case App("entity"):
                return TRUE
            case App(op, (subject,)) if op in self.slots.named:
                if any(option.node.kind == TEST for option in self.slots.named[op].options[:1]):
                    return self.linker.attribute(op, subject, scope, anything, "test")[0]
                if isinstance(subject, Var) and not scope[subject.index].named:
                    raise UnlinkableError  # "customers and employees" are of no one table
                same = call("and", call(op, X), call("=", X, lift(subject)))
                return self.condition(call("exists", Lam(same)), scope)
            case App(op, operands) if op:
                return call(op, *(self.linker.value(operand, scope)[0] for operand in operands))
        raise UnlinkableError

    def _holds(self, cell: Entity, value: Value, use: str) -> Term:
        term, bound = value
        if bound is None:
            raise UnlinkableError
        own = bound.node.function

        def fit(node: Node) -> float:
            return _NOT_ITS_VALUE * (
                use != "belongs" and bound.node.kind != TABLE and node.function is not own
            )

        option, rows = self.router.reach(cell.name, term, bound, fit, use)
        if rows is None:
            return call("or", *(call("=", term, literal) for literal in option.values))
        assert option.test
        own_row = bound.node.kind == TABLE and option.node.table == bound.node.table
        self.choices.pay(0.0, f"holds {use} {option.node.kind} {own_row} {bound.named}")
        return option.test(rows)

    def _related(self, a: Term, b: Term, scope: Scope, use: str) -> Term:
        if isinstance(a, Entity) and not isinstance(b, Entity):
            a, b = b, a
        if isinstance(b, Entity):
            options = self.slots.named[b.name].options
            held = {option.node.function for option in options}

            def fit(node: Node) -> float:
                return _NOT_ITS_VALUE * (node.kind != LINK and node.function not in held)

            return self._holds(b, self.linker.value(a, scope, [options], fit, "cell test"), use)
        left, source = self.linker.value(a, scope, self._hint(b, scope))
        right, target = self.linker.value(b, scope, [[Option(source.node)]] if source else ())
        if source is None or target is None:
            if use == "belongs" or TABLE in [
                found.node.kind for found in (source, target) if found
            ]:
                raise UnlinkableError
            return self._compared("=", (left, source), (right, target))
        both_values = TABLE not in (source.node.kind, target.node.kind)
        if both_values and (use == "=" or source.node.function is target.node.function):
            if source.node.function is target.node.function:
                self.choices.pay(0.0, "equal values")
                return call("=", left, right)
            return self._compared("=", (left, source), (right, target))
        same = source.node is target.node
        twice = _SAME_TWICE * (same and use == "belongs" and source.named and target.named)
        start, role = (source, target.role) if use == "belongs" else (Bound(source.node), None)
        ways = [
            (cost + (2.0 * (use == "=" and same) if path.steps else twice), path)
            for cost, path in self.router.paths(start, target.node.table, role)
        ]
        cost, path = self.choices.choose((way[0], way) for way in ways)
        rows = self.router.walk(
            left,
            source,
            cost + 0.7 * (use == "=" and not same),
            path,
            f"{use} {target.node.kind == TABLE}",
        )
        return joins.met(rows if target.node.kind == TABLE else target.node.function(rows), right)

    def _hint(self, term: Term, scope: Scope) -> list[Clue]:
        return [[Option(scope[term.index].node)]] if isinstance(term, Var) else []

    def _test(self, op: str, a: Term, b: Term, scope: Scope) -> Term:
        if isinstance(a, Literal) and op in MIRRORED:
            op, a, b = MIRRORED[op], b, a
        match b:
            case App("measure", (Literal(int(number) | float(number)), Const(unit))):
                value, scale = self.linker.in_unit(a, unit, scope)
                return call(op, value, Literal(float(f"{number * scale:.15g}")))
        if isinstance(b, Entity) and op not in ("=", "!="):
            b = Literal(self.slots.named[b.name].text)
        if isinstance(constant := b, Literal):
            value, bound = self.linker.measure(
                a, scope, lambda node: misfit(op, node, constant), "test"
            )
            if bound is None:
                if isinstance(constant.value, str):
                    raise UnlinkableError
                is_year = constant.value in YEARS
                if is_year and op == "=":
                    raise UnlinkableError
                self.choices.pay(1.0 * is_year, f"test computed {op == '='} {is_year}")
                return call(op, value, constant)
            text = (
                isinstance(constant.value, str)
                and bound.node.kind in TEXTUAL
                and op not in SPELLING
            )
            kind = "year" if constant.value in YEARS else type(constant.value).__name__
            self.choices.pay(1.0 * text, f"test {op} {bound.node.kind} {kind}")
            return compared(op, value, bound.node, constant)
        if op in ("=", "!="):
            same = self._related(a, b, scope, "=")
            return same if op == "=" else joins.negated(self.linker.bound(same))
        left, bound = self.linker.measure(a, scope, ordinal, "test")
        if b.mentions({"alike"}):
            if bound is None or bound.node.kind not in NUMERIC:
                raise UnlinkableError
            return call(op, left, call("avg", Lam(call(bound.node.table, X)), bound.node.function))
        right, other = self.linker.value(
            b,
            scope,
            (),
            lambda node: ordinal(node) if bound and node is bound.node else 0.8,
            "standard",
        )
        if TABLE in [found.node.kind for found in (bound, other) if found]:
            raise UnlinkableError
        return self._compared(op, (left, bound), (right, other))

    def _compared(self, op: str, first: Value, second: Value) -> Term:
        """Two measures must be of one kind, and only a column equals its own greatest value."""
        (left, _), (right, _) = first, second
        a, b = (of.node if of else self.schema.measured(term) for term, of in (first, second))
        kinds = {"money" if n is None or n.kind == "quantity" else n.kind for n in (a, b)}
        counted = {getattr(term, "op", "") == "count" for term in (left, right)}
        alike = a is b or bool(a and b and a.labels[:1] == b.labels[:1])
        if len(kinds) > 1 or (op == "=" and not alike and len(counted) > 1):
            raise UnlinkableError
        self.choices.pay(0.0 if alike else 1.0 + (op == "="), f"compared {op == '='} {alike}")
        return call(op, left, right)

    def _between(self, value: Term, low: Term, high: Term, scope: Scope) -> Term:
        if isinstance(high, App) and high.op == "measure" and isinstance(low, Literal):
            low = call("measure", low, high.operands[1])
        if not (isinstance(low, Literal) and isinstance(high, Literal)):
            return self.condition(
                call("and", call(">=", value, low), call("<=", value, high)), scope
            )
        term, bound = self.linker.measure(
            value, scope, lambda node: misfit(">=", node, low), "test"
        )
        if bound is None:
            return call("between", term, low, high)
        first, last = compared(">=", term, bound.node, low), compared("<=", term, bound.node, high)
        assert isinstance(first, App) and isinstance(last, App)
        if first.operands[0] is last.operands[0]:
            return call("between", *first.operands, last.operands[1])
        return call("and", first, last)
