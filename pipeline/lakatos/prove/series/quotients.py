"""An equation of rationals, multiplied by each divisor of a coefficient or a sum, and each that is a polynomial."""

from __future__ import annotations

from dataclasses import dataclass

from lakatos.algebra.ring import Ring, atoms
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Op, Term, Var, children, op, substitute
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.identities import by_algebra
from lakatos.prove.proof.reasons import LOGIC
from lakatos.prove.proof.steps import Proof, Stated, lemma
from lakatos.prove.protocol import Session
from lakatos.prove.series.convolutions import has_series
from lakatos.prove.series.equations import OutOfClassError, nonzero, with_atoms

_ONE = Num(1, Scalar.RAT)


@dataclass(frozen=True)
class _Clearing:
    """The old equation times the divisor is the new one, plus `weight` times the equation that `cancels`."""

    equation: Term
    divisor: Term
    weight: Term
    is_nonzero: Proof
    cancels: Proof


def cleared_goal(goal: Goal, session: Session) -> Goal:
    step = _clearing(goal, goal.target, session)
    if step is None:
        return goal
    left, right = children(goal.target)

    def undo(proof: Proof) -> Proof:
        return by_algebra(left, right, [(_ONE, proof), (step.weight, step.cancels)], cancelling=step.is_nonzero)

    return cleared_goal(goal.moved(undo, step.equation), session)


def cleared_fact(goal: Goal, fact: Proof, session: Session) -> Proof:
    step = _clearing(goal, fact.statement, session)
    if step is None:
        return fact
    left, right = children(step.equation)
    multiples = [(step.divisor, fact), (op("neg", step.weight), step.cancels)]
    return cleared_fact(goal, by_algebra(left, right, multiples), session)


def quotients(term: Term) -> list[Op]:
    if isinstance(term, Op) and term.name in ("eq", "add", "sub", "neg", "mul"):
        return [quotient for part in term.args for quotient in quotients(part)]
    return [term] if isinstance(term, Op) and term.name == "div" else []


def _clearing(goal: Goal, equation: Term, session: Session) -> _Clearing | None:
    holes = {quotient: Var(f"#{place}", Scalar.RAT) for place, quotient in enumerate(quotients(equation))}
    wanted = (each for each in holes if set(atoms(each.args[1])) <= set(goal.variables) or has_series(each.args[0]))
    quotient = next(wanted, None)
    if quotient is None:
        return None
    (a, b), hole = quotient.args, holes[quotient]
    difference = with_atoms(op("sub", *children(equation)), dict(holes.items()))
    ring = Ring(atoms(difference), bounded=True)
    parts = [ring.term(each, Scalar.RAT) for each in ring.coefficients(ring.polynomial(difference), hole)]
    if len(parts) != 2:
        raise OutOfClassError
    rest, weight = (substitute(each, {hole: value for value, hole in holes.items()}) for each in parts)
    is_nonzero = nonzero(goal, b, session)
    cancels = lemma(op("eq", quotient * b, a), LOGIC, "Rat.div_mul_cancel", Stated(is_nonzero))
    return _Clearing(op("eq", rest * b + weight * a, 0), b, weight, is_nonzero, cancels)
