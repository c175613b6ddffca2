"""Exact arithmetic on the numbers `a + b*sqrt(d)`."""

from __future__ import annotations

import math
from dataclasses import dataclass
from fractions import Fraction

from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Term, op


@dataclass(frozen=True)
class Surd:
    """Those in one computation share their `d`, which is no square unless every `b` is 0."""

    a: Fraction
    b: Fraction
    d: int

    def rational(self, value: Fraction | int) -> Surd:
        return Surd(Fraction(value), Fraction(0), self.d)

    def __add__(self, other: Surd) -> Surd:
        return Surd(self.a + other.a, self.b + other.b, self.d)

    def __neg__(self) -> Surd:
        return Surd(-self.a, -self.b, self.d)

    def __sub__(self, other: Surd) -> Surd:
        return self + -other

    def __mul__(self, other: Surd) -> Surd:
        return Surd(self.a * other.a + self.d * self.b * other.b, self.a * other.b + self.b * other.a, self.d)

    def __truediv__(self, other: Surd) -> Surd:
        norm = other.a**2 - other.d * other.b**2
        return self * Surd(other.a / norm, -other.b / norm, self.d)

    def __lt__(self, other: Surd) -> bool:
        return (self - other).sign < 0

    @property
    def term(self) -> Term:
        """Over one denominator, as in `(1 + sqrt(5))/2`."""
        unit = math.lcm(self.a.denominator, self.b.denominator)
        whole, times = Num(int(self.a * unit), Scalar.REAL), int(abs(self.b) * unit)
        root = op("sqrt", Num(self.d, Scalar.REAL))
        multiple = root if times == 1 else times * root
        top: Term
        if not self.b:
            top = whole
        elif not self.a:
            top = multiple if self.b > 0 else -multiple
        elif self.b < 0:
            top = whole - multiple
        else:
            top = whole + multiple if self.a > 0 else multiple - -whole
        return top if unit == 1 else top / unit

    @property
    def sign(self) -> int:
        signed_squares = self.a * abs(self.a) + self.d * self.b * abs(self.b)
        return (signed_squares > 0) - (signed_squares < 0)
