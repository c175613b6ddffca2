"""Statements about remainders, as a person would word them, and the moduli that a term's values suggest."""

from __future__ import annotations

import math

from lakatos.algebra.writing import N, closed
from lakatos.conjecture.sampling import box, holds, sample, variables_of
from lakatos.kernel.terms import Num, Term, op

_FEWEST_VALUES = 8
"""Fewer may well have a common factor by chance."""
_FEWEST_MISSES = 10
"""A modulus must fail to divide so many values before it is said never to divide."""


def divides(divisor: Term | int, term: Term) -> Term:
    return op("even", term) if divisor == 2 else op("dvd", divisor, term)


def not_divides(divisor: int, term: Term) -> Term:
    return op("odd", term) if divisor == 2 else op("not", op("dvd", divisor, term))


def leaves(term: Term, modulus: int, remainder: int) -> Term:
    if remainder == 0 or modulus == 2:
        return (not_divides if remainder else divides)(modulus, term)
    return op("eq", op("mod", term, modulus), remainder)


def values_where(term: Term, *conditions: Term) -> list[int]:
    """At the small points that meet the conditions. Empty unless all of them are whole."""
    grid = box(variables_of(term, *conditions))
    rows = zip(*(sample(each, grid) for each in (term, *conditions)), strict=False)
    values = [value for value, *met in rows if all(met)]
    whole = [value for value in values if isinstance(value, int)]
    return whole if len(whole) == len(values) else []


def strongest_modulus(term: Term, *conditions: Term) -> int:
    """The greatest number that divides every value; 1 if there are too few to tell."""
    values = values_where(term, *conditions)
    return math.gcd(*values) if len(values) >= _FEWEST_VALUES else 1


def zeros(term: Term, modulus: int, start: int = 0) -> Term | None:
    """The indices at which the modulus divides a term in `n`, if they are none or one residue class."""
    guard = [op("ge", N, Num(start))] if start else []
    values = values_where(term, *guard)
    found = [n for n, value in enumerate(values, start) if value % modulus == 0]
    if len(values) >= _FEWEST_MISSES and not found:
        return closed(not_divides(modulus, term), *guard)
    if len(found) < 3 or (step := found[1] - found[0]) == 1:
        return None
    law = op("iff", divides(modulus, term), leaves(N, step, found[0] % step))
    return closed(law, *guard) if holds(law, *guard) else None
