"""The prover for Boolean combinations of polynomial and rational equations and inequalities.

Its certificate is a derivation of an absurdity from the negated goal, and `Inequalities.refute` checks it.
"""

from __future__ import annotations

from collections.abc import Iterator

from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Call, Op, Quantified, Term, free_variables, subterms
from lakatos.language.sequent import Sequent
from lakatos.prove.inequalities.goals import prove
from lakatos.prove.inequalities.reification import is_comparison
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.steps import Proof
from lakatos.prove.protocol import Session
from lakatos.prove.reflection import CONNECTIVES

_WORK_OVER_FIELDS, _WORK_OVER_INTEGERS, _WORK_ON_RECURSION = 100_000, 15_000, 3000


def proofs(goal: Term, session: Session) -> Iterator[Proof]:
    conclusion = Sequent.of(goal).conclusion
    if _compares(conclusion) and (proof := prove(Goal(goal), session.meter, _work(goal, conclusion))):
        yield proof


def _work(goal: Term, conclusion: Term) -> int:
    """Less where other provers are likelier: among integers, and on equations between recursive functions."""
    ordered = any(isinstance(node, Op) and node.name in ("lt", "le") for node in subterms(conclusion))
    if not ordered and any(isinstance(node, Call) and node.function.measure for node in subterms(conclusion)):
        return _WORK_ON_RECURSION if free_variables(conclusion) else _WORK_OVER_INTEGERS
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
