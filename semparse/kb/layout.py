"""Finds the table in a grid: its header, and the titles, totals and footnotes that are not data.

A row is never left out without a note.
"""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate

from semparse.errors import SemparseError
from semparse.kb.grids import Grid, Row
from semparse.text.cells import decimal_mark, is_missing, read_date, read_number

_SAMPLE = 100
_TOTALS = "total|totals|totaal|totale|sum|summe|gesamt|gesamtergebnis|average|mean|合计|总计|小计"
_TOTAL = re.compile(rf"\b(?:sub|zwischen|gesamt)?(?:{_TOTALS})\b")
_HINT = re.compile("tota|sum|gesamt|average|mean|计")  # much faster to search for
_ONLY_TOTAL = re.compile(rf"(?:grand |sub[- ]?)?(?:{_TOTALS}) ?:?")
_REMARK = re.compile(r"[*†‡]|```|# |//|\(\d+ rows|(?:sources?|notes?|注|备注) ?[:：]|[^:]+:$", re.I)
_YEAR = re.compile("(?:19|20)[0-9]{2}")


def find_table(grid: Grid) -> tuple[list[str], list[Row]]:
    """The header, which may be empty, and the rows of data."""
    start = _start(grid.rows[:_SAMPLE])
    above, first, body = grid.rows[:start], grid.rows[start], grid.rows[start + 1 :]
    grid.tell("left out above the table", above)
    if _is_header(first, body[:_SAMPLE]):
        header, width = _grouped(first, above), len(first.cells)
        if sum(map(_is_value, first.cells)) == 1:
            grid.notes.append(f"{grid.at(first.line)} was taken as the header")
        again = {_key(row) for row in (*above, first)}
        repeats = [r for r in body if _key(r) in again]
        body = _without(grid, "as a repeated heading", body, repeats)
        body = _without(grid, "as a row of units", body, body[:1] if _is_units(body) else [])
    else:
        header, body = [], [first, *body]
        width = Counter(len(row.cells) for row in body[:_SAMPLE]).most_common(1)[0][0]
        width = max(width, len(first.cells))
        grid.notes.append(f"there is no header: {grid.at(first.line)} was taken as data")
    body = _without(grid, "below the table", body, _footnotes(body, len(first.filled)))
    named = max((x + 1 for x, cell in enumerate(header) if cell), default=width)
    for row in body:
        if len(row.cells) > width and any(row.cells[named:]):
            fault = f"there are {len(row.cells)} cells where the table has {width}"
            advice = f"quote any cell that has {grid.separator!r} in it, or name the extra column"
            raise SemparseError(f"{grid.place}, {grid.at(row.line)}: {fault}; {advice}")
    body = _without(grid, "as a total", body, _totals(body))
    labelled = [r for r in body[-3:] if any(_ONLY_TOTAL.fullmatch(c.lower()) for c in r.cells[:2])]
    grid.tell("kept as data, since it is not the total of the rows above", labelled)
    return header, body


def _key(row: Row) -> str:
    return "\t".join(row.cells).lower().rstrip()


def _column(rows: Iterable[Row], x: int) -> list[str]:
    return [row.cells[x] if x < len(row.cells) else "" for row in rows]


def is_number(text: str) -> bool:
    return read_number(text, ".") is not None or read_number(text, ",") is not None


def is_date(text: str) -> bool:
    return bool(read_date(text, "dmy") or read_date(text, "mdy"))


def _is_value(text: str) -> bool:
    return text.isdigit() or is_number(text) or is_date(text)


def _holds_values(rows: Sequence[Row], x: int) -> bool:
    present = [cell for cell in _column(rows[:20], x) if not is_missing(cell)]
    return 2 * sum(map(_is_value, present)) > len(present)


def _names_values(row: Row, below: Sequence[Row]) -> bool:
    """Whether the row has words over numbers or dates, more than it has their like."""
    over = [c for x, c in enumerate(row.cells) if not is_missing(c) and _holds_values(below, x)]
    return 2 * sum(map(_is_value, over)) < len(over)


