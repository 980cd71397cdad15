"""The words by which a language leans on what was said before (lexicons/<code>/dialogue.*)."""

from __future__ import annotations

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

from semparse.anaphora.mentions import Number
from semparse.ccg.lexicon import Lexicon, Words
from semparse.ccg.loading import LexiconReader
from semparse.logic.terms import Const
from semparse.logic.types import Signature
from semparse.sources import read_text, shipped
from semparse.text.lattice import Lattice, Span, phrase_spans
from semparse.text.tokens import split

EARLIER = Const("earlier")  # what the entries of dialogue.lex call the antecedent
PLACES = {"first_one": 1, "second_one": 2, "last_one": -1}  # and these, one of an ordered few
GAP = "∅"  # their word for one that is left unsaid
POINTING, MEASURING = "pointing", "measuring"
SUBSTITUTING, REFINING, ADDING, EXCLUDING = "substituting", "refining", "adding", "excluding"
REMAINING, DIFFERING = "remaining", "differing"
PRONOUNS: tuple[Number, ...] = ("singular", "plural")
_MEANINGFUL = {*PRONOUNS, POINTING, EXCLUDING, REMAINING, DIFFERING}  # never passed over

Found = Mapping[str, Sequence[range]]  # where the cues of each kind stand


@dataclass(frozen=True)
class Cues:
    code: str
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
        constants = dict.fromkeys((EARLIER.name, *PLACES), ("entity",))
        reader = LexiconReader(Signature({}, constants), split)
        lexicon = reader.read(shipped("lexicons", self.code, "dialogue.lex")).lexicon()
        said = (w for w, kinds in self.phrases.items() if {*kinds} - _MEANINGFUL)
        said = (words for words in said if words not in lexicon.phrases)
        return replace(lexicon, skipped=lexicon.skipped | {(GAP,), *said})


@cache
def load_cues(code: str) -> Cues:
    """A language that semparse does not ship has none."""
    path = shipped("lexicons", code, "dialogue.toml")
    if not path.is_file():
        return Cues(code, {})
    table, phrases = tomllib.loads(read_text(path)), dict[Words, list[str]]()
    for kind, listed in table.pop("cues").items():
        for phrase in listed.split("|"):
            phrases.setdefault(split(phrase.strip()), []).append(kind)
    return Cues(code, phrases, **table)


def _is_inside(lattice: Lattice, start: int, end: int) -> bool:
    around = (s for s in lattice.spans if s.start <= start and end <= s.end and not s.dropped)
    return any(s.end - s.start > end - start and not (s.entries and s.listed) for s in around)
