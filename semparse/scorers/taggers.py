"""Maximum-entropy tagging over a five-word window (Clark and Curran 2004), in two steps.

`Senses` gives the probability of each thing that a word or a name may mean, or of its meaning
nothing. `Supertagger` gives that of each template for a sense. The parser shifts only the entries
near a word's best, and widens that on demand.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from math import exp, log

from semparse.ccg.categories import Category
from semparse.ccg.factoring import SKIP, Tag, blanked, tag
from semparse.ccg.lexicon import Entry
from semparse.logic.terms import Term
from semparse.parsing.scoring import Scorer
from semparse.text.lattice import Lattice, Span, Unit

Choice = Mapping[Tag, list[str]]  # rival labels, each with its features


def shared_tag(category: Category, term: Term) -> Tag:
    """Its template is the same for all constants, so that rare words learn from common ones."""
    return Tag(tag(category, term).sense, tag(category, blanked(term)).template)


def window(far_left: str, left: str, word: str, right: str, far_right: str) -> list[str]:
    """What a word's neighbours say about it."""
    near = [f"-1 {left}", f"+1 {right}", f"-2 {far_left}", f"+2 {far_right}"]
    near += [f"< {left}", f"< {far_left}", f"> {right}", f"> {far_right}"]
    return [*near, f"-w {left} {word}", f"w+ {word} {right}", f"-+ {left} {right}"]


class Tagger(Scorer):
    """Without `context`, a word's tags have the same probabilities everywhere."""

    name = ""

    def __init__(self, context: bool = True) -> None:
        self.weights: Mapping[str, float] = {}
        self.tag = lru_cache(maxsize=20_000)(shared_tag)
        self._context = context

    def label(self, found: Tag) -> Tag:
        """The part of a tag that this step decides."""
        raise NotImplementedError

    def choices(self, lattice: Lattice, position: int) -> Iterator[Choice]:
        raise NotImplementedError

    def entry(self, lattice: Lattice, span: Span, entry: Entry) -> float:
        return self._score(lattice, span, self.tag(entry.category, entry.term))

    def _score(self, lattice: Lattice, span: Span, found: Tag) -> float:
        if self not in lattice.memo:
            lattice.memo[self] = dict(self._log_probabilities(lattice))
        score: float = lattice.memo[self].get((span.start, self.label(found)), 0.0)
        return score

    def _log_probabilities(self, lattice: Lattice) -> Iterator[tuple[tuple[int, Tag], float]]:
        weights = self.weights
        for position, unit in enumerate(lattice.units):
            for choice in self.choices(lattice, position):
                scores = [sum([weights[f] for f in fs if f in weights]) for fs in choice.values()]
                total = log(sum(map(exp, scores)))
                for label, score in zip(choice, scores, strict=True):
                    yield (unit.start, label), score - total

    def _tags(self, spans: Sequence[Span]) -> list[Tag]:
        tags = [self.tag(e.category, e.term) for span in spans for e in span.entries]
        return list(dict.fromkeys(tags + [SKIP] * any(span.is_skip() for span in spans)))

    def _window(self, lattice: Lattice, position: int) -> list[str]:
        units = lattice.units
        word, text = units[position].key, units[position].text
        own = [f"w {word}", f"t {text}", ""]
        if not self._context:
            return own
        keys = ["^", "^", *(unit.key for unit in units), "$", "$"]
        return [*own, *window(*keys[position : position + 5])]


class Senses(Tagger):
    name = "senses"

    def label(self, found: Tag) -> Tag:
        return Tag(found.sense, "")

    def span(self, lattice: Lattice, span: Span) -> float:
        return self._score(lattice, span, SKIP) if span.is_skip() else 0.0

    def choices(self, lattice: Lattice, position: int) -> Iterator[Choice]:
        labels = dict.fromkeys(map(self.label, self._tags(lattice.units[position].spans)))
        if len(labels) > 1:
            window = self._window(lattice, position)
            if self._context:
                word = lattice.units[position].key
                window += _pairs(word, lattice.units[:position], lattice.units[position + 1 :])
            yield {label: [f"{label.sense}|{clue}" for clue in window] for label in labels}


class Supertagger(Tagger):
    name = "supertagger"

    def label(self, found: Tag) -> Tag:
        return found

    def choices(self, lattice: Lattice, position: int) -> Iterator[Choice]:
        by_sense: dict[str, list[Tag]] = {}
        unit = lattice.units[position]
        guessed = (span for span in lattice.spans if span.start == unit.start)
        for found in self._tags(unit.spans or list(guessed)):
            by_sense.setdefault(found.sense, []).append(found)
        for sense, tags in by_sense.items():
            if len(tags) > 1:
                window = [*self._window(lattice, position), f"s {sense}"]
                yield {found: [f"{found.template}|{clue}" for clue in window] for found in tags}


def _pairs(word: str, before: Sequence[Unit], after: Sequence[Unit]) -> list[str]:
    """A sense can hang on a word anywhere in the question: "largest ... by population"."""
    pairs = [f"{word} <{unit.key}" for unit in before] + [f"{word} >{unit.key}" for unit in after]
    return list(dict.fromkeys(pairs))
