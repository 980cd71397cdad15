"""What a word that the lexicon lacks may stand for."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import log

from semparse.answering.language import Language
from semparse.ccg.factoring import symbols
from semparse.ccg.lexicon import Entry, Lexicon
from semparse.kb.base import KnowledgeBase
from semparse.logic.shapes import shape
from semparse.logic.terms import TRUE, Const
from semparse.text.lattice import Lattice
from semparse.text.spelling import Fit, correction, near_words, same_start, same_stem
from semparse.text.tokens import Token, is_unspaced

_FEW_SENSES = 3
_UNHEARD_OF = -1.0
_LABELLED = 6.0  # enough to outweigh an unusual sense of a neighbouring word

CORRECTED = 'Corrected "{}" to "{}".'


def whole_words(lattice: Lattice, unknown: Sequence[int]) -> list[int]:
    """An unknown character alone is mostly half a word: the 川 of 四川, where 四 is a number."""
    tokens, found = lattice.tokens, set(unknown)

    def is_half(position: int) -> bool:
        """A particle has many senses or none, and a measure word has no meaning."""
        spans = [s for s in lattice.spans if s.start <= position < s.end and not s.dropped]
        entries = [entry for span in spans for entry in span.entries]
        alone = all(span.end - span.start == 1 and span.entries for span in spans)
        plain = 0 < len(entries) <= _FEW_SENSES and all(e.term is not TRUE for e in entries)
        return alone and plain and is_unspaced(tokens[position].key)

    for position in unknown:
        sides = (position - 1, position + 1)
        if is_unspaced(tokens[position].key) and found.isdisjoint(sides):
            found.update([side for side in sides if is_half(side)][:1])
    return sorted(found)


@dataclass(frozen=True)
class UnknownWords:
    kb: KnowledgeBase
    lexicon: Lexicon
    language: Language
    induced: bool

    def replacement(self, typed: Token, guess: bool, fit: Fit) -> tuple[Token, str] | None:
        """Another form of the word, or the word that it is a slip for, with a note to say so."""
        if self.induced and typed.key not in self.lexicon.vocabulary:
            # A learned lexicon has only the inflections that its examples happened to use.
            known = self._single_words
            forms = same_stem(typed.key, known, self.language.code)
            if self._named_by(typed.key) and not any((f,) in self.lexicon.phrases for f in forms):
                return None  # it should not be lost to a form that means nothing
            if guess and not forms:
                forms = same_start(typed.key, known) or self._one_letter_longer(typed.key)
            if forms:
                return Token(forms[0], forms[0]), f'Took "{typed.text}" as "{forms[0]}".'
        near = {other.key: other for other in self.near(typed, fit)}
        meant = near.get(correction(typed.key, list(near), guess, fit))
        return (meant, self.language.say(CORRECTED, typed.text, meant.text)) if meant else None

    def near(self, typed: Token, fit: Fit) -> list[Token]:
        words = (w for w in near_words(typed.key, self._vocabulary, fit=fit) if w != typed.key)
        return [Token(w, w if w in self.lexicon.vocabulary else w.capitalize()) for w in words]

    def guesses(self, typed: Token) -> list[Entry]:
        """The senses of the constants that the word names, or failing that any simple sense."""
        names = self._named_by(typed.key) if self.induced else []
        return [entry for name in names for entry in self._uses(name)] or self._simple_senses

    def _one_letter_longer(self, word: str) -> list[str]:
        """A short word has too few letters to share a beginning, but may lack just an ending."""
        longer = (other for other in self._single_words if len(word) > 1 and other[:-1] == word)
        return [other for other in longer if (other,) in self.lexicon.phrases]

    def _named_by(self, word: str) -> list[str]:
        """The constants whose name or label is a form of this word."""
        forms = [word, *same_stem(word, list(self._labels), self.language.code)]
        return sorted({name for form in forms for name in self._labels.get(form, ())})

    def _uses(self, name: str) -> list[Entry]:
        """A constant in each template that learned words give to constants of its shape."""
        constants = self.kb.ontology.signature.constants
        wanted = shape(constants[name][0])
        alike = [[other] for other, types in constants.items() if shape(types[0]) == wanted]
        senses = dict.fromkeys(
            (entry.category, entry.term.replaced({Const(said[0]): Const(name)}))
            for entry in self._simple_senses
            if (said := symbols(entry.term)) in alike
        )
        return [Entry(*sense, _LABELLED) for sense in senses if self.kb.typer.fits(sense[1])]

    @cached_property
    def _labels(self) -> dict[str, list[str]]:
        ontology, found = self.kb.ontology, dict[str, list[str]]()
        for name, types in ontology.signature.constants.items():
            labels = ontology.declared.labels.get((self.language.code, name), ())
            for label in (name, *labels) if shape(types[0]) != "e" else ():
                found.setdefault(label.casefold(), []).append(name)
        return found

    @cached_property
    def _simple_senses(self) -> list[Entry]:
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
