"""The search for a counterexample: a portfolio of methods under one budget.

Every method merely suggests points. One is reported only after `confirmation` has confirmed it.
"""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from lakatos.budget import Budget, BudgetSpentError, StopReason
from lakatos.evaluate.evaluator import AMPLE
from lakatos.evaluate.values import Datum
from lakatos.kernel.sorts import Arrow, Scalar
from lakatos.kernel.terms import Binder, Onward, Op, Term, functions_used, is_arithmetic, subterms
from lakatos.language.lifting import lift
from lakatos.language.sequent import Sequent
from lakatos.refute.confirmation import explained
from lakatos.refute.functions.fitting import fit
from lakatos.refute.hunt import PER_SECOND, Hunt, Method, Steps
from lakatos.refute.integers.additive import sums
from lakatos.refute.integers.factoring import products
from lakatos.refute.integers.logarithms import exponents
from lakatos.refute.integers.multiples import cofactors
from lakatos.refute.integers.pell import conics
from lakatos.refute.integers.resultants import common_factors
from lakatos.refute.points.goals import necessary, opened
from lakatos.refute.points.narrowing import narrow
from lakatos.refute.points.sampling import edges, leaps, replayed, sample
from lakatos.refute.points.shrinking import shrink
from lakatos.refute.reals.decided import decided
from lakatos.refute.reals.descent import descend
from lakatos.refute.reals.line import critical_points
from lakatos.refute.report import Counterexample, Report
from lakatos.refute.sweep.ascent import Scan, climb, confine, solve

_GLANCE = Budget(work=150)
_HYPOTHESIS = 4000
"""The price of its first round."""
_MOST_SETTLING = 400_000
"""Work for seeking a lesser counterexample, when the one in hand is beyond the reach of the ascending search."""
_OPENING = 200
"""Work for small points and edge values alone, which refute most false claims before anything else is set up."""
_NEARBY = 500
"""Work for ascending to a counterexample before it is shrunk: if it is small, that shows the least at once."""
_SMALLEST = 20_000
"""Work for seeking a smaller list or datum than shrinking has left."""

# Shares of the work. A method that does not suit the claim ends at once, and leaves its share to the rest.
_THOROUGH = 24
"""It misses nothing within its reach, and that reach grows with all the work that it gets."""
_AIMED = 12
"""It starts only on claims of its own shape, and those mostly yield to it."""
_BROAD = 6
"""It suits any claim, but finds little that is not small or plain."""
_SPARE = 2
"""It seldom finds what a thorough or aimed method misses."""
_LEAST = 1
"""Beside a sweep of the one variable, it is only a hedge."""


def refute(
    claim: Term,
    budget: Budget,
    *,
    seed: int = 0,
    jobs: int = 1,
    replay: Sequence[Mapping[str, Datum]] = (),
    total: bool = False,
) -> Report:
    """Seek the simplest counterexample to a closed claim.

    A unit of `budget.work` is a typical point, about ten microseconds. Other processes help only under a budget of
    time alone, so under one of work the report depends on nothing but the claim, the seed and `replay`, which are
    tried first. In a `total` term an undefined point is no evidence, as Lean gives it some value.
    """
    hunt = Hunt(_sequent(claim, total), budget, seed, total)
    with suppress(BudgetSpentError):  # a worker's alarm leaves us what was found so far
        return _search(hunt, jobs if math.isinf(budget.work) else 1, replay)
    return _report(hunt)


def _sequent(claim: Term, total: bool) -> Sequent:
    """The evaluator has power series and searches for a least integer only as they are written."""
    if total and not is_arithmetic(claim):
        terms = [claim, *(each.body for function in functions_used(claim) for each in function.equations)]
        for node in (node for term in terms for node in subterms(term)):
            if node.sort is Scalar.SERIES or (isinstance(node, Binder) and isinstance(node.over, Onward)):
                return Sequent.of(lift(claim))
    return Sequent.of(claim)


def _search(hunt: Hunt, jobs: int, replay: Sequence[Mapping[str, Datum]]) -> Report:
    if not hunt.variables:
        _evaluate_once(hunt)
        if hunt.tally.undecided:
            hunt.run([Method(decided(hunt))], hunt.meter.share(0.5))
        return _report(hunt) if hunt.found or not hunt.tally.undecided else _with_witnesses(hunt, jobs) or _report(hunt)
    if _has_functions(hunt):
        return _among_functions(hunt)
    if not hunt.numeric:
        return _among_structures(hunt, jobs, replay)
    scan = Scan(hunt, jobs) if hunt.linear else None
    ascent = Method(scan.steps() if scan else climb(hunt), _THOROUGH if scan else _BROAD)
    confined = Method(confine(hunt), _LEAST if scan else _AIMED, fading=hunt.linear)
    try:
        hunt.run([Method(replayed(hunt, replay), by_chance=True)], hunt.meter.share(0.25))
        opening = [ascent, Method(edges(hunt), _BROAD, by_chance=True)]
        hunt.run(opening, hunt.at_most(_OPENING))
        if hunt.tally.undecided:
            hunt.run([Method(decided(hunt))], hunt.meter.share(0.5))
        if hunt.found is None and hunt.tally.undecided and (report := _with_witnesses(hunt, jobs)):
            return report
        hunt.run([*opening, confined, *_others(hunt)], hunt.meter)
        if hunt.found is not None:
            _simplify(hunt, scan, [ascent, confined])
    finally:
        ascent.steps.close()
    return _report(hunt)


