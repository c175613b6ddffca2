"""Finding a candidate answer. Nothing here is trusted, or has a say in the statement that will be proved."""

from __future__ import annotations

from contextlib import suppress

from lakatos.algebra.decision.formulas import OutsideError
from lakatos.algebra.decision.reasoning import Reasoner
from lakatos.budget import Budget, BudgetSpentError, Meter
from lakatos.kernel.errors import NoValueError
from lakatos.kernel.sorts import is_integer
from lakatos.language.theory import Problem
from lakatos.refute.search import refute
from lakatos.solve.answers import SHOWN, Answer, of_points
from lakatos.solve.integers import integer_answer
from lakatos.solve.reals import real_answer
from lakatos.solve.statements import complete

_MOST_ROUNDS = 32
_ROUND = 30_000


def propose(problem: Problem, meter: Meter) -> Answer:
    unknowns, condition = problem.unknowns, problem.condition
    with suppress(OutsideError, NoValueError, BudgetSpentError):
        if any(not is_integer(unknown.sort) for unknown in unknowns):
            return real_answer(Reasoner(meter.share(0.8)), unknowns, condition)
        answer = integer_answer(Reasoner(meter.share(0.7)), unknowns, condition)
        return answer if answer.points is None or answer.partial else _collected(problem, answer, meter)
    return _collected(problem, of_points(unknowns, []), meter)


def _collected(problem: Problem, answer: Answer, meter: Meter) -> Answer:
    """The next solution is a counterexample to the claim that those found so far are all."""
    points = list(answer.points or ())
    for _ in range(_MOST_ROUNDS):
        claim = complete(problem, answer.statement)
        report = refute(claim, Budget(meter.seconds_left, min(_ROUND, meter.work_left)))
        meter.charge(report.work)
        if report.counterexample is None and not (meter.stopped and len(points) > SHOWN):
            return answer
        if report.counterexample is None:
            break
        points.append(tuple(report.counterexample.point.values())[: len(problem.unknowns)])
        answer = of_points(problem.unknowns, points)
    return of_points(problem.unknowns, points[:SHOWN], partial=True)
