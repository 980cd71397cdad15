"""Decides what a variable ranges over, from its noun and from all that is said of it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from semparse.linking.schema import LINK, TABLE, UNREACHABLE, Node, Schema
from semparse.linking.slots import Option, Slots
from semparse.logic.terms import App, Entity, Lam, Term, Var, X, conjuncts

Clue = Sequence[Option]  # one of these is linked to the variable
_OTHER_COLUMN = 0.4
_BY_ROW = 0.1  # for things that a column names, rather than the names
_WHOLE = 0.8  # for adding up whole rows by what is said of their parts
_FAR = 6.0  # the most that one clue counts


@dataclass(frozen=True)
class Bound:
    """What a variable or a term stands for: a table's rows, or a column's values."""

    node: Node
    role: Node | None = None  # the link that it was called by
    named: bool = True  # whether the question has a noun for it


Scope = tuple[Bound, ...]
Value = tuple[Term, Bound | None]  # with nothing for a constant or a computed value


@dataclass(frozen=True)
class Variables:
    schema: Schema
    slots: Slots

    def nouns(self, body: Term) -> list[App]:
        """The conjuncts that say what `X` is."""
        named = self.slots.named
        return [
            part
            for part in conjuncts(body)
            if isinstance(part, App) and part.operands == (X,) and part.op in named
            if named[part.op].options and named[part.op].options[0].node.kind != "test"
        ]

    def clues(self, term: Term, scope: Sequence[Clue], index: int = 0) -> Iterator[Clue]:
        """`scope` starts with the variable's own place."""
        if not term.free >> index & 1:
            return
        if isinstance(term, Lam):
            yield from self.clues(term.body, (self._kinds(term), *scope), index + 1)
        elif isinstance(term, App):
            variable = Var(index)
            if term.operands == (variable,) and term.op in self.slots.named:
                yield self.slots.named[term.op].options
            elif term.op in ("belongs", "=", "one_of") and variable in term.operands:
                if clue := self._options(term.operands[term.operands[0] is variable], scope):
                    yield clue
            else:
                yield from (clue for o in term.operands for clue in self.clues(o, scope, index))

    def _kinds(self, members: Lam) -> Clue:
        nouns = self.nouns(members.body)
        return self.slots.named[nouns[0].op].options if nouns else ()

    def _options(self, term: Term, scope: Sequence[Clue]) -> Clue:
        match term:
            case Var(index):
                return scope[index]
            case Entity(name) | App(name) if name in self.slots.named:
                return self.slots.named[name].options
            case App(_, (Lam() as members, *_)):
                return self._kinds(members) or next(self.clues(members.body, ((), *scope)), ())
            case App(_, (source, *_)):
                return self._options(source, scope)
        return ()

    def of_noun(
        self, noun: str, clues: Sequence[Clue]
    ) -> Iterator[tuple[float, tuple[Bound, Option]]]:
        for option in self.slots.named[noun].options:
            node, table = option.node, self.schema.tables[option.node.table]
            if node.kind == LINK:
                found = [(0.0, Bound(self.schema.tables[node.target], node))]
            elif self.is_identifier(node) and not noun.startswith("#c"):
                found = [(0.0, Bound(table)), (_BY_ROW + 0.5, Bound(node))]
            else:
                found = [(0.0, Bound(node))]
            for cost, bound in found:
                yield option.cost + cost + self._cost(bound.node, clues), (bound, option)

    def is_identifier(self, node: Node) -> bool:
        """Whether it tells apart the rows of a table that others refer to."""
        referred = any(not step.up for step in self.schema.steps[node.table])
        own = node.kind == "name" or node in self.schema.columns[node.table][:1]
        return referred and own and node.kind in ("name", "id", "code")

    def unnamed(self, clues: Sequence[Clue], within: Clue = ()) -> Iterator[tuple[float, Bound]]:
        """A variable with no noun is a row of a table that the clues, or `within`, point to."""
        tables = (option.node.table for clue in ([within] if within else clues) for option in clue)
        for table in (
            dict.fromkeys(tables) or list(self.schema.tables)[: len(self.schema.tables) == 1]
        ):
            own = min((option.cost for option in within if option.node.table == table), default=0.0)
            unheard = 0.05 * (
                self.slots.mentioned.get(node := self.schema.tables[table], 1.0) > 0.5
            )
            own += _WHOLE * sum(self._is_below(table, clue) for clue in clues if within)
            yield own + unheard + self._cost(node, clues), Bound(node, named=False)

    def _is_below(self, table: str, clue: Clue) -> bool:
        """Whether a row has several of whatever the clue may be."""
        paths = (
            path for option in clue for path in self.schema.paths(table, option.node.table)[:1]
        )
        return all("d" in path.shape for path in paths)

    def counted(self, owner: Bound) -> Iterator[tuple[float, Bound]]:
        """What there may be many of for each `owner`."""
        table = owner.node.table
        if owner.node.kind != TABLE:
            yield 0.0, Bound(self.schema.tables[table], named=False)
        for link, up in self.schema.steps[table]:
            if not up:
                node = self.schema.tables[link.table]
                heard = min(
                    self.slots.mentioned.get(node, 2.0), self.slots.mentioned.get(link, 2.0) + 1
                )
                yield 0.5 + 0.4 * heard - (link is owner.role), Bound(node, named=False)

    def _cost(self, node: Node, clues: Sequence[Clue]) -> float:
        distance, total = self.schema.distance, 0.0
        other = _OTHER_COLUMN * (node.kind != TABLE)
        for clue in clues:
            costs = (
                o.cost + (0.0 if o.node is node else other + distance(node.table, o.node.table))
                for o in clue
            )
            total += min(min(costs, default=UNREACHABLE), _FAR)
        return min(total, UNREACHABLE - _FAR)
