"""Gives `table`, `column` and `link` directives their meaning. Written ones come first."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from semparse.errors import FormError
from semparse.kb.ontology import KINDS, UNCLEAR, Declarations, Field, Link
from semparse.kb.tabular.derivation import Directive

USAGE = {
    "table": "table('Invoices', invoice, [invoice, invoices])",
    "column": "column('Invoices', 'Total', invoice_total, money, [total])",
    "link": "link('Invoices', ['CustomerId'], 'Customers', ['Id'], invoice_customer, [customer])",
}
_LANGUAGE = "en"
_SPELLINGS = {"number": (".", ","), "date": ("ymd", "dmy", "mdy", UNCLEAR), "text": ()}


def subject(directive: Any) -> tuple[Any, ...]:
    """What a directive describes: a table, a column, or the columns that make a link."""
    match directive:
        case ("table", str(table), str(), [_, *_]):
            return "table", table
        case ("column", str(table), str(column), str(), _, [_, *_]):
            return "column", table, column
        case ("link", str(table), list(own), str(), list(other), str(), [_, *_]) if (
            len(own) == len(other) > 0
        ):
            return "link", table, *map(str, own)
    raise FormError("this directive is not understood")


class Tabular:
    """`declare` takes a constant, its subject and its value's type; `new_type`, a table's type."""

    def __init__(
        self,
        tables: Mapping[str, Sequence[str]],
        declared: Declarations,
        new_type: Callable[[str], None],
        declare: Callable[[str, Sequence[str], str], None],
    ) -> None:
        self._tables, self._declared = tables, declared
        self._new_type, self._declare = new_type, declare
        self._types: dict[str, str] = {}

    def apply(self, directive: Directive) -> None:
        """One that names what the database no longer has is passed over."""
        declared, (kind, table, *rest, labels) = self._declared, directive
        if kind == "table" and self._has(table):
            [name] = rest
            self._new_type(name)
            self._types[table], declared.tables[name] = name, table
        elif kind == "column" and self._has(table, rest[0]) and rest[2] != "hidden":
            name = rest[1]
            declared.fields[name] = found = _field(self._types[table], rest[0], rest[2])
            self._declare(name, [found.owner], found.sort)
        elif kind == "link" and self._has(table, *rest[0]) and self._has(rest[1], *rest[2]):
            own, target, other, name = rest
            pairs = tuple(zip(own, other, strict=True))
            declared.links[name] = Link(self._types[table], self._types[target], pairs)
            self._declare(name, [self._types[table]], self._types[target])
        else:
            return
        declared.labels[_LANGUAGE, name] = [str(label) for label in labels]

    def _has(self, table: str, *columns: str) -> bool:
        return table in self._tables and all(column in self._tables[table] for column in columns)


def _field(owner: str, column: str, written: Any) -> Field:
    kind, *detail = written if isinstance(written, tuple) else (written,)
    if not isinstance(kind, str) or kind not in KINDS:
        raise FormError(f"unknown kind {kind}; the kinds are {', '.join(KINDS)} and hidden")
    if kind == "flag" and len(detail) == 1 and isinstance(detail[0], str | int):
        return Field(owner, column, kind, truth=detail[0])
    allowed = _SPELLINGS[KINDS[kind]]
    if kind == "flag" or detail[1:] or any(spelling not in allowed for spelling in detail):
        wanted = "the value that means yes" if kind == "flag" else " or ".join(allowed) or "nothing"
        raise FormError(f"{kind}(...) takes {wanted}")
    return Field(owner, column, kind, "".join(detail))
