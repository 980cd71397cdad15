"""For a question with no reading: the largest pieces that do parse, and the words in the way."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import groupby
from math import inf
from typing import Literal

from semparse.answering.interpreter import Interpretation
from semparse.answering.speaker import Speaker
from semparse.answering.unknown_words import whole_words
from semparse.ccg.categories import Category, Functor
from semparse.ccg.combinators import Rule, Rules
from semparse.ccg.derivations import Derivation
from semparse.linking.slots import Slots
from semparse.logic.terms import Term
from semparse.parsing.forest import Forest
from semparse.parsing.pruning import PrunedStack, Pruning
from semparse.parsing.scoring import Panel
from semparse.parsing.tables import State, Tables
from semparse.text.lattice import Lattice

Role = Literal["parsed", "skipped", "unknown", "blocking"]
_WIDTH, _BEAM = 32, 4  # states of a span; meanings of a state
_PER_SLASH, _PER_CHANGE = -1.0, -2.0  # a complete phrase in its own category tells the most


@dataclass(frozen=True)
class Piece:
    """Words in a row. A `blocking` one is known, but does not fit where it stands."""

    text: str
    role: Role
    derivation: Derivation | None = None


class _Unfinished(Rules):
    def finishes(self, category: Category) -> bool:
        return True


class Fragments:
    def __init__(self, speaker: Speaker) -> None:
        rules, interpreter = speaker.lexicon.rules, speaker.interpreter
        self._tables = Tables(_Unfinished(rules.atoms, rules.unary, rules.coordinated, ()))
        self._panel, self._typer = Panel(interpreter.scorers), interpreter.typer

    def pieces(self, found: Interpretation) -> list[Piece]:
        """Each is the longest from where the last one ended, and together they are the question."""
        lattice, roles = found.lattice, _faults(found)
        pieces = list(self._pieces(lattice, roles))
        parsed = [piece.derivation for piece in pieces if piece.derivation]
        if roles or len(parsed) < 2:
            return pieces
        stop = parsed[1].leaves()[0]  # no one word is to blame, so it is where the parser stopped
        return list(self._pieces(lattice, dict.fromkeys(range(stop.start, stop.end), "blocking")))

    def _pieces(self, lattice: Lattice, roles: Mapping[int, Role]) -> Iterator[Piece]:
        for role, run in groupby(range(len(lattice.tokens)), roles.get):
            start, *_, last = [*run] * 2
            if role:
                yield Piece(lattice.text(start, last + 1), role)
            else:
                yield from self._cover(lattice, start, last + 1)

    def _cover(self, lattice: Lattice, start: int, stop: int) -> Iterator[Piece]:
        while start < stop:
            skips = [s.end for s in lattice.spans if s.is_skip() and s.start == start]
            skip = min(max(skips, default=0), stop)
            best = self._longest(lattice, start, stop)
            if best and best.end > skip:
                end = best.end
                yield Piece(lattice.text(start, end), "parsed", best)
            else:
                end = max(skip, start + 1)
                yield Piece(lattice.text(start, end), "skipped" if skip else "blocking")
            start = end

    def _longest(self, lattice: Lattice, start: int, stop: int) -> Derivation | None:
        """The stack takes the words before `start` as passed over."""
        ideal = [0.0] * (len(lattice.tokens) + 1)
        flat = [defaultdict[str, float](float)] * len(ideal)
        pruning = Pruning(flat, flat, _WIDTH, inf)
        stack = PrunedStack(self._tables, lattice, self._panel, ideal, pruning)
        sources: dict[int, set[int]] = defaultdict(set, {start: {0}})  # that each position follows
        for end in range(start + 1, stop + 1):
            sources[end].add(end)
            for span in (s for s in lattice.spans if s.end == end and not s.dropped):
                if span.is_skip():
                    sources[end] |= sources[span.start] - {0}
                for source in sorted(sources[span.start]) if span.entries else ():
                    stack.shift(source, span, span.entries, 0.0)
            stack.reduce(end)
        forest = Forest(lattice, self._panel, self._meaning, _BEAM, ideal, inf)
        for end in range(stop, start, -1):
            places = stack.finish(end)
            if not start:
                places = [(v, state) for v, state in places if not _looks_back(state.category)]
            elif end < stop:  # a phrase may be unfinished only at the start, or before a fault
                places = [(v, s) for v, s in places if s in v.shifts or not _looks_on(s.category)]
            finals = [(place, _plainness(place[1])) for place in places]
            if best := next(forest.merged(finals), None):
                return best[1]
        return None

    def _meaning(self, rule: Rule, *terms: Term) -> Term | None:
        return term if self._typer.fits(term := rule.meaning(*terms)) else None


def _looks_back(category: Category) -> bool:
    """Whether it needs something on its left, which the first words of a question cannot have."""
    return isinstance(category, Functor) and (
        category.slash == "\\" or _looks_back(category.result)
    )


def _looks_on(category: Category) -> bool:
    return isinstance(category, Functor) and category.slash == "/"


def _plainness(state: State) -> float:
    return _PER_SLASH * sum(map(state.name.count, "/\\")) + _PER_CHANGE * state.changes


def _faults(found: Interpretation) -> dict[int, Role]:
    """The words that are not known, and those that the best guess had to drop."""
    lattice, best = found.lattice, next(iter(found.candidates), None)
    if Slots in lattice.memo:
        unknown = lattice.memo[Slots].unknown
        dropped = best.links.account.ignored if best and best.links else unknown
        unknown = [position for position in unknown if position in dropped]
    else:
        unknown = replace(lattice, spans=[s for s in lattice.spans if not s.dropped]).uncovered()
        dropped = [position for span in lattice.spans if span.dropped for position in span.extent]
    roles: dict[int, Role] = dict.fromkeys(dropped, "blocking")
    return roles | dict.fromkeys(whole_words(lattice, unknown), "unknown")
