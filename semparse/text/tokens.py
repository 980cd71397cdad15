"""Splits text into tokens, and folds away case, accents, traditional characters and punctuation."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

_HAN = "\u3400-\u9fff\U00020000-\U0003ffff"
_UNSPACED = f"\u3007\u3040-\u30ff{_HAN}"  # one character is one token
_THAI = "\u0e00-\u0e7f"
# A consonant with its vowels and tones, inside which no word ends (Theeramunkong et al. 2000).
_THAI_CLUSTER = "[\u0e40-\u0e44]?[\u0e01-\u0e2e][\u0e30-\u0e3a\u0e47-\u0e4e]*"
_MARKS = "\u0300-\u036f\u064b-\u065f\u0670"
_LETTER = rf"(?:[^\W\d_{_THAI}{_UNSPACED}]|[{_MARKS}])"
_TOKEN = re.compile(
    rf"""
      "[^"]+"                                            # a quotation
    | (?<![\w.,])[-−]?\.?\d+(?:[.,]\d+)*(?:(?i:st|nd|rd|th)\b)?
    | (?:(?<=[{_HAN}])[-−]?|(?<=[{_HAN}][.,]))\d+(?:\.\d+|,\d{{3}}(?!\d))*
    | (?:{_LETTER}\.){{2,}}(?:{_LETTER}\b)? | {_LETTER}\.{_LETTER}\b       # U.S.A.
    | {_LETTER}+?(?=[nN]'[tT]\b) | [nN]'[tT]\b
    | '(?i:s|re|d|ll|ve|m)\b(?!') | (?<=\w[sS])'(?!\w)
    | {_THAI_CLUSTER} | [{_THAI}{_UNSPACED}]
    | {_LETTER}(?:{_LETTER}|\d)*(?:\#|\+\+)? | \d+
    | [<>!]= | [^\w\s.,;:?!'"`()\[\]{{}}\-–—_…*。、·・〈〉【】¿¡«»\u200b-\u200f\ufeff]
    """,
    re.X,
)
_OF_A_WORD = 0.6  # that an unspaced character is, on average
UNSPACED_SCRIPTS = _THAI + _UNSPACED
_IS_UNSPACED = re.compile(f"[{UNSPACED_SCRIPTS}]")
_PLAIN_WORDS = re.compile("[a-z ]*")
_SINGLE_QUOTED = re.compile(r"(?<!\S)'(\w[^']*)(?<!\s)'(?!\w)")
# The wide ranges are slow to compile, so patterns that English never needs are left as text.
_QUOTED_AMONG_HAN = f"(?<=[{_HAN}])'([^']+)'|^'([^']+)'(?=[{_HAN}])"
_QUOTES = str.maketrans("‘’ʼʻ´`“”„「」『』《》", "'" * 6 + '"' * 9)
_CHARACTER = re.compile(f"[{_HAN}]")
_WIDE = f"{_HAN}，。：；、（）“”"
_NEEDLESS_SPACE = f'(?<=[{_WIDE}]) +(?=[{_WIDE}("])|(?<=[)"]) +(?=[{_WIDE}])'
_NARROW, _TO_FULL_WIDTH = re.compile(r"[?!;]|,(?!\d)"), 0xFEE0
_PLAIN_LETTERS = str.maketrans("øłđıðħ", "oldidh")


class Token(NamedTuple):
    key: str  # what is looked up
    text: str  # as typed
    quotation: str = ""  # the quoted text that this token is part of
    gap: str = ""  # the spaces and punctuation before it
    tail: str = ""  # those after it, if it ends the text or a quotation


def fold(text: str) -> str:
    if text.isascii():
        return text.lower()
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text.casefold()))
    bare = unicodedata.normalize("NFC", bare).translate(_PLAIN_LETTERS)
    return _CHARACTER.sub(lambda found: _simplified(found[0]), bare)


@lru_cache(maxsize=20_000)
def _simplified(character: str) -> str:
    """One character at a time, so that a text folds alike whole and in tokens."""
    return _converter()(character)


@cache
def _converter() -> Callable[[str], str]:
    from opencc import OpenCC

    convert: Callable[[str], str] = OpenCC("t2s").convert
    return convert


def tokenize(text: str, quotation: str = "") -> list[Token]:
    """Punctuation is left out; symbols such as `>` and `%` are tokens."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text.translate(_QUOTES))
    if "'" in text:
        text = _SINGLE_QUOTED.sub(r'"\1"', text)
        text = text if text.isascii() else re.sub(_QUOTED_AMONG_HAN, r'"\1\2"', text)
    found: list[Token] = []
    end = 0
    for match in _TOKEN.finditer(text):
        word, gap, end = match[0], text[end : match.start()], match.end()
        if word[0] != '"':
            key = "'s" if word == "'" else word.replace(".", "") if word[0].isalpha() else word
            found.append(Token(fold(key), word, quotation, gap))
        elif inner := tokenize(word[1:-1], word[1:-1]):
            found += [inner[0]._replace(gap=gap + inner[0].gap), *inner[1:]]
    if found and text[end:]:
        found[-1] = found[-1]._replace(tail=text[end:])
    return found


def typed(tokens: Sequence[Token], whole: bool = False) -> str:
    """Tokens with what stood between them, and if `whole`, after quotations and the last."""
    text = "".join(token.gap + token.text + token.tail * whole for token in tokens)
    return text[len(tokens[0].gap) :]


def split(text: str) -> tuple[str, ...]:
    if _PLAIN_WORDS.fullmatch(text):
        return tuple(text.split())
    return tuple(token.key for token in tokenize(text))


def is_unspaced(word: str) -> bool:
    return not word.isascii() and bool(_IS_UNSPACED.match(word))


def words_at(keys: Sequence[str], start: int, longest: int) -> Iterator[tuple[int, str]]:
    """What may be a word from `start`, with its end: the token, or any run of unspaced ones."""
    yield start + 1, keys[start]
    for end in range(start + 2, min(start + longest, len(keys)) + 1):
        if not (is_unspaced(keys[start]) and is_unspaced(keys[end - 1])):
            return
        yield end, "".join(keys[start:end])


def length_in_words(keys: Iterable[str]) -> float:
    return sum(_OF_A_WORD if is_unspaced(key) else 1 for key in keys)


def tightened(text: str) -> str:
    """Without the spaces that were put between words of a script that has none."""
    return text if text.isascii() else re.sub(_NEEDLESS_SPACE, "", text)


def joined(words: Iterable[str]) -> str:
    """Tokens as running text."""
    text = ""
    for word in words:
        tight = not text or (is_unspaced(text[-1]) and is_unspaced(word))
        text += word if tight else f" {word}"
    return text


def widened(text: str) -> str:
    """Chinese with its own commas and question marks, which tokenising folds away."""
    if not _CHARACTER.search(text):
        return text
    return _NARROW.sub(lambda found: chr(ord(found[0]) + _TO_FULL_WIDTH), text)
