"""Recursions with finitely many states, such as `a(n+2) = a(n+1) + a(n) % 5`.

Their steps repeat in the end, so `a(n + p) = a(n) + c` from some `n` on. That is read off the values, and proved by an
induction in which both sides are unfolded once. As a second definition it makes the sequence a linear one.

A sequence that grows faster may still have remainders that repeat. Its recursion then branches on the index alone.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from lakatos.algebra.fitting.samples import Samples, eventual_period
from lakatos.algebra.operations import replaced
from lakatos.algebra.ring import normal
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Call, Function, If, Num, Op, Term, Var, calls, forall, op, substitute, subterms
from lakatos.prove.computation import decision
from lakatos.prove.digits.forms import evaluated
from lakatos.prove.laws import Inference
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.induction import induct
from lakatos.prove.proof.linear import is_linear
from lakatos.prove.proof.matching import applications, symbol
from lakatos.prove.proof.moves import checked
from lakatos.prove.proof.reasons import AUTOMATION
from lakatos.prove.proof.signs import apply_partly
from lakatos.prove.proof.steps import Proof, instance, tactic
from lakatos.prove.protocol import Session
from lakatos.prove.unfolding import recurrence, tidied, unfoldings

_LONGEST_PERIOD, _LONGEST_PREFIX = 46, 20
"""The period becomes the order of a recurrence, so it must be within what `recurrences` tries."""
_MOST_CLASSES = 12
"""Of the index, by which the recursion may branch."""
_PIECEWISE = ("ediv", "emod", "if", "abs", "min", "max")
_N = Var("n", Scalar.INT)


def periodicity(function: Function, session: Session) -> Proof | None:
    if found := _period(function):
        return _by_unfolding(function, *found, session)
    return _by_residues(function, session)


def _by_unfolding(function: Function, first: int, equation: Term, session: Session) -> Proof | None:
    """That the equation holds from the first index on, by induction."""
    shape, start = recurrence(function), _from(first, equation)
    goal = start.opened()
    assert shape is not None
    induction = induct(goal, _N, Num(first), depth=shape.order)
    assert induction is not None
    proofs = [
        *(decision(base.target) for base in induction.bases),
        _unfolded_once(induction.step, "grind only", session),
    ]
    proof = induction.join(proofs)
    return proof and start.back_from(goal, proof)


def _from(first: int, equation: Term) -> Goal:
    return Goal(forall([_N], op("implies", op("le", first, _N), equation)))


def _unfolded_once(goal: Goal, closing: str, session: Session) -> Proof | None:
    calls = dict.fromkeys(call for call in applications(goal.target) if isinstance(call, Call))
    cases = (apply_partly(goal, tidied(case)) for call in calls for case in _possible(goal, call))
    return checked(goal, tactic(goal.target, AUTOMATION, closing, given=[*goal.facts, *cases]), session)


def _possible(goal: Goal, call: Call) -> Iterator[Inference]:
    """The cases of the definition that its index leaves, if it is plainly past the first values."""
    for case in unfoldings(call):
        if all(goal.entails(condition) for condition in case.conditions if is_linear(condition)):
            yield case


def _by_residues(function: Function, session: Session) -> Proof | None:
    """The recursion, with a test of the index for each remainder of earlier terms, if those remainders repeat."""
    shape = recurrence(function)
    if shape is None or not _is_plain(function):
        return None
    step = substitute(shape.steps[function], {function.variables[0]: _N})
    remainders = [node for node in dict.fromkeys(subterms(step)) if _modulus(node, function)]
    modulus, first = math.lcm(*(_modulus(node, function) for node in remainders)), max(0, shape.start - shape.order)
    own = op("emod", function(_N), modulus)
    values = _values(own, first) if remainders else None
    found = eventual_period(values, _LONGEST_PREFIX) if values else None
    if found is None or found[0] > _MOST_CLASSES:
        return None
    period, settled = found[0], first + found[1]
    known = _by_unfolding(function, settled, op("eq", own, _by_index(own, [own], settled, period)), session)
    if known is None:
        return None
    late = max(shape.start, settled + shape.order)
    cycle = math.lcm(period, modulus)  # the index itself may stand in a remainder
    start = _from(late, op("eq", function(_N), _by_index(step, remainders, late, cycle)))
    goal = start.opened()
    indices = [normal(_N - lag) for lag in range(1, shape.order + 1)]
    reached = [goal.linear(op("le", settled, index)) for index in indices]
    earlier = (instance(known, index, proof) for index, proof in zip(indices, reached, strict=True) if proof)
    return start.via(goal.given(*earlier), lambda place: _unfolded_once(place, "omega", session))


def _modulus(node: Term, function: Function) -> int:
    """That of a remainder of the function's terms; else 0."""
    match node:
        case Op("emod", (dividend, Num(modulus))) if modulus > 0 and calls(dividend, [function]):
            return modulus
    return 0


def _by_index(term: Term, remainders: Sequence[Term], first: int, period: int) -> Term:
    """One case for each residue of the index, in which the remainders are numerals."""

    def at(index: int) -> Term:
        case = term
        for remainder in remainders:
            (value,) = Samples([_N], [[index]]).column(remainder)
            case = replaced(case, remainder, Num(value))
        return evaluated(case)

    cases = at(first)
    for index in range(first + 1, first + period):
        cases = If(op("eq", op("emod", _N, period), index % period), at(index), cases)
    return cases


def _values(term: Term, first: int) -> list[int] | None:
    return Samples([_N], [[first + n] for n in range(2 * _LONGEST_PERIOD + _LONGEST_PREFIX + 1)]).full_column(term)


def _is_plain(function: Function) -> bool:
    return function.group == (function,) and (*function.parameters, function.sort) == (Scalar.INT,) * 2


@lru_cache(maxsize=256)
def _period(function: Function) -> tuple[int, Term] | None:
    """The equation, and the index from which it holds."""
    shape = recurrence(function)
    if shape is None or not _is_plain(function):
        return None
    if not any(symbol(node) in _PIECEWISE for node in subterms(shape.steps[function])):
        return None
    first = max(0, shape.start - shape.order)
    values = _values(function(_N), first)
    found = eventual_period([b - a for a, b in pairwise(values)], _LONGEST_PREFIX) if values else None
    if not values or found is None:
        return None
    period, prefix = found
    gain = values[prefix + period] - values[prefix]
    return first + prefix, op("eq", function(_N + period), function(_N) + gain if gain else function(_N))
