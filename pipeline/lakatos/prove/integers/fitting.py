"""Polynomials that take given values at sample points of a scene. What is fitted is a guess, to be proved."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator, Sequence
from fractions import Fraction

from flint import fmpz_mat, nmod_mat

from lakatos.algebra.ring import Monomial, combination
from lakatos.evaluate.evaluator import QUICK, NoValueError, compile_term
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Op, Term, Var, conjunction, free_variables, op, substitute, subterms
from lakatos.prove.integers.cycles import companions
from lakatos.prove.integers.scene import Scene

Sample = tuple[int, ...]

_MOST_TRIED = 1500
_MOST_BITS = 4000
_HIGHEST_DEGREE = 8
_PRIME = (1 << 61) - 1
_SPARE = 4
"""How many more samples than unknowns a fit must have."""


def samples(scene: Scene, count: int) -> list[Sample]:
    """Values of the variables, small ones first, at which the facts hold."""
    holds = compile_term(conjunction(scene.statements[:-1]), scene.variables, allowance=QUICK)
    found: list[Sample] = []
    for point in itertools.islice(_grid(len(scene.variables)), _MOST_TRIED):
        try:
            found += [point] if holds(*point) else []
        except NoValueError:
            break
        if len(found) == count:
            break
    return found


def _grid(dimension: int) -> Iterator[Sample]:
    for radius in itertools.count() if dimension else [0]:
        yield from (p for p in itertools.product(range(radius + 1), repeat=dimension) if max(p, default=0) == radius)


def values(term: Term, scene: Scene, points: Sequence[Sample]) -> list[int] | None:
    """The values of an integer term, if it has one of moderate size at each point."""
    function = compile_term(term, scene.variables, allowance=QUICK)
    try:
        found = [int(function(*point)) for point in points]
    except NoValueError:
        return None
    return found if all(value.bit_length() < _MOST_BITS for value in found) else None


def sequences_in(scene: Scene, *terms: Term) -> list[Term]:
    """For each sequence in the terms and each variable of its index, the terms of the sequence's state there."""
    found: list[Term] = []
    for node in (node for term in terms for node in subterms(term) if node.sort is Scalar.INT):
        if variables := [var for var in free_variables(node) if var in scene.variables]:
            if isinstance(node, Op) and node.name == "ipow":
                found += [op("ipow", node.args[0], var) for var in variables if var in free_variables(node.args[1])]
            for index, state in companions(node):
                found += [substitute(term, {index: var}) for var in variables for term in state]
    return [t for t in dict.fromkeys(found) if set(free_variables(t)) <= {*scene.variables} and not isinstance(t, Var)]


def monomials(atoms: Sequence[Term], degree: int) -> list[Monomial]:
    """Those of at most this degree, the lowest first."""
    choices = (c for d in range(degree + 1) for c in itertools.combinations_with_replacement(atoms, d))
    return [tuple((atom, len(list(run))) for atom, run in itertools.groupby(choice)) for choice in choices]


def fit(scene: Scene, points: Sequence[Sample], target: Sequence[int], bases: Sequence[Sequence[Term]]) -> Term | None:
    """A polynomial of least degree in one of the lists of atoms, over a numeral if need be, that takes these values."""
    columns = {atom: values(atom, scene, points) for basis in bases for atom in basis}
    for degree in range(_HIGHEST_DEGREE + 1):
        fits = []
        for atoms in ([atom for atom in basis if columns[atom] is not None] for basis in bases):
            if math.comb(len(atoms) + degree, degree) + _SPARE * bool(degree) > len(points) or (degree and not atoms):
                continue
            terms = monomials(atoms, degree)
            table = [[math.prod((columns[a] or [])[i] ** k for a, k in m) for i in range(len(points))] for m in terms]
            if (weights := solve(table, target)) is not None:
                scale = math.lcm(*(c.denominator for c in weights))
                pairs = reversed(list(zip(terms, weights, strict=True)))
                fits.append((scale, combination((m, c * scale) for m, c in pairs if c)))
        if fits:
            scale, whole = min(fits, key=lambda each: each[0])
            return whole if scale == 1 else op("ediv", whole, scale)
    return None


def solve(columns: Sequence[Sequence[int]], target: Sequence[int]) -> list[Fraction] | None:
    """Rational weights for the columns whose sum is the target, which lean on the earliest columns."""
    rows = [list(row) for row in zip(*columns, target, strict=True)]
    rank = nmod_mat(rows, _PRIME).rank()  # most systems have no solution, and this shows it without huge numbers
    if rank == len(rows) > 1 or rank > nmod_mat([row[:-1] for row in rows], _PRIME).rank():
        return None
    reduced, scale, rank = fmpz_mat(rows).rref()
    weights = [Fraction(0)] * len(columns)
    for row in range(rank):
        pivot = next(j for j in range(len(columns) + 1) if reduced[row, j])
        if pivot == len(columns):
            return None
        weights[pivot] = Fraction(int(reduced[row, len(columns)]), int(scale))
    return weights
