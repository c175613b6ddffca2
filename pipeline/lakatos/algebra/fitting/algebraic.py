"""A polynomial equation between `x` and the power series `y` of some terms, fitted to the first and tested on all."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from flint import fmpq_poly

from lakatos.algebra.fitting.recurrences import SPARE_ROWS, convincing
from lakatos.algebra.linear import echelon, rank, relations, residue
from lakatos.evaluate.rationals import Rational, from_flint, to_flint

MOST_DEGREE = 6
MOST_UNKNOWNS = 60
_X = fmpq_poly([0, 1])


@dataclass(frozen=True)
class AlgebraicEquation:
    """`sum(j, coefficients[j](x) * y^j) = 0`."""

    coefficients: tuple[fmpq_poly, ...]
    held_out: int


@dataclass(frozen=True)
class FixedPoint:
    """The series is `head + x^shift * z`, where `z = sum(j, weights[j](x) * z^j)` and `x` divides each later weight."""

    head: fmpq_poly
    shift: int
    weights: tuple[fmpq_poly, ...]

    def terms(self, count: int) -> list[Rational]:
        z = fmpq_poly(0)
        for known in range(1, count + 1):
            value = fmpq_poly(0)
            for weight in reversed(self.weights):
                value = value.mul_low(z, known) + weight.truncate(known)
            z = value
        series = self.head + z.left_shift(self.shift)
        return [from_flint(series[degree]) for degree in range(count)]


def find_equation(terms: Sequence[Rational]) -> AlgebraicEquation | None:
    """Of degree 2 or more in `y`, and the one with the fewest coefficients."""
    length = min(len(terms), 2 * MOST_UNKNOWNS + SPARE_ROWS)
    series = fmpq_poly([to_flint(term) for term in terms])
    powers = [series.pow_trunc(exponent, length) for exponent in range(MOST_DEGREE + 1)]
    rows = [[from_flint(power[index]) for index in range(length)] for power in powers]
    most = min(MOST_UNKNOWNS, length - 2)
    shapes = [(in_y, in_x) for in_y in range(2, MOST_DEGREE + 1) for in_x in range(1, (most + 1) // (in_y + 1))]
    for in_y, in_x in sorted(shapes, key=lambda shape: (shape[0] + 1) * (shape[1] + 1)):
        columns = [[*[0] * shift, *row][:length] for row in rows[: in_y + 1] for shift in range(in_x + 1)]
        reduced = [[residue(entry) for entry in row] for row in zip(*columns, strict=True)]
        if rank(reduced) != len(columns) - 1:
            continue
        held_out = len(terms) - echelon(reduced)[0][-1] - 1
        for vector in relations(columns).values():
            found = tuple(fmpq_poly(vector[place : place + in_x + 1]) for place in range(0, len(vector), in_x + 1))
            if found[0] and found[-1] and convincing(terms, held_out, len(columns) - 1):
                return AlgebraicEquation(found, held_out)
    return None


def fixed_point(equation: AlgebraicEquation, terms: Sequence[Rational]) -> FixedPoint | None:
    """Takes off first terms until the equation for the rest is linear at `x = 0`, and so has one solution."""
    coefficients = list(equation.coefficients)
    for shift, term in enumerate(terms):
        while not any(each[0] for each in coefficients):
            coefficients = [each.right_shift(1) for each in coefficients]
        if (slope := coefficients[1][0]) and not any(each[0] for each in coefficients[2:]):
            weights = [-each / slope for each in coefficients]
            weights[1] += 1
            return FixedPoint(fmpq_poly([to_flint(each) for each in terms[:shift]]), shift, tuple(weights))
        coefficients = _substituted(coefficients, term)
    return None


def _substituted(coefficients: Sequence[fmpq_poly], first: Rational) -> list[fmpq_poly]:
    """The equation for `z`, where `y = first + x*z`."""
    result = [fmpq_poly(0) for _ in coefficients]
    for degree, coefficient in enumerate(coefficients):
        for power, weight in enumerate((fmpq_poly([to_flint(first), 1]) ** degree).coeffs()):
            result[power] += coefficient * weight * _X**power
    return result
