"""Finds dates with a mark after each number: 2020年3月, 三月五日, 2020年第一季度."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from datetime import date

from semparse.text.numbers import Numerals

_ORDER = {"": ("year", "month", "day"), "year": ("month", "quarter"), "month": ("day",)}


def marked_periods(
    keys: Sequence[str], marks: Mapping[str, str], numerals: Numerals
) -> Iterator[tuple[int, int, str]]:
    """The end of a range takes what it lacks from the start: 2020年3月到5月."""
    start, reached, earlier = 0, -2, dict[str, int]()
    while marks and start < len(keys):
        end, parts = _parts(keys, start, marks, numerals)
        if parts and start == reached + 1 and keys[reached] in numerals.ranges:
            above = list(earlier)[: [*earlier, *parts].index(next(iter(parts)))]
            parts = {name: earlier[name] for name in above} | parts
        if period := _period(parts):
            yield start, end, period
        if parts:
            reached, earlier = end, parts
        start = max(end, start + 1)


def _parts(
    keys: Sequence[str], position: int, marks: Mapping[str, str], numerals: Numerals
) -> tuple[int, dict[str, int]]:
    parts, last = dict[str, int](), ""
    while position < len(keys):
        at = position + (marks.get(keys[position]) == "nth" and position + 1 < len(keys))
        options = (
            (number.end + size, name, number.value)
            for number in numerals.read(keys, at)
            for size in (2, 1)
            if (name := marks.get("".join(keys[number.end : number.end + size]), ""))
            if name in _ORDER.get(last, ()) and number.end + size <= len(keys)
        )
        if not (found := next(options, None)) or not isinstance(found[2], int):
            break
        position, last = found[:2]
        parts[last] = found[2]
    return position, parts


def _period(parts: Mapping[str, int]) -> str:
    """A year alone is left to be a number."""
    year, month = parts.get("year", 1000), parts.get("month", 1)
    try:
        day = date(year, month, parts.get("day", 1))
    except (ValueError, OverflowError):
        return ""
    shapes = {
        ("year", "month", "day"): str(day),
        ("year", "month"): str(day)[:7],
        ("year", "quarter"): f"{year}-Q{parts.get('quarter')}",
        ("month",): f"--{month:02}",
    }
    return shapes.get(tuple(parts), "") if year >= 1000 and 0 < parts.get("quarter", 1) < 5 else ""
