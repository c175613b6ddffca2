"""Total terms as python-flint polynomials and rational functions, and back.

An *atom* is a subterm that is not ring arithmetic: a variable, a call, a sum, `n / 2` of integers. Casts are looked
through, so an atom keeps its own type, and is cast again when a polynomial is written as a term of a wider one. Atoms
are told apart as they are written; `normal` first makes `fib(n + 1 + 1)` and `fib(2 + n)` one.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache, reduce
from typing import Any, TypeAlias

from flint import fmpq, fmpq_mpoly_ctx

from lakatos.kernel.sorts import Scalar, Sort, within
from lakatos.kernel.terms import Num, Op, Term, Var, map_children, number, op, size

Polynomial: TypeAlias = Any
"""A `flint.fmpq_mpoly`."""
Monomial: TypeAlias = tuple[tuple[Term, int], ...]
"""Atoms with their positive exponents."""

CASTS = ("to_rat", "to_real")
_ARITHMETIC = ("add", "sub", "mul", "neg", "npow", *CASTS)


class TooManyAtomsError(Exception):
    """A ring has no generator left for a new atom."""


@dataclass(frozen=True)
class Quotient:
    """A rational function in lowest terms, whose denominator has the leading coefficient 1. Make one with `of`."""

    numerator: Polynomial
    denominator: Polynomial

    @staticmethod
    def of(numerator: Polynomial, denominator: Polynomial | None = None) -> Quotient:
        if denominator is None:
            return Quotient(numerator, numerator.context().constant(1))
        if denominator.is_zero():
            raise ZeroDivisionError
        common = numerator.gcd(denominator) * denominator.leading_coefficient()
        return Quotient(numerator / common, denominator / common)

    def __add__(self, other: Quotient) -> Quotient:
        if self.denominator == other.denominator:
            return Quotient.of(self.numerator + other.numerator, self.denominator)
        crossed = self.numerator * other.denominator + other.numerator * self.denominator
        return Quotient.of(crossed, self.denominator * other.denominator)

    def __neg__(self) -> Quotient:
        return Quotient(-self.numerator, self.denominator)

    def __sub__(self, other: Quotient) -> Quotient:
        return self + -other

    def __mul__(self, other: Quotient) -> Quotient:
        return Quotient.of(self.numerator * other.numerator, self.denominator * other.denominator)

    def __truediv__(self, other: Quotient) -> Quotient:
        return Quotient.of(self.numerator * other.denominator, self.denominator * other.numerator)

    def __pow__(self, exponent: int) -> Quotient:
        return Quotient(self.numerator**exponent, self.denominator**exponent)


class Ring:
    """Polynomials over the rationals whose generators stand for atoms. It takes up to `spare` more as it meets them."""

    def __init__(self, atoms: Iterable[Term] = (), spare: int = 0, ordering: str = "degrevlex") -> None:
        self.atoms: list[Term] = list(dict.fromkeys(atoms))
        self._indices = {atom: index for index, atom in enumerate(self.atoms)}
        self.context = fmpq_mpoly_ctx.get(("x", max(1, len(self.atoms) + spare)), ordering)

    @staticmethod
    def of(*terms: Term, quotients: bool = False, spare: int = 0) -> Ring:
        """The ring of these terms, or of both sides of these comparisons. `quotients` is as for `atoms`."""
        return Ring((atom for term in terms for atom in atoms(term, quotients=quotients)), spare)

    def index(self, atom: Term) -> int:
        if atom not in self._indices:
            if len(self.atoms) == self.context.nvars():
                raise TooManyAtomsError
            self._indices[atom] = len(self.atoms)
            self.atoms.append(atom)
        return self._indices[atom]

    def generator(self, atom: Term) -> Polynomial:
        return self.context.gen(self.index(atom))

    def constant(self, value: int | Fraction) -> Polynomial:
        return self.context.constant(fmpq(value.numerator, value.denominator))

    def product(self, monomial: Monomial) -> Polynomial:
        return reduce(lambda rest, factor: rest * self.generator(factor[0]) ** factor[1], monomial, self.constant(1))

    def polynomial(self, term: Term) -> Polynomial:
        """A quotient is an atom unless its divisor is a numeral other than 0."""
        match term:
            case Num(value):
                return self.constant(value)
            case Op("div", (a, Num(divisor))) if divisor:
                return self.polynomial(a) / divisor
            case Op(name) if name in _ARITHMETIC:
                return arithmetic(term, self.polynomial)
        return self.generator(term)

    def quotient(self, term: Term) -> Quotient:
        """The value wherever no divisor is 0. Raises `ZeroDivisionError` if one is 0 everywhere."""
        match term:
            case Op("div", (a, b)):
                return self.quotient(a) / self.quotient(b)
            case Op("zpow", (base, Num(exponent))):
                power = self.quotient(base) ** abs(exponent)
                return power if exponent >= 0 else Quotient.of(power.denominator, power.numerator)
            case Op(name) if name in _ARITHMETIC:
                result: Quotient = arithmetic(term, self.quotient)
                return result
        return Quotient.of(self.polynomial(term))

    def atoms_of(self, polynomial: Polynomial) -> list[Term]:
        return [atom for atom, degree in zip(self.atoms, polynomial.degrees(), strict=False) if degree > 0]

    def monomials(self, polynomial: Polynomial) -> list[tuple[Monomial, Fraction]]:
        """Each with its coefficient, in an order that depends on the atoms alone: by falling degree, then by name."""
        used = sorted(((atom, self._indices[atom]) for atom in self.atoms_of(polynomial)), key=lambda a: rank(a[0]))
        terms = [([int(powers[index]) for _, index in used], value) for powers, value in polynomial.terms()]
        terms.sort(key=lambda term: (sum(term[0]), term[0]), reverse=True)
        return [
            (tuple((atom, power) for (atom, _), power in zip(used, powers, strict=True) if power), fraction(value))
            for powers, value in terms
        ]

    def term(self, polynomial: Polynomial, sort: Sort = Scalar.INT) -> Term:
        """The polynomial as a total term. For `INT` its coefficients must be whole: see `content`."""
        return combination(self.monomials(polynomial), sort)

    def quotient_term(self, quotient: Quotient, sort: Sort) -> Term:
        scale = self.constant(content(quotient.numerator, quotient.denominator))
        numerator, denominator = quotient.numerator / scale, quotient.denominator / scale
        above = self.term(numerator, sort)
        return above if denominator.is_one() else op("div", above, self.term(denominator, sort))


def arithmetic(term: Op, value: Callable[[Term], Any]) -> Any:
    """A ring operation or cast, applied to the `value` of each argument."""
    match term:
        case Op("add", (a, b)):
            return value(a) + value(b)
        case Op("sub", (a, b)):
            return value(a) - value(b)
        case Op("mul", (a, b)):
            return value(a) * value(b)
        case Op("neg", (a,)):
            return -value(a)
        case Op("npow", (a, Num(exponent))):
            return value(a) ** exponent
    return value(term.args[0])


def atoms(term: Term, *, quotients: bool = False) -> Iterator[Term]:
    """The atoms of a term or comparison from left to right, with repeats. With `quotients`, those of `quotient`."""
    match term:
        case Num():
            pass
        case Op("div", (a, Num(divisor))) if divisor:
            yield from atoms(a, quotients=quotients)
        case Op("div", args) | Op("zpow", (_, Num()) as args) if quotients:
            yield from (atom for arg in args for atom in atoms(arg, quotients=True))
        case Op(name, args) if name in (*_ARITHMETIC, "eq", "ne", "lt", "le"):
            yield from (atom for arg in args for atom in atoms(arg, quotients=quotients))
        case _:
            yield term


@lru_cache(maxsize=1 << 14)
def rank(atom: Term) -> tuple[int, str]:
    """A key that orders atoms alike in every run: variables first, by name."""
    return (0, atom.name) if isinstance(atom, Var) else (size(atom), repr(atom))


def cast(atom: Term, sort: Sort) -> Term:
    return atom if within(sort, atom.sort) else Op(CASTS[sort is Scalar.REAL], (atom,))


def combination(terms: Iterable[tuple[Monomial, Fraction | int]], sort: Sort = Scalar.INT) -> Term:
    """The sum of monomials with these coefficients, as a person would write it: `2 * n ^ 2 - m + 1`."""
    total: Term | None = None
    for monomial, coefficient in terms:
        if sort is Scalar.INT and coefficient.denominator != 1:
            raise ValueError("a term of integers needs whole coefficients")
        factors = [cast(a, sort) if power == 1 else op("npow", cast(a, sort), power) for a, power in monomial]
        shown = -coefficient if total is not None and coefficient < 0 else coefficient
        if shown not in (1, -1) or not factors:
            factors.insert(0, number(shown, sort))
        elif shown < 0:
            factors[0] = -factors[0]
        product = reduce(lambda a, b: a * b, factors)
        total = product if total is None else op("add" if coefficient > 0 else "sub", total, product)
    return Num(0, sort) if total is None else total


def fraction(value: Any) -> Fraction:
    """A `flint.fmpq` as Python's."""
    return Fraction(int(value.p), int(value.q))


