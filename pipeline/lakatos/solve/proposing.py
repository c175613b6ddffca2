"""Finding a candidate answer. Nothing here is trusted, and nothing here sees the statement that will be proved."""

from __future__ import annotations

from contextlib import suppress

from lakatos.budget import Budget, BudgetSpentError, Meter
from lakatos.language.no_value import NoValueError
from lakatos.language.sequent import Sequent
from lakatos.language.terms import Op, forall
from lakatos.language.theory import Problem
from lakatos.language.types import Type
from lakatos.refute.decision.formulas import OutsideError
from lakatos.refute.decision.reasoning import Reasoner
from lakatos.refute.decision.space import Point
from lakatos.refute.search import refute
from lakatos.solve.answers import SHOWN, Answer, of_points
from lakatos.solve.integers import integer_answer
from lakatos.solve.reals import real_answer

_MOST_ROUNDS = 32
_ROUND = 30_000


def propose(problem: Problem, meter: Meter) -> Answer:
    unknowns, condition = problem.unknowns, problem.condition
    whole = all(unknown.type <= Type.INT for unknown in unknowns)
    for method in (integer_answer, real_answer)[not whole :]:
        with suppress(OutsideError, NoValueError, BudgetSpentError):
            answer = method(Reasoner(meter.share(0.7)), unknowns, condition)
            if method is integer_answer or not whole or answer.kind != "region":
                return answer
    return _collected(problem, meter)


def _collected(problem: Problem, meter: Meter) -> Answer:
    """The next solution is a counterexample to the claim that those found so far are all."""
    points: list[Point] = []
    while len(points) < _MOST_ROUNDS and not meter.stopped:
        so_far = of_points(problem.unknowns, points)
        claim = forall(problem.unknowns, Op("implies", (problem.condition, so_far.statement)))
        report = refute(claim, Budget(meter.seconds_left, min(_ROUND, meter.work_left)))
        meter.charge(report.work)
        if report.counterexample is None:
            return so_far
        points.append(tuple(report.counterexample.point[var] for var in Sequent.of(claim).variables))
    return of_points(problem.unknowns, points[:SHOWN], partial=True)
