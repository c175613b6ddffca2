"""Linear recurrences with constant or polynomial coefficients, fitted to the first terms and tested on the rest."""

from __future__ import annotations

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce

from flint import fmpq_poly

from lakatos.algebra.linear import PRIME, echelon, rank, relations, residue
from lakatos.evaluate.rationals import Rational, from_flint, to_flint

MOST_UNKNOWNS = 100
MOST_DEGREE = 12
SPARE_ROWS = 12
"""Equations beyond twice the unknowns that go into a fit. Later terms only test it, which is cheaper."""
_AHEAD = 10
"""A recurrence for whole numbers must give so many more."""


@dataclass(frozen=True)
class Recurrence:
    """`sum(i = 0..order, coefficients[i](n) * a(n+i)) = forcing(n)`, which gives `a(n + order)` for `n >= start`."""

    coefficients: tuple[fmpq_poly, ...]
    forcing: fmpq_poly
    start: int
    held_out: int
    """How many of the given terms it predicted, having been fixed by those before them."""

    @property
    def order(self) -> int:
        return len(self.coefficients) - 1

    @property
    def constant(self) -> bool:
        return all(coefficient.degree() <= 0 for coefficient in self.coefficients)

    @property
    def characteristic(self) -> fmpq_poly:
        """With constant coefficients: the polynomial of a homogeneous recurrence that the terms satisfy."""
        return fmpq_poly([c[0] for c in self.coefficients]) * fmpq_poly([-1, 1]) ** (self.forcing.degree() + 1)

    @property
    def whole(self) -> Recurrence:
        """The same, multiplied so that its polynomials have whole coefficients."""
        scale = math.lcm(*(int(each.denom()) for each in (*self.coefficients, self.forcing)))
        coefficients = tuple(each * scale for each in self.coefficients)
        return replace(self, coefficients=coefficients, forcing=self.forcing * scale)

    def extend(self, terms: Sequence[Rational], offset: int, count: int) -> list[Rational]:
        """The terms that follow those given."""
        values = [to_flint(term) for term in terms[len(terms) - self.order :]]
        first = offset + len(terms) - self.order
        for step, n in enumerate(range(first, first + count)):
            known = sum(c(n) * value for c, value in zip(self.coefficients, values[step:], strict=False))
            values.append((self.forcing(n) - known) / self.coefficients[-1](n))
        return [from_flint(value) for value in values[self.order :]]


def convincing(terms: Sequence[Rational], held_out: int, unknowns: int) -> bool:
    """Whether predicting the last terms is more than a formula with so many free numbers could do by luck.

    A term counts by the bits of its step from the one before, so a run of small or equal terms counts for little.
    """
    if held_out < max(2, math.ceil(unknowns / 4)):
        return False
    steps = [terms[-i] - terms[-i - 1] for i in range(1, min(held_out, len(terms) - 1) + 1)]
    return sum(math.log2(1 + abs(step.numerator) + step.denominator) for step in steps) >= 3 + 0.75 * unknowns


@dataclass(frozen=True)
class _Shape:
    order: int
    degree: int
    forced: bool

    @property
    def unknowns(self) -> int:
        return (self.order + (2 if self.forced else 1)) * (self.degree + 1) - 1

    def rows(self, terms: Sequence[Rational], offset: int) -> list[list[Rational]]:
        rows = []
        for row in range(min(len(terms) - self.order, 2 * self.unknowns + SPARE_ROWS)):
            values = list(terms[row : row + self.order + 1])
            if self.forced:
                values.append(1)
            rows.append([value * (offset + row) ** power for value in values for power in range(self.degree + 1)])
        return rows

    def residues(self, terms: Sequence[int], offset: int) -> list[list[int]]:
        return [[int(entry % PRIME) for entry in row] for row in self.rows(terms, offset)]


def find_recurrence(
    terms: Sequence[Rational], offset: int, most_unknowns: int = MOST_UNKNOWNS, most_degree: int = MOST_DEGREE
) -> Recurrence | None:
    """The one that the fewest terms fix, with constant coefficients if there is such."""
    reduced = [residue(term) for term in terms[: 3 * most_unknowns + SPARE_ROWS]]
    for degrees in ([0], range(1, most_degree + 1)):
        shapes: list[_Shape] = []
        for degree, forced in itertools.product(degrees, (False, True)):
            family = [_Shape(order, degree, forced) for order in range(0 if forced else 1, most_unknowns)]
            family = [s for s in family if s.unknowns <= min(most_unknowns, len(terms) - s.order - 2)]
            # The largest shape of a family has a solution if any has, so one test rules most families out.
            if family and rank(family[-1].residues(reduced, offset)) <= family[-1].unknowns:
                shapes += family
        for shape in sorted(shapes, key=lambda s: (s.unknowns + s.order, s.degree, s.forced)):
            if found := _fit(shape, terms, reduced, offset):
                return found
    return None


def _fit(shape: _Shape, terms: Sequence[Rational], reduced: Sequence[int], offset: int) -> Recurrence | None:
    rows = shape.residues(reduced, offset)
    if rank(rows) != shape.unknowns:
        return None
    used, _ = echelon(rows)
    exact = shape.rows(terms[: used[-1] + shape.order + 1], offset) if used else []
    vectors = relations(list(zip(*(exact[row] for row in used), strict=True)))
    if len(vectors) != 1:
        return None
    (vector,) = vectors.values()
    width = shape.degree + 1
    polynomials = [fmpq_poly(vector[place : place + width]) for place in range(0, len(vector), width)]
    forcing = -polynomials.pop() if shape.forced else fmpq_poly(0)
    if polynomials[-1].is_zero():
        return None
    # Exceptional first terms show as a common factor, or as coefficients of 0.
    unused = next(place for place, polynomial in enumerate(polynomials) if polynomial)
    common = reduce(fmpq_poly.gcd, [*polynomials, forcing]) * (1 if polynomials[-1].leading_coefficient() > 0 else -1)
    *coefficients, forcing = ((p // common)(fmpq_poly([-unused, 1])) for p in [*polynomials[unused:], forcing])
    start = _start(coefficients, forcing, terms, offset)
    held_out = len(terms) - max(used[-1] + shape.order + 1, start - offset + len(coefficients) - 1)
    if start - offset > len(terms) // 3 or not convincing(terms, held_out, shape.unknowns):
        return None
    found = Recurrence(tuple(coefficients), forcing, start, held_out)
    whole = all(term.denominator == 1 for term in terms)
    return None if whole and any(term.denominator != 1 for term in found.extend(terms, offset, _AHEAD)) else found


def _start(coefficients: list[fmpq_poly], forcing: fmpq_poly, terms: Sequence[Rational], offset: int) -> int:
    """The least index from which the recurrence holds and its leading coefficient never vanishes."""
    start = max([offset, *(int(root.p) + 1 for root, _ in coefficients[-1].roots() if root.q == 1)])
    values = [to_flint(term) for term in terms]
    for row in reversed(range(start - offset, len(terms) - len(coefficients) + 1)):
        n = offset + row
        if sum(c(n) * values[row + i] for i, c in enumerate(coefficients)) != forcing(n):
            return n + 1
    return start
