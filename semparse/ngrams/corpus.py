"""Tokenised sentences as one array of word numbers."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain

import numpy as np

from semparse.ngrams.index import Integers
from semparse.ngrams.model import BOS, BOS_ID, EOS, EOS_ID, SPACE, Unit


def encoded(
    sentences: Iterable[Sequence[str]],
    unit: Unit,
    numbers: Callable[[Iterable[str]], Iterable[int]],
) -> Integers:
    """Sentences of words as the `numbers` of their tokens, and `marked`."""
    lengths: list[int] = []

    def measured() -> Iterator[Sequence[str]]:
        for words in sentences:
            if isinstance(words, str):
                raise TypeError("a sentence is a sequence of words: split it first")
            if unit == "characters":
                words = SPACE.join(word for word in words if word not in (BOS, EOS))
            lengths.append(len(words))
            yield words

    tokens = np.fromiter(numbers(chain.from_iterable(measured())), np.int64)
    return marked(tokens, np.array(lengths, np.int64))


def marked(tokens: Integers, lengths: Integers) -> Integers:
    """Each sentence between its two marks. Marks that the text already has are left out."""
    spans = lengths + 2
    ends = spans.cumsum()
    stream = np.empty(len(tokens) + 2 * len(spans), np.int64)
    inner = np.ones(len(stream), np.bool_)
    inner[ends - spans] = inner[ends - 1] = False
    stream[ends - spans], stream[ends - 1], stream[inner] = BOS_ID, EOS_ID, tokens
    return stream.compress(~inner | (stream != BOS_ID) & (stream != EOS_ID))
