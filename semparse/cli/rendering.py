"""Shows answers and readings in a terminal."""

import pkgutil
import re
import shutil
import sys
from collections.abc import Iterator, Sequence
from textwrap import indent
from typing import Any

import click

from semparse.answering.advice import Say
from semparse.answering.answer import Answer, Explanation, Reading, Table
from semparse.answering.language import load_language
from semparse.answering.shown import numeric_columns, shown_rows
from semparse.ccg.derivations import Derivation
from semparse.logic.printing import show

_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_MAX_RULES = 20
_RIVAL = 0.15  # the score from which another passage is shown


def echo(text: str = "", err: bool = False) -> None:
    """Control characters are shown, so that data cannot drive the terminal."""
    click.echo(_CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text), err=err)


def answer_lines(answer: Answer) -> Iterator[str]:
    if answer.status == "answered":
        yield from _table(answer.table(), answer.lang)
        yield ""
    yield from remarks(answer)


def remarks(answer: Answer) -> Iterator[str]:
    say = load_language(answer.lang).say
    if answer.status == "answered":
        yield say("Read as: {}", answer.reading)
    elif answer.status == "passage":
        yield from _passage_lines(answer, say)
    else:
        yield say(answer.status.capitalize() + ": {}", answer.reason)
    yield from (say("Did you mean: {}", suggestion) for suggestion in answer.suggestions)
    if answer.ignored:
        yield say("Ignored: {}", " ".join(answer.ignored))
    yield from (say("Note: {}", note) for note in answer.notes)
    yield from (say("Could also be: {}", other.reading) for other in answer.alternatives)


def _passage_lines(answer: Answer, say: Say) -> Iterator[str]:
    def place(passage: dict[str, Any]) -> str:
        return say(", ").join(filter(None, [passage["source"], passage["heading"]]))

    best, *others = answer.passages
    yield from (best["sentence"], "")
    if span := best["span"]:
        yield say("Likely answer: {}", best["sentence"][slice(*span)])
    yield say("A passage, not a database answer. From: {}", place(best))
    for other in (other for other in others if other["score"] >= _RIVAL):
        yield say("Also: {} ({})", other["sentence"], place(other))


def explanation_lines(answer: Answer, explanation: Explanation, ascii_only: bool) -> Iterator[str]:
    def section(title: str, lines: Sequence[str]) -> list[str]:
        return ["", title, indent("\n".join(lines), "  ")] if lines else []

    if derivation := answer.derivation:
        yield from section("Derivation", [_drawing(derivation, ascii_only)])
    yield from section("Form", [answer.lf, f": {explanation.type}"])
    yield from section("Constants", explanation.constants)
    more = len(explanation.rules) - _MAX_RULES
    rest = [f"% and {more} more, in the ontology"] * (more > 0)
    yield from section("Rules", [*explanation.rules[:_MAX_RULES], *rest])
    parameters = [f"-- :{name} = {value!r}" for name, value in answer.parameters.items()]
    yield from section("SQL", [explanation.sql, *parameters])


def reading_lines(readings: Sequence[Reading], format_: str, ascii_only: bool) -> Iterator[str]:
    if format_ in ("svg", "latex"):
        draw = pkgutil.resolve_name(f"semparse.ccg.{format_}:{format_}")
        yield draw([reading.derivation for reading in readings])
        return
    for number, reading in enumerate(readings, 1):
        derivation = reading.derivation
        if format_ == "lf" or derivation is None:
            yield reading.lf
            continue
        yield from [""] * (number > 1)
        yield f"{number}. {reading.reading}  (confidence {reading.confidence:.2f})"
        yield f"   {reading.lf}"
        yield ""
        steps = "\n".join(derivation.actions())
        yield indent(steps if format_ == "actions" else _drawing(derivation, ascii_only), "   ")


def _drawing(derivation: Derivation, ascii_only: bool) -> str:
    """The whole proof if it fits; otherwise its categories, and the words' meanings below."""
    from rich.cells import cell_len, set_cell_size

    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else 120
    whole = derivation.draw(ascii_only=ascii_only)
    if max(map(cell_len, whole.splitlines())) <= width - 3:
        return whole
    leaves = derivation.leaves()
    margin = max(cell_len(leaf.text) for leaf in leaves)
    meanings = [f"{set_cell_size(n.text, margin)}  {show(n.term, ascii_only)}" for n in leaves]
    return "\n".join([derivation.draw(meanings=False, ascii_only=ascii_only), "", *meanings])


def _table(table: Table, lang: str) -> Iterator[str]:
    from rich.cells import cell_len

    cells, say = [list(table.headings), *shown_rows(table, lang)], load_language(lang).say
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    numeric = numeric_columns(table)
    cells.insert(1, ["─" * width for width in widths])
    for line in cells:
        gaps = (" " * (width - cell_len(text)) for width, text in zip(widths, line, strict=True))
        padded = (
            g + t if right else t + g for g, t, right in zip(gaps, line, numeric, strict=True)
        )
        yield "  ".join(padded).rstrip()
    if len(table.rows) != 1:
        yield say("({:,} rows)", len(table.rows)) if table.rows else say("(none)")
