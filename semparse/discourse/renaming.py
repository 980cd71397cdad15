"""Substitution where things have names: "what about Iowa?", "Texas and Ohio?", "does Peru?"."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial, reduce
from itertools import combinations, pairwise

from semparse.discourse import queries
from semparse.discourse.substitution import Scored, Substitution, constants_of, is_unit
from semparse.logic.sorts import Typer
from semparse.logic.terms import App, Entity, Lam, Term, call
from semparse.logic.types import GENERIC
from semparse.text.lattice import Mention, Span

_OTHER_SORT, _LESSER_NAMESAKE, _OTHER_PLACE, _DESCRIPTION = -3.0, -1.0, -2.5, -6.0
_LONGEST_LIST, _MOST_MENTIONS = 3, 16


@dataclass(frozen=True)
class Renaming(Substitution):
    """Its forms may have a list of names in them, which still has to take its scope."""

    typer: Typer

    def narrowed(self) -> Iterator[Scored]:
        yield from (*super().narrowed(), *self._in_unit(), *self._with_attribute())
        said = {found for span in self.lattice.spans for found in constants_of(span)}
        if isinstance(self.previous, App) and ("A", self.previous.op) in said:  # "just the area"
            yield from self._of_one()

    def forms(self) -> Iterator[Scored]:
        yield from (*super().forms(), *self._in_unit(), *self._with_attribute())
        yield from (*self._of_one(), *self._of_list(), *self._with_noun(), *self._corrected())
        for span, rest in self._phrases():
            if rest and self._only_asks(rest):
                yield from ((0.0, form) for form in self._summarised(span))

    @cached_property
    def _old(self) -> list[Entity]:
        return list(dict.fromkeys(t for t in self.previous.subterms() if isinstance(t, Entity)))

    @cached_property
    def _new(self) -> list[tuple[Mention, set[int]]]:
        """Each name, with the other positions that say something."""
        named = [(span.name, rest) for span, rest in self._phrases() if span.name]
        return sorted(named, key=lambda pair: pair[0].start)

    def _are(self, positions: Iterable[int], words: Sequence[str]) -> bool:
        return all(self.lattice.tokens[n].key in words for n in positions)

    def _only_asks(self, positions: Iterable[int]) -> bool:
        return self._are(positions, self.cues.asking)

    def _of_one(self) -> Iterator[Scored]:
        for mention, rest in self._new:
            for place in self._places(mention, rest):
                found = self._renamed([mention], place)
                yield from ((mention.end - mention.start + score, form) for score, form in found)

    def _places(self, new: Mention, rest: set[int]) -> list[int | None]:
        """Which old name it stands for. None is any, and nothing that it is no substitution."""
        keys, cues = [token.key for token in self.lattice.tokens], self.cues
        for old, others in self._new:  # "not Chile, Brazil"
            is_denied = old.end <= new.start and any(k in cues.denials for k in keys[: old.start])
            if is_denied and old.entity in self._old and self._are(rest & others, cues.denials):
                return [self._old.index(old.entity)]
        if not rest or (self._only_asks(rest) and cues.possessive in keys[new.end : new.end + 1]):
            return [None]
        marks = {0: cues.subjects, -1: cues.objects}
        return [place for place in marks if len(rest) == 1 and self._are(rest, marks[place])]

    def _of_list(self) -> Iterator[Scored]:
        joins = {n for n in range(len(self.lattice.tokens)) if self._are([n], self.cues.joiners)}
        sizes = range(2, _LONGEST_LIST + 1) if joins and len(self._new) <= _MOST_MENTIONS else ()
        for chosen in (chosen for size in sizes for chosen in combinations(self._new, size)):
            mentions, rests = zip(*chosen, strict=True)
            is_list = all(first.end <= second.start for first, second in pairwise(mentions))
            if is_list and mentions[-2].end in joins and set.intersection(*rests) <= joins:
                yield from self._renamed(mentions)

    def _beside_name(self) -> Iterator[tuple[Mention, str, str]]:
        """A name, and the category and constant of the only other word that says something."""
        for mention, rest in self._new:
            for span, _ in self._phrases():
                if rest and rest == {*span.extent} - self.idle:
                    yield from ((mention, *found) for found in constants_of(span))

    def _with_attribute(self) -> Iterator[Scored]:
        for mention, category, name in self._beside_name():
            if category != "N":
                score = mention.end - mention.start + _LESSER_NAMESAKE * mention.rank
                yield score, call(name, mention.entity)

    def _with_noun(self) -> Iterator[Scored]:
        for mention, category, name in self._beside_name():
            for score, form in self._renamed([mention]) if category == "N" else ():
                changed = replace(self, previous=form)._with_constant(name, True)
                yield from ((mention.end - mention.start + score, found) for _, found in changed)

    def _renamed(self, new: Sequence[Mention], place: int | None = None) -> Iterator[Scored]:
        known = sum(_LESSER_NAMESAKE * min(mention.rank, 3) for mention in new)
        previous, things = self.previous, list[Term](mention.entity for mention in new)

        def score(old: Sequence[Entity]) -> float:
            sorts = {name.sort for name in old}
            return known + _OTHER_SORT * sum(mention.entity.sort not in sorts for mention in new)

        if len(new) == len(self._old) > 1:
            yield score(self._old), previous.replaced(dict(zip(self._old, things, strict=True)))
            return
        listed = reduce(partial(call, "both"), things)
        lists = (t for t in previous.subterms() if isinstance(t, App) and t.op == "or")
        together = [{t for t in found.subterms() if t in self._old} for found in lists]
        for old in self._old:
            others = next((group for group in together if old in group), {old})
            misplaced = _OTHER_PLACE * (place is not None and old is not self._old[place])
            yield score([old]) + misplaced, previous.replaced(dict.fromkeys(others, listed))
        rows = queries.rows_of(previous)  # what it was about, unnamed: "its population"
        is_described = isinstance(rows, App) and previous not in (rows, *rows.args)
        if rows and is_described and queries.cells_of(previous):
            sorts = self.typer.sorts(rows)
            if all(sorts & self.typer.sorts(thing) for thing in things):
                yield known + _DESCRIPTION, previous.replaced({rows: listed})

    def _corrected(self) -> Iterator[Scored]:
        """ "Then what is?" asks for what a name was wrongly said to be."""
        spare = self.idle.union(*(span.extent for span in self.lattice.spans if span.is_skip()))
        said = set(range(len(self.lattice.tokens))) - spare
        match self.previous:
            case App("=", (Entity(), App() as truth) | (App() as truth, Entity())):
                yield from [(0.0, truth)] * (bool(said) and self._only_asks(said))

    def _in_unit(self) -> Iterator[Scored]:
        """ "In miles?", with no other word that names something."""
        if isinstance(self.previous, Lam) or self.typer.sorts(self.previous) & self.typer.entities:
            return
        spans = [span for span in self.lattice.spans if span.entries]
        for span in (span for span in spans if is_unit(span)):
            others = (s for s in spans if {*s.extent}.isdisjoint(span.extent))
            if not self.lattice.uncovered() and not any(map(self._says_what, others)):
                value = self.previous
                value = (
                    value.operands[0] if isinstance(value, App) and value.op == "convert" else value
                )
                yield len(span.extent), call("convert", value, span.entries[0].term)

    def _says_what(self, span: Span) -> bool:
        content = self.typer.signature.constants.keys() - GENERIC.keys() | {"size"}
        is_content = not span.listed or all(e.term.mentions(content) for e in span.entries)
        return is_content and not self.idle.issuperset(span.extent)
