"""Integer terms as polynomials in the subterms that are no ring operations, where those turn up as the work goes on."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from functools import reduce
from typing import Any, TypeAlias

from flint import fmpq_mpoly_ctx

from lakatos.kernel.terms import Num, Op, Term, op

Polynomial: TypeAlias = Any
"""A `flint.fmpq_mpoly`."""
Monomial: TypeAlias = tuple[int, ...]

_CAPACITY = 64
_MOST_TERMS = 400
_HIGHEST_POWER = 64
ONE: Monomial = (0,) * _CAPACITY


class TooLargeError(Exception):
    """The polynomials have outgrown what a proof can spell out."""


class Atoms:
    """Monomials are in lexicographic order, if `graded` within each degree, and a later atom is a greater one."""

    def __init__(self, first: Iterable[Term] = (), graded: bool = False) -> None:
        self._context = fmpq_mpoly_ctx.get(("a", _CAPACITY), "deglex" if graded else "lex")
        self._graded = graded
        self._places: dict[Term, int] = {}
        self._terms: dict[int, Term] = {}
        for term in first:
            self.atom(term)

    @property
    def known(self) -> list[Term]:
        return list(self._places)

    def atom(self, term: Term) -> Polynomial:
        if term not in self._places:
            if len(self._places) == _CAPACITY:
                raise TooLargeError
            self._places[term] = place = _CAPACITY - 1 - len(self._places)
            self._terms[place] = term
        return self._context.gen(self._places[term])

    def number(self, value: int) -> Polynomial:
        return self._context.constant(value)

    def combination(self, coefficients: Iterable[tuple[Monomial, Any]]) -> Polynomial:
        return self._context.from_dict({monomial: c for monomial, c in coefficients if c})

    def factors(self, monomial: Monomial) -> list[tuple[Term, int]]:
        return [(term, int(monomial[place])) for term, place in self._places.items() if monomial[place]]

    def ascending(self, monomials: Iterable[Monomial]) -> list[Monomial]:
        return sorted(set(monomials), key=lambda monomial: (sum(monomial) if self._graded else 0, monomial))

    def within(self, polynomial: Polynomial) -> list[Term]:
        return [] if polynomial.is_zero() else [term for term, _ in self.factors(polynomial.degrees())]

    def polynomial(self, term: Term, leaf: Callable[[Term], Polynomial] | None = None) -> Polynomial:
        """`leaf` gives the value of each largest subterm that is no ring operation; by default, it is an atom."""
        match term:
            case Num(value):
                return self.number(value)
            case Op("neg", (a,)):
                return -self.polynomial(a, leaf)
            case Op("add" | "sub" | "mul" as name, (a, b)):
                left, right = self.polynomial(a, leaf), self.polynomial(b, leaf)
                result = left + right if name == "add" else left - right if name == "sub" else left * right
            case Op("npow", (a, Num(exponent))):
                base = self.polynomial(a, leaf)
                if exponent > _HIGHEST_POWER or math.comb(len(base) + exponent, exponent) > _MOST_TERMS**2:
                    raise TooLargeError
                result = base**exponent
            case _:
                return (leaf or self.atom)(term)
        if len(result) > _MOST_TERMS:
            raise TooLargeError
        return result

    def term(self, polynomial: Polynomial) -> Term:
        """The one spelling of a polynomial with integer coefficients."""
        total: Term | None = None
        for monomial, c in polynomial.terms():
            powers = [atom if e == 1 else op("npow", atom, e) for atom, e in self.factors(monomial)]
            scale = int(c) if total is None else abs(int(c))
            part = reduce(lambda a, b: a * b, powers) if powers else None
            part = Num(scale) if part is None else part if scale == 1 else scale * part
            total = part if total is None else total + part if c > 0 else total - part
        return Num(0) if total is None else total

    def sides(self, polynomial: Polynomial) -> tuple[Term, Term]:
        """`a` and `b`, with no minus sign, whose difference is the polynomial."""
        positive = self.combination((monomial, c) for monomial, c in polynomial.terms() if c > 0)
        return self.term(positive), self.term(positive - polynomial)


def constant_term(polynomial: Polynomial) -> int:
    return int(polynomial[ONE])


def denominator(*polynomials: Polynomial) -> int:
    return math.lcm(*(int(c.q) for polynomial in polynomials for c in polynomial.coeffs()))
