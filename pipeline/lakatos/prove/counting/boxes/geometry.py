"""What a plan needs to know of a polyhedron: whether it is empty, where it is unbounded, and its origin."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import lru_cache

from flint import fmpz_mat

from lakatos.algebra.linear import solve
from lakatos.prove.counting.boxes.weights import Form, Vector, inner

_ROUNDING = 1e-9


def contradiction(bounds: Sequence[Form]) -> Vector | None:
    """Multipliers with which the bounds add up to a negative constant. Floating point chooses the bounds."""
    import numpy as np
    from scipy.optimize import nnls

    if not bounds:
        return None
    columns = [(*bound.slopes, bound.constant) for bound in bounds]
    target = [0] * len(bounds[0].slopes) + [-1]
    rough, error = nnls(np.array(columns, dtype=float).T, np.array(target, dtype=float), maxiter=50 * len(bounds))
    if error > _ROUNDING:
        return None
    chosen = [index for index, weight in enumerate(rough) if weight > _ROUNDING]
    exact = solve([columns[index] for index in chosen], target)
    if exact is None or min(exact) < 0:
        return None
    common, weights = math.lcm(*(weight.denominator for weight in exact)), dict(zip(chosen, exact, strict=True))
    return tuple(int(common * weights.get(index, 0)) for index in range(len(bounds)))


@lru_cache(maxsize=4096)
def rays(slopes: tuple[Vector, ...]) -> tuple[Vector, ...]:
    """The edges of the cone on which none of the slopes is negative, by the double description method."""
    size = len(slopes[0])
    lines = [tuple(int(i == j) for j in range(size)) for i in range(size)]
    edges: dict[Vector, int] = {}  # with the set of the facets so far that each lies in, as bits
    for index, facet in enumerate(slopes):
        crossing = next((line for line in lines if inner(facet, line)), None)
        if crossing is None:
            edges = _cut(edges, facet, 1 << index)
            continue
        lines.remove(crossing)
        rising = crossing if inner(facet, crossing) > 0 else tuple(-x for x in crossing)
        lines = [_level(facet, rising, line) for line in lines]
        edges = {_level(facet, rising, edge): facets | 1 << index for edge, facets in edges.items()}
        edges[rising] = (1 << index) - 1
    return tuple(edges)


def _cut(edges: dict[Vector, int], facet: Vector, bit: int) -> dict[Vector, int]:
    heights = {edge: inner(facet, edge) for edge in edges}
    kept = {edge: edges[edge] | (0 if height else bit) for edge, height in heights.items() if height >= 0}
    below = [edge for edge, height in heights.items() if height < 0]
    for high in (edge for edge, height in heights.items() if height > 0):
        for low in below:
            shared = edges[high] & edges[low]
            if sum(shared & facets == shared for facets in edges.values()) == 2:  # they are neighbours
                kept[_level(facet, high, low)] = shared | bit
    return kept


def _level(facet: Vector, rising: Vector, other: Vector) -> Vector:
    """The other vector, moved along the rising one until it lies in the facet."""
    up, height = inner(facet, rising), inner(facet, other)
    moved = [up * y - height * x for x, y in zip(rising, other, strict=True)]
    common = math.gcd(*moved)
    return tuple(x // common for x in moved)


def centre(forms: Sequence[Form]) -> Vector:
    """A lattice point at which the forms have values that are the same for all their translates."""
    values, point = [form.constant for form in forms], [0] * len(forms[0].slopes)
    for pivot, changes, step in _steps(tuple(form.slopes for form in forms)):
        if times := values[pivot] // changes[pivot]:
            values = [value - times * change for value, change in zip(values, changes, strict=True)]
            point = [x - times * y for x, y in zip(point, step, strict=True)]
    return tuple(point)


@lru_cache(maxsize=4096)
def _steps(slopes: tuple[Vector, ...]) -> list[tuple[int, Vector, Vector]]:
    """Hermite's basis of the lattice: for each step, the first form that it changes, and how it changes each."""
    changes, steps = fmpz_mat(slopes).transpose().hnf(True)
    found = []
    for change, step in zip(changes.tolist(), steps.tolist(), strict=True):
        if any(change):
            pivot = next(index for index, value in enumerate(change) if value)
            found.append((pivot, tuple(map(int, change)), tuple(map(int, step))))
    return found
