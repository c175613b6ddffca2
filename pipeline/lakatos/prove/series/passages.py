"""The series of each family of a walk, by the kernel method.

Far from the floor, to rise one level multiplies a solution of the moves by a root `z` of a determinant. Only the roots
that are power series count. With their powers as building blocks, the moves are a linear system over the rational
functions in `x`.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product

from lakatos.algebra.dependence import dependence
from lakatos.algebra.ring import Exponents, Polynomial, Ring, composed, content
from lakatos.budget import Meter
from lakatos.evaluate.rationals import to_flint
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Var
from lakatos.kernel.totalizing import SERIES_VARIABLE as X
from lakatos.prove.series.equations import OutOfClassError
from lakatos.prove.series.walks import Row, Target, Walk

ROOT, _Z = Var("L", Scalar.SERIES), Var("z", Scalar.SERIES)
_POWERS = Var("Y0", Scalar.SERIES), Var("Y1", Scalar.SERIES)
_HIGHEST_DEGREE, _HIGHEST_POWER, _MOST_MONOMIALS, _MOST_UNKNOWNS = 4, 4, 10, 1500
"""Of the root; of the level in a series; in the numbers; in the linear system."""


@dataclass(frozen=True)
class Kernel:
    """`equation` is `L - x * G(x, L)`, and the two ratios are polynomials in `x` and its root `L`."""

    equation: Polynomial
    ratios: tuple[Polynomial, ...]


@dataclass(frozen=True)
class Solution:
    """The series of family `j` is `values[j] / below`."""

    kernel: Kernel
    below: Polynomial
    values: list[Polynomial]


class Passages:
    """The generators of its ring are the atoms of `Paths.Certificate`, and then `z`."""

    def __init__(self, walk: Walk, meter: Meter) -> None:
        self._walk, self._meter = walk, meter
        parameters = [Var(f"p{place}", Scalar.SERIES) for place in range(len(walk.ring.atoms))]
        self.ring = Ring([X, ROOT, *_POWERS, *parameters, _Z])
        self._x, self._root, *others, self._z = self.ring.context.gens()
        self._powers, self._t, self._numbers = others[:2], others[2], others[3:]
        self._zero, self._one = self.ring.constant(0), self.ring.constant(1)
        self._like = _representatives(walk)
        self._kinds = list(dict.fromkeys(self._like))
        self._monomials = self._needed_monomials()

    def solution(self) -> Solution | None:
        for kernel, power in product(self._kernels(), range(_HIGHEST_POWER + 1 if self._walk.rising else 1)):
            if found := self._solved(kernel, power):
                return found
        return None

    def total(self, solution: Solution, targets: Iterable[Target]) -> Polynomial:
        return sum((self._moved(solution.kernel, solution.values[each.family], each) for each in targets), self._zero)

    def defect(self, solution: Solution, family: int, row: Row, *, rises: bool) -> Polynomial:
        """The left side of the row's identity, less the right."""
        own, total = solution.values[family], self.total(solution, row.targets)
        if not self._walk.families[family].phase:
            total = solution.below * self._lifted(row.output) + self._x * total
        if rises:
            return self._moved(solution.kernel, own, Target(family, 1, tuple(self._walk.numbers))) - total
        return self.grounded(own - total)

    def grounded(self, value: Polynomial) -> Polynomial:
        """At level 0."""
        return value.compose(self._x, self._root, self._one, self._one, self._zero, *self._numbers, self._z)

    def _lifted(self, polynomial: Polynomial) -> Polynomial:
        return polynomial.compose(self._t, *self._numbers, ctx=self.ring.context)

    def _moved(self, kernel: Kernel, value: Polynomial, target: Target) -> Polynomial:
        powers = (power * ratio**target.rise for power, ratio in zip(self._powers, kernel.ratios, strict=True))
        numbers = map(self._lifted, target.numbers)
        return value.compose(self._x, self._root, *powers, self._t + target.rise, *numbers, self._z)

    def _needed_monomials(self) -> list[Exponents]:
        """In the numbers: those of the outputs, and all that moves make of them."""
        walk = self._walk
        rows = [*walk.rows, *walk.rising.values()]
        found = list(dict.fromkeys(powers[1:] for row in rows for powers in row.output.monoms()))
        for monomial in found:
            for target in (target for row in rows for target in row.targets):
                images = dict.fromkeys(powers[1:] for powers in self._image(monomial, target).monoms())
                found += [each for each in images if each not in found]
            if len(found) > _MOST_MONOMIALS:
                raise OutOfClassError
        return found

    def _image(self, monomial: Exponents, target: Target) -> Polynomial:
        return self._walk.ring.from_terms([((0, *monomial), 1)]).compose(self._walk.t, *target.numbers)

    def _kernels(self) -> Iterator[Kernel]:
        """A root `z = c(x) + ...` is `c / x` times one that starts with `x`. The two sides of a walk share that."""
        x, z, root = self._x, self._z, self._root
        plain, by_equation = list[Polynomial](), list[tuple[Polynomial, Polynomial]]()
        for factor in self._factors():
            first, *_ = self.ring.coefficients(factor, X)
            if first not in (z, -z) or factor == first or factor.degrees()[-1] > _HIGHEST_DEGREE:
                continue
            factor *= first / z
            lead = -self.ring.coefficients(factor, _Z)[0] / x
            if factor == z - lead * x:
                plain.append(lead * x)
            else:
                by_equation.append((composed(factor, (z, lead * root)) / lead, lead * root))
        for equation in _distinct(equation for equation, _ in by_equation) or [root - x]:
            ratios = [ratio for other, ratio in by_equation if other == equation]
            yield Kernel(equation, (*ratios, *plain, self._zero, self._zero)[:2])

    def _factors(self) -> list[Polynomial]:
        """Of the determinant of the moves far from the floor, for each monomial and side."""
        walk, found = self._walk, list[Polynomial]()
        for monomial, side in product(self._monomials, walk.shape.levels):
            kinds = [kind for kind in self._kinds if walk.families[kind].side == side]
            matrix = [[self._z * int(kind == other) for other in kinds] for kind in kinds]
            for row, kind in zip(matrix, kinds, strict=True):
                cost = self._one if walk.families[kind].phase else self._x
                for target in walk.rising[kind].targets:
                    times = self._image(monomial, target)[(0, *monomial)]
                    row[kinds.index(self._like[target.family])] -= cost * times * self._z**target.rise
            found += [factor for factor, _ in _determinant(matrix, self._one).factor()[1]]
        return _distinct(found)

    def _blocks(self, kernel: Kernel, kind: int, power: int) -> list[Polynomial]:
        """What the series of a family is a combination of."""
        levels = [self._one]
        if kind in self._walk.rising:
            growths = [self._one, *(each for each, ratio in zip(self._powers, kernel.ratios, strict=True) if ratio)]
            levels = [growth * self._t**k for k in range(power + 1) for growth in growths]
        numbers = [self._lifted(self._walk.ring.from_terms([((0, *each), 1)])) for each in self._monomials]
        roots = [self._root**k for k in range(kernel.equation.degrees()[1])]
        return [a * b * c for a, b, c in product(levels, numbers, roots)]

    def _solved(self, kernel: Kernel, power: int) -> Solution | None:
        """With at most this power of the level. In a column, a power of `z` stands for each row of the walk."""
        walk = self._walk
        rows = [(kind, walk.rows[kind], False) for kind in self._kinds]
        rows += [(kind, walk.rising[kind], True) for kind in self._kinds if kind in walk.rising]
        touching = {
            kind: [
                (number, family, row, rises)
                for number, (family, row, rises) in enumerate(rows)
                if family == kind or any(self._like[each.family] == kind for each in row.targets)
            ]
            for kind in self._kinds
        }
        unknowns = [(kind, block) for kind in self._kinds for block in self._blocks(kernel, kind, power)]
        if len(unknowns) > _MOST_UNKNOWNS:
            return None
        columns = []
        for kind, block in unknowns:
            self._meter.check()
            alone = Solution(kernel, self._zero, [block if like == kind else self._zero for like in self._like])
            parts = (self._z**k * self.defect(alone, j, row, rises=rises) for k, j, row, rises in touching[kind])
            columns.append(sum(parts, self._zero))
        empty = Solution(kernel, self._one, [self._zero] * len(self._like))
        parts = (self._z**k * self.defect(empty, j, row, rises=rises) for k, (j, row, rises) in enumerate(rows))
        columns.append(sum(parts, self._zero))
        found = dependence(self._reduced(columns, kernel), [0], lambda _: self._meter.check())
        if found is None:
            return None
        *weights, below = (each / to_flint(content(*found)) for each in found)
        values = dict.fromkeys(self._kinds, self._zero)
        for (kind, block), weight in zip(unknowns, weights, strict=True):
            values[kind] += weight * block
        return Solution(kernel, below, [values[like] for like in self._like])

    def _reduced(self, columns: Sequence[Polynomial], kernel: Kernel) -> list[Polynomial]:
        """Modulo the root's equation, all times one polynomial in `x`."""
        *lower, lead = self.ring.coefficients(kernel.equation, ROOT)
        excess = max(0, max(each.degrees()[1] for each in columns) - len(lower) + 1)

        @cache
        def remainder(k: int) -> Polynomial:
            if k < len(lower):
                return lead**excess * self._root**k
            return -sum((c * remainder(k - len(lower) + j) for j, c in enumerate(lower)), self._zero) / lead

        by_powers = (enumerate(self.ring.coefficients(each, ROOT)) for each in columns)
        return [sum((c * remainder(k) for k, c in each), self._zero) for each in by_powers]


