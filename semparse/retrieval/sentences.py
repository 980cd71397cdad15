"""The sentences of the candidate passages, as the rows of the tables that are computed for them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy

from semparse.retrieval.passages import Passage
from semparse.retrieval.vectors import Floats

_OPENING = 12  # keys at the start of a passage, which tend to say what it is about


class Sentence(NamedTuple):
    text: str
    line: str  # its keys
    context: str  # with those of its heading, and of a question just before it
    passage: Passage


class Sentences:
    """A question in a passage, as in a list of FAQs, answers nothing, and leads to what does."""

    def __init__(self, passages: Sequence[Passage]) -> None:
        self.passages, self.rows = passages, list[Sentence]()
        firsts = []
        for passage in passages:
            firsts.append(len(self.rows))
            asked = ""
            for number, line in enumerate(passage.lines, 1):
                text = passage.sentence(number - 1)
                if text.endswith(("?", "？")) and number < len(passage.lines):
                    asked = line
                else:
                    self.rows.append(Sentence(text, line, line + asked + passage.topic, passage))
                    asked = ""
        self.firsts = numpy.array(firsts)
        sizes = numpy.diff([*firsts, len(self.rows)])
        self.owners = numpy.repeat(numpy.arange(len(passages)), sizes)
        self.positions = numpy.arange(len(self.rows)) - self.firsts[self.owners]
        self.lengths = numpy.array([row.line.count(" ") for row in self.rows], float)
        self._follows = (self.positions > 0)[:, None]

    @cached_property
    def openings(self) -> list[str]:
        heads = (p.lines[0].split(" ", _OPENING + 1)[:-1] for p in self.passages)
        return [f"{p.topic}{' '.join(head)} " for p, head in zip(self.passages, heads, strict=True)]

    def sums(self, table: Floats) -> Floats:
        """Each row becomes the sum of its passage's rows."""
        found: Floats = numpy.add.reduceat(table, self.firsts)[self.owners]
        return found

    def maxima(self, table: Floats) -> Floats:
        found: Floats = numpy.maximum.reduceat(table, self.firsts)[self.owners]
        return found

    def previous(self, table: Floats) -> Floats:
        """Each row becomes the one before it in its passage, or zeros."""
        found: Floats = numpy.concatenate([table[-1:], table[:-1]]) * self._follows
        return found

    def following(self, table: Floats) -> Floats:
        later = table * self._follows
        return numpy.concatenate([later[1:], later[:1]])

    def earlier(self, table: Floats) -> Floats:
        """Each row becomes the sum of those before it in its passage."""
        running = table.cumsum(0) - table
        found: Floats = running - running[self.firsts][self.owners]
        return found
