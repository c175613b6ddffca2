"""Comparisons of rationals that are integers over a numeral, such as `n * 2^(n - 1)` or `n / d` where `d | n`.

The lemmas are those of `Lakatos/Integers/Denominators.lean`.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

from lakatos.kernel.facts import about_member
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Binder,
    Call,
    If,
    Members,
    Num,
    Op,
    Span,
    Term,
    Var,
    op,
    operands,
    substitute,
)
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.identities import by_algebra
from lakatos.prove.proof.reasons import ALGEBRA, LOGIC, law
from lakatos.prove.proof.signs import justify
from lakatos.prove.proof.steps import Argument, Assumption, Proof, Stated, code, introducing, lemma, symmetric
from lakatos.prove.unfolding import unrolled

_MOST_BELOW_ZERO = 4
"""How far below 0 the exponent of a numeral may go."""


@dataclass(frozen=True)
class _Over:
    """`proof` shows that a rational is `numerator / denominator`."""

    numerator: Term
    denominator: int
    proof: Argument

    def to(self, denominator: int) -> _Over:
        if denominator == self.denominator:
            return self
        factor = denominator // self.denominator
        return _Over(
            factor * self.numerator, denominator, code("(Over.expand {} {} {})", self.proof, factor, denominator)
        )


def cleared(goal: Goal) -> Goal | None:
    """With a comparison of integers for its target. None if the target is no such comparison of rationals."""
    match goal.target:
        case Op("eq" | "le" | "lt" as name, (x, y)) if x.sort is Scalar.RAT:
            sides = _alike(_over(x, goal), _over(y, goal))
        case _:
            return None
    if sides is None:
        return None
    left, right = sides
    reason = law("clearing denominators")
    return goal.moved(
        lambda proof: lemma(goal.target, reason, f"Over.{name}", left.proof, right.proof, Stated(proof)),
        op(name, left.numerator, right.numerator),
    )


def _alike(a: _Over | None, b: _Over | None) -> tuple[_Over, _Over] | None:
    if a is None or b is None:
        return None
    common = math.lcm(a.denominator, b.denominator)
    return a.to(common), b.to(common)


def _by(name: str, numerator: Term, denominator: int, *args: Argument) -> _Over:
    return _Over(numerator, denominator, code(f"(Over.{name}" + " {}" * len(args) + ")", *args))


def _over(x: Term, goal: Goal) -> _Over | None:
    match x:
        case Num(value):
            return _by("int", Num(value), 1, Num(value))
        case Op("to_rat", (a,)):
            return _by("int", a, 1, a)
        case Op("add" | "sub" as name, (a, b)) if both := _alike(_over(a, goal), _over(b, goal)):
            left, right = both
            return _by(name, op(name, left.numerator, right.numerator), left.denominator, left.proof, right.proof)
        case Op("mul", (a, b)):
            first, second = _over(a, goal), _over(b, goal)
            if first is None or second is None:
                return None
            denominator = first.denominator * second.denominator
            return _by("mul", first.numerator * second.numerator, denominator, first.proof, second.proof)
        case Op("neg", (a,)) if inner := _over(a, goal):
            return _by("neg", op("neg", inner.numerator), inner.denominator, inner.proof)
        case Op("npow", (a, Num(k))) if inner := _over(a, goal):
            return _by("npow", op("npow", inner.numerator, k), inner.denominator**k, inner.proof, k)
        case Op("div", (a, Num(d))) if d > 0 and (inner := _over(a, goal)):
            return _by("div", inner.numerator, inner.denominator * d, inner.proof, d)
        case Op("div", (a, b)):
            return _exact(_over(a, goal), _over(b, goal), goal)
        case Op("zpow", (base, exponent)):
            return _power(base, exponent, goal)
        case If():
            return _choice(x, goal)
        case Binder("sum", var, Span() as over, body):
            return _sum("sum", var, over, body, goal)
        case Op("list_sum", (Binder("map", var, Members(Op("divisors")) as members, body),)):
            return _sum("divisors", var, members, body, goal)
        case Call(function) if not function.measure and len(function.equations) == 1:
            return _over(unrolled(x), goal)
    return None


def _power(base: Term, exponent: Term, goal: Goal) -> _Over | None:
    if base == Num(-1, Scalar.RAT):
        return _by("sign", op("ipow", Num(-1), exponent), 1, exponent)
    whole, natural = _over(base, goal), justify(goal, op("le", 0, exponent))
    if whole and whole.denominator == 1 and natural:
        return _by("zpow", op("ipow", whole.numerator, exponent), 1, whole.proof, Stated(natural))
    if not isinstance(base, Num) or base.value <= 0:
        return None
    for k in range(1, _MOST_BELOW_ZERO + 1):
        if natural := justify(goal, op("le", 0, exponent + k)):
            power = op("ipow", Num(base.value), exponent + k)
            return _by("zpow_from", power, base.value**k, base.value, k, Stated(natural))
    return None


def _exact(above: _Over | None, below: _Over | None, goal: Goal) -> _Over | None:
    """A quotient whose divisor is known to divide a factor of the dividend."""
    if above is None or below is None or below.denominator != 1:
        return None
    divisor, factors = below.numerator, operands("mul", above.numerator)
    nonzero = justify(goal, op("ne", divisor, 0))
    for place, factor in enumerate(factors):
        if nonzero and (divides := _divides(goal, divisor, factor)):
            quotient = op("ediv", factor, divisor)
            others = [*factors[:place], *factors[place + 1 :]]
            whole = math.prod(others, start=quotient)
            undone = symmetric(lemma(op("eq", quotient * divisor, factor), LOGIC, "Int.ediv_mul_cancel", divides))
            same = by_algebra(above.numerator, whole * divisor, [(math.prod(others, start=Num(1)), undone)])
            return _by(
                "exact", whole, above.denominator, above.proof, below.proof, whole, Stated(nonzero), Stated(same)
            )
    return None


def _divides(goal: Goal, divisor: Term, number: Term) -> Proof | None:
    statement = op("dvd", divisor, number)
    remainder = goal.fact(op("eq", op("emod", number, divisor), 0))
    return goal.fact(statement) or (remainder and lemma(statement, LOGIC, "Int.dvd_of_emod_eq_zero", remainder))


def _choice(x: If, goal: Goal) -> _Over | None:
    yes, no = Assumption(x.condition), Assumption(op("not", x.condition))
    both = _alike(_over(x.then, goal.given(yes)), _over(x.otherwise, goal.given(no)))
    if both is None:
        return None
    then, otherwise = both
    proofs = _supposing(x.then, then, [yes]), _supposing(x.otherwise, otherwise, [no])
    return _by("ite", If(x.condition, then.numerator, otherwise.numerator), then.denominator, *proofs)


def _sum(name: str, var: Var, over: Span | Members, body: Term, goal: Goal) -> _Over | None:
    index, inside = goal.binding(var)
    body = substitute(body, {var: index})
    assumed = [Assumption(each) for each in about_member(index, over)]
    each = _over(body, inside.given(*assumed))
    if each is None:
        return None
    if isinstance(over, Span):
        total: Term = Binder("sum", index, over, each.numerator)
    else:
        total = op("list_sum", Binder("map", index, over, each.numerator))
    return _by(name, total, each.denominator, _supposing(body, each, assumed, [index]))


def _supposing(x: Term, found: _Over, assumed: Sequence[Assumption], variables: Sequence[Var] = ()) -> Stated:
    equation = op("eq", x * op("to_rat", Num(found.denominator)), op("to_rat", found.numerator))
    return Stated(introducing((*variables, *assumed), lemma(equation, ALGEBRA, "id", found.proof)))
