"""Claims in one integer `x`, of either sign, that stands in the exponents of positive rational numbers.

The powers of one base `g > 1` are polynomials in `t = g^x` and `1/t` (`zpow_in_terms_of`). Far enough to the left and
to the right no comparison changes any more. There `t` is below or above a number (`zpow_le_zpow_of_le`), which leaves a
claim about polynomials. The values of `x` in between are computed.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction

from lakatos.algebra.ring import affine
from lakatos.evaluate.evaluator import QUICK, NoValueError, compile_term
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import FALSE, Num, Op, Term, Var, forall, free_variables, implication, number, op
from lakatos.prove.computation import decision
from lakatos.prove.computation.dry_run import value_of
from lakatos.prove.computation.primality import prime_powers
from lakatos.prove.integers.goals import operations
from lakatos.prove.proof.cases import on_condition
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.moves import generalised, if_plausible
from lakatos.prove.proof.reasons import law
from lakatos.prove.proof.steps import Proof, Stated, absurd, computation, every, instance, lemma, term
from lakatos.prove.protocol import Session

_REACH = 100
"""Changes of a comparison are looked for this far from 0."""
_HIGHEST_DEGREE = 8
_LARGEST_BASE = 10**9
_POWERS, _GROWTH = law("the laws of powers"), law("the growth of powers")


def prove(goal: Goal, session: Session) -> Proof | None:
    powers = [node for node in operations(goal, "zpow") if free_variables(node)]
    if not powers or len(goal.variables) != 1 or goal.variables[0].sort is not Scalar.INT:
        return None
    (x,) = goal.variables
    related = [_relation(power, x) for power in powers]
    changes = list(_changes(goal, x)) if all(related) else []
    if not changes:
        return None
    bases = list(dict.fromkeys(base for base, _ in filter(None, related)))
    known = goal.given(*(fact for _, fact in filter(None, related) if fact))
    low, high = min(changes) - 2, max(changes) + 1
    left = on_condition(known, op("le", x, low))
    right = on_condition(left.goals[1], op("le", high, x))
    between = _computed(right.goals[1], goal, low + 1, high - 1)
    above = between and _in_tail(right.goals[0], powers, bases, high, session, is_upper=True)
    below = above and _in_tail(left.goals[0], powers, bases, low, session, is_upper=False)
    return below and left.join([below, right.join([above, between])])


def _relation(power: Op, x: Var) -> tuple[Fraction, Proof | None] | None:
    """The base `g` of which the power's own is a power, and how the power depends on `g^x`, unless it is that."""
    c, exponent = value_of(power.args[0]), power.args[1]
    if power.sort is not Scalar.RAT or c is None or c <= 0 or c == 1 or c.numerator * c.denominator > _LARGEST_BASE:
        return None
    match affine(exponent, x):
        case Num(a), Num(b):
            g, j = _least_base(Fraction(c))
        case _:
            return None
    t, m, k = _power(g, x), max(0, -j * a), max(0, j * a)
    if m + k > _HIGHEST_DEGREE or abs(j * b) > _REACH:
        return None
    d = number(g ** (j * b), Scalar.RAT)
    statement = op("eq", power * op("npow", t, m), d * op("npow", t, k))
    template = "(zpow_in_terms_of {} {} {} {} {} {} {} {} (by omega) (by decide +kernel))"
    return g, None if power == t else term(statement, _POWERS, template, t.args[0], d, x, *map(Num, (j, a, b)), m, k)


def _least_base(c: Fraction) -> tuple[Fraction, int]:
    """The least `g > 1` of which `c` is a whole power, and the exponent."""
    above, below = prime_powers(c.numerator), prime_powers(c.denominator)
    j = math.gcd(*(exponent for _, exponent in (*above, *below)))
    g = Fraction(*(math.prod(p ** (exponent // j) for p, exponent in part) for part in (above, below)))
    return (g, j) if g > 1 else (1 / g, -j)


def _power(g: Fraction, exponent: Term) -> Op:
    return op("zpow", number(g, Scalar.RAT), exponent)


def _changes(goal: Goal, x: Var) -> Iterator[int]:
    """Each integer at which the sides of a comparison are ordered otherwise than just before it."""
    for node in goal.nodes:
        if isinstance(node, Op) and node.name in ("eq", "ne", "le", "lt") and free_variables(node) == (x,):
            with suppress(NoValueError):
                left, right = (compile_term(side, [x], allowance=QUICK) for side in node.args)
                signs = {n: (left(n) < right(n), left(n) == right(n)) for n in range(-_REACH - 1, _REACH)}
                yield from (n for n in range(-_REACH, _REACH) if signs[n] != signs[n - 1])


def _computed(case: Goal, goal: Goal, low: int, high: int) -> Proof | None:
    (x,) = goal.variables
    ends = [op("le", low, x), op("le", x, high)]
    proof = decision(forall([x], implication([*ends, *(fact.statement for fact in goal.facts)], goal.target)))
    within = every(map(case.linear, ends))
    return instance(proof, x, *within, *goal.facts) if proof and within else None


def _in_tail(
    goal: Goal, powers: Sequence[Term], bases: Sequence[Fraction], end: int, session: Session, *, is_upper: bool
) -> Proof | None:
    """The goal's last fact says that `x` is beyond the `end`."""
    if contradiction := goal.linear(FALSE):
        return absurd(goal.target, contradiction)
    if proof := goal.linear(goal.target):
        return proof
    (x,), later = goal.variables, goal
    beyond = goal.fact(op("le", end, x) if is_upper else op("le", x, end))
    assert beyond is not None
    for g in bases:
        base, t, edge = number(g, Scalar.RAT), _power(g, x), _power(g, Num(end))
        order = op("le", edge, t) if is_upper else op("le", t, edge)
        later = later.given(
            lemma(op("lt", 0, t), _POWERS, "zpow_pos", Stated(computation(op("lt", 0, base))), x),
            lemma(order, _GROWTH, "zpow_le_zpow_of_le", Stated(computation(op("le", 1, base))), Stated(beyond)),
        ).rewriting(computation(op("eq", edge, number(g**end, Scalar.RAT))))
    for power in dict.fromkeys([*powers, *(_power(g, x) for g in bases)]):
        later = generalised(later, power)
    proof = if_plausible(later, session)
    return goal.back_from(later, proof) if proof else session.ask(goal, using=["growth"])
