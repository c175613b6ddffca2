"""Terms as python-flint polynomials and rational functions, and back.

An *atom* is a subterm that is not ring arithmetic: a variable, a call, a sum, `n / 2` of integers. Casts are looked
through, so an atom keeps its own type, and is cast again when a polynomial is written as a term of a wider one. Atoms
are told apart as they are written; `normal` first makes `fib(n + 1 + 1)` and `fib(2 + n)` one.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache, reduce
from typing import TypeAlias, TypeVar

from flint import fmpq, fmpq_mpoly, fmpq_mpoly_ctx

from lakatos.algebra.operations import RING_OPERATIONS, product_of, sum_of
from lakatos.evaluate.rationals import Rational, from_flint, to_flint
from lakatos.kernel.sorts import Scalar, Sort, within
from lakatos.kernel.terms import Num, Op, Term, Var, children, map_children, number, op, size

Polynomial: TypeAlias = fmpq_mpoly
Exponents: TypeAlias = tuple[int, ...]
"""A monomial as FLINT has it: one exponent for each generator of its ring."""
Monomial: TypeAlias = tuple[tuple[Term, int], ...]
"""Atoms with their positive exponents."""

CASTS = ("to_rat", "to_real")
_ARITHMETIC = (*RING_OPERATIONS, *CASTS)

# What a bounded ring allows. A proof cannot spell out more terms, and roots or resultants of more take seconds.
_MOST_TERMS = 400
_MOST_DEGREE = 128
_MOST_BITS = 1 << 14
_ROW = 20
"""A long written sum is cut into rows of this many terms, as the evaluator recurses on the depth of a term."""


class TooLargeError(Exception):
    """Polynomials have outgrown their ring, or what Lean can check in good time."""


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


_Element = TypeVar("_Element", Polynomial, Quotient, Fraction)


class Ring:
    """Polynomials over the rationals whose generators stand for atoms. It takes up to `spare` more as it meets them.

    In the `ordering` of monomials an earlier atom is the greater or, if the ring is `rising`, a later one. A `bounded`
    ring raises `TooLargeError` rather than expand a term that is huge.
    """

    def __init__(
        self,
        atoms: Iterable[Term] = (),
        spare: int = 0,
        ordering: str = "degrevlex",
        *,
        rising: bool = False,
        bounded: bool = False,
    ) -> None:
        first = dict.fromkeys(atoms)
        self._capacity, self._rising, self._bounded = len(first) + spare, rising, bounded
        self.context = fmpq_mpoly_ctx.get(("x", max(1, self._capacity)), ordering)
        self.atoms: list[Term] = []
        self._indices: dict[Term, int] = {}
        for atom in first:
            self.index(atom)

    @staticmethod
    def of(*terms: Term, quotients: bool = False, spare: int = 0) -> Ring:
        """The ring of these terms, or of both sides of these comparisons. `quotients` is as for `atoms`."""
        return Ring((atom for term in terms for atom in atoms(term, quotients=quotients)), spare)

    def index(self, atom: Term) -> int:
        if atom not in self._indices:
            if len(self.atoms) == self._capacity:
                raise TooLargeError
            self._indices[atom] = self._capacity - 1 - len(self.atoms) if self._rising else len(self.atoms)
            self.atoms.append(atom)
        return self._indices[atom]

    def generator(self, atom: Term) -> Polynomial:
        return self.context.gen(self.index(atom))

    def constant(self, value: Rational) -> Polynomial:
        return self.context.constant(to_flint(value))

    def product(self, monomial: Monomial) -> Polynomial:
        return reduce(lambda rest, factor: rest * self.generator(factor[0]) ** factor[1], monomial, self.constant(1))

    def from_terms(self, terms: Iterable[tuple[Exponents, int | fmpq]]) -> Polynomial:
        return self.context.from_dict({exponents: value for exponents, value in terms if value})

    def polynomial(self, term: Term, leaf: Callable[[Term], Polynomial] | None = None) -> Polynomial:
        """A quotient is an atom unless its divisor is a numeral other than 0. `leaf` may give atoms other values."""
        match term:
            case Num(value):
                return self.constant(value)
            case Op("div", (a, Num(divisor))) if divisor:
                return self.polynomial(a, leaf) / divisor
            case Op("npow" | "pow", (base, Num(exponent))) if exponent >= 0:
                return self._power(self.polynomial(base, leaf), exponent)
            case Op(name) if name in _ARITHMETIC:
                return self._checked(arithmetic(term, lambda arg: self.polynomial(arg, leaf)))
        return (leaf or self.generator)(term)

    def quotient(self, term: Term) -> Quotient:
        """The value wherever no divisor is 0. Raises `ZeroDivisionError` if one is 0 everywhere."""
        match term:
            case Op("div", (a, b)):
                found = self.quotient(a) / self.quotient(b)
            case Op("npow" | "zpow" | "pow", (base, Num(exponent))):
                inner = self.quotient(base)
                above, below = (self._power(part, abs(exponent)) for part in (inner.numerator, inner.denominator))
                return Quotient(above, below) if exponent >= 0 else Quotient.of(below, above)
            case Op(name) if name in _ARITHMETIC:
                found = arithmetic(term, self.quotient)
            case _:
                return Quotient.of(self.polynomial(term))
        return Quotient(self._checked(found.numerator), self._checked(found.denominator))

    def rational_function(self, term: Term) -> Quotient | None:
        """`quotient`, if the term has a value somewhere, and fits the ring in its atoms and in its size."""
        try:
            return self.quotient(term)
        except (TooLargeError, ZeroDivisionError):
            return None

    def _power(self, base: Polynomial, exponent: int) -> Polynomial:
        if self._bounded and (
            max(1, base.total_degree()) * exponent > (_MOST_BITS if base.is_constant() else _MOST_DEGREE)
            or _height(base) * exponent > 2 * _MOST_BITS
            or _terms_of_power(base, exponent) > _MOST_TERMS**2
        ):
            raise TooLargeError
        return self._checked(base**exponent)

    def _checked(self, polynomial: Polynomial) -> Polynomial:
        if self._bounded and not is_small(polynomial):
            raise TooLargeError
        return polynomial

    def factors(self, exponents: Exponents) -> Monomial:
        return tuple((atom, int(exponents[index])) for atom, index in self._indices.items() if exponents[index] > 0)

    def atoms_of(self, polynomial: Polynomial) -> list[Term]:
        return [atom for atom, _ in self.factors(polynomial.degrees())]

    def coefficients(self, polynomial: Polynomial, atom: Term) -> list[Polynomial]:
        return coefficients(polynomial, self.index(atom))

    def monomials(self, polynomial: Polynomial) -> list[tuple[Monomial, Fraction]]:
        """Each with its coefficient, in an order that depends on the atoms alone: by falling degree, then by name."""
        used = sorted(((atom, self._indices[atom]) for atom in self.atoms_of(polynomial)), key=lambda a: rank(a[0]))
        terms = [([int(powers[index]) for _, index in used], value) for powers, value in polynomial.terms()]
        terms.sort(key=lambda term: (sum(term[0]), term[0]), reverse=True)
        return [
            (tuple((a, k) for (a, _), k in zip(used, powers, strict=True) if k), Fraction(from_flint(value)))
            for powers, value in terms
        ]

    def term(self, polynomial: Polynomial, sort: Sort = Scalar.INT) -> Term:
        """The polynomial as a total term. For `INT` its coefficients must be whole: see `content`."""
        return combination(self.monomials(polynomial), sort)

    def factored(self, polynomial: Polynomial, sort: Sort, write: Callable[[Polynomial], Term] | None = None) -> Term:
        """As a number times powers of irreducible factors. `write` may spell a factor otherwise than `term` does."""
        parts: list[Term] = []
        for factor, exponent in irreducible_factors(polynomial):
            polynomial = polynomial / factor**exponent
            base = write(factor) if write else self.term(factor, sort)
            parts.append(base if exponent == 1 else op("npow", base, exponent))
        if not polynomial.is_one() or not parts:
            parts.insert(0, self.term(polynomial, sort))
        return product_of(parts)

    def written(self, polynomial: Polynomial) -> Term:
        """The polynomial as a written term."""
        terms = self.monomials(polynomial)
        rows = [combination(terms[start : start + _ROW], None) for start in range(0, len(terms), _ROW)]
        return sum_of(rows)

    def quotient_term(self, quotient: Quotient, sort: Sort) -> Term:
        scale = self.constant(content(quotient.numerator, quotient.denominator))
        above, below = self.term(quotient.numerator / scale, sort), quotient.denominator / scale
        return above if below.is_one() else op("div", above, self.term(below, sort))


def is_small(polynomial: Polynomial) -> bool:
    """Whether a bounded ring allows it."""
    return (
        len(polynomial) <= _MOST_TERMS
        and polynomial.total_degree() <= _MOST_DEGREE
        and _height(polynomial) <= _MOST_BITS
    )


def is_tame(term: Term, most: int = 24) -> bool:
    """Whether a term or statement, and each within it, is of low enough degree to be expanded."""
    return _degree(term) <= most


def _degree(term: Term) -> int:
    match term:
        case Num():
            return 0
        case Op("npow", (base, Num(exponent))):
            return max(_degree(base) * max(exponent, 1), exponent // 100)  # a power of a numeral counts by its length
        case Op("mul", args):
            return sum(map(_degree, args))
        case Op("add" | "sub" | "neg", args):
            return max(map(_degree, args))
    return max([1, *map(_degree, children(term))])


def _height(polynomial: Polynomial) -> int:
    return max((value.height_bits() for value in polynomial.coeffs()), default=0)


def _terms_of_power(base: Polynomial, exponent: int) -> int:
    """A bound on their number: the choices of a term from each factor, or the exponents that are possible."""
    by_degree = math.prod(int(degree) * exponent + 1 for degree in base.degrees() if degree > 0)
    return min(math.comb(len(base) + exponent, exponent), by_degree)


def arithmetic(term: Op, value: Callable[[Term], _Element]) -> _Element:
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
        case Op("pow", (base, Num(exponent))) if exponent >= 0:
            yield from atoms(base, quotients=quotients)
        case Op("div", args) | Op("zpow" | "pow", (_, Num()) as args) if quotients:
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


def narrowed(term: Term) -> Term | None:
    """The integer term that this one is, with the cast pushed to its atoms; if there is one."""
    match term:
        case Num(value):
            return Num(value)
        case Op(name, (inner,)) if name in CASTS:
            return inner if inner.sort is Scalar.INT and tuple(atoms(inner)) == (inner,) else None
        case Op(name, args) if name in _ARITHMETIC:
            parts = [part for arg in args if (part := narrowed(arg)) is not None]
            return Op(name, tuple(parts)) if len(parts) == len(args) else None
    return None


def combination(terms: Iterable[tuple[Monomial, Rational]], sort: Sort | None = Scalar.INT) -> Term:
    """The sum of these multiples of monomials, `2 * n ^ 2 - m + 1`: a total term; with no sort, a written one."""
    raising, numerals = ("pow", Scalar.INT) if sort is None else ("npow", sort)
    total: Term | None = None
    for monomial, coefficient in terms:
        if sort is Scalar.INT and coefficient.denominator != 1:
            raise ValueError("a term of integers needs whole coefficients")
        bases = [(atom if sort is None else cast(atom, sort), power) for atom, power in monomial]
        factors = [base if power == 1 else op(raising, base, power) for base, power in bases]
        shown = -coefficient if total is not None and coefficient < 0 else coefficient
        if shown not in (1, -1) or not factors:
            factors.insert(0, number(shown, numerals))
        elif shown < 0:
            factors[0] = -factors[0]
        product = product_of(factors)
        total = product if total is None else op("add" if coefficient > 0 else "sub", total, product)
    return Num(0, numerals) if total is None else total


def content(*polynomials: Polynomial) -> Fraction:
    """The positive number by which to divide them all, to leave whole coefficients with no common factor."""
    divisor = reduce(fmpq.gcd, (value for polynomial in polynomials for value in polynomial.coeffs()), fmpq(0))
    return Fraction(from_flint(divisor) or 1)


def primitive(polynomial: Polynomial) -> Polynomial:
    """The positive multiple of it whose coefficients are whole, with no common factor."""
    return polynomial / to_flint(content(polynomial))


def denominator(*polynomials: Polynomial) -> int:
    """The least number by which to multiply them all, to leave whole coefficients."""
    return content(*polynomials).denominator


def irreducible_factors(polynomial: Polynomial) -> list[tuple[Polynomial, int]]:
    """Each is `primitive`, and comes with its exponent."""
    return [(primitive(factor), int(exponent)) for factor, exponent in polynomial.factor()[1]]


def least_multiple(polynomials: Iterable[Polynomial]) -> Polynomial:
    """A least common multiple of one or more."""
    return reduce(lambda a, b: a * (b / a.gcd(b)), polynomials)


def common_denominator(quotients: Iterable[Quotient]) -> Polynomial:
    return least_multiple(quotient.denominator for quotient in quotients)


def numerators(quotients: Sequence[Quotient]) -> list[Polynomial]:
    """Over their `common_denominator`."""
    below = common_denominator(quotients)
    return [quotient.numerator * (below / quotient.denominator) for quotient in quotients]


def composed(polynomial: Polynomial, *values: tuple[Polynomial, Polynomial]) -> Polynomial:
    """With the second of each pair for the first, which is a generator."""
    images = list(polynomial.context().gens())
    places = [images.index(generator) for generator, _ in values]
    for place, (_, value) in zip(places, values, strict=True):
        images[place] = value
    return polynomial.compose(*images)


def coefficients(polynomial: Polynomial, index: int) -> list[Polynomial]:
    """As a polynomial in one generator, from the constant up."""
    rows: list[dict[Exponents, fmpq]] = [{} for _ in range(max(0, int(polynomial.degrees()[index])) + 1)]
    for exponents, value in polynomial.terms():
        rows[exponents[index]][(*exponents[:index], 0, *exponents[index + 1 :])] = value
    return [polynomial.context().from_dict(row) for row in rows]


def positive_part(polynomial: Polynomial) -> Polynomial:
    """Its terms whose coefficients are positive."""
    return polynomial.context().from_dict({exponents: c for exponents, c in polynomial.terms() if c > 0})


def constant_term(polynomial: Polynomial) -> Rational:
    return from_flint(polynomial[(0,) * polynomial.context().nvars()])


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


def expanded(term: Term) -> Term:
    """A written number with its outer arithmetic expanded and sorted, unless that is large. It may lose an atom."""
    ring = Ring(atoms(term), bounded=True)
    try:
        return ring.written(ring.polynomial(term))
    except TooLargeError:
        return term


def _over_atoms(change: Callable[[Term], Term], term: Term) -> Term:
    return change(term) if tuple(atoms(term)) == (term,) else map_children(lambda t: _over_atoms(change, t), term)


def split_offset(index: Term) -> tuple[Term, int]:
    """An integer term as a normal part with no constant, and a constant: `2 * (n + 1) + m` is `m + 2 * n` and 2."""
    index = normal(index)
    ring = Ring.of(index)
    terms = ring.monomials(ring.polynomial(index))
    return combination(term for term in terms if term[0]), sum(int(value) for monomial, value in terms if not monomial)


def affine(term: Term, var: Var) -> tuple[Term, Term] | None:
    """Normal terms `a` and `b` with `term = a * var + b`, if there are such. They may hold `var` inside their atoms."""
    term = normal(term)
    ring = Ring.of(var, term)
    polynomial = ring.polynomial(term)
    if polynomial.degrees()[0] > 1:
        return None
    return ring.term(polynomial.derivative(0), term.sort), ring.term(polynomial.subs({0: 0}), term.sort)
