"""Text as keys: stems, numbers, and single characters of the scripts that have no spaces.

A *line* is keys with a space around each, so that a word or a phrase of any script is found in it
by a plain substring search. What the index holds does not depend on a text's language.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from semparse.text.tokens import UNSPACED_SCRIPTS, fold
from semparse.text.vocabulary import load_vocabulary

UNSPACED = f"{UNSPACED_SCRIPTS}\uf900-\ufaff"  # with the ideographs that normalising folds away
_LETTER = rf"[^\W\d_{UNSPACED}]"
_LONGEST = 40  # characters of a key
WORD = re.compile(
    rf"""[{UNSPACED}](?<!・)
    | (?:[A-Z]\.){{2,}}
    | {_LETTER}+(?:[\u0300-\u036f\xad]+{_LETTER}*)*(?:(?<=[nN])['’][tT]\b)?
    | \d+(?:,\d{{3}}(?!\d))*(?:\.\d+)?(?:(?:st|nd|rd|th|s)\b)?""",
    re.X,
)
_NEGATED = re.compile(".*n['’]t|cannot")
_IS_UNSPACED = re.compile(f"[{UNSPACED}]").match


@lru_cache(maxsize=100_000)
def plain(word: str) -> str:
    """A word without its case, accents, width and traditional form."""
    folded = fold(unicodedata.normalize("NFKC", word[:_LONGEST]))
    if _NEGATED.fullmatch(folded):
        return "not"
    if folded[:1].isdigit():
        return folded.removesuffix("s").replace(",", "")
    return "".join(filter(str.isalnum, folded)) or word


@lru_cache(maxsize=200_000)
def key(word: str) -> str:
    folded = plain(word)
    return load_vocabulary().stem(folded) if folded.isascii() and folded.isalpha() else folded


def keys_of(text: str) -> list[str]:
    return list(map(key, WORD.findall(text)))


def line(keys: Iterable[str]) -> str:
    return f" {' '.join(keys)} "


@lru_cache(maxsize=100_000)
def is_character(key: str) -> bool:
    return bool(_IS_UNSPACED(key))


def pairs_of_characters(keys: Sequence[str]) -> list[str]:
    return [a + b for a, b in pairwise(keys) if is_character(a) and is_character(b)]


def searched(keys: Sequence[str]) -> Sequence[str]:
    """The terms of the index that a word or a name is found by."""
    return pairs_of_characters(keys) or keys


def index_terms(lines: str) -> str:
    """What is indexed of some lines: their keys, and each two characters that stand together."""
    if lines.isascii():
        return lines
    pairs = (pair for text in lines.split("\n") for pair in pairs_of_characters(text.split()))
    return f"{lines} {' '.join(pairs)}"