def content(*polynomials: Polynomial) -> Fraction:
    """The positive number by which to divide them all, to leave whole coefficients with no common factor."""
    divisor = reduce(fmpq.gcd, (value for polynomial in polynomials for value in polynomial.coeffs()), fmpq(0))
    return fraction(divisor) or Fraction(1)


@lru_cache(maxsize=1 << 14)
def normal(term: Term) -> Term:
    """An equal term, or equivalent proposition, with all arithmetic expanded and sorted, inside the atoms too."""
    if isinstance(term, Var | Num):
        return term
    if term.sort is Scalar.PROP or tuple(atoms(term)) == (term,):
        return map_children(normal, term)
    inside = _over_atoms(normal, term)
    ring = Ring.of(inside)
    return ring.term(ring.polynomial(inside), term.sort)


def _over_atoms(change: Callable[[Term], Term], term: Term) -> Term:
    return change(term) if tuple(atoms(term)) == (term,) else map_children(lambda t: _over_atoms(change, t), term)


def split_offset(index: Term) -> tuple[Term, int]:
    """An integer term as a normal part with no constant, and a constant: `2 * (n + 1) + m` is `m + 2 * n` and 2."""
    ring = Ring.of(index := normal(index))
    terms = ring.monomials(ring.polynomial(index))
    return combination(term for term in terms if term[0]), sum(int(value) for monomial, value in terms if not monomial)


def affine(term: Term, var: Var) -> tuple[Term, Term] | None:
    """Normal terms `a` and `b` with `term = a * var + b`, if there are such. They may hold `var` inside their atoms."""
    ring = Ring.of(var, term := normal(term))
    polynomial = ring.polynomial(term)
    if polynomial.degrees()[0] > 1:
        return None
    return ring.term(polynomial.derivative(0), term.sort), ring.term(polynomial.subs({0: 0}), term.sort)
