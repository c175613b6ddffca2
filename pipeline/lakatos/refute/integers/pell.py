"""Integer points on conics, whose least may have any number of digits.

Completing squares turns a quadratic equation in two integers into `X^2 - D*U^2 = N`. Its solutions are the products
of a few fundamental ones with the powers of a unit or, if `D` is a square, come from the divisors of `N`.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import Any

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
_ROOT = Var("", Scalar.INT)


def conics(hunt: Hunt) -> Steps:
    for equation in _equations(hunt):
        variables = free_variables(equation)
        if len(variables) != 2 or any(not is_integer(var.sort) for var in variables):
            continue
        ring = ring_in(variables)
        for polynomial in (p for p in equations(ring, [equation]) if p.total_degree() == 2):
            terms = {tuple(map(int, powers)): int(c) for powers, c in polynomial.terms()}
            x, y = variables
            if (2, 0) not in terms:
                x, y, terms = y, x, {powers[::-1]: c for powers, c in terms.items()}
            a, b, c, d, e, f = (terms.get(powers, 0) for powers in ((2, 0), (1, 1), (0, 2), (1, 0), (0, 1), (0, 0)))
            # The discriminant in x, D*y^2 + 2*E*y + F, is a square U^2.
            big_d, big_e, big_f = b * b - 4 * a * c, b * d - 2 * a * e, d * d - 4 * a * f
            if a == 0 or big_d == 0 or not (big_n := big_e**2 - big_d * big_f):
                continue
            unit = _unit(big_d)
            hunt.spend(1000)
            yield _SYMPY if unit or big_d < 0 else 0
            points = set()
            for big_x, u in _solutions(hunt, big_d, big_n, unit):
                for signed, root in ((big_x, u), (big_x, -u), (-big_x, u), (-big_x, -u)):
                    if (signed - big_e) % big_d == 0:
                        value = (signed - big_e) // big_d
                        if (top := root - b * value - d) % (2 * a) == 0:
                            points.add((top // (2 * a), value))
            for point in sorted(points, key=lambda p: (abs(p[0]) + abs(p[1]), -p[0], -p[1])):
                hints = {var: value for var, value in zip((x, y), point, strict=True) if var in hunt.variables}
                if hunt.test_hints(hints, _NAME) is Outcome.FAILS:
                    return
                yield 0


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
    if d > 0 and (root := math.isqrt(d)) ** 2 == d:
        pairs = ((small, n // small) for small in divisors)
        yield from (((p + q) // 2, (q - p) // (2 * root)) for p, q in pairs if (q - p) % (2 * root) == 0)
    elif (unit or d < 0) and abs(n) < 1 << 90 and len(divisors) * (unit[0].bit_length() if unit else 1) < _MOST_EFFORT:
        from sympy.solvers.diophantine.diophantine import diop_DN

        fundamental: list[Any] = sorted(diop_DN(d, n))
        for x, u in ((int(x), sign * int(u)) for x, u in fundamental for sign in (1, -1)):
            yield x, u
            if unit is None:
                continue
            for _ in range(_MOST_POWERS):
                x, u = x * unit[0] + d * u * unit[1], x * unit[1] + u * unit[0]
                if x.bit_length() > 1 << 16:
                    break
                yield x, u
