"""Sequences of tags: Viterbi for the best, and forward-backward for each word's probabilities.

A sequence scores the sum of its words' scores and of its transitions'.
"""

from __future__ import annotations

import numpy

from semparse.treebank.arrays import Floats, Ints, masses


class Chain:
    def __init__(self, transitions: Floats) -> None:
        """A row for each tag, and a column for the one after it."""
        self._transitions, self._masses = transitions, numpy.exp(transitions)

    def marginals(self, scores: Floats) -> Floats:
        forward, backward, _ = self._passes(scores)
        return forward * backward

    def gradient(self, scores: Floats, tags: Ints) -> tuple[Floats, Floats]:
        """Of the negative log probability of `tags`: by the scores, and by the transitions."""
        forward, backward, onward = self._passes(scores)
        count, of_scores = len(self._masses), forward * backward
        of_scores.reshape(-1, count)[numpy.arange(tags.size), tags.ravel()] -= 1
        pairs = forward[:-1].reshape(-1, count).T @ onward[1:].reshape(-1, count) * self._masses
        numpy.subtract.at(pairs, (tags[:-1], tags[1:]), 1)
        return of_scores, pairs

    def _passes(self, scores: Floats) -> tuple[Floats, Floats, Floats]:
        """Scaled as by Rabiner (1989). The third is the backward mass with the word's own."""
        own = masses(scores)
        forward, backward = own.copy(), numpy.ones_like(own)
        for position, now in enumerate(forward):
            if position:
                now *= forward[position - 1] @ self._masses
            scale = 1 / now.sum(axis=-1, keepdims=True)
            now *= scale
            own[position] *= scale
        for position in range(len(own) - 1, 0, -1):
            own[position] *= backward[position]
            backward[position - 1] = own[position] @ self._masses.T
        return forward, backward, own

    def best(self, scores: Floats, candidates: Ints, count: int) -> tuple[Ints, Floats]:
        """The `count` best sequences of the words' `candidates`, on a last axis, and their scores.

        Viterbi runs backward. Its exact scores of what is to come then guide a beam (Soong and
        Huang 1991). If there are too few sequences, the last ones score `-inf`.
        """
        length, size, width = candidates.shape
        own = numpy.take_along_axis(scores, candidates, -1)
        steps = self._transitions[candidates[:-1, :, :, None], candidates[1:, :, None, :]]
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
