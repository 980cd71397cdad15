"""A lexicon: entries, each a lexeme times a template (Kwiatkowski et al. 2011), and its rules."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from semparse.ccg.categories import Category
from semparse.ccg.combinators import Rules
from semparse.logic.terms import Term

Words = tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Entry:
    """What a phrase can be. In a template, `term` is a function of the lexeme's constants."""

    category: Category
    term: Term
    weight: float = 0.0
    template: Entry | None = None  # that it was filled from

    def filled(self, constant: Term) -> Entry:
        return Entry(self.category, self.term(constant), self.weight, self)


@dataclass(frozen=True)
class Lexicon:
    rules: Rules
    phrases: Mapping[Words, Sequence[Entry]]
    values: Mapping[str, Sequence[Entry]]  # by sort or key: functions of a name, number or text
    skipped: frozenset[Words]  # phrases that carry no meaning
    templates: Mapping[str, tuple[int, Sequence[Entry]]]  # each with its number of parameters
    spellings: Mapping[Words, str] = field(default_factory=dict)  # as first written

    @cached_property
    def prefixes(self) -> frozenset[Words]:
        """Every beginning of a phrase, and every whole one."""
        phrases = (*self.phrases, *self.skipped)
        return frozenset(words[:end] for words in phrases for end in range(1, len(words) + 1))

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return frozenset(word for words in (*self.phrases, *self.skipped) for word in words)

    def for_value(self, sorts: Iterable[str]) -> Sequence[Entry]:
        """The entries of the first of `sorts` that has any."""
        return next((self.values[sort] for sort in sorts if sort in self.values), ())
