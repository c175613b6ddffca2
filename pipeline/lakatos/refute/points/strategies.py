"""Hypothesis strategies whose points meet a claim's hypotheses by construction, and the search that uses them."""

from __future__ import annotations

import math
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any

from hypothesis import HealthCheck, Phase, Verbosity, currently_in_test_context, given, reject, seed, settings, target
from hypothesis import strategies as st
from hypothesis.errors import HypothesisException
from hypothesis.internal.conjecture import providers

from lakatos.evaluate.evaluator import QUICK, compile_term
from lakatos.evaluate.spelling import spell
from lakatos.evaluate.values import Datum
from lakatos.kernel.sorts import Arrow
from lakatos.kernel.terms import TRUE, Function, Term, Var
from lakatos.language.sequent import Sequent
from lakatos.refute.confirmation import meets_hypotheses
from lakatos.refute.functions.reduction import Requirements, TemplateClaim, reductions
from lakatos.refute.hunt import Hunt, Steps
from lakatos.refute.judge import Outcome, Point
from lakatos.refute.points.choices import Dice
from lakatos.refute.points.goals import assumed
from lakatos.refute.points.plan import Plan
from lakatos.refute.reals.descent import Margin

_NAME = "Hypothesis"
_EXAMPLE = 150
"""The price of Hypothesis's own work on one example."""
_MOST_EXAMPLES = 160
_TRIALS, _ENOUGH_TEMPLATES = 3, 4
_MAGNITUDES = st.one_of(*(st.integers(0, 1 << bits) for bits in (3, 6, 10, 20, 64)))
_PATCHING = threading.RLock()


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
        points = _points(Plan(sequent.variables, assumed(sequent), 10 * QUICK))
    names = [var.name for var in sequent.variables]
    met = points.filter(lambda point: meets_hypotheses(sequent, point, 10 * QUICK))
    return met.map(lambda point: dict(zip(names, map(_usable, point), strict=True)))


def _with_functions(sequent: Sequent) -> st.SearchStrategy[Point]:
    """From the templates that mostly meet the hypotheses, as Hypothesis gives up on a filter that seldom passes."""
    required, dice = Requirements.of(replace(sequent, conclusion=TRUE)), Dice(0, _NAME)

    def fitted(reduction: TemplateClaim, plan: Plan, values: Point | None) -> Point | None:
        return None if values is None else reduction.point(dict(zip(plan.variables, values, strict=True)))

    scored = []
    for reduction in reductions(sequent):
        reduced = Sequent.of(reduction.claim(required))
        variables = tuple(dict.fromkeys([*reduced.variables, *reduction.coefficients]))
        plan = Plan(variables, assumed(reduced), 10 * QUICK)
        trials = [fitted(reduction, plan, plan.draw(dice)) for _ in range(_TRIALS)]
        score = sum(point is not None and meets_hypotheses(sequent, point, 10 * QUICK) for point in trials)
        scored.append((score, _points(plan).map(partial(fitted, reduction, plan))))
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
def _points(draw: st.DrawFn, plan: Plan) -> Point:
    point = plan.draw(_Drawn(draw))
    if point is None:
        reject()
    return point


class _RefutedError(Exception):
    """Makes Hypothesis shrink the point."""


class _SpentError(BaseException):
    """Leaves Hypothesis at once."""


def targeted(hunt: Hunt) -> Steps:
    """Rounds of Hypothesis, each seeded anew, that steer towards a small margin and shrink what they find."""
    margin, tried = Margin(hunt), 0
    for number in count():
        examples = min(20 << number, _MOST_EXAMPLES)
        yield examples * _EXAMPLE if number else 0
        if currently_in_test_context():  # the user's own `@given`. Hypothesis refuses a second in the same thread.
            with ThreadPoolExecutor(1) as apart:
                tried += apart.submit(_round, hunt, margin, examples, number).result()
        else:
            tried += _round(hunt, margin, examples, number)
        hunt.covered[_NAME] = f"{tried:,} points from Hypothesis" if tried else ""
        if not tried:
            return


def _round(hunt: Hunt, margin: Margin, examples: int, number: int) -> int:
    calls, before = count(), hunt.tally.tried

    @st.composite
    def points(draw: st.DrawFn) -> Point:
        hunt.pay_for(hunt.plan)
        if hunt.meter.stopped or next(calls) > 3 * examples:
            raise _SpentError
        return draw(_points(hunt.plan))

    @seed(f"{hunt.seed} {number}")
    @settings(
        max_examples=examples,
        database=None,
        deadline=None,
        derandomize=False,
        phases=(Phase.generate, Phase.target, Phase.shrink),
        print_blob=False,
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
        verbosity=Verbosity.quiet,
    )
    @given(points())
    def holds(point: Point) -> None:
        outcome = hunt.test(point, _NAME, hunt.modest)
        if outcome is Outcome.FAILS:
            raise _RefutedError
        if margin and outcome is Outcome.HOLDS and math.isfinite(gap := margin.at(point, relative=number % 2 == 0)):
            target(-gap)

    with _without_constants(), suppress(_RefutedError, _SpentError, HypothesisException):
        holds()
    return hunt.tally.tried - before


@contextmanager
def _without_constants() -> Iterator[None]:
    """Hypothesis mixes in the numerals of whatever modules happen to be loaded, and caches them in the working folder.

    Then one seed would give different searches, so that is switched off while we run. It has no setting for this.
    """
    provider, name = providers.HypothesisProvider, "_maybe_draw_constant"
    with _PATCHING:
        original = getattr(provider, name, None)
        setattr(provider, name, lambda *_, **__: None)
        try:
            yield
        finally:
            setattr(provider, name, original)
