"""Types, the operators of the logic, and the signature that an ontology adds to them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property


@dataclass(frozen=True)
class Arrow:
    source: Type
    target: Type

    def __str__(self) -> str:
        source = f"({self.source})" if isinstance(self.source, Arrow) else self.source
        return f"{source} → {self.target}"


Type = str | Arrow  # a sort's name, or a function


def function(*types: Type) -> Type:
    return types[0] if len(types) == 1 else Arrow(types[0], function(*types[1:]))


def spine(type_: Type) -> tuple[tuple[Type, ...], str]:
    """The parameters and the final result."""
    parameters = []
    while isinstance(type_, Arrow):
        parameters.append(type_.source)
        type_ = type_.target
    return tuple(parameters), type_


BASE_SORTS: Mapping[str, str] = {
    "entity": "e",
    "number": "e",
    "text": "e",
    "date": "text",
    "row": "table",
}

# Type variables, each with the sorts that it ranges over.
VARIABLES: Mapping[str, tuple[str, ...]] = {
    "α": ("e",),
    "β": ("e", "row"),
    "γ": ("e", "row"),
    "ν": ("number",),
    "ω": ("number", "text"),
}

_SET = Arrow("α", "t")


def _each(names: str, *types: Type) -> dict[str, Type]:
    return dict.fromkeys(names.split(), function(*types))


VARIADIC = frozenset({"and", "or", "row", "key", "concat"})
COMPARISONS = frozenset({"<", ">", "<=", ">="})
MIRRORED = {"=": "=", "!=": "!=", "<": ">", ">": "<", "<=": ">=", ">=": "<="}
RANKINGS = frozenset({"argmax", "argmin", "top", "bottom", "nthmax", "nthmin"})
ORDERS = frozenset({"ascending", "descending"})
AGGREGATES = frozenset({"count", "sum", "avg", "min", "max"})

# What a finished form is made of.
CORE: Mapping[str, Type] = {
    **_each("true false", "t"),
    **_each("_", "e"),
    **_each("and or implies", "t", "t", "t"),
    **_each("not", "t", "t"),
    **_each("exists forall", _SET, "t"),
    **_each("= !=", "α", "α", "t"),
    **_each("< > <= >=", "ω", "ω", "t"),
    **_each("between", "ω", "ω", "ω", "t"),
    **_each("contains starts_with ends_with", "text", "text", "t"),
    **_each("year month day", "date", "number"),
    **_each("year_month year_quarter date_only", "date", "text"),
    **_each("days_between", "date", "date", "number"),
    **_each("+ -", "ν", "ν", "ν"),
    **_each("*", "number", "ν", "ν"),
    **_each("/", "number", "number", "number"),
    **_each("abs", "ν", "ν"),
    **_each("measure", "number", "ν", "ν"),
    **_each("convert", "ν", "ν", "ν"),
    **_each("concat", "text", "text", "text"),
    **_each("key", "e", "e", "entity"),
    **_each("the", _SET, "α"),
    **_each("exactly", _SET, "number", "α"),
    **_each("argmax argmin", _SET, Arrow("α", "ω"), "α"),
    **_each("top bottom nthmax nthmin", _SET, Arrow("α", "ω"), "number", "α"),
    **_each("count", _SET, "number"),
    **_each("sum avg", _SET, Arrow("α", "ν"), "ν"),
    **_each("min max", _SET, Arrow("α", "ω"), "ω"),
    **_each("select", "α", Arrow("α", "β"), "β"),
    **_each("row", "e", "e", "row"),
    **_each("distinct", "β", "β"),
    **_each("ascending descending", "α", Arrow("α", "β"), "α"),
}

# What words may say before scope is settled; `normalise` leaves none of these.
UNSCOPED: Mapping[str, Type] = {
    **_each("some any every no each which", _SET, "α"),
    **_each("asked", "t", "e"),
    **_each("counted", _SET, Arrow("number", "t"), "α"),
    **_each("both either", "α", "α", "α"),
    **_each("such", "α", _SET, "t"),
    **_each("qua", "α", _SET, "α"),
    **_each("among", Arrow("entity", "t"), "β", "β"),
    **_each("contrast only", "α", "α"),
    **_each("as_for that_of", "entity", "e"),
    **_each("self", "entity"),
    **_each("total mean", "ν", "ν"),
    **_each("maximum minimum", "ω", "ω"),
    **_each("greatest least by", "ω", "t"),
    **_each("first nth", "number", "t"),
    **_each("several other upward downward next tally", "t"),
    **_each("after", "entity", "t"),
    # What is said of a question as a table; see `linking/frames.py`.
    **_each("grouped_by", "β", Arrow("entity", "t"), "β"),
    **_each("showing adding", "β", Arrow("entity", "γ"), "row"),
    **_each("ordered_by", "β", Arrow("entity", "γ"), "β"),
    **_each("rising falling by_amount in_percent", "β", "β"),
    **_each("alongside", "β", "γ", "row"),
    **_each("everything", "entity", "text"),
    **_each("tallied", "entity", "number"),
    **_each("alike", "number"),
    **_each("one_of", "entity", "entity", "t"),
    **_each("key_cell spare_cell", "entity", "text"),
}

OPERATORS: Mapping[str, Type] = {**CORE, **UNSCOPED}

# Constants that function words use and each ontology gives a meaning, or leaves without one.
GENERIC: Mapping[str, Type] = {
    "size": function("entity", "number"),
    "belongs": function("entity", "entity", "t"),
    "name": function("entity", "text"),
}


@dataclass(frozen=True)
class Signature:
    """An ontology's sorts, each with its parent, and its constants, each with its overloads."""

    sorts: Mapping[str, str] = field(default_factory=dict)
    constants: Mapping[str, tuple[Type, ...]] = field(default_factory=dict)

    @cached_property
    def parents(self) -> Mapping[str, str]:
        return {**BASE_SORTS, **self.sorts}

    def lineage(self, sort: str) -> list[str]:
        """The sort and its ancestors, nearest first."""
        return [sort, *self.lineage(self.parents[sort])] if sort in self.parents else [sort]

    def type_of(self, name: str) -> Type | None:
        """One of the constant's types; overloads differ only in their sorts."""
        overloads = self.constants.get(name)
        return overloads[0] if overloads else OPERATORS.get(name) or GENERIC.get(name)

    def is_predicate(self, name: str) -> bool:
        return name in self._predicates

    @cached_property
    def _predicates(self) -> frozenset[str]:
        return frozenset(n for n in self.names() if spine(self.type_of(n) or "e")[1] == "t")

    def names(self) -> list[str]:
        return [*self.constants, *GENERIC, *OPERATORS]
