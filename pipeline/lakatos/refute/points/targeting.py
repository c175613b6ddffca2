"""The search for a counterexample by Hypothesis, which steers towards a small margin."""

from __future__ import annotations

import math
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import count

from hypothesis import HealthCheck, Phase, Verbosity, currently_in_test_context, given, seed, settings, target
from hypothesis import strategies as st
from hypothesis.errors import HypothesisException
from hypothesis.internal.conjecture import providers

from lakatos.refute.hunt import Hunt, Steps
from lakatos.refute.judge import Outcome, Point
from lakatos.refute.points.strategies import points_of
from lakatos.refute.reals.descent import Margin

_NAME = "Hypothesis"
_EXAMPLE = 150
"""The price of Hypothesis's own work on one example."""
_MOST_EXAMPLES = 160
"""Of one round, which no other method can interrupt."""
_PATCHING = threading.RLock()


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
        return draw(points_of(hunt.plan))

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
