"""Integer points on conics, whose least may have any number of digits.

Completing squares turns a quadratic equation in two integers into `X^2 - D*U^2 = N`. Its solutions are the products
of a few fundamental ones with the powers of a unit or, if `D` is a square, come from the divisors of `N`.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import product
from typing import Any

from lakatos.algebra.ring import Polynomial
from lakatos.evaluate.guards import guards
from lakatos.evaluate.metered import Metered
from lakatos.kernel.errors import TooCostlyError
from lakatos.kernel.sorts import Scalar, is_integer
from lakatos.kernel.terms import Num, Op, Term, Var, conjunction, free_variables, subterms
from lakatos.refute.hunt import Hunt, Steps
from lakatos.refute.judge import Outcome
from lakatos.refute.points.equations import equations, ring_in

_NAME = "a Pell equation"
_SYMPY = 12_000
"""The price of importing it."""
_MOST_POWERS = 24
"""Of the unit. Later solutions than the first are needed where the claim has a congruence or a bound too."""
_MOST_PERIOD = 10_000
"""Of the continued fraction. The unit then has some thousands of digits."""
_MOST_EFFORT = 100_000
"""Divisors of `N` times the length of the unit: SymPy expands a continued fraction for each square root."""
_MOST_NORM = 1 << 90
"""SymPy factors `N` again, and cannot be interrupted."""
_MOST_BITS = 1 << 16
"""Of a solution that is tried."""
_ROOT = Var("", Scalar.INT)


def conics(hunt: Hunt) -> Steps:
    for equation in _equations(hunt):
        variables = free_variables(equation)
        if len(variables) != 2 or any(not is_integer(var.sort) for var in variables):
            continue
        for polynomial in equations(ring_in(variables), [equation]):
            conic = _Conic.of(polynomial, *variables)
            if conic is None:
                continue
            unit = _unit(conic.discriminant)
            hunt.spend(1000)
            yield _SYMPY if unit or conic.discriminant < 0 else 0
            for point in conic.points(_solutions(hunt, conic.discriminant, conic.norm, unit)):
                pairs = zip(conic.variables, point, strict=True)
                hints = {var: value for var, value in pairs if var in hunt.variables}
                if hunt.test_hints(hints, _NAME) is Outcome.FAILS:
                    return
                yield 0


@dataclass(frozen=True)
class _Conic:
    """`a*x^2 + (b*y + d)*x + ... = 0`. Its discriminant in `x`, `D*y^2 + 2*E*y + F`, is a square `U^2`.

    With `X = D*y + E` and `N = E^2 - D*F`, that is `X^2 - D*U^2 = N`.
    """

    variables: tuple[Var, Var]
    a: int
    b: int
    d: int
    discriminant: int
    """`D`."""
    shift: int
    """`E`."""
    norm: int
    """`N`."""

    @staticmethod
    def of(polynomial: Polynomial, x: Var, y: Var) -> _Conic | None:
        """`None` unless it is an ellipse, or a hyperbola with a square term."""
        if polynomial.total_degree() != 2:
            return None
        terms = {tuple(map(int, powers)): int(c) for powers, c in polynomial.terms()}
        if (2, 0) not in terms:
            x, y, terms = y, x, {powers[::-1]: c for powers, c in terms.items()}
        a, b, c, d, e, f = (terms.get(powers, 0) for powers in ((2, 0), (1, 1), (0, 2), (1, 0), (0, 1), (0, 0)))
        discriminant, shift = b * b - 4 * a * c, b * d - 2 * a * e
        norm = shift**2 - discriminant * (d * d - 4 * a * f)
        return _Conic((x, y), a, b, d, discriminant, shift, norm) if a and discriminant and norm else None

    def points(self, solutions: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
        """The integer ones, nearest first, from values of `X` and `U` up to signs."""
        found = set()
        for big_x, u in solutions:
            for signed_x, signed_u in product((big_x, -big_x), (u, -u)):
                y, y_rest = divmod(signed_x - self.shift, self.discriminant)
                x, x_rest = divmod(signed_u - self.b * y - self.d, 2 * self.a)
                if x_rest == y_rest == 0:
                    found.add((x, y))
        return sorted(found, key=lambda point: (abs(point[0]) + abs(point[1]), -point[0], -point[1]))


def _equations(hunt: Hunt) -> list[Term]:
    """Those of each way to fail, under `exists` too, and for each square root the equation that makes it whole."""
    found = [part for goal in hunt.goals for part in guards(conjunction(goal), True, frozenset(hunt.variables))]
    for node in subterms(hunt.sequent.statement):
        if isinstance(node, Op) and node.name in ("sqrt", "isqrt"):
            found.append(Op("eq", (Op("pow", (_ROOT, Num(2))), node.args[0])))
    return [part for part in dict.fromkeys(found) if isinstance(part, Op) and part.name == "eq"]


def _unit(d: int) -> tuple[int, int] | None:
    """The least solution of `x^2 - d*y^2 = 1`, if the continued fraction of the root has a short enough period."""
    if d < 0 or (root := math.isqrt(d)) ** 2 == d:
        return None
    offset, below, term, x, y = 0, 1, root, (1, root), (0, 1)
    for step in range(1, _MOST_PERIOD):
        offset = below * term - offset
        below = (d - offset * offset) // below
        if below == 1 and step % 2 == 0:
            return x[1], y[1]
        term = (root + offset) // below
        x, y = (x[1], term * x[1] + x[0]), (y[1], term * y[1] + y[0])
    return None


def _solutions(hunt: Hunt, d: int, n: int, unit: tuple[int, int] | None) -> Iterator[tuple[int, int]]:
    """Of `X^2 - d*U^2 = n`, up to signs."""
    machine = Metered(hunt.allowance)
    try:
        divisors = machine.divisors(abs(n))
    except TooCostlyError:
        return
    finally:
        hunt.spend(hunt.allowance - machine.left)
    effort = len(divisors) * (unit[0].bit_length() if unit else 1)
    if d > 0 and (root := math.isqrt(d)) ** 2 == d:
        pairs = ((small, n // small) for small in divisors)
        yield from (((p + q) // 2, (q - p) // (2 * root)) for p, q in pairs if (q - p) % (2 * root) == 0)
    elif (unit or d < 0) and abs(n) < _MOST_NORM and effort < _MOST_EFFORT:
        from sympy.solvers.diophantine.diophantine import diop_DN

        fundamental: list[Any] = sorted(diop_DN(d, n))
        for x, u in ((int(x), sign * int(u)) for x, u in fundamental for sign in (1, -1)):
            yield x, u
            if unit is None:
                continue
            for _ in range(_MOST_POWERS):
                x, u = x * unit[0] + d * u * unit[1], x * unit[1] + u * unit[0]
                if x.bit_length() > _MOST_BITS:
                    break
                yield x, u
