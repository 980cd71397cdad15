"""An answer's table as text, the same in a terminal, on the page and in a notebook."""

from __future__ import annotations

from semparse.answering.answer import Table, cell_text
from semparse.answering.language import load_language


def shown_rows(table: Table, lang: str, most: int | None = None) -> list[list[str]]:
    say = load_language(lang).say
    return [
        [
            say(text) if isinstance(value, bool) else text
            for position, value in enumerate(row)
            for text in [cell_text(value, position in table.labels)]
        ]
        for row in table.rows[:most]
    ]


def numeric_columns(table: Table) -> list[bool]:
    """Which columns are set to the right."""
    positions = range(len(table.headings))
    return [any(type(row[n]) in (int, float) for row in table.rows) for n in positions]
