"""Bounds for each summand by itself, which touch it at a point where the inequality is sharp."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from flint import fmpq, fmpz

from lakatos.algebra.ring import Quotient, Ring
from lakatos.evaluate.rationals import from_flint, to_flint
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Term, Var, number
from lakatos.prove.inequalities.estimates.summands import (
    ONE,
    added,
    factored,
    factors,
    multiplied,
    order,
    power,
    raised,
)

_EXPONENTS = (1, 2, -1, 3)
"""A tangent is linear in one of these powers of the variables."""
_MOST_POINTS = 4


def tangents(
    summands: Sequence[Term], variables: Sequence[Var], sharp: Sequence[Mapping[Var, Fraction]]
) -> Iterator[list[Term]]:
    """Lists of a bound for each summand. A factor may stay as it is, while the rest gives way to its tangent."""
    ring, p = Ring(variables), order(summands)
    powers = [raised(summand, p) for summand in summands]
    if None in powers:
        return
    quotients = [ring.quotient(each) for each in powers if each is not None]
    points = [tuple(point.values()) for point in sharp[:2]]
    points += [(value,) * len(variables) for point in points for value in point]
    kept = dict.fromkeys(zip(*(_kept(ring, each, p) for each in quotients), strict=True))
    for exponent, point, staying in itertools.product(_EXPONENTS, list(dict.fromkeys(points))[:_MOST_POINTS], kept):
        rests = [each / ring.quotient(factor) ** p for each, factor in zip(quotients, staying, strict=True)]
        if all(rest.numerator.is_constant() and rest.denominator.is_constant() for rest in rests):
            continue
        planes = [_tangent(ring, rest, p, [to_flint(x) for x in point], exponent) for rest in rests]
        if None not in planes:
            yield [factored(ring, factor * plane) for factor, plane in zip(staying, planes, strict=True) if plane]


def _kept(ring: Ring, summand: Quotient, p: int) -> tuple[Term, Term, Term]:
    """Nothing; the numerator outside the root; or the power of the variables' sum that leaves the degree 1."""
    numerator = multiplied(power(factor, times // p) for factor, times in factors(ring, summand) if times > 0)
    degree = int(summand.numerator.total_degree() - summand.denominator.total_degree()) // p
    return ONE, numerator, power(added(ring.atoms), degree - 1)


def _tangent(ring: Ring, function: Quotient, p: int, point: Sequence[fmpq], exponent: int) -> Term | None:
    """Of the `p`-th root of a function, if its value at the point is rational."""
    above, below = function.numerator, function.denominator
    if below(*point) == 0 or (exponent != 1 and 0 in point):
        return None
    level = above(*point) / below(*point)
    value = level if p == 1 else _root(level, p)
    if value is None:
        return None
    terms = [_numeral(value)]
    for index, (var, at) in enumerate(zip(ring.atoms, point, strict=True)):
        slope = (above.derivative(index)(*point) - level * below.derivative(index)(*point)) / below(*point)
        slope /= p * value ** (p - 1) * exponent * at ** (exponent - 1)
        terms.append(_numeral(slope) * (power(var, exponent) - _numeral(at**exponent)))
    return added(terms)


def _root(value: fmpq, p: int) -> fmpq | None:
    if value <= 0:
        return None
    root = fmpq(fmpz(value.p).root(p), fmpz(value.q).root(p))
    return root if root**p == value else None


def _numeral(value: fmpq) -> Term:
    return number(from_flint(value), Scalar.REAL)
