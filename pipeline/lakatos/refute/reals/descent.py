"""Following the margin of an inequality downhill."""

from __future__ import annotations

import math
from contextlib import suppress
from fractions import Fraction
from itertools import count
from random import Random
from typing import Any

from lakatos.budget import BudgetSpentError, StopReason
from lakatos.evaluate.algebraic import Value, canonical
from lakatos.evaluate.evaluator import NoValueError, compile_term
from lakatos.kernel.sorts import Sort, is_integer, is_number
from lakatos.kernel.terms import Op
from lakatos.refute.hunt import Hunt, Steps
from lakatos.refute.judge import Outcome, Point
from lakatos.refute.points.choices import Dice

_NAME = "descent on the margin"
_LEAST_STEP = 1e-9
_WALL = 1e30
"""The margin where there is none."""
_SCIPY = 20_000
"""The price of importing it."""
_MOST_MOVES = 120
"""For each variable, from one start."""


class Margin:
    """How far the conclusion's last comparison is from failing, as a float: a guide, and never evidence."""

    def __init__(self, hunt: Hunt) -> None:
        self._hunt, conclusion = hunt, hunt.sequent.conclusion
        while isinstance(conclusion, Op) and conclusion.name in ("and", "or", "implies"):
            conclusion = conclusion.args[-1]
        self._name, self._sides = "", []
        match conclusion:
            case Op("lt" | "le" | "gt" | "ge" | "ne" as name, sides) if is_number(sides[0].sort):
                self._name = name
                self._sides = [compile_term(side, hunt.variables, allowance=10 * hunt.modest) for side in sides]

    def __bool__(self) -> bool:
        return bool(self._sides)

    def at(self, point: Point, relative: bool) -> float:
        """Infinite where there is no telling."""
        try:
            a, b = (side(*point) for side in self._sides)
            gap = a - b if isinstance(a, int | Fraction) and isinstance(b, int | Fraction) else float(a) - float(b)
            scale = abs(float(a)) + abs(float(b)) if relative and a and b else 1
            signed = float(gap) / scale
        except (NoValueError, OverflowError, ZeroDivisionError):
            return math.inf
        finally:
            self._hunt.spend(60 + sum(side.spent for side in self._sides))
        if math.isnan(signed):
            return math.inf
        if self._name == "ne":
            return abs(signed)
        return signed if self._name in ("gt", "ge") else -signed


def descend(hunt: Hunt) -> Steps:
    """From random starts, take random steps that keep to the hypotheses, longer after a gain and shorter after none."""
    if not hunt.numeric or all(is_integer(var.sort) for var in hunt.plan.free) or not (margin := Margin(hunt)):
        return
    random, dice, plan = Random(hunt.seed), Dice(hunt.seed, _NAME), hunt.plan
    imported = False
    for restart in count():
        point, relative = plan.draw(dice), restart % 2 == 0
        hunt.pay_for(plan)
        yield 0
        if point is None or (best := margin.at(point, relative)) == math.inf:
            continue
        step, drift = 1.0, [0.0] * len(point)
        for _ in range(_MOST_MOVES * len(plan.free)):
            # The drift remembers the direction of recent gains, which leads along a narrow valley.
            still = random.random() * 0.7
            move = [_random_step(random, d, step, still) for d in drift]
            try:
                hints = {v: _moved(x, d, v.sort, step) for v, x, d in zip(hunt.variables, point, move, strict=True)}
            except (OverflowError, NoValueError):
                break
            moved = plan.complete(hints)
            hunt.pay_for(plan)
            hunt.spend(100 * len(point))
            if moved is not None and (value := margin.at(moved, relative)) < best:
                point, best, step = moved, value, min(2 * step, 1e9)
                drift = [0.7 * d + 0.4 * m for d, m in zip(drift, move, strict=True)]
                if best <= 0 and hunt.test(point, _NAME) is Outcome.FAILS:
                    return
            else:
                step, drift = step * 0.87, [0.8 * d for d in drift]
            yield 0
            if step < _LEAST_STEP:
                break
        if restart % 2 and step > 1000 * _LEAST_STEP:
            yield _SCIPY if not imported else 0
            imported = True
            _polish(hunt, margin, point)


def _random_step(random: Random, drift: float, step: float, still: float) -> float:
    """Of one variable. With the probability `still`, it only follows its drift."""
    carried, is_still, jolt = 2 * drift * random.random(), random.random() <= still, random.gauss(0, step)
    return carried if is_still else carried + jolt


def _polish(hunt: Hunt, margin: Margin, start: Point) -> None:
    """Random steps crawl along a curved valley, where a quasi-Newton method strides."""
    import numpy as np
    from scipy.optimize import minimize

    reals = [var for var in hunt.plan.free if not is_integer(var.sort)]
    fixed, calls = dict(zip(hunt.variables, start, strict=True)), count()

    def gap(place: Any) -> float:
        if hunt.found is not None or hunt.meter.stopped or next(calls) > 2 * _MOST_MOVES * len(reals):
            raise BudgetSpentError(StopReason.WORK)
        hints = {var: canonical(Fraction(x)) for var, x in zip(reals, place.tolist(), strict=True)}
        point = hunt.plan.complete(fixed | hints)
        hunt.pay_for(hunt.plan)
        hunt.spend(600)
        if point is not None and (value := margin.at(point, relative=False)) <= 0:
            hunt.test(point, _NAME)
        return _WALL if point is None else min(value, _WALL)

    with suppress(BudgetSpentError, OverflowError, ValueError), np.errstate(all="ignore"):
        minimize(gap, [float(fixed[var]) for var in reals], method="L-BFGS-B", options={"ftol": 0, "gtol": 0})


def _moved(value: Value, distance: float, kind: Sort, step: float) -> Value:
    """Rounded to a grid a little finer than the step, so that numbers stay short."""
    grid = 1 if is_integer(kind) else 1 << max(0, 6 - math.frexp(step)[1])
    return canonical(Fraction(round((float(value) + distance) * grid), grid)) if distance else value
