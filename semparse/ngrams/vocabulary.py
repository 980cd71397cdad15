"""Numbers the words of a text without making a Python string of each."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import repeat

import numpy as np

from semparse.ngrams.index import Index, Integers

_WIDTH = 8  # bytes of a key
_OTHER_SPACES = [c for c in map(chr, range(0x3001)) if c.isspace() and c not in " \n"]
_MASKS = np.array([2 ** (8 * n) - 1 for n in range(_WIDTH + 1)], np.uint64).view(np.int64)
_SPACES = int.from_bytes(b" " * _WIDTH)


class Vocabulary:
    """A short word's UTF-8 bytes, filled up with spaces, are its key. Long words go by a dict."""

    def __init__(self, words: Sequence[str], unknown: int) -> None:
        self._unknown = unknown
        self._ids = {_bytes(word): n for n, word in enumerate(words) if " " not in word}
        short = {w.ljust(_WIDTH): n for w, n in self._ids.items() if len(w) <= _WIDTH}
        keys = np.frombuffer(b"".join(short), "<i8").astype(np.int64)
        order = keys.argsort()
        self._index, self._numbers = Index(keys[order]), np.array([*short.values()])[order]

    def numbered(self, lines: Sequence[str]) -> tuple[Integers, Integers]:
        """The number of each word that `str.split` finds, and how many each line has."""
        text = "\n".join([line.replace("\n", " ") for line in lines])
        for space in _OTHER_SPACES:
            text = text.replace(space, " ")
        content = _bytes(f" {text}\n{' ' * _WIDTH}")
        octets = np.frombuffer(content, np.uint8)
        breaks = octets == ord("\n")
        blank = breaks | (octets == ord(" "))
        edges = np.flatnonzero(blank[1:] != blank[:-1]) + 1
        starts, ends = edges[::2], edges[1::2]
        masks = _MASKS.take(lengths := ends - starts, mode="clip")
        windows = np.ndarray(len(content) - _WIDTH, "<i8", content, strides=(1,))
        positions, rows = self._index.find(windows[starts] & masks | _SPACES & ~masks)
        numbers = np.full(len(starts), self._unknown)
        numbers[positions] = self._numbers.take(rows)
        long = np.flatnonzero(lengths > _WIDTH)
        words = [
            content[a:b] for a, b in zip(starts[long].tolist(), ends[long].tolist(), strict=True)
        ]
        numbers[long] = np.fromiter(map(self._ids.get, words, repeat(self._unknown)), np.int64)
        return numbers, np.diff(starts.searchsorted(np.flatnonzero(breaks)), prepend=0)


def _bytes(text: str) -> bytes:
    return text.encode(errors="surrogatepass")
