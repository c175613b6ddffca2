"""The search for a counterexample that holds a function: each template in turn, with ever more work."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from lakatos.budget import Budget
from lakatos.evaluate.evaluator import QUICK
from lakatos.kernel.terms import Term
from lakatos.refute.confirmation import Doubt, at_point, confirm
from lakatos.refute.functions.reduction import Requirements, TemplateClaim, reductions
from lakatos.refute.hunt import STEPS, Hunt, Steps
from lakatos.refute.judge import Point, Tally
from lakatos.refute.report import Report

Search = Callable[[Term, Budget], Report]

_NAME = "tables and formulas"
_FIRST_WORK = 400
_GROWTH = 5
_REDUCING = 300
"""The price of making a reduced claim, or of trying a function on a law."""
_CONFIRMING = 2000
_MOST_LESSONS = 4
"""So many times in a turn a template may learn an instance that its function broke, and try again."""


def fit(hunt: Hunt, search: Search) -> Steps:
    required, work = Requirements.of(hunt.sequent), _FIRST_WORK
    running: Iterable[TemplateClaim] = reductions(hunt.sequent)
    forms = 0
    while running:
        unfinished = []
        for place, reduction in enumerate(running, 1):
            if _turn(hunt, search, reduction, required, work):
                unfinished.append(reduction)
            forms = max(forms, place)
            hunt.covered[_NAME] = f"{hunt.tally.tried:,} points, with tables and formulas of {forms} forms"
            yield 0
        running, work = unfinished, work * _GROWTH


def _turn(hunt: Hunt, search: Search, reduction: TemplateClaim, required: Requirements, work: int) -> bool:
    """Whether more work on this template may yet find something."""
    for _ in range(_MOST_LESSONS):
        report = _searched(hunt, search, reduction.claim(required), work)
        hunt.tally.add(Tally(report.tried, report.met, report.skipped))
        if report.counterexample is None:
            return not report.exhaustive and (report.work >= work // 2 or hunt.meter.stopped is not None)
        if (point := reduction.point(report.counterexample.point)) is None:
            return False
        found = confirm(hunt.sequent, point, _NAME, max(hunt.allowance, 10 * QUICK))
        hunt.spend(STEPS * _CONFIRMING)
        if not isinstance(found, Doubt):
            hunt.found = found
            return False
        if not _learn(hunt, search, required, point):
            return False
    return True


def _learn(hunt: Hunt, search: Search, required: Requirements, point: Point) -> bool:
    """Ask from now on for an instance of a law that the functions of this point break, if one is found."""
    values = dict(zip(hunt.variables, point, strict=True))
    for law in required.laws:
        if (broken := _searched(hunt, search, at_point(law, values), _FIRST_WORK).counterexample) is not None:
            required.ask(law, list(broken.point.values()))
            return True
    return False


def _searched(hunt: Hunt, search: Search, claim: Term, work: int) -> Report:
    report = search(claim, Budget(hunt.meter.seconds_left, min(work, hunt.meter.work_left)))
    hunt.spend(STEPS * (_REDUCING + report.work))
    return report
