"""Fits a conditional log-linear model with latent choices."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy

from semparse.optimising import Vector, dot, minimised

_NEGLIGIBLE = 2e-3


@dataclass(slots=True)
class Option:
    features: Sequence[str]
    correct: bool
    base: float = 0.0  # a part of the score that is not fitted
    values: Sequence[float] = ()  # of the features; by default 1 each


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
    values = numpy.concatenate([o.values or numpy.ones(len(o.features)) for o in options])
    rows = numpy.repeat(numpy.arange(len(options)), [len(option.features) for option in options])
    sizes = [len(group) for group in useful]
    group_of, starts = (
        numpy.repeat(numpy.arange(len(useful)), sizes),
        numpy.cumsum([0, *sizes[:-1]]),
    )
    base = numpy.array([option.base for option in options])
    wrong = numpy.array([0.0 if option.correct else -numpy.inf for option in options])

    def normalised(scores: Vector) -> tuple[float, Vector]:
        """The summed log partition, and each option's probability in its group."""
        peaks = numpy.maximum.reduceat(scores, starts)
        masses = numpy.exp(scores - peaks[group_of])
        totals = numpy.add.reduceat(masses, starts)
        return float((peaks + numpy.log(totals)).sum()), masses / totals[group_of]

    def loss(weights: Vector) -> tuple[float, Vector]:
        scores = base + numpy.bincount(rows, weights[columns] * values, len(options))
        (of_all, expected), (of_correct, observed) = normalised(scores), normalised(scores + wrong)
        gradient = numpy.bincount(columns, (expected - observed)[rows] * values, len(names))
        size = penalty / 2 * dot(weights, weights)
        return of_all - of_correct + size, gradient + penalty * weights

    fitted = minimised(loss, numpy.zeros(len(names)), steps).round(4).tolist()
    return {name: w for name, w in zip(names, fitted, strict=True) if abs(w) > _NEGLIGIBLE}