def _representatives(walk: Walk) -> list[int]:
    """For each family the first that has the same series, as far as Moore's refinement shows."""

    def outline(row: Row | None, like: Sequence[int]) -> object:
        return row and (str(row.output), *sorted((like[t.family], t.rise, str(t.numbers)) for t in row.targets))

    like, finer = list[int](), [0] * len(walk.families)
    while finer != like:
        like, firsts = finer, dict[object, int]()
        keys = (
            (family.phase, family.side, outline(walk.rows[j], like), outline(walk.rising.get(j), like))
            for j, family in enumerate(walk.families)
        )
        finer = [firsts.setdefault(key, j) for j, key in enumerate(keys)]
    return like


def _determinant(matrix: list[list[Polynomial]], one: Polynomial) -> Polynomial:
    """By Bareiss's elimination. No leading minor may be 0."""
    previous = one
    while matrix:
        (pivot, *top), *others = matrix
        matrix = [[(pivot * a - first * b) / previous for a, b in zip(row, top, strict=True)] for first, *row in others]
        previous = pivot
    return previous


def _distinct(polynomials: Iterable[Polynomial]) -> list[Polynomial]:
    """FLINT's polynomials have no hash."""
    kept: list[Polynomial] = []
    for each in polynomials:
        if each not in kept:
            kept.append(each)
    return kept
