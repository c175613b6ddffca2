"""A plot of a claim's table of values, if the claim has one variable."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice

from lakatos.evaluate.evaluator import Algebraic
from lakatos.explorer.values import ROWS, PointTable
from lakatos.kernel.sorts import is_number

_MOST_SERIES = 2
_FEWEST_POINTS = 4
_LARGEST_LINEAR = 2000
"""With a larger value, the small ones would all lie on the axis."""
_CLEARANCE = 0.12
"""The share of the height that keeps the label of 0 clear of the two others."""


@dataclass(frozen=True)
class Plot:
    """Coordinates run from 0 to 1, rightwards and upwards."""

    series: Mapping[int, Sequence[tuple[float, float]]]
    """By the index of a column."""
    across: Sequence[tuple[float, str]]
    up: Sequence[tuple[float, str]]
    logarithmic: bool


def plot(table: PointTable) -> Plot | None:
    """The first columns of numbers, on a scale that is logarithmic away from zero if they range widely."""
    if len(table.variables) != 1 or not is_number(table.variables[0].sort):
        return None
    columns = ((index, _points(table, index)) for index in range(len(table.columns)))
    series = dict(islice(((index, points) for index, points in columns if len(points) >= _FEWEST_POINTS), _MOST_SERIES))
    xs = [x for points in series.values() for x, _ in points]
    ys = [y for points in series.values() for _, y in points]
    if not series or min(ys) == max(ys) or min(xs) == max(xs):
        return None
    logarithmic = max(map(abs, ys)) > _LARGEST_LINEAR

    def across(x: float) -> float:
        return (x - min(xs)) / (max(xs) - min(xs))

    def up(y: float) -> float:
        low, value, high = (math.asinh(each) if logarithmic else each for each in (min(ys), y, max(ys)))
        return (value - low) / (high - low or 1)

    levels = {min(ys), max(ys)}
    if _CLEARANCE < up(0) < 1 - _CLEARANCE:
        levels.add(0.0)
    return Plot(
        {index: [(across(x), up(y)) for x, y in points] for index, points in series.items()},
        [(across(x), _tick(x)) for x in (min(xs), max(xs))],
        [(up(y), _tick(y)) for y in sorted(levels)],
        logarithmic,
    )


def _points(table: PointTable, column: int) -> list[tuple[float, float]]:
    """A row beyond the usual ones is a counterexample, which may lie far out."""
    points = []
    for row in table.rows[:ROWS]:
        value = row.cells[column]
        if isinstance(value, int | Fraction | Algebraic) and not isinstance(value, bool):
            with suppress(OverflowError):
                points.append((float(row.point[0]), float(value)))
    return points


def _tick(value: float) -> str:
    is_whole = value == round(value) and abs(value) < 1e6
    return (f"{value:.6g}" if is_whole else f"{value:.3g}").replace("-", "−")
