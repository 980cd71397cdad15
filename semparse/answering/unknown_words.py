"""What a word that the lexicon lacks may stand for."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from math import log

from semparse.answering.language import Language
from semparse.ccg.factoring import symbols
from semparse.ccg.lexicon import Entry, Lexicon
from semparse.kb.base import KnowledgeBase
from semparse.text.spelling import is_slip, near_words, same_start, same_stem
from semparse.text.tokens import Token

_UNHEARD_OF = -1.0


@dataclass(frozen=True)
class UnknownWords:
    kb: KnowledgeBase
    lexicon: Lexicon
    language: Language
    induced: bool

    def replacement(self, typed: Token, guess: bool) -> tuple[Token, str] | None:
        """Another form of the word, or the word that it is a slip for, with a note to say so."""
        if self.induced and typed.key not in self.lexicon.vocabulary:
            # A learned lexicon has only the inflections that its examples happened to use.
            known = self._single_words
            forms = same_stem(typed.key, known, self.language.code)
            if forms := forms or same_start(typed.key, known if guess else []):
                return Token(forms[0], forms[0]), f'Took "{typed.text}" as "{forms[0]}".'
        near = self.near(typed)
        slips = [other for other in near if is_slip(typed.key, other.key)]
        likely = len(typed.key) > 4 and [other.key[0] for other in near] == [typed.key[0]]
        if len(slips) == 1 or (guess and likely):
            meant = (slips or near)[0]
            return meant, f'Corrected "{typed.text}" to "{meant.text}".'
        return None

    def near(self, typed: Token) -> list[Token]:
        words = (word for word in near_words(typed.key, self._vocabulary) if word != typed.key)
        return [Token(w, w if w in self.lexicon.vocabulary else w.capitalize()) for w in words]

    @cached_property
    def guesses(self) -> list[Entry]:
        """Any simple sense that learned words have, the more likely the more words it has."""
        constants = self.kb.ontology.signature.constants
        entries = (entry for entries in self.lexicon.phrases.values() for entry in entries)
        synonyms = Counter(
            (entry.category, entry.term)
            for entry in (entries if self.induced else ())
            if entry.weight == 0
            and len(symbols(entry.term)) <= 2
            and entry.term.mentions(constants)
        )
        return [Entry(*sense, _UNHEARD_OF + log(count) / 2) for sense, count in synonyms.items()]

    @cached_property
    def _vocabulary(self) -> list[str]:
        words = self.lexicon.vocabulary | self.language.numerals.words()
        return sorted(words.union(self.kb.names.vocabulary))

    @cached_property
    def _single_words(self) -> list[str]:
        phrases = {*self.lexicon.phrases, *self.lexicon.skipped}
        return sorted(words[0] for words in phrases if len(words) == 1)
