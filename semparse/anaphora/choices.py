"""Many choices among options with features, as arrays, and a log-linear model of them."""

from array import array
from collections.abc import Iterable, Mapping, Sequence

import numpy

from semparse.optimising import Vector, dot, minimised


class Choices:
    def __init__(self, choices: Iterable[Sequence[Sequence[str]]]) -> None:
        self.names: dict[str, int] = {}
        columns, widths, sizes = array("q"), [], []
        for options in choices:
            sizes.append(len(options))
            for features in options:
                widths.append(len(features))
                columns.extend(self.names.setdefault(f, len(self.names)) for f in features)
        self._columns, self._size = numpy.array(columns, int), len(widths)
        self._rows = numpy.repeat(numpy.arange(len(widths)), widths)
        self._choice = numpy.repeat(numpy.arange(len(sizes)), sizes)
        self._starts = numpy.cumsum([0, *sizes[:-1]])

    def vector(self, weights: Mapping[str, float]) -> Vector:
        return numpy.array([weights.get(name, 0.0) for name in self.names], float)

    def table(self, weights: Vector) -> dict[str, float]:
        return dict(zip(self.names, weights.tolist(), strict=True))

    def scores(self, weights: Vector) -> Vector:
        """For each option, the sum of its features' weights."""
        return numpy.bincount(self._rows, weights[self._columns], self._size).astype(float)

    def counts(self, shares: Vector) -> Vector:
        """For each feature, the sum of the shares of the options that have it."""
        return numpy.bincount(self._columns, shares[self._rows], len(self.names)).astype(float)

    def normalised(self, scores: Vector) -> tuple[float, Vector]:
        """The summed log partition, and each option's log probability in its choice."""
        peaks = numpy.maximum.reduceat(scores, self._starts)
        masses = numpy.exp(scores - peaks[self._choice])
        totals = peaks + numpy.log(numpy.add.reduceat(masses, self._starts))
        return float(totals.sum()), scores - totals[self._choice]

    def fitted(
        self, shares: Vector, start: Vector, centre: Vector, penalty: float, steps: int
    ) -> Vector:
        """Weights under which the options are chosen in these shares, with a Gaussian prior."""
        observed = self.counts(shares)
        scale = 1 / numpy.sqrt(observed + penalty)  # evens out the curvature

        def loss(point: Vector) -> tuple[float, Vector]:
            weights = point * scale
            partition, logs = self.normalised(self.scores(weights))
            moved = weights - centre
            value = partition - dot(observed, weights) + penalty / 2 * dot(moved, moved)
            return value, (self.counts(numpy.exp(logs)) - observed + penalty * moved) * scale

        return minimised(loss, start / scale, steps) * scale
