"""Power series over the rationals, of which the first coefficients are known. FLINT does the arithmetic.

Each result says how far it is known, so a coefficient that is read from it is exact. Where the known terms do not show
whether an operation is defined, nothing is known of its result, and the caller learns that it must look further.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass

from flint import ctx, fmpq_poly, fmpq_series

from lakatos.evaluate.metered import Metered
from lakatos.evaluate.rationals import Rational, from_flint, to_flint
from lakatos.evaluate.spelling import abridged
from lakatos.kernel.errors import TooCostlyError, UndefinedError

MOST_ORDER = 100_000
_MOST_BITS = 8 * 32_000_000
"""Of all the coefficients of one series."""
_NEWTON = 5
"""An inverse, root, exponential or logarithm costs about this many products."""


@dataclass(frozen=True)
class Truncated:
    """`terms` and an unknown multiple of `x^known`."""

    terms: fmpq_poly
    known: int

    @property
    def order(self) -> int:
        """The degree of the first term that may not be 0."""
        return next((degree for degree in range(len(self.terms)) if self.terms[degree]), self.known)

    @property
    def height(self) -> int:
        return self.terms.numer().height_bits() + self.terms.denom().bit_length()

    @property
    def growth(self) -> float:
        """The bits that a coefficient gains from one degree to the next, at most, in the powers of this series."""
        return max((c.height_bits() / degree for degree, c in enumerate(self.terms.coeffs()) if degree), default=0)

    def cut(self, known: int) -> Truncated:
        return Truncated(self.terms.truncate(known), min(known, self.known))

    def lowered(self, degree: int) -> Truncated:
        return Truncated(self.terms.right_shift(degree), max(0, self.known - degree))


UNKNOWN = Truncated(fmpq_poly(), 0)


class SeriesArithmetic:
    """Keeps no term from `x^cap` on. It becomes `doubtful` when it cannot tell whether an operation is defined."""

    def __init__(self, meter: Metered, cap: int) -> None:
        if cap > MOST_ORDER + 1:
            raise TooCostlyError(f"a power series is computed to order {MOST_ORDER:,} at most")
        self._meter, self.cap, self.doubtful = meter, cap, False

    def _pay(self, count: int, height: float, products: int = 1) -> None:
        """For a result of `count` coefficients of this many bits."""
        length = count * (8 + math.ceil(height))
        if length > _MOST_BITS:
            raise TooCostlyError("the coefficients of a power series take more than 32 MB")
        self._meter.charge(50 + 2 * count + products * (length >> 6))

    def _doubt(self) -> Truncated:
        self.doubtful = True
        return UNKNOWN

    def constant(self, value: Rational) -> Truncated:
        return Truncated(fmpq_poly([to_flint(value)]), self.cap)

    def variable(self) -> Truncated:
        return Truncated(fmpq_poly([0, 1]), self.cap).cut(self.cap)

    def neg(self, a: Truncated) -> Truncated:
        return self.sub(self.constant(0), a)

    def add(self, a: Truncated, b: Truncated) -> Truncated:
        self._pay(max(len(a.terms), len(b.terms)), a.height + b.height, 0)
        return Truncated(a.terms + b.terms, self.cap).cut(min(a.known, b.known))

    def sub(self, a: Truncated, b: Truncated) -> Truncated:
        return self.add(a, Truncated(-b.terms, b.known))

    def mul(self, a: Truncated, b: Truncated) -> Truncated:
        known = min(self.cap, a.known + b.order, b.known + a.order)
        self._pay(min(known, len(a.terms) + len(b.terms)), a.height + b.height)
        return Truncated(a.terms.mul_low(b.terms, known), known)

    def div(self, a: Truncated, b: Truncated) -> Truncated:
        order = b.order
        if a.order < min(order, a.known):
            raise UndefinedError("a quotient is not a power series")
        if order == b.known or order > a.known:
            return self._doubt()
        a, b = a.lowered(order), b.lowered(order)
        if len(b.terms) == 1:
            return self.mul(a, Truncated(1 / b.terms, b.known))
        first = b.terms[0].height_bits() - 1
        return self.mul(a, self._newton(fmpq_series.inv, b, first))

    def power(self, a: Truncated, exponent: int) -> Truncated:
        if exponent < 0:
            return self.div(self.constant(1), self.power(a, -exponent))
        total = self.constant(1)
        for digit in f"{exponent:b}":
            total = self.mul(total, total)
            if digit == "1":
                total = self.mul(total, a)
        return total

    def sqrt(self, a: Truncated) -> Truncated:
        return self._newton(fmpq_series.sqrt, a, 2) if self._begins(a, 1, "sqrt") else self._doubt()

    def exp(self, a: Truncated) -> Truncated:
        return self._newton(fmpq_series.exp, a, a.known.bit_length()) if self._begins(a, 0, "exp") else self._doubt()

    def log(self, a: Truncated) -> Truncated:
        return self._newton(fmpq_series.log, a, 2) if self._begins(a, 1, "log") else self._doubt()

    def composed(self, outer: Truncated, inner: Truncated, name: str) -> Truncated:
        if not self._begins(inner, 0, name):
            return self._doubt()
        order = inner.order
        if inner.terms.is_gen():
            return outer.cut(inner.known)
        known = min(self.cap, inner.known, outer.known * order)
        if min(len(inner.terms), known) > order + 1:
            count = min(len(outer.terms), known // order + 1)
            self._pay(known, outer.height + known * (1 + inner.growth), 2 * math.isqrt(count) + 1)
            return _by_flint(lambda f, g: f(g), known, outer, inner)
        scale, coefficients = inner.terms[order], outer.terms.coeffs()[: -(-known // order)]
        self._pay(known, outer.height + len(coefficients) * (scale.height_bits() - 1))
        spread = fmpq_poly()
        for degree, c in reversed(list(enumerate(coefficients))):
            spread[degree * order] = c * scale**degree
        return Truncated(spread, known)

    def _begins(self, a: Truncated, first: int, name: str) -> bool:
        """False if the constant term is not known."""
        if a.known and a.terms[0] != first:
            found = abridged(from_flint(a.terms[0]))
            raise UndefinedError(f"the argument of {name} must have the constant term {first}, and has {found}")
        return a.known > 0

    def _newton(self, operation: Callable[[fmpq_series], fmpq_series], a: Truncated, gain: int) -> Truncated:
        """`gain` is what the operation itself adds to the growth of coefficients."""
        self._pay(a.known, a.height + a.known * (1 + gain + a.growth) / 2, _NEWTON)
        return _by_flint(operation, a.known, a)


def _by_flint(operation: Callable[..., fmpq_series], known: int, *args: Truncated) -> Truncated:
    if known == 0:
        return UNKNOWN
    former, ctx.cap = ctx.cap, known
    try:
        result = operation(*(fmpq_series(arg.terms, prec=known) for arg in args))
    finally:
        ctx.cap = former
    return Truncated(fmpq_poly(result.coeffs()), known)
