"""Irreducible polynomials in the variables of a formula, and their exact signs and roots at algebraic points."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import TypeAlias

from flint import fmpq, fmpq_mpoly_ctx

from lakatos.algebra.decision.formulas import MOST_DEPTH
from lakatos.algebra.ring import Polynomial, coefficients, constant_term
from lakatos.budget import Meter
from lakatos.evaluate.algebraic import Algebraic, Value, real_roots
from lakatos.evaluate.rationals import from_flint, to_flint
from lakatos.kernel.errors import TooCostlyError

RING = fmpq_mpoly_ctx.get(("x", MOST_DEPTH + 1), "lex")
"""A variable for each depth, and a spare one."""

# Past these, a problem is given up as too costly.
MOST_DEGREE = 32
MOST_BITS = 4000
_MOST_TERMS = 400
_MOST_DEGREE_OF_NORM = 8 * MOST_DEGREE

Point: TypeAlias = tuple[Value, ...]
"""The values of the variables, by depth."""


@dataclass(frozen=True, eq=False)
class Factor:
    """An irreducible polynomial with coprime integer coefficients. A `Space` makes just one of each."""

    polynomial: Polynomial
    number: int

    @cached_property
    def depths(self) -> tuple[int, ...]:
        return tuple(depth for depth, degree in enumerate(self.polynomial.degrees()) if degree > 0)

    @cached_property
    def depth(self) -> int:
        """That of its main variable, the innermost."""
        return self.depths[-1]

    @cached_property
    def coefficients(self) -> list[Polynomial]:
        return coefficients(self.polynomial, self.depth)

    @cached_property
    def degree(self) -> int:
        return len(self.coefficients) - 1


@dataclass(frozen=True)
class Product:
    constant: Fraction
    factors: tuple[Factor, ...]
    """Each as often as it divides."""


class Space:
    """It charges the meter a unit for about 40 microseconds, and raises `TooCostlyError` at a blow-up."""

    def __init__(self, meter: Meter) -> None:
        self.meter = meter
        self._factors: dict[str, Factor] = {}
        self._products: dict[str, Product] = {}
        self._signs: dict[tuple[Factor, Point], int] = {}
        self._roots: dict[tuple[Factor, Point], list[Value]] = {}

    def spend(self, work: int) -> None:
        self.meter.charge(work)
        self.meter.check()

    def product(self, polynomial: Polynomial) -> Product:
        if len(polynomial) > _MOST_TERMS or polynomial.total_degree() > 2 * MOST_DEGREE:
            raise TooCostlyError("the polynomials grow too large")
        text = str(polynomial)
        if text not in self._products:
            if len(text) > MOST_BITS * len(polynomial) // 3 + 1:  # a digit is about three bits
                raise TooCostlyError("the coefficients grow too large")
            self.spend(2 + len(polynomial))
            constant, parts = polynomial.factor()
            factors = [self._factor(part) for part, count in parts for _ in range(count)]
            self._products[text] = Product(Fraction(from_flint(constant)), tuple(factors))
        return self._products[text]

    def _factor(self, polynomial: Polynomial) -> Factor:
        if max(polynomial.degrees()) > MOST_DEGREE:
            raise TooCostlyError("the degree grows too large")
        return self._factors.setdefault(str(polynomial), Factor(polynomial, len(self._factors)))

    def sign(self, factor: Factor, point: Point) -> int:
        key = factor, tuple([point[depth] for depth in factor.depths])
        if key not in self._signs:
            self._signs[key] = self._sign(factor.polynomial, {depth: point[depth] for depth in factor.depths})
        return self._signs[key]

    def product_sign(self, product: Product, point: Point) -> int:
        sign = _sign_of(product.constant)
        for factor in product.factors:
            sign *= self.sign(factor, point)
        return sign

    def deciding(self, product: Product, point: Point) -> tuple[Factor, ...]:
        """Factors whose signs give that of the product: one that vanishes, or else all."""
        vanishing = [factor for factor in product.factors if self.sign(factor, point) == 0]
        return (min(vanishing, key=lambda f: (f.depth, f.degree)),) if vanishing else product.factors

    def roots(self, factor: Factor, point: Point) -> list[Value]:
        """Ascending, in its main variable, where the outer ones have these values. None, if it vanishes everywhere."""
        key = factor, tuple([point[depth] for depth in factor.depths[:-1]])
        if key not in self._roots:
            self._roots[key] = self._find_roots(factor, point[: factor.depth])
        return self._roots[key]

    def _find_roots(self, factor: Factor, point: Point) -> list[Value]:
        values = {depth: point[depth] for depth in factor.depths[:-1]}
        terms = list(factor.coefficients)
        while terms and self._sign(terms[-1], values) == 0:
            terms.pop()
        if len(terms) < 2:
            return []
        polynomial, irrational = _settled(_in_powers(terms, factor.depth), values)
        norm = self._norm(polynomial, irrational)
        if norm.is_zero():  # it vanishes everywhere at some conjugates of the point
            return real_roots([_value(c, values) for c in terms])
        self.spend(2 + int(norm.total_degree()) ** 2)
        roots = real_roots([_constant(c) for c in coefficients(norm, factor.depth)])
        if not irrational:
            self._signs.update({(factor, (*values.values(), root)): 0 for root in roots})
            return roots
        return [root for root in roots if self.sign(factor, (*point, root)) == 0]

    def _sign(self, polynomial: Polynomial, values: dict[int, Value]) -> int:
        polynomial, irrational = _settled(polynomial, values)
        self.spend(1)
        if polynomial.is_constant():
            return _sign_of(_constant(polynomial))
        bits, gap = 32, None
        while True:
            self.spend(1 + len(polynomial) * bits // 64)
            low, high = _enclosure(polynomial, irrational, bits)
            if low > 0 or high < 0:
                return 1 if low > 0 else -1
            if len(irrational) > 1:  # a remainder that is left of one number's polynomial cannot vanish
                gap = self._gap(polynomial, irrational) if gap is None else gap
                if high - low < gap:
                    return 0
            bits *= 2

    def _gap(self, polynomial: Polynomial, irrational: dict[int, Algebraic]) -> Fraction:
        """A positive bound under which the value can only be 0; or 0, if the value is not 0."""
        norm = self._norm(RING.gen(MOST_DEPTH) - polynomial, irrational)
        sizes = [abs(_constant(c)) for c in coefficients(norm, MOST_DEPTH)]
        lowest = next(size for size in sizes if size)
        return Fraction(0) if sizes[0] else lowest / (lowest + max(sizes))

    def _norm(self, polynomial: Polynomial, irrational: dict[int, Algebraic]) -> Polynomial:
        for depth, number in irrational.items():
            degree = int(polynomial.total_degree()) * number.degree
            if degree > _MOST_DEGREE_OF_NORM:
                raise TooCostlyError("an irrational number is too involved to compute with exactly")
            self.spend(1 + degree * len(polynomial) // 8)
            if polynomial.degrees()[depth] > 0:
                polynomial = polynomial.resultant(_minimal(number, depth), depth)
        return polynomial


def _settled(polynomial: Polynomial, values: dict[int, Value]) -> tuple[Polynomial, dict[int, Algebraic]]:
    """With the rational values put in, and reduced by the polynomials of the others, which are returned too."""
    rational: dict[str | int, fmpq] = {d: to_flint(v) for d, v in values.items() if not isinstance(v, Algebraic)}
    polynomial = polynomial.subs(rational) if rational else polynomial
    first: dict[Algebraic, int] = {}
    for depth, value in values.items():
        if isinstance(value, Algebraic) and first.setdefault(value, depth) != depth:
            polynomial = polynomial.compose(*(RING.gen(first[value] if d == depth else d) for d in range(RING.nvars())))
    for number, depth in first.items():
        polynomial %= _minimal(number, depth)
    degrees = polynomial.degrees()
    return polynomial, {depth: number for number, depth in first.items() if degrees[depth] > 0}


def _minimal(number: Algebraic, depth: int) -> Polynomial:
    return _in_powers(number.coefficients, depth)


def _in_powers(terms: Sequence[Polynomial | int], depth: int) -> Polynomial:
    """The polynomial with these coefficients, from the constant up, in the variable of this depth."""
    return sum((c * RING.gen(depth) ** k for k, c in enumerate(terms)), RING.constant(0))


def _enclosure(polynomial: Polynomial, irrational: dict[int, Algebraic], bits: int) -> tuple[Fraction, Fraction]:
    ends = {depth: number.enclosure(bits) for depth, number in irrational.items()}
    low = high = Fraction(0)
    for powers, c in polynomial.terms():
        corners = [Fraction(from_flint(c))]
        for depth, (a, b) in ends.items():
            if power := int(powers[depth]):
                reach = [a**power, b**power, *([Fraction(0)] if a < 0 < b else [])]
                corners = [p * q for p in (min(corners), max(corners)) for q in reach]
        low, high = low + min(corners), high + max(corners)
    return low, high


def _value(polynomial: Polynomial, values: dict[int, Value]) -> Value:
    total: Value = 0
    for powers, c in polynomial.terms():
        term: Value = Fraction(from_flint(c))
        for depth, value in values.items():
            term *= value ** int(powers[depth])
        total += term
    return total


def _constant(polynomial: Polynomial) -> Fraction:
    return Fraction(constant_term(polynomial))


def _sign_of(value: Fraction) -> int:
    return (value > 0) - (value < 0)
