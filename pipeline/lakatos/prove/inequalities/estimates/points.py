"""Points that meet the hypotheses, in floating point. They only tell which steps are not worth trying."""

from __future__ import annotations

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from lakatos.kernel.terms import Num, Op, Term, Var, children
from lakatos.prove.inequalities.estimates.summands import is_algebraic_comparison
from lakatos.prove.proof.matching import symbol

Values: TypeAlias = NDArray[np.float64]
Mask: TypeAlias = NDArray[np.bool_]

_TOLERANCE = 1e-10
_CLEAR = 1e-5
_TINY = 1e-12
"""It stands for 0, where a variable has to be positive."""
_ROUND = (1.0, _TINY, 2.0, 3.0, 0.5, 4.0, 1.5)
_MOST_ROUND = 2500
_UNIT = 60
"""A simple coordinate has a denominator that divides it."""
_ON_THE_GRID, _AS_TIGHT = 1e-7, 1e-8
_SCATTERED = 1500
_SPREADS = (0.2, 0.7, 1.5, 4)
"""Of the logarithms of the scattered coordinates."""
_NUDGES = (0.3, 0.03, 0.003)
_NEAR_EACH_CORNER = 8
_NEAR_THE_ORIGIN = 1e-2
_WIDEST_SCALING, _STRIDE, _BISECTIONS = 16.0, 0.5, 48
"""The logarithm of the factor by which a point is scaled is sought by strides, and then by halving to the last bit."""
_LONGEST_NUMERAL = 1000
"""In bits. A float holds little more."""
_OPERATIONS: Mapping[str, np.ufunc] = {
    "add": np.add,
    "sub": np.subtract,
    "mul": np.multiply,
    "div": np.divide,
    "neg": np.negative,
    "sqrt": np.sqrt,
}


def at_most(small: Values, large: Values) -> Mask:
    """Up to rounding. It is false where either has no value."""
    return np.asarray(small <= large + _TOLERANCE * (np.abs(small) + np.abs(large)) + 100 * _TINY**2)


@dataclass(frozen=True)
class Points:
    """`table` has a row for each variable, and a column for each point."""

    variables: tuple[Var, ...]
    table: Values
    _values: dict[Term, Values] = field(default_factory=dict)

    def __len__(self) -> int:
        return int(self.table.shape[1])

    def value(self, term: Term) -> Values:
        if term not in self._values:
            self._values[term] = self._value(term)
        return self._values[term]

    def _value(self, term: Term) -> Values:
        match term:
            case Num(value):
                return np.full(len(self), float(value) if value.bit_length() < _LONGEST_NUMERAL else np.nan)
            case Var():
                return np.asarray(self.table[self.variables.index(term)])
            case Op("npow", (base, Num(exponent))):
                return self.value(base) ** exponent
            case Op("radical", (Num(index), radicand)):
                return np.copysign(np.abs(self.value(radicand)) ** (1 / index), self.value(radicand))
        return np.asarray(_OPERATIONS[symbol(term)](*map(self.value, children(term))))

    def meet(self, comparison: Term) -> Mask:
        left, right = map(self.value, children(comparison))
        if symbol(comparison) == "eq":
            return at_most(left, right) & at_most(right, left)
        return at_most(left, right)

    def meet_clearly(self, comparison: Term) -> Mask:
        """A strict inequality has to hold by more than rounding, as its bound is often a pole."""
        left, right = map(self.value, children(comparison))
        if symbol(comparison) == "lt":
            return np.asarray(right - left > _CLEAR * (np.abs(left) + np.abs(right)))
        return self.meet(comparison)

    def where(self, mask: Mask) -> Points:
        return Points(self.variables, self.table[:, mask])

    def where_valued(self, comparison: Term) -> Points:
        """Rounding may have put a point just outside the domain of a root."""
        left, right = map(self.value, children(comparison))
        return self.where(np.isfinite(left) & np.isfinite(right))

    def tightest(self, inequality: Term) -> list[dict[Var, Fraction]]:
        """Those with simple coordinates at which the sides are nearest. There is one for each set of coordinates."""
        simple = self.where(np.abs(self.table * _UNIT - np.rint(self.table * _UNIT)).max(axis=0) < _ON_THE_GRID)
        left, right = map(simple.value, children(inequality))
        gaps = np.nan_to_num((right - left) / (np.abs(left) + np.abs(right) + 1), nan=np.inf)
        found = {}
        for column in simple.table[:, gaps <= gaps.min(initial=np.inf) + _AS_TIGHT].T:
            point = [Fraction(round(x * _UNIT), _UNIT) for x in column]
            found[tuple(sorted(point))] = point
        ordered = sorted(found.values(), key=lambda point: sum(abs(x - 1) for x in point))
        return [dict(zip(self.variables, point, strict=True)) for point in ordered]


def sampled(variables: Sequence[Var], hypotheses: Sequence[Term]) -> Points:
    """Round points, at which equality is likely, points near those, and scattered ones of all sizes."""
    names = tuple(variables)
    comparisons = list(filter(is_algebraic_comparison, hypotheses))
    points = Points(names, _anywhere(len(names)))
    equations = [h for h in comparisons if symbol(h) == "eq"]
    tables = [_scaled_onto(points, h) for h in equations[:1] or comparisons]
    points = Points(names, np.hstack(tables if equations else [points.table, *tables]))
    for comparison in comparisons:
        points = points.where(points.meet_clearly(comparison))
    return points


def _anywhere(dimension: int) -> Values:
    def grid(coordinates: Sequence[float]) -> Values:
        return np.array(list(itertools.product(coordinates, repeat=dimension))).T

    rng = np.random.default_rng(0)
    rounded = grid(_ROUND[: int(_MOST_ROUND ** (1 / dimension))])
    corners = np.tile(grid((1.0, _TINY)), _NEAR_EACH_CORNER)
    near = [np.abs(corners + nudge * rng.normal(size=corners.shape)) for nudge in _NUDGES]
    scattered = np.exp(rng.normal(size=(dimension, _SCATTERED)) * rng.choice(_SPREADS, _SCATTERED))
    signed = scattered[:, ::3] * rng.choice([-1, 1], scattered[:, ::3].shape)
    table = rng.permutation(np.hstack([rounded, *near, scattered, signed]), axis=1)
    return np.asarray(table[:, np.abs(table).max(axis=0) > _NEAR_THE_ORIGIN])


def _scaled_onto(points: Points, comparison: Term) -> Values:
    """The largest multiple of each point at which the two sides cross, if one is found. Poles tend to lie lower."""
    left, right = children(comparison)

    def is_below(logarithms: Values) -> Mask:
        scaled = Points(points.variables, points.table * np.exp(logarithms))
        return scaled.value(left) < scaled.value(right)

    far_out = is_below(np.full(len(points), _WIDEST_SCALING))
    low, step = np.full(len(points), np.nan), _STRIDE
    for logarithm in np.arange(-_WIDEST_SCALING, _WIDEST_SCALING, _STRIDE):
        low[is_below(np.full(len(points), logarithm)) != far_out] = logarithm
    crosses = np.isfinite(low)
    for _ in range(_BISECTIONS if crosses.any() else 0):
        step /= 2
        low = np.where(is_below(low + step) != far_out, low + step, low)
    return np.asarray((points.table * np.exp(low))[:, crosses])
