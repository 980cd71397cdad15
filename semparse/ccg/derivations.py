"""Derivations, and their drawing as a proof with the words on top."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from semparse.ccg.categories import Category
from semparse.ccg.combinators import Rule
from semparse.ccg.lexicon import Entry
from semparse.logic.printing import show
from semparse.logic.terms import Term


@dataclass(slots=True, eq=False)
class Derivation:
    """A category and a meaning for the tokens from `start` up to `end`, and how they came about."""

    start: int
    end: int
    category: Category
    term: Term
    score: float
    step: Entry | Rule
    children: tuple[Derivation, ...] = ()
    text: str = ""  # of a leaf

    def nodes(self) -> Iterator[Derivation]:
        """Children before parents, left to right."""
        for child in self.children:
            yield from child.nodes()
        yield self

    def leaves(self) -> list[Derivation]:
        return [node for node in self.nodes() if not node.children]

    def actions(self) -> list[str]:
        """The shift-reduce actions that build it."""
        steps = [
            f"SHIFT {node.text}"
            if isinstance(node.step, Entry)
            else f"{'UNARY' if len(node.children) == 1 else 'COMBINE'} {node.step.name}"
            for node in self.nodes()
        ]
        return [*steps, "FINISH"]

    def replaced(self, rule: dict[Term, Term]) -> Derivation:
        children = tuple(child.replaced(rule) for child in self.children)
        return replace(self, term=self.term.replaced(rule), children=children)

    def draw(self, meanings: bool = True, ascii_only: bool = False) -> str:
        return "\n".join(line.rstrip() for line in _block(self, meanings, ascii_only)[1])

    def __str__(self) -> str:
        return self.draw()

    def to_json(self) -> dict[str, Any]:
        from semparse.ccg.records import to_record

        return to_record(self)

    @staticmethod
    def from_json(record: object) -> Derivation:
        from semparse.ccg.records import from_record

        return from_record(record)

    def to_svg(self) -> str:
        from semparse.ccg.svg import svg

        return svg([self])

    def to_latex(self) -> str:
        from semparse.ccg.latex import latex

        return latex([self])

    _repr_svg_ = to_svg


def rule_name(rule: Rule, ascii_only: bool) -> str:
    return rule.name.replace("Φ", "&").replace("×", "x") if ascii_only else rule.name


def _block(node: Derivation, meanings: bool, ascii_only: bool) -> tuple[int, list[str]]:
    """A width in terminal cells, and lines of exactly that width."""
    from rich.cells import cell_len

    def centred(text: str, width: int) -> str:
        spare = width - cell_len(text)
        return " " * (spare // 2) + text + " " * (spare - spare // 2)

    blocks = [_block(child, meanings, ascii_only) for child in node.children]
    height = max((len(lines) for _, lines in blocks), default=0)
    columns = [lines + [" " * width] * (height - len(lines)) for width, lines in blocks]
    above = ["  ".join(row) for row in zip(*columns, strict=True)] or [node.text]
    below = [str(node.category), *([show(node.term, ascii_only)] if meanings else [])]
    name = "" if isinstance(node.step, Entry) else rule_name(node.step, ascii_only)
    width = max(len(name) + 2, *map(cell_len, above + below))
    bar = ("-" if ascii_only else "─") * (width - len(name)) + name
    return width, [centred(line, width) for line in (*above, bar, *below)]
