"""Sequences of tags: Viterbi for the best, and forward-backward for each word's probabilities.

A sequence scores the sum of its words' scores and of its transitions'.
"""

from __future__ import annotations

from collections.abc import Callable

import numpy

from semparse.treebank.arrays import Floats, Ints, masses

_Crossing = Callable[[int, Floats], Floats]  # carries mass over the gap after a position


class Chain:
    def __init__(self, transitions: Floats) -> None:
        """A row for each tag, and a column for the one after it."""
        self._transitions, self._masses = transitions, numpy.exp(transitions)

    def marginals(self, scores: Floats, candidates: Ints) -> Floats:
        """Of each word's `candidates`, over the sequences that keep to them."""
        steps = _between(self._masses, candidates)
        forward, backward, _ = _passes(
            masses(numpy.take_along_axis(scores, candidates, -1)),
            lambda position, mass: numpy.einsum("sa,sab->sb", mass, steps[position]),
            lambda position, mass: numpy.einsum("sb,sab->sa", mass, steps[position]),
        )
        return forward * backward

    def gradient(self, scores: Floats, tags: Ints) -> tuple[Floats, Floats]:
        """Of the negative log probability of `tags`: by the scores, and by the transitions."""
        steps = self._masses
        forward, backward, onward = _passes(
            masses(scores), lambda _, mass: mass @ steps, lambda _, mass: mass @ steps.T
        )
        count, of_scores = len(steps), forward * backward
        of_scores.reshape(-1, count)[numpy.arange(tags.size), tags.ravel()] -= 1
        pairs = forward[:-1].reshape(-1, count).T @ onward[1:].reshape(-1, count) * steps
        numpy.subtract.at(pairs, (tags[:-1], tags[1:]), 1)
        return of_scores, pairs

    def best(self, scores: Floats, candidates: Ints, count: int) -> tuple[Ints, Floats]:
        """The `count` best sequences of the words' `candidates`, on a last axis, and their scores.

        Viterbi runs backward. Its exact scores of what is to come then guide a beam (Soong and
        Huang 1991). If there are too few sequences, the last ones score `-inf`.
        """
        length, size, width = candidates.shape
        own = numpy.take_along_axis(scores, candidates, -1)
        steps = _between(self._transitions, candidates)
        steps += own[1:, :, None, :]
        to_come = numpy.zeros_like(own)
        for position in reversed(range(length - 1)):
            to_come[position] = (steps[position] + to_come[position + 1, :, None]).max(axis=-1)
        sentences = numpy.arange(size)[:, None]
        paths = numpy.zeros((length, size, count), numpy.intp)
        reached = numpy.full((size, count, 1), -numpy.inf, numpy.float32)
        reached[:, 0] = 0
        for position in range(length):
            step = (
                steps[position - 1, sentences, paths[position - 1]] if position else own[0, :, None]
            )
            extended = reached + step
            ranked = (-extended - to_come[position, :, None]).reshape(size, -1).argsort(axis=-1)
            kept, choices = numpy.divmod(ranked[:, :count], width)
            paths[:position], paths[position] = paths[:position, sentences, kept], choices
            reached = extended[sentences, kept, choices, None]
        return numpy.take_along_axis(candidates, paths, -1), reached[..., 0]


def _between(table: Floats, candidates: Ints) -> Floats:
    """What a table of transitions has for the candidates of each word and of the next."""
    return table.take(candidates[:-1, :, :, None] * len(table) + candidates[1:, :, None, :])


def _passes(own: Floats, ahead: _Crossing, back: _Crossing) -> tuple[Floats, Floats, Floats]:
    """Forward and backward masses, scaled as by Rabiner (1989), and the latter times `own`."""
    forward, backward = own.copy(), numpy.ones_like(own)
    for position, now in enumerate(forward):
        if position:
            now *= ahead(position - 1, forward[position - 1])
        scale = 1 / now.sum(axis=-1, keepdims=True)
        now *= scale
        own[position] *= scale
    for position in range(len(own) - 1, 0, -1):
        own[position] *= backward[position]
        backward[position - 1] = back(position - 1, own[position])
    return forward, backward, own
