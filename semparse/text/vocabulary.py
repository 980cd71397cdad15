"""General vocabulary: how identifiers are spelled, and which words stand for one another."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import groupby
from typing import Any

from semparse.sources import read_text, shipped
from semparse.text.glossary import LONGEST, Glossary
from semparse.text.tokens import is_unspaced, split, words_at

Stems = tuple[str, ...]
SYNONYM, RELATED = "synonyms", "related"
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|(?<=[^\W\d_])(?=\d)|_")
_SHORTEST_PIECE = 3
_PARTICIPLE_ENDINGS = ("d", "en", "t")
_NOUN_ENDINGS = ("er", "or", "ion", "ment", "ance", "ence", "ant", "ent", "ive", "al", "ee")


@dataclass(frozen=True)
class Concept:
    kinds: Sequence[str]
    words: Sequence[str]  # stems, best first
    otherwise: Sequence[str]
    avoid: Sequence[str]


@cache
def load_vocabulary() -> Vocabulary:
    files = ("vocabulary.toml", "columns.toml")
    first, second = (tomllib.loads(read_text(shipped("lexicons", "en", name))) for name in files)
    chinese = tomllib.loads(read_text(shipped("lexicons", "zh", "columns.toml")))
    for name, text in chinese["signs"].items():
        second["signs"][name] += f" | {text}" if "|" in text else f" {text}"
    return Vocabulary(first | second)


class Vocabulary:
    def __init__(self, table: Mapping[str, Any]) -> None:
        from snowballstemmer import stemmer

        self._table, self._stemmer = table, stemmer("english")
        self.stem = lru_cache(maxsize=50_000)(self._stem)
        self.words = lru_cache(maxsize=50_000)(self._words)
        self.signs = cache(self._signs)

    def stems(self, phrase: str) -> Stems:
        return tuple(map(self.stem, split(phrase)))

    @cached_property
    def glossary(self) -> Glossary:
        return Glossary()

    def in_english(self, word: str) -> str:
        """The usual sense of a Chinese word that has one, and any other word as it is."""
        return next(iter(self.glossary.senses(word)), word) if is_unspaced(word) else word

    def _stem(self, word: str) -> str:
        if is_unspaced(word):
            sense = self.in_english(word)
            return word if sense == word else " ".join(self.stems(sense))
        irregular = self._table["irregular"]
        word = irregular.get(word) or irregular.get(self.singular(word)) or word
        return str(self._stemmer.stemWord(word))

    def _signs(self, name: str) -> frozenset[str]:
        """The words of one list of columns.toml, with their stems. Phrases stay whole."""
        text = self._table["signs"].get(name, "")
        words = [word.strip() for word in text.split("|" if "|" in text else None)]
        return frozenset([*words, *(self.stem(word) for word in words if word.isascii())])

    def singular(self, word: str) -> str:
        if word in self._singulars:
            return self._singulars[word]
        if len(word) < 3 or not word.endswith("s") or word.endswith(("ss", "us", "is")):
            return word
        if word.endswith("ies") and word[:-1] not in self.common:
            return f"{word[:-3]}y"
        cut = (
            word.endswith(("sses", "xes", "ches", "shes", "uses")) and word[:-1] not in self.common
        )
        return word[: -1 - cut]

    def plural(self, word: str) -> str:
        if word in self._table["plurals"] or not (word.isascii() and word.isalpha()):
            return str(self._table["plurals"].get(word, word))
        if re.search("[^aeiou]y$", word):
            return f"{word[:-1]}ies"
        return word + ("es" if word.endswith(("s", "x", "ch", "sh")) else "s")

    def inflections(self, word: str) -> list[str]:
        """What a verb may be with or without its ending."""
        if word.endswith("ed"):
            return sorted({self.stem(word), word[:-1], word[:-2]})
        return [word.removesuffix("e") + "ed"]

    def _words(self, identifier: str) -> tuple[str, ...]:
        """`custFName` is customer, first, name."""
        abbreviations = self._table["abbreviations"]
        if (whole := identifier.lower()) in abbreviations:
            return split(abbreviations[whole])
        keys = [key for key in self.label(_HUMP.sub(" ", identifier)) if key[0].isalnum()]
        joined: list[str] = []
        for key in keys:
            if joined and len(joined[-1]) == 1 and joined[-1] + key in abbreviations:
                key = joined.pop() + key
            joined.append(key)
        pieces = (piece for key in joined for piece in self._pieces_of(key) or [key])
        spelled = (split(abbreviations[p]) if p in abbreviations else (p,) for p in pieces if p)
        return tuple(word for words in spelled for word in words)

    def label(self, text: str) -> tuple[str, ...]:
        """Its tokens, with Chinese characters put together into words."""
        runs = groupby(split(text), is_unspaced)
        cut = (self.glossary.words("".join(run)) if unspaced else run for unspaced, run in runs)
        return tuple(word for words in cut for word in words)

    def _pieces_of(self, word: str, first: bool = True) -> list[str]:
        """The fewest known words that it is run together from, or nothing."""
        if self.singular(word) in self.common or word in self.common:
            return [word]
        if len(word) > 40 or not word.isascii():
            return []
        for cut in range(len(word) - 2, _SHORTEST_PIECE - 1, -1):
            head = word[:cut]
            known = head in self.common or self.singular(head) in self.common
            long = len(word) - cut >= _SHORTEST_PIECE or word[cut:] == "id"
            if known and long and (rest := self._pieces_of(word[cut:], first=False)):
                return [head, *rest]
        endings = (
            end for end in ("name", "number", "date", "type") if first and word.endswith(end)
        )
        return next(([word.removesuffix(end), end] for end in endings), [])

    @cached_property
    def common(self) -> frozenset[str]:
        words = self._table["words"]
        listed = " ".join([*words["pieces"], *words[SYNONYM], *words[RELATED], *words["verbs"]])
        return frozenset([*listed.split(), *self._table["abbreviations"]])

    @cached_property
    def _singulars(self) -> dict[str, str]:
        return {plural: word for word, plural in self._table["plurals"].items()}

    def alternatives(self, stems: Stems) -> Iterator[tuple[Stems, str]]:
        """Phrases that may stand for this one, each with the list that says so."""
        for group, source in self._groups.get(stems, ()):
            yield from ((other, source) for other in group if other != stems)

    @cached_property
    def _groups(self) -> dict[Stems, list[tuple[list[Stems], str]]]:
        found: dict[Stems, list[tuple[list[Stems], str]]] = {}
        for source in (SYNONYM, RELATED):
            for line in self._table["words"][source]:
                group = [tuple(map(self.stem, phrase.split())) for phrase in line.split("|")]
                for phrase in group:
                    found.setdefault(phrase, []).append((group, source))
        return found

    def values(self, phrase: str) -> Sequence[str]:
        """Other ways in which a cell may say this: "f" for "female"."""
        if is_unspaced(phrase):
            others = list(self.glossary.spellings(phrase))
            return [*others, *(value for o in others if o.isascii() for value in self.values(o))]
        return list(self._table["values"].get(phrase, ()))

    def verbs_in(self, keys: Sequence[str]) -> Iterator[tuple[int, int]]:
        """Where there is a verb that says only that two things are linked."""
        for start in range(len(keys)):
            for end, word in words_at(keys, start, LONGEST):
                if self.is_verb(word):
                    yield start, end

    @cached_property
    def verbs(self) -> frozenset[str]:
        """The stems of verbs that say only that two things are linked."""
        return frozenset(map(self.stem, self._infinitives))

    def is_noun_after(self, before: str, verb: str) -> bool:
        """Whether what could be a verb is a noun here: "the best reviews", "on shipping"."""
        return before in self.signs("before_noun") and not verb.endswith(_PARTICIPLE_ENDINGS)

    def is_verb(self, word: str) -> bool:
        """Whether it is a form of one of those, and not a noun made from one."""
        if is_unspaced(word):
            return word in self.glossary.verbs
        bare = word.removesuffix("s")
        return self.stem(word) in self.verbs and (
            bare in self._infinitives or not bare.endswith(_NOUN_ENDINGS)
        )

    @cached_property
    def _infinitives(self) -> frozenset[str]:
        return frozenset(" ".join(self._table["words"]["verbs"]).split())

    @cached_property
    def periodic(self) -> frozenset[str]:
        return frozenset(self._table["signs"].get("periodic", "").split())

    @cached_property
    def people(self) -> frozenset[str]:
        return frozenset(self.stems(self._table["people"]["words"]))

    @cached_property
    def concepts(self) -> Mapping[str, Concept]:
        return {
            name: Concept(
                c["kinds"].split(),
                self.stems(c["words"]),
                c.get("otherwise", "").split(),
                self.stems(c.get("avoid", "")),
            )
            for name, c in self._table["concepts"].items()
        }
