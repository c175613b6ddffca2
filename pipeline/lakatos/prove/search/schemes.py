"""Induction schemes, read off the recursions that a goal applies."""

from __future__ import annotations

from collections.abc import Iterator

from lakatos.algebra.operations import calls_of
from lakatos.algebra.ring import normal
from lakatos.kernel.terms import Call, Num, Term, Var, free_variables, operands, substitute, subterms
from lakatos.language.sequent import Sequent
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.induction import Induction, induct, induct_on_measure
from lakatos.prove.proof.linear import is_linear
from lakatos.prove.proof.matching import arguments, is_general
from lakatos.prove.search.best_first import Move
from lakatos.prove.unfolding import counters, counting_variables, loop, recursive

_DEEPEST = 3
"""A recursion that reaches further down is left to strong induction."""

# What each scheme costs. The one that fits the recursion costs 1.
_FITTING = 1
_FROM_SEVERAL_VALUES = 1.1
_ON_A_MEASURE = 1.2
_PLAIN_DESPITE_JUMPS = 2
_WITH_ALL_GENERAL = 2.5
_STRONG_WITHOUT_JUMPS = 3.5
_EACH_LATER_VARIABLE = 0.5


def inductions(goal: Goal) -> Iterator[Move]:
    """A variable of an induction hypothesis in force stays fixed, so a second induction is one on another variable."""
    hypotheses = [fact.statement for fact in goal.facts]
    pinned = {var for hypothesis in hypotheses if is_general(hypothesis) for var in free_variables(hypothesis)}
    parts = [goal.target, *(h for h in hypotheses if not is_general(h))]
    recursions = [node for part in parts for node in subterms(part) if recursive(node)]
    movable = [var for var in goal.variables if var not in pinned]
    for place, n in enumerate(counting_variables(goal.target)):
        low = goal.least(n)
        if low is None or is_step(goal, n):
            continue
        driven = [term for term in recursions if any(n in free_variables(count) for count in counters(term))]
        changing = {var for term in driven if not loop(term) for arg in arguments(term) for var in free_variables(arg)}
        changing |= {var for h in hypotheses if n in free_variables(h) for var in free_variables(h)}
        others = [var for var in movable if var != n]
        general = [var for var in others if var in changing]
        for cost, scheme in _on_variable(goal, n, low, driven, general, others):
            if scheme:
                yield Move(place * _EACH_LATER_VARIABLE + cost, scheme)
    for measure in dict.fromkeys(normal(counters(term)[0]) for term in recursions if isinstance(term, Call)):
        inputs = free_variables(measure)
        usable = inputs and is_linear(measure) and set(inputs) <= set(movable)
        if usable and (len(inputs) > 1 or goal.least(inputs[0]) is None):
            yield Move(_ON_A_MEASURE, induct_on_measure(goal, measure, movable))


def _on_variable(
    goal: Goal, n: Var, low: int, driven: list[Term], general: list[Var], others: list[Var]
) -> Iterator[tuple[float, Induction | None]]:
    """Each with its cost. The `driven` recursions count `n` down, and the `general` among the `others` change too."""
    depths = [_depth(term) if is_linear(counters(term)[0]) else 1 for term in driven]
    depth, jumps = max((depth or 1 for depth in depths), default=1), None in depths
    yield _PLAIN_DESPITE_JUMPS if jumps else _FITTING, induct(goal, n, Num(low), general=general)
    if 1 < depth <= _DEEPEST:
        yield _FROM_SEVERAL_VALUES, induct(goal, n, Num(low), depth=depth, general=general)
    yield _FITTING if jumps else _STRONG_WITHOUT_JUMPS, induct_on_measure(goal, n - low if low else n, [n, *general])
    if general != others:
        yield _WITH_ALL_GENERAL, induct(goal, n, Num(low), general=others)


def is_step(goal: Goal, n: Var) -> bool:
    """Whether an induction hypothesis about the variable is in force."""
    about = (fact.statement for fact in goal.facts if n in free_variables(fact.statement))
    return any(is_general(hypothesis) or _precedes(hypothesis, goal.target, n) for hypothesis in about)


def _precedes(hypothesis: Term, conclusion: Term, n: Var) -> bool:
    earlier = Sequent.of(hypothesis).conclusion
    parts = [part for whole in (earlier, conclusion) for part in operands("and", whole)]
    return any(substitute(a, {n: n + d}) == b for a in parts for b in parts if a != b for d in range(1, _DEEPEST + 1))


def _depth(term: Term) -> int | None:
    """How far down the first counter reaches in one unfolding, if that is by numerals."""
    if shape := loop(term):
        return shape.depth
    if not isinstance(term, Call):
        return None
    (equation,) = term.function.equations
    own = counters(Call(term.function, equation.patterns))[0]
    calls = calls_of(equation.body, [term.function])
    drops = [normal(own - counters(call)[0]) for call in calls]
    amounts = [drop.value for drop in drops if isinstance(drop, Num)]
    return max([1, *amounts]) if len(amounts) == len(drops) else None
