"""Replaces each root of a numeral that is rational, as in `4^(n/2)`, by its value, and hands the claim on.

It has no certificate of its own: `cells` proves each such value.
"""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from lakatos.algebra.operations import roots
from lakatos.evaluate.evaluator import QUICK, evaluate
from lakatos.kernel.errors import NoValueError
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Term, free_variables, number, op, subterms
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.steps import Proof
from lakatos.prove.protocol import Session


def proofs(statement: Term, session: Session) -> Iterator[Proof]:
    start = goal = Goal(statement)
    for root in roots(statement):
        value = _rational_value(root)
        if value is not None and root in subterms(goal.target):
            equation = session.ask(Goal(op("eq", root, value)), using=["cells"])
            goal = goal.rewriting(equation) if equation else goal
    if goal is not start and (proof := start.via(goal, partial(session.ask, share=0.9))):
        yield proof


def _rational_value(root: Term) -> Term | None:
    if free_variables(root):
        return None
    try:
        value = evaluate(root, allowance=QUICK)
    except NoValueError:
        return None
    return number(value, Scalar.REAL) if isinstance(value, int | Fraction) else None
