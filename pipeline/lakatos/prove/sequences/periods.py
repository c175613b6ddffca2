"""Recursions with finitely many states, such as `a(n+2) = a(n+1) + a(n) % 5`.

Their steps repeat in the end, so `a(n + p) = a(n) + c` from some `n` on. That is read off the values, and proved by an
induction in which both sides are unfolded once. As a second definition it makes the sequence a linear one.
"""

from __future__ import annotations

from functools import lru_cache
from itertools import pairwise

from lakatos.algebra.fitting.samples import Samples, eventual_period
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Function, Num, Term, Var, forall, op, subterms
from lakatos.prove.computation import decision
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.induction import induct
from lakatos.prove.proof.matching import applications, symbol
from lakatos.prove.proof.moves import checked
from lakatos.prove.proof.reasons import AUTOMATION
from lakatos.prove.proof.signs import apply
from lakatos.prove.proof.steps import Proof, tactic
from lakatos.prove.protocol import Session
from lakatos.prove.unfolding import recurrence, tidied, unfoldings

_LONGEST_PERIOD, _LONGEST_PREFIX = 46, 20
_PIECEWISE = ("ediv", "emod", "if", "abs", "min", "max")
_N = Var("n", Scalar.INT)


def periodicity(function: Function, session: Session) -> Proof | None:
    shape, found = recurrence(function), _period(function)
    if shape is None or found is None:
        return None
    first, equation = found
    start = Goal(forall([_N], op("implies", op("le", first, _N), equation)))
    goal = start.opened()
    induction = induct(goal, _N, Num(first), depth=shape.order)
    assert induction is not None
    step = induction.step
    once = (apply(step, tidied(case)) for call in applications(step.target) for case in unfoldings(call))
    passing = tactic(step.target, AUTOMATION, "grind only", given=[*step.facts, *filter(None, once)])
    proof = induction.join([*(decision(base.target) for base in induction.bases), checked(step, passing, session)])
    return proof and start.back_from(goal, proof)


@lru_cache(maxsize=256)
def _period(function: Function) -> tuple[int, Term] | None:
    """The equation, and the index from which it holds."""
    shape = recurrence(function)
    if shape is None or function.group != (function,) or (*function.parameters, function.sort) != (Scalar.INT,) * 2:
        return None
    if not any(symbol(node) in _PIECEWISE for node in subterms(shape.steps[function])):
        return None
    first = max(0, shape.start - shape.order)
    indices = range(first, first + 2 * _LONGEST_PERIOD + _LONGEST_PREFIX + 1)
    values = Samples([_N], [[n] for n in indices]).full_column(function(_N))
    found = eventual_period([b - a for a, b in pairwise(values)], _LONGEST_PREFIX) if values else None
    if not values or found is None:
        return None
    period, prefix = found
    gain = values[prefix + period] - values[prefix]
    return first + prefix, op("eq", function(_N + period), function(_N) + gain if gain else function(_N))
