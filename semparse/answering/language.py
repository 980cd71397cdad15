"""A language for one knowledge base: its lexicon, its number words and its phrases."""

from __future__ import annotations

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from math import inf
from pathlib import Path

from semparse.ccg.lexicon import Lexicon
from semparse.ccg.loading import LexiconReader
from semparse.kb.ontology import Ontology
from semparse.linking.finder import slot_signature
from semparse.logic.shapes import eta_expanded
from semparse.logic.terms import Const
from semparse.logic.types import spine
from semparse.sources import read_text, shipped
from semparse.text.myriads import Myriads
from semparse.text.numbers import Numerals
from semparse.text.tokens import split
from semparse.text.vocabulary import load_vocabulary

DEFAULT = "en"


@dataclass(frozen=True)
class Language:
    code: str
    numerals: Numerals
    phrases: Mapping[str, str]
    periods: Mapping[str, Sequence[str | int]] = field(default_factory=dict)
    examples: Sequence[str] = ()  # patterns of questions, for `describe`
    script: str = ""  # a pattern that every question in it has a match of
    letters: str = ""  # a pattern of its letters, if `script` is one of its words
    head_final: bool = False  # whether modifiers come before their noun
    margin: float = inf  # by which a reading of its written lexicon may trail, and yet win
    date_marks: Mapping[str, str] = field(default_factory=dict)
    messages: Mapping[str, str] = field(default_factory=dict)  # by their English wording
    is_shipped: bool = True  # if not, its phrases are the English ones

    def say(self, message: str, *parts: object) -> str:
        """An English message in this language, with its blanks filled."""
        return self.messages.get(message, message).format(*parts)


@cache
def load_language(code: str) -> Language:
    """A language that semparse does not ship has no number words, and English readings."""
    path = shipped("lexicons", code, "language.toml")
    if not path.is_file():
        return Language(code, Numerals(), load_language(DEFAULT).phrases, is_shipped=False)
    table = tomllib.loads(read_text(path))
    numerals = table.pop("numerals")
    return Language(code, (Myriads if "points" in numerals else Numerals)(**numerals), **table)


def load_lexicon(
    path: Path, ontology: Ontology, code: str = DEFAULT, bare: bool = False
) -> Lexicon:
    """The written entries and, unless `bare`, the ontology's labels put through the templates."""
    signature = ontology.signature
    if ontology.declared.tables:  # its labels become slots instead
        signature, bare = slot_signature(signature, load_vocabulary()), True
    reader = LexiconReader(signature, split).read(path)
    for phrase, template, name in () if bare else _labelled(ontology, code):
        reader.add_lexeme(phrase, template, eta_expanded(Const(name), ontology.signature))
    return reader.lexicon()


def _labelled(ontology: Ontology, code: str) -> Iterator[tuple[str, str, str]]:
    signature = ontology.signature
    for (language, name), labels in ontology.declared.labels.items():
        parameters, result = spine(signature.type_of(name) or "e")
        if language != code or not parameters:
            continue
        if name in signature.sorts and result == "t":
            templates = ["kind", "kinds"]
        elif result != "t":
            is_entity = "entity" in signature.lineage(result)
            templates = ["role", "roles"] if is_entity else ["quantity", "quantity"]
        elif len(parameters) == 1:
            templates = ["noun", "nouns"] if len(labels) > 1 else ["adjective"]
        else:
            templates = ["preposition"] * (len(parameters) == 2)
        for label, template in zip(labels, templates, strict=False):
            yield label, template, name
