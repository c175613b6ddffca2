"""A sum that rises with the one variable of a claim, and is compared with numerals.

Bisection finds where the sum passes each numeral, and the values on both sides are computed. Either the sum gains terms
that are not negative (`sum_le_longer`), or its range is fixed and each term rises (`sum_le_sum`). Linear arithmetic
does the rest.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache

from lakatos.evaluate.evaluator import NoValueError, compile_term
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Binder, Num, Op, Term, Var, free_variables, is_indexed, op, substitute
from lakatos.prove import laws
from lakatos.prove.computation import constant
from lakatos.prove.laws import sums
from lakatos.prove.laws.law import Inference, Summand
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.linear import Omega, is_linear
from lakatos.prove.proof.moves import side
from lakatos.prove.proof.steps import Proof, every
from lakatos.prove.protocol import Session

_MOST_TERMS = 1 << 16
_FARTHEST = 1 << 40
_ALLOWANCE = 5_000_000


def prove(goal: Goal, session: Session) -> Proof | None:
    if len(goal.variables) != 1 or (var := goal.variables[0]).sort is not Scalar.INT:
        return None
    compared = list(_comparisons(goal, var))
    if len({total for total, _ in compared}) != 1:
        return None
    total, bounds = compared[0][0], []
    with suppress(NoValueError):
        bounds = list(dict.fromkeys(bound for _, numeral in compared for bound in _crossings(goal, total, numeral)))
    needed = _needed(goal, bounds)
    facts = every(bound.proof(goal, session) for bound in needed) if needed else None
    return goal.given(*facts).linear(goal.target) if facts else None


def _comparisons(goal: Goal, var: Var) -> Iterator[tuple[Binder, int]]:
    for node in goal.nodes:
        if isinstance(node, Op) and node.name in ("eq", "ne", "lt", "le") and node.args[0].sort is Scalar.INT:
            for total, other in node.args, node.args[::-1]:
                if not is_indexed(total) or total.kind != "sum" or free_variables(total) != (var,):
                    continue
                if (numeral := constant(other)) is not None:
                    yield total, numeral


def _grows_longer(total: Binder, var: Var) -> bool:
    return var not in free_variables(total.spanning(high=Num(0))) and is_linear(total.span.high)


@dataclass(frozen=True)
class _Bound:
    """On one side of the place `at`, the sum is on the same side of its `value` there."""

    total: Binder
    var: Var
    at: int
    value: int
    is_below: bool

    def _ordered(self, own: Term, fixed: Term) -> tuple[Term, Term]:
        return (own, fixed) if self.is_below else (fixed, own)

    @property
    def statement(self) -> Term:
        places, values = self._ordered(self.var, Num(self.at)), self._ordered(self.total, Num(self.value))
        return op("implies", op("le", *places), op("le", *values))

    def proof(self, goal: Goal, session: Session) -> Proof | None:
        start = goal.without(fact for fact in goal.facts if not is_linear(fact.statement)).towards(self.statement)
        inside, fixed = start.opened(), substitute(self.total, {self.var: Num(self.at)})
        law = self._law(*self._ordered(self.total, fixed))
        met = law and every(side(inside.towards(condition), session) for condition in law.conditions)
        computed = met and session.ask(Goal(op("eq", fixed, self.value)), share=0.8)
        proof = law and met and computed and inside.given(law.proof(*met), computed).linear(inside.target)
        return start.back_from(inside, proof) if proof else None

    def _law(self, lesser: Term, greater: Term) -> Inference | None:
        assert is_indexed(lesser) and is_indexed(greater)
        if _grows_longer(self.total, self.var):
            return sums.LONGER.at(f=Summand.of(lesser), a=lesser.span.low, b=lesser.span.high, c=greater.span.high)
        return next(iter(laws.between(lesser, greater, laws.BOUND)), None)


def _crossings(goal: Goal, total: Binder, numeral: int) -> Iterator[_Bound]:
    """The bounds on both sides of where the sum reaches the numeral, and of where it passes it."""
    (var,) = goal.variables
    if not _grows_longer(total, var) and (free_variables(total.span.low) or free_variables(total.span.high)):
        return
    value = cache(compile_term(total, [var], allowance=_ALLOWANCE))
    farthest, least = _MOST_TERMS if _grows_longer(total, var) else _FARTHEST, goal.least(var)
    low, high = -1 if least is None else least, max(1, least or 0)
    while least is None and low > -farthest and value(low) >= numeral:
        low *= 2
    while high < farthest and value(high) <= numeral:
        high *= 2
    for level in numeral, numeral + 1:
        reached = low + bisect_left(range(low, high + 1), level, key=value)
        if reached > low:
            yield _Bound(total, var, reached - 1, value(reached - 1), is_below=True)
        if reached <= high:
            yield _Bound(total, var, reached, value(reached), is_below=False)


def _needed(goal: Goal, bounds: list[_Bound]) -> list[_Bound]:
    """As few as give the target, since each costs a computation. None of them, if all together do not."""

    def suffice(chosen: list[_Bound]) -> bool:
        return Omega([*goal.statements[:-1], *(bound.statement for bound in chosen)]).proves(goal.target)

    if not suffice(bounds):
        return []
    for spare in bounds:
        if suffice(fewer := [bound for bound in bounds if bound != spare]):
            bounds = fewer
    return bounds
