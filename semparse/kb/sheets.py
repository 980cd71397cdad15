"""Spreadsheets as people save them, read as tables with named and typed columns.

Whatever is left out or guessed goes into the table's notes.
"""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import zip_longest
from pathlib import Path
from unicodedata import normalize

from semparse.errors import LimitError, SemparseError
from semparse.kb.grids import WORKBOOKS, Grid, Row, read_grids
from semparse.kb.importers import Facts
from semparse.kb.layout import find_table, is_date, is_number
from semparse.text.cells import date_orders, decimal_mark, is_missing, read_date, read_number

SUFFIXES = (".csv", ".tsv", ".tab", ".txt", *WORKBOOKS)
MAX_COLUMNS = 2000  # SQLite's own

_MARKED = re.compile("[.,][0-9]")
_ALIKE = {ord("’"): ord("'")} | {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}
_DATE_NAME = re.compile(r"(?<![a-z])(?<!to )(?:date|datum)(?![a-z])|日期", re.IGNORECASE)


def sheet_files(path: Path) -> list[Path]:
    """The file itself, or those in a folder, where a .txt file is more likely a read-me."""
    try:
        if not path.is_dir():
            path.stat()
            return [path]
        files = [p for p in path.iterdir() if p.is_file() and not p.name.startswith((".", "~$"))]
    except OSError as error:
        raise SemparseError(f"cannot read {path}: {error.strerror}") from error
    if found := sorted(p for p in files if p.suffix.lower() in set(SUFFIXES) - {".txt"}):
        return found
    raise SemparseError(f"there is no CSV, TSV or workbook file in {path}")


def read_sheets(files: Sequence[Path]) -> dict[str, Facts]:
    grids = [grid for path in files for grid in read_grids(path)]
    tables = [_table(grid) for grid in grids]
    if grids and not any(table.rows for table in tables):
        raise SemparseError(f"{grids[0].place} has a header but no rows")
    names = (re.sub("(?i)^(sqlite)_", r"\1 ", _name(grid.name)) or "table" for grid in grids)
    return dict(zip(_unique(names), tables, strict=True))


def _name(text: str) -> str:
    return " ".join("".join(c if c.isprintable() else " " for c in normalize("NFC", text)).split())


def _unique(names: Iterable[str]) -> list[str]:
    """A second "a" becomes "a 2", unless that is another's own name."""
    wanted = list(names)
    own, taken = {name.casefold() for name in wanted}, dict[str, str]()
    for name in wanted:
        free, n = name, 1
        while free.casefold() in taken or (n > 1 and free.casefold() in own):
            free = f"{name} {(n := n + 1)}"
        taken[free.casefold()] = free
    return list(taken.values())


def _table(grid: Grid) -> Facts:
    header, body = find_table(grid)
    if not body:
        grid.notes.append("it has a header but no rows")
    columns = list(zip_longest(header, *(row.cells for row in body), fillvalue=""))
    columns = [column for column in columns if any(column)]
    if len(columns) > MAX_COLUMNS:
        raise LimitError(f"{grid.place} has {len(columns)} columns; the limit is {MAX_COLUMNS}")
    names = _unique(_name(column[0]) or f"column {n}" for n, column in enumerate(columns, 1))
    cells = {name: column[1:] for name, column in zip(names, columns, strict=True)}
    rows: list[Sequence[object]] = list(zip(*_typed(grid, body, cells), strict=True))
    return Facts(names, rows, [f"{Path(grid.place).name}: {note}" for note in grid.notes])


def _typed(grid: Grid, body: list[Row], columns: Mapping[str, Sequence[str]]) -> list[list[object]]:
    """Each distinct text is read once. Columns that show their conventions settle the others."""
    counts = {name: Counter(cells) for name, cells in columns.items()}
    marks = _settled_marks(grid, counts)
    orders = _settled_orders(counts)
    typed: list[list[object]] = []
    for name, texts in counts.items():
        values: Mapping[str, object]
        if mark := marks[name]:
            values = {text: _whole(read_number(text, mark)) for text in texts}
            if _DATE_NAME.search(name) and all(map(_is_serial, values.values())):
                grid.notes.append(f"{name} has day numbers, not dates; format its cells as dates")
        elif len(orders[name]) == 1:
            values = {text: read_date(text, orders[name][0]) for text in texts}
        elif orders[name] or _are_codes(texts):
            values = {text: None if is_missing(text) else text for text in texts}
        else:
            values = _spellings(texts)
            if blamed := _stray(texts):
                kind, text = blamed
                cause = f"{text[:40]!r} in {grid.at(body[columns[name].index(text)].line)}"
                grid.notes.append(f"{name} is mostly {kind}, but is text because of {cause}")
        typed.append(list(map(values.__getitem__, columns[name])))
    return typed


