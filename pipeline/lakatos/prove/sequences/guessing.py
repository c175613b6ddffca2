"""The linear recurrence of a sequence, whatever its definition: read off its values, and then proved."""

from __future__ import annotations

from contextlib import suppress
from fractions import Fraction
from functools import lru_cache

from flint import fmpq_poly

from lakatos.algebra.fitting.recurrences import Recurrence, find_recurrence
from lakatos.algebra.operations import sum_of
from lakatos.algebra.ring import combination
from lakatos.evaluate.evaluator import QUICK, NoValueError, compile_term
from lakatos.evaluate.rationals import Rational, from_flint
from lakatos.kernel.sorts import Scalar, Sort
from lakatos.kernel.terms import Call, Function, Num, Term, Var, forall, op, subterms
from lakatos.prove.proof.steps import Proof
from lakatos.prove.protocol import Session
from lakatos.prove.sequences.identities import by_definitions
from lakatos.prove.unfolding import recurrence

N = Var("n", Scalar.INT)
_VALUES, _MOST_UNKNOWNS, _MOST_DEGREE = 64, 36, 5
"""The values fix so many unknown numbers, in polynomials of this degree, with some to spare as a test."""
_MOST_BITS = 2000
"""A sequence that outgrows this within those values grows too fast for a linear recurrence of that size."""


def is_sequence(function: Function) -> bool:
    """Whether it goes from one integer to the integers or rationals."""
    return function.parameters == (Scalar.INT,) and function.sort in (Scalar.INT, Scalar.RAT)


def sequences_in(statement: Term) -> list[Function]:
    called = dict.fromkeys(node.function for node in subterms(statement) if isinstance(node, Call))
    return list(filter(is_sequence, called))


@lru_cache(maxsize=256)
def first_values(function: Function) -> tuple[Rational, ...]:
    """From index 0, as far as they are cheap."""
    values: list[Rational] = []
    if function.source is not None:
        index = Var("n", Scalar.NAT)
        compute = compile_term(function.source(index), [index], allowance=QUICK)
        with suppress(NoValueError):
            for n in range(_VALUES):
                value = compute(n)
                if not isinstance(value, int | Fraction) or value.numerator.bit_length() > _MOST_BITS:
                    break
                values.append(value)
    return tuple(values)


@lru_cache(maxsize=256)
def fitted(function: Function) -> Recurrence | None:
    values = first_values(function)
    return find_recurrence(values, 0, _MOST_UNKNOWNS, _MOST_DEGREE) if values else None


def stated(function: Function, guess: Recurrence) -> Term:
    guess = guess.whole
    *earlier, last = guess.coefficients
    parts = [_times(-c, function(N + shift if shift else N)) for shift, c in enumerate(earlier) if c][::-1]
    if guess.forcing or not parts:
        parts.append(in_n(guess.forcing, function.sort))
    equation = op("eq", _times(last, function(N + guess.order if guess.order else N)), sum_of(parts))
    return forall([N], op("implies", op("le", Num(guess.start), N), equation))


def proved(function: Function, guess: Recurrence, session: Session) -> Proof | None:
    """The recurrence. It is filed as a lemma, unless the function is defined by one."""
    statement = stated(function, guess)
    if recurrence(function):
        return by_definitions(statement, session)
    lemma = session.lemma(statement, share=0.7)
    return lemma.proof if lemma else None


def in_n(polynomial: fmpq_poly, sort: Sort, n: Var = N) -> Term:
    terms = [(((n, power),) if power else (), from_flint(c)) for power, c in enumerate(polynomial.coeffs()) if c]
    return combination(reversed(terms), sort)


def _times(coefficient: fmpq_poly, call: Term) -> Term:
    return call if coefficient.is_one() else in_n(coefficient, call.sort) * call
