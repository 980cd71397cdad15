"""Fills the slots of a form's sets and values with tables and columns."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from semparse.linking import joins
from semparse.linking.choices import Choices, UnlinkableError
from semparse.linking.comparisons import (
    YEARS,
    Fit,
    anything,
    ordinal,
    summable,
)
from semparse.linking.conditions import Conditions
from semparse.linking.routes import Router
from semparse.linking.schema import LINK, TABLE, Node, Schema
from semparse.linking.slots import FOCUS, Option, Slots
from semparse.linking.variables import Bound, Clue, Scope, Value, Variables
from semparse.logic.terms import (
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
    conjuncts,
    lift,
    lower,
)
from semparse.logic.types import AGGREGATES, ORDERS, RANKINGS


def _role(body: Term) -> tuple[Term, App] | None:
    """The conjunct `∃y. x = link(y)`, which is how a link's word is a noun."""
    for part in conjuncts(body):
        match part:
            case App("exists", (Lam(App("=", (Var(1), App(op, (Var(0),)) as link))),)) if (
                op[:2] == "#r"
            ):
                return part, link
    return None


@dataclass
class Linker:
    schema: Schema
    slots: Slots
    choices: Choices
    is_additive: Callable[[Node], bool]

    def __post_init__(self) -> None:
        self.variables = Variables(self.schema, self.slots)
        self.router = Router(self.schema, self.slots, self.choices)

    def condition(self, term: Term, scope: Scope) -> Term:
        return Conditions(self).condition(term, scope)

    def members(
        self, members: Lam, scope: Scope, wants: Sequence[Clue] = (), use: str = "the"
    ) -> tuple[Lam, Bound]:
        """`wants` are what is asked of the members from outside the set."""
        body, bound = self.opened(members, scope, wants, use)
        return self.closed(body, bound), bound

    def opened(
        self, members: Lam, scope: Scope, wants: Sequence[Clue], use: str
    ) -> tuple[Term, Bound]:
        variables, choices = self.variables, self.choices
        nouns = variables.nouns(members.body)
        rest = conjunction(
            p for p in conjuncts(members.body) if p not in nouns[:1] and p is not call("entity", X)
        )
        outer = [[Option(bound.node)] for bound in scope]
        clues, known = list(variables.clues(rest, [(), *outer])), []
        same = joins.definition(rest)
        role = _role(rest)
        if role and not nouns:
            nouns, rest = [role[1]], conjunction(p for p in conjuncts(rest) if p is not role[0])
            clues = list(variables.clues(rest, [(), *outer]))
        if not scope and (focus := self.slots.named.get(FOCUS)):
            clues.append(focus.options[:1])
        if nouns:
            bound, option = choices.choose(variables.of_noun(nouns[0].op, [*clues, *wants]))
            self.router.fill(nouns[0].op, option, f"noun {use}")
        elif same and not isinstance(same[1], Entity):
            value, found = self.value(lower(same[1]), scope, wants)
            if found is None:
                raise UnlinkableError
            bound, known = found, [joins.met(X, lift(value))]
            rest = conjunction(part for part in conjuncts(rest) if part is not same[0])
        else:
            match rest:
                case App("belongs", (Var(0), Var(index))) if use in ("count", "exists"):
                    bound = choices.choose(variables.counted(scope[index - 1]))
                case _ if use in AGGREGATES and wants:
                    bound = choices.choose(variables.unnamed([*clues, *wants[1:]], wants[0]))
                case _:
                    bound = choices.choose(variables.unnamed([*clues, *wants]))
            choices.pay(0.0, f"unnamed {use}")
        choices.used.add(bound.node)
        if bound.role and not members.free and not clues:
            known.append(joins.values_of(bound.role))
        linked = self.condition(rest, (bound, *scope))
        if not all(part.free & 1 for part in conjuncts(linked)) or rest.mentions(ORDERS):
            raise UnlinkableError  # a condition on something else, or an order with no effect
        return conjunction([*known, linked]), bound

    def closed(self, body: Term, bound: Bound) -> Lam:
        body = self.bound(body)
        if bound.node.kind == TABLE:
            return Lam(conjunction([call(bound.node.table, X), body]))
        return Lam(body if joins.binds(body) else conjunction([joins.values_of(bound.node), body]))

    def bound(self, condition: Term) -> Term:
        apart = joins.tests_twice(condition) and self.choices.choose([(0.0, True), (0.1, False)])
        return joins.bound(condition, apart)

    def in_unit(self, term: Term, unit: str, scope: Scope) -> tuple[Term, float]:
        value, bound = self.value(
            term, scope, (), lambda node: self.schema.scale(node, unit) and 0.0, "unit"
        )
        nodes = (
            [bound.node]
            if bound
            else [self.schema.named.get(name) for name in sorted(value.constants)]
        )
        if (
            scale := next(filter(None, (self.schema.scale(n, unit) for n in nodes if n)), None)
        ) is None or "count" in value.constants:
            raise UnlinkableError
        return value, scale

    def measure(self, term: Term, scope: Scope, fit: Fit, use: str) -> Value:
        """Many amounts of one thing are their total: "the region with the highest sales"."""
        value, bound = self.value(term, scope, (), fit, use)
        if (
            bound
            and value.free
            and joins.is_many(value)
            and bound.node.kind in ("quantity", "money")
        ):
            costs = (0.0, 0.4) if self.is_additive(bound.node) and use != "test" else (0.5, 0.0)
            if self.choices.choose(zip(costs, (True, False), strict=True)) and (
                total := joins.total(value)
            ):
                self.choices.pay(0.0, f"implied total {use} {self.is_additive(bound.node)}")
                return total, None
        return value, bound

    def value(
        self,
        term: Term,
        scope: Scope,
        wants: Sequence[Clue] = (),
        fit: Fit = anything,
        use: str = "value",
    ) -> Value:
        match term:
            case Var(index):
                return term, scope[index]
            case Literal():
                return term, None
            case Entity():
                return self.value(call("the", Lam(call("=", X, term))), scope, wants)
            case App(
                "the",
                (Lam(App("and", (App(noun, (Var(0),)), App("belongs", (Var(0), Var(index)))))),),
            ) if noun in self.slots.named and index:
                return self.attribute(noun, Var(index - 1), scope, fit, use)
            case App("the" | "exactly" as op, (Lam() as members, *more)):
                if more and (not isinstance(more[0], Literal) or more[0].value in YEARS):
                    raise UnlinkableError
                found, bound = self.members(members, scope, wants)
                return call(op, found, *more), bound
            case App(op, (Lam() as members, Lam() as measure, *more)) if op in RANKINGS:
                if any(isinstance(number, Literal) and number.value in YEARS for number in more):
                    raise UnlinkableError
                found, bound = self.members(members, scope, [*wants, *self.wanted(measure, scope)])
                key = self._key(measure, (bound, *scope), "rank")
                return call(op, found, key, *more), bound
            case App("ascending" | "descending" as op, (source, Lam() as measure)):
                found_source, sorted_ = self.value(
                    source, scope, [*wants, *self.wanted(measure, scope)]
                )
                if sorted_ is None:
                    raise UnlinkableError
                return call(
                    op, found_source, self._key(measure, (sorted_, *scope), "order")
                ), sorted_
            case App(op, (Lam() as members, *measure)) if op in AGGREGATES:
                return self._aggregate(op, members, measure, scope)
            case App("select", (source, Lam(App("row", (cell,))))):
                return self.value(Lam(cell)(source), scope, wants, fit, use)
            case App("convert", (source, Const(unit))):
                value, scale = self.in_unit(source, unit, scope)
                return value if scale == 1 else call(
                    "/", value, Literal(float(f"{scale:.15g}"))
                ), None
            case App("distinct", (source,)):
                return self.value(source, scope, wants, fit, use)
            case App(op, (subject,)) if op in self.slots.named:
                return self.attribute(op, subject, scope, fit, use)
            case App("+" | "-" | "*" | "/" | "abs" | "concat" | "days_between" as op, operands):
                fitting = ordinal if op in ("days_between", "concat") else summable
                return call(op, *(self.value(o, scope, (), fitting, op)[0] for o in operands)), None
            case App(
                "year" | "month" | "day" | "year_month" | "year_quarter" | "date_only" as op,
                (date,),
            ):
                dated = self.value(
                    date, scope, (), lambda node: 0.0 if node.kind == "date" else None, op
                )
                return call(op, dated[0]), None
        raise UnlinkableError

    def wanted(self, function: Lam, scope: Scope) -> list[Clue]:
        return list(self.variables.clues(function.body, [(), *([Option(b.node)] for b in scope)]))

    def _key(self, measure: Lam, scope: Scope, use: str) -> Term:
        key, bound = self.measure(measure.body, scope, ordinal if use == "rank" else anything, use)
        if bound and bound.node.kind == TABLE:
            if use == "rank" or not (shown := self.schema.shown[bound.node.table]):
                raise UnlinkableError
            key = self.schema.names.get(bound.node.table, shown[0]).function(key)
        return Lam(joins.valued(key))

    def attribute(self, slot: str, subject: Term, scope: Scope, fit: Fit, use: str) -> Value:
        start, source = self.value(subject, scope, [self.slots.named[slot].options])
        if source is None:
            raise UnlinkableError
        option, rows = self.router.reach(slot, start, source, fit, use)
        node = option.node
        bound = Bound(self.schema.tables[node.target]) if node.kind == LINK else Bound(node)
        return start if rows is None else node.function(rows), bound

    def _aggregate(self, op: str, members: Lam, measure: Sequence[Term], scope: Scope) -> Value:
        if op == "count" and (other := self._not_a_count(members)):
            return self._aggregate(*other, scope)
        functions = [m for m in measure if isinstance(m, Lam)]
        found, bound = self.members(
            members, scope, [c for m in functions for c in self.wanted(m, scope)], op
        )
        values = [
            self.value(
                m.body, (bound, *scope), (), ordinal if op in ("min", "max") else summable, op
            )
            for m in functions
        ]
        if any(joins.VIA in value.constants or (b and b.node.kind == TABLE) for value, b in values):
            raise UnlinkableError
        if (
            (only := joins.definition(found.body))
            and only[1].free
            and not joins.has_binder(only[1])
        ):
            if op != "sum" or len(conjuncts(found.body)) > 2:
                raise UnlinkableError  # of one row
            return Lam(values[0][0])(lower(only[1])), values[0][1]
        if op in ("sum", "avg"):
            self._check_total(op, found, functions[0], *values[0])
        result = call(op, joins.flattened(found), *(Lam(value) for value, _ in values))
        return result, values[0][1] if op in ("min", "max") else None

    def _not_a_count(self, members: Lam) -> tuple[str, Lam, list[Term]] | None:
        """ "The number of hours" is their sum, and "the number of hires" counts rows, not dates."""
        nouns = self.variables.nouns(members.body)
        if not nouns or (slot := self.slots.named[nouns[0].op]).kind != "c":
            return None
        node = slot.options[0].node
        if node.kind == "flag":
            raise UnlinkableError  # "how many remote staff" counts no yeses
        if node.implied or node.kind not in ("quantity", "money", "date"):
            return None
        other = self.choices.choose([(0.3 * self.slots.distinct, True), (0.2, False)])
        self.choices.pay(0.0, f"count of values {node.kind} {self.slots.distinct} {not other}")
        rest = [part for part in conjuncts(members.body) if part is not nouns[0]]
        if node.kind == "date":
            known = call("exists", Lam(call("=", X, lift(nouns[0]))))
            return ("count", Lam(conjunction([*rest, known])), []) if other else None
        return ("sum", Lam(conjunction(rest)), [Lam(nouns[0])]) if other else None

    def _check_total(self, op: str, rows: Lam, asked: Lam, value: Term, of: Bound | None) -> None:
        """A total never repeats a value, nor takes a whole invoice for one of its lines."""
        named = self.schema.named
        is_linked = any(named[name].kind == LINK for name in value.constants & named.keys())
        if is_linked and not joins.has_binder(value):
            raise UnlinkableError
        if op != "sum" or of is None:
            return
        parts = {
            c for part in conjuncts(rows.body) if joins.has_binder(part) for c in part.constants
        }
        slots = (self.slots.named.get(name) for name in asked.constants)
        amounts = (o.node for s in slots if s and s.kind == "concept" for o in s.options)
        if of.node.kind == "year" or parts & {n.table for n in amounts} - {of.node.table}:
            raise UnlinkableError
        additive = self.is_additive(of.node)
        self.choices.pay(0.0, f"sum additive {additive}", f"sum of wholes {bool(parts)} {additive}")
