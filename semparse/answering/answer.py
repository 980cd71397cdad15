"""What `ask`, `query` and `parse` return."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from math import isinf
from typing import TYPE_CHECKING, Any, Literal

from semparse.ccg.derivations import Derivation
from semparse.kb.database import Value
from semparse.logic.terms import Term

if TYPE_CHECKING:
    from pandas import DataFrame

Status = Literal["answered", "passage", "declined", "error"]
Notation = Literal["unicode", "ascii", "spf"]


def printable(value: Value | bytes) -> Value:
    """JSON and CSV have no bytes and no infinity."""
    if isinstance(value, bytes):
        return value.hex()
    return str(value) if isinstance(value, float) and isinf(value) else value


def cell_text(value: Value, is_label: bool) -> str:
    match value:
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case int() | float() if is_label:
            return str(value).removesuffix(".0")
        case int():
            return f"{value:,}"
        case float():
            return f"{value:,.2f}".rstrip("0").rstrip(".") if abs(value) >= 1 else f"{value:.3g}"
    return " ".join(str(printable(value)).splitlines())


@dataclass(frozen=True)
class Table:
    """An answer as shown to a person, with units and with context such as a city's state."""

    headings: Sequence[str]
    rows: Sequence[Sequence[Value]]
    labels: Collection[int] = ()  # the columns whose numbers are years or ids


@dataclass(frozen=True)
class Explanation:
    type: str
    constants: Sequence[str]  # each with its types
    rules: Sequence[str]
    sql: str  # on several lines


@dataclass
class Reading:
    """One way to read a sentence."""

    reading: str = ""
    lf: str = ""
    confidence: float = 0.0
    form: Term | None = field(default=None, repr=False)
    _derivation: Callable[[], Derivation] | None = field(default=None, repr=False, compare=False)

    @property
    def derivation(self) -> Derivation | None:
        return self._derivation() if self._derivation else None

    def to_json(self) -> dict[str, Any]:
        return {"reading": self.reading, "lf": self.lf, "confidence": self.confidence}

    def _repr_html_(self) -> str:
        from semparse.answering.notebook import as_html

        return as_html(self)


@dataclass
class Answer(Reading):
    status: Status = "answered"
    columns: list[str] = field(default_factory=list)
    rows: list[list[Value]] = field(default_factory=list)
    sql: str = ""
    parameters: dict[str, Value] = field(default_factory=dict)
    reason: str = ""
    suggestions: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    alternatives: list[Reading] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)
    passages: list[dict[str, Any]] = field(default_factory=list)
    ms: float = 0.0
    lang: str = "en"  # of the reading, the notes and the shown table
    _table: Callable[[], Table] | None = field(default=None, repr=False, compare=False)

    def table(self) -> Table:
        return self._table() if self._table else Table(self.columns, self.rows)

    def to_frame(self) -> DataFrame:
        """The rows, or the passages, for pandas."""
        from semparse.answering.notebook import as_frame

        return as_frame(self)

    def to_json(self) -> dict[str, Any]:
        return {
            "status": self.status,
            "columns": self.columns,
            "rows": [list(map(printable, row)) for row in self.rows],
            **super().to_json(),
            "sql": self.sql,
            "parameters": self.parameters,
            "reason": self.reason,
            "suggestions": self.suggestions,
            "notes": self.notes,
            "alternatives": [alternative.to_json() for alternative in self.alternatives],
            "ignored": self.ignored,
            "passages": self.passages,
            "ms": self.ms,
        }
