"""Settles claims in one integer about counts and sums with a fixed number of cells and linear conditions.

An equation that is linear in such tallies holds from some point on just if the generating function of the difference
of its sides is a polynomial of lower degree. The certificate is a plan (see `planning`), and `Rational.vanishes` checks it.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Binder, Call, Num, Op, Term, forall, functions_used, op, subterms
from lakatos.kernel.translator import function_name
from lakatos.prove.counting.boxes.clearing import cleared
from lakatos.prove.counting.boxes.generating import strides
from lakatos.prove.counting.boxes.tallies import Deriver, tallies
from lakatos.prove.counting.boxes.unrolling import definitions
from lakatos.prove.counting.boxes.weights import BeyondError
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.layout import wrapped
from lakatos.prove.proof.reasons import ALGEBRA, AUTOMATION, LOGIC, certificate
from lakatos.prove.proof.steps import Proof, Stated, instance, lemma, tactic
from lakatos.prove.protocol import Session


def proofs(statement: Term, session: Session) -> Iterator[Proof]:
    root = Goal(statement)
    goal = root.opened()
    if len(goal.variables) != 1 or goal.variables[0].sort is not Scalar.INT or not tallies(goal.target):
        return
    start = goal.least(goal.variables[0])
    if start is None:
        return
    with suppress(BeyondError):
        if proof := _conclusion(goal, start, Deriver(goal.variables[0], session.meter)):
            yield root.back_from(goal, proof)


def _conclusion(goal: Goal, start: int, deriver: Deriver) -> Proof | None:
    match goal.target:
        case Op("and", (first, second)):
            right = _conclusion(goal.towards(second), start, deriver)
            left = right and _conclusion(goal.towards(first), start, deriver)
            return left and right and tactic(goal.target, LOGIC, "constructor", then=[left, right])
        case Op("eq", (a, _)) if a.sort in (Scalar.INT, Scalar.RAT):
            return _equation(goal, start, deriver)
    return goal.linear(goal.target) or tactic(
        goal.target, AUTOMATION, f"unroll [{', '.join(definitions(goal.target))}] <;> grind (splits := 200) only", given=goal.facts
    )


def _equation(goal: Goal, start: int, deriver: Deriver) -> Proof | None:
    assert isinstance(goal.target, Op)
    (left, right), n = goal.target.args, deriver.n
    difference, _ = cleared(left - right)
    found, late = deriver.derivation(difference, start), goal.linear(op("le", start, n))
    if late is None or not found.generating.ends_before(start):
        return None
    lines = [f"refine Polyhedra.Rational.vanishes {strides(found.poles)} {found.text} ?_", *found.tactics, "· decide +kernel"]
    general = forall([n], op("implies", late.statement, op("eq", difference, 0)))
    vanishes = instance(tactic(general, certificate("adding up"), "{}", wrapped(lines)), n, late)
    if left.sort is Scalar.INT:
        return lemma(goal.target, ALGEBRA, "Int.eq_of_sub_eq_zero", vanishes)
    template = "have hcast := congrArg (Int.cast : Int → Rat) {}\ncasts_inwards at hcast ⊢\ngrind only"
    return tactic(goal.target, ALGEBRA, template, Stated(vanishes))
