"""Making a counterexample simpler."""

from __future__ import annotations

import math
from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations, islice
from typing import Any

from lakatos.evaluate.algebraic import Value, canonical, enclosure
from lakatos.evaluate.enumeration import small_values
from lakatos.evaluate.values import Built, Datum
from lakatos.kernel.sorts import Sort, is_number, member_of
from lakatos.kernel.terms import Var
from lakatos.refute.hunt import Hunt, Steps
from lakatos.refute.judge import Outcome, fits
from lakatos.refute.points.choices import complexity, numbers_in, parts


def shrink(hunt: Hunt) -> Steps:
    """Change one variable at a time, solving again for those that depend on it, for as long as that helps."""
    while (before := hunt.found) is not None:
        for hints in (_all_at_once if hunt.numeric else _in_step)(before.point):
            if _fails(hunt, hints) and hunt.found is not before:
                break
            yield 0
        for var in hunt.variables:
            if not is_number(var.sort):
                yield from _shrink_structure(hunt, var)
                continue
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


def _shrink_structure(hunt: Hunt, var: Var) -> Steps:
    """After a change that helps, the changes that were tried before it are not tried again."""
    tried = 0
    while True:
        before = hunt.found
        for value in islice(_smaller(_current(hunt)[var], var.sort), tried, None):
            if fits(value, var) and _fails(hunt, {var: value}) and hunt.found is not before:
                break
            tried += 1
            yield 0
        else:
            return


def _current(hunt: Hunt) -> dict[Var, Any]:
    assert hunt.found is not None
    return hunt.found.point


def _fails(hunt: Hunt, changes: dict[Var, Any]) -> bool:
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


def _smaller(value: Any, sort: Sort) -> Iterator[Datum]:
    """The greater changes first: the smallest values, then parts of this one, then this one with a part changed."""
    if is_number(sort):
        yield from _simpler(value)
        if type(value) is int:
            yield from (value - (value >> k) for k in range(1, value.bit_length()))
        return
    yield from (small for small in islice(small_values(sort), 3) if complexity(small) < complexity(value))
    members = parts(value)
    if isinstance(value, Built):
        sorts = value.constructor.fields
        yield from (part for part in _within(value) if isinstance(part, Built) and part.constructor.sort == sort)
    else:
        sorts = (member_of(sort),) * len(members)
        for run in (len(members) >> k for k in range(1, len(members).bit_length())):
            yield from (members[:start] + members[start + run :] for start in range(0, len(members), run))
    for place, (part, kind) in enumerate(zip(members, sorts, strict=True)):
        for changed in _smaller(part, kind):
            yield _with_parts(value, (*members[:place], changed, *members[place + 1 :]))


def _within(value: Datum) -> Iterator[Datum]:
    for part in parts(value):
        yield part
        yield from _within(part)


def _with_parts(value: Datum, new: tuple[Datum, ...]) -> Datum:
    return Built(value.constructor, new) if isinstance(value, Built) else new


def _in_step(point: dict[Var, Any]) -> Iterator[dict[Var, Datum]]:
    """Changes that keep what ties the values together: the order of all their numbers, or equal lengths."""
    numbers = sorted({number for value in point.values() for number in numbers_in(value)})

    def renumbered(value: Any, first: int) -> Datum:
        if isinstance(value, tuple | Built):
            return _with_parts(value, tuple(renumbered(part, first) for part in parts(value)))
        return first + numbers.index(value)

    for first in dict.fromkeys([0, 1, -sum(number < 0 for number in numbers)]):
        yield {var: renumbered(value, first) for var, value in point.items()}
    lists = {var: value for var, value in point.items() if isinstance(value, tuple)}
    for place in range(max(map(len, lists.values()), default=0)):
        shorter: dict[Var, Datum] = {var: value[:place] + value[place + 1 :] for var, value in lists.items()}
        yield shorter
        yield shorter | {var: value - 1 for var, value in point.items() if type(value) is int and value > 0}
