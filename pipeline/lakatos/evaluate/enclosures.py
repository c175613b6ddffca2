"""Pairs of rationals that enclose a real number: those of a polynomial's roots, and arithmetic on them."""

from __future__ import annotations

import math
from fractions import Fraction
from functools import lru_cache
from typing import Any, TypeAlias

from flint import fmpq, fmpz, fmpz_poly

from lakatos.evaluate.rationals import from_flint, to_flint
from lakatos.kernel.errors import TooCostlyError

MOST_BITS = 1 << 17
"""Of the precision of an enclosure, and of a polynomial's degree times the length of its longest coefficient."""

Enclosure: TypeAlias = tuple[Fraction, Fraction]


@lru_cache(maxsize=4096)
def isolated(coefficients: tuple[int, ...]) -> tuple[Enclosure, ...]:
    """Disjoint enclosures of the real roots. FLINT certifies them, and gives a real root no imaginary part at all."""
    roots: Any = fmpz_poly(list(coefficients)).complex_roots()  # FLINT's stub leaves out the multiplicities
    balls = [root.real for root, _ in roots if root.imag.is_zero()]
    return tuple(sorted((_dyadic(b.mid()) - _dyadic(b.rad()), _dyadic(b.mid()) + _dyadic(b.rad())) for b in balls))


def _dyadic(exact: Any) -> Fraction:
    mantissa, exponent = exact.man_exp()
    return int(mantissa) * Fraction(2) ** int(exponent)


@lru_cache(maxsize=16384)
def refined(coefficients: tuple[int, ...], index: int, bits: int) -> Enclosure:
    """By Newton's steps, each confirmed by a change of sign, and by bisection where one fails."""
    if bits > MOST_BITS:
        raise TooCostlyError("two irrational numbers are too close to tell apart")
    ends = isolated(coefficients)[index] if bits <= 8 else refined(coefficients, index, bits // 2)
    low, high = map(to_flint, ends)
    if high - low <= (width := fmpq(1, 1 << bits)):
        return ends
    polynomial = fmpz_poly(list(coefficients))
    derivative, rising = polynomial.derivative(), polynomial(high) > 0
    guess = (low + high) / 2
    while high - low > width:
        if slope := derivative(guess):
            guess = ((guess - polynomial(guess) / slope) * 4 / width).floor() * width / 4
        if not low < guess < high:
            guess = (low + high) / 2
        for cut in (guess - width / 2, guess + width / 2, (low + high) / 2):
            if low < cut < high:
                low, high = (low, cut) if (polynomial(cut) > 0) == rising else (cut, high)
    return Fraction(from_flint(low)), Fraction(from_flint(high))


def added(a: Enclosure, b: Enclosure) -> Enclosure:
    return a[0] + b[0], a[1] + b[1]


def multiplied(a: Enclosure, b: Enclosure) -> Enclosure:
    corners = [p * q for p in a for q in b]
    return min(corners), max(corners)


def rooted(ends: Enclosure, order: int, bits: int) -> Enclosure:
    low, high = (whole_root(max(0, math.floor(end * 2 ** (order * bits))), order) for end in ends)
    return Fraction(low, 2**bits), Fraction(high + 1, 2**bits)


def whole_root(number: int, order: int) -> int:
    """Rounded down."""
    return min(number, 1) if order >= number.bit_length() else int(fmpz(number).root(order))
