"""Hypotheses as formulas over polynomials, just as `Inequalities/Formula.lean` computes them from their syntax.

An *atom* is a subterm that is not ring arithmetic or division by a constant. It is an unknown to the algebra.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from flint import fmpq

from lakatos.algebra.operations import CONNECTIVES, RING_OPERATIONS
from lakatos.algebra.ring import CASTS, Polynomial, Ring, TooLargeError, arithmetic
from lakatos.kernel import terms
from lakatos.kernel.sorts import Arrow, Scalar, is_number
from lakatos.kernel.terms import Apply, If, Num, Op, Quantified, Term, children, is_indexed
from lakatos.prove.inequalities.derivation import (
    ANY,
    NONNEGATIVE,
    NONZERO,
    POSITIVE,
    ZERO,
    Both,
    Either,
    Fact,
    Formula,
    Step,
    constant_of,
    opposite,
    variables_of,
)
from lakatos.prove.proof.matching import arguments

RELATIONS = {"eq": ZERO, "ne": NONZERO, "lt": POSITIVE, "le": NONNEGATIVE}

_MOST_TERMS = 3000
_MOST_PAIRS_OF_TERMS = 90_000
_MOST_DEGREE = 200
_MOST_BITS = 1 << 18
_UNSET = Step("unset")


@lru_cache(maxsize=1 << 14)
def constant(term: Term) -> Fraction | None:
    """The value of arithmetic on numerals."""
    match term:
        case Num(value):
            return Fraction(value)
        case Op("add" | "sub" | "mul" | "neg" | "div" | "npow" as name, args):
            values = [value for value in map(constant, args) if value is not None]
            if len(values) < len(args) or (name == "div" and not values[1]):
                return None
            if name == "npow" and (values[0].numerator * values[0].denominator).bit_length() * values[1] > _MOST_BITS:
                raise TooLargeError
            if name == "div":
                return values[0] / values[1]
            return arithmetic(term, dict(zip(args, values, strict=True)).__getitem__)
    return None


def is_operation(term: Term) -> bool:
    """Whether its outermost node is one that the algebra sees through, so that it is no atom."""
    match term:
        case Op("div", (_, divisor)):
            return bool(constant(divisor))
        case Op(name):
            return name in (*RING_OPERATIONS, *CASTS)
    return isinstance(term, Num)


def is_comparison(term: Term) -> bool:
    return isinstance(term, Op) and term.name in RELATIONS and is_number(term.args[0].sort)


def speaks_of_numbers(term: Term) -> bool:
    """Whether it has no values but numbers, though it may apply unknown functions to them."""
    match term:
        case _ if terms.is_arithmetic(term):
            return True
        case Quantified(_, var, body):
            return (is_number(var.sort) or isinstance(var.sort, Arrow)) and speaks_of_numbers(body)
        case _ if isinstance(term, Apply | Op | If) or is_indexed(term):
            parts = arguments(term) if isinstance(term, Apply) else children(term)
            return (is_number(term.sort) or term.sort is Scalar.PROP) and all(map(speaks_of_numbers, parts))
    return False


def atoms(term: Term) -> Iterator[Term]:
    """Of a number, or of the comparisons in a formula. Whatever is cast is an atom, even if it is arithmetic."""
    match term:
        case Op(name, (inner,)) if name in CASTS:
            yield inner
        case Op(name, args) if name in CONNECTIVES or is_comparison(term) or is_operation(term):
            for arg in args:
                yield from atoms(arg)
        case _ if not isinstance(term, Num) and is_number(term.sort):
            yield term


class Reifier:
    """Reads formulas over one ring, whose generators are their atoms."""

    def __init__(self, formulas: Iterable[Term]) -> None:
        self.ring = Ring(atom for formula in formulas for atom in atoms(formula))

    def given(self, formula: Term) -> Formula:
        """The formula as a new assumption."""
        return replace(self._formula(formula, True), step=Step("given"))

    def _formula(self, term: Term, truth: bool) -> Formula:
        match term:
            case Op("not", (p,)):
                return self._formula(p, not truth)
            case Op("and" | "or" | "implies" as name, (p, q)):
                kind = Both if (name == "and") == truth else Either
                return kind(self._formula(p, truth != (name == "implies")), self._formula(q, truth), _UNSET)
            case Op("iff", (p, q)):
                left, right = (Both(self._formula(p, t), self._formula(q, t == truth), _UNSET) for t in (True, False))
                return Either(left, right, _UNSET)
            case Op("true" | "false" as name) if (name == "true") != truth:
                return Fact(POSITIVE, self.ring.constant(0), _UNSET)
            case Op(name, (a, b)) if is_comparison(term):
                poly, denominator = self._fraction(b - a)
                sign, poly = (RELATIONS[name], poly) if truth else opposite(RELATIONS[name], poly)
                return Fact(sign, poly, _UNSET, fmpq(denominator))
        return Fact(ANY, self.ring.constant(0), _UNSET)

    def _fraction(self, term: Term) -> tuple[Polynomial, int]:
        """The value, and the denominator that Lean's `Expr.fraction` gives it."""
        match term:
            case Num(value):
                return self.ring.constant(value), 1
            case Op(name, (inner,)) if name in CASTS:
                return self.ring.generator(inner), 1
            case Op("neg", (a,)):
                p, d = self._fraction(a)
                return -p, d
            case Op("npow", (a, Num(exponent))):
                p, d = self._fraction(a)
                _afford(p, exponent)
                return p**exponent, d**exponent
            case Op(name, (a, b)) if is_operation(term):
                (p, d), (q, e) = self._fraction(a), self._fraction(b)
                if name == "div":
                    return p / q, d * int(constant_of(q) * e) ** 2
                if name == "mul":
                    if len(p) * len(q) > _MOST_PAIRS_OF_TERMS:
                        raise TooLargeError
                    return p * q, d * e
                return p + q if name == "add" else p - q, d if d == e else d * e
        return self.ring.generator(term), 1


def _afford(base: Polynomial, exponent: int) -> None:
    degree = int(base.total_degree()) * exponent
    bits = max((int(c.height_bits()) for c in base.coeffs()), default=0) * exponent
    if degree > _MOST_DEGREE or bits > _MOST_BITS:
        raise TooLargeError
    if degree > 0:
        dense = math.comb(len(variables_of(base)) + degree, degree)
        if min(dense, math.comb(len(base) + exponent - 1, exponent)) > _MOST_TERMS:
            raise TooLargeError
