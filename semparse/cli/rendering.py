"""Shows answers and readings in a terminal."""

import csv
import io
import re
import shutil
import sys
from collections.abc import Iterator, Sequence
from textwrap import indent
from typing import Any

import click

from semparse.answering.advice import Say
from semparse.answering.answer import Answer, Explanation, Reading, Table, cell_text, printable
from semparse.answering.language import load_language
from semparse.ccg.derivations import Derivation
from semparse.kb.database import Value
from semparse.logic.printing import show

_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_FORMULA = re.compile(r"\s*[-=+@]")
_MAX_RULES = 20
_RIVAL = 0.15  # the score from which another passage is shown


def echo(text: str = "", err: bool = False) -> None:
    """Control characters are shown, so that data cannot drive the terminal."""
    click.echo(_CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text), err=err)


def answer_lines(answer: Answer) -> Iterator[str]:
    if answer.status == "answered":
        yield from _table(answer.table(), load_language(answer.lang).say)
        yield ""
    yield from remarks(answer)


def csv_lines(answer: Answer) -> Iterator[str]:
    rows: list[Sequence[Value]] = [answer.columns, *answer.rows]
    for row in rows if answer.status == "answered" else ():
        csv.writer(line := io.StringIO(), lineterminator="\n").writerow(map(_csv_cell, row))
        yield line.getvalue()[:-1]


def _csv_cell(value: Value) -> Value:
    """A text that a spreadsheet would run as a formula gets an apostrophe before it."""
    match printable(value):
        case str(text) if _FORMULA.match(text):
            return f"'{text}"
        case float(number):
            return f"{number:.15g}"  # without the noise of binary sums
        case cell:
            return cell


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
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else 120
    whole = derivation.draw(ascii_only=ascii_only)
    if max(map(len, whole.splitlines())) <= width - 3:
        return whole
    leaves = derivation.leaves()
    margin = max(len(leaf.text) for leaf in leaves)
    meanings = [f"{leaf.text:<{margin}}  {show(leaf.term, ascii_only)}" for leaf in leaves]
    return "\n".join([derivation.draw(meanings=False, ascii_only=ascii_only), "", *meanings])


def _table(table: Table, say: Say) -> Iterator[str]:
    from rich.cells import cell_len

    cells = [list(table.headings)]
    for row in table.rows:
        texts = ((cell_text(value, n in table.labels), value) for n, value in enumerate(row))
        cells.append([say(text) if isinstance(value, bool) else text for text, value in texts])
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    numeric = [
        any(type(row[position]) in (int, float) for row in table.rows)
        for position in range(len(widths))
    ]
    cells.insert(1, ["─" * width for width in widths])
    for line in cells:
        gaps = (" " * (width - cell_len(text)) for width, text in zip(widths, line, strict=True))
        padded = (
            g + t if right else t + g for g, t, right in zip(gaps, line, numeric, strict=True)
        )
        yield "  ".join(padded).rstrip()
    if len(table.rows) != 1:
        yield say("({:,} rows)", len(table.rows)) if table.rows else say("(none)")
