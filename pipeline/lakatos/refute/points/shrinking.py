"""Making a counterexample simpler."""

from __future__ import annotations

import math
from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations

from lakatos.evaluate.algebraic import Value, canonical, enclosure
from lakatos.kernel.terms import Var
from lakatos.refute.hunt import Hunt, Steps
from lakatos.refute.judge import Outcome
from lakatos.refute.points.plan import complexity


def shrink(hunt: Hunt) -> Steps:
    """Change one variable at a time, solving again for those that depend on it, for as long as that helps."""
    while (before := hunt.found) is not None:
        for hints in _all_at_once(before.point):
            if _fails(hunt, hints) and hunt.found is not before:
                break
            yield 0
        for var in hunt.variables:
            for value in _simpler(_current(hunt)[var]):
                if _fails(hunt, {var: value}):
                    break
                yield 0
            if type(high := _current(hunt)[var]) is int:
                low = 0
                while abs(high - low) > 1:
                    middle = (low + high) // 2
                    low, high = (low, middle) if _fails(hunt, {var: middle}) else (middle, high)
                    yield 0
        if hunt.found is before:
            return


def _current(hunt: Hunt) -> dict[Var, Value]:
    assert hunt.found is not None
    return hunt.found.point


def _fails(hunt: Hunt, changes: dict[Var, Value]) -> bool:
    assert hunt.found is not None
    point = hunt.plan.complete(hunt.found.point | changes)
    hunt.pay_for(hunt.plan)
    return point is not None and hunt.test(point, hunt.found.method) is Outcome.FAILS


def _all_at_once(point: dict[Var, Value]) -> Iterator[dict[Var, Value]]:
    """The values rounded together, ever more finely, and then with two of them exchanged."""
    near = {var: enclosure(value, 64)[0] for var, value in point.items() if type(value) is not int}
    for most in range(1, min(40, max((value.denominator.bit_length() for value in near.values()), default=0))):
        yield {var: canonical(value.limit_denominator(2**most)) for var, value in near.items()}
    for (x, a), (y, b) in combinations(point.items(), 2):
        if complexity(b) < complexity(a):
            yield {x: b, y: a}


def _simpler(value: Value) -> Iterator[Value]:
    yield from (small for small in (0, 1, -1, 2) if small != value and (type(value) is not int or small < abs(value)))
    if value < 0:
        yield -value
    if type(value) is not int:
        yield from (math.floor(value), math.ceil(value))
        near: Fraction = enclosure(value, 128)[0]
        approximations = (near.limit_denominator(2**k) for k in range(1, min(64, near.denominator.bit_length())))
        yield from (canonical(close) for close in dict.fromkeys(approximations) if close != value)
