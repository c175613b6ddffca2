"""Claims whose counterexamples would lie in a finite box.

The negated conclusion joins the hypotheses. Interval arithmetic, helped by Horner forms and by divisors of numerals,
cuts away all but finitely many points (`boxes`), and the kernel tries those (`enumeration`). Where only some variable
is bounded, each of its values is a case of its own.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import partial

from lakatos.kernel.terms import FALSE, Term, Var, conjunction, op
from lakatos.prove.computation.dry_run import AFFORDABLE
from lakatos.prove.integers.bounds.boxes import BoxSearch, Plan, leaves
from lakatos.prove.integers.bounds.consequences import (
    cleared,
    instantiated,
    numeral_multiples,
    ordered,
    rearranged,
    strided,
    with_numerals,
)
from lakatos.prove.integers.bounds.enumeration import exhaust, with_divisors
from lakatos.prove.integers.bounds.quadratics import discriminants, exhaust_by_roots
from lakatos.prove.integers.bounds.ranges import Box, Range, is_finite
from lakatos.prove.integers.goals import is_about_integers
from lakatos.prove.proof.cases import on_range
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.moves import solved
from lakatos.prove.proof.reasons import LOGIC
from lakatos.prove.proof.steps import Proof, absurd, tactic
from lakatos.prove.protocol import Session

_EFFORTS = ((2000, 100), (10_000, 500), (AFFORDABLE, 2000))
"""Steps of enumeration, and cuts of a plan, that cost Lean about the same."""
_LONG_PLAN = 200
"""If bounding takes more cuts than this, going on to the end is cheaper than starting to enumerate."""
_MOST_CASES = 12
_MOST_SPLITS = 3


def prove(goal: Goal, session: Session) -> Proof | None:
    return close(goal) or _by_values(goal, session, 1) if goal.variables or goal.facts else None


def close(goal: Goal) -> Proof | None:
    if not is_about_integers(goal):
        return None
    return goal.via(strided(solved(cleared(with_numerals(instantiated(goal))))).refuting(), _contradiction)


def _contradiction(goal: Goal) -> Proof | None:
    multiples = numeral_multiples(goal)
    space = BoxSearch([*goal.facts, *rearranged(goal.facts), *multiples, *discriminants(goal)], allowance=80_000)
    places = [place for place, atom in enumerate(space.atoms) if isinstance(atom, Var)]
    plan = space.plan(partial(_is_small, places, math.inf), most_cuts=800) if space.has_horizon() else None
    inside, hull = goal, dict[Term, Range]()
    if plan is not None:
        if not space.survives(plan):
            return space.contradiction(plan)
        if leaves(plan) > _LONG_PLAN and (whole := space.plan(lambda _: False, 2 * leaves(plan))):
            return space.contradiction(whole)
        hull = {atom: ends for atom, ends in space.hull(plan).items() if isinstance(atom, Var)}
        inside = _within(goal, space, plan, hull)
    listing = with_divisors(inside, multiples)
    for steps, cuts in _EFFORTS:
        for each in dict.fromkeys([listing, inside]):
            if proof := exhaust(each, hull, steps):
                return goal.back_from(each, proof)
        if hull and (proof := exhaust_by_roots(inside, hull, steps)):
            return goal.back_from(inside, proof)
        if plan is not None and (whole := space.plan(lambda _: False, cuts)) is not None:
            return space.contradiction(whole)
    return None


def _is_small(places: Sequence[int], most: float, box: Box) -> bool:
    ends = [box[place] for place in places]
    return all(is_finite(end) for pair in ends for end in pair) and math.prod(b - a + 1 for a, b in ends) <= most


def _within(goal: Goal, space: BoxSearch, plan: Plan, hull: dict[Term, Range]) -> Goal:
    """With the ends of the hull as facts."""
    ends = [end for var, (low, high) in hull.items() for end in (op("le", low, var), op("le", var, high))]
    statement = conjunction(end for end in ends if not goal.fact(end))
    if proof := goal.linear(statement):
        return goal.given(proof)
    inner = goal.towards(statement)
    outside = inner.refuting()
    return goal.given(inner.back_from(outside, space.contradiction(plan, outside.facts[-1])))


def _by_values(goal: Goal, session: Session, splits: int) -> Proof | None:
    """Cases on a variable with few values. Each is closed in the same way, or left to the other procedures."""
    if len(goal.variables) < 2 or not is_about_integers(goal) or splits > _MOST_SPLITS:
        return None
    later = _doubting(ordered(solved(cleared(goal))))
    space = BoxSearch([*later.facts, *rearranged(later.facts)], allowance=1500)

    def close_case(case: Goal) -> Proof | None:
        session.meter.check()
        return close(case) or _by_values(case, session, splits + 1) or session.ask(case)

    for place, var in enumerate(space.atoms if space.has_horizon() else ()):
        plan = space.plan(partial(_is_small, [place], _MOST_CASES), 30) if isinstance(var, Var) else None
        if plan is not None and not space.survives(plan):
            return goal.back_from(later, absurd(later.target, space.contradiction(plan)))
        if isinstance(var, Var) and plan is not None:
            low, high = space.hull(plan)[var]
            if high - low < _MOST_CASES:
                proof = on_range(_within(later, space, plan, {var: (low, high)}), var, low, high).by(close_case)
                return proof and goal.back_from(later, proof)
    return None


def _doubting(goal: Goal) -> Goal:
    """With the opposite of the target among the facts. The target stays, for the provers that go by its form."""
    target = goal.target
    if target == FALSE:
        return goal
    doubted = op("implies", op("not", target), target)
    return goal.moved(lambda proof: tactic(target, LOGIC, "apply Classical.byCases id", then=[proof]), doubted).opened()
