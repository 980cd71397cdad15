"""SQL as SQLGlot trees. Only this package imports SQLGlot, and no value is written into SQL."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import reduce

from sqlglot import exp
from sqlglot.dialects.dialect import Dialect
from sqlglot.dialects.sqlite import SQLite

Sql = exp.Expr
FACTS = "facts"  # the schema of the data's own tables
ROW = "rowid"  # the column that tells a table's rows apart
NUMBERED_ROW = "row #"  # the same, of a table that has none
# Functions that the connection provides. SQLite's own lower() is ASCII only.
FOLD, READ_NUMBER, READ_DATE = "casefold", "read_number", "read_date"


@dataclass
class Table:
    """A table in a FROM clause."""

    name: str
    alias: str
    schema: str = ""
    optional: bool = False
    on: list[Sql] = field(default_factory=list)
    unique: bool = False  # whether it is joined on its key

    def column(self, name: str) -> Sql:
        plain = name == ROW or (not self.schema and name[:1] == "c" and name[1:].isdigit())
        return exp.Column(this=_name(name, not plain), table=_name(self.alias, False))


def quoted(identifier: str) -> str:
    return '"' + identifier.replace('"', '""') + '"'


def _name(text: str, quoted: bool = True) -> Sql:
    return exp.Identifier(this=text, quoted=quoted)


def _text(text: str) -> Sql:
    return exp.Literal(this=text, is_string=True)


def _function(name: str, *operands: Sql) -> Sql:
    return exp.Anonymous(this=name, expressions=list(operands))


def _cast(value: Sql, type_: str) -> Sql:
    return exp.Cast(this=value, to=exp.DataType.build(type_))


def integer(value: int) -> Sql:
    return exp.Literal(this=str(value), is_string=False)


def null() -> Sql:
    return exp.Null()


def parameter(name: str) -> Sql:
    return exp.Placeholder(this=name)


def missing(value: Sql) -> Sql:
    return exp.Is(this=value, expression=exp.Null())


def known(value: Sql) -> Sql:
    return exp.Not(this=missing(value))


def spelled(value: Sql, spelling: str) -> Sql:
    """A number or a date that is stored as text, with this decimal mark or in this order."""
    return _function(READ_DATE if spelling.isalpha() else READ_NUMBER, value, _text(spelling))


def all_of(conditions: Sequence[Sql]) -> Sql:
    if not conditions:
        return exp.Boolean(this=True)
    return reduce(lambda left, right: exp.And(this=left, expression=right), conditions)


def any_of(conditions: Sequence[Sql]) -> Sql:
    if not conditions:
        return exp.Boolean(this=False)
    return exp.Paren(this=reduce(lambda a, b: exp.Or(this=a, expression=b), conditions))


def negated(condition: Sql) -> Sql:
    return exp.Not(
        this=condition if isinstance(condition, exp.Exists) else exp.Paren(this=condition)
    )


def holds(tables: Sequence[Table], conditions: Sequence[Sql]) -> Sql:
    """Whether some row meets the conditions."""
    if not tables:
        return all_of(conditions)
    return exp.Exists(this=select([integer(1)], tables, conditions))


def aggregate(op: str, value: Sql) -> Sql:
    if op == "count":
        return exp.Count(this=exp.Distinct(expressions=[value]))
    return {"sum": exp.Sum, "avg": exp.Avg, "min": exp.Min, "max": exp.Max}[op](this=value)


def or_zero(value: Sql) -> Sql:
    return exp.Coalesce(this=value, expressions=[integer(0)])


def best(value: Sql, descending: bool) -> Sql:
    """A sort key for a group: its first value in this direction, with missing ones last."""
    return exp.Ordered(
        this=aggregate("max" if descending else "min", value), desc=descending or None
    )


def in_order(value: Sql) -> Sql:
    return exp.Ordered(this=value, nulls_first=True)


def rank(key: Sql, partition: Sequence[Sql], dense: bool) -> Sql:
    function = exp.DenseRank() if dense else exp.Rank()
    order = exp.Order(expressions=[key])
    return exp.Window(this=function, partition_by=list(partition), order=order, over="OVER")


def _binary(kind: type[exp.Binary]) -> Callable[[Sql, Sql], Sql]:
    return lambda left, right: kind(this=left, expression=right)


def _arithmetic(kind: type[exp.Binary]) -> Callable[[Sql, Sql], Sql]:
    return lambda left, right: exp.Paren(this=kind(this=left, expression=right))


def _quotient(left: Sql, right: Sql) -> Sql:
    """Real division. SQLGlot would add the cast in place, which goes wrong on a shared node."""
    return exp.Paren(this=exp.Div(this=_cast(left, "double"), expression=right, typed=True))


def _concat(*pieces: Sql) -> Sql:
    return exp.Paren(this=reduce(_binary(exp.DPipe), pieces))


def _key(sort: Sql, *pieces: Sql) -> Sql:
    joined = _concat(*[part for piece in pieces for part in (_text("_"), piece)][1:])
    spaced = _function("REPLACE", _function(FOLD, joined), _text(" "), _text("_"))
    return _concat(_function("REPLACE", spaced, _text("."), _text("")), _text(":"), sort)


def _position(text: Sql, part: Sql) -> Sql:
    return _function("INSTR", _function(FOLD, text), _function(FOLD, part))


def _ends_with(text: Sql, part: Sql) -> Sql:
    text, part = _function(FOLD, text), _function(FOLD, part)
    start = exp.Sub(this=_function("LENGTH", text), expression=_function("LENGTH", part))
    return equal(_function("SUBSTR", text, exp.Add(this=start, expression=integer(1))), part)


def _date_part(code: str) -> Callable[[Sql], Sql]:
    return lambda date: _cast(_function("STRFTIME", _text(code), _whole_date(date)), "int")


def _prefix(length: int) -> Callable[[Sql], Sql]:
    return lambda date: _function("SUBSTR", date, integer(1), integer(length))


def _whole_date(date: Sql) -> Sql:
    """A month alone is taken as its first day."""
    return _prefix(10)(_concat(date, _text("-01")))


def _quarter(date: Sql) -> Sql:
    month = _arithmetic(exp.Add)(_date_part("%m")(date), integer(2))
    return _concat(_prefix(4)(date), _text("-Q"), _cast(_quotient(month, integer(3)), "int"))


def _days(start: Sql, end: Sql) -> Sql:
    return _arithmetic(exp.Sub)(_function("JULIANDAY", end), _function("JULIANDAY", start))


equal = _binary(exp.EQ)

TESTS: Mapping[str, Callable[..., Sql]] = {
    "!=": _binary(exp.NEQ),
    "<": _binary(exp.LT),
    ">": _binary(exp.GT),
    "<=": _binary(exp.LTE),
    ">=": _binary(exp.GTE),
    "between": lambda value, low, high: exp.Between(this=value, low=low, high=high),
    "contains": lambda text, part: exp.GT(this=_position(text, part), expression=integer(0)),
    "starts_with": lambda text, part: equal(_position(text, part), integer(1)),
    "ends_with": _ends_with,
}

FUNCTIONS: Mapping[str, Callable[..., Sql]] = {
    "+": _arithmetic(exp.Add),
    "-": _arithmetic(exp.Sub),
    "*": _arithmetic(exp.Mul),
    "/": _quotient,
    "abs": lambda value: exp.Abs(this=value),
    "concat": _concat,
    "key": _key,
    "year": _date_part("%Y"),
    "month": _date_part("%m"),
    "day": _date_part("%d"),
    "year_month": _prefix(7),
    "year_quarter": _quarter,
    "date_only": _prefix(10),
    "days_between": _days,
}
PARTIAL = frozenset(
    {"/", "year", "month", "day", "year_quarter", "days_between"}
)  # these can give NULL


def select(
    columns: Sequence[Sql],
    tables: Sequence[Table] = (),
    conditions: Sequence[Sql] = (),
    *,
    distinct: bool = False,
    group: Sequence[Sql] = (),
    order: Sequence[Sql] = (),
) -> Sql:
    query = exp.Select(expressions=list(columns))
    if tables and not tables[0].optional:
        query.set("from_", exp.From(this=_table(tables[0])))
        tables, conditions = tables[1:], [*tables[0].on, *conditions]
    elif tables:
        query.set("from_", exp.From(this=exp.Subquery(this=select([integer(1)]))))
    sides = ["LEFT" if table.optional else None for table in tables]
    joins = zip(tables, sides, strict=True)
    query.set("joins", [exp.Join(this=_table(t), on=all_of(t.on), side=side) for t, side in joins])
    if conditions:
        query.set("where", exp.Where(this=all_of(conditions)))
    if distinct:
        query.set("distinct", exp.Distinct())
    if group:
        query.set("group", exp.Group(expressions=list(group)))
    if order:
        query.set("order", exp.Order(expressions=list(order)))
    return query


def numbered(table: str) -> Sql:
    """A view, or another table without row ids, with a number for each row."""
    number = exp.Window(this=exp.RowNumber(), over="OVER")
    return select(
        [exp.Alias(this=number, alias=_name(NUMBERED_ROW)), exp.Star()], [Table(table, "t", FACTS)]
    )


def _table(table: Table) -> Sql:
    alias = exp.TableAlias(this=_name(table.alias, False))
    schema = _name(table.schema, False) if table.schema else None
    return exp.Table(this=_name(table.name), db=schema, alias=alias)


def union(queries: Sequence[Sql]) -> Sql:
    return reduce(lambda a, b: exp.Union(this=a, expression=b, distinct=True), queries)


def common_table(name: str, columns: Sequence[str], query: Sql) -> Sql:
    alias = exp.TableAlias(this=_name(name), columns=[_name(column, False) for column in columns])
    return exp.CTE(this=query, alias=alias)


def whole(query: Sql, common_tables: Sequence[Sql], recursive: bool) -> Sql:
    if common_tables:
        query.set("with_", exp.With(expressions=list(common_tables), recursive=recursive))
    return query


def render(query: Sql) -> str:
    """For SQLite. `porting` writes it for the other engines."""
    return SQLite().generator().generate(query, copy=False)


def formatted(text: str, engine: str) -> str:
    """The same SQL, laid out on several lines."""
    dialect = Dialect.get_or_raise(engine)
    return "\n".join(dialect.generate(tree, pretty=True) for tree in dialect.parse(text) if tree)
