"""Modulo a power of `p`, the root `A` and its powers are polynomials in `B = A(x^p)`, over a common denominator.

The relation is found by linear algebra on the first terms. By Hensel's lemma it is enough that its right side solves
the equation of `A` modulo that power, which is an identity of polynomials (`Series.Root.multiple`).
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

from flint import nmod_poly

from lakatos.algebra.linear import solve_modulo
from lakatos.algebra.ring import Polynomial, composed, content
from lakatos.budget import Meter
from lakatos.evaluate.rationals import to_flint
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import TRUE, Term, Var
from lakatos.kernel.totalizing import SERIES_VARIABLE as X
from lakatos.prove.proof.steps import Assumption
from lakatos.prove.series.equations import OutOfClassError
from lakatos.prove.series.roots import Root
from lakatos.prove.series.tower import Tower, TowerRule

SPREAD = Var("B", Scalar.SERIES)
_DEGREES, _SPARE_TERMS = (4, 12, 32), 24
"""A relation is sought with polynomials of these degrees in turn, from so many more terms than twice the unknowns."""
_LONGEST_DENOMINATOR = 64


@dataclass(frozen=True)
class Cofactors:
    """`x^shift * unit` times a relation is `m * rest`, plus multiples of the equations of `A` and of `B`."""

    shift: int
    unit: Polynomial
    rest: Polynomial
    first: Polynomial
    second: Polynomial


@dataclass(frozen=True)
class Lift:
    """`E(x^p) * A^i` is `E(x)` times the sum of `rows[i][j] * B^j`, where `E` is the denominator."""

    denominator: nmod_poly
    rows: list[list[nmod_poly]]
    witnesses: list[Cofactors]


class Frobenius:
    def __init__(self, tower: Tower, root: Root, prime: int, modulus: int, meter: Meter) -> None:
        self._tower, self._root, self._prime, self._modulus, self._meter = tower, root, prime, modulus, meter
        ring = tower.ring
        self._x, self._a, self._b = (ring.generator(each) for each in (X, root.name, SPREAD))
        self._weights = ring.coefficients(self._a - self._x * root.right, root.name)
        """Those of the equation of `A`, by its powers."""

    def reduced(self, polynomial: Polynomial) -> nmod_poly:
        """Of one in `x`."""
        parts = self._tower.ring.coefficients(polynomial, X)
        return nmod_poly([int(part.leading_coefficient()) for part in parts], self._modulus)

    def lifted(self, polynomial: nmod_poly, step: int = 1) -> Polynomial:
        return sum((int(c) * self._x ** (step * k) for k, c in enumerate(polynomial.coeffs())), 0 * self._x)

    def lift(self) -> Lift:
        one, degree = nmod_poly([1], self._modulus), len(self._weights) - 1
        quotients = [(one, [one]), *(self._quotient(power, degree) for power in range(1, max(2, degree)))]
        denominator, rows = self._over_one_denominator(quotients)
        cofactor = self._cofactor(*quotients[1])
        above, below = self.lifted(denominator, self._prime), self.lifted(denominator)
        relations = (above * self._a**power - below * self._in_spread(row) for power, row in enumerate(rows))
        witnesses = [self._witness(each, cofactor if power else cofactor**0) for power, each in enumerate(relations)]
        return Lift(denominator, rows, witnesses)

    def _in_spread(self, row: Sequence[nmod_poly]) -> Polynomial:
        return sum((self.lifted(each) * self._b**power for power, each in enumerate(row)), 0 * self._b)

    def _spread(self, polynomial: nmod_poly) -> nmod_poly:
        return polynomial.compose(nmod_poly([0, 1], self._modulus) ** self._prime)

    def _expansion(self, length: int) -> nmod_poly:
        parts = [self.reduced(each) for each in self._tower.ring.coefficients(self._root.right, self._root.name)]
        series = nmod_poly([], self._modulus)
        for known in range(1, length):
            total = 0 * series
            for part in reversed(parts):
                total = total.mul_low(series, known) + part
            series = total.truncate(known).left_shift(1)
        return series

    def _quotient(self, power: int, most_powers: int) -> tuple[nmod_poly, list[nmod_poly]]:
        """`D` with the constant term 1, and the `U[j]`, for which `D * A^power` starts as the sum of `U[j] * B^j`."""
        for degree in _DEGREES:
            for width in range(1, most_powers + 1):
                length = 2 * (width + 1) * degree + _SPARE_TERMS
                series = self._expansion(length)
                target, spread = (series**power).truncate(length), self._spread(series).truncate(length)
                columns = [(spread**j).left_shift(k) for j in range(width) for k in range(degree + 1)]
                columns += [-target.left_shift(k) for k in range(1, degree + 1)]
                rows = [[int(column[k]) for column in (*columns, target)] for k in range(length)]
                if (found := solve_modulo(rows, self._modulus, self._meter.check)) is not None:
                    *above, below = (found[k : k + degree + 1] for k in range(0, len(found), degree + 1))
                    return nmod_poly([1, *below], self._modulus), [nmod_poly(each, self._modulus) for each in above]
        raise OutOfClassError

    def _over_one_denominator(
        self, quotients: Sequence[tuple[nmod_poly, list[nmod_poly]]]
    ) -> tuple[nmod_poly, list[list[nmod_poly]]]:
        """The least power `E` of the radical of the denominators for which each `E(x^p) * U / (E * D)` is whole."""
        radical = denominator = nmod_poly([1], self._modulus)
        product = math.prod((below for below, _ in quotients), start=radical)
        for factor, _ in nmod_poly([int(c) for c in product.coeffs()], self._prime).factor()[1]:
            radical *= nmod_poly([int(c / factor[0]) for c in factor.coeffs()], self._modulus)
        for _ in range(_LONGEST_DENOMINATOR // max(1, radical.degree())):
            spread = self._spread(denominator)
            rows = [[_divided(spread * each, denominator * below) for each in above] for below, above in quotients]
            if all(each is not None for row in rows for each in row):
                return denominator, [[each for each in row if each is not None] for row in rows]
            denominator *= radical
        raise OutOfClassError

    def _cofactor(self, below: nmod_poly, above: Sequence[nmod_poly]) -> Polynomial:
        """The difference quotient of the equation between `A` and `U / D`, without denominators."""
        d, u, degree = self.lifted(below), self._in_spread(above), len(self._weights) - 1
        parts = (c * d ** (degree - k) * ((d * self._a) ** k - u**k) for k, c in enumerate(self._weights))
        return self._modulo(sum(parts, 0 * d) / (d * self._a - u))

    def _modulo(self, polynomial: Polynomial) -> Polynomial:
        return self._tower.ring.from_terms((powers, int(c) % self._modulus) for powers, c in polynomial.terms())

    def _witness(self, relation: Polynomial, cofactor: Polynomial) -> Cofactors:
        ring, modulus = self._tower.ring, self._modulus
        spread = [composed(each, (self._x, self._x**self._prime)) for each in self._weights]
        rules: dict[Term, TowerRule] = {}
        for name, weights in (self._root.name, self._weights), (SPREAD, spread):
            equation = sum((c * ring.generator(name) ** k for k, c in enumerate(weights)), 0 * relation)
            rules[name] = TowerRule(equation, len(weights) - 1, weights[-1], Assumption(TRUE))
        reduction = self._tower.reduced(self._modulo(cofactor * relation), rules)
        multiples = [reduction.cofactors.get(rule.proof, 0 * relation) for rule in rules.values()]
        unit = to_flint(content(reduction.scale, *multiples))
        shift, lowest = next((k, c) for k, c in enumerate(ring.coefficients(reduction.scale / unit, X)) if c)
        first = int(lowest.leading_coefficient())
        if math.gcd(first, modulus) != 1:
            raise OutOfClassError
        scale, own, lifted = (self._modulo(pow(first, -1, modulus) * c / unit) for c in (reduction.scale, *multiples))
        whole = self._modulo(scale * cofactor)
        rest = whole * relation - own * rules[self._root.name].polynomial - lifted * rules[SPREAD].polynomial
        if not self._modulo(rest).is_zero():
            raise OutOfClassError
        return Cofactors(shift, whole / self._x**shift, rest / modulus, own, lifted)


def _divided(a: nmod_poly, b: nmod_poly) -> nmod_poly | None:
    """By a polynomial with the constant term 1. Its top terms may be nilpotent, so the quotient can be the longer."""
    length = a.degree() + b.degree() + 1
    quotient = a.mul_low(b.inverse_series_trunc(length), length) if length > 0 else a
    return quotient if quotient * b == a else None
