"""Corrects slips in a question about tables, and suggests near labels and values."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import partial

from semparse.answering.unknown_words import CORRECTED
from semparse.ccg.lexicon import Lexicon
from semparse.linking.finder import SlotFinder
from semparse.linking.slots import Slots
from semparse.parsing.scoring import Scorer
from semparse.text.lattice import Lattice
from semparse.text.spelling import correction, near_words
from semparse.text.tokens import Token, typed


@dataclass
class Respelling:
    tokens: list[Token]
    notes: list[str] = field(default_factory=list)
    suggestions: list[str] = field(default_factory=list)


def respelled(
    lattice: Lattice, finder: SlotFinder, lexicon: Lexicon, guess: bool, scorer: Scorer
) -> Respelling:
    found = Respelling(list(lattice.tokens))
    for position in lattice.memo[Slots].unknown:
        token = lattice.tokens[position]
        own = finder.words_like(token.key)
        forms = {form for word in own if len(word) > 2 for form in (word, f"{word}s")}
        fit = partial(scorer.spelling, found.tokens, position)
        near = near_words(token.key, sorted({*forms, *lexicon.vocabulary}), fit=fit)
        if token.key in near or token.quotation:
            continue
        if meant := correction(token.key, near, guess, fit):
            found.tokens[position] = _spelt(token, meant)
            found.notes.append(CORRECTED.format(token.text, found.tokens[position].text))
        for word in () if meant else (word for word in near if word in forms):
            tokens = list(found.tokens)
            tokens[position] = _spelt(token, word)
            found.suggestions.append(typed(tokens, whole=True))
    return found


def _spelt(token: Token, word: str) -> Token:
    return token._replace(key=word, text=word.capitalize() if token.text[0].isupper() else word)
