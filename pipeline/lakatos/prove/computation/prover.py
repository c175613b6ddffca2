"""Ground claims, true ones and the negations of false ones.

Complete, up to cost, for statements over the integers and rationals whose quantifiers are bounded. Most are one run of
the kernel (`deciding`). The rest are taken apart, down to atoms that have a certificate (`analysis`).
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from lakatos.algebra.operations import has_quantifier
from lakatos.kernel.terms import (
    Quantified,
    Term,
    Var,
    children,
    conjunction,
    disjunction,
    free_variables,
    functions_used,
    op,
    operands,
    substitute,
)
from lakatos.prove.computation.analysis import Analysis
from lakatos.prove.computation.deciding import decision
from lakatos.prove.computation.dry_run import MOMENT, value_of
from lakatos.prove.computation.evaluation import EVALUATION
from lakatos.prove.computation.ground import GROUND
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.matching import symbol
from lakatos.prove.proof.reasons import certificate
from lakatos.prove.proof.steps import Proof, Stated, tactic
from lakatos.prove.protocol import Prover, Session

_QUICK = 12_000
"""A claim with a variable has other provers, which may well be faster than a long run."""
_AT_EACH_POINT = """have h := {}
revert h
repeat' refine or_imp.2 ⟨?_, ?_⟩
all_goals (intro h; simp only [h] <;> decide +kernel)"""


def proofs(claim: Term, session: Session) -> Iterator[Proof]:
    if isinstance(claim, Quantified):
        proof = decision(claim, _QUICK) or _point_by_point(claim)
    else:
        proof = Analysis(claim, session).show(claim)
    if proof:
        yield proof


def _point_by_point(claim: Term) -> Proof | None:
    """For a claim whose hypothesis lists the values of its variables, as the answer to an equation does."""
    start = Goal(claim)
    goal = start.opened()
    if not free_variables(goal.target) or functions_used(goal.target) or has_quantifier(goal.target):
        return None
    for fact in goal.facts:
        points = [_values(each) for each in operands("or", fact.statement)]
        if len(points) < 2 or disjunction(map(_spelled, points)) != fact.statement:
            continue
        if all(point and value_of(substitute(goal.target, point), MOMENT) for point in points):
            proof = tactic(goal.target, certificate("trying each point"), _AT_EACH_POINT, Stated(fact))
            return start.back_from(goal, proof)
    return None


def _values(point: Term) -> dict[Var, Term]:
    equations = (children(part) for part in operands("and", point) if symbol(part) == "eq")
    return {var: value for var, value in equations if isinstance(var, Var) and not free_variables(value)}


def _spelled(point: Mapping[Var, Term]) -> Term:
    return conjunction(op("eq", var, value) for var, value in point.items())


PROVERS = (Prover("compute", proofs, cost=5, certain=True), GROUND, EVALUATION)
