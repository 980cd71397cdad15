"""Finds the dates and periods in a question. Each is the start of an ISO date: "2020-03"."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, timedelta

from semparse.text import cells
from semparse.text.tokens import Token, joined, typed

# For each length of period, the operator that gives the one that a date lies in.
_PERIODS = {
    r"\d{4}": "year",
    r"--\d\d": "month",
    r"\d{4}-\d\d": "year_month",
    r"\d{4}-Q[1-4]": "year_quarter",
    r"\d{4}-\d\d-\d\d": "date_only",
    r"\d{4}-\d\d-\d\d \d\d:.*": "",
}
_LONGEST = 9  # tokens
_NUMERIC = re.compile(r"(?<![\w./-])\d\d?([-/])\d\d?\1(\d{4}|\d\d)(?![\w/-])")
_QUARTER = re.compile(r"(?i)q([1-4])\W*(\d{4})|(\d{4})\W*q([1-4])")
_NTH_QUARTER = {
    f"{word} quarter": f"q{n % 4 + 1}"
    for n, word in enumerate(["first", "second", "third", "fourth", "1st", "2nd", "3rd", "4th"])
}


def truncation(period: str) -> str | None:
    """None for a text that is no period; nothing for a moment."""
    return next((op for shape, op in _PERIODS.items() if re.fullmatch(shape, period)), None)


def periods(
    tokens: Sequence[Token], relative: Mapping[str, Sequence[str | int]], today: date
) -> Iterator[tuple[int, int, str]]:
    """The start of a range takes what it lacks from the end: "March to May 2020", "1 to 9 May"."""
    found, keys = list(_periods(tokens, relative, today)), [token.key for token in tokens]
    for start, _, last in list(found):
        before = keys[start - 2] if start > 1 and not keys[start - 1].isdigit() else ""
        if before in cells.MONTHS and truncation(last) == "year_month":
            found = [period for period in found if period[:2] != (start - 2, start - 1)]
            found.append((start - 2, start - 1, f"{last[:5]}{cells.MONTHS[before]:02}"))
        elif truncation(last) == "date_only" and re.fullmatch("[0-3]?[0-9]", before):
            found.append((start - 2, start - 1, f"{last[:8]}{int(before):02}"))
    return iter(found)


def _periods(
    tokens: Sequence[Token], relative: Mapping[str, Sequence[str | int]], today: date
) -> Iterator[tuple[int, int, str]]:
    """A date whose day and month cannot be told apart is found in both ways."""
    keys = [token.key for token in tokens]
    for start, key in enumerate(keys):
        for end in range(start + 1, min(start + 4, len(keys)) + 1) if relative else ():
            if found := relative.get(joined(keys[start:end])):
                yield start, end, _relative(today, str(found[0]), int(found[1]))
        if key in cells.MONTHS:
            yield start, start + 1, f"--{cells.MONTHS[key]:02}"
        elif not any(map(str.isdigit, key)) and keys[start + 1 : start + 2] != ["quarter"]:
            continue
        for end in range(start + 1, min(start + _LONGEST, len(keys)) + 1):
            text = typed(tokens[start:end]).replace(" of ", " ")
            nth = " ".join(keys[start : start + 2])
            if quarter := _QUARTER.fullmatch(text.lower().replace(nth, _NTH_QUARTER.get(nth, nth))):
                yield start, end, f"{quarter[2] or quarter[3]}-Q{quarter[1] or quarter[4]}"
            elif re.search(r"\d{4}", text):
                yield from ((start, end, found) for found in _readings(text))


def unclear(tokens: Sequence[Token]) -> Iterator[tuple[str, list[str]]]:
    """The dates whose day and month cannot be told apart, each with the days that it may be."""
    for found in _NUMERIC.finditer(typed(tokens)):
        if len(days := _readings(found[0])) > 1:
            yield found[0], days


def _readings(text: str) -> list[str]:
    return [day for order in cells.date_orders([text]) if (day := cells.read_date(text, order))]


def _relative(today: date, unit: str, offset: int) -> str:
    year, month = divmod(
        today.year * 12 + today.month - 1 + offset * (3 if unit == "quarter" else 1), 12
    )
    return {
        "year": str(today.year + offset),
        "quarter": f"{year}-Q{month // 3 + 1}",
        "month": f"{year}-{month + 1:02}",
        "day": str(today + timedelta(offset)),
    }[unit]
