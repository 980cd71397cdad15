"""The word lists of `lexicons/zh/anaphora.toml`."""

import tomllib
from collections.abc import Mapping
from typing import Any

from semparse.anaphora.mentions import Attributes
from semparse.sources import read_text, shipped

_LONGEST_ENDING = 4


class Lexicon:
    def __init__(self) -> None:
        tables = tomllib.loads(read_text(shipped("lexicons", "zh", "anaphora.toml")))
        self.pronouns = {
            word: _attributes(*values.split())
            for words, values in tables["pronouns"].items()
            for word in words.split()
        }
        self.tags, self._kinds = _inverted(tables["tags"]), _inverted(tables["nouns"])
        self.parts = _inverted(tables["parts"]) | dict.fromkeys(self.pronouns, "pronoun")
        self.gaps: dict[str, float] = tables["gaps"]
        self.words, self.titles = _sets(tables["words"]), _sets(tables["titles"])

    def kind(self, noun: str) -> str:
        """The class of the longest ending that has one."""
        endings = (noun[-length:] for length in range(_LONGEST_ENDING, 0, -1))
        return next((self._kinds[ending] for ending in endings if ending in self._kinds), "")

    def lists(self, noun: str) -> bool:
        return noun in self._kinds


def _attributes(person: Any, animacy: Any, gender: Any, number: Any) -> Attributes:
    return Attributes(animacy, gender, number, person)


def _inverted(table: Mapping[str, str]) -> dict[str, str]:
    return {word: name for name, words in table.items() for word in words.split()}


def _sets(table: Mapping[str, str]) -> dict[str, frozenset[str]]:
    return {name: frozenset(words.split()) for name, words in table.items()}
