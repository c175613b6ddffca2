"""A column of values as a rational combination of the columns of some integer terms."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations_with_replacement

from lakatos.algebra.fitting.samples import Samples
from lakatos.algebra.linear import Column, rank, relations, solve
from lakatos.algebra.operations import product_of
from lakatos.algebra.ring import normal
from lakatos.kernel.terms import Num, Term, op

SPARE = 4
"""A relation is believed only if it fits this many more samples than it takes to determine it."""
_HIGHEST_DEGREE = 8


@dataclass(frozen=True)
class Fit:
    """`scale` times the target is the sum of the `basis` under the `weights`. Those numbers are coprime."""

    scale: int
    weights: tuple[int, ...]
    basis: tuple[Term, ...]

    @property
    def multiple(self) -> Term:
        """`scale` times the target, as a total term."""
        return weighted(self.weights, self.basis)

    @property
    def term(self) -> Term:
        return self.multiple if self.scale == 1 else op("ediv", self.multiple, self.scale)


def weighted(weights: Sequence[int], terms: Sequence[Term]) -> Term:
    return normal(sum((weight * term for weight, term in zip(weights, terms, strict=True) if weight), Num(0)))


def fit(target: Column, basis: Sequence[Term], samples: Samples) -> Fit | None:
    """The combination that leans on the earliest terms of the basis, if enough samples bear it out."""
    columns = [samples.column(term) for term in basis]
    weights = solve(columns, target)
    if weights is None or not _enough([*columns, target]):
        return None
    scale = math.lcm(*(weight.denominator for weight in weights))
    return Fit(scale, tuple(int(weight * scale) for weight in weights), tuple(basis))


def fit_polynomial(target: Column, choices: Sequence[Sequence[Term]], samples: Samples) -> Fit | None:
    """A polynomial in one of these lists of atoms: of the least degree, and then with the least denominator."""
    usable = [[atom for atom in atoms if samples.full_column(atom) is not None] for atoms in choices]
    for degree in range(_HIGHEST_DEGREE + 1):
        determined = [atoms for atoms in usable if math.comb(len(atoms) + degree, degree) + SPARE <= len(target)]
        fits = [fit(target, products(atoms, degree), samples) for atoms in determined if atoms or degree == 0]
        if any(fits):
            return min(filter(None, fits), key=lambda found: found.scale)
    return None


def products(atoms: Sequence[Term], degree: int) -> list[Term]:
    """Of at most this many of the atoms, the lowest degree first."""
    groups = (group for count in range(1, degree + 1) for group in combinations_with_replacement(atoms, count))
    return [Num(1), *(product_of(group) for group in groups)]


def fit_relations(columns: Sequence[Column]) -> Iterable[list[int]]:
    """Weights under which the columns add up to 0, as from `linear.relations`, if enough samples bear them out."""
    return relations(columns).values() if _enough(columns) else ()


def _enough(columns: Sequence[Column]) -> bool:
    rows = list(zip(*columns, strict=False))
    return rank(rows) + SPARE <= len(rows)
