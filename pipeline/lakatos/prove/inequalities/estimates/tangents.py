"""Bounds for each summand by itself, which touch it at a point where the inequality is sharp."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from flint import fmpq

from lakatos.algebra.operations import replaced, roots
from lakatos.algebra.ring import Quotient, Ring
from lakatos.evaluate.rationals import from_flint, to_flint
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Term, Var, children, free_variables, number, op
from lakatos.prove.inequalities.estimates.summands import (
    ONE,
    Sides,
    added,
    factored,
    factors,
    is_algebraic_comparison,
    multiplied,
    order,
    power,
    raised,
    varying_roots,
)
from lakatos.prove.proof.matching import symbol
from lakatos.prove.proof.steps import every

_EXPONENTS = (1, 2, -1, 3)
_MOST_POINTS = 4
_LONGEST_RADICAND = 40
"""In bits. A longer one is not factored."""

_Point: TypeAlias = tuple[fmpq, ...]
_Gauge: TypeAlias = tuple[Term, ...]
"""A rational function of each variable. A tangent is linear in these."""


class _Tangent(NamedTuple):
    """The `plane`, times the square root of a whole number."""

    plane: Term
    surd: int

    def times(self, ring: Ring, factor: Term) -> Term:
        rational = factored(ring, factor * self.plane)
        return rational if self.surd == 1 else rational * op("sqrt", Num(self.surd, Scalar.REAL))


def tangents(
    summands: Sequence[Term],
    variables: Sequence[Var],
    sharp: Sequence[Mapping[Var, Fraction]],
    hypotheses: Sequence[Term],
) -> Iterator[list[Term]]:
    """Lists of a bound for each summand. A factor may stay as it is, while the rest gives way to its tangent."""
    ring, p = Ring(variables), order(summands)
    powers = every(raised(summand, p) for summand in summands)
    if powers is None:
        return
    quotients = list(map(ring.quotient, powers))
    kept = dict.fromkeys(zip(*(_kept(ring, each, p) for each in quotients), strict=True))
    for gauge, point, staying in itertools.product(_gauges(ring, hypotheses), _points(sharp), kept):
        rests = [each / ring.quotient(factor) ** p for each, factor in zip(quotients, staying, strict=True)]
        if all(rest.numerator.is_constant() and rest.denominator.is_constant() for rest in rests):
            continue
        if found := every(_tangent(ring, rest, p, point, gauge) for rest in rests):
            yield [tangent.times(ring, factor) for factor, tangent in zip(staying, found, strict=True)]


def without_roots(
    summands: Sequence[Term], variables: Sequence[Var], sharp: Sequence[Mapping[Var, Fraction]]
) -> Iterator[list[list[Term]]]:
    """For each summand, two rational functions that are likely to lie on either side of it.

    With a tangent `g`, the root of `f` is the geometric mean of `g` and `f/g`. So it lies between those two, and far
    more closely between their harmonic and arithmetic means.
    """
    ring = Ring(variables)
    found = dict.fromkeys(root for summand in summands for root in varying_roots(summand))
    if any(symbol(root) != "sqrt" or len(roots(root)) > 1 for root in found):
        return
    radicands = [children(root)[0] for root in found]
    for point in _points(sharp):
        planes = every(_tangent(ring, ring.quotient(f), 2, point, tuple(variables)) for f in radicands)
        if planes is None:
            continue
        for means in _ends, _means:
            pairs = {root: means(ring, f, g) for root, f, g in zip(found, radicands, planes, strict=True)}
            yield [[_with_values(summand, pairs, side) for side in (0, 1)] for summand in summands]


def _ends(ring: Ring, f: Term, g: _Tangent) -> tuple[Term, Term]:
    return g.times(ring, ONE), g.times(ring, f / (g.surd * g.plane * g.plane))


def _means(ring: Ring, f: Term, g: _Tangent) -> tuple[Term, Term]:
    square = g.surd * g.plane * g.plane
    return g.times(ring, 2 * f / (f + square)), g.times(ring, (f + square) / (2 * square))


def _with_values(summand: Term, pairs: Mapping[Term, tuple[Term, Term]], side: int) -> Term:
    for root, pair in pairs.items():
        summand = replaced(summand, root, pair[side])
    return summand


def _points(sharp: Sequence[Mapping[Var, Fraction]]) -> list[_Point]:
    """The first two, and those on the diagonal that have one of their coordinates."""
    points = [tuple(map(to_flint, point.values())) for point in sharp[:2]]
    points += [(value,) * len(point) for point in points for value in point]
    return list(dict.fromkeys(points))[:_MOST_POINTS]


def _gauges(ring: Ring, hypotheses: Sequence[Term]) -> list[_Gauge]:
    """A small power of each variable; or its part in a hypothesis that bounds a sum with one part for each."""
    gauges = [tuple(power(var, exponent) for var in ring.atoms) for exponent in _EXPONENTS]
    for hypothesis in filter(is_algebraic_comparison, hypotheses):
        sides = Sides.of(hypothesis)
        for side in sides.small, sides.large:
            parts = [[each for each in side if var in free_variables(each)] for var in ring.atoms]
            is_separate = all(len(free_variables(each)) <= 1 and not roots(each) for each in side)
            if is_separate and all(parts):
                gauges.append(tuple(map(added, parts)))
    return list(dict.fromkeys(gauges))


def _kept(ring: Ring, summand: Quotient, p: int) -> tuple[Term, Term, Term]:
    """Nothing; the numerator outside the root; or the power of the variables' sum that leaves the degree 1."""
    numerator = multiplied(power(factor, times // p) for factor, times in factors(ring, summand) if times > 0)
    degree = int(summand.numerator.total_degree() - summand.denominator.total_degree()) // p
    return ONE, numerator, power(added(ring.atoms), degree - 1)


def _tangent(ring: Ring, function: Quotient, p: int, point: _Point, gauge: _Gauge) -> _Tangent | None:
    """Of the `p`-th root of a function, if its value at the point is rational or a square root."""
    level = _value(function, point)
    root = None if level is None else _root(level, p)
    if level is None or root is None:
        return None
    value, surd = root
    rate = 1 if p == 1 else value / (p * level)  # of the root, as the function changes
    terms = [_numeral(value)]
    for index, part in enumerate(gauge):
        own = ring.quotient(part)
        start = _value(own, point)
        if start is None or _slope(own, index, point) == 0:
            return None
        slope = rate * _slope(function, index, point) / _slope(own, index, point)
        terms.append(_numeral(slope) * (part - _numeral(start)))
    return _Tangent(added(terms), surd)


def _value(function: Quotient, point: _Point) -> fmpq | None:
    below = function.denominator(*point)
    return None if below == 0 else function.numerator(*point) / below


def _slope(function: Quotient, index: int, point: _Point) -> fmpq:
    above, below = function.numerator, function.denominator
    return (above.derivative(index) * below - above * below.derivative(index))(*point) / below(*point) ** 2


def _root(value: fmpq, p: int) -> tuple[fmpq, int] | None:
    """The `p`-th root, as a fraction times the square root of a number that has no square factor."""
    if p == 1:
        return value, 1
    if value <= 0 or value.height_bits() > _LONGEST_RADICAND:
        return None
    surd = math.prod(int(prime) for prime, times in (value.p * value.q).factor() if times % 2) if p == 2 else 1
    rest = value / surd
    root = fmpq(rest.p.root(p), rest.q.root(p))
    return (root, surd) if root**p == rest else None


def _numeral(value: fmpq) -> Term:
    return number(from_flint(value), Scalar.REAL)
