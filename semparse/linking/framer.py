"""Normalises a parse of a question about tables, by way of its frame."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache

from semparse.linking.frames import (
    TALLIED,
    TALLY,
    Frame,
    aggregates_in,
    frame_of,
    is_aggregate,
    is_noun,
    mark_of,
    source_of,
    without_distinct,
)
from semparse.linking.layouts import layouts
from semparse.logic.normal import SUMMARIES, Normaliser
from semparse.logic.quantifiers import as_choice
from semparse.logic.questions import IN_PLACE, fronted
from semparse.logic.superlatives import MARKS
from semparse.logic.terms import (
    App,
    Const,
    Lam,
    Literal,
    Term,
    X,
    call,
    conjunction,
    conjuncts,
    lift,
    swapped,
)
from semparse.logic.types import AGGREGATES, COMPARISONS, UNSCOPED

_LEFT_TO_LINK = frozenset({"alike", "everything", "one_of", "key_cell", "spare_cell"})
_OF_GROUPS = frozenset({*MARKS, "not"})


class Framer(Normaliser):
    def __init__(self, normaliser: Normaliser) -> None:
        super().__init__(normaliser.signature)
        self.layouts = lru_cache(maxsize=20_000)(self._finished_layouts)

    def finished(self, term: Term) -> Term | None:
        """The first layout stands for all."""
        return next((form for _, form in self.layouts(term)), None)

    def _finished_layouts(self, term: Term) -> list[tuple[str, Term]]:
        match term:
            case App("in_percent", (share,)) if Literal(100) in share.subterms():
                term = share
            case App("in_percent", (App("/", (part, whole)),)):
                term = call("/", call("*", Literal(100), part), whole)
        if (term := fronted(term)).mentions(IN_PLACE):
            return []
        frame = None if self.is_truth(term) else frame_of(term)
        laid_out = layouts(self._tidy(frame)) if frame else [("value", term)]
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
        if (source := source_of(value)) is None:
            return term
        measure = Lam(swapped(lift(value), lift(source), X))
        members = self.settle(Lam(call("belongs", X, lift(source))))
        return call(SUMMARIES[term.op], members, measure)

    def _tidy(self, frame: Frame) -> Frame:
        """Takes out "each" and "distinct", and resolves "the number" and a bare order."""
        groups = list(frame.groups)
        conditions: list[Term] = []
        for part in conjuncts(self.settle(conjunction(frame.conditions))):
            each = [
                t for t in part.subterms() if isinstance(t, App) and t.op == "each" and not t.free
            ]
            groups += [found.operands[0] for found in each]
            if not any(part is call("belongs", X, found) for found in each):
                conditions += conjuncts(self.settle(part.replaced({Const("each"): Const("some")})))
        for number, group in enumerate(groups):  # "per region in 2024" is said of the members
            parts = conjuncts(self.settle(group(X)))
            own = [p for p in parts if is_noun(p) or is_aggregate(p) or p.mentions(_OF_GROUPS)]
            if any(map(is_noun, own)):
                groups[number] = Lam(conjunction(own))
                conditions += [part for part in parts if part not in own]
        known = [
            t for part in (*frame.cells, *conditions, *frame.order) for t in aggregates_in(part)
        ]
        tally = known[0] if known else TALLY
        cells, order = (
            [swapped(t, TALLIED, tally) for t in ts] for ts in (frame.cells, frame.order)
        )
        distinct = [
            t for c in cells for t in c.subterms() if isinstance(t, App) and t.op == "distinct"
        ]
        cells, order = ([without_distinct(t) for t in ts] for ts in (cells, order))
        marks = {mark_of(part): part for part in conditions}
        measures = [
            m.operands[0] for n in ("by", "greatest", "least") if isinstance(m := marks.get(n), App)
        ]
        if (
            "first" in marks
            and not measures
            and (keys := order or [c for c in cells if is_aggregate(c)])
        ):
            upward = frame.direction == "ascending" or (order and not frame.direction)
            conditions.append(call("least" if upward else "greatest", keys[0]))
        if frame.direction and not order:
            aggregates = [cell for cell in cells if is_aggregate(cell)]
            order = (measures or aggregates or cells[-frame.by_last :])[:1]
            if frame.by_last and order == [X] and not groups:  # "largest first" is not by name
                tests = (p for p in conditions if isinstance(p, App) and p.op in COMPARISONS)
                order = [next((test.operands[0] for test in tests), call("size", X))]
            if marks.keys() - {""} == {"by"}:  # or it would order them again
                conditions.remove(marks["by"])
        return replace(
            frame,
            conditions=tuple(conditions),
            cells=tuple(dict.fromkeys(cells)),
            groups=tuple(dict.fromkeys(groups)),
            order=tuple(order),
            distinct=frame.distinct or bool(distinct),
        )
