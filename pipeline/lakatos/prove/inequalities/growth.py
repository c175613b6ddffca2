"""Inequalities in an integer that powers, factorials, sums or recurrences depend on: induction from a threshold.

The step is a polynomial inequality in those terms, which `goals.prove` settles. If it holds only from some point on,
the cases before that point are proved one by one. A claim that is too weak to carry an induction is strengthened: by an
estimate of the tail of a sum or product, or by the signs of its sequences. The proof is `induction_from`, with a
certificate for `Inequalities.refute` in each case.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial

from lakatos.algebra.ring import cast, normal
from lakatos.evaluate.algebraic import Value, between
from lakatos.evaluate.evaluator import QUICK, NoValueError, evaluate
from lakatos.kernel.casts import widened
from lakatos.kernel.sorts import Scalar, is_integer, is_number
from lakatos.kernel.terms import (
    Apply,
    Call,
    Num,
    Op,
    Term,
    Var,
    conjunction,
    free_variables,
    is_indexed,
    number,
    op,
    operands,
    substitute,
    subterms,
)
from lakatos.prove.inequalities.goals import prove
from lakatos.prove.inequalities.reification import speaks_of_numbers
from lakatos.prove.proof.cases import in_parts, on_condition, on_range
from lakatos.prove.proof.goal import Closer, Goal
from lakatos.prove.proof.induction import induct
from lakatos.prove.proof.matching import applications, symbol
from lakatos.prove.proof.steps import Assumption, Proof
from lakatos.prove.protocol import Session
from lakatos.prove.unfolding import counters, loop, recursive

_DELAYS = (1, 2, 3, 4, 6, 9, 14, 20, 30)
"""How far past the least value the induction may start."""
_SIMPLE_DENOMINATOR = 100
_WORK_ON_A_STEP = 8000
_HIGHEST_ORDER = 4


def proofs(statement: Term, session: Session) -> Iterator[Proof]:
    start = Goal(statement)
    goal = start.opened()
    if not speaks_of_numbers(statement) or not _indices(goal) or not session.plausible(statement):
        return
    if proof := _close(goal, session):
        yield start.back_from(goal, proof)


def _close(goal: Goal, session: Session) -> Proof | None:
    """By one induction, or else conjunct by conjunct."""
    for n in _indices(goal):
        for start in goal.lower_bounds(n)[:1]:
            induction = _Induction(n, _order(goal.target), session)
            proof = induction.from_threshold(goal, start) or induction.strengthened(goal, start)
            if proof:
                return proof
    split = in_parts(goal, cumulative=True)
    if split is None:
        return None
    return split.by(lambda part: prove(part, session.meter, _WORK_ON_A_STEP) or _close(part, session))


def _indices(goal: Goal) -> list[Var]:
    """The integers on which a growing term of an inequality depends."""
    inequalities = [part for part in operands("and", goal.target) if symbol(part) in ("lt", "le")]
    counts = [count for part in inequalities for node in subterms(part) for count in _grows_with(node)]
    found = dict.fromkeys(var for count in counts for var in free_variables(count))
    return [var for var in found if var.sort is Scalar.INT and var in goal.variables]


def _grows_with(node: Term) -> Sequence[Term]:
    if isinstance(node, Call | Apply):
        return [node]
    return [node.span.high] if is_indexed(node) else counters(node)


def _order(target: Term) -> int:
    """How far back the recurrences in it reach."""
    shapes = filter(None, map(loop, subterms(target)))
    return min(max((shape.depth for shape in shapes), default=1), _HIGHEST_ORDER)


@dataclass(frozen=True)
class _Induction:
    n: Var
    order: int
    session: Session
    depth: int = 2
    """As for `goals.prove`."""

    def from_threshold(self, goal: Goal, start: Term) -> Proof | None:
        reaches = dict.fromkeys((self.order, 1))
        for reach in reaches:
            if proof := self._induct(goal, start, reach):
                return proof
        if not isinstance(start, Num):
            return None
        for reach in reaches:
            if self._passes(goal, Num(start.value + _DELAYS[-1]), reach):
                later = next(Num(start.value + d) for d in _DELAYS if self._passes(goal, Num(start.value + d), reach))
                return self._after_early_cases(goal, start, later, partial(self._induct, start=later, reach=reach))
        return None

    def strengthened(self, goal: Goal, start: Term) -> Proof | None:
        for stronger in _with_signs(goal.target):
            if proof := self._through(goal, stronger, start, self.order):
                return proof
        if goal.variables != (self.n,) or not isinstance(start, Num):
            return None
        for later in (Num(max(start.value, 0) + delay) for delay in (0, *_DELAYS)):
            for stronger in _with_tails(goal.target, self.n, later.value):
                onwards = partial(self._through, stronger=stronger, start=later, reach=1)
                if proof := self._after_early_cases(goal, start, later, onwards):
                    return proof
        return None

    def _through(self, goal: Goal, stronger: Term, start: Term, reach: int) -> Proof | None:
        if not self.session.plausible(goal.towards(stronger).closed()):
            return None
        proof = replace(self, depth=0)._induct(goal.towards(stronger), start, reach)
        return proof and goal.via(goal.given(proof), self._plainly)

    def _plainly(self, goal: Goal) -> Proof | None:
        return prove(goal, self.session.meter, _WORK_ON_A_STEP, depth=self.depth)

    def _single_case(self, goal: Goal) -> Proof | None:
        return prove(goal, self.session.meter, _WORK_ON_A_STEP) or self.session.ask(goal)

    def _passes(self, goal: Goal, later: Num, reach: int) -> bool:
        """Whether the step holds from there on."""
        induction = induct(goal.given(Assumption(op("le", later, self.n))), self.n, later, depth=reach)
        return induction is not None and self._plainly(induction.step) is not None

    def _induct(self, goal: Goal, start: Term, reach: int) -> Proof | None:
        induction = induct(goal, self.n, start, depth=reach)
        step = self._plainly(induction.step) if induction else None
        if induction is None or step is None:
            return None
        return induction.join(step if case is induction.step else self._single_case(case) for case in induction.goals)

    def _after_early_cases(self, goal: Goal, start: Num, later: Num, close: Closer) -> Proof | None:
        if start == later:
            return close(goal)
        split = on_condition(goal, op("le", later, self.n))
        onwards, early = split.goals
        proof = close(onwards)
        return proof and split.join(
            [proof, on_range(early, self.n, start.value, later.value - 1).by(self._single_case)]
        )


def _with_signs(target: Term) -> Iterator[Term]:
    """That the recursive functions are positive, or not negative, as well."""
    found = dict.fromkeys(applications(target))
    calls = [call for call in found if isinstance(call, Call) and recursive(call) and is_number(call.sort)]
    for name in ("lt", "le") if calls else ():
        yield conjunction([*(op(name, 0, call) for call in calls), target])


def _with_tails(target: Term, n: Var, start: int) -> Iterator[Term]:
    """`small + c * tail <= large`, where the tail is the last term or `n` times it, and `c` is as large as holds."""
    match target:
        case Op("lt" | "le", (small, large)) if not is_integer(small.sort):
            series = [node for node in subterms(target) if is_indexed(node) and n in free_variables(node.span.high)]
        case _:
            return
    for ranged in series[:1]:
        last = widened(substitute(ranged.body, {ranged.var: ranged.span.high}), small.sort)
        last = last - 1 if ranged.kind == "prod" else last
        for tail in last, cast(n, small.sort) * last:
            with suppress(NoValueError, ZeroDivisionError):
                ratio = evaluate((large - small) / tail, {n: start}, allowance=QUICK)
                if ratio != 0 and set(free_variables(normal(tail))) == {n}:
                    yield op("le", small + number(_simple_factor(ratio), small.sort) * tail, large)


def _simple_factor(ratio: Value) -> int | Fraction:
    """The ratio if it is a simple fraction, or else the simplest that falls short of it by under a thousandth."""
    if isinstance(ratio, int | Fraction) and ratio.denominator < _SIMPLE_DENOMINATOR:
        return ratio
    return between(*sorted((ratio * Fraction(999, 1000), ratio)))
