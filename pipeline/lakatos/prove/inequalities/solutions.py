"""Looking for a solution of a system, so that no effort goes into refuting what holds somewhere."""

from __future__ import annotations

import math
import random
from collections.abc import Iterator, Sequence
from fractions import Fraction

from lakatos.algebra.ring import Polynomial
from lakatos.evaluate.algebraic import Algebraic, Value, between, real_roots, value_at
from lakatos.evaluate.rationals import from_flint, to_flint
from lakatos.prove.inequalities.derivation import ZERO, Sign, constant_of, variables_of
from lakatos.prove.inequalities.system import Setting, System

_TRIES = 10
_SMALL: tuple[Value, ...] = (0, 1, -1, 2, -2, 3, 5, 10, -7, 100, *map(Fraction, ("1/2", "-1/3", "1/10", "3/2")))


def solution(system: System, whole: bool) -> dict[int, Value] | None:
    """Fixes the variables in random orders, each within the conditions that then speak of it alone.

    Those that stand for integers get `whole` values if asked. With one variable, it finds a solution if there is one.
    """
    rng, setting = random.Random(0), system.setting
    for _ in range(_TRIES if len(system.variables) > 1 else 1):
        order = rng.sample(system.variables, len(system.variables))
        order.sort(key=lambda var: var not in setting.integers)
        point = _fixed_in_turn(system, order, setting.integers if whole else frozenset(), rng)
        if point is not None:
            return point
    return None


def _fixed_in_turn(
    system: System, order: Sequence[int], integers: frozenset[int], rng: random.Random
) -> dict[int, Value] | None:
    conditions, point = [(fact.sign, fact.poly) for fact in system.facts], {}
    for var in order:
        system.setting.spend(2 + sum(len(poly) for _, poly in conditions) // 20)
        own = [(sign, poly) for sign, poly in conditions if variables_of(poly) == (var,)]
        options = _options(own, var, rng, system.setting)
        if var in integers:
            options = (value for value in options if isinstance(value, int))
        elif sum(var in variables_of(poly) for _, poly in conditions) > len(own):  # it has to be put into the others
            options = (value for value in options if not isinstance(value, Algebraic))
        value = next((value for value in options if all(_holds(sign, poly, var, value) for sign, poly in own)), None)
        if value is None:
            return None
        point[var] = value
        if not isinstance(value, Algebraic):
            conditions = [(sign, poly.subs({var: to_flint(value)})) for sign, poly in conditions]
            if any(poly.is_constant() and not sign.holds(constant_of(poly)) for sign, poly in conditions):
                return None
    return point


def roots(polys: Sequence[Polynomial], var: int, setting: Setting) -> list[Value]:
    """Of polynomials in this variable alone, distinct and ascending."""
    setting.spend(sum(int(poly.total_degree()) ** 2 for poly in polys))
    return sorted({root for poly in polys for root in real_roots(_coefficients(poly, var))})


def _coefficients(poly: Polynomial, var: int) -> list[Fraction]:
    found = {int(powers[var]): Fraction(from_flint(value)) for powers, value in poly.terms()}
    return [found.get(power, Fraction(0)) for power in range(max(found) + 1)]


def _options(own: Sequence[tuple[Sign, Polynomial]], var: int, rng: random.Random, setting: Setting) -> Iterator[Value]:
    """A few small numbers; then a point between each two roots, the integers beside each root, and the roots."""
    if equations := [poly for sign, poly in own if sign is ZERO]:
        found = roots(equations[:1], var, setting)
        yield from rng.sample(found, len(found))
        return
    yield from rng.sample(_SMALL, len(_SMALL))
    cuts = roots([poly for _, poly in own], var, setting)
    cells = [between(low, high) for low, high in zip([None, *cuts], [*cuts, None], strict=True)]
    yield from (value.numerator if value.denominator == 1 else value for value in rng.sample(cells, len(cells)))
    yield from (math.floor(cut) + step for cut in cuts for step in (-1, 0, 1))
    yield from cuts


def _holds(sign: Sign, poly: Polynomial, var: int, value: Value) -> bool:
    if isinstance(value, Algebraic):
        return sign.holds(value_at(_coefficients(poly, var), value))
    return sign.holds(constant_of(poly.subs({var: to_flint(value)})))


def cut(system: System, var: int) -> Polynomial:
    """`x - c`, for a number within the variable's bounds at which to divide them.

    It parts the roots of the conditions on this variable alone, and closes in on an irrational one.
    """
    ends = system.box[var].ends if var in system.box else (None, None)
    low, high = (None if end is None else Fraction(from_flint(end)) for end in ends)
    own = [fact.poly for fact in system.facts if fact.variables == (var,)]
    inside = [r for r in roots(own, var, system.setting) if (low is None or low < r) and (high is None or r < high)]
    at: int | Fraction
    if exact := [root for root in inside if not isinstance(root, Algebraic)]:
        at = exact[len(exact) // 2]
    elif len(inside) > 1:
        at = between(inside[len(inside) // 2 - 1], inside[len(inside) // 2])
    elif inside:
        reach = (1 if low is None or high is None else high - low) / Fraction(256)
        below = low is None or (high is not None and inside[0] > (low + high) / 2)
        at = between(inside[0] - reach, inside[0]) if below else between(inside[0], inside[0] + reach)
    elif low is not None and high is not None:  # a simple number in the middle fifth
        at = between((3 * low + 2 * high) / 5, (2 * low + 3 * high) / 5)
    elif low is not None:
        at = 0 if low < 0 else 2 * math.ceil(low) + 1
    else:
        at = 0 if high is None or high > 0 else 2 * math.floor(high) - 1
    return system.generator(var) - to_flint(at)
