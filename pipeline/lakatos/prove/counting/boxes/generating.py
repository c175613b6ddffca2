"""Generating functions whose poles are 0 and roots of unity: those of sequences that end as quasi-polynomials."""

from __future__ import annotations

import math
from collections import Counter
from dataclasses import dataclass

from flint import fmpq, fmpq_mat, fmpz_poly


def _power(exponent: int) -> fmpz_poly:
    return fmpz_poly([0] * exponent + [1])


@dataclass(frozen=True)
class Generating:
    """A quotient of polynomials in `t`, in lowest terms."""

    numerator: fmpz_poly
    denominator: fmpz_poly

    @staticmethod
    def of(numerator: fmpz_poly, denominator: fmpz_poly) -> Generating:
        common = numerator.gcd(denominator)
        return Generating(numerator // common, denominator // common)

    def __add__(self, other: Generating) -> Generating:
        numerator = self.numerator * other.denominator + other.numerator * self.denominator
        return Generating.of(numerator, self.denominator * other.denominator)

    def scaled(self, factor: int, exponent: int) -> Generating:
        """Times `factor * t^exponent`."""
        numerator = self.numerator * factor * _power(max(exponent, 0))
        return Generating.of(numerator, self.denominator * _power(max(-exponent, 0)))

    def summed(self, stride: int) -> Generating:
        """Divided by `1 - t^stride`."""
        return Generating.of(self.numerator, self.denominator * (1 - _power(stride)))

    @property
    def lowest(self) -> int:
        """The order of its pole at 0."""
        return next(index for index, value in enumerate(self.denominator.coeffs()) if value)

    @property
    def poles(self) -> Counter[int]:
        """The order of the pole at the primitive `d`-th roots of unity, for each `d`."""
        _, factors = self.denominator.right_shift(self.lowest).factor()
        return Counter({int(factor.is_cyclotomic()): int(order) for factor, order in factors})

    @property
    def settled(self) -> int:
        """From here on the terms are those of the quasi-polynomial."""
        return int(self.numerator.degree() - self.denominator.degree()) + 1

    def ends_before(self, start: int) -> bool:
        return self.numerator.is_zero() or (not self.poles and self.settled <= start)

    def terms(self, first: int, count: int) -> list[int]:
        unit, *recurrence = map(int, self.denominator.coeffs()[self.lowest :])
        found: list[int] = []
        for index in range(first + self.lowest + count):
            earlier = sum(c * term for c, term in zip(recurrence, reversed(found), strict=False))
            found.append((int(self.numerator[index]) - earlier) * unit)
        return [found[index + self.lowest] if index + self.lowest >= 0 else 0 for index in range(first, first + count)]

    @property
    def period(self) -> int:
        return math.lcm(*self.poles)

    def polynomials(self) -> list[list[fmpq]]:
        """For each residue of `n` modulo the period, the coefficients in `n` of the terms from `settled` on."""
        period, count = self.period, max(self.poles.values(), default=1)
        first = -(-max(self.settled, 0) // period) * period
        terms, found = self.terms(first, period * count), []
        for residue in range(period):
            powers = [[(first + residue + period * row) ** j for j in range(count)] for row in range(count)]
            found.append(fmpq_mat(powers).solve(fmpq_mat(count, 1, terms[residue::period])).entries())
        return found


ZERO = Generating(fmpz_poly(0), fmpz_poly(1))
ONE = Generating(fmpz_poly(1), fmpz_poly(1))


def strides(poles: Counter[int]) -> list[int]:
    """Numbers `d` for which the product of each `1 - t^d` clears these poles."""
    found = []
    while poles:
        found.append(stride := max(poles))
        poles = poles - Counter(d for d in poles if stride % d == 0)
    return found
