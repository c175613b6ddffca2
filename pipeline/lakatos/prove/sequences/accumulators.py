"""Recursions that count down and change their other arguments, such as `f(n+1, a, b) = f(n, b, a + b)`.

Where the change is affine, or polynomial in a triangular way, `f` obeys one linear recurrence in `n` whatever those
arguments are: here `f(n+2, a, b) = f(n+1, a, b) + f(n, a, b)`. That is read off the values at one point. Its induction
step is the hypothesis at the changed arguments. As a second definition it makes `f` an ordinary recurrent sequence.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from lakatos.algebra.recurrences import shortest_recurrence
from lakatos.algebra.ring import Quotient, combination
from lakatos.evaluate.evaluator import QUICK, NoValueError, compile_term
from lakatos.kernel.sorts import is_number
from lakatos.kernel.terms import Call, Function, Num, Term, Var, forall, free_variables, op, substitute
from lakatos.prove.proof.goal import Closer, Goal
from lakatos.prove.proof.induction import induct
from lakatos.prove.proof.steps import Proof, instance
from lakatos.prove.sequences.certificates import Algebra
from lakatos.prove.sequences.triangles import recursive_calls, triangle
from lakatos.prove.sequences.work import Work
from lakatos.prove.unfolding import unfoldings

_HIGHEST_ORDER = 7
_VALUES = 2 * _HIGHEST_ORDER + 6
"""Twice the order fix a recurrence, and the rest test it."""


@dataclass(frozen=True)
class Accumulation:
    """`equation` is the recurrence in the `counter`. A step puts the `changed` values for the `others`."""

    counter: Var
    others: Sequence[Var]
    changed: Sequence[Term]
    equation: Term


@lru_cache(maxsize=256)
def accumulation(function: Function) -> Accumulation | None:
    shape = triangle(function)
    if shape is None or shape.depth != 1 or not all(map(is_number, function.parameters)):
        return None
    entry = Call(function, function.variables)
    call, *more = recursive_calls(entry)
    if more or all(case.value != call for case in unfoldings(entry)):
        return None
    counter = function.variables[shape.position]
    others = [var for var in function.variables if var != counter]
    changed = [arg for place, arg in enumerate(call.args) if place != shape.position]
    if any(counter in free_variables(arg) for arg in changed):
        return None
    weights = _weights(entry, counter, others)
    if weights is None:
        return None
    *earlier, last = (substitute(entry, {counter: counter + k}) if k else entry for k in range(len(weights) + 1))
    parts = [(((term, 1),), weight) for term, weight in zip(earlier, weights, strict=True) if weight]
    return Accumulation(counter, others, changed, op("eq", last, combination(reversed(parts), function.sort)))


def _weights(entry: Call, counter: Var, others: Sequence[Var]) -> list[int] | None:
    point = [place**3 + 10 * place + 7 for place in range(len(others))]  # in no simple relation to each other
    compute = compile_term(entry, [counter, *others], allowance=QUICK)
    try:
        values = [compute(n, *point) for n in range(_VALUES)]
    except NoValueError:
        return None
    if not all(isinstance(value, int | Fraction) for value in values):
        return None
    weights = shortest_recurrence([Fraction(value) for value in values], Fraction(1))
    if not 0 < len(weights) <= _HIGHEST_ORDER or any(weight.denominator != 1 for weight in weights):
        return None
    return [int(weight) for weight in weights]


def linearity(function: Function, work: Work, solve: Closer) -> Proof | None:
    """The recurrence. `solve` proves its first case."""
    found = accumulation(function)
    if found is None:
        return None
    start = Goal(forall([found.counter, *found.others], op("implies", op("le", 0, found.counter), found.equation)))
    goal = start.opened()
    induction = induct(goal, found.counter, Num(0), general=found.others)
    assert induction is not None
    (base,), (hypothesis,) = induction.bases, induction.hypotheses
    algebra = Algebra(induction.step.without([hypothesis]), work, function.sort)
    one = Quotient.of(algebra.ring.constant(1))
    step = algebra.prove(induction.step.target, [(one, instance(hypothesis, *found.changed))])
    proof = step and induction.join([solve(base), step])
    return proof and start.back_from(goal, proof)
