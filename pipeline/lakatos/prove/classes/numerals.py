"""Sums that spell a number digit by digit, where the digits repeat between a few places that move linearly.

Such a number, less its own shift by one period, has only the digits at those places left. They are read off two members
of the residue class, `grind` checks them, and `Classes.sum_digits` gives the closed form.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import reduce

from lakatos.algebra.ring import affine
from lakatos.evaluate.evaluator import compile_term
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Binder, If, Num, Op, Span, Term, Var, forall, free_variables, op, subterms
from lakatos.prove.arithmetic.spellings import function
from lakatos.prove.classes.polynomials import Q, TooCoarseError, TooEarlyError
from lakatos.prove.classes.splitting import by_splitting
from lakatos.prove.digits.forms import tidy
from lakatos.prove.proof.goal import Goal, replaced
from lakatos.prove.proof.matching import applications
from lakatos.prove.proof.reasons import ALGEBRA, LOGIC, certificate
from lakatos.prove.proof.steps import Proof, Stated, code, lemma, term

_FAR = 24
"""A member of the class in which the places that move at different speeds have parted."""
_MOST_JUMPS = 40


def closed_numeral(total: Term, goal: Goal, period: int) -> Proof | None:
    """That the sum, cast to the rationals, is a few powers over a numeral. `period` is that of the class."""
    if not isinstance(total, Binder) or total.kind != "sum" or total.sort is not Scalar.INT:
        return None
    i, (low, high) = total.var, (total.span.low, total.span.high)
    match list(dict.fromkeys(applications(total.body))):
        case [Op("ipow", (Num(base), exponent)) as power] if base >= 2 and i != Q:
            digit = _without(total.body, power)
        case _:
            return None
    slope, _ = affine(exponent, i) or (None, None)
    if not isinstance(slope, Num) or not slope.value:
        return None
    cycle = _cycle(digit)
    if period % cycle:
        raise TooCoarseError(cycle // math.gcd(cycle, period))
    shift, rise = cycle if slope.value > 0 else -cycle, cycle * abs(slope.value)

    def within(place: Term) -> Term:
        return If(op("and", op("le", low, place), op("le", place, high)), replaced(digit, i, place), Num(0))

    step = within(i - Num(shift)) - within(i)
    jumps = _jumps(step, i, Span(low - cycle, high + cycle))
    if jumps is None:
        return None
    spikes = _added([If(op("eq", i, place), Num(height), Num(0)) for place, height in jumps])
    value = _added([Num(height) * replaced(power, i, place) for place, height in jumps])
    rising = op("and", op("le", 0, exponent), op("eq", replaced(exponent, i, i + Num(shift)), exponent + rise))
    throughout = forall([i], op("implies", op("le", low, i), op("implies", op("le", i, high), rising)))
    scale = base**rise - 1
    scaled = lemma(
        op("eq", scale * total, value),
        certificate(f"taking the number from its own shift by {rise} places, which leaves {len(jumps)} digits"),
        "Classes.sum_digits",
        function([i], digit),
        function([i], exponent),
        Num(base),
        Num(shift),
        Num(rise),
        [code("({}, {})", place, Num(height)) for place, height in jumps],
        Stated(_factored(total.body, digit * power, i, goal)),
        Stated(by_splitting(goal.towards(op("and", op("le", low, high + 1), throughout)))),
        Stated(by_splitting(goal.towards(forall([i], op("eq", step, spikes))))),
    )
    fraction = op("to_rat", value) / Num(scale, Scalar.RAT)
    return lemma(op("eq", op("to_rat", total), fraction), ALGEBRA, "Classes.cast_eq_div", Stated(scaled))


def _without(product: Term, factor: Term) -> Term:
    match product:
        case Op("mul", (a, b)) if factor in (a, b):
            return a if b == factor else b
    return replaced(product, factor, Num(1))


def _factored(body: Term, product: Term, i: Var, goal: Goal) -> Proof:
    statement = forall([i], op("eq", body, product))
    return term(statement, LOGIC, "fun _ => rfl") if body == product else by_splitting(goal.towards(statement))


def _added(terms: list[Term]) -> Term:
    return reduce(lambda rest, term: term + rest, reversed(terms), Num(0))


def _cycle(digit: Term) -> int:
    """After so many places, each test of a residue comes out the same."""
    moduli = []
    for node in subterms(digit):
        match node:
            case Op("emod", (a, Num(modulus))) | Op("dvd", (Num(modulus), a)) if modulus and free_variables(a):
                moduli.append(modulus)
    return math.lcm(*moduli)


def _jumps(step: Term, i: Var, span: Span) -> list[tuple[Term, int]] | None:
    """The places at which the step is not 0, with its values there."""
    height: Callable[..., object] = compile_term(step, [Q, i])
    low, high = compile_term(span.low, [Q]), compile_term(span.high, [Q])

    def read(q: int) -> dict[int, int]:
        heights = {place: int(height(q, place)) for place in range(int(low(q)), int(high(q)) + 1)}
        return {place: value for place, value in heights.items() if value}

    far, farther = read(_FAR), read(_FAR + 1)
    if list(far.values()) != list(farther.values()) or len(far) > _MOST_JUMPS:
        return None
    lines = [(b - a, a - (b - a) * _FAR, far[a]) for a, b in zip(far, farther, strict=True)]
    for q in range(3):
        expected = read(q)
        for speed, first, value in lines:
            expected[speed * q + first] = expected.get(speed * q + first, 0) - value
        if any(expected.values()):
            raise TooEarlyError
    return [(tidy(speed * Q + first), value) for speed, first, value in lines]
