"""Fills a form's slots with columns, and its `belongs` with join paths."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from semparse.linking import joins
from semparse.linking.choices import Choices, UnlinkableError
from semparse.linking.comparisons import SPELLING, YEARS, compared, misfit
from semparse.linking.schema import LINK, NUMERIC, TABLE, TEST, TEXTUAL, Node, Path, Schema
from semparse.linking.slots import Option, Slots
from semparse.linking.variables import Bound, Clue, Scope, Variables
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
    conjuncts,
    lift,
    lower,
)
from semparse.logic.types import AGGREGATES, COMPARISONS, MIRRORED, RANKINGS

Fit = Callable[[Node], float | None]  # the cost of a column in some place, or None if it is unfit
Value = tuple[Term, Bound | None]  # with nothing for a constant or a computed value
_TESTS = COMPARISONS | SPELLING | {"=", "!="}
_SORTS = frozenset({"ascending", "descending"})
_HEARD_OF = 0.45  # what a path saves for each table or role on it that the question mentions
_SAME_TWICE = 1.0  # for two nouns that are one row
_NOT_ITS_VALUE = 2.5


def _any(node: Node) -> float | None:
    return 0.0


def _ordinal(node: Node) -> float | None:
    return (
        None
        if node.kind in (TABLE, LINK)
        else 1.0 * (node.kind in TEXTUAL) + 0.5 * (node.kind == "id")
    )


def _summable(node: Node) -> float | None:
    return {"quantity": 0.0, "money": 0.0, "year": 0.5, "id": 1.5, "flag": 1.5}.get(node.kind)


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

    def members(
        self, members: Lam, scope: Scope, wants: Sequence[Clue] = (), use: str = "the"
    ) -> tuple[Lam, Bound]:
        """`wants` are what is asked of the members from outside the set."""
        body, bound = self._open(members, scope, wants, use)
        return self._closed(body, bound), bound

    def _open(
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
        if nouns:
            bound, option = choices.choose(variables.of_noun(nouns[0].op, [*clues, *wants]))
            self._fill(nouns[0].op, option, f"noun {use}")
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
        if not all(part.free & 1 for part in conjuncts(linked)) or rest.mentions(_SORTS):
            raise UnlinkableError  # a condition on something else, or an order with no effect
        return conjunction([*known, linked]), bound

    def _closed(self, body: Term, bound: Bound) -> Lam:
        body = self.bound(body)
        if bound.node.kind == TABLE:
            return Lam(conjunction([call(bound.node.table, X), body]))
        return Lam(body if joins.binds(body) else conjunction([joins.values_of(bound.node), body]))

    def bound(self, condition: Term) -> Term:
        apart = joins.tests_twice(condition) and self.choices.choose([(0.0, True), (0.1, False)])
        return joins.bound(condition, apart)

    def _fill(self, slot: str, option: Option, use: str) -> None:
        kind = self.slots.named[slot].kind
        self.choices.used.add(option.node)
        if slot not in self.choices.filled:
            self.choices.filled[slot] = option.node, option.cost
            named = slot if kind == "concept" else kind
            self.choices.pay(
                option.cost,
                f"{named} cost {round(option.cost * 2)}",
                f"{use} {named} {option.node.kind}",
            )

    def condition(self, term: Term, scope: Scope) -> Term:
        """Its steps down are left for the nearest binder, negation or disjunction to bind."""
        match term:
            case Const():
                return term
            case App("and", parts):
                return conjunction([self.condition(part, scope) for part in parts])
            case App("or" | "implies" as op, parts):
                return call(op, *(self.bound(self.condition(part, scope)) for part in parts))
            case App("not", (inner,)):
                return joins.negated(self.bound(self.condition(inner, scope)))
            case App("exists", (Lam() as members,)):
                body, bound = self._open(members, scope, (), "exists")
                return joins.some(body, bound.node.table) or call(
                    "exists", self._closed(body, bound)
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
                if self.slots.named[op].options[0].node.kind == TEST:
                    return self._attribute(op, subject, scope, _any, "test")[0]
                if isinstance(subject, Var) and not scope[subject.index].named:
                    raise UnlinkableError  # "customers and employees" are of no one table
                same = call("and", call(op, X), call("=", X, lift(subject)))
                return self.condition(call("exists", Lam(same)), scope)
            case App(op, operands) if op:
                return call(op, *(self.value(operand, scope)[0] for operand in operands))
        raise UnlinkableError

    def _paths(
        self, source: Bound, table: str, role: Node | None = None
    ) -> Iterator[tuple[float, Path]]:
        mentioned, tables = self.slots.mentioned, self.schema.tables
        for path in self.schema.paths(source.node.table, table):
            cost = path.cost
            for number, (link, up) in enumerate(path.steps, 1):
                passed = tables[link.target if up else link.table]
                cost -= _HEARD_OF * (number < len(path.steps) and mentioned.get(passed, 2.0) < 1.2)
                own_name = link.labels[:1] != tables[link.target].labels[:1]
                cost -= (
                    _HEARD_OF
                    * (own_name and link in mentioned)
                    * (1 - min(mentioned.get(link, 0), 2) / 2.5)
                )
            ends = [(source.role, False, path.steps[:1]), (role, True, path.steps[-1:])]
            cost += sum(1.5 for link, up, end in ends if link and end != ((link, up),))
            yield max(cost, 0.15 * len(path.steps)), path

    def _walk(self, start: Term, source: Bound, cost: float, path: Path, use: str) -> Term:
        self.choices.pay(cost, f"path {use} {source.node.kind == TABLE} {path.shape}")
        for link, _ in path.steps:
            self.choices.used |= {
                link,
                self.schema.tables[link.table],
                self.schema.tables[link.target],
            }
        row = start if source.node.kind == TABLE else joins.referring(source.node, start)
        return joins.followed(row, path.steps)

    def _reach(
        self, slot: str, start: Term, source: Bound, fit: Fit, use: str
    ) -> tuple[Option, Term | None]:
        """One of a slot's options, and its rows; None if `start` is a value of that column."""
        plain = source if use == "belongs" else Bound(source.node)
        ways: list[tuple[float, tuple[Option, float, Path | None]]] = []
        for option in self.slots.named[slot].options:
            if (odd := fit(option.node)) is None:
                continue
            if option.node.function is source.node.function and (option.values or not option.test):
                ways.append((option.cost + odd, (option, odd, None)))
                continue
            odd += 0.4 * (source.node.kind != TABLE)
            for cost, path in self._paths(plain, option.node.table):
                ways.append((option.cost + odd + cost, (option, odd + cost, path)))
        option, cost, way = self.choices.choose(ways)
        self._fill(slot, option, use)
        return option, None if way is None else self._walk(start, source, cost, way, use)

    def _holds(self, cell: Entity, value: Value, use: str) -> Term:
        term, bound = value
        if bound is None:
            raise UnlinkableError
        own = bound.node.function

        def fit(node: Node) -> float:
            return _NOT_ITS_VALUE * (
                use != "belongs" and bound.node.kind != TABLE and node.function is not own
            )

        option, rows = self._reach(cell.name, term, bound, fit, use)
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

            return self._holds(b, self.value(a, scope, [options], fit, "cell test"), use)
        left, source = self.value(a, scope, self._hint(b, scope))
        right, target = self.value(b, scope, [[Option(source.node)]] if source else ())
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
            for cost, path in self._paths(start, target.node.table, role)
        ]
        cost, path = self.choices.choose((way[0], way) for way in ways)
        rows = self._walk(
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
                value, scale = self._in_unit(a, unit, scope)
                return call(op, value, Literal(float(f"{number * scale:.15g}")))
        if isinstance(b, Entity) and op not in ("=", "!="):
            b = Literal(self.slots.named[b.name].text)
        if isinstance(constant := b, Literal):
            value, bound = self.measure(a, scope, lambda node: misfit(op, node, constant), "test")
            if bound is None:
                if isinstance(constant.value, str):
                    raise UnlinkableError
                is_year = constant.value in YEARS
                self.choices.pay(1.0 * is_year, f"test computed {op == '='} {is_year}")
                return call(op, value, constant)
            text = (
                isinstance(constant.value, str)
                and bound.node.kind in TEXTUAL
                and op not in SPELLING
            )
            self.choices.pay(
                1.0 * text,
                f"test {op} {bound.node.kind} {type(constant.value).__name__} {constant.value in YEARS}",
            )
            return compared(op, value, bound.node, constant)
        if op in ("=", "!="):
            same = self._related(a, b, scope, "=")
            return same if op == "=" else joins.negated(self.bound(same))
        left, bound = self.measure(a, scope, _ordinal, "test")
        if b.mentions({"alike"}):
            if bound is None or bound.node.kind not in NUMERIC:
                raise UnlinkableError
            return call(op, left, call("avg", Lam(call(bound.node.table, X)), bound.node.function))
        right, other = self.value(
            b,
            scope,
            (),
            lambda node: _ordinal(node) if bound and node is bound.node else 0.8,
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

    def _in_unit(self, term: Term, unit: str, scope: Scope) -> tuple[Term, float]:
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

    def _between(self, value: Term, low: Term, high: Term, scope: Scope) -> Term:
        if isinstance(high, App) and high.op == "measure" and isinstance(low, Literal):
            low = call("measure", low, high.operands[1])
        if not (isinstance(low, Literal) and isinstance(high, Literal)):
            return self.condition(
                call("and", call(">=", value, low), call("<=", value, high)), scope
            )
        term, bound = self.measure(value, scope, lambda node: misfit(">=", node, low), "test")
        if bound is None:
            return call("between", term, low, high)
        first, last = compared(">=", term, bound.node, low), compared("<=", term, bound.node, high)
        assert isinstance(first, App) and isinstance(last, App)
        if first.operands[0] is last.operands[0]:
            return call("between", *first.operands, last.operands[1])
        return call("and", first, last)

    def measure(self, term: Term, scope: Scope, fit: Fit, use: str) -> Value:
        """An amount of which a thing has many is their total: "the region with the highest sales"."""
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
        fit: Fit = _any,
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
                return self._attribute(noun, Var(index - 1), scope, fit, use)
            case App("the" | "exactly" as op, (Lam() as members, *more)):
                found, bound = self.members(members, scope, wants)
                return call(op, found, *more), bound
            case App(op, (Lam() as members, Lam() as measure, *more)) if op in RANKINGS:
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
                value, scale = self._in_unit(source, unit, scope)
                return value if scale == 1 else call(
                    "/", value, Literal(float(f"{scale:.15g}"))
                ), None
            case App("distinct", (source,)):
                return self.value(source, scope, wants, fit, use)
            case App(op, (subject,)) if op in self.slots.named:
                return self._attribute(op, subject, scope, fit, use)
            case App("+" | "-" | "*" | "/" | "abs" | "concat" | "days_between" as op, operands):
                fitting = _ordinal if op in ("days_between", "concat") else _summable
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
        key, bound = self.measure(measure.body, scope, _ordinal if use == "rank" else _any, use)
        if bound and bound.node.kind == TABLE:
            if use == "rank" or not (shown := self.schema.shown[bound.node.table]):
                raise UnlinkableError
            key = self.schema.names.get(bound.node.table, shown[0]).function(key)
        return Lam(joins.valued(key))

    def _attribute(self, slot: str, subject: Term, scope: Scope, fit: Fit, use: str) -> Value:
        start, source = self.value(subject, scope, [self.slots.named[slot].options])
        if source is None:
            raise UnlinkableError
        option, rows = self._reach(slot, start, source, fit, use)
        node = option.node
        bound = Bound(self.schema.tables[node.target]) if node.kind == LINK else Bound(node)
        return start if rows is None else node.function(rows), bound

    def _aggregate(self, op: str, members: Lam, measure: Sequence[Term], scope: Scope) -> Value:
        functions = [m for m in measure if isinstance(m, Lam)]
        found, bound = self.members(
            members, scope, [c for m in functions for c in self.wanted(m, scope)], op
        )
        values = [
            self.value(
                m.body, (bound, *scope), (), _ordinal if op in ("min", "max") else _summable, op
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
        if (
            values
            and isinstance(value := values[0][0], App)
            and values[0][1]
            and value.operands[0] is not X
            and op in ("sum", "avg")
            and not value.mentions({"year"})
        ):
            raise UnlinkableError  # a join would repeat the value
        if op == "sum":
            node = values[0][1] and values[0][1].node
            if node and node.kind == "year":
                raise UnlinkableError
            parts = any(getattr(part, "op", "") == "exists" for part in conjuncts(found.body))
            additive = bool(node and self.is_additive(node))
            self.choices.pay(0.0, f"sum additive {additive}", f"sum of wholes {parts} {additive}")
        result = call(op, joins.flattened(found), *(Lam(value) for value, _ in values))
        return result, values[0][1] if op in ("min", "max") else None
