"""Fits a conditional log-linear model with latent choices."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy
from numpy.typing import NDArray

from semparse.optimising import Vector, dot, minimised

Indices = NDArray[numpy.signedinteger[Any]]
_NEGLIGIBLE = 2e-3


@dataclass(slots=True)
class Option:
    features: Sequence[str]
    correct: bool
    base: float = 0.0  # a part of the score that is not fitted
    values: Sequence[float] = ()  # of the features; by default 1 each


@dataclass(frozen=True)
class Groups:
    """Groups of rival options as arrays. Feature `columns[n]` holds of option `rows[n]`."""

    sizes: Indices  # options in each group
    correct: NDArray[numpy.bool_]
    rows: Indices
    columns: Indices
    values: Vector | float = 1.0
    base: Vector | float = 0.0

    def loss(self, weights: Vector) -> tuple[float, Vector]:
        """The negative log probability of the correct options, and its gradient."""
        rows, columns, values = self.rows, self.columns, self.values
        scores = self.base + numpy.bincount(rows, weights[columns] * values, len(self.correct))
        of_all, expected = self._normalised(numpy.asarray(scores, float))
        of_correct, observed = self._normalised(numpy.where(self.correct, scores, -numpy.inf))
        gradient = numpy.bincount(columns, (expected - observed)[rows] * values, len(weights))
        return of_all - of_correct, numpy.asarray(gradient, float)

    def _normalised(self, scores: Vector) -> tuple[float, Vector]:
        """The summed log partition, and each option's probability in its group."""
        starts = numpy.cumsum(self.sizes) - self.sizes
        peaks = numpy.maximum.reduceat(scores, starts)
        masses = numpy.exp(scores - peaks.repeat(self.sizes))
        totals = numpy.add.reduceat(masses, starts)
        return float((peaks + numpy.log(totals)).sum()), masses / totals.repeat(self.sizes)


def fit_arrays(blocks: Sequence[Groups], scales: Vector, penalty: float, steps: int) -> Vector:
    """`scales` has each weight's step size. Small ones for common features speed the search."""

    def loss(point: Vector) -> tuple[float, Vector]:
        weights = point * scales
        value, gradient = penalty / 2 * dot(weights, weights), penalty * weights
        for more, slope in (block.loss(weights) for block in blocks):
            value, gradient = value + more, gradient + slope
        return value, gradient * scales

    return minimised(loss, numpy.zeros(len(scales)), steps) * scales


def fit(groups: Iterable[Sequence[Option]], penalty: float, steps: int = 40) -> dict[str, float]:
    """Maximises each group's probability of its correct options, less an L2 `penalty`."""
    useful = [group for group in groups if len({option.correct for option in group}) == 2]
    options = [option for group in useful for option in group]
    if not options:
        return {}
    names: dict[str, int] = {}
    columns = numpy.array(
        [names.setdefault(f, len(names)) for o in options for f in o.features], int
    )
    arrays = Groups(
        numpy.array([len(group) for group in useful]),
        numpy.array([option.correct for option in options], bool),
        numpy.repeat(numpy.arange(len(options)), [len(option.features) for option in options]),
        columns,
        numpy.concatenate([o.values or numpy.ones(len(o.features)) for o in options]),
        numpy.array([option.base for option in options]),
    )
    fitted = fit_arrays([arrays], numpy.ones(len(names)), penalty, steps).round(4).tolist()
    return {name: w for name, w in zip(names, fitted, strict=True) if abs(w) > _NEGLIGIBLE}
