"""Hypothesis strategies whose points meet a claim's hypotheses by construction."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import Any

from hypothesis import reject
from hypothesis import strategies as st

from lakatos.evaluate.evaluator import QUICK, compile_term
from lakatos.evaluate.spelling import spell
from lakatos.evaluate.values import Datum
from lakatos.kernel.sorts import Arrow
from lakatos.kernel.terms import TRUE, Function, Term, Var
from lakatos.language.sequent import Sequent
from lakatos.refute.confirmation import meets_hypotheses
from lakatos.refute.functions.reduction import Requirements, TemplateClaim, reductions
from lakatos.refute.judge import Point
from lakatos.refute.points.choices import Dice
from lakatos.refute.points.goals import assumed
from lakatos.refute.points.plan import Plan

_TRIALS = 3
"""Points drawn from a template to see whether it meets the hypotheses."""
_ENOUGH_TEMPLATES = 4
_MAGNITUDES = st.one_of(*(st.integers(0, 1 << bits) for bits in (3, 6, 10, 20, 64)))


class _Drawn:
    def __init__(self, draw: st.DrawFn) -> None:
        self._draw = draw

    def below(self, bound: int) -> int:
        return self._draw(st.integers(0, bound - 1))

    def magnitude(self) -> int:
        return int(self._draw(_MAGNITUDES))


def strategy(claim: Term) -> st.SearchStrategy[dict[str, Any]]:
    """Values, by name, of the claim's outer variables at which its hypotheses are true. They shrink well."""
    sequent = Sequent.of(claim)
    if any(isinstance(var.sort, Arrow) for var in sequent.variables):
        points = _with_functions(sequent)
    else:
        points = points_of(Plan(sequent.variables, assumed(sequent), 10 * QUICK))
    names = [var.name for var in sequent.variables]
    met = points.filter(lambda point: meets_hypotheses(sequent, point, 10 * QUICK))
    return met.map(lambda point: dict(zip(names, map(_usable, point), strict=True)))


def _with_functions(sequent: Sequent) -> st.SearchStrategy[Point]:
    """From the templates that mostly meet the hypotheses, as Hypothesis gives up on a filter that seldom passes."""
    required, dice = Requirements.of(replace(sequent, conclusion=TRUE)), Dice(0, "Hypothesis")

    def fitted(reduction: TemplateClaim, plan: Plan, values: Point | None) -> Point | None:
        return None if values is None else reduction.point(dict(zip(plan.variables, values, strict=True)))

    scored = []
    for reduction in reductions(sequent):
        reduced = Sequent.of(reduction.claim(required))
        variables = tuple(dict.fromkeys([*reduced.variables, *reduction.coefficients]))
        plan = Plan(variables, assumed(reduced), 10 * QUICK)
        trials = [fitted(reduction, plan, plan.draw(dice)) for _ in range(_TRIALS)]
        score = sum(point is not None and meets_hypotheses(sequent, point, 10 * QUICK) for point in trials)
        scored.append((score, points_of(plan).map(partial(fitted, reduction, plan))))
        if sum(score == _TRIALS for score, _ in scored) == _ENOUGH_TEMPLATES:
            break
    best = max((score for score, _ in scored), default=0)
    chosen = st.one_of([points for score, points in scored if 2 * score > best])
    return chosen.filter(bool).map(lambda point: point or ())


class _Defined:
    """A function that Python can call, and that prints as its definition."""

    def __init__(self, function: Function) -> None:
        parameters = [Var(f"x{place}", sort) for place, sort in enumerate(function.parameters)]
        self._function, self._run = function, compile_term(function(*parameters), parameters)

    def __call__(self, *args: Any) -> Any:
        return self._run(*args)

    def __repr__(self) -> str:
        return spell(self._function)


def _usable(value: Datum) -> Datum:
    return _Defined(value) if isinstance(value, Function) else value


@st.composite
def points_of(draw: st.DrawFn, plan: Plan) -> Point:
    point = plan.draw(_Drawn(draw))
    if point is None:
        reject()
    return point
