"""Difference substitution: a polynomial is not negative on a simplex or an orthant.

Linear conditions are taken as coordinates, in which the polynomial is made homogeneous. While it has a negative
coefficient, two coordinates are compared, and the larger is written as the smaller plus a new one. One of the two cases
is enough if it is symmetric in them. This shows each form that is positive, and most that vanish only at rational
points. The certificate is the tree of comparisons, and `Differences.nonnegative` checks it.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce

from flint import fmpq, fmpq_mat, fmpq_mpoly_ctx

from lakatos.algebra.ring import Polynomial
from lakatos.prove.inequalities.derivation import (
    NONNEGATIVE,
    NONZERO,
    POSITIVE,
    Fact,
    Step,
    constant_of,
    content,
    exact,
    product,
    term,
    total,
    variables_of,
)
from lakatos.prove.inequalities.system import SatisfiableError, Setting, System
from lakatos.prove.reflection import node

_MOST_VARIABLES = 5
_MOST_FRAMES = 40
_MOST_TARGETS = 3
_MOST_TERMS = 30_000
"""In all the cases together. With more, Lean would not get through the certificate."""
_DEEPEST = 24
_SLIGHT = fmpq(1, 1024)
"""The part of one of its terms by which a form is shown to be positive."""


def by_differences(system: System) -> Fact | None:
    """An absurdity, if one of the conditions fails wherever the linear ones hold. Raises `SatisfiableError`."""
    inequalities = system.having(POSITIVE, NONNEGATIVE)
    curved = [fact for fact in inequalities if fact.degree > 1 and 1 < len(fact.variables) <= _MOST_VARIABLES]
    for fact in sorted(curved, key=lambda fact: -len(fact.poly))[:_MOST_TARGETS]:
        walls = [wall for wall in inequalities if wall.degree == 1 and set(wall.variables) <= set(fact.variables)]
        is_alone = len(walls) + 1 == len(system.facts) - len(system.having(NONZERO)) and not system.integers
        for frame, is_exact in _frames(walls, fact.variables):
            search = _Search(system.setting)
            if absurdity := _refuted(fact, frame, search):
                return absurdity
            if search.met_negative and is_alone and is_exact and fact.sign is POSITIVE:
                raise SatisfiableError
    return None


def _matrix(walls: Sequence[Fact], variables: Sequence[int]) -> fmpq_mat:
    """A row for each: its slopes, and its constant."""
    rows = [[*(constant_of(wall.poly.derivative(var)) for var in variables), constant_of(wall.poly)] for wall in walls]
    return fmpq_mat(rows)


def _frames(walls: Sequence[Fact], variables: Sequence[int]) -> list[tuple[Sequence[Fact], bool]]:
    """The choices of coordinates, among the conditions and the number 1, that imply most; and whether that is all."""
    if not walls:
        return []
    walls = [*(wall.primitive for wall in walls), term(walls[0].poly ** 0)]
    whole, found = _matrix(walls, variables), []
    for frame in itertools.islice(itertools.combinations(walls, len(variables) + 1), _MOST_FRAMES):
        matrix = _matrix(frame, variables)
        if matrix.det() != 0:
            weights = (whole * matrix.inv()).tolist()
            found.append((sum(min(row) < 0 for row in weights), _balanced(frame, weights[-1])))
    found.sort(key=lambda pair: pair[0])
    complete = [(frame, True) for missed, frame in found if not missed]
    return complete[:1] or [(frame, False) for _, frame in found[:2]]


def _balanced(frame: Sequence[Fact], weights: Sequence[fmpq]) -> Sequence[Fact]:
    """The walls of a simplex are scaled to have a constant sum, which keeps its symmetry."""
    if min(weights) <= 0:
        return frame
    unit = reduce(fmpq.gcd, weights)
    return [wall.scaled(weight / unit) for wall, weight in zip(frame, weights, strict=True)]


def _refuted(fact: Fact, frame: Sequence[Fact], search: _Search) -> Fact | None:
    form, margin = _in_coordinates(-fact.poly, frame), []
    if fact.sign is not POSITIVE:  # the form must then exceed a little of a term that is positive
        monomials = (
            (powers, value * _SLIGHT)
            for powers, value in form.terms()
            if value > 0 and all(wall.sign is POSITIVE for wall, power in zip(frame, powers, strict=True) if power)
        )
        widest = max(monomials, key=lambda pair: sum(map(bool, pair[0])), default=None)
        if widest is None:
            return None
        powers, value = widest
        form -= form.context().term(value, powers)
        margin = [product(wall ** int(power) for wall, power in zip(frame, powers, strict=True)).scaled(value)]
    corners = [tuple(int(i == j) for j in range(len(frame))) for i in range(len(frame))]
    cases = search.cases(form, corners, 0)
    if cases is None:
        return None
    *others, last = (exact(wall).step for wall in frame)
    coordinates = reduce(lambda rest, step: Step("both", (step, rest)), reversed(others), last)
    step = Step("differences", (coordinates,), (cases, form / content(form)))
    shown = Fact(NONNEGATIVE, form.compose(*(wall.poly for wall in frame)), step, 1 / content(form))
    return total([fact, shown, *margin])


def _in_coordinates(poly: Polynomial, frame: Sequence[Fact]) -> Polynomial:
    variables, degree = variables_of(poly), poly.total_degree()
    context = fmpq_mpoly_ctx.get(("u", len(frame)), "lex")
    terms = {(*(powers[var] for var in variables), degree - sum(powers)): value for powers, value in poly.terms()}
    rows = _matrix(frame, variables).inv().tolist()
    values = (
        sum((value * u for value, u in zip(row, context.gens(), strict=True)), context.constant(0)) for row in rows
    )
    return context.from_dict(terms).compose(*values)


@dataclass(frozen=True)
class _Comparison:
    """`cases` has the form where coordinate `i` is the larger and, unless it is symmetric, where `j` is."""

    i: int
    j: int
    cases: tuple[Polynomial, ...]

    @property
    def negatives(self) -> list[int]:
        return [_negatives(case) for case in self.cases]


def _negatives(form: Polynomial) -> int:
    return sum(value < 0 for value in form.coeffs())


@dataclass
class _Search:
    setting: Setting
    terms: int = 0
    met_negative: bool = False

    def cases(self, form: Polynomial, corners: Sequence[tuple[int, ...]], depth: int) -> str | None:
        """The text of a `Differences`. `corners` are the points, as first given, at which just one coordinate is 1."""
        self.terms += len(form)
        if not _negatives(form):
            return node("plain")
        size = len(corners)
        tried = itertools.product((0, 1, 2), repeat=size) if depth == 0 else itertools.product((0, 1), repeat=size)
        self.met_negative = any(form(*point) < 0 for point in tried)
        if self.met_negative or depth > _DEEPEST or self.terms > _MOST_TERMS:
            return None
        best = min(self._comparisons(form), key=lambda each: _badness(each, corners))
        middle = tuple(a + b for a, b in zip(corners[best.i], corners[best.j], strict=True))
        parts = []
        for case, moved in zip(best.cases, (best.j, best.i), strict=False):
            parts.append(self.cases(case, [*corners[:moved], middle, *corners[moved + 1 :]], depth + 1))
            if parts[-1] is None:
                return None
        return node("compare" if len(parts) == 2 else "symmetric", best.i, best.j, *filter(None, parts))

    def _comparisons(self, form: Polynomial) -> Iterator[_Comparison]:
        u = form.context().gens()
        for i, j in itertools.combinations(variables_of(form), 2):
            self.setting.spend(2 + len(form) // 20)
            above, below = (form.compose(*u[:k], u[i] + u[j], *u[k + 1 :]) for k in (i, j))
            is_symmetric = form == form.compose(*u[:i], u[j], *u[i + 1 : j], u[i], *u[j + 1 :])
            yield _Comparison(i, j, (above,) if is_symmetric else (above, below))


def _badness(comparison: _Comparison, corners: Sequence[tuple[int, ...]]) -> tuple[float, ...]:
    """Few negative coefficients are to be left. Long edges are preferred, or the cells might never become small."""
    a, b = corners[comparison.i], corners[comparison.j]
    length = math.dist([x / sum(a) for x in a], [x / sum(b) for x in b])
    negatives = comparison.negatives
    return sum(negatives) * sum(map(bool, negatives)) / length**2, len(negatives)
