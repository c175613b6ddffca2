"""Points that are chosen rather than enumerated: earlier counterexamples, edge values and random ones."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import count, islice, product

from lakatos.evaluate.algebraic import Value
from lakatos.evaluate.values import Datum
from lakatos.kernel.sorts import Scalar, is_integer, is_number
from lakatos.kernel.terms import Num, Var, functions_used, subterms
from lakatos.refute.hunt import Hunt, Steps
from lakatos.refute.judge import Outcome, Point, fits
from lakatos.refute.points.choices import Dice
from lakatos.refute.points.plan import Plan

_HALF = Fraction(1, 2)
_EDGES: tuple[Value, ...] = (0, 1, -1, 2, _HALF, -2, 3, -_HALF, 5, Fraction(1, 10), -7, 10, 3 * _HALF)
_MOST_EDGES = 400
"""Points. Their number is exponential in that of the variables."""


def replayed(hunt: Hunt, earlier: Sequence[Mapping[str, Datum]]) -> Steps:
    """Values go to the variables of the same names or, if there are none, in order."""
    for values in earlier:
        hints = {var: values[var.name] for var in hunt.variables if var.name in values}
        hints = hints or dict(zip(hunt.variables, values.values(), strict=False))
        if hints and all(map(fits, hints.values(), hints)):
            if len(hints) == len(hunt.variables):
                hunt.test(tuple(hints.values()), "an earlier counterexample", 10 * hunt.modest)
            else:
                hunt.test_hints(hints, "an earlier counterexample")
        yield 0


def edges(hunt: Hunt) -> Steps:
    """Small values, and those beside the numerals of the claim and its definitions."""
    if not hunt.numeric:
        return
    terms = [hunt.sequent.statement]
    terms += [part for f in functions_used(*terms) for e in f.equations for part in (*e.patterns, e.body)]
    numerals = dict.fromkeys(node.value for term in terms for node in subterms(term) if isinstance(node, Num))
    near = [value + step for value in numerals for step in (0, 1, -1)]
    columns = [_edges_of(var, near) for var in hunt.variables]
    for point in islice(_diagonally(columns), _MOST_EDGES):
        hunt.test(point, "edge values", hunt.modest)
        yield 0


def _edges_of(var: Var, near: list[int]) -> list[Value]:
    values: list[Value] = [*_EDGES, *near, *(-value for value in near)]
    if not is_integer(var.sort):
        values += [Fraction(1, value) for value in near if value > 1] + [Fraction(1, 10**6), 10**6, -(10**6)]
    return [value for value in dict.fromkeys(values) if fits(value, var)]


def _diagonally(columns: list[list[Value]]) -> Iterator[Point]:
    """Points of equal values first; then the whole product, by the last place that each takes from a column."""
    if len(columns) > 1:
        yield from islice(zip(*columns, strict=False), 6)
    for reach in range(max(map(len, columns))):
        for first, column in enumerate(columns):
            before, after = columns[:first], columns[first + 1 :]
            yield from product(
                *(c[:reach] for c in before), column[reach : reach + 1], *(c[: reach + 1] for c in after)
            )


def sample(hunt: Hunt, plan: Plan | None = None) -> Steps:
    """Random points that meet the hypotheses or another plan's conditions. They grow while they can be judged."""
    name = "random points" if plan is None or not hunt.numeric else "solving for a variable"
    dice, met, own = Dice(hunt.seed, name), 0, plan is None
    plan = plan or hunt.plan
    for drawn in count(1):
        point = plan.draw(dice)
        hunt.pay_for(plan)
        outcome = Outcome.UNMET if point is None else hunt.test(point, name, hunt.modest)
        met += outcome in (Outcome.HOLDS, Outcome.FAILS)
        if outcome is Outcome.COSTLY:
            dice.bits = max(3, dice.bits - 1 - dice.bits // 8)
        elif drawn % 8 == 0:
            dice.bits = min(dice.bits + 1, 16 + 4 * int(math.log2(drawn)))
        if own:
            judged = "met the hypotheses" if hunt.sequent.hypotheses else "could be evaluated"
            hunt.covered[name] = f"{drawn:,} random points" + (f", {met:,} of which {judged}" if met < drawn else "")
        yield 0


def leaps(hunt: Hunt) -> Steps:
    """One variable at a time grows geometrically, for a side that overtakes the other only late."""
    for var in (each for each in hunt.plan.free if is_number(each.sort)):
        for sign in (1,) if var.sort is Scalar.NAT else (1, -1):
            value = 16
            while value.bit_length() < 4000:
                if hunt.test_hints({var: sign * value}, "large values", hunt.allowance // 2) is Outcome.COSTLY:
                    break
                value = value * 3 // 2 + 1 if value < 1 << 40 else value << value.bit_length() // 8
                yield 0
