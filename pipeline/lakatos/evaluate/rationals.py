"""Python's rational numbers as FLINT's, and back."""

from __future__ import annotations

from fractions import Fraction
from typing import TypeAlias

from flint import fmpq

Rational: TypeAlias = int | Fraction


def to_flint(value: Rational) -> fmpq:
    return fmpq(value.numerator, value.denominator)


def from_flint(value: fmpq) -> Rational:
    """An `int` if it is whole."""
    return int(value.p) if value.q == 1 else Fraction(int(value.p), int(value.q))
