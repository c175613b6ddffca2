"""A rational or algebraic generating function for a sequence, from its first terms."""

from __future__ import annotations

import math
from collections.abc import Sequence

from flint import fmpq, fmpq_poly

from lakatos.algebra.fitting.algebraic import AlgebraicEquation, FixedPoint, find_equation, fixed_point
from lakatos.algebra.fitting.recurrences import find_recurrence
from lakatos.algebra.writing import ONE, N, combination, power, product, quotient
from lakatos.conjecture.guess.guessing import AHEAD, FEWEST_TERMS, Guess
from lakatos.evaluate.rationals import Rational, from_flint, to_flint
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Binder, Degree, Equation, Num, Term, Var, op
from lakatos.language.definitions import define

X = Var("x", Scalar.SERIES)
_LATEST_OFFSET = 1000
_MOST_TERMS = 400
"""An algebraic equation is tested on no more."""


def generating_function(terms: Sequence[Rational], offset: int) -> Guess | None:
    """The series with the term `a(n)` at `x^n`, and nothing before the offset."""
    if len(terms) < FEWEST_TERMS or not 0 <= offset <= _LATEST_OFFSET or not any(terms):
        return None
    return _rational(terms, offset) or _algebraic(terms, offset)


def _guess(kind: str, series: Term, following: Sequence[Rational], held_out: int, offset: int) -> Guess:
    formula = Binder("coeff", X, Degree(N), series)
    return Guess(f"{kind} generating function", tuple(following), held_out, formula, offset, offset)


def _rational(terms: Sequence[Rational], offset: int) -> Guess | None:
    recurrence = find_recurrence(terms, offset, most_degree=0)
    if recurrence is None:
        return None
    following = recurrence.extend(terms, offset, AHEAD)
    below = fmpq_poly(recurrence.characteristic.coeffs()[::-1])
    length = recurrence.start - offset + recurrence.characteristic.degree()
    above = fmpq_poly([to_flint(term) for term in [*terms, *following][:length]]).mul_low(below, length)
    common = above.gcd(below)
    series = _fraction((above // common).left_shift(offset), ONE, below // common)
    return _guess("rational", series, following, recurrence.held_out, offset)


def _algebraic(terms: Sequence[Rational], offset: int) -> Guess | None:
    equation = find_equation(terms) if len(terms) <= _MOST_TERMS else None
    solution = fixed_point(equation, terms) if equation else None
    if equation is None or solution is None:
        return None
    computed = solution.terms(len(terms) + AHEAD)
    is_whole = all(term.denominator == 1 for term in terms)
    if computed[: len(terms)] != list(terms) or (is_whole and any(term.denominator != 1 for term in computed)):
        return None
    series = _with_a_root(equation, terms, offset) or _named(solution, offset)
    return _guess("algebraic", series, computed[len(terms) :], equation.held_out, offset)


def _with_a_root(equation: AlgebraicEquation, terms: Sequence[Rational], offset: int) -> Term | None:
    """By the formula for a quadratic equation, with a radicand that starts with 1."""
    if len(equation.coefficients) != 3:
        return None
    c, b, a = equation.coefficients
    radicand = fmpq_poly(1)
    for factor, count in (b * b - 4 * a * c).factor()[1]:
        radicand *= factor / factor[0] if count % 2 and factor[0] else 1
    outside = ((b * b - 4 * a * c) // radicand).sqrt()
    root = 2 * a * fmpq_poly([to_flint(term) for term in terms]) + b
    lowest = next(degree for degree, each in enumerate(outside.coeffs()) if each)
    outside *= 1 if root[lowest] == outside[lowest] else -1
    parts = [-b.left_shift(offset), outside.left_shift(offset), 2 * a]
    common = parts[0].gcd(parts[1]).gcd(parts[2])
    rest, outside, below = (part // common for part in parts)
    radical = op("sqrt", _polynomial(radicand))
    if not rest:
        if not below % radicand:
            return _fraction(outside, ONE, below // radicand, radical)
        return _fraction(outside, radical, below)
    scale = 1 / _content(rest, outside) * (1 if _lowest(below) > 0 else -1)
    weight, factors = _factored(outside * scale)
    above = combination([*_monomials(rest * scale), (weight, product([factors, radical]))])
    return _fraction(fmpq_poly(1), above, below * scale)


def _named(solution: FixedPoint, offset: int) -> Term:
    def equations(series: Term) -> list[Equation]:
        parts = [
            (weight, product([monomial, power(series, degree)]))
            for degree, polynomial in enumerate(solution.weights)
            for weight, monomial in _monomials(polynomial)
        ]
        return [Equation((X,), combination(parts))]

    named = define("A", [Scalar.SERIES], lambda function: equations(function(X)), Scalar.SERIES)
    rest = product([power(X, solution.shift + offset), named(X)])
    return combination([*_monomials(solution.head.left_shift(offset)), (1, rest)])


def _fraction(above: fmpq_poly, times: Term, below: fmpq_poly, over: Term = ONE) -> Term:
    """`above*times/(below*over)`, with the polynomial below in factors."""
    upper, top = _factored(above, split=False)
    lower, bottom = _factored(below)
    scale = to_flint(upper) / to_flint(lower)
    return quotient(combination([(int(scale.p), product([top, times]))]), product([Num(int(scale.q)), bottom, over]))


def _factored(polynomial: fmpq_poly, split: bool = True) -> tuple[Rational, Term]:
    """A number, and a product of a power of `x` and whole polynomials that start with a positive term."""
    order = next(degree for degree, each in enumerate(polynomial.coeffs()) if each)
    rest = polynomial.right_shift(order)
    factors = sorted(rest.factor()[1], key=lambda pair: pair[0].degree()) if split else [(rest, 1)]
    whole = [(factor / _content(factor) * (1 if factor[0] > 0 else -1), int(count)) for factor, count in factors]
    scale = rest[0] / math.prod(factor[0] ** count for factor, count in whole)
    return from_flint(scale), product([power(X, order), *(power(_polynomial(each), count) for each, count in whole)])


def _content(*polynomials: fmpq_poly) -> fmpq:
    coefficients = [each for polynomial in polynomials for each in polynomial.coeffs()]
    return fmpq(math.gcd(*(int(each.p) for each in coefficients)), math.lcm(*(int(each.q) for each in coefficients)))


def _lowest(polynomial: fmpq_poly) -> fmpq:
    return next(each for each in polynomial.coeffs() if each)


def _monomials(polynomial: fmpq_poly) -> list[tuple[Rational, Term]]:
    return [(from_flint(each), power(X, degree)) for degree, each in enumerate(polynomial.coeffs()) if each]


def _polynomial(polynomial: fmpq_poly) -> Term:
    return combination(_monomials(polynomial))
