"""An answer's rows as text, the same in a terminal, on the page and in a notebook."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterator, Sequence

from semparse.answering.answer import Answer, Table, cell_text, printable
from semparse.answering.language import load_language
from semparse.kb.database import Value

_FORMULA = re.compile(r"\s*[-=+@]")


def shown_rows(table: Table, lang: str, most: int | None = None) -> list[list[str]]:
    language = load_language(lang)

    def worded(value: Value, is_label: bool) -> str:
        text = cell_text(value, is_label)
        if isinstance(value, bool):
            return language.say(text)
        return language.numerals.marked(text) if isinstance(value, int | float) else text

    return [
        [worded(value, position in table.labels) for position, value in enumerate(row)]
        for row in table.rows[:most]
    ]


def numeric_columns(table: Table) -> list[bool]:
    """Which columns are set to the right."""
    positions = range(len(table.headings))
    return [any(type(row[n]) in (int, float) for row in table.rows) for n in positions]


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
