"""Written statements put to the decision procedure."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from lakatos.algebra.decision.formulas import OutsideError
from lakatos.algebra.decision.goals import Goal
from lakatos.algebra.decision.reasoning import Reasoner
from lakatos.budget import Budget, BudgetSpentError
from lakatos.errors import InputError
from lakatos.evaluate.algebraic import Value
from lakatos.kernel.errors import TooCostlyError
from lakatos.kernel.lowering import lower
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Op, Term, Var, substitute


def relaxed(reasoner: Reasoner, statement: Term, variables: Sequence[Var]) -> Goal:
    """That the statement is true, with its free variables ranging over all the reals. Raises `OutsideError`.

    Operators go by value, so at a point of the variables' own types this is the statement itself.
    """
    reals = [Var(var.name, Scalar.REAL) for var in variables]
    try:
        return reasoner.goal(lower(substitute(statement, dict(zip(variables, reals, strict=True)))), reals)
    except InputError:
        raise OutsideError from None


def truth_at(statement: Term, point: Mapping[Var, Value], work: int) -> bool | None:
    """`None` if it is undefined, outside the class, or too costly."""
    reasoner = Reasoner(Budget(work=work).start())
    try:
        for truth, asserted in (True, statement), (False, Op("not", (statement,))):
            if reasoner.explain(relaxed(reasoner, asserted, list(point)), tuple(point.values())).holds:
                return truth
    except (OutsideError, TooCostlyError, BudgetSpentError):
        pass
    return None
