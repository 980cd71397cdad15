"""The maximum-entropy model of a tag, given its word's clues and the tag before (Ratnaparkhi 1996).

A feature is a clue with a tag that it was seen with. Only the tags that the dictionary allows a
word compete.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy
from numpy.typing import NDArray

from semparse.learning.loglinear import Groups, fit_arrays
from semparse.treebank.arrays import Floats, Ints, times

Allowed = NDArray[numpy.bool_]  # by word, by tag
_PENALTY, _STEPS = 0.5, 30
_NEGLIGIBLE = 0.1
_BLOCK, _CACHED = 10_000, 64  # words at a time: in training, and to fit the processor's cache
_RULED_OUT = -6.0  # the score of a tag outside the dictionary, relative to the word's best


@dataclass(frozen=True)
class MaxEnt:
    """The features of clue `n` are those from `starts[n]` up to `starts[n + 1]`."""

    starts: Ints
    tags: Ints
    weights: Floats
    opening: Floats  # for each tag, at the start of a sentence
    transitions: Floats

    def scores(self, clues: Ints, allowed: Allowed) -> Floats:
        """Each word's, relative to its best and apart from `transitions`."""
        scores, count = ~allowed * numpy.float32(-1e4), len(self.opening)
        words, flat = clues.reshape(-1, clues.shape[-1]), scores.reshape(-1)
        for first in range(0, len(words), _CACHED):
            cells, features = _firing(self.starts, self.tags, words[first : first + _CACHED], count)
            numpy.add.at(flat[first * count :], cells, self.weights[features])
        scores[0] += self.opening
        scores -= scores.max(axis=-1, keepdims=True)
        return numpy.maximum(scores, _RULED_OUT, out=scores)

    def normalised(self, scores: Floats, allowed: Allowed) -> Floats:
        """With `transitions`, these add up to a sequence's log probability, less a constant.

        A word's normaliser depends on the tag before it, so it goes into the scores of that word.
        """
        totals = times(numpy.exp(scores) * allowed, numpy.exp(self.transitions).T)
        totals[0] = 1
        return scores - numpy.roll(numpy.log(totals), -1, axis=0)

    def compacted(self, fixed: int) -> tuple[MaxEnt, Ints]:
        """Without the clues after the first `fixed` that have no feature; and those that stay."""
        sizes = numpy.diff(self.starts)
        kept = numpy.flatnonzero((sizes > 0) | (numpy.arange(len(sizes)) < fixed))
        return replace(self, starts=numpy.append(self.starts[kept], len(self.tags))), kept


def _firing(starts: Ints, tags: Ints, clues: Ints, count: int) -> tuple[Ints, Ints]:
    """Each feature of each word, and its cell in a flat table of words by `count` tags."""
    first = starts[clues]
    sizes = starts[clues + 1] - first
    features = (first.ravel() - (sizes.cumsum() - sizes.ravel())).repeat(sizes.ravel())
    features += numpy.arange(len(features))
    cells = (numpy.arange(len(first)) * count).repeat(sizes.sum(axis=1))
    cells += tags[features]
    return cells, features


def fitted(clues: Ints, tags: Ints, lengths: Sequence[int], allowed: Allowed) -> MaxEnt:
    """`clues`, `tags` and `allowed` have a row for each word of the sentences."""
    count, names = allowed.shape[1], int(clues.max()) + 1
    before = numpy.roll(tags, 1)
    before[numpy.cumsum([0, *lengths[:-1]])] = count
    clues = numpy.column_stack([clues, names + before])
    pairs, frequencies = numpy.unique(clues * count + tags[:, None], return_counts=True)
    owners, labels = numpy.divmod(pairs, count)
    starts = numpy.searchsorted(owners, numpy.arange(names + count + 2))

    def block(words: slice) -> Groups:
        options, (cells, features) = allowed[words], _firing(starts, labels, clues[words], count)
        rivals, numbers = options.ravel()[cells], options.cumsum(dtype=numpy.int32) - 1
        correct = (tags[words, None] == numpy.arange(count))[options]
        columns = features[rivals].astype(numpy.int32)
        return Groups(options.sum(axis=1), correct, numbers[cells[rivals]], columns)

    blocks = [block(slice(first, first + _BLOCK)) for first in range(0, len(tags), _BLOCK)]
    scales = 1 / numpy.sqrt(1 + frequencies / 4)
    weights = fit_arrays(blocks, scales, _PENALTY, _STEPS).astype(numpy.float32)
    steps, of_tags = numpy.zeros((count + 1, count), numpy.float32), owners >= names
    steps[owners[of_tags] - names, labels[of_tags]] = weights[of_tags]
    kept = ~of_tags & (abs(weights) > _NEGLIGIBLE)
    starts = numpy.searchsorted(owners[kept], numpy.arange(names + 1))
    return MaxEnt(starts, labels[kept], weights[kept], steps[-1], steps[:-1])
