"""Chinese words with the English ones that they stand for, so that one vocabulary serves both."""

from __future__ import annotations

import csv
import tomllib
from collections.abc import Iterator, Sequence
from functools import cached_property

from semparse.sources import read_text, shipped

LONGEST = 6  # characters of a word


class Glossary:
    def __init__(self) -> None:
        self._table = tomllib.loads(read_text(shipped("lexicons", "zh", "glossary.toml")))
        self._heads: dict[str, list[str]] = {h: w.split() for h, w in self._table["words"].items()}
        self._senses: dict[str, list[str]] = {}
        for head, words in self._heads.items():
            for word in words:
                self._senses.setdefault(word, []).append(head)
        self.verbs = frozenset(self._table["verbs"].split())
        self.note: str = self._table["note"]
        self._endings: tuple[str, ...] = tuple(self._table["endings"].split())

    def senses(self, word: str) -> Sequence[str]:
        """The usual one first."""
        return self._senses.get(word, ())

    def synonyms(self, word: str) -> list[str]:
        return [other for head in self.senses(word) for other in self._heads[head] if other != word]

    def words(self, text: str) -> list[str]:
        """A label cut by backward maximum matching. Unknown characters in a row are one word."""
        words: list[str] = []
        unknown = ""
        while text:
            known = (text[-n:] for n in range(LONGEST, 1, -1) if text[-n:] in self._senses)
            word = next(known, text[-1])
            is_known = word in self._senses and (len(word) > 1 or not unknown)
            if is_known or "of" in self.senses(word):
                words, unknown = [word, unknown, *words], ""
            else:
                unknown = word + unknown
            text = text.removesuffix(word)
        return [word for word in (unknown, *words) if word and "of" not in self.senses(word)]

    def spellings(self, word: str) -> Iterator[str]:
        """How a cell may say this: in English, in other words, or more briefly."""
        yield from self.senses(word)
        yield from self._places.get(word, ())
        yield from (other for other in self.synonyms(word) if other in word or word in other)
        yield from self.shortened(word)

    def shortened(self, name: str) -> list[str]:
        """北京 for 北京市."""
        if not name.endswith(self._endings, 2):
            return []
        return [name.removesuffix(ending) for ending in self._endings if name.endswith(ending, 2)]

    @cached_property
    def _places(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for row in csv.DictReader(read_text(shipped(self._table["places"])).splitlines()):
            found.setdefault(row["chinese"], []).append(row["name"].lower())
        return found
