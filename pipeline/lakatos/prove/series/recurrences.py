"""Decides linear recurrences with polynomial weights among the coefficients of series, and among convolutions.

The weighted sum is the coefficient of `x^n` in a differential operator applied to the series. The certificate is the
chain of ring identities (`algebra%`) and derivatives (`Series.theta_equation`) that makes this a polynomial of low
degree; `Series.Has.compare` reads off the coefficients. If the sum is to equal something else, see `closed_forms`.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from contextlib import suppress

from lakatos.algebra.ring import atoms, normal
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Op, Term, Var, children, free_variables, op, subterms
from lakatos.prove.counting.words.claims import with_definedness
from lakatos.prove.proof.cases import on_condition, on_values
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.matching import symbol
from lakatos.prove.proof.moves import by_conjuncts, unrolled
from lakatos.prove.proof.steps import Proof
from lakatos.prove.protocol import Session
from lakatos.prove.sequences.goals import in_rationals
from lakatos.prove.series.closed_forms import by_induction
from lakatos.prove.series.coefficients import compared
from lakatos.prove.series.convolutions import has_coefficient, has_paths, has_series, is_about_series, nodes_beneath
from lakatos.prove.series.differential import operator_equation
from lakatos.prove.series.equations import DECLINING, UndecidedCaseError
from lakatos.prove.series.fitted import file_recurrences
from lakatos.prove.series.generating import Generating, is_exponential
from lakatos.prove.series.quotients import cleared_goal, quotients
from lakatos.prove.series.reading import Reading
from lakatos.prove.series.tower import Tower

_HIGHEST_HEAD = 100
"""The degree of the polynomial that the operator may leave, in a claim that starts late."""
_MOST_DELAYS = 3
"""How many first cases may be set aside."""


def of_series(claim: Term, session: Session) -> Iterator[Proof]:
    """Where it fails, it leaves the recurrences of the claim's sequences to the provers that come after it."""
    if is_about_series(claim):
        yield from _proofs(claim, session)
        if free_variables(Goal(claim).opened().target):
            file_recurrences(claim, session)


def of_convolutions(claim: Term, session: Session) -> Iterator[Proof]:
    """For claims about sums alone, at which telescoping has had its turn."""
    if has_series(claim) and not is_about_series(claim) and not has_paths(claim):
        yield from _proofs(claim, session)


def of_paths(claim: Term, session: Session) -> Iterator[Proof]:
    def close(goal: Goal) -> Proof | None:
        return _close(goal, session, _MOST_DELAYS)

    def whole(goal: Goal) -> Proof | None:
        is_guarded = any(symbol(node) == "words" for node in subterms(goal.target))
        return with_definedness(goal, session, close) if is_guarded else by_conjuncts(goal, close, session)

    start = Goal(claim)
    if has_paths(claim) and (proof := start.via(start.opened(), whole)):
        yield proof


def _proofs(claim: Term, session: Session) -> Iterator[Proof]:
    start = Goal(claim)

    def close(goal: Goal) -> Proof | None:
        return _close(goal, session, _MOST_DELAYS)

    if proof := start.via(start.opened(), lambda goal: by_conjuncts(goal, close, session)):
        yield proof


def _close(goal: Goal, session: Session, delays: int) -> Proof | None:
    match goal.target, free_variables(goal.target):
        case Op("eq", (left, _)), (var,) if left.sort in (Scalar.INT, Scalar.RAT) and var.sort is Scalar.INT:
            try:
                cleared = cleared_goal(_with_quotients_shown(in_rationals(goal)), session)
                return goal.via(cleared, lambda later: _by_either_reading(later, var, session))
            except UndecidedCaseError:
                return _after_first(goal, var, session, delays - 1) if delays else None
            except DECLINING:
                return None
    return None


def _after_first(goal: Goal, var: Var, session: Session, delays: int) -> Proof | None:
    """The first case is set aside, as a definition may treat it specially."""
    start = goal.least(var)
    if start is None:
        return None
    split = on_condition(goal, op("le", var, start))
    first, later = split.goals
    proof = _close(later, session, delays)
    return proof and split.join(
        [on_values(first, var, [Num(start)]).by(lambda case: session.ask(case.linked())), proof]
    )


def _with_quotients_shown(goal: Goal) -> Goal:
    """Definitions are written out if they hide the divisor of a coefficient."""
    plain = unrolled(goal)
    return plain if any(has_series(each.args[0]) for each in quotients(plain.target)) else goal


def _by_either_reading(goal: Goal, var: Var, session: Session) -> Proof | None:
    """An ordinary series and an exponential one share no operator, so the second must obey the first's recurrence."""
    left, right = children(goal.target)
    for ordinary, other in (left, right), (right, left):
        if has_coefficient(ordinary) and not _has_factorials(ordinary) and _has_factorials(other):
            with suppress(*DECLINING):
                return _in_a_tower(goal, var, session)
            return _in_a_tower(goal, var, session, aside=list(atoms(other)))
    return _in_a_tower(goal, var, session)


def _has_factorials(side: Term) -> bool:
    return is_exponential(side) or any(symbol(node) == "factorial" for node in nodes_beneath(side))


def _in_a_tower(goal: Goal, var: Var, session: Session, aside: Collection[Term] = ()) -> Proof | None:
    tower = Tower(goal.variables, session.meter)
    generating = Generating(tower, session)
    exponential = not aside and is_exponential(goal.target)
    reading = generating.reading(goal, var, [goal.target], exponential, all_=False, aside=aside)
    proof = _identity(goal, var, reading, tower, session)
    return proof and tower.names.around(proof)


def _identity(goal: Goal, var: Var, reading: Reading, tower: Tower, session: Session) -> Proof | None:
    combined = reading.combination(reading.difference(goal.target), tower)
    if not combined.rest.is_zero():
        return by_induction(goal, var, reading, combined, tower, session)
    start = goal.least(var)
    head = tower.head(combined.series, 0 if start is None else min(max(0, start + combined.top), _HIGHEST_HEAD))
    recurrence = compared(goal, operator_equation(tower, combined.series, head), normal(var + combined.top))
    return reading.prove(goal.target, [(reading.ring.constant(1), recurrence)], session)
