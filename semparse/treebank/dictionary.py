"""The tag dictionary: which categories each word was seen with, and how often."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from semparse.treebank.categories import label
from semparse.treebank.conventions import conventions
from semparse.treebank.sentences import Sentence

_CLOSED = 20  # as in Clark and Curran (2004)
_RARE, _OPEN = 3, 0.0005  # an open category has this share of the rare words
_INFLECTION = re.compile(conventions().inflection)
_QUOTES = str.maketrans("‘’“”", "''\"\"")


def key(word: str) -> str:
    lowered = word.lower()
    return lowered if word.isascii() else unicodedata.normalize("NFC", lowered).translate(_QUOTES)


def stem(word: str) -> str:
    """Rough, but the same for "stop", "stops" and "stopped"."""
    bare = _INFLECTION.sub("", word)
    return bare[:-1] if bare[-1:] == bare[-2:-1] else bare


def commonest(counts: Mapping[str, int]) -> list[str]:
    return sorted(counts, key=lambda name: (-counts[name], name))


@dataclass(frozen=True)
class TagDictionary:
    counts: Mapping[str, Mapping[str, int]]  # by the word's key, by category

    def seen(self, word: str) -> Mapping[str, int]:
        return self.counts.get(key(word), {})

    def usual(self, word: str) -> str:
        return commonest(self.seen(word) or self.open)[0]

    def is_closed(self, word: str) -> bool:
        """Whether it is too common to take an open category that it was not seen with."""
        return sum(self.seen(word).values()) >= _CLOSED

    def of_relatives(self, word: str) -> Mapping[str, int]:
        """The categories of the other words with its stem."""
        own = key(word)
        return _summed(self.counts[w] for w in self._by_stem.get(stem(own), ()) if w != own)

    @cached_property
    def totals(self) -> Mapping[str, int]:
        return _summed(self.counts.values())

    @cached_property
    def open(self) -> Mapping[str, int]:
        """The categories that new words take, with their counts among rare words."""
        rare = _summed(seen for seen in self.counts.values() if sum(seen.values()) <= _RARE)
        least = _OPEN * sum(rare.values())
        return {name: count for name, count in rare.items() if count >= least} or self.totals

    @cached_property
    def _by_stem(self) -> Mapping[str, Sequence[str]]:
        found: dict[str, list[str]] = {}
        for word in self.counts:
            found.setdefault(stem(word), []).append(word)
        return found


def _summed(counts: Iterable[Mapping[str, int]]) -> dict[str, int]:
    total: dict[str, int] = {}
    for more in counts:
        for name, count in more.items():
            total[name] = total.get(name, 0) + count
    return total


def counted(sentences: Iterable[Sentence]) -> TagDictionary:
    counts: dict[str, dict[str, int]] = {}
    pairs = Counter(pair for s in sentences for pair in zip(s.words, s.categories, strict=True))
    for (word, category), count in pairs.items():
        seen, name = counts.setdefault(key(word), {}), label(category)
        seen[name] = seen.get(name, 0) + count
    return TagDictionary(counts)