def _has_functions(hunt: Hunt) -> bool:
    return any(isinstance(var.sort, Arrow) for var in hunt.variables)


def _among_functions(hunt: Hunt) -> Report:
    """Templates are written terms, so a total claim is not searched."""
    if hunt.total:
        return replace(_report(hunt), coverage="no point tried", unmet=False)
    hunt.run([Method(fit(hunt, lambda claim, budget: refute(claim, budget, seed=hunt.seed)))], hunt.meter)
    return _report(hunt)


def _among_structures(hunt: Hunt, jobs: int, replay: Sequence[Mapping[str, Datum]]) -> Report:
    """Some variable is a list or a datum."""
    narrowing = Method(narrow(hunt), _AIMED)
    hunt.run([Method(replayed(hunt, replay))], hunt.meter.share(0.25))
    hunt.run([narrowing], hunt.at_most(min(10 * _OPENING, hunt.meter.work_left / 2)))
    if hunt.found is None and hunt.tally.undecided and (report := _with_witnesses(hunt, jobs)):
        return report
    methods = [
        narrowing,
        Method(sample(hunt), _AIMED),
        Method(_each_way(hunt), _BROAD),
        Method(climb(hunt), _SPARE, fading=True),
        Method(leaps(hunt), _LEAST),
        Method(_hypothesis(hunt), _SPARE, fading=True),
    ]
    hunt.run(methods, hunt.meter)
    if hunt.found is not None:
        _simplify(hunt, None, [])
        # Shrinking ends where no one change helps, so the search goes on for a while in case of a smaller point.
        shrunk = hunt.found
        hunt.run([replace(method, spent=0) for method in methods[:3]], hunt.at_most(_SMALLEST, 0.5), until_least=True)
        if hunt.found is not shrunk:
            _simplify(hunt, None, [])
    return _report(hunt)


def glance(claim: Term, seed: int = 0, *, total: bool = False) -> Report:
    """A millisecond or two of edge values and small points, always the same ones."""
    hunt = Hunt(_sequent(claim, total), _GLANCE, seed, total)
    if not hunt.variables:
        _evaluate_once(hunt)
    elif _has_functions(hunt):
        return _among_functions(hunt)
    elif not hunt.numeric:
        hunt.run([Method(narrow(hunt))], hunt.meter)
    elif hunt.linear:
        scan = Method(Scan(hunt).steps(), _BROAD)
        hunt.run([scan, Method(edges(hunt), _SPARE)], hunt.meter)
        if hunt.found is not None:
            hunt.run([scan], _GLANCE.start(), until_least=True)
    else:
        hunt.run([Method(edges(hunt), _SPARE), Method(climb(hunt), _SPARE), Method(sample(hunt), _LEAST)], hunt.meter)
    return _report(hunt)


def _others(hunt: Hunt) -> list[Method]:
    swept = hunt.linear
    return [
        Method(critical_points(hunt), _LEAST if swept else _AIMED),
        Method(decided(hunt), _BROAD),
        Method(common_factors(hunt), _AIMED),
        Method(conics(hunt), _THOROUGH),
        Method(exponents(hunt), _AIMED),
        Method(products(hunt), _AIMED),
        Method(cofactors(hunt), _AIMED),
        Method(sums(hunt), _THOROUGH),
        Method(_each_way(hunt), _SPARE),
        Method(sample(hunt), _LEAST if swept else _BROAD, fading=True, by_chance=True),
        Method(leaps(hunt), _SPARE if swept else _LEAST, by_chance=True),
        Method(descend(hunt), _AIMED),
        Method(_hypothesis(hunt), _LEAST if swept else _SPARE, fading=True, by_chance=True),
    ]


def _hypothesis(hunt: Hunt) -> Steps:
    yield _HYPOTHESIS
    from lakatos.refute.points.targeting import targeted

    yield from targeted(hunt)