def _settled_orders(columns: Mapping[str, Counter[str]]) -> dict[str, list[str]]:
    orders = {name: date_orders(texts) for name, texts in columns.items()}
    if all(len(found) < 2 for found in orders.values()):
        return orders
    shown = {
        order
        for name, texts in columns.items()
        for order, other in (("dmy", "mdy"), ("mdy", "dmy"))
        if orders[name] == [order] and not all(is_missing(t) or read_date(t, other) for t in texts)
    }
    return {n: [*shown] if len(shown) == 1 and shown < {*o} else o for n, o in orders.items()}


def _settled_marks(grid: Grid, columns: Mapping[str, Counter[str]]) -> dict[str, str]:
    """With no column to go by, semicolons suggest a decimal comma."""
    marks = {name: _marks(texts) for name, texts in columns.items()}
    shown = {m for n, m in marks.items() if len(m) == 1 and _MARKED.search("".join(columns[n]))}
    for name in [name for name, mark in marks.items() if len(mark) > 1]:
        marks[name] = min(shown) if len(shown) == 1 else "," if grid.separator == ";" else "."
        text = next(t for t in columns[name] if read_number(t, ".") != read_number(t, ","))
        if len(shown) != 1 and grid.separator != "," and (grid.separator or "," in text):
            reading = f"{text!r} was read as {_whole(read_number(text, marks[name]))}"
            grid.notes.append(f"the decimal mark of {name} is not certain: {reading}")
    return marks


def _marks(texts: Counter[str]) -> str:
    """The decimal mark of a column of numbers, or both if they give different numbers."""
    mark = decimal_mark(texts) or ""
    both = mark == "." and _MARKED.search("".join(texts)) and decimal_mark(texts, ",") == ","
    return ".," if both and any(read_number(t, ".") != read_number(t, ",") for t in texts) else mark


def _is_serial(value: object) -> bool:
    """Whether it could be a spreadsheet's count of days to a date in 1950-2049."""
    return value is None or (isinstance(value, int | float) and 18264 <= value < 54789)


def _whole(number: float | None) -> float | None:
    return int(number) if number is not None and number % 1 == 0 and abs(number) < 1e15 else number


def _are_codes(texts: Counter[str]) -> bool:
    return all(t.isdigit() or is_missing(t) for t in texts) and any(map(str.isdigit, texts))


def _spellings(texts: Counter[str]) -> dict[str, str | None]:
    """The commonest spelling of each text, or the first. Case tells apart keys such as aB3xQ."""
    best: dict[str, str] = {}
    spellings: dict[str, str | None] = {}
    for text, _ in texts.most_common():
        plain = normalize("NFC", text).replace("\xa0", " ")
        key = " ".join(plain.translate(_ALIKE).split())
        if not key.isalnum() or key.isalpha() or key.isupper() or key.islower() or key.istitle():
            key = key.casefold()
        spellings[text] = best.setdefault(key, plain) or None
    return spellings


def _stray(texts: Counter[str]) -> tuple[str, str] | None:
    """What most of a text column is, and the first cell that is not, or that clashes."""
    present = [text for text in texts if not is_missing(text)]
    sample = present[:1000]
    for kind, fits, agree in (
        ("numbers", is_number, decimal_mark),
        ("dates", is_date, date_orders),
    ):
        if sample and 2 * sum(texts[t] for t in sample if fits(t)) >= sum(texts[t] for t in sample):
            if stray := next((text for text in present if not fits(text)), None):
                return kind, stray
            ends = range(1, len(present))
            return kind, present[bisect_left(ends, True, key=lambda end: not agree(present[:end]))]
    return None
