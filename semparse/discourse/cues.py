"""The words by which a language leans on what was said before (lexicons/<code>/dialogue.*)."""

from __future__ import annotations

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path

from semparse.anaphora.mentions import Number
from semparse.ccg.lexicon import Lexicon, Words
from semparse.ccg.loading import LexiconReader
from semparse.logic.terms import Const
from semparse.logic.types import Signature, Type, function
from semparse.sources import read_text, shipped
from semparse.text.lattice import Lattice, Span, phrase_spans
from semparse.text.tokens import split

EARLIER = Const("earlier")  # what the entries of dialogue.lex call the antecedent
PLACES = {"first_one": 1, "second_one": 2, "third_one": 3, "last_one": -1}  # one of an ordered few
MEASURED = Const("measured")  # the quantity that was last shown or ranked by
GAP = "∅"  # their word for one that is left unsaid
POINTING, MEASURING = "pointing", "measuring"
SUBSTITUTING, REFINING, ADDING, EXCLUDING = "substituting", "refining", "adding", "excluding"
REMAINING, DIFFERING = "remaining", "differing"
PRONOUNS: tuple[Number, ...] = ("singular", "plural")
_MEANINGFUL = {*PRONOUNS, POINTING, EXCLUDING, REMAINING, DIFFERING}  # never passed over

Found = Mapping[str, Sequence[range]]  # where the cues of each kind stand


@dataclass(frozen=True)
class Cues:
    lexicon: Path
    phrases: Mapping[Words, Sequence[str]]  # each with its kinds
    unresolved: str = ""  # the request for an antecedent
    determiners: Sequence[str] = ()  # pronouns that may go with a noun after them
    of_one: Sequence[str] = ()  # words that point at one thing, if they point at all
    idle: Sequence[str] = ()  # particles that add nothing to a bare name or number
    subjects: Sequence[str] = ()  # before a bare name, they make it the first of two
    objects: Sequence[str] = ()  # and these make it the second
    joiners: Sequence[str] = ()  # of names in a list
    asking: Sequence[str] = ()  # the words of "then what is?"
    denials: Sequence[str] = ()  # as in "not Chile, Brazil"
    possessive: str = ""  # the mark after an owner
    pairs: Sequence[str] = ()  # words for two things that are no numerals
    interrupted: str = "The question before was not answered. Please ask this one in full."
    unclear: str = 'This may mean "{0}" or "{1}". Please name the place.'
    keeps_topic: bool = False  # whether a question that names no place is about the one in hand
    tie: float = 0.0  # the lead in score that the best reading of a first question must have
    signs: Mapping[str, str] = field(default_factory=dict)  # words that check a reading, by kind

    def places(self, lattice: Lattice, kind: str) -> list[range]:
        """Where the signs of a kind stand."""
        keys = tuple(token.key for token in lattice.tokens)
        return [
            range(start, start + len(words))
            for words in self._signs.get(kind, ())
            if words[0] in keys
            for start in range(len(keys))
            if keys[start : start + len(words)] == words
        ]

    def says(self, lattice: Lattice, kind: str) -> set[int]:
        return {position for place in self.places(lattice, kind) for position in place}

    def says_only(self, lattice: Lattice, kind: str) -> bool:
        signs = self.says(lattice, kind)
        return bool(signs) and self.said(lattice) <= signs | self.says(lattice, "empty")

    def said(self, lattice: Lattice) -> set[int]:
        """The positions of the words that cannot be passed over."""
        skips = (span for span in (*lattice.spans, *self.spans(lattice)) if span.is_skip())
        return set(range(len(lattice.tokens))).difference(*(span.extent for span in skips))

    @cached_property
    def _signs(self) -> dict[str, list[Words]]:
        return {
            kind: [split(phrase.strip()) for phrase in listed.split("|")]
            for kind, listed in self.signs.items()
        }

    def found(self, lattice: Lattice) -> Found:
        """Where they overlap, the longest. None is inside a name or a longer word."""
        keys, found = tuple(token.key for token in lattice.tokens), dict[str, list[range]]()
        longest, taken = max(map(len, self.phrases), default=0), 0
        for start in range(len(keys)):
            ends = range(min(start + longest, len(keys)), start, -1)
            end = next((end for end in ends if keys[start:end] in self.phrases), 0)
            if end and start >= taken and not _is_inside(lattice, start, end):
                for kind in self.phrases[keys[start:end]]:
                    found.setdefault(kind, []).append(range(start, taken := end))
        return found

    def spans(self, lattice: Lattice) -> list[Span]:
        """Those that only a follow-up has."""
        keys = tuple(token.key for token in lattice.tokens)
        return list(phrase_spans(keys, self._lexicon)) if self.phrases else []

    @cached_property
    def _lexicon(self) -> Lexicon:
        constants: dict[str, tuple[Type, ...]] = dict.fromkeys((EARLIER.name, *PLACES), ("entity",))
        constants[MEASURED.name] = (function("entity", "number"),)
        reader = LexiconReader(Signature({}, constants), split)
        lexicon = reader.read(self.lexicon).lexicon()
        said = (w for w, kinds in self.phrases.items() if {*kinds} - _MEANINGFUL)
        said = (words for words in said if words not in lexicon.phrases)
        return replace(lexicon, skipped=lexicon.skipped | {(GAP,), *said})


@cache
def load_cues(code: str, has_tables: bool) -> Cues:
    """A language that semparse does not ship has none."""
    path = shipped("lexicons", code, "dialogue.toml")
    lexicon = path.with_name("dialogue_ontology.lex")
    if has_tables or not lexicon.is_file():
        lexicon = path.with_suffix(".lex")
    if not path.is_file():
        return Cues(lexicon, {})
    table, phrases = tomllib.loads(read_text(path)), dict[Words, list[str]]()
    for kind, listed in table.pop("cues").items():
        for phrase in listed.split("|"):
            phrases.setdefault(split(phrase.strip()), []).append(kind)
    return Cues(lexicon, phrases, **table)


def _is_inside(lattice: Lattice, start: int, end: int) -> bool:
    around = (s for s in lattice.spans if s.start <= start and end <= s.end and not s.dropped)
    return any(s.end - s.start > end - start and not (s.entries and s.listed) for s in around)
