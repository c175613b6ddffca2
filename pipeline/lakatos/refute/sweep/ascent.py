"""Exhaustive search, from the simplest points upwards."""

from __future__ import annotations

from contextlib import ExitStack, closing

from lakatos.kernel.errors import NoValueError
from lakatos.kernel.sorts import Scalar
from lakatos.refute.hunt import STEPS, Hunt, Steps
from lakatos.refute.judge import Outcome
from lakatos.refute.points.goals import assumed, necessary
from lakatos.refute.points.numbers import NumberStep
from lakatos.refute.points.plan import Plan
from lakatos.refute.sweep.sweeper import Progressions, Sweeper, Swept

_NAME = "ascending search"
_MOST_QUOTA = 600_000
"""The evaluator's work for one stretch: under a tenth of a second, so that other methods get their turns."""
_MOST_POINTS = 1 << 17
"""Of one stretch, whose arrays then take 1 MB each."""
_MOST_SKIPPED = 200
"""After so many points in a row that cannot be judged, greater ones are not worth trying."""
_SHARED_FROM = 20_000
"""Work after which other processes repay their start."""


class Scan:
    """Every value of a claim's one integer variable, outwards from 0."""

    def __init__(self, hunt: Hunt, jobs: int = 1) -> None:
        self._hunt, self._jobs, step = hunt, jobs, hunt.plan.steps[0]
        assert isinstance(step, NumberStep)
        hunt.plan.fund()
        try:
            low, high = step.candidates.span()
        except NoValueError:
            low, high = 0 if step.var.sort is Scalar.NAT else None, None
        self._line = Progressions(low, high, step.classes(()))
        self._sweeper = Sweeper(hunt.sequent, self._line, hunt.allowance, hunt.total)
        self.reached = self._line.start
        """Every point of a smaller absolute value has been tried."""
        self._first_skipped: int | None = None
        self._skipped_run = self._steps = self._skipped = 0
        self._width = 4 * self._line.classes.modulus
        self._pace = 1.0

    def work_to(self, value: int) -> float:
        """An estimate of the work that it takes to get that far."""
        return min(abs(value) - self.reached, 1 << 200) * self._pace / STEPS

    def steps(self) -> Steps:
        hunt, shared = self._hunt, None
        with ExitStack() as stack:
            while not self._finished():
                quota = int(min(max(self._steps // 4, 500), _MOST_QUOTA, hunt.meter.work_left * STEPS))
                if self._jobs > 1 and self._steps > _SHARED_FROM * STEPS:
                    jobs, self._jobs = self._jobs, 1
                    if self._restartable():
                        from lakatos.refute.sweep.stretches import Stretches

                        job = hunt.sequent, self._line, hunt.allowance, hunt.total
                        shared = stack.enter_context(closing(Stretches(jobs - 1, job, self.reached, _MOST_QUOTA)))
                if shared is None:
                    start, end = self.reached, self.reached + self._width
                    self._take(self._sweep(start, end, quota))
                else:
                    own, found = self._sweep(*shared.claim(self._width), quota), hunt.found
                    shared.hand_in(own)
                    while hunt.found is found and (swept := shared.collect(self.reached)):
                        self._take(swept)
                if self._finished():  # at once, as confirming a point may have used up the last turn
                    return
                yield 0

    def _sweep(self, start: int, end: int, quota: int) -> Swept:
        """Sweep here, and fit the width of the next stretch to the quota."""
        swept = self._sweeper.sweep(start, end, quota)
        self._hunt.spend(swept.steps)
        self._steps += swept.steps
        classes, width = self._line.classes, max(1, swept.end - start)
        self._pace = swept.steps / width if width < 1 << 500 else 0
        most = _MOST_POINTS * classes.modulus // len(classes.residues)
        self._width = max(1, min(4 * self._width, most, 2 * width * quota // (3 * swept.steps) + 1))
        return swept

    def _take(self, swept: Swept) -> None:
        hunt, self.reached = self._hunt, swept.end
        if swept.failure is not None and not hunt.offer((swept.failure,), _NAME):
            swept.tally.met, swept.tally.costly = swept.tally.met - 1, swept.tally.costly + 1
            swept.first_skipped = swept.end if swept.first_skipped is None else swept.first_skipped
            self.reached += 1
        hunt.tally.add(swept.tally)
        self._skipped += swept.tally.skipped
        judged = swept.tally.met or swept.tally.tried > 100 * swept.tally.skipped
        self._skipped_run = 0 if judged else self._skipped_run + swept.tally.skipped
        if self._first_skipped is None:
            self._first_skipped = swept.first_skipped
        name = hunt.variables[0].name
        name = name if self._line.low is not None and self._line.low >= 0 else f"|{name}|"
        clear = self.reached if self._first_skipped is None else self._first_skipped
        parts = [f"none for {name} <= {clear - 1:,}"] if clear > self._line.start else []
        if parts and clear < self.reached:
            parts.append(f"{self._skipped:,} skipped from there to {self.reached - 1:,}")
        hunt.covered[_NAME] = ", and ".join(parts)

    def _finished(self) -> bool:
        hunt, end, whole = self._hunt, self._line.end, self._first_skipped is None
        if hunt.found is not None:
            (value,) = hunt.found.point.values()
            if self.reached >= abs(value):
                hunt.least |= self._first_skipped is None or self._first_skipped >= abs(value)
                return True
        elif end is not None and self.reached >= end:
            hunt.exhaustive |= whole
            hunt.barren |= whole and not hunt.tally.met
            return True
        return self._skipped_run > _MOST_SKIPPED

    def _restartable(self) -> bool:
        """Whether a fresh start here is cheap. It is not where each point builds on those before it."""
        hunt, quota = self._hunt, _MOST_QUOTA // 10
        cold = Sweeper(hunt.sequent, self._line, quota, hunt.total).sweep(self.reached, self.reached + self._width, 0)
        return not cold.tally.skipped and cold.steps < max(2000, 20 * self._pace * self._line.classes.modulus)


def climb(hunt: Hunt) -> Steps:
    """All points that meet the hypotheses, in growing boxes."""
    plan = hunt.plan
    for reach in _boxes(hunt, plan, _NAME):
        if reach and plan.free and not hunt.linear:
            names = ", ".join(var.name for var in hunt.variables if var in plan.free)
            each = "each of " if len(plan.free) > 1 else ""
            hunt.covered[_NAME] = f"none among the {reach:,} simplest values of {each}{names}"
        yield 0
    hunt.barren |= not (plan.partial or plan.gaps or hunt.tally.met or hunt.tally.skipped)


def confine(hunt: Hunt) -> Steps:
    """Only the points that equations, congruences and interval arithmetic leave as possible counterexamples."""
    if (conditions := necessary(hunt.sequent)) == assumed(hunt.sequent) and not hunt.linear:
        return
    plan = hunt.plan_for(conditions)
    if not hunt.linear:
        yield from (0 for _ in _boxes(hunt, plan, "solving for a variable"))
        return
    (step,), whole = plan.steps, True
    try:
        for value in step.ascending(()):
            plan.fund()
            if step.allows((), value):
                outcome = hunt.test((value,), "solving for a variable")
                if outcome is Outcome.FAILS:
                    hunt.least |= whole
                    return
                whole &= outcome.clears
            plan.fund()
            hunt.pay_for(plan)
            yield 0
    except NoValueError:
        return
    hunt.exhaustive |= whole and hunt.found is None
    if not hunt.tally.met:
        yield from climb(hunt)


def solve(hunt: Hunt, plan: Plan) -> Steps:
    """Growing boxes for one way to fail, which says nothing of the others."""
    yield from (0 for _ in _boxes(hunt, plan, "solving for a variable", covers=False))


def _boxes(hunt: Hunt, plan: Plan, name: str, covers: bool = True) -> Steps:
    """Yields the reach of a box once all of its points have been judged, and else 0."""
    done, reach, whole = 0, 2, True
    while True:
        skipped = judged = 0
        for point in plan.walk(done, reach):
            if point is not None:
                if hunt.test(point, name, 10 * hunt.modest) in (Outcome.COSTLY, Outcome.UNDECIDED):
                    whole, skipped = False, skipped + 1
                else:
                    judged += 1
            hunt.pay_for(plan)
            yield 0
        whole &= not plan.gaps
        yield reach if whole and hunt.found is None else 0
        if not plan.partial:
            hunt.exhaustive |= covers and whole and hunt.found is None
            return
        if (skipped > _MOST_SKIPPED and not judged) or reach > 1 << 20:
            return
        done, reach = reach, max(reach + 1, int(reach * 2 ** (1 / max(1, len(plan.free)))))
