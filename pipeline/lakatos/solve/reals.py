"""Solution sets over the reals, read off the decision procedure's cells."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from lakatos.algebra.decision.formulas import OutsideError
from lakatos.algebra.decision.goals import exists
from lakatos.algebra.decision.reasoning import Reasoner
from lakatos.algebra.decision.regions import describe, statement
from lakatos.algebra.decision.truth import relaxed
from lakatos.budget import BudgetSpentError
from lakatos.evaluate.algebraic import Algebraic
from lakatos.evaluate.spelling import exact_term
from lakatos.kernel.errors import TooCostlyError
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Term, Var, conjunction, free_variables, op, operands
from lakatos.refute.judge import fits
from lakatos.solve.answers import Answer, of_cases, of_intervals, of_points
from lakatos.solve.floors import without_floors
from lakatos.solve.lines import intervals, with_value
from lakatos.solve.parameters import solved_cases


def real_answer(reasoner: Reasoner, unknowns: Sequence[Var], condition: Term) -> Answer:
    """Raises `OutsideError`. Where an unknown is not real, the isolated points outside its type are dropped."""
    if len(unknowns) == 1:
        (unknown,) = unknowns
        found = intervals(reasoner, relaxed(reasoner, without_floors(reasoner, unknown, condition), unknowns))
        if unknown.sort is Scalar.RAT:
            found = [each for each in found if not (each.is_point and isinstance(each.low, Algebraic))]
        return of_intervals(unknown, found)
    goal = relaxed(reasoner, condition, unknowns)
    cells = reasoner.cells(partial(reasoner.explain, goal), len(unknowns))
    inside = [cell for cell in cells if cell.reason.holds]
    if all(cell.isolated for cell in inside):
        return of_points(unknowns, [cell.sample for cell in inside if all(map(fits, cell.sample, unknowns))])
    cases: list[Term] = []
    for clause in describe(reasoner, goal, cells, len(unknowns)):
        solved = None
        with suppress(OutsideError, BudgetSpentError, TooCostlyError):  # the clause itself is an answer too
            if (0,) in clause.values():
                solved = _with_values(reasoner, statement(clause, unknowns), unknowns)
            if not solved and unknowns[-1].sort is Scalar.REAL:
                solved = solved_cases(reasoner, clause, unknowns)
        cases += solved or [statement(clause, unknowns)]
    return of_cases("region", list(dict.fromkeys(cases)))


def _with_values(reasoner: Reasoner, case: Term, unknowns: Sequence[Var]) -> list[Term] | None:
    """If the case leaves some unknown finitely many values: a case for each, with the rest solved at that value."""
    for unknown in unknowns:
        others = [each for each in unknowns if each != unknown]
        found = intervals(reasoner, exists(relaxed(reasoner, case, [unknown, *others]), 1, len(unknowns)))
        if all(each.is_point for each in found):
            values = [exact_term(each.low) for each in found if each.low is not None and fits(each.low, unknown)]
            return [
                _in_order([op("eq", unknown, value), *operands("and", rest)], unknowns)
                for value in values
                for rest in real_answer(reasoner, others, with_value(case, unknown, value)).cases
            ]
    return None


def _in_order(parts: Sequence[Term], unknowns: Sequence[Var]) -> Term:
    """Their conjunction, with each at the place of the last unknown in it."""
    return conjunction(sorted(parts, key=lambda part: max(map(unknowns.index, free_variables(part)), default=0)))
