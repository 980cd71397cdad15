"""An open knowledge base: runs forms."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from math import inf

from semparse.errors import FormError, LimitError
from semparse.kb.compiler import Query
from semparse.kb.database import Database, Row, Value, stored_value, table_columns
from semparse.kb.directives import load_ontology
from semparse.kb.names import NameIndex
from semparse.kb.specialise import Specialiser
from semparse.kb.store import build_store, cached, compiler_for, state_of
from semparse.kb.tabular.derivation import derived_directives
from semparse.kb.tabular.values import ValueIndex
from semparse.kb.workspace import Workspace
from semparse.logic.sorts import Scope, Sorts, Typer
from semparse.logic.spf import Spf
from semparse.logic.terms import App, Entity, Lam, Literal, Term, Var, X, unwrapped

_GLANCE = 1_500_000  # steps
Entities = Mapping[Term, Term]  # what placeholders stand for


@dataclass(frozen=True)
class Column:
    term: Term
    sorts: Sorts


@dataclass(frozen=True)
class Result:
    rows: list[Row]
    sql: str
    parameters: dict[str, Value]

    def is_nothing(self) -> bool:
        """Whether it is no rows, or just zero or no."""
        return self.rows in ([], [(0,)], [(None,)])


class KnowledgeBase:
    def __init__(self, workspace: Workspace, names: Sequence[tuple[str, str]] = ()) -> None:
        """`names` are pairs of a name and a key, besides those of the workspace."""
        facts, kind = workspace.facts, "training" if names else "store"
        names = [*names, *(pair for code in workspace.learned for pair in workspace.names(code))]
        state = state_of(facts)
        tables, keyless = table_columns(facts)
        derived = derived_directives(facts, state) if workspace.sources else []
        self.ontology = ontology = load_ontology(workspace.ontology, tables, derived)
        self.typer = Typer(ontology.signature)
        self.specialiser = Specialiser(ontology, self.typer)
        self.spf = Spf(self.typer, ontology.declared.spf)
        content = f"{state} {ontology.text} {derived} {names}"
        build = partial(
            build_store, facts=facts, ontology=ontology, keyless=keyless, more_names=names
        )
        store = cached(workspace.folder, kind, content, build)
        self.database = Database(store, facts)
        self.names = NameIndex(self.database, ontology.declared.abbreviations)
        self.values = ValueIndex(self.database)
        stored = ontology.vocabulary.arities.keys() & ontology.declared.stored
        self.compiler = compiler_for(facts, ontology, self.typer, stored, keyless)
        self._query = lru_cache(maxsize=10_000)(self._compiled)
        self.glance = lru_cache(maxsize=64)(self._glance)
        self.columns = lru_cache(maxsize=10_000)(self._columns)
        self.full_name = lru_cache(maxsize=10_000)(self._full_name)

    @cached_property
    def loose_typer(self) -> Typer:
        return Typer(self.ontology.signature, loose=True)

    def run(
        self,
        form: Term,
        entities: Entities | None = None,
        context: str = "",
        steps: float = inf,
    ) -> Result:
        """Entities come back as their names; in the language `context`, their full names."""
        query, parameters = self._query(form, context), {}
        for name, argument in query.arguments.items():
            given = entities.get(argument, argument) if entities else argument
            assert isinstance(given, Entity | Literal)
            parameters[name] = stored_value(given)
        rows, text = self.database.answer(query.sql, parameters, steps)
        if self.is_yes_no(form):
            rows = [(bool(rows[0][0]),)]
        return Result(rows, text, parameters)

    def attempt(self, form: Term, entities: Entities) -> Result | None:
        """None for a form that cannot run, such as one over things of no kind, or in time."""
        try:
            return self.run(form, entities)
        except (FormError, LimitError):
            return None

    def _glance(self, form: Term) -> Result | None:
        """The result of a form that is only a candidate, if it comes quickly."""
        try:
            return self.run(form, steps=_GLANCE)
        except (FormError, LimitError):
            return None

    def resolved(self, entity: Entity) -> list[Entity]:
        """The entities that a constant may mean: `new_york_city:city` is no key, but a name."""
        if self.full_name(entity) is not None:
            return [entity]
        named = [mention.entity for mention in self.names.named(entity.name)]
        return sorted(named, key=lambda other: other.sort != entity.sort)

    def holds(self, form: Term, entities: Entities | None = None) -> bool:
        return bool(self.run(form, entities).rows[0][0])

    def is_yes_no(self, form: Term) -> bool:
        return self.compiler.is_truth(form)

    def _full_name(self, entity: Term, language: str = "en") -> str | None:
        rows = self.run(_ANYONE, {_ANYONE: entity}, context=language).rows
        return None if rows[0][0] is None else str(rows[0][0])

    def _compiled(self, form: Term, context: str) -> Query:
        namings = [self.naming(column.sorts, context) for column in self.columns(form)]
        return self.compiler.compile(self.specialiser.converted(form), namings)

    def naming(self, sorts: Sorts, context: str) -> str:
        """The attribute by which values of these sorts are shown, if they are entities."""
        if not sorts or sorts & ~self.typer.entities:
            return ""
        if shown := self.ontology.declared.shown_by.get(self.typer.named(sorts)):
            return shown[-1]
        if context in self.ontology.declared.namings:
            return self.ontology.declared.namings[context]
        return "full_name" if context and "full_name" in self.ontology.rules else "name"

    def _columns(self, form: Term) -> list[Column]:
        typer = self.typer if self.typer.fits(form) else self.loose_typer
        count, body = unwrapped(form)
        if count and not self.is_yes_no(body):
            raise FormError("this form is a function; apply it to something, or use select")
        if count:
            scope = typer.parameters(form)
            return [
                Column(form if count == 1 else Var(i), scope[i]) for i in reversed(range(count))
            ]
        return _cells(typer, form, ())


_ANYONE = Entity("#", "entity")


def _cells(typer: Typer, term: Term, scope: Scope) -> list[Column]:
    match term:
        case App("row", cells):
            return [Column(cell, typer.sorts(cell, scope)) for cell in cells]
        case App("distinct", (source,)):
            return _cells(typer, source, scope)
        case App("select", (source, Lam(body))):
            found = _cells(typer, body, (typer.bound(term, scope), *scope))
            return [Column(source, c.sorts) if c.term is X else c for c in found]
    return [Column(term, typer.sorts(term, scope))]
