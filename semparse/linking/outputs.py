"""Links a whole question: its columns, how rows are shown, and which groups are listed."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from semparse.linking import joins
from semparse.linking.choices import Choices, UnlinkableError
from semparse.linking.linker import Linker
from semparse.linking.schema import TABLE, Node, Schema
from semparse.linking.slots import Slots
from semparse.linking.tidying import Tidier
from semparse.linking.variables import Bound, Scope
from semparse.logic.terms import App, Lam, Term, X, call, conjunction, conjuncts
from semparse.logic.types import AGGREGATES

_DETOURS = 3


@dataclass(frozen=True)
class Linked:
    form: Term
    choices: Choices


def linkings(
    form: Term,
    is_truth: bool,
    schema: Schema,
    slots: Slots,
    is_additive: Callable[[Node], bool],
    detours: int = _DETOURS,
) -> Iterator[Linked]:
    """The cheapest way to link a form, and those that differ from it in one close choice."""

    def attempt(choices: Choices) -> Iterator[Linked]:
        linker = Linker(schema, slots, choices, is_additive)
        try:
            linked = (
                linker.bound(linker.condition(form, ()))
                if is_truth
                else _Outputs(linker).table(form, ())
            )
            linked = Tidier(schema, choices, slots.compares).finished(linked)
        except UnlinkableError:
            return
        yield Linked(linked, choices)

    yield from attempt(first := Choices())
    for _, detour in sorted(first.untaken)[:detours]:
        yield from attempt(Choices(detour))


@dataclass(frozen=True)
class _Outputs:
    linker: Linker

    def table(self, form: Term, scope: Scope) -> Term:
        linker = self.linker
        match form:
            case App("distinct", (inner,)):
                return call("distinct", self.table(inner, scope))
            case App("select", (source, Lam() as columns)):
                rows, bound = linker.value(source, scope, linker.wanted(columns, scope))
                if bound is None:
                    raise UnlinkableError
                cells = self.table(columns.body, (bound, *scope))
                if isinstance(cells, App) and cells.op in ("row", *AGGREGATES):
                    self._check_grouping(columns.body, bound)
                    rows = _with_members(rows, cells)
                elif not (scope or bound.named) and (total := self._total(rows, cells)):
                    return total
                return _selection(joins.valued(rows), cells)
        return self._row(form, scope)

    def _row(self, form: Term, scope: Scope) -> Term:
        said = form.operands if isinstance(form, App) and form.op == "row" else (form,)
        spare = [cell for cell in said if isinstance(cell, App) and cell.op == "spare_cell"]
        cells = [found for cell in said if cell not in spare for found in self._cells(cell, scope)]
        if spare and scope[0].node.kind != TABLE:
            cells.insert(0, X)
        cells = list(dict.fromkeys(cells))
        self.linker.choices.pay(
            0.0,
            f"cells {min(len(cells), 4)}",
            *["cell twice"] * (len(cells) < len(said) - len(spare)),
        )
        return joins.tabulated(cells)

    def _total(self, rows: Term, cell: Term) -> Term | None:
        """An amount that is asked of no thing in particular is added up: "units sold in May"."""
        linker = self.linker
        if not (isinstance(cell, App) and cell.operands == (X,) and cell.op in linker.schema.named):
            return None
        additive = linker.is_additive(linker.schema.named[cell.op])
        if not (additive and isinstance(rows, App) and rows.op == "the"):
            return None
        added = linker.choices.choose([(0.0, True), (0.1, False)])
        linker.choices.pay(0.0, f"bare amount {added}")
        return call("sum", rows.operands[0], Lam(cell)) if added else None

    def _cells(self, cell: Term, scope: Scope) -> Sequence[Term]:
        linker, schema = self.linker, self.linker.schema
        op = cell.op if isinstance(cell, App) else ""
        if isinstance(cell, App) and op in ("everything", "key_cell"):
            cell = cell.operands[0]
        linker.choices.shown |= cell.constants & linker.slots.named.keys()
        value, bound = linker.measure(cell, scope, lambda node: 0.0, "cell")
        if bound and bound.node.kind == TABLE:
            if op == "everything":
                return [column.function(value) for column in schema.columns[bound.node.table]]
            return self._shown(value, bound, op)
        if op == "everything":
            raise UnlinkableError
        if bound and bound.node.kind == "name" and isinstance(value, App) and value.op == "concat":
            return value.operands[::2]
        return [value]

    def _shown(self, row: Term, bound: Bound, use: str) -> Sequence[Term]:
        """A row is shown by its name; with none, by its key or by the row that it extends."""
        schema, table = self.linker.schema, bound.node.table
        own = [column.function(row) for column in schema.shown[table]]
        ways = [
            (
                0.0 if table in schema.names else 0.5,
                ("name" if table in schema.names else f"keys {len(own) > 1}", own),
            )
        ]
        for link, up in schema.steps[table] if table not in schema.names else ():
            if up and link.target in schema.names:
                named = [
                    column.function(link.function(row)) for column in schema.shown[link.target]
                ]
                alone = sum(step.up for step in schema.steps[table]) == 1
                ways.append((0.9 + 0.8 * bool(own), (f"linked name {alone} {bool(own)}", named)))
        key = schema.columns[table][:1]
        if key and key[0].kind in ("id", "code") and table in schema.names:
            ways.append((1.0 if use else 1.5, ("key", [key[0].function(row)])))
        self.linker.choices.shows_rows = True
        way, cells = self.linker.choices.choose(ways)
        self.linker.choices.pay(0.0, f"shown {way}", f"shown {use} {way}")
        if not cells:
            raise UnlinkableError
        return cells

    def _check_grouping(self, cells: Term, bound: Bound) -> None:
        """Aggregates beside "country" are of each country, and not of each row that has one."""
        said = cells.operands if isinstance(cells, App) and cells.op == "row" else ()
        filled, is_identifier = self.linker.choices.filled, self.linker.variables.is_identifier
        plain = [filled[c.op][0] for c in said if isinstance(c, App) and c.op in filled]
        if bound.node.kind == TABLE and plain and cells.mentions(AGGREGATES):
            told_apart = any(
                node.table == bound.node.table and is_identifier(node) for node in plain
            )
            if not told_apart:
                self.linker.choices.pay(
                    0.5 if bound.named else 2.0, f"rows not told apart {bound.named}"
                )


def _with_members(rows: Term, cells: App) -> Term:
    """Groups with nothing in them are left out, unless the question is about counts or lacks."""
    listed = cells.operands if cells.op == "row" else (cells,)
    aggregates = [c for c in listed if isinstance(c, App) and c.op in AGGREGATES and c.free & 1]
    match rows:
        case App("ascending" | "descending" as op, (source, key)):
            return call(op, _with_members(source, cells), key)
        case App("the", (Lam(body),)) if aggregates and not body.mentions({"not", *AGGREGATES}):
            if len({found.operands[0] for found in aggregates}) > 1:
                return rows
            members = call("exists", aggregates[0].operands[0])
            # A bare "is a value of that column" says no more than the members do.
            kept = [p for p in conjuncts(body) if not (joins.binds(members) and joins.is_domain(p))]
            return call("the", Lam(conjunction([*kept, members])))
    return rows


def _selection(rows: Term, cells: Term) -> Term:
    if cells is X:
        return (
            rows.operands[0]
            if isinstance(rows, App) and rows.op == "the" and not rows.free
            else rows
        )
    return call("select", rows, Lam(cells))
