"""A treebank as a whole: its words' categories, its sentences, and its derivations as AUTO."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from semparse.errors import SemparseError
from semparse.sources import write_text
from semparse.treebank.categories import label, read_category
from semparse.treebank.dictionary import TagDictionary, commonest, counted, key
from semparse.treebank.induction import with_derivations
from semparse.treebank.sentences import Sentence


@dataclass(frozen=True)
class Derivations:
    """How many sentences have a derivation of each kind, and those that have none."""

    given: int
    induced: int
    missing: Sequence[Sentence]


@dataclass(frozen=True)
class Treebank:
    files: Sequence[Path]
    sentences: Sequence[Sentence]

    @cached_property
    def dictionary(self) -> TagDictionary:
        return counted(self.sentences)

    def lookup(self, word: str) -> dict[str, int]:
        """A word's categories with their counts, commonest first. Case does not matter."""
        return _in_order(self.dictionary.seen("~".join(word.split())))

    def categories(self) -> dict[str, dict[str, int]]:
        """Each category's words with their counts. Both come commonest first."""
        words: dict[str, dict[str, int]] = {name: {} for name in commonest(self.dictionary.totals)}
        for word, seen in self.dictionary.counts.items():
            for name, count in seen.items():
                words[name][word] = count
        return {name: _in_order(counts) for name, counts in words.items()}

    def find(self, word: str | None = None, category: str | None = None) -> Iterator[Sentence]:
        """The sentences in which that word has that category, with derivations where possible."""
        sought = word and key("~".join(word.split()))
        name = category and label(read_category(category))

        def fits(sentence: Sentence) -> bool:
            pairs = zip(map(key, sentence.words), map(label, sentence.categories), strict=True)
            return any(sought in (None, own) and name in (None, tag) for own, tag in pairs)

        return with_derivations(filter(fits, self.sentences))

    def write_auto(self, out: str | Path) -> Derivations:
        """Derivations are induced where the treebank has none."""
        self.check_destination(Path(out))
        sentences = list(self.find())
        write_text(Path(out), "".join(s.auto(number) for number, s in enumerate(sentences, 1)))
        return tally(sentences)

    def check_destination(self, out: Path) -> None:
        if out.is_dir():
            raise SemparseError(f"{out} is a folder; --out names a file")
        if out.exists() and any(map(out.samefile, self.files)):
            raise SemparseError(f"{out} is part of the treebank; choose another --out")


def tally(sentences: Iterable[Sentence]) -> Derivations:
    kinds, missing = Counter[bool](), []
    for sentence in sentences:
        if sentence.derivation:
            kinds[sentence.provenance == "induced"] += 1
        else:
            missing.append(sentence)
    return Derivations(kinds[False], kinds[True], missing)


def _in_order(counts: Mapping[str, int]) -> dict[str, int]:
    return {name: counts[name] for name in commonest(counts)}
