"""Signs that are evident from bounds on the variables.

A polynomial is expanded in powers of the distances from each variable to its bounds: Bernstein's basis where there are
two, Taylor's where there is one, and even powers where there is none. If no coefficient is negative, neither is the
polynomial. On a box small enough, this shows every sign that is strict there.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from lakatos.algebra.ring import Polynomial, coefficients
from lakatos.prove.inequalities.derivation import Fact, Rational, constant_of, term, total, variables_of

_MOST_COEFFICIENTS = 1500
"""Bernstein's basis is dense. Where it would have more members, only the lower bounds are used."""


@dataclass(frozen=True)
class Bounds:
    """`lower` speaks of `x - a` and `upper` of `b - x`, for numbers `a` and `b`."""

    lower: Fact | None = None
    upper: Fact | None = None

    @property
    def ends(self) -> tuple[Rational | None, Rational | None]:
        return self.lower and -constant_of(self.lower.poly), self.upper and constant_of(self.upper.poly)


Box: TypeAlias = Mapping[int, Bounds]


def evident(poly: Polynomial, box: Box) -> Fact | None:
    """That the polynomial is positive, or at least not negative, if its expansion shows it."""
    degrees = poly.degrees()
    if any(degree % 2 and var not in box for var, degree in enumerate(degrees)):  # the common case, and a quick no
        return None
    enclosed = [var for var, bounds in box.items() if bounds.lower and bounds.upper]
    if math.prod(int(degrees[var]) + 1 for var in enclosed) > _MOST_COEFFICIENTS:
        box = {var: Bounds(bounds.lower) if var in enclosed else bounds for var, bounds in box.items()}
    least = None if poly.is_zero() else _least(poly, box)
    if least is None:
        return None
    if least == 0 or poly.is_constant():
        return _assembled(poly, box)
    return _assembled(poly - least, box) + term(poly**0 * least)


def _first(poly: Polynomial, box: Box) -> tuple[int, Bounds]:
    present = variables_of(poly)
    return next(((var, box[var]) for var in box if var in present), (present[0], Bounds()))


def _least(poly: Polynomial, box: Box) -> Rational | None:
    """The most that can be taken from the polynomial and leave no coefficient negative, if that is at least 0."""
    if poly.is_constant():
        value = constant_of(poly)
        return value if value >= 0 else None
    var, ends = _first(poly, box)
    margins = []
    for power, digit in enumerate(_digits(poly, var, ends)):
        if power % 2 and not (ends.lower or ends.upper or digit.is_zero()):
            return None
        if (margin := _least(digit, box)) is None:
            return None
        margins.append(margin)
    return min(margins) if ends.lower and ends.upper else margins[0]


def _digits(poly: Polynomial, var: int, ends: Bounds) -> Iterator[Polynomial]:
    """The coefficients in one variable. Between two bounds, those of the basis that sums to 1."""
    base = ends.lower or ends.upper
    if base is None:
        yield from coefficients(poly, var)
        return
    generators = list(poly.context().gens())
    generators[var] = 2 * generators[var] - base.poly if ends.lower else base.poly
    taylor = coefficients(poly.compose(*generators), var)
    if not (ends.lower and ends.upper):
        yield from taylor
        return
    width, degree = constant_of(ends.lower.poly + ends.upper.poly), len(taylor) - 1
    for k in range(degree + 1):
        yield sum((taylor[j] * (width**j * math.comb(k, j) / math.comb(degree, j)) for j in range(1, k + 1)), taylor[0])


def _assembled(poly: Polynomial, box: Box) -> Fact:
    """The fact whose polynomial is this one, which is not 0 and has no negative coefficient."""
    if poly.is_constant():
        return term(poly)
    var, ends = _first(poly, box)
    digits = list(_digits(poly, var, ends))
    parts = {k: _assembled(digit, box) for k, digit in enumerate(digits) if not digit.is_zero()}
    if ends.lower and ends.upper:
        width, degree = constant_of(ends.lower.poly + ends.upper.poly), len(digits) - 1
        return total(
            (ends.lower**k * ends.upper ** (degree - k) * part).scaled(math.comb(degree, k) / width**degree)
            for k, part in parts.items()
        )
    base = ends.lower or ends.upper or term(poly.context().gen(var))
    power, result = parts.popitem()
    for lower, part in reversed(parts.items()):
        power, result = lower, result * base ** (power - lower) + part
    return result * base**power
