"""The span lattice: every phrase, name and number that the tokens could be, side by side.

Nothing is rewritten and nothing is chosen here; the parse settles which spans hold.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from semparse.ccg.derivations import Derivation
from semparse.ccg.lexicon import Entry, Lexicon
from semparse.logic.terms import Entity, Literal, Term
from semparse.logic.types import Signature
from semparse.text.numbers import Numerals
from semparse.text.tokens import Token, joined


class Mention(NamedTuple):
    """Tokens that are a name of an entity."""

    start: int
    end: int
    entity: Entity
    name: str  # its stored name
    rank: int = 0  # among the entities of its sort with this name, the best known first


@dataclass(slots=True, eq=False)
class Span:
    """Tokens with what they can be. A span with no entries is passed over."""

    start: int
    end: int
    entries: Sequence[Entry] = ()
    mention: Mention | None = None
    listed: bool = False  # a phrase of the lexicon
    dropped: bool = False  # passed over or guessed at, although the lexicon does not allow it

    @property
    def extent(self) -> range:
        return range(self.start, self.end)

    @property
    def name(self) -> Mention | None:
        """Its mention, or else a form of a name that the lexicon lists: "Spaniens"."""
        listed = (e.term for e in self.entries if self.listed and isinstance(e.term, Entity))
        found = (Mention(self.start, self.end, entity, entity.name) for entity in listed)
        return self.mention or next(found, None)

    def is_skip(self) -> bool:
        return not (self.entries or self.dropped)


@dataclass(frozen=True, eq=False)
class Unit:
    """The spans of one extent. `key` is its words, or for a name or a number only its kind."""

    start: int
    end: int
    words: tuple[str, ...]
    spans: Sequence[Span]

    def is_value(self) -> bool:
        return any(span.entries and not span.listed for span in self.spans)

    @cached_property
    def text(self) -> str:
        return " ".join(self.words)

    @cached_property
    def key(self) -> str:
        sorts = sorted({span.mention.entity.sort for span in self.spans if span.mention})
        return f"<{' '.join(sorts)}>" if self.is_value() else self.text


@dataclass(frozen=True)
class Lattice:
    """Entries mention placeholders, not entities, so that one parse serves many questions."""

    tokens: Sequence[Token]
    spans: Sequence[Span]
    entities: dict[Term, Term]  # placeholder -> entity
    memo: dict[object, Any] = field(init=False, default_factory=dict)  # for scorers' own use

    @cached_property
    def units(self) -> Sequence[Unit]:
        """In a segmented lattice, its words in order, with the unknown ones."""
        extents: dict[tuple[int, int], list[Span]] = {}
        for span in self.spans:
            if not span.dropped:
                extents.setdefault((span.start, span.end), []).append(span)
        covered = {position for start, end in extents for position in range(start, end)}
        extents |= {(n, n + 1): [] for n in range(len(self.tokens)) if n not in covered}
        keys = tuple(token.key for token in self.tokens)
        return [Unit(a, b, keys[a:b], extents[a, b]) for a, b in sorted(extents)]

    def text(self, start: int, end: int) -> str:
        return joined(token.text for token in self.tokens[start:end])

    def uncovered(self) -> list[int]:
        covered = {position for span in self.spans for position in range(span.start, span.end)}
        return [position for position in range(len(self.tokens)) if position not in covered]

    def namesakes(self, derivation: Derivation) -> dict[Entity, list[Entity]]:
        """For each ambiguous name that a derivation reads: its placeholder, and its rivals'."""
        found = {}
        for leaf in derivation.leaves() if self._ambiguous else ():
            slots = self._ambiguous.get((leaf.start, leaf.end), ())
            if isinstance(leaf.term, Entity) and leaf.term in slots:
                found[leaf.term] = [slot for slot in slots if slot is not leaf.term]
        return found

    @cached_property
    def _ambiguous(self) -> dict[tuple[int, int], list[Entity]]:
        slots = {entity: slot for slot, entity in self.entities.items() if isinstance(slot, Entity)}
        named: dict[tuple[int, int], list[Entity]] = {}
        for span in self.spans:
            if span.mention:
                named.setdefault((span.start, span.end), []).append(slots[span.mention.entity])
        return {extent: found for extent, found in named.items() if len(found) > 1}

    def dropping(self, positions: Sequence[int], guesses: Sequence[Entry] = ()) -> Lattice:
        """The lattice in which these tokens may also be passed over, or be one of `guesses`."""
        options = [(), guesses] if guesses else [()]
        dropped = (Span(n, n + 1, entries, dropped=True) for n in positions for entries in options)
        return replace(self, spans=[*self.spans, *dropped])


def build_lattice(
    tokens: Sequence[Token],
    lexicon: Lexicon,
    signature: Signature,
    numerals: Numerals,
    mentions: Iterable[Mention] = (),
) -> Lattice:
    def valued(start: int, end: int, sorts: Sequence[str], value: Term) -> Span:
        return Span(start, end, [entry.filled(value) for entry in lexicon.for_value(sorts)])

    keys = tuple(token.key for token in tokens)
    values: list[Span] = []
    placeholders: dict[Term, Term] = {}
    texts = dict.fromkeys(_texts(tokens))
    for mention in mentions:
        start, end, entity, name, _ = mention
        slot = placeholders.setdefault(entity, Entity(f"#{len(placeholders)}", entity.sort))
        values.append(valued(start, end, [entity.key, *signature.lineage(entity.sort)], slot))
        values[-1].mention = mention
        values.append(valued(start, end, ["name"], Literal(name)))
    values += [valued(start, end, ["text"], Literal(text)) for start, end, text in texts]
    for start in range(len(keys)):
        for end, value, ordinal, _ in numerals.read(keys, start):
            values.append(valued(start, end, ["ordinal" if ordinal else "number"], Literal(value)))
    spans = [*phrase_spans(keys, lexicon), *(span for span in values if span.entries)]
    return Lattice(tokens, spans, {slot: entity for entity, slot in placeholders.items()})


def phrase_spans(keys: tuple[str, ...], lexicon: Lexicon) -> Iterator[Span]:
    for start in range(len(keys)):
        for end in range(start + 1, len(keys) + 1):
            if (words := keys[start:end]) not in lexicon.prefixes:
                break
            if words in lexicon.phrases:
                yield Span(start, end, lexicon.phrases[words], listed=True)
            if words in lexicon.skipped:
                yield Span(start, end, listed=True)


def _texts(tokens: Sequence[Token]) -> Iterator[tuple[int, int, str]]:
    """What may be meant letter for letter: a quotation, a letter alone, or a code in capitals."""
    start = 0
    for position, token in enumerate(tokens):
        if token.quotation != tokens[start].quotation:
            start = position
        following = tokens[position + 1].quotation if position + 1 < len(tokens) else ""
        if token.quotation and token.quotation != following:
            yield start, position + 1, token.quotation
        elif re.fullmatch(r"[a-z]|[A-Z]{1,2}", token.text):
            yield position, position + 1, token.text
