"""Case analysis on the sign of a polynomial, and the procedures that need nothing more."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

from lakatos.algebra.ring import Polynomial
from lakatos.prove.inequalities.derivation import NONNEGATIVE, POSITIVE, Fact, Rational, Sign, assume, deny
from lakatos.prove.inequalities.linear import farkas
from lakatos.prove.inequalities.solutions import cut
from lakatos.prove.inequalities.system import ContradictionError, System, contradicts

_DEEPEST_CUT = 120
_FEW_VALUES = 40
_NARROW, _VAST = 2**-40, 2**1000
"""A range is not divided below the one width, and counts as endless from the other, as a float would overflow."""

Continuation: TypeAlias = Callable[[System], Fact | None]
"""Seeks an absurdity. It may return one, or raise `ContradictionError` with it."""


@dataclass(frozen=True)
class Dichotomy:
    """Either the polynomial has this sign, or it does not."""

    sign: Sign
    poly: Polynomial


def given(system: System, facts: Iterable[Fact], then: Continuation) -> Fact | None:
    try:
        return then(system.extended(facts))
    except ContradictionError as found:
        return found.absurdity


def split(system: System, cases: Dichotomy, then: Continuation) -> Fact | None:
    """Refute both cases; or the first alone, if its refutation does not use it."""
    assumed = assume(cases.sign, cases.poly)
    first = given(system, [assumed], then)
    if first is None or not first.rests_on(assumed):
        return first
    return given(system, [deny(assumed, first)], then)


def along_line(system: System, depth: int = 0) -> Fact | None:
    """One variable and no solution. On a short enough interval, all factors but one have an evident sign."""
    if not system.facts or depth > _DEEPEST_CUT:
        return None
    return split(system, Dichotomy(POSITIVE, cut(system, system.variables[0])), partial(along_line, depth=depth + 1))


def within_box(system: System, depth: int = 0) -> Fact | None:
    """Divide the widest range until the signs are evident. It succeeds if no point is nearly a solution."""
    widest = max(system.variables, key=partial(width, system), default=None)
    if widest is None or width(system, widest) < _NARROW or depth > _DEEPEST_CUT:
        return None
    return split(system, Dichotomy(POSITIVE, cut(system, widest)), partial(within_box, depth=depth + 1))


def width(system: System, var: int) -> float:
    low, high = system.box[var].ends if var in system.box else (None, None)
    if low is None or high is None or high - low >= _VAST:
        return math.inf
    return float(high - low)


def halves(system: System) -> Dichotomy | None:
    """Of the range of the integer that has fewest values, if they are few."""
    var = min(system.integers, key=partial(width, system), default=None)
    if var is None or width(system, var) > _FEW_VALUES:
        return None
    low, high = system.box[var].ends
    assert low is not None and high is not None
    return Dichotomy(POSITIVE, 2 * system.generator(var) - low - high)


def tighter_bound(system: System, vertex: Mapping[int, Rational]) -> Fact | None:
    """A new bound on an integer, near its value at a vertex, that follows linearly from the monomials."""
    for var in (var for var in system.integers if var in vertex):
        offset = system.generator(var) - vertex[var].floor()
        for beyond in offset - 1, -offset, offset - 2, -offset - 1:
            assumed = assume(NONNEGATIVE, beyond)
            found = None if contradicts(system, assumed) else farkas(system.only([*system.facts, assumed]))
            if isinstance(found, Fact):
                return deny(assumed, found)
    return None
