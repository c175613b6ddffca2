"""Making a system homogeneous, as one uses `a * b * c = 1` to give both sides of an inequality one degree.

A condition with terms of two degrees bounds the scale of the variables from below or from above. Suitable powers of a
lower and an upper bound multiply to a condition that is free of the scale.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass

from flint import fmpq

from lakatos.algebra.ring import Polynomial
from lakatos.prove.inequalities.derivation import NONNEGATIVE, NONZERO, ZERO, Fact, restated, term, total
from lakatos.prove.inequalities.system import System

_HIGHEST_DEGREE = 18


@dataclass(frozen=True)
class _Comparison:
    """`gap` is the sign of `large - small`, where `small` is not negative and both are homogeneous."""

    gap: Fact
    small: Fact

    @property
    def large(self) -> Fact:
        return self.gap + self.small

    @property
    def excess(self) -> int:
        return self.large.degree - self.small.degree

    def __mul__(self, other: _Comparison) -> _Comparison:
        gap = total([self.gap * other.large, self.small * other.gap])
        return _Comparison(gap, self.small * other.small)

    def __pow__(self, exponent: int) -> _Comparison:
        return self if exponent == 1 else self ** (exponent - 1) * self


def scale_free(system: System) -> list[Fact]:
    """The homogeneous conditions, and those that pairs of the others give; nothing if there is no such pair."""
    facts = list(system.facts)
    for equation in system.having(ZERO):
        rules = (each for each in _comparisons(equation, system) if each.small.sign.strict and each.excess > 0)
        if rule := next(rules, None):
            facts = [fact if fact.sign is ZERO else _levelled(fact, equation, rule) for fact in facts]
    comparisons = [found for fact in facts for found in _comparisons(fact, system)]
    products = [fact for fact in facts if fact not in system.facts and len(_parts(fact.poly)) <= 1]
    for lower in (each for each in comparisons if each.excess > 0):
        for upper in (each for each in comparisons if each.excess < 0):
            common = math.lcm(lower.excess, upper.excess)
            p, q = common // lower.excess, common // -upper.excess
            if p * lower.small.degree + q * upper.small.degree <= _HIGHEST_DEGREE:
                first, second = sorted((lower**p, upper**q), key=lambda each: each.large.sign.strict)
                products.append(max((first * second).gap, (second * first).gap, key=lambda fact: fact.sign.strict))
    products = [fact for fact in products if not fact.poly.is_zero() or fact.absurd]
    return products and [*(fact for fact in system.facts if len(_parts(fact.poly)) == 1), *products]


def _levelled(fact: Fact, equation: Fact, rule: _Comparison) -> Fact:
    """With one degree for all those terms whose degrees differ by a multiple of the gap in the equation."""
    low, high = rule.small.poly, rule.large.poly
    gap, parts = rule.excess, _parts(fact.poly)
    degrees = [int(part.total_degree()) for part in parts]
    raises = [max(other - degree for other in degrees if (other - degree) % gap == 0) // gap for degree in degrees]
    most = max(raises)
    if not most or fact.degree + most * low.total_degree() > _HIGHEST_DEGREE:
        return fact
    levelled = sum((part * high**k * low ** (most - k) for part, k in zip(parts, raises, strict=True)), 0 * low)
    scaled = fact * rule.small**most
    return scaled + term((levelled - scaled.poly) / equation.poly) * equation


def _parts(poly: Polynomial) -> list[Polynomial]:
    """The homogeneous ones."""
    parts: dict[int, dict[tuple[int, ...], fmpq]] = {}
    for powers, value in poly.terms():
        parts.setdefault(sum(powers), {})[powers] = value
    return [poly.context().from_dict(part) for part in parts.values()]


def _comparisons(fact: Fact, system: System) -> Iterator[_Comparison]:
    """The ways to read a fact with terms of two degrees. An equation is two inequalities."""
    if fact.sign is NONZERO or len(_parts(fact.poly)) != 2:
        return
    gaps = [restated(side, NONNEGATIVE) for side in (fact, fact.scaled(-1))] if fact.sign is ZERO else [fact]
    for gap in gaps:
        for part in _parts(gap.poly):
            small = system.strict_sign_of(part) or system.sign_of(part)
            if small and small.sign.ordered and small.poly == -part:
                yield _Comparison(gap, small)
