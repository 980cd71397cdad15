"""Which columns fit where, and how one is compared with a constant: a date with a year, by year."""

from __future__ import annotations

from collections.abc import Callable

from semparse.linking.choices import UnlinkableError
from semparse.linking.schema import LINK, NUMERIC, TABLE, TEXTUAL, Node
from semparse.logic.terms import Literal, Term, call
from semparse.text import cells
from semparse.text.dates import truncation

Fit = Callable[[Node], float | None]  # the cost of a column in some place, or None if it is unfit
SPELLING = frozenset({"contains", "starts_with", "ends_with"})
YEARS = range(1700, 2200)


def anything(node: Node) -> float | None:
    return 0.0


def ordinal(node: Node) -> float | None:
    return (
        None
        if node.kind in (TABLE, LINK)
        else 1.0 * (node.kind in TEXTUAL) + 0.5 * (node.kind == "id")
    )


def summable(node: Node) -> float | None:
    return {"quantity": 0.0, "money": 0.0, "year": 0.5, "id": 1.5, "flag": 1.5}.get(node.kind)


def misfit(op: str, node: Node, constant: Literal) -> float | None:
    """How odd it is to compare this column with the constant, or None if that means nothing."""
    value, kind = constant.value, node.kind
    if kind in (TABLE, LINK):
        return None
    if op in SPELLING:
        return 0.0 if kind in TEXTUAL else 1.0 if any(map(str.isdigit, str(value))) else None
    if isinstance(value, str):
        if (op_of_period := truncation(value)) is not None:
            if kind in ("date", "year") and (kind == "date" or op_of_period == "year"):
                return 0.0
        elif kind in TEXTUAL:
            return 0.0 if op in ("=", "!=") else 1.5
        is_number = cells.read_number(value, ".") is not None
        return 0.5 if kind in NUMERIC and is_number else 1.5 if kind in TEXTUAL else None
    is_year = value in YEARS
    if kind in ("date", "year"):
        return 0.0 if is_year else 1.5 if value in range(1000, 1700) else None
    if kind in TEXTUAL:
        return 2.0 if op not in ("=", "!=") else 1.0 if kind in ("code", "flag") else None
    return 0.6 * (kind == "id" and op not in ("=", "!=")) + (4.0 if kind == "money" else 2.0) * (
        is_year and op == "="
    )


def compared(op: str, value: Term, node: Node, constant: Literal) -> Term:
    if misfit(op, node, constant) is None:
        raise UnlinkableError
    text = str(constant.value)
    if op in SPELLING:
        return call(op, value, Literal(text))
    if node.kind == "date" and (part := truncation(text)):
        bound = Literal(abs(int(text[-4:].replace("-", ""))) if part in ("year", "month") else text)
        return call(op, call(part, value), bound)
    if node.kind in NUMERIC and (number := cells.read_number(text, ".")) is not None:
        return call(op, value, Literal(number))
    return call(op, value, Literal(text) if node.kind in TEXTUAL - {"flag"} else constant)