def _is_header(row: Row, below: Sequence[Row]) -> bool:
    values = {x: cell for x, cell in enumerate(row.cells) if _is_value(cell)}
    if _names_values(row, below):
        return True
    if not values:  # words throughout: data only if they come again as values
        others = [other for other in below if _key(other) != _key(row)]
        again = sum(bool(c) and c in _column(others, x) for x, c in enumerate(row.cells))
        return 2 * again < len(row.filled)
    for kind in (_YEAR.fullmatch, is_date):  # a column for each period
        if all(map(kind, values.values())):
            under = [cell for x in values for cell in _column(below, x) if cell]
            return sum(bool(kind(cell)) for cell in under) * 2 < len(under)
    numbers = list(values.values())  # or for each of 1, 2, 3
    return len(numbers) > 2 and numbers in (
        [str(n + first) for n in range(len(numbers))] for first in (0, 1)
    )


def _is_preface(pair: list[Row], usual: int) -> bool:
    """Whether the first row is a comment, or a setting such as "Run on:", and not a header."""
    text, *others = pair[0].filled
    if len(others) == 1 and text.endswith(":") and not others[0].endswith(":"):
        return True
    full = len(others) + 1 >= usual and (text[0] == "*" or _names_values(pair[0], pair[1:]))
    return bool(_REMARK.match(text)) and not full


def _start(rows: list[Row]) -> int:
    """Where the table starts, below any titles and notes."""
    sizes = [len(row.filled) for row in rows]
    counts = Counter(size for size in sizes if size > 1)
    usual = max(counts, key=lambda size: (counts[size], size), default=1)
    top = next((i for i in range(len(rows) - 1) if not _is_preface(rows[i : i + 2], usual)), 0)

    def heads(i: int) -> bool:
        return _is_header(rows[i], rows[i + 1 :]) and not any(map(is_missing, rows[i].filled))

    def labels(i: int) -> bool:
        return heads(i) and _names_values(rows[i], rows[i + 1 :])

    # A block of lines that an empty row parts from a header.
    for i in range(top + 1, min(len(rows) - 1, 20)):
        if rows[i].after_gap and sizes[i] >= usual:
            table = rows[i + 1].after_gap or any(
                _key(rows[k]) == _key(rows[i])
                or (sizes[k] >= usual and k + 2 < i and _names_values(rows[k], rows[k + 1 : i]))
                for k in range(top, i)
            )
            title = usual == 1 and i < top + 4 and len(rows[top].filled[0].split()) > 2
            wider = sizes[i] > max(sizes[top:i]) + 1
            if not table and (labels(i) or ((title or wider) and heads(i))):
                return i
            break
    full = next((i for i in range(top, len(rows)) if sizes[i] >= usual), top)
    if full + 2 < len(rows) and sizes[full] > 1 and labels(full + 1):
        over = rows[full + 1].cells
        widest = max(len(row.cells) for row in rows[full + 1 : full + 20])
        if not any(map(_is_value, over)) and len(rows[full].cells) > len(over) == widest:
            return full + 1  # below a title with commas in it
    if labels(full):
        return full
    # A header with blank names is shorter than its rows.
    for i in range(top, full):
        corner = not rows[i].cells[0] and i + 1 == full and sizes[i] + 1 == usual
        if (corner or (sizes[i] > 1 and 2 * sizes[i] >= usual)) and heads(i):
            periods = any(map(_is_value, rows[full].cells)) and heads(full)
            return full if periods else i
    return next((i for i in range(top, full) if sizes[i] > 1 and not heads(full)), full)


def _grouped(header: Row, above: list[Row]) -> list[str]:
    """Names that repeat are told apart by the row above: 2019 Q1, 2020 Q1."""
    if not above or header.after_gap or len(above[-1].filled) < 2:
        return header.cells
    groups = _column(above[-1:], 0)
    for x in range(1, len(header.cells)):
        groups.append(_column(above[-1:], x)[0] or groups[-1])
    pairs = zip(groups, header.cells, strict=True)
    return [f"{g} {c}" if c and header.cells.count(c) > 1 else c for g, c in pairs]


