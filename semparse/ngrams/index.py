"""Finds many keys at once in a sorted array, by hashing, which beats bisection several times."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

Integers = NDArray[np.int64]

_GOLDEN = np.uint64(0x9E3779B97F4A7C15)  # Knuth's multiplicative hash


class Index:
    """A slot holds the row of one key. The few keys that lose their slot are found by bisection."""

    def __init__(self, keys: Integers) -> None:
        bits = (4 * len(keys) + 1).bit_length()
        self._keys, self._shift = np.append(keys, -1), np.uint64(64 - bits)
        slots, rows = self._slots(keys), np.arange(len(keys), dtype=np.int32)
        self._rows = np.full(2**bits, len(keys), np.int32)
        self._rows[slots] = rows
        self._lost_rows = np.flatnonzero(self._rows.take(slots) != rows)
        self._lost_keys = keys[self._lost_rows]
        shared = slots[self._lost_rows]
        self._rows[shared] -= len(self._keys)  # the same row, counted from the end, marks the slot

    def find(self, keys: Integers) -> tuple[Integers, Integers]:
        """The positions of those of `keys` that are here, and their rows."""
        rows = self._rows.take(self._slots(keys)).astype(np.int64)
        here = self._keys.take(rows) == keys
        unsure = np.flatnonzero((rows < 0) & ~here)
        places = self._lost_keys.searchsorted(wanted := keys.take(unsure))
        here[unsure] = self._lost_keys.take(places, mode="clip") == wanted
        rows[unsure] = self._lost_rows.take(places, mode="clip")
        rows = rows.take(positions := np.flatnonzero(here))
        return positions, rows + (rows < 0) * len(self._keys)

    def _slots(self, keys: Integers) -> Integers:
        return (keys.view(np.uint64) * _GOLDEN >> self._shift).view(np.int64)
