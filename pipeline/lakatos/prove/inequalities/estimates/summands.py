"""The sides of an inequality as sums, and the powers of a summand that are free of roots."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import reduce

from flint import fmpq

from lakatos.algebra.operations import product_of, roots, sum_of
from lakatos.algebra.ring import Polynomial, Quotient, Ring
from lakatos.evaluate.rationals import from_flint
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Op, Term, Var, children, free_variables, number, op, subterms
from lakatos.prove.inequalities.reification import constant
from lakatos.prove.proof.matching import symbol

ZERO, ONE = Num(0, Scalar.REAL), Num(1, Scalar.REAL)


@dataclass(frozen=True)
class Sides:
    """An inequality with each summand on the side where it has no minus."""

    relation: str
    small: tuple[Term, ...]
    large: tuple[Term, ...]

    @staticmethod
    def of(inequality: Term) -> Sides:
        left, right = children(inequality)
        signed = [*_summands(right, True), *_summands(left, False)]
        small, large = (tuple(term for term, is_large in signed if is_large == side) for side in (False, True))
        return Sides(symbol(inequality), small, large)

    @property
    def summands(self) -> tuple[Term, ...]:
        return *self.small, *self.large

    def replacing(self, bounds: Mapping[Term, Term]) -> Term:
        """The inequality, with these bounds for some of its summands."""
        small, large = (added(bounds.get(each, each) for each in side) for side in (self.small, self.large))
        return op(self.relation, small, large)

    def weakening(self, summand: Term, bound: Term) -> Term:
        """What allows the bound to stand for the summand."""
        return op("le", bound, summand) if summand in self.large else op("le", summand, bound)


def _summands(term: Term, is_added: bool) -> Iterator[tuple[Term, bool]]:
    match term:
        case Num(0):
            pass
        case Op("add" | "sub" as name, (a, b)):
            yield from _summands(a, is_added)
            yield from _summands(b, is_added == (name == "add"))
        case Op("neg", (a,)):
            yield from _summands(a, not is_added)
        case Op("mul", (a, b)) if (constant(a) or 0) > 0 or (roots(b) and not roots(a)):
            yield from ((a * part, sign) for part, sign in _summands(b, is_added))
        case Op("mul" | "div" as name, (a, b)) if (constant(b) or 0) > 0:
            yield from ((op(name, part, b), sign) for part, sign in _summands(a, is_added))
        case _:
            yield term, is_added


def added(terms: Iterable[Term], less: Iterable[Term] = ()) -> Term:
    return reduce(lambda a, b: a - b, less, sum_of(terms, ZERO))


def multiplied(terms: Iterable[Term]) -> Term:
    return product_of((term for term in terms if term != ONE), ONE)


def power(base: Term, exponent: int) -> Term:
    if exponent < 0:
        return ONE / power(base, -exponent)
    if exponent == 0:
        return ONE
    return base if exponent == 1 else op("npow", base, exponent)


def is_algebraic(term: Term) -> bool:
    """Whether it is made of real variables by arithmetic and roots."""
    match term:
        case Op("npow", (base, _)) | Op("radical", (_, base)):
            return is_algebraic(base)
        case Op("add" | "sub" | "mul" | "div" | "neg" | "sqrt", args):
            return all(map(is_algebraic, args))
    return isinstance(term, Var | Num) and term.sort is Scalar.REAL


def is_algebraic_comparison(statement: Term) -> bool:
    return symbol(statement) in ("eq", "le", "lt") and all(map(is_algebraic, children(statement)))


def order(terms: Iterable[Term]) -> int:
    """The least power that undoes each root in them."""
    indices = (children(root)[0] if symbol(root) == "radical" else Num(2) for term in terms for root in roots(term))
    return math.lcm(*(index.value for index in indices if isinstance(index, Num)))


def varying_roots(term: Term) -> list[Term]:
    return [root for root in roots(term) if free_variables(root)]


def is_fraction(term: Term) -> bool:
    return any(symbol(node) == "div" and free_variables(children(node)[1]) for node in subterms(term))


def raised(term: Term, exponent: int) -> Term | None:
    """That power of a term, without roots. There is none if a root stands in a sum."""
    match term:
        case _ if not roots(term):
            return power(term, exponent)
        case Op("sqrt", (radicand,)) if exponent % 2 == 0:
            return raised(radicand, exponent // 2)
        case Op("radical", (Num(index), radicand)) if exponent % index == 0:
            return raised(radicand, exponent // index)
        case Op("npow", (base, Num(times))):
            return raised(base, exponent * times)
        case Op("mul" | "div" as name, (a, b)):
            left, right = raised(a, exponent), raised(b, exponent)
            return op(name, left, right) if left and right else None
    return None


def factors(ring: Ring, quotient: Quotient) -> list[tuple[Term, int]]:
    """The irreducible ones with their exponents, which are negative in the denominator."""
    parts = (quotient.numerator, 1), (quotient.denominator, -1)
    return [(ring.term(f, Scalar.REAL), sign * int(times)) for poly, sign in parts for f, times in poly.factor()[1]]


def factored(ring: Ring, term: Term) -> Term:
    """A rational function in lowest terms."""
    quotient = ring.quotient(term)
    found = factors(ring, quotient)
    scale = number(from_flint(_unit(quotient.numerator) / _unit(quotient.denominator)), Scalar.REAL)
    above = multiplied([scale, *(power(factor, times) for factor, times in found if times > 0)])
    below = multiplied(power(factor, -times) for factor, times in found if times < 0)
    return above if below == ONE else above / below


def _unit(poly: Polynomial) -> fmpq:
    return poly.factor()[0]
