"""Minimises a smooth function by L-BFGS (Nocedal 1980)."""

from collections.abc import Callable

import numpy
from numpy.typing import NDArray

Vector = NDArray[numpy.float64]
_MEMORY = 8


def dot(a: Vector, b: Vector) -> float:
    """Not BLAS, whose sums depend on its number of threads."""
    return float((a * b).sum())


def minimised(loss: Callable[[Vector], tuple[float, Vector]], point: Vector, steps: int) -> Vector:
    value, gradient = loss(point)
    history: list[tuple[Vector, Vector, float]] = []
    for _ in range(steps):
        direction, factors = -gradient, []
        for moved, changed, curvature in reversed(history):
            factors.append(dot(moved, direction) / curvature)
            direction = direction - factors[-1] * changed
        if history:
            direction = direction * history[-1][2] / dot(history[-1][1], history[-1][1])
        else:
            direction = direction / max(1.0, dot(gradient, gradient) ** 0.5)
        for (moved, changed, curvature), factor in zip(history, reversed(factors), strict=True):
            direction = direction + (factor - dot(changed, direction) / curvature) * moved
        for _ in range(20):
            new_value, new_gradient = loss(point + direction)
            if new_value <= value + 1e-4 * dot(gradient, direction):
                break
            direction = direction / 2
        if value - new_value < 1e-5 * abs(value):
            break
        if (curvature := dot(direction, new_gradient - gradient)) > 0:
            history = [*history[1 - _MEMORY :], (direction, new_gradient - gradient, curvature)]
        point, value, gradient = point + direction, new_value, new_gradient
    return point
