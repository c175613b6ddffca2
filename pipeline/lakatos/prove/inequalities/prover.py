"""The prover for Boolean combinations of polynomial and rational equations and inequalities.

Its certificate is a derivation of an absurdity from the negated goal, and `Inequalities.refute` checks it.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from lakatos.algebra.operations import CONNECTIVES, has_operation, roots
from lakatos.algebra.ring import is_tame
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Apply,
    Call,
    Op,
    Quantified,
    Term,
    children,
    free_variables,
    is_indexed,
    operands,
    subterms,
)
from lakatos.language.sequent import Sequent
from lakatos.prove.inequalities.estimates.summands import is_algebraic, is_fraction
from lakatos.prove.inequalities.goals import prove
from lakatos.prove.inequalities.reification import is_comparison, speaks_of_numbers
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.matching import symbol
from lakatos.prove.proof.steps import Proof
from lakatos.prove.protocol import Session

# Ten thousand units of work are about a second.
_WORK_OVER_FIELDS, _WORK_OVER_INTEGERS, _WORK_ON_RECURSION = 100_000, 15_000, 3000
_WORK_ON_UNKNOWN_FUNCTIONS = 5000
_WORK_ON_ROOTS = 12_000
"""Where several roots stay, a certificate is found soon or never."""
_BRIEF = 1500
_HIGH_DEGREE = 8
"""Past it, even a polynomial is worth an estimate before it is expanded."""
_MOST_VARIABLES = 6


def proofs(statement: Term, session: Session) -> Iterator[Proof]:
    """With roots, fractions or a high degree, a claim gets a brief try, then estimates, then the rest of its work."""
    start, conclusion = Goal(statement), Sequent.of(statement).conclusion
    if not _compares(conclusion) or not speaks_of_numbers(statement):
        return
    goal, work = start.opened(), _work(statement, conclusion)
    proof = None
    if _may_be_estimated(goal):
        proof = prove(start, session.meter, _BRIEF)
        if proof is None and session.plausible(statement):
            from lakatos.prove.inequalities.estimates.prover import by_estimates  # NumPy is slow to load

            proof = start.via(goal, partial(by_estimates, meter=session.meter))
        work = _WORK_ON_ROOTS if len(roots(conclusion)) > 2 else work
    if proof := proof or prove(start, session.meter, work):
        yield proof


def _may_be_estimated(goal: Goal) -> bool:
    inequality = operands("and", goal.target)[-1]
    if symbol(inequality) not in ("le", "lt") or not all(map(is_algebraic, children(inequality))):
        return False
    if not free_variables(inequality) or len(goal.variables) > _MOST_VARIABLES:
        return False
    is_hard = bool(roots(inequality)) or is_fraction(inequality) or not is_tame(inequality, _HIGH_DEGREE)
    return is_hard and all(map(is_algebraic, goal.variables))


def _work(goal: Term, conclusion: Term) -> int:
    """Less where other provers are likelier: among integers, and with recursive or unknown functions."""
    ordered = has_operation(conclusion, "lt", "le")
    if not ordered and any(isinstance(node, Call) and node.function.measure for node in subterms(conclusion)):
        return _WORK_ON_RECURSION if free_variables(conclusion) else _WORK_OVER_INTEGERS
    if any(isinstance(node, Apply) for node in subterms(goal)):
        return _WORK_OVER_INTEGERS if any(map(is_indexed, subterms(goal))) else _WORK_ON_UNKNOWN_FUNCTIONS
    rational = any(isinstance(node, Quantified) and node.var.sort is Scalar.RAT for node in subterms(goal))
    real = any(node.sort is Scalar.REAL for node in subterms(goal))
    return _WORK_OVER_FIELDS if rational or real else _WORK_OVER_INTEGERS


def _compares(formula: Term) -> bool:
    """Whether it is built from comparisons, rather than from divisibility or primality alone."""
    match formula:
        case Quantified(_, _, body):
            return _compares(body)
        case Op(name, args) if name in CONNECTIVES and args:
            return any(map(_compares, args))
        case Op(name):
            return is_comparison(formula) or name in CONNECTIVES
    return True
