"""The spelling of polynomials in this family, and the integers that stand inside an atom or a statement."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from lakatos.algebra.ring import Monomial, Ring, atoms, combination
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Binder,
    If,
    Num,
    Op,
    Quantified,
    Span,
    Term,
    children,
    map_children,
    map_range,
    op,
    range_parts,
    substitute,
    subterms,
)
from lakatos.prove.computation import MOMENT, value_of

_LONGEST_WRITTEN_OUT = 16
_ARITHMETIC = ("add", "sub", "mul", "neg", "ediv", "emod", "eq", "ne", "lt", "le")

Form = Mapping[Monomial, int]
"""A coefficient for each monomial, none of them 0. The constant is under `()`, and comes last."""


@lru_cache(maxsize=1 << 14)
def form_of(term: Term) -> Form:
    """Of an integer term. Raises `TooLargeError` rather than expand one that is huge."""
    ring = Ring(atoms(term), bounded=True)
    return {monomial: int(value) for monomial, value in ring.monomials(ring.polynomial(term))}


def product(monomial: Monomial) -> Term:
    return combination([(monomial, 1)])


def spelled(form: Form) -> Term:
    """As `2 * (a * b) + 1`. Linear arithmetic would not see `a * b` in `2 * a * b`."""
    return combination((((product(key), 1),) if key else (), value) for key, value in form.items() if value)


def tidy(term: Term) -> Term:
    return spelled(form_of(term))


def offset(term: Term) -> int:
    return form_of(term).get((), 0)


def slope(term: Term) -> int:
    """The gcd of its coefficients, the constant aside. That of a numeral is 0."""
    return math.gcd(*(value for key, value in form_of(term).items() if key))


def divided(term: Term, divisor: int) -> tuple[Term, Term]:
    """The quotient and the remainder, coefficient by coefficient."""
    form = form_of(term)
    quotient = {key: value // divisor for key, value in form.items()}
    return spelled(quotient), spelled({key: value % divisor for key, value in form.items()})


@lru_cache(maxsize=1 << 14)
def evaluated(term: Term) -> Term:
    """The same integer by definition, with what depends on numerals alone worked out: tests, exponents, short sums."""
    match term:
        case _ if not isinstance(term, Num) and (value := _numeral(term)) is not None:
            return Num(value)
        case If(test, then, otherwise) if (value := _numeral(test)) is not None:
            return evaluated(then if value else otherwise)
        case Op("ipow", (base, exponent)) if (value := _numeral(exponent)) is not None:
            return op("npow", evaluated(base), abs(value))
        case Binder("sum", k, Span(low, high), body):
            first, last = _numeral(low), _numeral(high)
            if first is not None and last is not None and last - first < _LONGEST_WRITTEN_OUT:
                total: Term = Num(0)
                for index in range(first, last + 1):
                    total += evaluated(substitute(body, {k: Num(index)}))
                return total
        case Op("add" | "sub" | "mul" | "neg" | "npow"):
            return map_children(evaluated, term)
    return term


def _numeral(term: Term) -> int | None:
    """The value of a closed term or test that holds only arithmetic."""
    for node in subterms(term):
        is_plain = isinstance(node, Num) or (isinstance(node, Op) and node.name in _ARITHMETIC)
        if not is_plain or node.sort is Scalar.RAT:
            return None
    value: int | None = value_of(term, MOMENT)
    return value


def parts(term: Term) -> list[Term]:
    """The outermost integers below the term's head, but for those under a binder."""
    if isinstance(term, Quantified):
        return []
    inner = range_parts(term.over) if isinstance(term, Binder) else children(term)
    found: list[Term] = []
    for child in inner:
        found += [child] if child.sort is Scalar.INT else parts(child)
    return found


def with_parts(term: Term, others: Sequence[Term]) -> Term:
    return _refilled(term, iter(others))


def _refilled(term: Term, others: Iterator[Term]) -> Term:
    def refill(child: Term) -> Term:
        return next(others) if child.sort is Scalar.INT else _refilled(child, others)

    if isinstance(term, Binder):
        return Binder(term.kind, term.var, map_range(refill, term.over), term.body)
    return term if isinstance(term, Quantified) else map_children(refill, term)
