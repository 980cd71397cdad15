"""What the supertagger sees of a word. Its usual category stands in for a part of speech.

A template names some traits of nearby words, as in `kind-1 word+0`. A clue is a template with its
traits' values, hashed to one number, so that a whole batch is described at once.
"""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple
from zlib import crc32

import numpy
from numpy.typing import NDArray

from semparse.scorers.taggers import window
from semparse.treebank.conventions import conventions
from semparse.treebank.dictionary import TagDictionary, commonest, key, stem

Codes = NDArray[numpy.uint64]


class Traits(NamedTuple):
    word: str
    stem: str
    prefix: str
    shape: str
    ending1: str
    ending2: str
    ending3: str
    ending4: str
    kind: str  # its commonest category, or what an unseen word looks like
    rival: str  # its second category, or how often it was seen
    related: str  # the commonest category of its last part, or of other words with its stem


OWN = len(Traits._fields)  # the first templates, which hold wherever a word stands
TEMPLATES = (
    *(f"own {trait}+0" for trait in Traits._fields),
    *window(*(f"word{offset:+}" for offset in range(-2, 3))),
    *(f"kind{offset} kind{offset:+}" for offset in (-1, 1)),
    "kinds-around kind-1 kind+1",
    *(f"kinds{offset} kind{offset:+} kind{offset + 1:+}" for offset in range(-2, 2)),
    *(f"word-kind{offset} word+0 kind{offset:+}" for offset in (-2, -1, 1, 2)),
    *(f"word< word+0 word{offset:+}" for offset in (-3, -2)),
    *(f"word> word+0 word{offset:+}" for offset in (2, 3)),
    "stem-kind stem+0 kind+1",
    "ending-kind ending2+0 kind+1",
    "word-ending word-1 ending2+0",
    "shapes shape-1 shape+0",
)
_REACH, _MOST = 3, 2  # words on either side, and traits in a template
_MIXERS = numpy.array([0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F], numpy.uint64)


def _table() -> tuple[NDArray[numpy.intp], NDArray[numpy.intp], Codes]:
    """For each template: its traits, their offsets, and its name's number in the top byte.

    Templates of one name give the same clue for the same values.
    """
    places, names, numbers = [], dict[tuple[str, ...], int](), []
    for name, *named in map(str.split, TEMPLATES):
        found = [(Traits._fields.index(part[:-2]), int(part[-2:])) for part in named]
        places.append((found * _MOST)[:_MOST])
        numbers.append(names.setdefault((name, *(part[:-2] for part in named)), len(names) + 1))
    traits, offsets = numpy.array(places).T
    return traits, offsets, numpy.array(numbers, numpy.uint64) << numpy.uint64(56)


_TRAITS, _OFFSETS, _NAMES = _table()


class Clues:
    def __init__(self, dictionary: TagDictionary) -> None:
        self._dictionary = dictionary
        self._hashed = lru_cache(maxsize=50_000)(self._hash)

    def hashed(self, words: Sequence[str]) -> Codes:
        """A row of traits for each word."""
        rows = numpy.frombuffer(b"".join(map(self._hashed, words)), numpy.uint64)
        return rows.reshape(len(words), OWN)

    def traits(self, text: str) -> Traits:
        dictionary, word, shape = self._dictionary, key(text), _shape(text)
        seen, pieces = dictionary.seen(word), word.replace("-", "~").split("~")
        usual, ending = commonest(seen), word[-2:] * (word[-2:] in conventions().telling_endings)
        last = dictionary.seen(pieces[-1]) if len(pieces) > 1 else {}
        return Traits(
            word,
            stem(pieces[-1]),
            pieces[0][:3],
            shape,
            *(word[-1:], word[-2:], word[-3:], word[-4:]),
            usual[0] if usual else f"?{shape[0]}{ending}",
            usual[1] if len(usual) > 1 else str(min(3, sum(seen.values()))),
            "~" * bool(last) + "".join(commonest(last or dictionary.of_relatives(word))[:1]),
        )

    def _hash(self, text: str) -> bytes:
        values = [crc32(trait.encode("utf-8", "replace"), 1) for trait in self.traits(text)]
        return array("Q", values).tobytes()


def codes(traits: Codes) -> Codes:
    """From a batch's hashed traits, its clues: by template, position and sentence."""
    length, size, _ = traits.shape
    padded = numpy.zeros((OWN, length + 2 * _REACH, size), numpy.uint64)
    padded[:, _REACH:-_REACH] = traits.transpose(2, 0, 1)
    values = padded[_TRAITS[..., None], _OFFSETS[..., None] + _REACH + numpy.arange(length)]
    mixed: Codes = (values * _MIXERS[:, None, None, None]).sum(axis=0)
    return mixed >> numpy.uint64(8) | _NAMES[:, None, None]


def _shape(text: str) -> str:
    """Aa for "Tom", 0:0 for "2:30"."""
    if text.isalpha() and text[1:].islower():
        return "Aa" if text[0].isupper() else "a"
    signs = (
        "A" if c.isupper() else "a" if c.isalpha() else "0" if c.isdigit() else c for c in text
    )
    return "".join([sign for sign, _ in groupby(signs)])[:5]
