"""Reads a parsed question as a table: which things, which columns, grouped and ordered how.

Words add to a question from anywhere in it ("for each city, ...", "... and their ages"). A frame
collects that.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from semparse.logic.normal import SUMMARIES
from semparse.logic.superlatives import MARKS
from semparse.logic.terms import (
    App,
    Const,
    Entity,
    Lam,
    Literal,
    Term,
    Var,
    X,
    call,
    conjuncts,
    lift,
    swapped,
)
from semparse.logic.types import AGGREGATES, OPERATORS

_AGGREGATING = AGGREGATES | set(SUMMARIES)
_SETS = ("the", "some", "any", "every", "each")
_ARITHMETIC = frozenset({"+", "-", "*", "/", "abs", "days_between", "year", "convert"})
TALLIED = call("tallied", X)
TALLY = call("count", Lam(call("belongs", X, lift(X))))


@dataclass(frozen=True)
class Frame:
    """Conditions, cells and sort keys are terms about the variable `X`."""

    conditions: tuple[Term, ...]
    cells: tuple[Term, ...] = (X,)
    groups: tuple[Term, ...] = ()
    order: tuple[Term, ...] = ()
    direction: str = ""
    each: bool = False
    distinct: bool = False
    by_last: bool = False  # whether a direction with no key is of the last cell, or of the first


def frame_of(term: Term) -> Frame | None:
    match term:
        case Entity() | App("both" | "either"):
            return Frame((call("=", X, term),))
        case App(op, (Lam(body),)) if op in (*_SETS, "count"):
            match body:
                case App("=", (Var(0), source)) if not source.free and (inner := frame_of(source)):
                    frame = inner
                case _:
                    frame = Frame(conjuncts(body), each=op == "each")
            if op != "count" or frame.cells[1:]:
                return None if op == "count" else frame
            counted = call("=", X, lift(without_distinct(frame.cells[0])))
            return replace(frame, cells=(call("count", Lam(counted)),))
        case App("among", (condition, question)):
            inner = frame_of(question)
            return inner and replace(inner, conditions=(*inner.conditions, condition(X)))
        case App("convert", (question, unit)) if inner := frame_of(question):
            return replace(inner, cells=(*inner.cells[:-1], call("convert", inner.cells[-1], unit)))
        case App(op, (_, _)) if op in _ARITHMETIC and (rows := source_of(term)):
            cell, inner = swapped(term, rows, X), frame_of(rows)
            return inner and replace(inner, cells=(cell,)) if not cell.mentions(_SETS) else None
        case App(op, (question, *more)) if (op not in _ARITHMETIC or not more) and (
            inner := frame_of(question)
        ):
            return _extended(inner, term, more)
    return None


def _extended(frame: Frame, term: App, more: Sequence[Term]) -> Frame | None:
    match term.op:
        case "grouped_by":
            return replace(frame, groups=(*frame.groups, more[0]))
        case "showing":
            known = [t for part in frame.cells for t in aggregates_in(part)]
            cells = (swapped(c, TALLIED, known[0]) if known else c for c in _cells(more[0](X)))
            return replace(frame, cells=tuple(cells))
        case "adding":
            return replace(frame, cells=frame.cells + _cells(more[0](X)))
        case "ordered_by":
            direction = frame.direction
            return replace(frame, order=frame.order + _cells(more[0](X)), direction=direction)
        case "by_amount":
            return replace(frame, by_last=True)
        case "rising" | "falling":
            return replace(frame, direction="ascending" if term.op == "rising" else "descending")
        case "alongside" if other := frame_of(more[0]):
            tied = call("and", *other.conditions, call("belongs", X, lift(X)))
            cells = (Lam(cell)(call("any", Lam(tied))) for cell in other.cells)
            same = set(other.conditions) <= set(frame.conditions)
            groups = frame.groups + other.groups
            if (other.order or other.direction) and not same:
                return None
            direction = frame.direction or other.direction
            frame = replace(frame, order=frame.order + other.order, direction=direction)
            return replace(
                frame, cells=(*frame.cells, *(other.cells if same else cells)), groups=groups
            )
        case "select" if len(frame.cells) == 1:
            return replace(frame, cells=_cells(more[0](frame.cells[0])))
        case op if not more and (
            op not in OPERATORS
            or op in (*SUMMARIES, *_ARITHMETIC, "distinct", "everything", "tallied")
        ):
            return replace(frame, cells=tuple(term.head(cell) for cell in frame.cells))
    return None


def _cells(term: Term) -> tuple[Term, ...]:
    """ "The average age and weight" are two averages."""
    match term:
        case App("row", cells):
            return tuple(part for cell in cells for part in _cells(cell))
        case App(op, (App("row") as inner,)):
            return tuple(call(op, cell) for cell in _cells(inner))
    return (term,)


def without_distinct(term: Term) -> Term:
    found = [t for t in term.subterms() if isinstance(t, App) and t.op == "distinct"]
    return term.replaced({t: t.operands[0] for t in found}) if found else term


def source_of(value: Term) -> Term | None:
    """What the columns in a value are columns of."""
    if not isinstance(value, App) or not (value.op in _ARITHMETIC or value.op not in OPERATORS):
        return None
    first = next((o for o in value.operands if not isinstance(o, Literal | Const)), None)
    return first and (source_of(first) or (first if value.op not in OPERATORS else None))


def is_noun(part: Term) -> bool:
    return isinstance(part, App) and part.operands == (X,) and part.op not in OPERATORS


def mark_of(part: Term) -> str:
    name = part.op if isinstance(part, App) else str(part)
    return name if name in MARKS else ""


def aggregates_in(term: Term) -> Iterator[Term]:
    """Those of `X` itself, and not of something that it is linked to."""
    if isinstance(term, App) and term.free & 1:
        if term.op in _AGGREGATING:
            yield term
        else:
            yield from (found for operand in term.operands for found in aggregates_in(operand))


def is_aggregate(term: Term) -> bool:
    return term.mentions(_AGGREGATING) and any(True for _ in aggregates_in(term))
