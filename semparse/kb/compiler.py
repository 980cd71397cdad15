"""The one compiler, from rules and logical forms to parameterised SQL.

A term of type e may have any number of values, so it becomes a variable and the joins that bind
it. Aggregates and rankings become common tables grouped by their free variables, which keeps the
SQL flat however deep the form is.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from contextlib import nullcontext
from dataclasses import dataclass

from semparse.errors import FormError, SourceError
from semparse.kb import sql
from semparse.kb.blocks import Argument, Block, Goal, Statement, Variable
from semparse.kb.horn import table_predicate
from semparse.kb.ontology import Clause, Ontology
from semparse.kb.tabular.rows import Rows
from semparse.logic.sorts import ANY, Typer
from semparse.logic.terms import (
    FALSE,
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
    unwrapped,
)
from semparse.logic.types import AGGREGATES, OPERATORS, RANKINGS

Scope = tuple[Variable, ...]
_WILDCARD = Const("_")


@dataclass(frozen=True)
class Query:
    sql: str | sql.Sql  # a tree, if it is not for SQLite
    arguments: dict[str, Argument]


@dataclass(frozen=True)
class Compiler:
    """`stored` names the predicates that are tables already; others are unfolded."""

    ontology: Ontology
    typer: Typer
    stored: Collection[str]
    rows: Rows
    for_sqlite: bool = True

    def compile(self, form: Term, naming: Sequence[str] = ()) -> Query:
        """`naming` gives, for each column of entities, the attribute that shows them."""
        block = Block(statement := Statement())
        count, body = unwrapped(form)
        if not count and self.is_truth(body):
            query = sql.select([self._condition(block, body, ())])
        else:
            outputs = self._relation(block, form) if count else self._cells(block, form, (), True)
            block.solve(outputs)
            shown = [
                self._optional(block, call(attribute, X), (output,)) if attribute else output
                for output, attribute in zip(outputs, naming or [""] * len(outputs), strict=True)
            ]
            columns = block.solve(shown)
            keys = [sql.best(block[key], descending) for key, descending in block.order]
            group = block.solve(dict.fromkeys([*block.identity, *outputs, *shown]))
            ties = block.solve(block.identity) if self.rows.declared.tables else []
            order = [*keys, *map(sql.in_order, dict.fromkeys([*ties, *columns]))]
            query = sql.select(columns, block.tables, block.conditions, group=group, order=order)
        tree = sql.whole(query, statement.common_tables, statement.recursive)
        arguments = {name: argument for argument, name in statement.arguments.items()}
        return Query(sql.render(tree) if self.for_sqlite else tree, arguments)

    def is_truth(self, term: Term) -> bool:
        head = term.head if isinstance(term, App) else term
        signature = self.ontology.signature
        if not isinstance(head, Const):
            return False
        return signature.is_predicate(head.name) or not signature.type_of(head.name)

    def _relation(self, block: Block, form: Term) -> list[Variable]:
        """The variables of a form's leading lambdas, related as its body says."""
        scope: Scope = ()
        while isinstance(form, Lam):
            scope, form = (self._variable(form), *scope), form.body
        self._require(block, form, scope)
        return list(reversed(scope))

    def _cells(self, block: Block, term: Term, scope: Scope, shown: bool = False) -> list[Variable]:
        """The columns that are `shown` come as they are stored, and are NULL where that is."""
        match term:
            case App("row", cells):
                block.solve(scope)  # no cell is left waiting until after a `distinct` around it
                return [self._optional(block, cell, scope, shown=shown) for cell in cells]
            case App("select", (source, Lam(body))):
                with block.as_set() if self._is_entity(term, scope) else nullcontext():
                    row = self._value(block, source, scope)
                    block.identity.append(row)
                    return self._cells(block, body, (row, *scope), shown)
            case App("distinct", (source,)):
                with block.as_set():
                    return self._cells(block, source, scope, shown)
            case App(op) if shown and op in self.rows.declared.fields and self.rows.is_chain(term):
                return self._cells(block, call("row", term), scope, shown)
        return [self._value(block, term, scope)]

    def _value(self, block: Block, term: Term, scope: Scope) -> Variable:
        match term:
            case Var(index):
                return scope[index]
            case Entity() | Literal():
                return Variable(block.statement.parameter(term))
            case Const("_"):
                return Variable()
            case App("the" | "exactly", (Lam() as members, *_)):
                return self._member(block, members, scope)
            case App("select" | "distinct"):
                first, *others = self._cells(block, term, scope)
                if not others:
                    return first
            case App("ascending" | "descending" as op, (source, Lam(key))):
                value = self._value(block, source, scope)
                measured = self._optional(block, key, (value, *scope), repeats=False)
                block.order.insert(0, (measured, op == "descending"))
                return value
            case App(op, (Lam() as members, Lam(measure), *limit)) if op in RANKINGS:
                return self._ranking(block, term, members, measure, limit, scope)
            case App(op, (Lam() as members, *measure)) if op in AGGREGATES:
                body = unwrapped(measure[0])[1] if measure else X
                return self._aggregate(block, term, members, body, scope)
            case App(op, operands) if op in sql.FUNCTIONS:
                return self._computed(block, op, [self._value(block, o, scope) for o in operands])
            case App(op, operands) if op and op not in OPERATORS:
                subjects = [self._value(block, operand, scope) for operand in operands]
                self._call(block, op, [*subjects, value := Variable()])
                if not self._is_entity(term, scope):
                    block.identity += subjects
                return value
        raise FormError(f"{term} cannot be run as a value here")

    def _is_entity(self, term: Term, scope: Scope) -> bool:
        return bool(self.typer.sorts(term, (ANY,) * len(scope)) & self.typer.entities)

    def _computed(self, block: Block, op: str, operands: list[Variable]) -> Variable:
        def run() -> None:
            value = sql.FUNCTIONS[op](*(block[operand] for operand in operands))
            block.unify(result, value)
            block.conditions += [sql.known(value)] * (op in sql.PARTIAL)

        result = Variable()
        block.add(Goal(operands, run))
        return result

    def _require(self, block: Block, term: Term, scope: Scope) -> None:
        """Keeps the rows for which `term` is true."""
        order = list(block.order)
        with block.as_set():
            for part in conjuncts(term):
                self._require_part(block, part, scope)
        block.order = order

    def _require_part(self, block: Block, term: Term, scope: Scope) -> None:
        def test(needs: Sequence[Variable], condition: Callable[[], sql.Sql]) -> Goal:
            return Goal(needs, lambda: block.conditions.append(condition()))

        free = _free(term, scope)
        match term:
            case Const() if term is FALSE:
                block.conditions.append(sql.any_of([]))
            case App("exists", (Lam() as members,)):
                if self.rows.declared.tables and len(free) == 1 and block.would_multiply(*free):
                    block.join(self._projection(block, term, scope), free)
                else:
                    self._member(block, members, scope)
            case App("not", (App("exists") as found,)) if self.rows.declared.tables and free:

                def anti_join() -> None:
                    name = self._projection(block, found, scope)
                    block.join(name, free, optional=True)
                    block.conditions.append(sql.missing(block.tables[-1].column("c1")))

                block.add(Goal(free, anti_join))
            case App("forall", (Lam(body),)):
                self._require(block, call("not", call("exists", Lam(_negation(body)))), scope)
            case App("implies", (condition, consequence)):
                self._require(block, call("or", _negation(condition), consequence), scope)
            case App("not", (negated,)):
                block.add(test(free, lambda: sql.negated(self._condition(block, negated, scope))))
            case App("or", options):
                goal = test(
                    free, lambda: sql.any_of([self._condition(block, o, scope) for o in options])
                )
                goal.generate = lambda: self._union(block, options, scope, free)
                block.add(goal)
            case App(
                "=", (App(op, (subject,)), Var(index)) | (Var(index), App(op, (subject,)))
            ) if op in self.rows:
                self._call(block, op, [self._value(block, subject, scope), scope[index]])
            case App("=", operands):
                a, b = (self._value(block, operand, scope) for operand in operands)
                block.add(Goal([a, b], lambda: _equate(block, a, b), any_one=True))
            case App(op, operands) if op in sql.TESTS:
                values = [self._value(block, operand, scope) for operand in operands]
                block.add(test(values, lambda: sql.TESTS[op](*(block[v] for v in values))))
            case App(op, operands) if op and op not in OPERATORS:
                given = [None if o is _WILDCARD else self._value(block, o, scope) for o in operands]
                self._call(block, op, given)
            case _:
                raise FormError(f"{term} cannot be run as a condition")

    def _projection(self, block: Block, found: App, scope: Scope) -> str:
        """A common table of the values for which `found` holds. Users' tables may have no index."""
        inner, free = Block(block.statement, block), _free(found, scope)
        members = found.operands[0]
        assert isinstance(members, Lam)
        self._member(inner, members, scope)
        return block.statement.define(inner.select(free, distinct=True), len(free))

    def _condition(self, block: Block, term: Term, scope: Scope) -> sql.Sql:
        inner = Block(block.statement, block, correlated=True)
        self._require(inner, term, scope)
        inner.solve()
        return sql.holds(inner.tables, inner.conditions)

    def _union(
        self, block: Block, options: Sequence[Term], scope: Scope, free: list[Variable]
    ) -> None:
        arms = []
        for option in options:
            self._require(inner := Block(block.statement, block), option, scope)
            arms.append(inner.select(free))
        block.join(block.statement.define(sql.union(arms), len(free)), free)

    def _member(self, block: Block, members: Lam, scope: Scope) -> Variable:
        """A variable over a set. What is nested and self-contained in it is computed once."""
        member, parts = self._variable(members), conjuncts(members.body)
        own = [part for part in parts if part.free == 1]
        plain = [p for p in own if isinstance(p, App) and p.op not in OPERATORS and X in p.operands]
        nested = any(isinstance(inner, Lam) for part in own for inner in part.subterms())
        if block.tables and plain and nested and not block.statement.recursive:
            self._require(inner := Block(block.statement), conjunction(own), (member,))
            block.join(block.statement.define(inner.select([member], distinct=True), 1), [member])
            parts = tuple(part for part in parts if part not in own)
        self._require(block, conjunction(parts), (member, *scope))
        return member

    def _ranking(
        self, block: Block, term: App, members: Lam, measure: Term, limit: list[Term], scope: Scope
    ) -> Variable:
        def run() -> None:
            inner = Block(block.statement, block)
            member = self._member(inner, members, scope)
            score = self._value(inner, measure, (member, *scope))
            *group, key = inner.solve([*free, member, score])
            ordered = sql.best(key, descending=term.op in ("argmax", "top", "nthmax"))
            columns = [*group, sql.rank(ordered, group[:-1], dense=term.op.startswith("nth"))]
            query = sql.select(columns, inner.tables, inner.conditions, group=group)
            block.join(block.statement.define(query, len(columns)), [*free, winner, place])
            compare = sql.TESTS["<="] if term.op in ("top", "bottom") else sql.equal
            block.conditions.append(compare(block[place], block[last]))

        free, winner, place = _free(term, scope), Variable(), Variable()
        with block.as_set():
            last = self._value(block, limit[0], scope) if limit else Variable(sql.integer(1))
        block.add(Goal([*free, last], run))
        block.order += [(place, False)] * (term.op in ("top", "bottom"))
        return winner

    def _aggregate(
        self, block: Block, term: App, members: Lam, measure: Term, scope: Scope
    ) -> Variable:
        def run() -> None:
            inner = Block(block.statement, block)
            member = self._member(inner, members, scope)
            value = self._value(inner, measure, (member, *scope))
            inner.solve([*free, member, value])
            # Each member counts once, however it was reached.
            if term.op in ("sum", "avg") and not inner.is_only(member):
                row = list(dict.fromkeys([*free, member, value]))
                name = block.statement.define(inner.select(row, distinct=True), len(row))
                (inner := Block(block.statement)).join(name, row)
            *group, column = inner.solve([*free, value])
            columns = [*group, sql.aggregate(term.op, column)]
            query = sql.select(columns, inner.tables, inner.conditions, group=group)
            total, zero = Variable(), term.op in ("count", "sum")
            block.join(
                block.statement.define(query, len(columns)), [*free, total], zero and bool(free)
            )
            block.unify(result, sql.or_zero(block[total]) if zero else block[total])
            block.conditions += [] if zero else [sql.known(block[total])]

        free, result = _free(term, scope), Variable()
        block.add(Goal(free, run))
        return result

    def _optional(
        self, block: Block, term: Term, scope: Scope, repeats: bool = True, shown: bool = False
    ) -> Variable:
        """As `_value`, but a row with no value stays, with NULL. A sort key `repeats` no row."""

        def run() -> None:
            match term:
                case App(op, (Var(index),)) if op in self.stored:
                    return block.join(op, [scope[index], result], optional=True)
            inner = Block(block.statement, block)
            value = self._value(inner, term, scope)
            rows = [row for row in dict.fromkeys(inner.identity) if row not in (*free, value)]
            query = inner.select([*free, value, *rows])
            copies = [Variable() for _ in rows]
            name = block.statement.define(query, len(free) + 1 + len(rows))
            block.join(name, [*free, result, *copies], optional=True)
            block.identity += copies * repeats
            return None

        def follow() -> None:
            block.unify(result, block[self.rows.nullable(block, term, scope, shown)])

        if not isinstance(term, App) or term.op in ("count", "sum"):
            return self._value(block, term, scope)
        free, result = _free(term, scope), Variable()
        if self.rows.is_chain(term):
            block.add(Goal(free, follow))
            return result
        block.add(Goal(free, run))
        return result

    def _call(self, block: Block, name: str, operands: Sequence[Variable | None]) -> None:
        """Joins a table or a predicate. One with a single rule is unfolded in place."""
        clauses, statement = self.ontology.rules.get(name, ()), block.statement
        if name in self.rows:
            self.rows.join(block, name, [operand or Variable() for operand in operands])
        elif name not in self.ontology.vocabulary.arities:
            table = name.removeprefix(table_predicate(""))
            if (columns := self.ontology.vocabulary.tables.get(table)) is None:
                raise FormError(f"the ontology does not define {name}")
            block.join(table, operands, schema=sql.FACTS, columns=columns)
        elif name in self.stored:
            block.join(name, operands)
        elif len(clauses) == 1 and not self.ontology.is_recursive(name):
            scope = tuple(operand or Variable() for operand in reversed(operands))
            self._require(block, unwrapped(clauses[0].relation)[1], scope)
        else:
            if name not in statement.defined:
                statement.defined[name] = statement.fresh(f"_{name}")
                statement.recursive |= self.ontology.is_recursive(name)
                bases = [self.arm(statement, c) for c in clauses if name not in c.calls]
                steps = [self.arm(statement, c) for c in clauses if name in c.calls]
                empty = sql.select([sql.null()] * len(operands), (), [sql.any_of([])])
                query = sql.union((bases or [empty]) + steps)
                statement.define(query, len(operands), statement.defined[name])
            block.join(statement.defined[name], operands)

    def arm(self, statement: Statement, clause: Clause) -> sql.Sql:
        """One rule as a query. Raises `SourceError` at the rule if it is unsafe."""
        try:
            block = Block(statement)
            return block.select(self._relation(block, clause.relation))
        except FormError as error:
            hint = "each variable must occur in a positive goal, or be computed from such ones"
            raise SourceError(str(error), clause.place, hint) from None

    def _variable(self, binder: Lam) -> Variable:
        def domain(block: Block) -> bool:
            sorts = self.typer.parameters(binder)[-1]
            if sorts & ~self.typer.entities:
                return False
            options = (call(sort, X) for sort in self.typer.names(sorts))
            self._require(block, call("or", FALSE, *options), (variable,))
            return True

        variable = Variable(domain=domain)
        return variable


def _free(term: Term, scope: Scope) -> list[Variable]:
    used = (variable for index, variable in enumerate(scope) if term.free >> index & 1)
    return [variable for variable in dict.fromkeys(used) if variable.constant is None]


def _equate(block: Block, a: Variable, b: Variable) -> None:
    unknown, known = (b, a) if a in block else (a, b)
    block.unify(unknown, block[known])


def _negation(term: Term) -> Term:
    match term:
        case App("not", (inner,)):
            return inner
        case App("implies", (condition, consequence)):
            return call("and", condition, _negation(consequence))
    return call("not", term)
