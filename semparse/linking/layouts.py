"""The forms that a frame can be written as. Those that cannot be linked fall away.

Whether an aggregate is of each thing or of a group depends on the schema.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from semparse.linking.frames import (
    Frame,
    is_aggregate,
    is_noun,
    mark_of,
)
from semparse.logic.terms import (
    App,
    Lam,
    Term,
    Var,
    X,
    call,
    conjunction,
    lift,
)

UNGROUPED = ("value", "whole", "rows", "extreme")
_MEMBERS = call("count", Lam(call("=", X, lift(X))))


def layouts(frame: Frame) -> Iterator[tuple[str, Term]]:
    plain = [cell for cell in frame.cells if not is_aggregate(cell)]
    summed = [cell for cell in frame.cells if is_aggregate(cell)]
    match frame.groups, frame.cells:
        case (group,), (App("mean", (summary,)),) if is_aggregate(summary):  # "orders per customer"
            members = call("any", Lam(conjunction([*frame.conditions, call("belongs", X, Var(1))])))
            yield (
                "averaged",
                call("avg", group, Lam(Lam(summary)(members) if frame.conditions else summary)),
            )
            return
    if frame.groups:
        if summed or any(map(is_aggregate, frame.order)):
            yield "groups", _grouped(frame, [p for p in frame.conditions if mark_of(p)])
            return
        if plain == [X]:
            yield "tallies", _grouped(_summarised(frame, (_MEMBERS,)), [])
        elif X not in plain:
            totals = tuple(call("total", cell) for cell in plain)
            yield "totals", _grouped(_summarised(frame, totals), [])
        if len(frame.groups) == 1:
            yield "lists", _listed_by_group(frame)
        return
    if summed and not plain and not frame.each:
        whole = call("any", Lam(conjunction(frame.conditions)))
        cells = [Lam(cell)(whole) for cell in summed]
        yield "whole", call("row", *cells) if cells[1:] else cells[0]
        if not frame.order and not any(map(is_aggregate, frame.conditions)):
            return
    rows = replace(frame, cells=(X,) * (frame.each and not plain) + frame.cells)
    yield "rows", _selected(rows, Lam(conjunction(frame.conditions)))
    having = [part for part in frame.conditions if is_aggregate(part) or mark_of(part)]
    nouns = [part for part in frame.conditions if is_noun(part)]
    others = tuple(part for part in frame.conditions if part not in (*nouns, *having))
    measured = [part for part in having if part.free] + summed
    if nouns and others and measured:
        narrowed = replace(rows, conditions=(*others, *having), groups=(Lam(conjunction(nouns)),))
        yield "narrowed", _grouped(narrowed, having, "one_of")
    keys = [Lam(c) for c in plain if is_noun(c)]
    if keys and (summed or any(map(is_aggregate, (*having, *frame.order)))):
        yield "regrouped", _grouped(replace(frame, groups=tuple(keys[:1])), having)
        if len(keys) == 2 and not having:
            yield "regrouped twice", _grouped(replace(frame, groups=tuple(keys)), [])
    match summed:
        case [App("maximum" | "minimum" as op, (measure,))] if plain:
            mark = call("greatest" if op == "maximum" else "least", measure)
            members = Lam(conjunction([*frame.conditions, mark]))
            yield "extreme", _selected(replace(frame, cells=(*plain, measure)), members)


def _summarised(frame: Frame, cells: tuple[Term, ...]) -> Frame:
    """An order of what is now summarised becomes one of the summaries."""
    summaries = dict(zip(frame.cells, cells, strict=False))
    order = tuple(
        key if key is X and not frame.by_last else summaries.get(key, key) for key in frame.order
    )
    return replace(frame, cells=cells, order=order)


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
            if is_aggregate(term) or (tie != "belongs" and mark_of(term))
            else term
        )

    present = (
        [call("exists", *members.operands)] if tie != "belongs" and isinstance(members, App) else []
    )
    said = [
        c for c in frame.cells if is_aggregate(c) or (Lam(c) not in frame.groups and c is not X)
    ]
    keys = [call("key_cell", Var(number)) for number in reversed(range(count))]
    keys = (
        keys
        if len(said) < len(frame.cells) or count > 1 or all(map(is_aggregate, said))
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
