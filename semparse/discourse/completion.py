"""The ways in which a question about tables may go on from an earlier one.

It may keep the earlier conditions, and it may keep the earlier columns.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from semparse.discourse import queries
from semparse.discourse.history import Referent
from semparse.linking import joins
from semparse.linking.choices import Choices, UnlinkableError
from semparse.linking.schema import LINK, TABLE, Node, Schema
from semparse.linking.tidying import Tidier
from semparse.logic.terms import App, Lam, Term, Var, X, call, conjunction, conjuncts
from semparse.logic.types import AGGREGATES, RANKINGS

EACH = "each"  # the columns of a summary that is given for each earlier thing
_OF_SETS = frozenset({*AGGREGATES, *RANKINGS, "the", "exactly", "exists"})


class Completion(NamedTuple):
    form: Term
    conditions: str = "new"  # how the earlier ones were kept
    columns: str = "new"
    signs: tuple[str, ...] = ()  # what else there is to say of it, for a ranker
    antecedent: float = 0.0  # the score of the referent
    parse: float = 0.0  # and of the reading that it completes


@dataclass(frozen=True)
class Completer:
    schema: Schema

    def kind(self, rows: Term | None) -> Node | None:
        """The table whose rows they are, or the column whose values."""
        base = rows if isinstance(rows, Lam) else queries.base_of(rows)
        for part in conjuncts(base.body) if base else ():
            if isinstance(part, App) and part.op in self.schema.tables:
                return self.schema.tables[part.op]
        return self._column(base.body, 0) if base else None

    def _column(self, condition: Term, index: int) -> Node | None:
        for part in conjuncts(condition):
            match part:
                case App("=", (App() as value, Var(found))) if found == index:
                    node = self.schema.measured(value)
                    return node if node and node.kind != LINK else None
                case App("exists", (Lam(body),)) if node := self._column(body, index + 1):
                    return node
        return None

    def completions(self, form: Term, referent: Referent, excluding: bool) -> Iterator[Completion]:
        earlier, tidier = referent.turn.form, Tidier(self.schema, Choices(), False)
        rows = queries.rows_of(earlier)
        things = rows if rows and queries.unordered(rows) is referent.things else referent.things
        found = [
            (shown, how, columns)
            for how, restricted in self._restrictions(form, things, excluding)
            for columns, shown in self._outputs(restricted, earlier)
        ]
        found += [(f, "added", "same") for f in self._narrowed(earlier, form) if rows is things]
        found += [(f, "same", EACH) for f in self._for_each(things, form)]
        for shown, how, columns in found:
            try:
                yield Completion(tidier.tidied(shown), how, columns)
            except UnlinkableError:
                continue

    def _narrowed(self, earlier: Term, form: Term) -> Iterator[Term]:
        """An earlier summary of only those rows that the new question lists: "only for Canada"."""
        rows = queries.rows_of(form)
        kind = self.kind(rows)
        if not (rows and kind and queries.cells_of(form) and earlier.mentions(AGGREGATES)):
            return
        summaries = (t for t in earlier.subterms() if isinstance(t, App) and t.op in AGGREGATES)
        own, wanted = self.kind(next(summaries).operands[0]), queries.condition(rows)
        if own and not self._is_whole(rows) and (tie := self._tie(own, Var(1), kind, X)):
            joined = call("exists", Lam(call("and", wanted, tie)))
            yield self._restricted(earlier, own, joined)

    def _for_each(self, things: Term, summary: Term) -> Iterator[Term]:
        """A summary for each of some things, beside their names."""
        if isinstance(summary, App) and summary.op in AGGREGATES:
            members, *measure = summary.operands
            kind, own = self.kind(things), self.kind(members)
            if kind and own and own is not kind and (tie := self._tie(own, X, kind, Var(1))):
                names = [n.function(X) for n in self.schema.shown[kind.table] if kind.kind == TABLE]
                each = call(summary.op, Lam(call("and", members(X), tie)), *measure)
                yield queries.showing(things, [*(names or [X]), each])

    def _restrictions(
        self, form: Term, things: Term, excluding: bool
    ) -> Iterator[tuple[str, Term]]:
        yield "new", form
        node, rows = self.kind(things), queries.rows_of(form)
        if node is None:
            return
        kept = queries.condition(things)
        if rows and self.kind(rows) is node and self._is_whole(rows):
            yield "same", queries.with_rows(form, things)
        if self._is_whole(queries.unordered(things)):
            return
        ways = [("within", node, kept)] + [("others", node, call("not", kept))] * excluding
        if rows_with := self._behind(kept, node):
            ways.append(("rows", self.schema.tables[node.table], rows_with))
        tested, own = self._tested(queries.base_of(rows)), self.kind(rows)
        for how, kind, whole in list(ways):
            rest = conjunction(p for p in conjuncts(whole) if not self._tested(p) & tested)
            ways += [(f"{how} replaced", kind, rest)] * (rest is not whole and how != "others")
        for how, kind, wanted in ways:
            if (restricted := self._restricted(form, kind, wanted)) is not form:
                yield how, restricted
            elif own and own is not kind and (tie := self._tie(own, Var(1), kind, X)):
                joined = call("exists", Lam(call("and", wanted, tie)))
                yield f"{how} joined", self._restricted(form, own, joined)

    def _outputs(self, form: Term, earlier: Term) -> Iterator[tuple[str, Term]]:
        yield "new", form
        rows, before = queries.rows_of(form), queries.rows_of(earlier)
        own, kind = self.kind(rows), self.kind(before)
        if not (rows and before and own and kind):
            return
        cells, kept = queries.cells_of(form), queries.cells_of(earlier)
        if own is kind and cells:
            yield "same", queries.with_rows(earlier, rows)
            if kept:
                yield "added", queries.showing(rows, [*kept, *cells])
        elif cells:
            yield from (("grouped", found) for found in self._for_each(rows, earlier))

    def _is_whole(self, rows: Term) -> bool:
        """Whether they are all of a table's rows or of a column's values, in no order."""
        if not (isinstance(rows, App) and rows.op == "the"):
            return False
        first, *more = conjuncts(queries.condition(rows))
        return not more and (joins.is_domain(first) or not joins.has_binder(first))

    def _behind(self, values: Term, node: Node) -> Term | None:
        """The condition on the rows that hold some values."""
        match values:
            case App("exists", (Lam(body),)) if node.kind != TABLE:
                own = conjunction(part for part in conjuncts(body) if part.free == 1)
                return own if self.kind(Lam(own)) is self.schema.tables[node.table] else None
        return None

    def _tested(self, term: Term | None) -> set[str]:
        named = self.schema.named
        found = term.constants & named.keys() if term else set()
        return {name for name in found if named[name].kind not in (TABLE, LINK)}

    def _restricted(self, term: Term, kind: Node, wanted: Term, is_set: bool = True) -> Term:
        """The outermost sets of that kind have only the members that are wanted."""
        if isinstance(term, Lam):
            if is_set and self.kind(term) is kind:
                return Lam(call("and", term.body, wanted))
            return Lam(self._restricted(term.body, kind, wanted))
        if not isinstance(term, App) or not joins.has_binder(term):
            return term
        operands = (
            self._restricted(operand, kind, wanted, not place and term.op in _OF_SETS)
            for place, operand in enumerate(term.operands)
        )
        return term.head(*operands)

    def _tie(self, kind: Node, thing: Term, other_kind: Node, other: Term) -> Term | None:
        """That two things are joined by the shortest path."""
        for path in self.schema.paths(kind.table, other_kind.table)[:1]:
            row = thing if kind.kind == TABLE else joins.referring(kind, thing)
            reached = other_kind.function(joins.followed(row, path.steps))
            return joins.bound(joins.met(reached, other))
        return None
