"""A conjunctive query under construction: flat joins, and goals that wait for their variables."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from semparse.errors import FormError
from semparse.kb import sql
from semparse.kb.sql import Sql, Table
from semparse.logic.terms import Entity, Literal

Argument = Entity | Literal


@dataclass(eq=False)
class Variable:
    constant: Sql | None = None
    domain: Callable[[Block], bool] | None = None  # makes it range over its type, if it can


@dataclass(eq=False)
class Goal:
    needs: Sequence[Variable]
    run: Callable[[], None]
    any_one: bool = False  # one of `needs` is enough
    generate: Callable[[], None] | None = None  # a way to run without them


@dataclass
class Statement:
    """What the blocks of one SQL statement share."""

    arguments: dict[Argument, str] = field(default_factory=dict)
    common_tables: list[Sql] = field(default_factory=list)
    defined: dict[str, str] = field(default_factory=dict)  # predicate -> common table
    recursive: bool = False
    names: int = 0

    def parameter(self, argument: Argument) -> Sql:
        return sql.parameter(self.arguments.setdefault(argument, f"p{len(self.arguments) + 1}"))

    def fresh(self, stem: str) -> str:
        self.names += 1
        return f"{stem}{self.names}"

    def define(self, query: Sql, width: int, name: str = "") -> str:
        name = name or self.fresh("_q")
        self.common_tables.append(sql.common_table(name, column_names(width), query))
        return name


def column_names(width: int) -> list[str]:
    """The columns of stored predicates and of common tables."""
    return [f"c{number}" for number in range(1, width + 1)]


class Block:
    """A `correlated` block sees the columns of `outer`; any other becomes a common table."""

    def __init__(self, statement: Statement, outer: Block | None = None, correlated: bool = False):
        self.statement, self._outer, self._correlated = statement, outer, correlated
        self.tables: list[Table] = []
        self.conditions: list[Sql] = []
        self.identity: list[Variable] = []  # what tells apart answer rows with equal values
        self.order: list[tuple[Variable, bool]] = []  # sort keys, each with "descending"
        self._columns: dict[Variable, Sql] = dict(outer._columns) if outer and correlated else {}
        self.followed: dict[tuple[int, str], Variable] = {}  # optional links, by row and name
        self._goals: list[Goal] = []
        self._rows: dict[int, Table] = dict(outer._rows) if outer and correlated else {}

    def __contains__(self, variable: Variable) -> bool:
        return variable.constant is not None or variable in self._columns

    def __getitem__(self, variable: Variable) -> Sql:
        return self._columns[variable] if variable.constant is None else variable.constant

    def unify(self, variable: Variable, value: Sql, conditions: list[Sql] | None = None) -> None:
        if variable in self:
            conditions = self.conditions if conditions is None else conditions
            conditions.append(sql.equal(value, self[variable]))
        else:
            self._columns[variable] = value

    def join(
        self,
        name: str,
        variables: Sequence[Variable | None],
        optional: bool = False,
        schema: str = "",
        columns: Sequence[str] = (),
    ) -> None:
        """Joins a table on its known variables and binds the others. NULL is no value."""
        table = Table(name, self.statement.fresh("t"), schema, optional)
        self.tables.append(table)
        for column, variable in zip(
            columns or column_names(len(variables)), variables, strict=True
        ):
            if variable is not None:
                if schema and variable not in self:
                    table.on.append(sql.known(table.column(column)))
                self.unify(variable, table.column(column), table.on)

    def row(self, variable: Variable, table: Table, key: str, optional: bool = False) -> Table:
        """The joined table of which `variable` is a row. With none yet, `table` is joined."""
        found = self._rows.get(id(self[variable])) if variable in self else None
        if found and found.name == table.name and (optional or not found.optional):
            return found
        table.alias, table.optional = self.statement.fresh("t"), optional
        self.tables.append(table)
        self.unify(variable, table.column(key), table.on)
        self._rows[id(self[variable])] = table
        return table

    def is_only(self, variable: Variable) -> bool:
        """Whether `variable` is a row of the only table."""
        return self.tables == [self._rows.get(id(self[variable]))]

    def would_multiply(self, variable: Variable) -> bool:
        """Whether a flat join for a condition on `variable` could square the number of rows."""
        joins = sum(not table.unique for table in self.tables)
        return not self._correlated and (variable not in self or joins > 1)

    def filters(self) -> list[Sql]:
        """Where a condition on the tables so far goes."""
        return (
            self.tables[-1].on if self.tables and not self.tables[-1].optional else self.conditions
        )

    @contextmanager
    def as_set(self) -> Iterator[None]:
        """What is joined meanwhile does not make answer rows repeat."""
        before = len(self.identity)
        yield
        del self.identity[before:]

    def add(self, goal: Goal) -> None:
        if self._ready(goal):
            goal.run()
        else:
            self._goals.append(goal)

    def solve(self, outputs: Iterable[Variable] = ()) -> list[Sql]:
        """Runs the waiting goals, and returns the columns of `outputs`."""
        outputs = list(outputs)
        while self._goals or not all(variable in self for variable in outputs):
            if goal := next(filter(self._ready, self._goals), None):
                self._goals.remove(goal)
                goal.run()
            elif not any(map(self._generated, self._goals)):
                wanted = [*(need for goal in self._goals for need in goal.needs), *outputs]
                self._supply([variable for variable in wanted if variable not in self])
        return [self[variable] for variable in outputs]

    def select(self, outputs: Iterable[Variable], distinct: bool = False) -> Sql:
        return sql.select(self.solve(outputs), self.tables, self.conditions, distinct=distinct)

    def _ready(self, goal: Goal) -> bool:
        return (any if goal.any_one else all)(need in self for need in goal.needs)

    def _generated(self, goal: Goal) -> bool:
        """Runs a goal without the variables that it needs, if it can give them values itself."""
        if goal.generate is None:
            return False
        try:
            goal.generate()
        except FormError:
            return False  # another goal may give them values; any other fault will recur
        self._goals.remove(goal)
        return True

    def _supply(self, missing: Sequence[Variable]) -> None:
        """Gives values to a variable that no goal generates: an outer block's, or its type's."""
        outer = self._outer
        while outer:
            for variable in filter(outer.__contains__, missing):
                seed = sql.select([outer[variable]], *outer._flattened(), distinct=True)
                return self.join(self.statement.define(seed, 1), [variable])
            outer = outer._outer
        for variable in missing:
            if variable.domain and variable.domain(self):
                return None
        raise FormError("a variable is only tested or negated, and nothing gives it a value")

    def _flattened(self) -> tuple[list[Table], list[Sql]]:
        outer = self._outer._flattened() if self._outer and self._correlated else ([], [])
        return outer[0] + self.tables, outer[1] + self.conditions
