"""SQLite's operations, written for engines whose types are strict.

Each gives the value that SQLite would. One that cannot raises `FormError`.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from semparse.errors import FormError

# A "number" may be whole or not, as in SQLite's NUMERIC columns. A "place" is PostgreSQL's ctid.
Kind = Literal["integer", "real", "number", "text", "place", "null"]
Origin = tuple[str, str] | str  # a table and its column, or a parameter's text
NUMERIC = frozenset({"integer", "real", "number"})
PLACES_IN_A_BLOCK = 65_536
_DOUBLE = "DOUBLE PRECISION"
_TYPES = {"integer": "BIGINT", "real": _DOUBLE, "number": _DOUBLE, "text": "TEXT", "place": "tid"}
_NUMERAL = "^ *[-+]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][-+]?[0-9]{1,2})? *$"
_DAY = "^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])"
_TIME = "[ T]([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9]([.][0-9]+)?)?"
_DATE_PARTS = {"%Y": "1, 4", "%m": "6, 2", "%d": "9, 2"}


@dataclass(frozen=True)
class Typed:
    sql: str
    kind: Kind
    stored: bool = False  # a column, to whose type SQLite would convert what it is compared with
    origins: frozenset[Origin] = frozenset()  # where the characters of a text come from


@dataclass(frozen=True)
class Dialect:
    """What engines write differently, as templates."""

    name: str  # SQLGlot's
    parameter: str  # of its number
    matches: str  # of a text and a regular expression
    bytewise: str  # a text, to be ordered by its code points
    composed: str  # a text in NFC
    characters: str  # a row for each character of a text
    looked_up: str  # of a text, and of the parameters that hold a table

    def matching(self, text: str, pattern: str) -> str:
        return self.matches.format(text, literal(pattern))

    def sortable(self, value: Typed) -> str:
        return self.bytewise.format(value.sql) if value.kind == "text" else value.sql


def literal(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def cast(sql: str, kind: Kind) -> str:
    return f"CAST({sql} AS {_TYPES[kind]})" if kind in _TYPES else sql


def text_of(sql: str, *operands: Typed) -> Typed:
    return Typed(sql, "text", origins=frozenset().union(*(o.origins for o in operands)))


def as_text(value: Typed) -> Typed:
    if value.kind in ("real", "number", "place"):
        raise FormError("in this engine, only whole numbers can be used as text")
    return value if value.kind == "text" else Typed(cast(value.sql, "text"), "text")


def as_number(value: Typed) -> Typed:
    if value.kind not in (*NUMERIC, "null"):
        advice = "if a column holds numbers as text, give its decimal mark, as in quantity('.')"
        raise FormError(f"this engine cannot compute with text; {advice}")
    return value if value.kind in NUMERIC else Typed(cast(value.sql, "integer"), "integer")


def common(values: Sequence[Typed]) -> Typed:
    """What a column of all these is like."""
    kinds: set[Kind] = {value.kind for value in values if value.kind != "null"} or {"null"}
    if len(kinds) > 1 and not kinds <= NUMERIC:
        raise FormError("this engine cannot have values of different types in one column")
    kind = "number" if len(kinds) > 1 else kinds.pop()
    return replace(text_of("", *values), kind=kind, stored=all(value.stored for value in values))


def comparable(dialect: Dialect, left: Typed, right: Typed) -> tuple[Typed, Typed]:
    """Two values in one type, by SQLite's rules of affinity."""
    kinds = {left.kind, right.kind}
    if len(kinds) == 1 or kinds <= NUMERIC or "null" in kinds:
        return left, right
    if left.kind not in NUMERIC and right.kind in NUMERIC:
        right, left = comparable(dialect, right, left)
        return left, right
    if (left.kind, right.kind) == ("integer", "place"):
        block = f"{left.sql} / {PLACES_IN_A_BLOCK} || ',' || {left.sql} % {PLACES_IN_A_BLOCK}"
        return Typed(cast(f"'(' || {block} || ')'", "place"), "place"), right
    if "place" in kinds:
        raise FormError("a row cannot be compared with a value")
    if right.stored and not left.stored:
        return as_text(left), right
    numeral = f"WHEN {dialect.matching(right.sql, _NUMERAL)} THEN {cast(right.sql, 'real')} "
    above_all = f"WHEN {right.sql} IS NOT NULL THEN {cast(literal('Infinity'), 'real')}"
    return left, Typed(f"CASE {numeral * left.stored}{above_all} END", "real")


def compared(dialect: Dialect, left: Typed, sign: str, right: Typed) -> str:
    left, right = comparable(dialect, left, right)
    return f"{left.sql if sign in ('=', '<>') else dialect.sortable(left)} {sign} {right.sql}"


def computed(left: Typed, sign: str, right: Typed) -> Typed:
    left, right = as_number(left), as_number(right)
    is_real = sign == "/" or "real" in (left.kind, right.kind)
    kind: Kind = "real" if is_real else common([left, right]).kind
    second = f"NULLIF({cast(right.sql, kind)}, 0)" if sign == "/" else cast(right.sql, kind)
    return Typed(f"({cast(left.sql, kind)} {sign} {second})", kind)


def whole(value: Typed) -> Typed:
    value = as_number(value)
    sql = value.sql if value.kind == "integer" else cast(f"TRUNC({value.sql})", "integer")
    return Typed(sql, "integer")


def aggregated(dialect: Dialect, name: str, value: Typed) -> Typed:
    if name in ("MIN", "MAX"):
        return replace(value, sql=f"{name}({dialect.sortable(value)})", stored=False)
    value = as_number(value)
    if name == "SUM":
        return Typed(f"SUM({value.sql})", value.kind)
    return Typed(f"({cast(f'SUM({value.sql})', 'real')} / COUNT({value.sql}))", "real")


def date_part(dialect: Dialect, code: str, date: Typed) -> Typed:
    text = as_text(date).sql
    part = cast(f"SUBSTR({text}, {_DATE_PARTS[code]})", "integer")
    return Typed(f"CASE WHEN {dialect.matching(text, _DAY + '$')} THEN {part} END", "integer")


def julian_day(dialect: Dialect, date: Typed) -> Typed:
    text = as_text(date).sql
    shapes = {"TIMESTAMP": f"({_TIME})?$", "TIMESTAMPTZ": f"{_TIME}(Z|[-+][0-9][0-9]:[0-9][0-9])$"}
    cases = " ".join(
        f"WHEN {dialect.matching(text, _DAY + rest)} "
        f"THEN EXTRACT(EPOCH FROM CAST({text} AS {type_}))"
        for type_, rest in shapes.items()
    )
    seconds = cast(f"CASE {cases} END", "real")
    return Typed(f"(({seconds} + 210866760000) / 86400)", "real")