def _each_way(hunt: Hunt) -> Steps:
    """Solve the equations and congruences of each way to fail, at small and at random values of what is left free."""
    running = []
    for goal in hunt.goals:
        if not hunt.numeric:  # narrowing steers a random value towards any condition
            running.append(sample(hunt, hunt.plan_for(goal)))
        elif any(isinstance(part, Op) and part.name in ("eq", "dvd", "congruent") for part in goal):
            plan = hunt.plan_for(goal)
            if goal != necessary(hunt.sequent):
                running.append(solve(hunt, plan))
            if plan.free and not hunt.linear:
                running.append(sample(hunt, plan))
            yield 0
    while running:
        running = [steps for steps in running if next(steps, None) is not None]
        yield 0


def _evaluate_once(hunt: Hunt) -> None:
    outcome = hunt.test((), "evaluation", min(10 * hunt.allowance, AMPLE))
    hunt.exhaustive = outcome.clears


def _with_witnesses(hunt: Hunt, jobs: int) -> Report | None:
    """Where an inner quantifier is beyond the evaluator, seek its witnesses along with the claim's own variables."""
    wider, count = opened(hunt.sequent), len(hunt.variables)
    if len(wider.variables) == count:
        return None
    part = 0.5 if count else 1
    budget = Budget(hunt.meter.seconds_left * part, hunt.meter.work_left * part)
    report = refute(wider.statement, budget, seed=hunt.seed, jobs=jobs, total=hunt.total)
    hunt.meter.charge(report.work)
    hunt.faults += report.faults
    if (found := report.counterexample) is None:
        return None if count else replace(report, unmet=False)
    return replace(report, counterexample=replace(found.narrowed(hunt.variables), least=False))


def _simplify(hunt: Hunt, scan: Scan | None, ascending: list[Method]) -> None:
    """Shrink the counterexample and, with one integer variable, go on ascending in case there is a lesser one."""
    assert hunt.found is not None
    meter, by_chance = hunt.meter, hunt.found_by_chance
    if scan is not None:
        hunt.run(ascending, hunt.at_most(_NEARBY), until_least=True)
    shrinking = Budget(meter.seconds_left / 2, min(_MOST_SETTLING, max(_OPENING, meter.work_left / 2)))
    hunt.run([Method(shrink(hunt))], shrinking.start(), until_least=True)
    if scan is not None and not hunt.least:
        (value,) = hunt.found.point.values()
        rest = Budget(meter.seconds_left * 0.75, meter.work_left)  # the rest is for confirming and explaining it
        # The estimate is made before arrays take over the sweep, which then goes several times as fast.
        if scan.work_to(math.floor(value)) > min(rest.work, 4 * rest.seconds * PER_SECOND, 100 * _MOST_SETTLING):
            part = 1 if by_chance else 0.1  # what was computed, and not hit upon, is mostly the least already
            rest = Budget(rest.seconds * 0.8, min(rest.work, _MOST_SETTLING * part))
        hunt.run([replace(m, spent=0) for m in ascending], rest.start(), until_least=True)


def _report(hunt: Hunt) -> Report:
    tally, found = hunt.tally, hunt.found
    if found is not None:
        found = explained(hunt.sequent, replace(found, least=hunt.least and hunt.linear), hunt.allowance)
    exhaustive = hunt.exhaustive and found is None
    unmet = bool(hunt.sequent.hypotheses) and not tally.met and (hunt.barren or not tally.skipped)
    stopped = None if found or exhaustive else hunt.meter.stopped
    return Report(
        counterexample=found,
        coverage="; ".join(_coverage(hunt, found, exhaustive, unmet)),
        tried=tally.tried,
        met=tally.met,
        skipped=tally.skipped,
        exhaustive=exhaustive,
        stopped=stopped or StopReason.EXHAUSTED,
        seed=hunt.seed,
        work=hunt.meter.spent,
        unmet=unmet,
        faults=tuple(hunt.faults),
    )


def _coverage(hunt: Hunt, found: Counterexample | None, exhaustive: bool, unmet: bool) -> list[str]:
    tally = hunt.tally
    parts = [f"found by {found.method}"] if found else []
    if exhaustive:
        whole = "every point that could be a counterexample was evaluated"
        parts.append(whole if hunt.variables else "none, as it has no variables and computes to true")
    elif not found or (hunt.linear and not found.least):
        parts += [text for text in hunt.covered.values() if text]
    if not parts:
        parts.append(f"{tally.tried:,} {'point' if tally.tried == 1 else 'points'} tried")
    if unmet:
        parts.append("no point meets the hypotheses" if hunt.barren else "no point that was tried meets the hypotheses")
    if exhaustive or found:
        return parts
    if tally.costly:
        cause = "too costly, or disputed by two evaluators" if hunt.faults else "too costly"
        parts.append(f"{tally.costly:,} skipped as {cause}")
    if tally.undecided:
        parts.append(f"{tally.undecided:,} left undecided" + ("" if hunt.total else " by an unbounded quantifier"))
    return parts
