"""An ontology: types, Horn rules over tables, and how to speak of them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from semparse.errors import Place
from semparse.kb.horn import Vocabulary
from semparse.logic.terms import Const, Term
from semparse.logic.types import Signature


@dataclass(frozen=True)
class Clause:
    relation: Term  # over the head's arguments; an attribute's value comes last
    text: str
    place: Place

    @cached_property
    def calls(self) -> list[str]:
        return [part.name for part in self.relation.subterms() if isinstance(part, Const)]


@dataclass(frozen=True)
class Unit:
    dimension: str
    size: float  # in any one unit of that dimension


# The kinds of column, each with the type of its values.
KINDS: Mapping[str, str] = {
    **dict.fromkeys(["name", "category", "text", "code", "flag"], "text"),
    **dict.fromkeys(["id", "quantity", "money", "year"], "number"),
    "date": "date",
}
UNCLEAR = "unclear"  # the spelling of dates whose day and month cannot be told apart


@dataclass(frozen=True)
class Field:
    """An attribute that is a column of its owner's table."""

    owner: str
    column: str
    kind: str
    spelling: str = ""  # the decimal mark or date order of values that are stored as text
    truth: str | int | None = None  # of a flag

    @property
    def sort(self) -> str:
        return "number" if isinstance(self.truth, int) else KINDS[self.kind]


@dataclass(frozen=True)
class Link:
    """An attribute that is a foreign key."""

    owner: str
    target: str
    columns: tuple[tuple[str, str], ...]  # the owner's, each with the target's


@dataclass
class Declarations:
    """What the directives say, apart from types. docs/ontology.md describes each."""

    labels: dict[tuple[str, str], Sequence[str]] = field(default_factory=dict)  # language, name
    units: dict[str, Unit] = field(default_factory=dict)
    stored_in: dict[str, str] = field(default_factory=dict)  # sort -> unit
    generics: dict[str, list[tuple[str, str]]] = field(default_factory=dict)  # constant, sort
    stored: list[str] = field(default_factory=list)
    selections: dict[str, str] = field(default_factory=dict)
    partial: dict[str, str] = field(default_factory=dict)
    notes: dict[tuple[str, str], str] = field(default_factory=dict)  # constant, sort
    everywhere: dict[tuple[str, str], str] = field(default_factory=dict)  # language, sort
    translations: dict[tuple[str, str], str] = field(default_factory=dict)  # language, note
    namings: dict[str, str] = field(default_factory=dict)  # language -> attribute
    exclusive: dict[str, list[str]] = field(default_factory=dict)  # relation -> subject sorts
    examples: dict[str, list[str]] = field(default_factory=dict)  # language -> questions
    abbreviations: dict[str, str] = field(default_factory=dict)
    spf: dict[str, str] = field(default_factory=dict)
    tables: dict[str, str] = field(default_factory=dict)  # type -> the table of its individuals
    fields: dict[str, Field] = field(default_factory=dict)
    links: dict[str, Link] = field(default_factory=dict)

    def labelled(self, language: str, name: str) -> Sequence[str]:
        """What a user's tables and columns are called serves every language."""
        fallback = self.labels.get(("en", name), ()) if self.tables else ()
        return self.labels.get((language, name), fallback)

    @cached_property
    def foreign(self) -> set[tuple[str, str]]:
        """The columns that links start from, each with its type."""
        return {(link.owner, own) for link in self.links.values() for own, _ in link.columns}

    @cached_property
    def shown_by(self) -> dict[str, list[str]]:
        """For each table's type, the attributes that show a row: its name, or else its key."""
        own: dict[str, dict[str, Field]] = {name: {} for name in self.tables}
        for name, found in self.fields.items():
            own[found.owner][name] = found
        return {
            sort: [name for name, f in fields.items() if f.kind == "name"]
            or [
                name
                for name, f in list(fields.items())[:1]
                if f.kind in ("id", "code") and (sort, f.column) not in self.foreign
            ]
            or list(fields)
            for sort, fields in own.items()
        }


@dataclass(frozen=True)
class Ontology:
    vocabulary: Vocabulary
    rules: Mapping[str, Sequence[Clause]]
    declared: Declarations
    text: str  # of all its files

    @property
    def signature(self) -> Signature:
        return self.vocabulary.signature

    def is_recursive(self, name: str) -> bool:
        return any(name in clause.calls for clause in self.rules.get(name, ()))

    def dependencies(self, names: Iterable[str]) -> list[str]:
        """These predicates and all that their rules call, each after those that it calls."""
        ordered: list[str] = []
        seen: set[str] = set()

        def visit(name: str) -> None:
            if name in self.vocabulary.arities and name not in seen:
                seen.add(name)
                for clause in self.rules.get(name, ()):
                    for called in clause.calls:
                        visit(called)
                ordered.append(name)

        for name in names:
            visit(name)
        return ordered
