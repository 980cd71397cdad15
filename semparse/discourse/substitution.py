"""Ellipsis by substitution: "what about Iowa?" is the last question with one part changed."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from semparse.ccg.categories import Atom, outline
from semparse.discourse import queries
from semparse.discourse.cues import Cues
from semparse.linking.comparisons import SPELLING
from semparse.linking.slots import CELL, Slot, Slots
from semparse.logic.normal import SUMMARIES
from semparse.logic.terms import App, Const, Entity, Lam, Literal, Term, Var, X, call, conjuncts
from semparse.logic.types import AGGREGATES, COMPARISONS, OPERATORS, ORDERS
from semparse.text.dates import truncation
from semparse.text.lattice import Lattice, Span

_TESTS = COMPARISONS | SPELLING | {"=", "!="}
_EXTREMES = {"greatest": ("argmax", "top", "nthmax"), "least": ("argmin", "bottom", "nthmin")}
_AFTER_NUMBER = "(DEG\\NUM)"
_COMPARING = {"(DEG/NUM)", _AFTER_NUMBER, "CMP", "(THAN/NUM)"}
_DIRECTIONS = {"rising": "ascending", "falling": "descending"}
_A_MONTH = Literal("2000-01")

Scored = tuple[float, Term]


@dataclass(frozen=True)
class Substitution:
    """The `idle` positions are those of words that only say "the same again"."""

    lattice: Lattice
    previous: Term
    cues: Cues
    idle: frozenset[int]
    measuring: bool  # whether an attribute is a new measure to rank by, and not a new column

    def _phrases(self) -> Iterator[tuple[Span, set[int]]]:
        """Each phrase that may be what is new, with the other positions that say something."""
        spans = [span for span in self.lattice.spans if not span.dropped]
        spare = self.idle.union(*(s.extent for s in spans if s.is_skip() or self._repeats(s)))
        needed = set(range(len(self.lattice.tokens))) - spare
        for span in (span for span in spans if span.entries and not self._repeats(span)):
            if not self.idle.issuperset(span.extent) and (needed or not span.listed):
                yield span, needed.difference(span.extent)

    def narrowed(self) -> Iterator[Scored]:
        """ "Only those over 60" is said of what was last tested, ranked by or shown."""
        previous, base = self.previous, queries.base_of(queries.rows_of(self.previous))
        own = conjuncts(base.body) if base else ()
        tested = [
            value for test, value, _ in self._tests() if test in own and test.op in COMPARISONS
        ]
        measure = queries.measure_of(previous)
        values = tested or ([measure(X)] if measure else queries.cells_of(previous)[-1:])
        rows = queries.rows_of(previous)
        for span, rest in self._phrases():
            if span.listed and not rest and rows and not queries.is_ranking(rows):
                yield from ((0.0, form) for form in self._with_word(span))
            elif base and (number := _literal(span)) and (op := self._comparison(rest)):
                tests = (call(op, value, number) for value in values if value is not X)
                sets = (Lam(call("and", base.body, test)) for test in tests)
                yield from ((0.0, previous.replaced({base: members})) for members in sets)
            elif _literal(span) and rest:
                yield from ((0.0, form) for form in self._with_number(span, rest))

    def forms(self) -> Iterator[Scored]:
        """For each way in which one phrase is all that the question adds."""
        for span, rest in self._phrases():
            if not rest and not span.mention:
                yield from ((len(span.extent) + s, form) for s, form in self._replacing(span))
            elif _literal(span):
                yield from ((0.0, form) for form in self._with_number(span, rest))

    def _slot(self, span: Span) -> Slot | None:
        return self.lattice.memo[Slots].of_span.get(span) if Slots in self.lattice.memo else None

    def _repeats(self, span: Span) -> bool:
        """Whether it is a noun that the last question had."""
        if slot := self._slot(span):
            named = {option.node.name for option in slot.options if slot.kind != CELL}
            return slot.is_sure() and self.previous.mentions(named)
        return any(name in self.previous.constants for _, name in constants_of(span))

    def _replacing(self, span: Span) -> Iterator[Scored]:
        if slot := self._slot(span):
            for option in slot.options if slot.kind == CELL else ():
                if option.test and (form := self._with_cell(option.test)):
                    yield -option.cost, form
        elif value := _literal(span):
            found = self._ranked("", span) if _is_ordinal(span) else self._with_value(value, "")
            is_count = self.previous.mentions({"top", "bottom"}) and not _is_ordinal(span)
            yield from ((0.0, form) for form in [*found] or [*self._ranked("", span)] * is_count)
        else:
            yield from ((0.0, form) for form in self._with_word(span))
            if Slots not in self.lattice.memo:
                for category, name in constants_of(span):
                    yield from self._with_constant(name, category == "N")

    def _with_constant(self, new: str, is_noun: bool) -> Iterator[Scored]:
        """Another noun for the things, or another attribute of them."""
        base = queries.base_of(queries.rows_of(self.previous))
        nouns = [p for p in conjuncts(base.body) if _unary(p) and X in p.args] if base else []
        measure = queries.measure_of(self.previous) if self.measuring else None
        parts = [measure(X)] if measure else queries.cells_of(self.previous)
        old = [name for name in map(_unary, nouns if is_noun else parts) if name]
        if isinstance(self.previous, App) and self.previous.op in COMPARISONS and not is_noun:
            compared = {name for name in map(_unary, self.previous.operands) if name}
            if len(compared) == 1 and all(map(_unary, self.previous.operands)):
                yield 0.0, self.previous.replaced({Const(compared.pop()): Const(new)})
        elif old and not is_noun and not measure:
            rows = queries.rows_of(self.previous)
            yield from [(0.0, call(new, rows))] if rows and not old[1:] else ()
        elif old:
            yield 0.0, self.previous.replaced({Const(old[-1]): Const(new)})

    def _tests(self) -> Iterator[tuple[App, Term, Literal]]:
        for part in dict.fromkeys(self.previous.subterms()):
            match part:
                case App(op, (value, Literal() as constant)) if op in _TESTS:
                    yield part, value, constant

    def _measures(self) -> Collection[App]:
        """The numbers with units."""
        parts = self.previous.subterms()
        return dict.fromkeys(t for t in parts if isinstance(t, App) and t.op == "measure")

    def _with_measure(self, new: Term, rest: set[int]) -> Iterator[Term]:
        op, measures = self._comparison(rest), self._measures()
        for test in dict.fromkeys(self.previous.subterms()) if op or not rest else ():
            if isinstance(test, App) and test.op in _TESTS and test.operands[1] in measures:
                yield self.previous.replaced({test: call(op or test.op, test.operands[0], new)})

    def _with_cell(self, test: Term) -> Term | None:
        """Each column that the cell is of must have been tested."""
        body, changes = test(X), dict[Term, Term]()
        for part in conjuncts(
            body.operands[0] if isinstance(body, App) and body.op == "or" else body
        ):
            if not (
                isinstance(part, App) and part.op == "=" and (column := _unary(part.operands[0]))
            ):
                return None
            old = [(found, value) for found, value, _ in self._tests() if _unary(value) == column]
            if not old:
                return None
            changes |= {found: found.head(value, part.operands[1]) for found, value in old}
        return self.previous.replaced(changes)

    def _with_value(self, new: Literal, op: str) -> Iterator[Term]:
        months = (str(old.value) for *_, old in self._tests() if _kind(old) == _kind(_A_MONTH))
        if str(new.value).startswith("--") and (month := next(months, "")):  # of the same year
            new = Literal(month[:4] + str(new.value)[1:])
        alike = [found for found in self._tests() if _kind(found[2]) == _kind(new)]
        for old in self._measures() if not (alike or op) else ():
            yield self.previous.replaced({old: old.head(new, old.operands[1])})
        for constant in dict.fromkeys(constant for *_, constant in alike):
            changes = {t: call(op or t.op, value, new) for t, value, c in alike if c is constant}
            yield self.previous.replaced(changes)

    def _with_number(self, number: Span, rest: set[int]) -> Iterator[Term]:
        """ "Over 10", or "the top 3"."""
        if (value := _literal(number)) and (op := self._comparison(rest)):
            yield from self._with_value(value, op)
        for span in self.lattice.spans:
            if span.entries and is_unit(span) and span.start == number.end and value:
                yield from self._with_measure(
                    call("measure", value, span.entries[0].term), rest - {*span.extent}
                )
            if (
                span.start == number.end
                and (ends := _ends(span))
                and self._is_nth(rest - {*span.extent})
            ):
                yield from self._ranked(ends[0], number, is_ordinal=True)
            if not span.listed or rest != set(span.extent) or not span.entries:
                continue
            if span.end == number.start and self._is_nth(rest):
                yield from self._ranked("", number, is_ordinal=True)
            elif (
                span.end == number.start
                and any(e.term.mentions({"first"}) for e in span.entries)
                and not _extremes(span)
            ):
                yield from self._ranked("", number)
            elif not (_is_ordinal(number) and span.start < number.start):  # "largest first"
                yield from self._with_word(span, number)

    def _is_nth(self, positions: set[int]) -> bool:
        """Whether these words make the number after them an ordinal, as 第 does."""
        spans = (s for s in self.lattice.spans if s.entries and {*s.extent} == positions)
        return any(all(entry.term.mentions({"nth"}) for entry in s.entries) for s in spans)

    def _comparison(self, positions: set[int]) -> str:
        """The operator that these words are, with or without a "than"."""
        ops = set[str]()
        covered = {n for n in positions if self.lattice.tokens[n].key in self.cues.objects}
        spans = (s for s in self.lattice.spans if s.listed and not positions.isdisjoint(s.extent))
        for span in sorted(spans, key=lambda span: span.start - span.end):
            kinds = {outline(entry.category) for entry in span.entries}
            found = {op for entry in span.entries for op in entry.term.constants & COMPARISONS}
            if not any(s.end == span.start and _literal(s) for s in self.lattice.spans):
                kinds.discard(_AFTER_NUMBER)  # "and over ten" is not "ten and over"
            if covered.isdisjoint(span.extent) and kinds & _COMPARING:
                ops, covered = ops | found, covered.union(span.extent)
        return ops.pop() if len(ops) == 1 and covered >= positions else ""

    def _with_word(self, span: Span, number: Span | None = None) -> Iterator[Term]:
        """ "The least" or "in descending order", of what was measured."""
        rows, measure = queries.rows_of(self.previous), queries.measure_of(self.previous)
        bare = {_bare(entry.term) for entry in span.entries}
        for word in sorted(bare & _DIRECTIONS.keys()):
            if rows and measure and not number:
                ordered = call(_DIRECTIONS[word], queries.unordered(rows), measure)
                yield queries.with_rows(self.previous, ordered)
        yield from () if number else self._summarised(span)
        for word in _extremes(span):
            yield from self._ranked(word, number)

    def _summarised(self, span: Span) -> Iterator[Term]:
        """ "The average", of what was summed or shown."""
        rows = queries.rows_of(self.previous)
        cells = [cell for cell in queries.cells_of(self.previous) if cell is not X]
        said = (entry.term.constants for entry in span.entries)
        for word in sorted(
            word for word, *more in filter(None, said) if word in SUMMARIES and not more
        )[:1]:
            match self.previous:
                case App(op, (members, of)) if op in AGGREGATES:
                    yield call(SUMMARIES[word], members, of)
                case _ if rows and len(cells) == 1 and _unary(cells[0]):
                    is_end = word in ("maximum", "minimum") and queries.measure_of(self.previous)
                    is_thing = is_end or _extremes(span) or self.previous.mentions(ORDERS)
                    if not (is_thing or isinstance(rows, Entity)):
                        yield call(SUMMARIES[word], Lam(queries.condition(rows)), Lam(cells[0]))

    def _ranked(
        self, extreme: str, number: Span | None, is_ordinal: bool = False
    ) -> Iterator[Term]:
        """With no `extreme`, from the same end as before."""
        rows, measure = queries.rows_of(self.previous), queries.measure_of(self.previous)
        if not (isinstance(rows, App) and measure):
            return
        base = queries.base_of(rows) or Lam(queries.condition(rows.operands[0]))
        count = [found for found in [number and _literal(number)] if found]
        if not all(type(found.value) is int and found.value > 0 for found in count):
            return
        extreme = extreme or (
            "least" if rows.op in (*_EXTREMES["least"], "ascending") else "greatest"
        )
        op = _EXTREMES[extreme][1 + (is_ordinal or _is_ordinal(number)) if number else 0]
        chosen = call(op, base, measure, *count)
        keys = [cell for cell in queries.cells_of(self.previous) if not cell.mentions(AGGREGATES)]
        is_grouped = keys and not queries.is_ranking(rows)
        yield (
            queries.showing(chosen, keys)
            if is_grouped
            else queries.with_rows(self.previous, chosen)
        )


def _extremes(span: Span) -> list[str]:
    return sorted({_bare(entry.term) for entry in span.entries} & _EXTREMES.keys())


def _ends(span: Span) -> list[str]:
    """The end of a scale that a word such as 多 points to."""
    choice = Lam(X(*map(Const, _EXTREMES)))
    return [str(e.term(choice)) for e in span.entries if str(e.category) == "DIM[cnt]"]


def is_unit(span: Span) -> bool:
    return str(span.entries[0].category) == "UNIT"


def _is_ordinal(span: Span) -> bool:
    return str(span.entries[0].category) == "ORD"


def _literal(span: Span) -> Literal | None:
    value = span.entries[0].term if span.entries and not span.listed else None
    return value if isinstance(value, Literal) and not span.mention else None


def _kind(constant: Literal) -> object:
    """A year stands for a year, and a month for a month."""
    text = str(constant.value)
    return isinstance(constant.value, str), truncation(text) if text[:2] in (
        "19",
        "20",
        "--",
    ) else None


def _unary(term: Term) -> str:
    """The name of the attribute or the noun that is applied."""
    is_one = isinstance(term, App) and term.op not in OPERATORS and len(term.operands) == 1
    return term.op if isinstance(term, App) and is_one else ""


def constants_of(span: Span) -> Sequence[tuple[str, str]]:
    """The constants that it names by itself, each as a noun (N) or as an attribute."""
    plain = (e for e in span.entries if isinstance(e.term, Lam) and X in e.term.body.args)
    found = ((e.category, _unary(e.term(X))) for e in plain)
    kinds = ((c.name, name) for c, name in found if name and isinstance(c, Atom))
    return list(dict.fromkeys(pair for pair in kinds if pair[0] in ("N", "A", "MASS")))


def _bare(term: Term) -> str:
    """The one operator that a word applies to its argument, as "least" and "descending" do."""
    match term:
        case Lam(App(op, (Var(0) | App("by_amount", (Var(0),)),))):
            return op
    return ""
