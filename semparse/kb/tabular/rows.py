"""Compiles the types, columns and links of tables. All that is said of a row shares one join."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from semparse.kb import sql
from semparse.kb.blocks import Block, Variable
from semparse.kb.ontology import UNCLEAR, Declarations
from semparse.kb.sql import Sql, Table
from semparse.logic.terms import App, Term, Var


@dataclass(frozen=True)
class Rows:
    declared: Declarations
    keyless: Collection[str]  # tables whose rows must be numbered

    def __contains__(self, name: str) -> bool:
        declared = self.declared
        return name in declared.fields or name in declared.links or name in declared.tables

    def join(self, block: Block, name: str, operands: Sequence[Variable]) -> None:
        declared = self.declared
        if name in declared.tables:
            self._row(block, name, operands[0])
        elif name in declared.fields:
            value = self._cell(self._row(block, declared.fields[name].owner, operands[0]), name)
            block.filters().append(sql.known(value))
            block.unify(operands[1], value, block.filters())
        else:
            link = declared.links[name]
            if operands[1] in block:  # the side that is known comes first
                self._row(block, link.target, operands[1])
            own, known = self._row(block, link.owner, operands[0]), operands[1] in block
            target = self._row(block, link.target, operands[1])
            target.unique |= not known
            block.filters().extend(_matches(own, target, link.columns))

    def is_chain(self, term: Term) -> bool:
        """Whether it is a column or a link of a variable, or of such a chain."""
        if not (isinstance(term, App) and term.op in self and len(term.operands) == 1):
            return False
        return isinstance(term.operands[0], Var) or self.is_chain(term.operands[0])

    def nullable(
        self, block: Block, chain: Term, scope: Sequence[Variable], as_stored: bool = False
    ) -> Variable:
        """The value of a chain, which is NULL where the row has none."""
        if isinstance(chain, Var):
            return scope[chain.index]
        assert isinstance(chain, App)
        subject, result = self.nullable(block, chain.operands[0], scope), Variable()
        if link := self.declared.links.get(chain.op):
            key = (id(block[subject]), chain.op)
            if key not in block.followed:
                own = self._row(block, link.owner, subject, optional=True)
                target = self._row(block, link.target, result, optional=True)
                target.on += _matches(own, target, link.columns)
                block.followed[key] = result
            return block.followed[key]
        own = self._row(block, self.declared.fields[chain.op].owner, subject, optional=True)
        stored = own.column(self.declared.fields[chain.op].column)
        block.unify(result, stored if as_stored else self._cell(own, chain.op))
        return result

    def _row(self, block: Block, sort: str, variable: Variable, optional: bool = False) -> Table:
        name, statement = self.declared.tables[sort], block.statement
        table = Table(name, "", sql.FACTS, unique=variable in block)
        if name not in self.keyless:
            return block.row(variable, table, sql.ROW, optional)
        if sort not in statement.defined:
            statement.defined[sort] = statement.define(sql.numbered(name), 0)
        table.name, table.schema = statement.defined[sort], ""
        return block.row(variable, table, sql.NUMBERED_ROW, optional)

    def _cell(self, table: Table, name: str) -> Sql:
        field = self.declared.fields[name]
        value = table.column(field.column)
        return value if field.spelling in ("", UNCLEAR) else sql.spelled(value, field.spelling)


def _matches(own: Table, target: Table, columns: Sequence[tuple[str, str]]) -> list[Sql]:
    return [sql.equal(own.column(mine), target.column(other)) for mine, other in columns]
