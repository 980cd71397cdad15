"""A bidirectional LSTM that scores each word's categories (Lewis, Lee and Zettlemoyer 2016).

A word is the sum of its clues' vectors, and a category that of its parts', so that rare ones learn
from common ones. It is trained with tag transitions, as a conditional random field.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy

from semparse.treebank.arrays import Floats, Ints, batches, times
from semparse.treebank.chain import Chain

_WIDTH, _HIDDEN = 96, 96
_BATCH = 200  # words
_RATE, _VECTOR_RATE, _TRANSITION_RATE = 0.003, 0.035, 0.08
_DROPOUT, _WORD_DROPOUT = 0.4, 0.1
_RARE = 2.5  # a clue seen this often is hidden half the time (Iyyer et al. 2015)


@dataclass(frozen=True)
class Network:
    vectors: Floats  # by clue; the first row, for unknown clues, is zero
    inward: Floats  # direction, width and a bias, gates
    recurrent: Floats  # direction, hidden, gates
    outward: Floats  # both directions and a bias, categories
    transitions: Floats

    def scores(self, clues: Ints) -> Floats:
        inputs = _both_ways(_with_bias(self.vectors[clues].sum(axis=2)))
        return times(_joined(self._states(inputs)[0]), self.outward)

    def _states(self, inputs: Floats) -> tuple[Floats, Floats, Floats]:
        """Hidden states, cells and gates, by direction. The first two start with zeros."""
        _, length, size, _ = inputs.shape
        width = self.recurrent.shape[1]
        gates = (inputs.reshape(2, length * size, -1) @ self.inward).reshape(2, length, size, -1)
        hidden, cells = numpy.zeros((2, 2, length + 1, size, width), numpy.float32)
        for step in range(length):
            now = gates[:, step]
            if step:
                now += hidden[:, step] @ self.recurrent
            numpy.tanh(now, out=now)
            now[..., width:] += 1  # a logistic function is half of one more than a tanh
            now[..., width:] *= 0.5
            new, keep, show = _thirds(now)
            cells[:, step + 1] = new + keep * (cells[:, step] - new)
            hidden[:, step + 1] = show * numpy.tanh(cells[:, step + 1])
        return hidden, cells, gates

    def gradient(self, clues: Ints, tags: Ints, mask: Callable[[Floats], Floats]) -> Network:
        """Of the tags' negative log probability. Its `vectors` are by word, not by clue."""
        summed = self.vectors[clues].sum(axis=2)
        inputs = _both_ways(_with_bias(summed * (kept_in := mask(summed))))
        hidden, cells, gates = self._states(inputs)
        top = _joined(hidden)
        top *= (kept_out := mask(top))
        errors, of_transitions = Chain(self.transitions).gradient(times(top, self.outward), tags)
        ahead, behind = numpy.split((times(errors, self.outward.T) * kept_out)[..., :-1], 2, -1)
        of_gates = self._back(numpy.stack([ahead, behind[::-1]]), cells, gates)
        of_gates = of_gates.reshape(2, tags.size, -1)
        of_inputs = (of_gates @ self.inward.swapaxes(1, 2)).reshape(inputs.shape)[..., :-1]
        return Network(
            (of_inputs[0] + of_inputs[1, ::-1]) * kept_in,
            inputs.reshape(2, tags.size, -1).swapaxes(1, 2) @ of_gates,
            hidden[:, :-1].reshape(2, tags.size, -1).swapaxes(1, 2) @ of_gates,
            top.reshape(tags.size, -1).T @ errors.reshape(tags.size, -1),
            of_transitions,
        )

    def _back(self, of_hidden: Floats, cells: Floats, gates: Floats) -> Floats:
        """Back-propagation through time, to the gates before they are squashed."""
        new, keep, show = _thirds(gates)
        squashed, recurrent = numpy.tanh(cells[:, 1:]), self.recurrent.swapaxes(1, 2).copy()
        slopes = [
            (1 - keep) * (1 - new * new),
            (cells[:, :-1] - new) * 2 * keep * (1 - keep),
            squashed * 2 * show * (1 - show),
        ]
        found, through = numpy.concatenate(slopes, -1), show * (1 - squashed * squashed)
        of_cell = numpy.zeros_like(cells[:, 0])
        for step in reversed(range(gates.shape[1])):
            of_cell += of_hidden[:, step] * through[:, step]
            of_new, of_keep, of_show = _thirds(found[:, step])
            of_new *= of_cell
            of_keep *= of_cell
            of_show *= of_hidden[:, step]
            of_cell *= keep[:, step]
            if step:
                of_hidden[:, step - 1] += found[:, step] @ recurrent
        return found


