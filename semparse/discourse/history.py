"""What has been asked so far, and the things in it that a follow-up can speak of."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial, reduce
from typing import Literal

from semparse.anaphora import Candidate
from semparse.anaphora.mentions import Number
from semparse.discourse.queries import (
    base_of,
    cells_of,
    condition,
    is_ranking,
    measure_of,
    rows_of,
    unordered,
)
from semparse.logic.sorts import Typer
from semparse.logic.terms import App, Entity, Lam, Term, call, conjunction, conjuncts
from semparse.logic.terms import Literal as Constant
from semparse.logic.types import COMPARISONS, OPERATORS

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
    size: int | None = None  # how many they are, if that is known


def referents(history: Sequence[Turn], typer: Typer) -> list[Referent]:
    """The latest turn's first. In each, its answer comes before what the question named."""
    found: dict[Term, Referent] = {}
    in_last = {
        part for turn in history[-1:] if not rows_of(turn.form) for part in turn.form.subterms()
    }
    for back, turn in enumerate(reversed(history), 1):
        for things, role, size in _mentioned(turn, typer):
            is_live = size == 1 and things in in_last  # a yes or no keeps its things in view
            number: Number = "singular" if size == 1 else "plural"
            traits = Candidate(1 if is_live else back, role, len(found), "unknown", number)
            found.setdefault(things, Referent(things, traits, turn, size))
    return list(found.values())


def parallels(history: Sequence[Turn], typer: Typer) -> Iterator[Referent]:
    """Like things that the last few turns spoke of, one in each: "which of the two"."""
    last, *earlier = (
        [things for things, _, size in _mentioned(turn, typer) if size == 1]
        for turn in reversed(history)
    )
    for place, thing in enumerate(last):
        members, sorts = [thing], typer.sorts(thing)
        for others in earlier:
            like = [other for other in others if typer.sorts(other) == sorts][:1]
            if not like or like[0] in (*members, *last):
                break
            members += like
        for size in range(len(members), 1, -1):
            traits = Candidate(1, "other", 2 + place + 2 * (size < len(members)), number="plural")
            yield Referent(
                reduce(partial(call, "either"), members[:size]), traits, history[-1], size
            )


def at_place(history: Sequence[Turn], typer: Typer, place: int) -> Term | None:
    """The first, second or last (-1) of an ordered answer, or else of two that were named."""
    form = history[-1].form
    rows, measure = rows_of(form), measure_of(form)
    if isinstance(rows, App) and measure and history[-1].size > 1:
        is_rising = (rows.op in ("ascending", "bottom")) == (place > 0)
        members, end = Lam(condition(rows)), "min" if is_rising else "max"
        if place > 1:
            return call(f"nth{end}", members, measure, Constant(place))
        return call(f"arg{end}", members, measure)
    if isinstance(form, App) and form.op in ("argmax", "argmin") and place > 1:
        return call(form.op.replace("arg", "nth"), *form.operands, Constant(place))
    index = place - (place > 0)
    if isinstance(form, App) and form.op in COMPARISONS:
        names = list(dict.fromkeys(part for part in form.subterms() if isinstance(part, Entity)))
        return names[index] if len(names) == 2 else None
    pairs = (found.things for found in parallels(history, typer) if found.size == 2)
    return next((pair.operands[::-1][index] for pair in pairs if isinstance(pair, App)), None)


def rest(history: Sequence[Turn]) -> list[Referent]:
    """What the last question left over; but if it left something out, what it kept."""
    turn, traits = history[-1], Candidate(1, "subject", 0, number="plural")
    if not ((rows := rows_of(turn.form)) and (base := base_of(rows))):
        return []
    own = conjuncts(base.body)
    sets = [base_of(rows_of(other.form)) for other in history[-2::-1]]
    wider = [s for s in sets if s and set(conjuncts(s.body)) < set(own)]
    if is_ranking(rows):
        left = call("and", base.body, call("not", condition(rows)))
    elif not wider:
        return []
    else:
        added = conjunction(part for part in own if part not in conjuncts(wider[0].body))
        is_kept = added.constants <= {"not", "=", "!=", "or", "and"}
        left = base.body if is_kept else call("and", wider[0].body, call("not", added))
    return [Referent(call("the", Lam(left)), traits, turn)]


def _mentioned(turn: Turn, typer: Typer) -> Iterator[tuple[Term, Role, int | None]]:
    form, rows = turn.form, rows_of(turn.form)
    is_attribute = isinstance(form, App) and form.op not in OPERATORS
    if is_thing := is_attribute and typer.sorts(form) & typer.entities:
        yield form, "subject", turn.size
    if rows is not None:
        size = 1 if isinstance(rows, Entity) else turn.size if cells_of(form) else None
        yield unordered(rows), "object" if is_thing else "subject", size
    names = [part for part in form.subterms() if isinstance(part, Entity)]
    yield from ((name, "object", 1) for name in names)
    if len(set(names)) == 2 and rows is None:  # the two that were compared
        first, second = dict.fromkeys(names)
        yield call("either", first, second), "subject", 2
    if rows is not None and is_ranking(rows) and (base := base_of(rows)):
        yield call("the", base), "other", None
