"""The prover for Boolean combinations of polynomial and rational equations and inequalities.

Its certificate is a derivation of an absurdity from the negated goal, and `Inequalities.refute` checks it.
"""

from __future__ import annotations

from collections.abc import Iterator

from lakatos.language.sequent import Sequent
from lakatos.language.terms import Op, Quantified, Term, subterms
from lakatos.language.types import Type
from lakatos.prove.inequalities.goals import prove
from lakatos.prove.inequalities.reification import CONNECTIVES, RELATIONS
from lakatos.prove.protocol import Session

_WORK_OVER_FIELDS, _WORK_OVER_INTEGERS = 100_000, 15_000


def proofs(goal: Term, session: Session) -> Iterator[str]:
    if _compares(Sequent.of(goal).conclusion):
        over_field = any(isinstance(node, Quantified) and node.var.type > Type.INT for node in subterms(goal))
        over_field = over_field or any(node.type is Type.REAL for node in subterms(goal))
        if proof := prove(goal, session.meter, _WORK_OVER_FIELDS if over_field else _WORK_OVER_INTEGERS):
            yield proof


def _compares(formula: Term) -> bool:
    """Whether it is built from comparisons, rather than from divisibility or primality alone."""
    match formula:
        case Quantified(_, _, body):
            return _compares(body)
        case Op(name, args) if name in CONNECTIVES and args:
            return any(map(_compares, args))
        case Op(name):
            return name in RELATIONS or name in CONNECTIVES
    return True
