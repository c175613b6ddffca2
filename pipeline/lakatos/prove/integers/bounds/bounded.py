"""Claims whose counterexamples would lie in a finite box.

The negated conclusion joins the hypotheses. Interval arithmetic, helped by Horner forms and by divisors of numerals,
cuts away all but finitely many points (`boxes`), and the kernel tries those (`enumeration`). The certificate is the
tree of cuts, which `Interval.by_boxes` checks. Where only some variable is bounded, each of its values is a case.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import partial

from lakatos.kernel.terms import FALSE, Term, Var, conjunction, op
from lakatos.prove.computation.dry_run import AFFORDABLE
from lakatos.prove.integers.bounds.boxes import BoxSearch, Plan, leaves
from lakatos.prove.integers.bounds.consequences import (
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
from lakatos.prove.integers.moves import cleared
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
_TESTS_FOR_ALL, _CUTS_FOR_ALL = 80_000, 800
"""What may be spent on bounding all variables."""
_TESTS_FOR_ONE, _CUTS_FOR_ONE = 1500, 30
"""Far less goes to bounding just one, as that is tried for each variable and again in each case."""


def prove(goal: Goal, session: Session) -> Proof | None:
    if not goal.variables and not goal.facts:
        return None
    return close(goal) or _by_values(goal, session, 1)


def close(goal: Goal) -> Proof | None:
    if not is_about_integers(goal):
        return None
    whole = cleared(with_numerals(instantiated(goal)))
    return goal.via(strided(solved(whole)).refuting(), _contradiction)


def _contradiction(goal: Goal) -> Proof | None:
    multiples = numeral_multiples(goal)
    search = BoxSearch([*goal.facts, *rearranged(goal.facts), *multiples, *discriminants(goal)], _TESTS_FOR_ALL)
    places = [place for place, atom in enumerate(search.atoms) if isinstance(atom, Var)]
    plan = search.plan(partial(_is_small, places, math.inf), _CUTS_FOR_ALL) if search.has_horizon() else None
    inside, hull = goal, dict[Term, Range]()
    if plan is not None:
        if not search.survives(plan):
            return search.contradiction(plan)
        if leaves(plan) > _LONG_PLAN and (whole := search.plan(lambda _: False, 2 * leaves(plan))):
            return search.contradiction(whole)
        hull = {atom: ends for atom, ends in search.hull(plan).items() if isinstance(atom, Var)}
        inside = _within(goal, search, plan, hull)
    listing = with_divisors(inside, multiples)
    for steps, cuts in _EFFORTS:
        for each in dict.fromkeys([listing, inside]):
            if proof := exhaust(each, hull, steps):
                return goal.back_from(each, proof)
        if hull and (proof := exhaust_by_roots(inside, hull, steps)):
            return goal.back_from(inside, proof)
        if plan is not None and (whole := search.plan(lambda _: False, cuts)) is not None:
            return search.contradiction(whole)
    return None


def _is_small(places: Sequence[int], most: float, box: Box) -> bool:
    ends = [box[place] for place in places]
    return all(is_finite(end) for pair in ends for end in pair) and math.prod(b - a + 1 for a, b in ends) <= most


def _within(goal: Goal, search: BoxSearch, plan: Plan, hull: dict[Term, Range]) -> Goal:
    """With the ends of the hull as facts."""
    ends = [end for var, (low, high) in hull.items() for end in (op("le", low, var), op("le", var, high))]
    statement = conjunction(end for end in ends if not goal.fact(end))
    if proof := goal.linear(statement):
        return goal.given(proof)
    inner = goal.towards(statement)
    outside = inner.refuting()
    return goal.given(inner.back_from(outside, search.contradiction(plan, outside.facts[-1])))


def _by_values(goal: Goal, session: Session, splits: int) -> Proof | None:
    """Cases on a variable with few values. Each is closed in the same way, or left to the other procedures."""
    if len(goal.variables) < 2 or not is_about_integers(goal) or splits > _MOST_SPLITS:
        return None
    later = _doubting(ordered(solved(cleared(goal))))
    search = BoxSearch([*later.facts, *rearranged(later.facts)], _TESTS_FOR_ONE)

    def close_case(case: Goal) -> Proof | None:
        session.meter.check()
        return close(case) or _by_values(case, session, splits + 1) or session.ask(case)

    if not search.has_horizon():
        return None
    for place, var in enumerate(search.atoms):
        if not isinstance(var, Var):
            continue
        plan = search.plan(partial(_is_small, [place], _MOST_CASES), _CUTS_FOR_ONE)
        if plan is None:
            continue
        if not search.survives(plan):
            return goal.back_from(later, absurd(later.target, search.contradiction(plan)))
        low, high = search.hull(plan)[var]
        if high - low < _MOST_CASES:
            proof = on_range(_within(later, search, plan, {var: (low, high)}), var, low, high).by(close_case)
            return proof and goal.back_from(later, proof)
    return None


def _doubting(goal: Goal) -> Goal:
    """With the opposite of the target among the facts. The target stays, for the provers that go by its form."""
    target = goal.target
    if target == FALSE:
        return goal
    doubted = op("implies", op("not", target), target)
    return goal.moved(lambda proof: tactic(target, LOGIC, "apply Classical.byCases id", then=[proof]), doubted).opened()
