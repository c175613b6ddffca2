"""Claims about multiplicative functions and sums over divisors. See docs/provers/arithmetic.md.

A relation between products over the primes follows from the same relation at each power of one prime (`prime_powers`).
The certificate is each side's factor at a prime, built rule by rule (`products`, `exponents`), and `Euler.eq` and its
like draw the conclusion. Sums of an arbitrary function are compared by their weights (`inversion`, `Weights.eq`), and
sums up to `n` go by induction (`summatory`).
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from lakatos.algebra.ring import TooLargeError
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    FALSE,
    Binder,
    If,
    Num,
    Op,
    Term,
    free_variables,
    functions_used,
    op,
    subterms,
)
from lakatos.prove.arithmetic.exponents import exponents
from lakatos.prove.arithmetic.inversion import by_weights
from lakatos.prove.arithmetic.prime_powers import by_prime_powers, in_exponents, reader_for
from lakatos.prove.arithmetic.summatory import by_last_term
from lakatos.prove.digits import atoms
from lakatos.prove.digits.closing import at_once
from lakatos.prove.digits.denominators import cleared
from lakatos.prove.digits.goals import from_least, simplified
from lakatos.prove.digits.settling import opened
from lakatos.prove.digits.simplifier import Simplifier
from lakatos.prove.proof.cases import in_parts
from lakatos.prove.proof.equations import chained
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.moves import side, solved
from lakatos.prove.proof.reasons import LOGIC
from lakatos.prove.proof.signs import justify
from lakatos.prove.proof.steps import Proof, Stated, absurd, lemma, symmetric, term
from lakatos.prove.protocol import Session

_BUILT_IN = ("totient", "sigma", "tau", "mobius", "divisors")
_OF_INDEX = {"dvd": (0,), "prime": (0,), "gcd": (0, 1), "ediv": (1,), "emod": (1,)}
"""The places at which the index of a sum makes it one about divisors."""


def proofs(claim: Term, session: Session) -> Iterator[Proof]:
    if _is_about_divisors(claim):
        try:
            proof = _prove(session, Goal(claim))
        except TooLargeError:
            return
        if proof is not None:
            yield proof


def _is_about_divisors(statement: Term) -> bool:
    plain = (function for function in functions_used(statement) if not function.measure)
    for whole in (statement, *(equation.body for function in plain for equation in function.equations)):
        for node in subterms(whole):
            if isinstance(node, Op) and node.name in _BUILT_IN and free_variables(node):
                return True
            if isinstance(node, Binder) and free_variables(node) and _divides_by_index(node):
                return True
    return False


def _divides_by_index(binder: Binder) -> bool:
    operations = (node for node in subterms(binder.body) if isinstance(node, Op))
    return any(node.args[place] == binder.var for node in operations for place in _OF_INDEX.get(node.name, ()))


def _prove(session: Session, start: Goal) -> Proof | None:
    return start.via(opened(start), partial(_in_parts, session))


def _in_parts(session: Session, goal: Goal) -> Proof | None:
    """Most of the parts of a claim only say that its terms are defined."""
    again = partial(_prove, session)
    if proof := justify(goal, goal.target) or _positive(goal, session):
        return proof
    match goal.target:
        case Op("and"):
            split = in_parts(goal)
            return split.by(again) if split else None
        case If(test, then, _) if holds := justify(goal, test):
            proof = again(goal.towards(then))
            return proof and term(goal.target, LOGIC, "(iff_of_eq (if_pos {})).2 {}", holds, Stated(proof))
    if not _is_about_divisors(goal.target) and not any(_is_about_divisors(fact.statement) for fact in goal.facts):
        return side(goal, session)
    if (whole := cleared(goal)) is not None:
        return goal.via(whole, again)
    return _at_positive(session, goal) or by_last_term(goal, partial(_gain, session), session)


def _gain(session: Session, start: Goal) -> Proof | None:
    return start.via(start.opened(), lambda goal: justify(goal, goal.target) or _at_positive(session, goal))


def _positive(goal: Goal, session: Session) -> Proof | None:
    """That a quotient of a number by its divisor is positive, and the like."""
    match goal.target:
        case Op("lt" | "le", (Num(), a)) | Op("ne", (a, Num())) if a.sort is Scalar.INT:
            e = exponents(a, reader_for(goal, session).place)
            if e is not None:
                return goal.given(lemma(op("lt", 0, a), LOGIC, "Exponents.pos", e.proof)).linear(goal.target)
    return None


def _at_positive(session: Session, goal: Goal) -> Proof | None:
    """A variable that may be 0 is tried there apart, unless it stands in an exponent."""
    for var in free_variables(goal.target):
        if var.sort is Scalar.INT and var not in in_exponents(goal) and goal.least(var) == 0:
            return from_least(goal, var, partial(_at_zero, session), partial(_at_positive, session))
    return by_prime_powers(goal, session) or by_weights(goal, session) or _as_unit(goal, session)


def _at_zero(session: Session, start: Goal) -> Proof | None:
    """Where a variable has become 0, so have its multiples, and as a rule both sides."""
    goal = start
    for fact in start.facts:
        match fact.statement:
            case Op("dvd", (Num(0), multiple)):
                goal = goal.given(lemma(op("eq", multiple, 0), LOGIC, "Int.zero_dvd.1", fact))
    goal = solved(goal)
    goal, _ = simplified(goal, Simplifier(goal, (atoms.closed, atoms.with_zero), None, session.meter))
    proof = goal.linear(FALSE)
    proof = absurd(goal.target, proof) if proof else at_once(goal, [], []) or side(goal, session)
    return proof and start.back_from(goal, proof)


def _as_unit(goal: Goal, session: Session) -> Proof | None:
    """0 is no product over the primes, but `if n = 1 then 1 else 0` is one."""
    match goal.target:
        case Op("eq", (x, Num(0))) | Op("eq", (Num(0), x)) if x.sort is Scalar.INT:
            for n in (var for var in free_variables(x) if var.sort is Scalar.INT):
                unit, above = If(op("eq", n, 1), Num(1), Num(0)), goal.linear(op("not", op("eq", n, 1)))
                if above and (proof := by_prime_powers(goal.towards(op("eq", x, unit)), session)):
                    zero = chained(proof, lemma(op("eq", unit, 0), LOGIC, "if_neg", above))
                    return zero if zero.statement == goal.target else symmetric(zero)
    return None
