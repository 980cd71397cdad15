"""Writes the compiler's tree for DuckDB or PostgreSQL, finding the type of each value."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Protocol

from sqlglot import exp

from semparse.errors import FormError
from semparse.kb.sql import FOLD, NUMBERED_ROW, READ_DATE, READ_NUMBER, Sql, quoted, typed
from semparse.kb.sql.spellings import folded, read
from semparse.kb.sql.typed import Dialect, Kind, Typed, as_number, as_text, cast, text_of

Columns = Mapping[str, Typed]
Scope = Mapping[str, Columns]  # by the alias of a table
_SIGNS: Mapping[type, str] = {exp.EQ: "=", exp.NEQ: "<>", exp.LT: "<", exp.GT: ">"}
_SIGNS = {**_SIGNS, exp.LTE: "<=", exp.GTE: ">="}
_ARITHMETIC: Mapping[type, str] = {exp.Add: "+", exp.Sub: "-", exp.Mul: "*", exp.Div: "/"}
_KINDS: Mapping[type, Kind] = {int: "integer", float: "real", str: "text"}


class Data(Protocol):
    dialect: Dialect

    def address(self, table: str) -> str: ...

    def cells(self, table: str, alias: str) -> Columns:
        """The columns as SQLite would hold them, with `ROW` if the rows have ids."""

    def letters(self, table: str, column: str) -> str:
        """The characters of a column that are not ASCII."""

    def readings(self, table: str, column: str, spelling: str) -> Sequence[Any]:
        """The parameters for `Dialect.looked_up`, for the texts that are not spelled plainly."""


@dataclass(frozen=True)
class Ported:
    sql: str
    parameters: list[Any]
    kinds: list[Kind]


def ported(query: Sql, parameters: Mapping[str, Any], data: Data) -> Ported:
    """The compiler's parameters keep their numbers."""
    porter = _Porter(data, parameters)
    with_ = query.args.get("with_")
    tables = ", ".join(map(porter.common_table, with_.expressions)) if with_ else ""
    head = f"WITH {'RECURSIVE ' * bool(with_.args.get('recursive'))}{tables} " if with_ else ""
    columns, rest = porter.select(query, {})
    return Ported(head + _select(columns, rest), porter.values, [c.kind for c in columns])


def parameter(dialect: Dialect, number: int, value: Any) -> Typed:
    kind = _KINDS[type(value)]
    origins = frozenset({value} if kind == "text" else ())
    return Typed(cast(dialect.parameter.format(number), kind), kind, origins=origins)


def _select(columns: Sequence[Typed], rest: str) -> str:
    return rest.replace("\0", ", ".join(column.sql for column in columns), 1)


def _arms(query: Sql) -> list[Sql]:
    return [*_arms(query.this), query.expression] if isinstance(query, exp.Union) else [query]


def _shared(names: Sequence[str], arms: Sequence[tuple[list[Typed], str]]) -> Columns:
    columns = zip(*(own for own, _ in arms), strict=True)
    return dict(zip(names, map(typed.common, columns), strict=True))


