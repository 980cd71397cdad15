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

    def best(self, scores: Floats, candidates: Ints) -> Ints:
        """The best sequence that gives each word one of its `candidates`."""
        own = numpy.take_along_axis(scores, candidates, -1)
        steps = self._transitions[candidates[:-1, :, :, None], candidates[1:, :, None, :]]
        reached, pointers = own[0], []
        for step, following in zip(steps, own[1:], strict=True):
            paths = reached[:, :, None] + step
            pointers.append(paths.argmax(axis=1))
            reached = paths.max(axis=1) + following
        path, sentences = [reached.argmax(axis=1)], numpy.arange(len(reached))
        for pointer in reversed(pointers):
            path.append(pointer[sentences, path[-1]])
        return numpy.take_along_axis(candidates, numpy.array(path[::-1])[..., None], -1)[..., 0]
