"""The moves that simplify a whole goal, and the split that takes off a variable's least value."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from lakatos.kernel.terms import FALSE, Num, Term, Var, free_variables, op
from lakatos.prove.digits.forms import form_of, slope, spelled
from lakatos.prove.digits.simplifier import Simplifier, evident
from lakatos.prove.proof.cases import on_condition
from lakatos.prove.proof.goal import Closer, Goal
from lakatos.prove.proof.linear import slack
from lakatos.prove.proof.matching import symbol
from lakatos.prove.proof.steps import Assumption, Proof

_LARGE = 4
"""A condition that holds of variables from this size on is met by trying the smaller ones apart."""


def simplified(goal: Goal, like: Simplifier) -> tuple[Goal, Simplifier]:
    """With the facts and the target in their forms, and the simplifier for that place."""
    before = like.at(goal)
    facts = (_tightened(goal, before.forward(fact)) for fact in goal.facts)
    later = replace(goal, facts=()).given(*(fact for fact in facts if not _is_trivial(goal, fact.statement)))
    at = like.at(later)
    later = later.moved(lambda proof: at.backward(goal.target, proof), at.form(goal.target))
    at.goal = later
    return later, at


def _is_trivial(goal: Goal, statement: Term) -> bool:
    return not free_variables(statement) and replace(goal, facts=()).entails(statement)


def _tightened(goal: Goal, fact: Proof) -> Proof:
    """`q + 1 <= p` for `2 * q + 1 <= 2 * p`."""
    excess = slack(fact.statement)
    if excess is None or not slope(excess) or (slope(excess) == 1 and symbol(fact.statement) == "le"):
        return fact
    form = {key: value // slope(excess) for key, value in form_of(excess).items()}
    left = spelled({key: -value for key, value in form.items() if value < 0})
    statement = op("le", left, spelled({key: value for key, value in form.items() if value > 0}))
    return replace(goal, facts=(fact,)).linear(statement) or fact


def from_least(goal: Goal, var: Var, first: Closer, later: Closer) -> Proof | None:
    """`first` gets the goal at the variable's least value, and `later` the goal with the variable above that."""
    least = goal.least(var)
    if least is None:
        return None
    split = on_condition(goal, op("eq", Num(least), var))
    at_least, rest = split.goals
    above = rest.linear(op("le", least + 1, var))
    assert above is not None
    proof = later(rest.without(rest.facts[-1:]).given(above))
    return proof and split.join([at_least.via(at_least.substituting(at_least.facts[-1]), first), proof])


def unblocking(goal: Goal, blocked: Sequence[Term], variables: Sequence[Var]) -> Var | None:
    """A variable whose least value is worth a case of its own."""
    small = [var for var in variables if not goal.entails(op("le", _LARGE - 1, var))]
    for condition in dict.fromkeys(blocked):
        for var in small:
            large = goal.given(Assumption(op("le", _LARGE, var)))
            if var in free_variables(condition) and not large.entails(FALSE) and evident(large, condition):
                return var
    return None
