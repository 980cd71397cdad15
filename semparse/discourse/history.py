"""What has been asked so far, and the things in it that a follow-up can speak of."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from semparse.anaphora import Candidate
from semparse.discourse.queries import base_of, cells_of, is_ranking, rows_of, unordered
from semparse.logic.sorts import Typer
from semparse.logic.terms import App, Entity, Term, call
from semparse.logic.types import OPERATORS

Role = Literal["subject", "object", "other"]
REMEMBERED = 4  # turns


@dataclass(frozen=True)
class Turn:
    form: Term
    size: int  # the number of rows of its answer
    confidence: float


@dataclass(frozen=True)
class Referent:
    things: Term
    traits: Candidate
    turn: Turn


def referents(history: Sequence[Turn], typer: Typer) -> list[Referent]:
    """The latest turn's first. In each, its answer comes before what the question named."""
    found: dict[Term, Referent] = {}
    for back, turn in enumerate(reversed(history), 1):
        for things, role, is_one in _mentioned(turn, typer):
            traits = Candidate(
                back, role, len(found), "unknown", "singular" if is_one else "plural"
            )
            found.setdefault(things, Referent(things, traits, turn))
    match [rows_of(turn.form) for turn in history[-2:]]:
        case [Entity() as first, Entity() as second] if first is not second:  # "which of the two"
            both, traits = call("either", first, second), Candidate(1, "other", 1, number="plural")
            found.setdefault(both, Referent(both, traits, history[-1]))
    return list(found.values())


def _mentioned(turn: Turn, typer: Typer) -> Iterator[tuple[Term, Role, bool]]:
    form, rows = turn.form, rows_of(turn.form)
    is_attribute = isinstance(form, App) and form.op not in OPERATORS
    if is_thing := is_attribute and typer.sorts(form) & typer.entities:
        yield form, "subject", turn.size == 1
    if rows is not None:
        yield (
            unordered(rows),
            "object" if is_thing else "subject",
            turn.size == 1 and bool(cells_of(form)),
        )
    names = [part for part in form.subterms() if isinstance(part, Entity)]
    yield from ((name, "object", True) for name in names)
    if len(set(names)) == 2 and rows is None:  # the two that were compared
        first, second = dict.fromkeys(names)
        yield call("either", first, second), "subject", False
    if rows is not None and is_ranking(rows) and (base := base_of(rows)):
        yield call("the", base), "other", False
