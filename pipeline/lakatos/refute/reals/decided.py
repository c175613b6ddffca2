"""A first-order claim about the reals goes to the decision procedure, which finds a counterexample if any exists."""

from __future__ import annotations

from lakatos.budget import Budget, BudgetSpentError
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Op, conjunction
from lakatos.refute.hunt import Hunt, Steps

_NAME = "a decomposition into cells"
_RATE = 4
"""Units of the search's work in one of the procedure's."""


def decided(hunt: Hunt) -> Steps:
    """Each try gets twice the work of the last, and goes on from what that one found."""
    if hunt.total or any(var.sort is not Scalar.REAL for var in hunt.variables):
        return
    from lakatos.algebra.decision.formulas import OutsideError
    from lakatos.algebra.decision.reasoning import Reasoner
    from lakatos.algebra.decision.truth import relaxed

    fails = conjunction([*hunt.sequent.hypotheses, Op("not", (hunt.sequent.conclusion,))])
    reasoner, work = Reasoner(hunt.meter), 250
    while True:
        yield _RATE * work
        reasoner.space.meter = Budget(hunt.meter.seconds_left, work).start()
        try:
            point = reasoner.witness(relaxed(reasoner, fails, hunt.variables), len(hunt.variables))
        except OutsideError:
            return
        except BudgetSpentError:
            work *= 2
            continue
        if point is None:
            hunt.covered[_NAME] = "it is false on no cell of a decomposition of the whole space"
        else:
            hunt.offer(point, _NAME)
        return
