"""Reads a parsed question as a table: which things, which columns, grouped and ordered how.

Words add to a question from anywhere in it ("for each city, ...", "... and their ages"). A frame
collects that. Whether an aggregate is of each thing or of a group depends on the schema, so a
frame has several layouts, and those that cannot be linked fall away.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from semparse.logic.normal import SUMMARIES, Normaliser
from semparse.logic.quantifiers import as_choice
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
    conjunction,
    conjuncts,
    lift,
    swapped,
)
from semparse.logic.types import AGGREGATES, OPERATORS, UNSCOPED

_AGGREGATING = AGGREGATES | set(SUMMARIES)
_SETS = ("the", "some", "any", "every", "each")
_ARITHMETIC = frozenset({"+", "-", "*", "/", "abs", "days_between", "year", "convert"})
_LEFT_TO_LINK = frozenset({"alike", "everything", "one_of", "key_cell", "spare_cell"})
_OF_GROUPS = frozenset({*MARKS, "not"})
_TALLIED = call("tallied", X)
_TALLY = call("count", Lam(call("belongs", X, lift(X))))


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


class Framer(Normaliser):
    def __init__(self, normaliser: Normaliser) -> None:
        super().__init__(normaliser.signature)
        self.layouts = lru_cache(maxsize=20_000)(self._finished_layouts)

    def finished(self, term: Term) -> Term | None:
        """The first layout stands for all."""
        layouts = self.layouts(term)
        return layouts[0][1] if layouts else None

    def _finished_layouts(self, term: Term) -> list[tuple[str, Term]]:
        frame = None if self.is_truth(term) else _frame(term)
        laid_out = self._layouts(self._tidy(frame)) if frame else [("value", term)]
        forms = ((name, self.completed(self.listed(form))) for name, form in laid_out)
        return [
            (n, form) for n, form in forms if not form.mentions(UNSCOPED.keys() - _LEFT_TO_LINK)
        ]

    def is_truth(self, term: Term) -> bool:
        return isinstance(term, App) and self.signature.is_predicate(term.op)

    def _selection(self, source: Term, columns: Term, listed: bool) -> Term:
        """A table within a table stays."""
        match columns:
            case Lam(App("select") as inner):
                rows = as_choice(self.settle(source, listed), self.settle)
                return call("select", rows, Lam(self.settle(inner, listed)))
        return super()._selection(source, columns, listed)

    def _summary(self, term: App, value: Term) -> Term:
        """An aggregate ranges over the rows that hold its column, each of them once."""
        if isinstance(value, App) and value.op in AGGREGATES and term.op == "total":
            return value
        if isinstance(value, App) and value.op == "distinct":
            value = value.operands[0]
        if (source := _source(value)) is None:
            return term
        measure = Lam(swapped(lift(value), lift(source), X))
        members = self.settle(Lam(call("belongs", X, lift(source))))
        return call(SUMMARIES[term.op], members, measure)

    def _tidy(self, frame: Frame) -> Frame:
        """Takes out "each" and "distinct", and resolves "the number" and a bare order."""
        groups, conditions = list(frame.groups), []
        for part in conjuncts(self.settle(conjunction(frame.conditions))):
            each = [
                t for t in part.subterms() if isinstance(t, App) and t.op == "each" and not t.free
            ]
            groups += [found.operands[0] for found in each]
            if not any(part is call("belongs", X, found) for found in each):
                conditions += conjuncts(self.settle(part.replaced({Const("each"): Const("some")})))
        for number, group in enumerate(groups):  # "per region in 2024" is said of the members
            parts = conjuncts(self.settle(group(X)))
            own = [p for p in parts if _is_noun(p) or _is_aggregate(p) or p.mentions(_OF_GROUPS)]
            if any(map(_is_noun, own)):
                groups[number] = Lam(conjunction(own))
                conditions += [part for part in parts if part not in own]
        known = [t for part in (*frame.cells, *conditions) for t in _aggregates(part)]
        tally = known[0] if known else _TALLY
        cells, order = (
            [swapped(t, _TALLIED, tally) for t in ts] for ts in (frame.cells, frame.order)
        )
        distinct = [
            t for c in cells for t in c.subterms() if isinstance(t, App) and t.op == "distinct"
        ]
        cells, order = ([_without_distinct(t) for t in ts] for ts in (cells, order))
        marks = {_mark(part): part for part in conditions}
        measures = [
            m.operands[0] for n in ("by", "greatest", "least") if isinstance(m := marks.get(n), App)
        ]
        if (
            "first" in marks
            and not measures
            and (keys := order or [c for c in cells if _is_aggregate(c)])
        ):
            upward = frame.direction == "ascending" or (order and not frame.direction)
            conditions.append(call("least" if upward else "greatest", keys[0]))
        if frame.direction and not order:
            aggregates = [cell for cell in cells if _is_aggregate(cell)]
            order = (measures or aggregates or cells[-frame.by_last :])[:1]
        return replace(
            frame,
            conditions=tuple(conditions),
            cells=tuple(dict.fromkeys(cells)),
            groups=tuple(dict.fromkeys(groups)),
            order=tuple(order),
            distinct=frame.distinct or bool(distinct),
        )

    def _layouts(self, frame: Frame) -> Iterator[tuple[str, Term]]:
        plain = [cell for cell in frame.cells if not _is_aggregate(cell)]
        summed = [cell for cell in frame.cells if _is_aggregate(cell)]
        if frame.groups:
            if summed or any(map(_is_aggregate, frame.order)):
                yield "groups", _grouped(frame, [p for p in frame.conditions if _mark(p)])
                return
            if plain == [X]:
                yield "tallies", _grouped(replace(frame, cells=(_TALLY,)), [])
            elif X not in plain:
                totals = tuple(call("total", cell) for cell in plain)
                yield "totals", _grouped(replace(frame, cells=totals), [])
            if len(frame.groups) == 1:
                yield "lists", _listed_by_group(frame)
            return
        if summed and not plain and not frame.each:
            whole = call("any", Lam(conjunction(frame.conditions)))
            cells = [Lam(cell)(whole) for cell in summed]
            yield "whole", call("row", *cells) if cells[1:] else cells[0]
            if not frame.order and not any(map(_is_aggregate, frame.conditions)):
                return
        rows = replace(frame, cells=(X,) * (frame.each and not plain) + frame.cells)
        yield "rows", _selected(rows, Lam(conjunction(frame.conditions)))
        having = [part for part in frame.conditions if _is_aggregate(part) or _mark(part)]
        nouns = [part for part in frame.conditions if _is_noun(part)]
        others = tuple(part for part in frame.conditions if part not in (*nouns, *having))
        measured = [part for part in having if part.free] + summed
        if nouns and others and measured:
            narrowed = replace(
                rows, conditions=(*others, *having), groups=(Lam(conjunction(nouns)),)
            )
            yield "narrowed", _grouped(narrowed, having, "one_of")
        keys = [Lam(c) for c in plain if _is_noun(c)]
        if keys and (summed or any(map(_is_aggregate, (*having, *frame.order)))):
            yield "regrouped", _grouped(replace(frame, groups=tuple(keys[:1])), having)
            if len(keys) == 2 and not having:
                yield "regrouped twice", _grouped(replace(frame, groups=tuple(keys)), [])
        match summed:
            case [App("maximum" | "minimum" as op, (measure,))] if plain:
                mark = call("greatest" if op == "maximum" else "least", measure)
                members = Lam(conjunction([*frame.conditions, mark]))
                yield "extreme", _selected(replace(frame, cells=(*plain, measure)), members)


def _frame(term: Term) -> Frame | None:
    match term:
        case Entity() | App("both" | "either"):
            return Frame((call("=", X, term),))
        case App(op, (Lam(body),)) if op in (*_SETS, "count"):
            match body:
                case App("=", (Var(0), source)) if not source.free and (inner := _frame(source)):
                    frame = inner
                case _:
                    frame = Frame(conjuncts(body), each=op == "each")
            if op != "count" or frame.cells[1:]:
                return None if op == "count" else frame
            counted = call("=", X, lift(_without_distinct(frame.cells[0])))
            return replace(frame, cells=(call("count", Lam(counted)),))
        case App("among", (condition, question)):
            inner = _frame(question)
            return inner and replace(inner, conditions=(*inner.conditions, condition(X)))
        case App("convert", (question, unit)) if inner := _frame(question):
            return replace(inner, cells=(*inner.cells[:-1], call("convert", inner.cells[-1], unit)))
        case App(op, (_, _)) if op in _ARITHMETIC and (source := _source(term)):
            cell, inner = swapped(term, source, X), _frame(source)
            return inner and replace(inner, cells=(cell,)) if not cell.mentions(_SETS) else None
        case App(op, (question, *more)) if (op not in _ARITHMETIC or not more) and (
            inner := _frame(question)
        ):
            return _extended(inner, term, more)
    return None


def _extended(frame: Frame, term: App, more: Sequence[Term]) -> Frame | None:
    match term.op:
        case "grouped_by":
            return replace(frame, groups=(*frame.groups, more[0]))
        case "showing":
            known = [t for part in frame.cells for t in _aggregates(part)]
            cells = (swapped(c, _TALLIED, known[0]) if known else c for c in _cells(more[0](X)))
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
        case "alongside" if other := _frame(more[0]):
            tied = call("and", *other.conditions, call("belongs", X, lift(X)))
            cells = (Lam(cell)(call("any", Lam(tied))) for cell in other.cells)
            same = set(other.conditions) <= set(frame.conditions)
            groups = frame.groups + other.groups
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


def _without_distinct(term: Term) -> Term:
    found = [t for t in term.subterms() if isinstance(t, App) and t.op == "distinct"]
    return term.replaced({t: t.operands[0] for t in found}) if found else term


def _source(value: Term) -> Term | None:
    """What the columns in a value are columns of."""
    if not isinstance(value, App) or not (value.op in _ARITHMETIC or value.op not in OPERATORS):
        return None
    first = next((o for o in value.operands if not isinstance(o, Literal | Const)), None)
    return first and (_source(first) or (first if value.op not in OPERATORS else None))


def _is_noun(part: Term) -> bool:
    return isinstance(part, App) and part.operands == (X,) and part.op not in OPERATORS


def _mark(part: Term) -> str:
    name = part.op if isinstance(part, App) else str(part)
    return name if name in MARKS else ""


def _aggregates(term: Term) -> Iterator[Term]:
    """Those of `X` itself, and not of something that it is linked to."""
    if isinstance(term, App) and term.free & 1:
        if term.op in _AGGREGATING:
            yield term
        else:
            yield from (found for operand in term.operands for found in _aggregates(operand))


def _is_aggregate(term: Term) -> bool:
    return term.mentions(_AGGREGATING) and any(True for _ in _aggregates(term))


def _sorted(frame: Frame, source: Term, keys: Sequence[Term]) -> Term:
    for key in reversed(keys):
        source = call(frame.direction or "ascending", source, Lam(key))
    return source


def _selected(frame: Frame, members: Term) -> Term:
    source = _sorted(frame, call("the", members), frame.order)
    table = call("select", source, Lam(call("row", *frame.cells)))
    return call("distinct", table) if frame.distinct else table


def _grouped(frame: Frame, having: Sequence[Term], tie: str = "belongs") -> Term:
    """A row for each group. `having` are the conditions that are said of a whole group."""
    count = len(frame.groups)
    own = [part for part in frame.conditions if part not in having]
    ties = [call(tie, X, Var(number + 1)) for number in range(count)]
    members = call("any", Lam(conjunction([*own, *ties]))) if own or count > 1 else X

    def of_group(term: Term) -> Term:
        return (
            Lam(term)(members)
            if _is_aggregate(term) or (tie != "belongs" and _mark(term))
            else term
        )

    present = (
        [call("exists", *members.operands)] if tie != "belongs" and isinstance(members, App) else []
    )
    said = [
        c for c in frame.cells if _is_aggregate(c) or (Lam(c) not in frame.groups and c is not X)
    ]
    keys = [call("key_cell", Var(number)) for number in reversed(range(count))]
    keys = (
        keys
        if len(said) < len(frame.cells) or count > 1 or all(map(_is_aggregate, said))
        else [call("spare_cell", X)]
    )
    table = Lam(call("row", *keys, *map(of_group, said)))
    for number, group in reversed(list(enumerate(frame.groups))):
        source = call(
            "the",
            Lam(
                conjunction(
                    [group(X), *present, *(map(of_group, having) if number == count - 1 else ())]
                )
            ),
        )
        if number == count - 1:
            source = _sorted(frame, source, [of_group(key) for key in frame.order])
        table = Lam(call("select", source, table))
    assert isinstance(table, Lam)
    return table.body


def _listed_by_group(frame: Frame) -> Term:
    members = Lam(conjunction([*frame.conditions, call("belongs", X, Var(1))]))
    inner = _selected(
        replace(frame, cells=(call("key_cell", Var(1)), *frame.cells), distinct=False), members
    )
    return call("select", call("the", frame.groups[0]), Lam(inner))
