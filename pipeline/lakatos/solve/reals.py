"""Solution sets over the reals, read off the decision procedure's cells."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from lakatos.algebra.decision.formulas import OutsideError
from lakatos.algebra.decision.goals import Goal
from lakatos.algebra.decision.reasoning import Reasoner
from lakatos.algebra.decision.regions import describe, statement
from lakatos.algebra.decision.space import Point
from lakatos.algebra.decision.truth import relaxed
from lakatos.budget import BudgetSpentError
from lakatos.evaluate.algebraic import Algebraic
from lakatos.kernel.errors import TooCostlyError
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Term, Var
from lakatos.refute.judge import fits
from lakatos.solve.answers import Answer, Interval, of_cases, of_intervals, of_points
from lakatos.solve.parameters import solved_cases


def real_answer(reasoner: Reasoner, unknowns: Sequence[Var], condition: Term) -> Answer:
    """Raises `OutsideError`. Where an unknown is not real, the isolated points outside its type are dropped."""
    goal = relaxed(reasoner, condition, unknowns)
    if len(unknowns) == 1:
        (unknown,), found = unknowns, intervals(reasoner, goal)
        if unknown.sort is Scalar.RAT:
            found = [each for each in found if not (each.is_point and isinstance(each.low, Algebraic))]
        return of_intervals(unknown, found)
    cells = reasoner.cells(partial(reasoner.explain, goal), len(unknowns))
    inside = [cell for cell in cells if cell.reason.holds]
    if all(cell.isolated for cell in inside):
        return of_points(unknowns, [cell.sample for cell in inside if all(map(fits, cell.sample, unknowns))])
    cases: list[Term] = []
    for clause in describe(reasoner, goal, cells, len(unknowns)):
        solved = None
        if unknowns[-1].sort is Scalar.REAL:
            with suppress(OutsideError, BudgetSpentError, TooCostlyError):  # the clause itself is an answer too
                solved = solved_cases(reasoner, clause, unknowns)
        cases += solved or [statement(clause, unknowns)]
    return of_cases("region", list(dict.fromkeys(cases)))


def intervals(reasoner: Reasoner, goal: Goal, point: Point = ()) -> list[Interval]:
    """The largest intervals of the next variable on which the goal holds, ascending."""
    found: list[Interval] = []
    running = False
    for _, piece in sorted(reasoner.line(goal, point), key=lambda pair: pair[0]):
        closed = piece.vanishing is not None
        if piece.reason.holds and running:
            found[-1] = replace(found[-1], high=piece.high, has_high=closed)
        elif piece.reason.holds:
            found.append(Interval(piece.low, piece.high, closed, closed))
        running = piece.reason.holds
    return found
