"""Taking a goal apart until it is closed at once or by the induction of a `JointInduction`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count

from lakatos.algebra.ring import TooLargeError
from lakatos.kernel.facts import about_member
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    FALSE,
    Binder,
    Members,
    Op,
    Term,
    Var,
    forall,
    free_variables,
    fresh,
    implication,
    op,
    substitute,
    subterms,
)
from lakatos.prove.computation import MOMENT, decision
from lakatos.prove.digits import atoms, sums
from lakatos.prove.digits.closing import Allowance, at_once, by_others
from lakatos.prove.digits.denominators import cleared
from lakatos.prove.digits.family import JointInduction, Moves
from lakatos.prove.digits.forms import form_of, tidy
from lakatos.prove.digits.goals import from_least, simplified, unblocking
from lakatos.prove.digits.halving import halving
from lakatos.prove.digits.recurrences import by_last_digit
from lakatos.prove.digits.simplifier import Simplifier
from lakatos.prove.proof.cases import counted_from, in_parts, on_range
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.linear import is_linear
from lakatos.prove.proof.matching import symbol
from lakatos.prove.proof.moves import side
from lakatos.prove.proof.reasons import LOGIC
from lakatos.prove.proof.signs import apply, justify
from lakatos.prove.proof.steps import Proof, Stated, absurd, every, instance, lemma
from lakatos.prove.unfolding import unfoldings

RULES = (
    atoms.closed,
    atoms.quotient,
    atoms.last_digit,
    atoms.power,
    atoms.with_zero,
    atoms.euclid,
    atoms.extremum,
    sums.legendre,
    by_last_digit,
    atoms.abbreviation,
    atoms.recursion,
    sums.summed,
)
_MOST_VALUES = 4
"""A variable that can take no more values than this is given each in turn."""


@dataclass(frozen=True)
class Settling:
    """`choose` gives the variables of the induction for a simplified goal, or None if it needs none."""

    base: int | None
    choose: Callable[[Goal], Moves | None]
    allowance: Allowance

    def __call__(self, goal: Goal) -> Proof | None:
        try:
            return goal.via(opened(goal), self._in_parts)
        except TooLargeError:
            return None

    def _in_parts(self, goal: Goal) -> Proof | None:
        if contradiction := goal.linear(FALSE):
            return absurd(goal.target, contradiction)
        if proof := decision(goal.target, MOMENT):
            return proof
        if symbol(goal.target) != "eq" and (proof := justify(goal, goal.target)):
            return proof
        if whole := cleared(goal):
            return goal.via(whole, self)
        if isinstance(goal.target, Op) and goal.target.name == "and":
            split = in_parts(goal)
            return split.by(self) if split else None
        for var in free_variables(goal.target):
            if values := _few_values(goal, var):
                return on_range(goal, var, values[0], values[-1]).by(self)
        later, at = simplified(goal, Simplifier(goal, RULES, self.base, self.allowance.session.meter))
        wanted = (condition for condition in at.blocked if not goal.fact(condition))
        met = [proof for condition in wanted if (proof := _after_one_step(goal, condition))]
        if met:
            return goal.via(goal.given(*met), self)
        return goal.via(later, lambda _: self._simplified(at))

    def _simplified(self, at: Simplifier) -> Proof | None:
        goal = at.goal
        if contradiction := goal.linear(FALSE):
            return absurd(goal.target, contradiction)
        if proof := decision(goal.target, MOMENT) or at_once(goal, goal.facts, goal.variables):
            return proof
        if any(_few_values(goal, var) for var in free_variables(goal.target)):
            return self(goal)
        moves = self.choose(goal)
        if moves is None:
            return by_others(at, goal.target, [], self.allowance) or self._plausibly(goal)
        if self.base is None and (var := unblocking(goal, at.blocked, moves.variables)):
            return from_least(goal, var, self, self)
        if ordered := _ordered(goal, moves):
            return goal.via(counted_from(goal, *ordered), self)
        signs = every(justify(goal, op("le", 0, var)) for var in moves.variables)
        if signs is None:
            return None
        # A hypothesis about values of the recursion changes with the claim, from case to case.
        inner = [fact for fact in goal.facts if _has_recursion(fact.statement)]
        whole = goal.without(inner).given(*signs).towards(implication((f.statement for f in inner), goal.target))
        proof = JointInduction(at.at(whole), moves, self, self.allowance).proof()
        return proof and instance(proof, *inner)

    def _plausibly(self, goal: Goal) -> Proof | None:
        """The other provers get what no longer speaks of a halving recursion."""
        session = self.allowance.session
        is_theirs = not _has_recursion(goal.target) and session.plausible(goal.closed())
        return side(goal, session) if is_theirs else None


def _after_one_step(goal: Goal, condition: Term) -> Proof | None:
    """A condition that shows once its recursions are unfolded, as that a positive number has a digit."""
    if not set(free_variables(condition)) <= set(goal.variables):
        return None
    calls = (node for node in subterms(condition) if halving(node))
    steps = [step for call in calls for case in unfoldings(call) if (step := apply(goal, case))]
    return justify(goal.given(*steps), condition) if steps else None


def _has_recursion(statement: Term) -> bool:
    return any(halving(node) and free_variables(node) for node in subterms(statement))


def _ordered(goal: Goal, moves: Moves) -> tuple[Var, Term] | None:
    """An exponent with the other exponents that it is known to exceed. It is better counted from those."""
    for var in goal.variables:
        for rise, rest, _ in goal.bounds(var):
            start, involved = tidy(-rest), {var, *free_variables(rest)}
            is_above = rise == 1 and len(involved) > 1 and is_linear(start) and min(form_of(start).values()) > 0
            if is_above and involved.intersection(moves.exponents) and involved.isdisjoint(moves.numbers):
                return var, start
    return None


def _few_values(goal: Goal, var: Var) -> range | None:
    least = goal.least(var) if var.sort is Scalar.INT else None
    if least is None or not goal.entails(op("lt", var, least + _MOST_VALUES)):
        return None
    return next(range(least, end) for end in count(least + 1) if goal.entails(op("lt", var, end)))


def opened(goal: Goal) -> Goal:
    """Like `Goal.opened`, but it also introduces a variable that runs over a range or over divisors."""
    goal = goal.opened()
    match goal.target:
        case Binder("forall", var, Members(Op("range" | "divisors" as name)) as over, body):
            target, new = goal.target, fresh(var, goal.variables)
            general = forall([new], implication(about_member(new, over), substitute(body, {var: new})))
            return opened(goal.moved(lambda proof: lemma(target, LOGIC, f"forall_mem_{name}", Stated(proof)), general))
    return goal
