"""The last question, asked of other names: "what about Iowa?", "Texas and Ohio?", "does Peru?"."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial, reduce

from semparse.discourse import queries
from semparse.logic.sorts import Typer
from semparse.logic.terms import App, Entity, Term, call
from semparse.text.lattice import Mention

Scored = tuple[float, Term]
_OTHER_SORT, _LESSER_NAMESAKE, _OTHER_PLACE, _DESCRIPTION = -3.0, -1.0, -2.5, -6.0


@dataclass(frozen=True)
class Renaming:
    """Its forms may have a list of names in them, which still has to take its scope."""

    previous: Term
    typer: Typer

    @cached_property
    def names(self) -> list[Entity]:
        return list(dict.fromkeys(t for t in self.previous.subterms() if isinstance(t, Entity)))

    def forms(self, new: Sequence[Mention], place: int | None = None) -> Iterator[Scored]:
        """`place` is that of the old name, if the wording tells it."""
        known = sum(_LESSER_NAMESAKE * min(mention.rank, 3) for mention in new)
        things: list[Term] = [mention.entity for mention in new]

        def score(old: Sequence[Entity]) -> float:
            sorts = {name.sort for name in old}
            return known + _OTHER_SORT * sum(mention.entity.sort not in sorts for mention in new)

        if len(new) == len(self.names) > 1:
            yield (
                score(self.names),
                self.previous.replaced(dict(zip(self.names, things, strict=True))),
            )
            return
        listed = reduce(partial(call, "both"), things)
        lists = (t for t in self.previous.subterms() if isinstance(t, App) and t.op == "or")
        together = [{t for t in found.subterms() if t in self.names} for found in lists]
        for old in self.names:
            others = next((group for group in together if old in group), {old})
            is_misplaced = place is not None and old is not self.names[place]
            yield (
                score([old]) + _OTHER_PLACE * is_misplaced,
                self.previous.replaced(dict.fromkeys(others, listed)),
            )
        for described in self._descriptions():
            if all(self.typer.sorts(described) & self.typer.sorts(thing) for thing in things):
                yield known + _DESCRIPTION, self.previous.replaced({described: listed})

    def _descriptions(self) -> Iterator[Term]:
        """What the question was about, where it did not name it: "its population"."""
        rows = queries.rows_of(self.previous)
        if isinstance(rows, App) and queries.cells_of(self.previous) and rows is not self.previous:
            yield from [rows] * (rows.operands[:1] != (self.previous,))