def _footnotes(body: list[Row], width: int) -> list[Row]:
    """The last rows, from the first that reads as a remark and not as a row with empty cells."""
    start = len(body)
    for i in range(len(body) - 1, max(0, len(body) - _SAMPLE), -1):
        row, usual = body[i], body[: min(i, 20)]
        text, *others = row.filled
        x = row.cells.index(text)
        known = [cell for cell in _column(usual, x) if cell]
        remark = _REMARK.match(text) and not any(map(_REMARK.match, known[:1]))
        remark = remark and not _ONLY_TOTAL.fullmatch(text.lower())
        if others or width == 1:
            if not remark or (not row.after_gap and any(map(_is_value, others))):
                break
        elif _is_value(text) or any(any(other.cells[:x]) for other in usual):
            break
        longer = len(text.split()) - max((len(cell.split()) for cell in known), default=0)
        apart = row.after_gap and (longer > 0 or ":" in text or text.endswith("."))
        worded = _holds_values(usual, x) and (longer > 0 or text.isalpha())
        closed = any(_ONLY_TOTAL.fullmatch(c.lower()) for c in (text, body[i - 1].filled[0]))
        if remark or apart or closed or longer > 3 or worded:
            start = i
    return body[start:]


def _totals(body: list[Row]) -> list[Row]:
    """The rows that are labelled as totals, or are last and unlabelled, and that add up."""
    keys = ((i, _key(row)) for i, row in enumerate(body))
    labelled = {
        i: label[0] for i, key in keys if _HINT.search(key) and (label := _TOTAL.search(key))
    }
    bare = len(body) > 2 and not body[-1].cells[0] and all(map(is_number, body[-1].filled))
    if bare and all(_column(body[:-1], 0)):
        labelled[len(body) - 1] = ""
    found: list[int] = []

    @cache
    def readings(x: int) -> list[tuple[str, list[float], list[float]]]:
        """For each decimal mark that may be meant, the numbers and their running sums."""
        cells, results = _column(body, x), []
        sample = list(filter(is_number, cells[:_SAMPLE]))
        marks = (
            {decimal_mark(sample, m) for m in ".,"} if re.search("[.,]", "".join(cells)) else "."
        )
        for mark in sorted(filter(None, marks)):
            known = {cell: read_number(cell, mark) or 0 for cell in set(cells)}
            numbers: list[float] = [known[cell] for cell in cells]
            results.append((mark, numbers, [0, *accumulate(numbers)]))
        return results

    def adds_up(i: int, start: int, end: int) -> bool:
        inner = found[bisect_left(found, start) :]
        if (count := end - start - len(inner)) < 1:
            return False
        cells = body[i].cells
        figures = [x for x, c in enumerate(cells) if read_number(c, ".") or read_number(c, ",")]
        share, right = count if labelled[i] in ("average", "mean") else 1, 0
        for x in figures:
            for mark, numbers, sums in readings(x):
                total = (sums[end] - sums[start] - sum(numbers[k] for k in inner)) / share
                places = len(re.sub("[^0-9]", "", cells[x].partition(mark)[2]))
                rounding = min(count / 2 / 10**places, abs(total) / 500) if labelled[i] else 0
                if abs(total - numbers[i]) <= max(rounding, abs(total) * 1e-9):
                    right += 1
                    break
        plain = any(_ONLY_TOTAL.fullmatch(cell.lower()) for cell in cells)
        if not plain and labelled[i] in ("sum", "mean", "average") and count < 3:
            return False
        if count == 1 or not labelled[i]:
            return 0 < right == len(figures)
        return right > 0 and (plain or 2 * right >= len(figures))

    starts = [0]
    for i in labelled:
        nested = [*starts[:-30:-1], 0] if i - starts[-1] < 3 or i == len(body) - 1 else [starts[-1]]
        if any(adds_up(i, start, i) for start in dict.fromkeys(nested)):
            found.append(i)
            starts.append(i + 1)
    if 0 in labelled and len(body) > 2 and adds_up(0, 1, len(body)):
        found.insert(0, 0)
    return [body[i] for i in found]


def _is_units(body: list[Row]) -> bool:
    """Whether the first row has only signs such as "kg", each above a column of numbers."""
    if not body[1:] or all(map(is_missing, body[0].filled)):
        return False
    for x, sign in enumerate(body[0].cells):
        below = [cell for row in body[1:_SAMPLE] for cell in row.cells[x : x + 1] if cell]
        if sign and (_is_value(sign) or not below or not all(map(is_number, below))):
            return False
    return len(body[0].filled) < len(body[1].filled)


def _without(grid: Grid, why: str, body: list[Row], rows: list[Row]) -> list[Row]:
    grid.tell(f"left out {why}", rows)
    lines = {row.line for row in rows}
    return [row for row in body if row.line not in lines] if lines else body
