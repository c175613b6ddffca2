"""A first-order claim goes to the decision procedure, which finds a real counterexample if any exists.

Integer and rational variables are let range over the reals, and the points of their types beside a witness are tried.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import islice, product

from lakatos.budget import Budget, BudgetSpentError
from lakatos.evaluate.algebraic import Algebraic, Value, canonical
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Var, conjunction, op
from lakatos.language.lifting import lift
from lakatos.refute.hunt import Hunt, Steps
from lakatos.refute.judge import fits

_NAME = "a decomposition into cells"
_MOST_NEIGHBOURS = 64
_RATE = 4
"""Units of the search's work in one of the procedure's."""


def decided(hunt: Hunt) -> Steps:
    """Each try gets twice the work of the last, and goes on from what that one found."""
    if hunt.linear or not hunt.numeric:
        return
    from lakatos.algebra.decision.formulas import OutsideError
    from lakatos.algebra.decision.reasoning import Reasoner
    from lakatos.algebra.decision.truth import relaxed

    signs = [op("le", 0, var) for var in hunt.variables if var.sort is Scalar.NAT]
    fails = conjunction([*signs, *hunt.sequent.hypotheses, op("not", hunt.sequent.conclusion)])
    if hunt.total:
        fails = lift(fails)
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
        elif all(map(fits, point, hunt.variables)):
            hunt.offer(point, _NAME)
        else:
            for near in islice(product(*map(_beside, point, hunt.variables)), _MOST_NEIGHBOURS):
                hunt.test(near, _NAME)
        return


def _beside(value: Value, var: Var) -> Sequence[Value]:
    if fits(value, var):
        return [value]
    if isinstance(value, Algebraic) and var.sort is Scalar.RAT:
        return [canonical(end) for end in value.enclosure(64)]
    return [math.floor(value), math.ceil(value)]