class _Porter:
    def __init__(self, data: Data, parameters: Mapping[str, Any]) -> None:
        self._data, self._dialect = data, data.dialect
        self.values, self._names = list(parameters.values()), list(parameters)
        self._defined: dict[str, Columns] = {}

    def common_table(self, table: Sql) -> str:
        name, query = table.args["alias"].name, table.this
        names = [column.name for column in table.args["alias"].args["columns"]]
        if isinstance(query.expressions[-1] if query.expressions else None, exp.Star):
            return self._numbered(name, query.args["from_"].this.name)
        arms = _arms(query)
        steps = [arm for arm in arms if any(t.name == name for t in arm.find_all(exp.Table))]
        if steps[1:]:
            advice = "join the rules into one, with a predicate of its own for the step"
            raise FormError(f"this engine lets a predicate call itself in one rule only; {advice}")
        found = [self.select(arm, {}) for arm in arms[: len(arms) - len(steps)]]
        written, before = found, None
        while (columns := _shared(names, written)) != before:  # a step may widen a type
            self._defined[name] = before = columns
            written = found + [self.select(step, {}) for step in steps]
        texts = [
            _select([*map(self._widened, own, columns.values())] if arms[1:] else own, rest)
            for own, rest in written
        ]
        return f"{quoted(name)}({', '.join(names)}) AS ({' UNION '.join(texts)})"

    def _widened(self, value: Typed, column: Typed) -> Typed:
        sql = value.sql if value.kind == column.kind == "text" else cast(value.sql, column.kind)
        return replace(column, sql=self._dialect.sortable(replace(column, sql=sql)))

    def _numbered(self, name: str, table: str) -> str:
        """Rows are numbered in the order of their cells, so that the numbers last."""
        cells = self._data.cells(table, "t")
        self._defined[name] = {NUMBERED_ROW: Typed("", "integer"), **cells}
        order = ", ".join(map(self._dialect.sortable, cells.values()))
        listed = ", ".join(f"{cell.sql} AS {quoted(column)}" for column, cell in cells.items())
        number = f"ROW_NUMBER() OVER (ORDER BY {order}) AS {quoted(NUMBERED_ROW)}"
        return f"{quoted(name)} AS (SELECT {number}, {listed} FROM {self._data.address(table)} t)"

    def select(self, query: Sql, outer: Scope) -> tuple[list[Typed], str]:
        """The columns, and the text with a NUL in their place."""
        scope, args = dict(outer), query.args
        parts = ["SELECT DISTINCT \0" if args.get("distinct") else "SELECT \0"]
        if args.get("from_"):
            parts.append(f"FROM {self._table(args['from_'].this, scope)}")
        for join in args.get("joins") or ():
            table = f"{'LEFT ' * bool(join.args.get('side'))}JOIN {self._table(join.this, scope)}"
            parts.append(f"{table} ON {self._condition(join.args['on'], scope)}")
        if args.get("where"):
            parts.append(f"WHERE {self._condition(args['where'].this, scope)}")
        if args.get("group"):
            parts.append(f"GROUP BY {self._listed(args['group'].expressions, scope)}")
        if args.get("order"):
            parts.append(self._order(args["order"], scope))
        return [self._value(column, scope) for column in query.expressions], " ".join(parts)

    def _table(self, table: Sql, scope: dict[str, Columns]) -> str:
        if isinstance(table, exp.Subquery):
            return "(SELECT 1) AS one"
        name, alias = table.name, table.alias
        if table.args.get("db"):
            scope[alias] = self._data.cells(name, alias)
            return f"{self._data.address(name)} AS {alias}"
        scope[alias] = {
            column: replace(like, sql=f"{alias}.{quoted(column)}")
            for column, like in self._defined[name].items()
        }
        return f"{quoted(name)} AS {alias}"

    def _listed(self, values: Sequence[Sql], scope: Scope) -> str:
        return ", ".join(self._value(value, scope).sql for value in values)

    def _order(self, order: Sql, scope: Scope) -> str:
        keys = (
            self._dialect.sortable(self._value(key.this, scope))
            + " DESC" * bool(key.args.get("desc"))
            + (" NULLS FIRST" if key.args.get("nulls_first") else " NULLS LAST")
            for key in order.expressions
        )
        return f"ORDER BY {', '.join(keys)}"

    def _condition(self, node: Sql, scope: Scope) -> str:
        def test(left: Sql, sign: str, right: Sql) -> str:
            first, second = self._value(left, scope), self._value(right, scope)
            return typed.compared(self._dialect, first, sign, second)

        match node:
            case exp.And() | exp.Or():
                sides = (self._condition(side, scope) for side in (node.this, node.expression))
                return f" {node.key.upper()} ".join(sides)
            case exp.Paren():
                return f"({self._condition(node.this, scope)})"
            case exp.Not():
                return f"NOT {self._condition(node.this, scope)}"
            case exp.Boolean():
                return "TRUE" if node.this else "FALSE"
            case exp.Is():
                return f"{self._value(node.this, scope).sql} IS NULL"
            case exp.Exists():
                return f"EXISTS({_select(*self.select(node.this, scope))})"
            case exp.Between():
                low, high = node.args["low"], node.args["high"]
                return f"({test(node.this, '>=', low)} AND {test(node.this, '<=', high)})"
        return test(node.this, _SIGNS[type(node)], node.expression)

    def _value(self, node: Sql, scope: Scope) -> Typed:
        def inner(name: str = "this") -> Typed:
            return self._value(node.args[name], scope)

        match node:
            case exp.Column():
                return scope[node.table][node.name]
            case exp.Placeholder():
                index = self._names.index(node.name)
                return parameter(self._dialect, index + 1, self.values[index])
            case exp.Literal() if node.is_string:
                return Typed(typed.literal(node.name), "text")
            case exp.Literal():
                return Typed(node.name, "integer")
            case exp.Null():
                return Typed("NULL", "null")
            case exp.Paren():
                return inner()
            case exp.DPipe():
                left, right = as_text(inner()), as_text(inner("expression"))
                return text_of(f"({left.sql} || {right.sql})", left, right)
            case exp.Add() | exp.Sub() | exp.Mul() | exp.Div():
                return typed.computed(inner(), _ARITHMETIC[type(node)], inner("expression"))
            case exp.Cast():  # the cast before a division is made there
                return typed.whole(inner()) if node.to.is_type("int") else inner()
            case exp.Abs():
                value = as_number(inner())
                return Typed(f"ABS({value.sql})", value.kind)
            case exp.Coalesce():
                value = as_number(inner())
                kind = "number" if value.kind == "real" else value.kind
                return Typed(f"COALESCE({value.sql}, 0)", kind)
            case exp.Count():
                counted = self._listed(node.this.expressions, scope)
                return Typed(f"COUNT(DISTINCT {counted})", "integer")
            case exp.Sum() | exp.Avg() | exp.Min() | exp.Max():
                return typed.aggregated(self._dialect, node.key.upper(), inner())
            case exp.Window():
                rank = "DENSE_RANK" if isinstance(node.this, exp.DenseRank) else "RANK"
                groups = self._listed(node.args["partition_by"], scope)
                window = f"PARTITION BY {groups} " * bool(groups)
                window += self._order(node.args["order"], scope)
                return Typed(f"{rank}() OVER ({window})", "integer")
            case exp.Anonymous():
                return self._function(node.name, node.expressions, scope)
        return Typed(f"CASE WHEN {self._condition(node, scope)} THEN 1 ELSE 0 END", "integer")

    def _function(self, name: str, operands: Sequence[Sql], scope: Scope) -> Typed:
        first, *others = (self._value(operand, scope) for operand in operands)
        if name in (READ_NUMBER, READ_DATE):
            return self._read(first, operands[1].name)
        if name == "STRFTIME":
            return typed.date_part(self._dialect, operands[0].name, others[0])
        if name == "JULIANDAY":
            return typed.julian_day(self._dialect, first)
        text = as_text(first)
        if name == FOLD:
            letters = (o if isinstance(o, str) else self._data.letters(*o) for o in text.origins)
            return folded(self._dialect, text, set().union(*letters), self._bound_text)
        form = "CAST({} AS INTEGER)" if name == "SUBSTR" else "{}"
        listed = ", ".join([text.sql, *(form.format(other.sql) for other in others)])
        if name in ("INSTR", "LENGTH"):
            return Typed(f"{'STRPOS' if name == 'INSTR' else name}({listed})", "integer")
        return text_of(f"{name}({listed})", text)

    def _read(self, cell: Typed, spelling: str) -> Typed:
        if cell.kind != "text":
            return Typed(cast("NULL", "text"), "text") if spelling.isalpha() else cell
        [origin] = cell.origins
        assert isinstance(origin, tuple)
        table = map(self._bound, self._data.readings(*origin, spelling))
        return read(self._dialect, cell, spelling, table)

    def _bound(self, value: Any) -> str:
        """Equal values share a parameter, so that an engine sees which expressions are equal."""
        if value not in self.values:
            self.values.append(value)
        return self._dialect.parameter.format(self.values.index(value) + 1)

    def _bound_text(self, text: str) -> str:
        return cast(self._bound(text), "text")