def _thirds(gates: Floats) -> tuple[Floats, Floats, Floats]:
    """The new value, the forget gate (which is also the input gate) and the output gate."""
    width = gates.shape[-1] // 3
    return gates[..., :width], gates[..., width : 2 * width], gates[..., 2 * width :]


def _with_bias(*parts: Floats) -> Floats:
    return numpy.concatenate([*parts, numpy.ones_like(parts[0][..., :1])], -1)


def _both_ways(rows: Floats) -> Floats:
    return numpy.stack([rows, rows[::-1]])


def _joined(hidden: Floats) -> Floats:
    return _with_bias(hidden[0, 1:], hidden[1, :0:-1])


def trained(
    clues: Ints,
    tags: Ints,
    lengths: Sequence[int],
    parts: Floats,
    epochs: int,
    progress: Callable[[str], None],
) -> Network:
    """`clues` has a row for each word of the sentences, and `parts` a column for each category."""
    random = numpy.random.default_rng(0)

    def drawn(scale: float, *shape: int) -> Floats:
        return scale * random.standard_normal(shape, numpy.float32)

    def mask(like: Floats) -> Floats:
        kept = random.random(like.shape, numpy.float32) > _DROPOUT
        return kept.astype(numpy.float32) / (1 - _DROPOUT)

    counts = numpy.bincount(clues.ravel())
    vectors, of_parts = drawn(0.05, len(counts), _WIDTH), drawn(0.02, 2 * _HIDDEN + 1, len(parts))
    vectors[0] = 0
    inward, recurrent = (drawn(0.06, 2, rows, 3 * _HIDDEN) for rows in (_WIDTH + 1, _HIDDEN))
    transitions = numpy.zeros((parts.shape[1],) * 2, numpy.float32)
    network = Network(vectors, inward, recurrent, of_parts @ parts, transitions)
    adams = [_Adam(weights) for weights in (inward, recurrent, of_parts)]
    squares = numpy.full(len(counts), 1e-4, numpy.float32)
    hiding = _RARE / (_RARE + counts[clues]) + 0.05
    for epoch in range(epochs):
        shown = numpy.where(random.random(clues.shape) < hiding, 0, clues)
        shown[random.random(len(clues)) < _WORD_DROPOUT] = 0
        cut = list(batches(lengths, _BATCH, random.permutation(len(lengths)).tolist()))
        for done, number in enumerate(random.permutation(len(cut))):
            rows, left = cut[number], 1 - (epoch + done / len(cut)) / epochs
            found = network.gradient(shown[rows], tags[rows], mask)
            slopes = (found.inward, found.recurrent, found.outward @ parts.T)
            for adam, slope in zip(adams, slopes, strict=True):
                adam.step(slope, _RATE * left)
            transitions -= _TRANSITION_RATE * left * found.transitions
            _adagrad(vectors, squares, shown[rows], found.vectors)
            network = replace(network, outward=of_parts @ parts)
        progress(f"network: epoch {epoch + 1} of {epochs}")
    return network


def _adagrad(vectors: Floats, squares: Floats, clues: Ints, of_words: Floats) -> None:
    """One step for the clues of a batch, with one rate for each vector (Duchi et al. 2011)."""
    used, places = numpy.unique(clues, return_inverse=True)
    words = clues[..., 0].size
    having = numpy.zeros((len(used), words), numpy.float32)
    having[places.reshape(words, -1), numpy.arange(words)[:, None]] = 1
    slope = having @ of_words.reshape(words, -1)
    squares[used] += (slope * slope).mean(axis=1)
    vectors[used] -= slope * (_VECTOR_RATE / numpy.sqrt(squares[used]))[:, None]
    vectors[0] = 0


class _Adam:
    """Kingma and Ba (2015). The weights change in place."""

    def __init__(self, weights: Floats) -> None:
        self._weights, self._steps = weights, 0
        self._mean, self._square = numpy.zeros_like(weights), numpy.zeros_like(weights)

    def step(self, slope: Floats, rate: float) -> None:
        self._steps += 1
        self._mean += 0.1 * (slope - self._mean)
        self._square += 0.01 * (slope * slope + 1e-12 - self._square)
        rate *= (1 - 0.99**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        self._weights -= rate * self._mean / numpy.sqrt(self._square)
