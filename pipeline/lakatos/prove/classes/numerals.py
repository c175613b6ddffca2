"""Sums that spell a number digit by digit, where the digits repeat between a few places that move linearly.

Such a number, less its own shift by one period, has only the digits at those places left. They are read off two members
of the residue class, `Cones.agree` checks them, and `Classes.sum_digits` gives the closed form.
"""

from __future__ import annotations

import math
from collections import Counter

from lakatos.algebra.operations import replaced, sum_of
from lakatos.evaluate.evaluator import compile_term
from lakatos.kernel.linear import linear_form
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    TRUE,
    Binder,
    If,
    Num,
    Op,
    Span,
    Term,
    Var,
    children,
    forall,
    free_variables,
    implication,
    op,
    substitute,
    subterms,
)
from lakatos.prove.classes.piecewise import is_piecewise, piecewise
from lakatos.prove.classes.polynomials import Q, TooCoarseError, TooEarlyError
from lakatos.prove.digits.forms import tidy
from lakatos.prove.laws.powers import OF_SUM
from lakatos.prove.proof.equations import continued
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.identities import by_algebra
from lakatos.prove.proof.linear import is_linear
from lakatos.prove.proof.matching import applications
from lakatos.prove.proof.reasons import ALGEBRA, LOGIC, certificate
from lakatos.prove.proof.signs import apply, justify
from lakatos.prove.proof.steps import Argument, Proof, Stated, code, computation, lemma, tactic, term
from lakatos.prove.reflection import function, literals
from lakatos.prove.unfolding import congruence

_FAR = 24
"""A member of the class in which the places that move at different speeds have parted."""
_NEAR = 3
"""So many of the first members are compared with that one, to see whether the class must start later."""
_MOST_JUMPS = 40


def closed_numeral(total: Term, natural: Proof, period: int) -> Proof | None:
    """That a sum in `Q`, cast to the rationals, is a few powers over a numeral. `period` is that of the class."""
    match total:
        case Binder("sum", i, Span(low, high), body) if i != Q and len(set(applications(body))) == 1:
            power = next(applications(body))
        case _:
            return None
    match power:
        case Op("ipow", (Num(base), exponent)) if base >= 2 and is_linear(exponent + low + high):
            digit, slope = _without(body, power), int(linear_form(exponent).get(i, 0))
        case _:
            return None
    if not slope or not is_piecewise(digit):
        return None
    cycle = _cycle(digit, i)
    needed = math.lcm(cycle, _cycle(digit, Q))
    if period % needed:
        raise TooCoarseError(needed // math.gcd(needed, period))
    shift, rise = Num(cycle if slope > 0 else -cycle), cycle * abs(slope)
    inside = If(op("le", low, i), If(op("le", i, high), digit, Num(0)), Num(0))
    step = substitute(inside, {i: i - shift}) - inside
    jumps = _jumps(step, i, Span(low - cycle, high + cycle))
    rising = op("and", op("le", 0, exponent), op("eq", substitute(exponent, {i: i + shift}), exponent + rise))
    throughout = forall([i], implication([op("le", low, i), op("le", i, high)], rising))
    exponents = justify(Goal(TRUE, (Q,)).given(natural), op("and", op("le", low, high + 1), throughout))
    if jumps is None or exponents is None:
        return None
    spikes = _added([If(op("eq", i, place), Num(height), Num(0)) for place, height in jumps])
    powers = [(height, substitute(power, {i: place})) for place, height in jumps]
    value = _added([Num(height) * each for height, each in powers])
    scale = Num(base**rise - 1, Scalar.RAT)
    closed = term(
        op("eq", op("to_rat", total), op("to_rat", value) / scale),
        certificate(f"taking the number from {base**rise} times itself, where its repeating digits cancel"),
        "Classes.cast_eq_div (c := {}) (Classes.sum_digits {} {} {} {} {} {} {} {}"
        " (Cones.agree {} {} {} (by decide +kernel)))",
        Num(scale.value),
        function([i], digit),
        function([i], exponent),
        Num(base),
        shift,
        Num(rise),
        [code("({}, {})", place, Num(height)) for place, height in jumps],
        _factored(forall([i], op("eq", body, digit * power)), body == digit * power),
        Stated(exponents),
        *(literals(piecewise(side, [Q, i])) for side in (step, spikes)),
        natural,
    )
    shorter = _collected(value, powers, base, natural) if powers else None
    return continued(closed, shorter) if shorter else closed


def _collected(value: Term, powers: list[tuple[int, Term]], base: int, natural: Proof) -> Proof | None:
    """With one term for each speed. A recurrence takes the value many times, and would expand each power in each."""
    goal, values, weights = Goal(TRUE, (Q,)).given(natural), dict[Term, Proof](), Counter[int]()
    for height, power in powers:
        exponent = children(power)[1]
        speed, first = (int(linear_form(exponent).get(key, 0)) for key in (Q, None))
        fixed = op("ipow", Num(base), Num(first))
        split = OF_SUM.at(x=Num(base), e=exponent, m=Num(first), n=speed * Q) if speed else congruence(power, fixed)
        equation = apply(goal, split)
        if equation is None or first < 0:
            return None
        values[power] = equation
        values[fixed] = computation(op("eq", fixed, base**first))
        weights[speed] += height * base**first
    growing = [weight * op("ipow", Num(base), speed * Q) for speed, weight in weights.items() if speed]
    same = by_algebra(value, sum_of([*growing, Num(weights[0])]), values=values)
    return lemma(same.statement, LOGIC, "id", Stated(same))  # Lean would infer the value as a sum over a list


def _without(product: Term, factor: Term) -> Term:
    match product:
        case Op("mul", (a, b)) if factor in (a, b):
            return a if b == factor else b
    return replaced(product, factor, Num(1))


def _factored(statement: Term, is_plain: bool) -> Argument:
    """That each term is its digit times its power."""
    if is_plain:
        return "(fun _ => rfl)"
    return Stated(tactic(statement, ALGEBRA, "grind (splits := 40) only"))


def _added(terms: list[Term]) -> Term:
    """Grouped to the right and ending in 0, as Lean's sum of a list unfolds."""
    total: Term = Num(0)
    for each in reversed(terms):
        total = each + total
    return total


def _cycle(digit: Term, var: Var) -> int:
    """After so many steps of the variable, each test of a residue comes out the same."""
    moduli = []
    for node in subterms(digit):
        match node:
            case Op("emod", (a, Num(modulus))) if var in free_variables(a):
                moduli.append(modulus)
    return math.lcm(*moduli)


def _jumps(step: Term, i: Var, span: Span) -> list[tuple[Term, int]] | None:
    """The places at which the step is not 0, with its values there."""
    height = compile_term(step, [Q, i])
    low, high = compile_term(span.low, [Q]), compile_term(span.high, [Q])

    def read(q: int) -> dict[int, int]:
        heights = {place: int(height(q, place)) for place in range(int(low(q)), int(high(q)) + 1)}
        return {place: value for place, value in heights.items() if value}

    far, farther = read(_FAR), read(_FAR + 1)
    if list(far.values()) != list(farther.values()) or len(far) > _MOST_JUMPS:
        return None
    lines = []
    for place, later in zip(far, farther, strict=True):
        speed = later - place
        lines.append((speed, place - speed * _FAR, far[place]))
    for q in range(_NEAR):
        expected = read(q)
        for speed, first, value in lines:
            expected[speed * q + first] = expected.get(speed * q + first, 0) - value
        if any(expected.values()):
            raise TooEarlyError
    return [(tidy(speed * Q + first), value) for speed, first, value in lines]
