"""A table of word vectors, by which a word of the question may match one of like meaning."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import repeat
from operator import add

import numpy
from numpy.typing import NDArray

from semparse.retrieval.terms import pairs_of_characters
from semparse.retrieval.wording import BASE
from semparse.sources import shipped

FILE = "vectors.npz"
Floats = NDArray[numpy.floating]


def unit(vectors: Floats) -> Floats:
    found: Floats = vectors / (numpy.sqrt((vectors * vectors).sum(-1, keepdims=True)) + 1e-9)
    return found


class Vectors:
    """Its words are keys and pairs of characters, the commonest first. Row 0 is for all others."""

    def __init__(self, words: Sequence[str], table: NDArray[numpy.int8]) -> None:
        self._rows = {word: row for row, word in enumerate(words, 1)}
        self._table = unit(numpy.vstack([0 * table[:1], table]).astype("float32"))
        ranks = numpy.array([3 * len(words), *range(len(words))]) + 30
        self._rarity = (numpy.log(ranks) / numpy.log(ranks[0])).astype("float32") ** 2

    def of_term(self, keys: Sequence[str]) -> Floats:
        """A word that is not listed is the sum of its parts."""
        for parts in (["".join(keys)], pairs_of_characters(keys), keys):
            if rows := [self._rows[part] for part in parts if part in self._rows]:
                break
        return unit(self._table[rows].sum(0))

    def rarity(self, keys: Sequence[str]) -> float:
        """From 0 to 1, in the language at large."""
        return float(self._rarity[self._rows.get("".join(keys), 0)])

    def likeness(self, terms: Floats, lines: Sequence[str]) -> Floats:
        """For each line and each term, the cosine with the likest word of the line."""
        text = "".join(lines)
        keys = text.split(" ")  # an empty key before each line, and between two
        starts = numpy.cumsum([0, *(line.count(" ") for line in lines[:-1])])
        rows = numpy.fromiter(map(self._rows.get, keys, repeat(0)), int)
        if not text.isascii():
            pairs = numpy.fromiter(map(self._rows.get, map(add, keys, keys[1:]), repeat(0)), int)
            pairs[(pairs == rows[1:]) | (pairs == rows[:-1])] = 0
            rows[1:][pairs > 0] = 0
            rows[:-1] = numpy.where(pairs > 0, pairs, rows[:-1])
        found: Floats = numpy.maximum.reduceat(self._table[rows] @ terms.T, starts)
        return found


@cache
def load_vectors(code: str) -> Vectors:
    path = shipped("lexicons", code, FILE)
    with numpy.load(path if path.is_file() else shipped("lexicons", BASE, FILE)) as arrays:
        return Vectors(arrays["words"].tobytes().decode().split(), arrays["table"])
