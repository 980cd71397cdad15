"""Chooses the column that a slot names, and the join path that leads to it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from semparse.linking import joins
from semparse.linking.choices import Choices
from semparse.linking.comparisons import (
    Fit,
)
from semparse.linking.schema import TABLE, TEXTUAL, Node, Path, Schema
from semparse.linking.slots import Option, Slots
from semparse.linking.variables import Bound
from semparse.logic.terms import (
    Term,
)

_HEARD_OF = 0.45  # what a path saves for each table or role on it that the question mentions


@dataclass(frozen=True)
class Router:
    schema: Schema
    slots: Slots
    choices: Choices

    def fill(self, slot: str, option: Option, use: str) -> None:
        kind = self.slots.named[slot].kind
        self.choices.used |= {option.node, self.schema.tables[option.node.table]}
        if slot not in self.choices.filled:
            self.choices.filled[slot] = option.node, option.cost
            named = slot if kind == "concept" else kind
            self.choices.pay(
                option.cost,
                f"{named} cost {round(option.cost * 2)}",
                f"{use} {named} {option.node.kind}",
            )

    def paths(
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

    def walk(self, start: Term, source: Bound, cost: float, path: Path, use: str) -> Term:
        self.choices.pay(cost, f"path {use} {source.node.kind == TABLE} {path.shape}")
        for link, _ in path.steps:
            self.choices.used |= {
                link,
                self.schema.tables[link.table],
                self.schema.tables[link.target],
            }
        row = start if source.node.kind == TABLE else joins.referring(source.node, start)
        return joins.followed(row, path.steps)

    def reach(
        self, slot: str, start: Term, source: Bound, fit: Fit, use: str
    ) -> tuple[Option, Term | None]:
        """One of a slot's options, and its rows; None if `start` is a value of that column."""
        plain = source if use == "belongs" else Bound(source.node)
        if slot == "name" and source.node.kind in TEXTUAL:  # a value is its own name
            return Option(source.node), None
        ways: list[tuple[float, tuple[Option, float, Path | None]]] = []
        for option in self.slots.named[slot].options:
            if (odd := fit(option.node)) is None:
                continue
            same = (option.node.table, option.node.function) == (
                source.node.table,
                source.node.function,
            )
            if same and (option.values or not option.test):
                ways.append((option.cost + odd, (option, odd, None)))
                continue
            odd += 0.4 * (source.node.kind != TABLE)
            for cost, path in self.paths(plain, option.node.table):
                ways.append((option.cost + odd + cost, (option, odd + cost, path)))
        option, cost, way = self.choices.choose(ways)
        self.fill(slot, option, use)
        return option, None if way is None else self.walk(start, source, cost, way, use)
