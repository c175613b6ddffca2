"""Polynomials in `x` and other series as terms, arranged as a reader would have them."""

from __future__ import annotations

from collections.abc import Sequence

from lakatos.algebra.operations import product_of
from lakatos.algebra.ring import Monomial, Polynomial, Ring, cast
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Term, cons, nil, op, size
from lakatos.kernel.totalizing import SERIES_VARIABLE as X
from lakatos.prove.series.equations import ONE, ZERO


def nested_term(ring: Ring, polynomial: Polynomial) -> Term:
    """By the powers of each generator, with polynomials in `x` innermost. Its coefficients are whole."""
    inside = [atom for atom in ring.atoms_of(polynomial) if atom != X]
    if len(polynomial) <= 1:
        return ring.term(polynomial, Scalar.SERIES)
    if not inside:
        return min(ring.term(polynomial, Scalar.SERIES), ring.factored(polynomial, Scalar.SERIES), key=size)
    last, parts = max(inside, key=ring.index), list[tuple[int, Term]]()
    for k, weight in reversed(list(enumerate(ring.coefficients(polynomial, last)))):
        power, sign = ring.generator(last) ** k, -1 if parts and weight.leading_coefficient() < 0 else 1
        if k and len(weight) > 1:
            parts.append((sign, nested_term(ring, sign * weight) * nested_term(ring, power)))
        elif not weight.is_zero():
            parts.append((sign, nested_term(ring, sign * weight * power)))
    return signed_sum(parts)


def operator_term(ring: Ring, polynomial: Polynomial) -> Term:
    """By the powers of `x`. Its coefficients are whole. A product of other generators is one series to `Series.Has`."""
    rows: list[tuple[int, Term]] = []
    for k, row in enumerate(ring.coefficients(polynomial, X)):
        if row.is_zero():
            continue
        monomials = ring.monomials(row)
        sign = 1 if monomials[0][1] > 0 else -1
        parts = [(sign * int(c), _product(monomial)) for monomial, c in monomials]
        inside = signed_sum([(c, _times(abs(c), series)) for c, series in parts])
        rows.append((sign, op("npow", X, Num(k)) * inside if k else inside))
    return signed_sum(rows)


def _product(monomial: Monomial) -> Term:
    factors = [atom for atom, power in monomial for _ in range(power)]
    return product_of(factors, ONE)


def _times(count: int, series: Term) -> Term:
    if series == ONE:
        return Num(count, Scalar.SERIES)
    return series if count == 1 else Num(count, Scalar.SERIES) * series


def signed_sum(parts: Sequence[tuple[int, Term]]) -> Term:
    if not parts:
        return ZERO
    (sign, total), *rest = parts
    total = total if sign > 0 else op("neg", total)
    for sign, part in rest:
        total = total + part if sign > 0 else total - part
    return total


def factorial(index: Term) -> Term:
    """Among the rationals."""
    return cast(op("factorial", index), Scalar.RAT)


def listed(values: Sequence[int]) -> Term:
    found = nil()
    for value in reversed(values):
        found = cons(Num(value), found)
    return found
