"""Words and parts of speech of open Chinese text: jieba's, corrected by the lexicon."""

import re
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from semparse.anaphora.lexicon import Lexicon
from semparse.text.tokens import fold

_PIECE = re.compile(r"\n|\S{1,500}")  # bounded, so that no input makes the segmenter slow
_HAN = re.compile("[\u3400-\u9fff]")
_UNPRINTED = re.compile("[\0-\x08\u200b-\u200f\ud800-\udfff\ufeff]")
_CAMEL_CASE = re.compile("[A-Z][a-z]+[A-Z][a-z]+")
_PHRASES = {
    *product(("adverb", "determiner"), ("verb", "adjective")),
    ("adverb", "adverb"),
    ("verb", "number"),
}
_CLOSED = ("pronoun", "linker", "particle", "maker")


class Word(NamedTuple):
    text: str
    part: str
    start: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def _simplified(character: re.Match[str]) -> str:
    return fold(character[0])[0]


class Segmenter:
    def __init__(self, lexicon: Lexicon) -> None:
        import rjieba

        self._jieba, self._lexicon = rjieba, lexicon

    def words(self, text: str) -> list[Word]:
        """Spaces part words and are left out. A line break is a word of the part `line`.

        Words are in simplified characters, one for each character of the text.
        """
        found: list[Word] = []
        for piece in _PIECE.finditer(_HAN.sub(_simplified, _UNPRINTED.sub(" ", text))):
            if piece[0] == "\n":
                found.append(Word("\n", "line", piece.start()))
            else:
                found += self._joined(list(self._tagged(piece[0], piece.start())))
        return found

    def _tagged(self, text: str, start: int) -> Iterator[Word]:
        tags = self._lexicon.tags
        for word, tag in self._jieba.tag(text):
            if cut := self._seam(word, tag):
                yield from self._tagged(word[:cut], start)
                yield from self._tagged(word[cut:], start + cut)
            else:
                part = self._lexicon.parts.get(word) or tags.get(tag) or tags.get(tag[0], "noun")
                yield Word(word, self._checked(word, part), start)
            start += len(word)

    def _seam(self, word: str, tag: str) -> int:
        """Where jieba has glued a function word to its neighbour: 他演, 这是, 挺不错. Or 0."""
        lexicon, parts = self._lexicon, self._lexicon.parts
        if len(word) < 2 or word in parts or lexicon.lists(word):
            return 0
        guessed = not self._jieba.has_word(word)
        for cut in range(len(word) - 1, 0, -1):
            left, right = parts.get(word[:cut]), parts.get(word[cut:])
            if left == "pronoun" or (left, right) in _PHRASES:
                return cut
            naming = lexicon.words["naming"]
            if (guessed and word[:cut] in naming) or (word[cut:] in naming and cut > 1):
                return cut
            if right == "particle" and lexicon.lists(word[:cut]):
                return cut
            if guessed and (right in _CLOSED or word[cut:] in lexicon.words["crediting"]):
                return cut
            if guessed and left in ("verb", "conjunction", "adverb") and tag[0] == "n":
                return cut
        return 0

    def _checked(self, word: str, part: str) -> str:
        """jieba takes many common words for names or particles, and unknown ones for nouns."""
        lexicon = self._lexicon
        if part == "symbol" and word.isalnum():
            return "noun"
        if _CAMEL_CASE.fullmatch(word):
            return "name"
        if word in lexicon.parts:
            return part
        if lexicon.lists(word) and len(word) > 1:
            return "noun"
        if part == "aspect" and len(word) > 1:
            return "verb"
        guessed = not self._jieba.has_word(word)
        if part == "noun" and guessed and len(word) > 1 and not lexicon.kind(word):
            return "foreign"
        if part == "name" and word[0] not in lexicon.words["surnames"]:
            return (
                "name" if guessed and word[0] in lexicon.words["doubtful_surnames"] else "foreign"
            )
        return part

    def _joined(self, words: list[Word]) -> Iterator[Word]:
        """Puts together the listed words that jieba has cut apart."""
        at = 0
        while at < len(words):
            word, size, text = words[at], 1, ""
            for count, following in enumerate(words[at : at + 3], 1):
                text += following.text
                if count > 1 and (part := self._lexicon.parts.get(text)):
                    word, size = Word(text, part, word.start), count
            yield word
            at += size
