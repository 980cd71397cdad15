"""Shows syntactic derivations, dependencies and scores in a terminal, and as JSON."""

from __future__ import annotations

import shutil
import sys
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from semparse.ccg.derivations import Derivation, rule_name
from semparse.ccg.lexicon import Entry

if TYPE_CHECKING:
    from semparse.treebank.browsing import Derivations
    from semparse.treebank.sentences import Sentence

FORMATS = ("full", "derivation", "tree", "dependencies", "auto")
NO_PARSE = "no derivation spans the sentence"


def sentence_lines(sentence: Sentence, format_: str, ascii_only: bool) -> Iterator[str]:
    if (derivation := sentence.derivation) is None:
        yield f"# {NO_PARSE}: {sentence}"
    elif format_ == "auto":
        yield sentence.auto().rstrip()
    elif format_ == "dependencies":
        yield from _dependency_lines(sentence)
    elif format_ == "tree":
        yield from _tree_lines(derivation, ascii_only)
    else:
        lines = derivation.draw(meanings=False, ascii_only=ascii_only).splitlines()
        width = shutil.get_terminal_size().columns if sys.stdout.isatty() else 120
        fits = format_ == "derivation" or max(map(len, lines)) <= width
        yield from lines if fits else _tree_lines(derivation, ascii_only)
        yield from ["", *_dependency_lines(sentence)] * (format_ == "full")


def _tree_lines(node: Derivation, ascii_only: bool, depth: int = 0) -> Iterator[str]:
    if isinstance(node.step, Entry):
        yield f"{'  ' * depth}{node.category}  {node.text}"
    else:
        yield f"{'  ' * depth}{node.category}  {rule_name(node.step, ascii_only)}"
    for child in node.children:
        yield from _tree_lines(child, ascii_only, depth + 1)


def _dependency_lines(sentence: Sentence) -> Iterator[str]:
    words = [f"{word}_{number}" for number, word in enumerate(sentence.words, 1)]
    rows = [
        [words[predicate], category, str(slot), words[argument]]
        for predicate, category, slot, argument in sentence.dependencies()
    ]
    return aligned([["predicate", "category", "slot", "argument"], *rows], "<<><")


def sentence_record(sentence: Sentence) -> dict[str, Any]:
    derivation = sentence.derivation
    record = {
        "status": "parsed" if derivation else "declined",
        "reason": "" if derivation else NO_PARSE,
        "words": sentence.words,
        "categories": list(map(str, sentence.categories)),
        "provenance": sentence.provenance,
        "derivation": derivation and _tree_record(derivation),
        "dependencies": [dependency._asdict() for dependency in sentence.dependencies()],
        "auto": sentence.auto(),
    }
    return record | ({"where": sentence.where} if sentence.where else {})


def _tree_record(node: Derivation) -> dict[str, Any]:
    if isinstance(node.step, Entry):
        return {"category": str(node.category), "word": node.text}
    children = list(map(_tree_record, node.children))
    return {"category": str(node.category), "rule": node.step.name, "children": children}


def derivation_counts(found: Derivations) -> str:
    kinds = {
        "given": found.given,
        "induced from the tags": found.induced,
        "missing, where the tags do not combine": len(found.missing),
    }
    return "Derivations: " + ", ".join(f"{n:,} {kind}" for kind, n in kinds.items() if n) + "."


def percent(share: float | None) -> str:
    return "-" if share is None else f"{100 * share:.1f}"


def aligned(rows: Sequence[Sequence[str]], sides: str) -> Iterator[str]:
    """`sides` has `<` or `>` for each column."""
    from rich.cells import cell_len

    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = zip(row, sides, widths, strict=True)
        padded = (f"{c:{side}{width + len(c) - cell_len(c)}}" for c, side, width in cells)
        yield "  ".join(padded).rstrip()
