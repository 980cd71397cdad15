"""An ontology of tables as a graph: tables and columns are nodes, and links lead between tables."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from semparse.kb.ontology import Ontology
from semparse.logic.terms import App, Lam, Literal, Term, X, call
from semparse.logic.types import spine
from semparse.text.vocabulary import load_vocabulary

TABLE, LINK, TEST = "table", "link", "test"
NUMERIC = frozenset({"quantity", "money", "year", "id"})
TEXTUAL = frozenset({"name", "category", "text", "code", "flag"})
UNREACHABLE = 20.0

_ITSELF = Lam(X)
_UP, _DOWN = 0.5, 0.6
_THROUGH = -0.4  # down into a table and up out of it: a link table
_SIBLING = 1.0  # up to a row and down to the others that refer to it
_LONGEST, _PATHS = 6, 3
PERIODS = {"year": ("year", "year"), "month": ("year_month", "category")}
PERIODS |= {"quarter": ("year_quarter", "category"), "day": ("date_only", "date")}


@dataclass(frozen=True, eq=False)
class Node:
    """A table, or a function of its rows: a column of some kind, a link, or a test."""

    table: str
    kind: str
    name: str
    labels: Sequence[tuple[str, ...]]
    function: Term = _ITSELF
    target: str = ""  # of a link
    implied: float = 0.0  # the cost of naming one that no identifier spells
    foreign: bool = False  # whether it is a column that refers to another table


class Step(NamedTuple):
    link: Node
    up: bool  # from the row that refers to the one that is referred to


class Path(NamedTuple):
    cost: float
    steps: tuple[Step, ...]

    @property
    def shape(self) -> str:
        return "".join("u" if step.up else "d" for step in self.steps)


class Schema:
    def __init__(self, ontology: Ontology) -> None:
        self._ontology, declared, words = ontology, ontology.declared, load_vocabulary()
        self._plain = words.in_english
        self._labels: dict[str, list[tuple[str, ...]]] = {}
        for (_, name), labels in declared.labels.items():
            self._labels.setdefault(name, []).extend(filter(None, map(words.label, labels)))
        self.tables = {
            sort: Node(sort, TABLE, sort, self._labels[sort]) for sort in declared.tables
        }
        self.nodes = [*self.tables.values()]
        self.nodes += [node for name in ontology.signature.constants for node in self._nodes(name)]
        self.named = {node.name: node for node in self.nodes}
        self.columns: dict[str, list[Node]] = {sort: [] for sort in self.tables}
        for name, field in declared.fields.items():
            self.columns[field.owner].append(self.named[name])
        self.shown = {sort: [self.named[n] for n in ns] for sort, ns in declared.shown_by.items()}
        self.names = {sort: node for sort in self.tables if (node := self._name(sort))}
        self.nodes += self.names.values()
        self.steps: dict[str, list[Step]] = {sort: [] for sort in self.tables}
        for link in (link for link in self.nodes if link.kind == LINK):
            self.steps[link.table].append(Step(link, True))
            self.steps[link.target].append(Step(link, False))
        self._paths_from = cache(self._search)

    def _nodes(self, name: str) -> Iterator[Node]:
        """Those of a derived constant, or of one that a user declared for a table's type."""
        parameters, result = spine(self._ontology.signature.constants[name][0])
        table = str(parameters[0]) if len(parameters) == 1 else ""
        if table not in self.tables or name in self.tables:
            return
        labels, function = self._labels.get(name, []), Lam(call(name, X))
        field = self._ontology.declared.fields.get(name)
        if result in self.tables:
            yield Node(table, LINK, name, labels, function, result)
            return
        lineage = self._ontology.signature.lineage(result)
        plain = TEST if result == "t" else "quantity" if "number" in lineage else result
        foreign = field is not None and (table, field.column) in self._ontology.declared.foreign
        yield Node(
            table, kind := field.kind if field else plain, name, labels, function, foreign=foreign
        )
        if field and field.truth is not None:
            test = Lam(call("=", function(X), Literal(field.truth)))
            yield Node(table, TEST, f"{name} holds", labels, test)
        for word, (op, part_kind) in PERIODS.items() if kind == "date" else ():
            kept = (
                [w for w in label if self._plain(w) not in ("date", "time")] for label in labels
            )
            named = [(*label, word) for label in kept]
            part = Lam(call(op, function(X)))
            yield Node(table, part_kind, f"{op} {name}", named, part, implied=0.4)

    def _name(self, table: str) -> Node | None:
        """What "name" means for a table, whatever its columns are called."""
        match self.shown[table]:
            case [only] if only.kind == "name":
                is_name = ("name",) in (tuple(map(self._plain, label)) for label in only.labels)
                return only if is_name else self._alias(table, only.function)
            case [first, last] if first.kind == "name":
                whole = call("concat", first.function(X), Literal(" "), last.function(X))
                return self._alias(table, Lam(whole))
        return None

    def _alias(self, table: str, function: Term) -> Node:
        labels = [("name",), ("full", "name")]
        return Node(table, "name", f"{table} name", labels, function, implied=0.3)

    def measured(self, value: Term) -> Node | None:
        """The column that a value is one of, or is computed from. A count has none."""
        match value:
            case App(op) if op in self.named:
                return self.named[op]
            case App("sum" | "avg" | "min" | "max", (_, Lam(inner))):
                return self.measured(inner)
            case App(op, (App(date),)) if f"{op} {date}" in self.named:
                return self.named[f"{op} {date}"]
            case App(op, operands) if op != "count":
                return next(filter(None, map(self.measured, operands)), None)
        return None

    def scale(self, node: Node, unit: str) -> float | None:
        """How many of the column's own unit make one `unit`, if its label names a unit like it."""
        units, words = (
            self._ontology.declared.units,
            {self._plain(w).removesuffix("s") for label in node.labels for w in label},
        )
        for name, own in units.items() if node.kind == "quantity" else ():
            spellings = {
                name,
                name.replace("tre", "ter"),
                *(" ".join(w) for w in self._labels.get(name, ())),
            }
            if own.dimension == units[unit].dimension and words & {
                s.removesuffix("s") for s in spellings
            }:
                return units[unit].size / own.size
        return None

    def paths(self, source: str, target: str) -> Sequence[Path]:
        """The few cheapest, best first. From a table to itself, the first is the empty one."""
        return self._paths_from(source).get(target, ())

    def distance(self, source: str, target: str) -> float:
        paths = self._paths_from(source).get(target)
        return paths[0].cost if paths else UNREACHABLE

    def _search(self, source: str) -> dict[str, list[Path]]:
        found: dict[str, list[Path]] = {}
        order = count()
        frontier: list[tuple[float, int, tuple[str, ...], tuple[Step, ...]]] = [
            (0, -1, (source,), ())
        ]
        while frontier:
            cost, _, tables, steps = heappop(frontier)
            if len(paths := found.setdefault(tables[-1], [])) == _PATHS:
                continue
            paths.append(Path(cost, steps))
            if len(steps) == _LONGEST or tables[-1] in tables[:-1]:
                continue
            for step in self.steps[tables[-1]]:
                reached = step.link.target if step.up else step.link.table
                if reached not in tables or not steps:
                    turn = steps and steps[-1].up != step.up
                    more = (_UP if step.up else _DOWN) + bool(turn) * (
                        _THROUGH if step.up else _SIBLING
                    )
                    heappush(
                        frontier, (cost + more, next(order), (*tables, reached), (*steps, step))
                    )
        return found
