"""Finds the values that make a claim true, as terms, and says what they stand for.

An entity is its key. A row of a user's table has none, so here it is an entity named by its row id.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from semparse.errors import SemparseError
from semparse.kb.base import KnowledgeBase
from semparse.kb.database import Row, Value, stored_value
from semparse.logic.printing import show
from semparse.logic.sorts import Sorts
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
    wrapped,
)

_WILDCARD = Const("_")
_LOST = "this row cannot be traced in the data as it is now; ask again"
_WIDEST, _LONGEST = 12, 60  # columns of a row, and characters of a cell, that are shown


@dataclass(frozen=True)
class Witnesses:
    kb: KnowledgeBase
    language: str

    def is_value(self, term: Term) -> bool:
        return isinstance(term, Entity | Literal) or term is _WILDCARD

    def holds(self, claim: Term) -> bool:
        return bool(self._rows(claim)[0][0])

    def solution(self, relation: Term) -> list[Term]:
        if not (rows := self._rows(relation)):
            raise SemparseError(_LOST)
        return list(map(self._term, rows[0], self.kb.typer.parameters(relation)[::-1]))

    def first(self, claims: Sequence[Term], truth: bool = True) -> int:
        """The position of the first that has this truth value."""
        for position, claim in enumerate(claims):
            if self.holds(claim) == truth:
                return position
        raise SemparseError(_LOST)

    def values(self, term: Term) -> list[Term]:
        sorts = self.kb.typer.sorts(term)
        return [self._term(value, sorts) for (value,) in self._rows(term) if value is not None]

    def operands(self, claim: Term, within: Term | None = None) -> list[Term]:
        """Values that make a claim true, for its operands or those of a part `within` it."""
        application = within or claim
        assert isinstance(application, App)
        computed = [operand for operand in application.operands if not self.is_value(operand)]
        variables = [Var(index) for index in reversed(range(len(computed)))]

        def filled(values: Sequence[Term]) -> list[Term]:
            left = iter(values)
            return [o if self.is_value(o) else next(left) for o in application.operands]

        opened = claim.replaced({application: application.head(*filled(variables))})
        tests = [call("=", *pair) for pair in zip(variables, computed, strict=True)]
        relation = wrapped(conjunction([opened, *tests]), len(computed))
        return filled(self.solution(relation) if computed else [])

    def completed(self, name: str, values: Sequence[Term]) -> list[Term]:
        """The arguments of a predicate that holds, with a value for each `_`."""
        count = values.count(_WILDCARD)
        blanks = map(Var, reversed(range(count)))
        goal = call(name, *(next(blanks) if value is _WILDCARD else value for value in values))
        found = iter(self.solution(wrapped(goal, count)) if count else ())
        return [next(found) if value is _WILDCARD else value for value in values]

    def behind(self, form: Term, row: Row, repeat: int) -> list[tuple[Term, Term]]:
        """The things and the cells of one shown row: each a closed term, with its value there."""
        kb = self.kb
        namings = [kb.naming(column.sorts, self.language) for column in kb.columns(form)]
        sources, cells = _parts(kb.specialiser.converted(form))
        hidden = [*map(Var, reversed(range(len(sources)))), *cells]
        opened = call("row", *hidden, *cells)
        for source in reversed(sources):
            opened = call("select", source, Lam(opened))
        found = self._rows(opened, [""] * len(hidden) + namings)
        if not (alike := [whole for whole in found if whole[len(hidden) :] == tuple(row)]):
            raise SemparseError(_LOST)
        pairs: list[tuple[Term, Term]] = []
        for term, stored in zip([*sources, *cells], alike[repeat % len(alike)], strict=False):
            bound = [value for _, value in pairs[: len(sources)]]
            closed = wrapped(term, len(bound))(*bound)
            if stored is not None:
                value = self._term(stored, kb.typer.sorts(closed))
                # A cell is shown as it is stored ("1,200"), but computed with as it is read.
                read = [value] if len(pairs) < len(sources) else self.values(closed)
                pairs += [(closed, other) for other in ([value] if value in read else read[:1])]
        return pairs

    def text(self, term: Term) -> str:
        """With names in place of keys."""
        entities = {part for part in term.subterms() if isinstance(part, Entity)}
        return show(term.replaced({entity: Const(self._name(entity)) for entity in entities}))

    def record(self, table: str, values: Sequence[Term]) -> str:
        cells = zip(self.kb.ontology.vocabulary.tables[table], values, strict=True)
        return _record(table, {c: self.text(v) for c, v in cells if v is not _WILDCARD})

    def stored(self, name: str, values: Sequence[Term]) -> str:
        """What a user's table holds for one of its constants; nothing for any other constant."""
        declared = self.kb.ontology.declared
        if name in declared.tables:
            return self._stored(name, values[0], ())
        if field := declared.fields.get(name):
            return self._stored(field.owner, values[0], [field.column])
        if link := declared.links.get(name):
            own, other = zip(*link.columns, strict=True)
            sides = zip((link.owner, link.target), values, (own, other), strict=True)
            return " → ".join(self._stored(*side) for side in sides)
        return ""

    def _stored(self, sort: str, row: Term, columns: Sequence[str]) -> str:
        declared = self.kb.ontology.declared
        own = {f.column: name for name, f in declared.fields.items() if f.owner == sort}
        wanted = [column for column in columns or own if column in own][:_WIDEST]
        cells = self._cells(row, [own[column] for column in wanted]) if wanted else ()
        shown = (show(Literal(_short(cell))) if cell is not None else "null" for cell in cells)
        return _record(declared.tables[sort], dict(zip(wanted, shown, strict=True)))

    def _cells(self, row: Term, fields: Sequence[str]) -> Row:
        return self._rows(call("select", row, Lam(call("row", *(call(f, X) for f in fields)))))[0]

    def _name(self, entity: Entity) -> str:
        declared = self.kb.ontology.declared
        if entity.sort not in declared.tables:
            name = self.kb.full_name(entity, self.language) or show(entity)
            return name.partition(", ")[0]  # a comma would read as one between arguments
        fields = declared.shown_by[entity.sort]
        if len(fields) > 2:
            return f"{entity.sort} #{entity.name}"
        cells = (str(_short(cell)) for cell in self._cells(entity, fields) if cell is not None)
        is_named = declared.fields[fields[0]].kind == "name"
        return " ".join([*[entity.sort] * (not is_named), *cells]) or show(entity)

    def _term(self, value: Value | bytes, sorts: Sorts) -> Term:
        ontology = self.kb.ontology
        if (table := self.kb.typer.named(sorts)) in ontology.declared.tables:
            return Entity(str(value), table)
        if isinstance(value, str):
            name, _, sort = value.rpartition(":")
            return (
                Entity(name, sort) if name and sort in ontology.signature.sorts else Literal(value)
            )
        return Literal(value) if isinstance(value, int | float) else _WILDCARD

    def _rows(self, form: Term, namings: Sequence[str] = ()) -> list[Row]:
        query, tables = self.kb.compiler.compile(form, namings), self.kb.ontology.declared.tables
        parameters = {
            name: int(a.name) if isinstance(a, Entity) and a.sort in tables else stored_value(a)
            for name, a in query.arguments.items()
        }
        return self.kb.database.answer(query.sql, parameters)[0]


def _parts(form: Term) -> tuple[list[Term], list[Term]]:
    """The sources that a form's rows range over, each under those before it, and its cells."""
    match form:
        case Lam(Lam() as inner):
            (first, *others), cells = _parts(inner)
            assert isinstance(first, App)
            some = Lam(call("exists", *first.operands))
            return [call("the", some), first, *others], [Var(len(cells)), *cells]
        case Lam():
            return [call("the", form)], [X]
        case App("distinct", (inner,)):
            return _parts(inner)
        case App("select", (source, Lam(App("select" | "distinct" | "row") as body))):
            sources, cells = _parts(body)
            return [source, *sources], cells
        case App("select", (source, Lam(body))):
            return [source], [body]
        case App("row", cells_):
            return [], list(cells_)
    return [form], [X]


def _short(cell: Value | bytes) -> int | float | str:
    if isinstance(cell, int | float) and abs(cell) < 1e300:
        return cell
    text = cell.hex() if isinstance(cell, bytes) else str(cell)
    return text if len(text) <= _LONGEST else f"{text[: _LONGEST - 1]}…"


def _record(table: str, cells: dict[str, str]) -> str:
    return f"{table}{{{', '.join(f'{column}: {cell}' for column, cell in cells.items())}}}"
