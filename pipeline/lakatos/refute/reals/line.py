"""A piecewise rational claim in one variable is decided by finitely many points. So is its least failure.

The evaluator cuts the line as it does for an inner quantifier. Unlike the decision procedure, that takes in `floor`,
finite sums and an integer variable.
"""

from __future__ import annotations

import math

from lakatos.algebra.operations import has_operation
from lakatos.evaluate.algebraic import Value
from lakatos.evaluate.compiler import Compiler
from lakatos.evaluate.piecewise import representatives
from lakatos.kernel.errors import NoValueError
from lakatos.kernel.sorts import Scalar, is_integer, is_number
from lakatos.kernel.terms import Var, implication, substitute
from lakatos.refute.hunt import Hunt, Steps
from lakatos.refute.judge import Outcome, fits
from lakatos.refute.points.choices import complexity

_NAME = "critical points"
_STEPWISE = ("floor", "floordiv", "mod")


def critical_points(hunt: Hunt) -> Steps:
    if len(hunt.variables) != 1 or not is_number(hunt.variables[0].sort):
        return
    (var,), compiler = hunt.variables, Compiler()
    claim, real = implication(hunt.sequent.hypotheses, hunt.sequent.conclusion), Var(var.name, Scalar.REAL)
    if hunt.linear and has_operation(claim, *_STEPWISE):
        return
    compiler.machine.left = hunt.allowance
    try:
        values = representatives(compiler, substitute(claim, {var: real}), real, {})
    except NoValueError:
        return
    finally:
        hunt.spend(hunt.allowance - compiler.machine.left)
    whole = True
    for value in _fitting(values, var):
        outcome = hunt.test((value,), _NAME)
        if outcome is Outcome.FAILS:
            hunt.least |= whole and hunt.linear
            return
        whole &= outcome.clears
    hunt.exhaustive |= whole
    hunt.barren |= whole and not hunt.tally.met
    yield 0


def _fitting(values: list[Value], var: Var) -> list[Value]:
    """Simplest first. For an integer variable, the neighbours of the values and 0."""
    if is_integer(var.sort):
        values = [0, *(math.floor(value) + step for value in values for step in (-1, 0, 1))]
    return sorted((value for value in dict.fromkeys(values) if fits(value, var)), key=complexity)
