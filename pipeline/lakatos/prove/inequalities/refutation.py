"""The search for a refutation of a system: the cheap and exact methods first, semidefinite programming later."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cached_property, partial

from lakatos.algebra.ring import TooLargeError
from lakatos.evaluate.algebraic import Value
from lakatos.evaluate.rationals import from_flint
from lakatos.prove.inequalities import squares
from lakatos.prove.inequalities.derivation import NONNEGATIVE, NONZERO, POSITIVE, ZERO, Fact, Rational
from lakatos.prove.inequalities.differences import by_differences
from lakatos.prove.inequalities.ideals import Ideal
from lakatos.prove.inequalities.linear import farkas, products
from lakatos.prove.inequalities.projection import EliminationKind, UndecidedSignError, projections
from lakatos.prove.inequalities.scaling import scale_free
from lakatos.prove.inequalities.solutions import solution
from lakatos.prove.inequalities.splitting import (
    Dichotomy,
    along_line,
    given,
    halves,
    split,
    tighter_bound,
    width,
    within_box,
)
from lakatos.prove.inequalities.system import ContradictionError, SatisfiableError, Solved, System

_DEEPEST = 40
_DEEPEST_BRANCH = 10
"""Branching on an integer that has no bounds need not end."""
_QUICK_SQUARES, _SLOW_SQUARES = 2500, 30_000
"""The most work for one semidefinite program: before the other methods have had their turn, and after."""
_HIGH = 5
"""Below this degree, a few squares are quickly found, and make the better proof."""


def refute(system: System, depth: int = 0) -> Fact | None:
    """An absurdity that follows from the system, if one is found. Raises `SatisfiableError`."""
    if isinstance(verdict := farkas(system), Fact):
        return verdict
    unsettled = False
    for part in system.components():
        try:
            if found := _connected(part, verdict, depth):
                return found
            unsettled = True
        except ContradictionError as contradiction:
            return contradiction.absurdity
        except TooLargeError:
            unsettled = True
        except SatisfiableError:
            pass
    if not unsettled:
        raise SatisfiableError
    return None


def _connected(system: System, vertex: Mapping[int, Rational], depth: int) -> Fact | None:
    """`vertex` satisfies the inequalities and equations, if those are linear."""
    mixed = 0 < len(system.integers) < len(system.variables)
    if all(fact.degree == 1 for fact in system.facts):
        point = {var: Fraction(from_flint(vertex[var])) for var in system.variables if var in vertex}
        if mixed and any(point.get(var, 0) % 1 for var in system.integers):
            return _project(system, (EliminationKind.LINEAR, EliminationKind.EQUATION), depth + 1)
        values = [vertex.get(var, 0) for var in range(system.facts[0].poly.context().nvars())]
        if violated := next((fact for fact in system.having(NONZERO) if fact.poly(*values) == 0), None):
            return split(system, Dichotomy(POSITIVE, violated.poly), partial(refute, depth=depth))
        return _branch(system, point, depth)
    if solution(system, whole=True) is not None:
        raise SatisfiableError
    if len(system.variables) == 1:
        return along_line(system)
    if depth > _DEEPEST:
        return None
    if mixed and (bound := tighter_bound(system, vertex)):
        return refute(system.extended([bound]), depth + 1)
    if system.integers and (real := solution(system, whole=False)):
        return _branch(system, real, depth)
    return _Attack(system, depth + 1).run()


def _branch(system: System, point: Mapping[int, Value], depth: int) -> Fact | None:
    """Cut off a real solution at which an integer is not whole."""
    fractional = [var for var in system.integers if var in point and point[var] != math.floor(point[var])]
    if fractional and (cases := halves(system)):
        return split(system, cases, partial(refute, depth=depth))
    if fractional and depth < _DEEPEST_BRANCH:
        var = fractional[depth % len(fractional)]
        cases = Dichotomy(POSITIVE, system.generator(var) - math.floor(point[var]))
        return split(system, cases, partial(refute, depth=depth + 1))
    raise SatisfiableError


def _project(system: System, kinds: Sequence[EliminationKind], depth: int, first: bool = True) -> Fact | None:
    """Eliminate a variable in one of these ways, if possible without cases, and go on."""
    if not first and isinstance(verdict := farkas(system), Fact):
        return verdict
    cases = None
    for attempt in projections(system, kinds) if depth < _DEEPEST else ():
        try:
            smaller = attempt()
        except UndecidedSignError as undecided:
            cases = cases or undecided.cases
        else:
            if smaller:
                return refute(smaller, depth)
    if cases is None:
        return None if first else refute(system, depth + 1)

    def again(case: System) -> Fact | None:
        if len(case.variables) < len(system.variables):
            return refute(case, depth + 1)
        return _project(case, kinds, depth + 1, first=False)

    return split(system, cases, again)


class _Attack:
    """The methods for a connected nonlinear system in several variables, of which no solution was found."""

    def __init__(self, system: System, depth: int) -> None:
        self.system, self.depth = system, depth
        self.degree = max(2, *(fact.degree for fact in system.facts))
        self._shapes: set[tuple[int, ...]] = set()

    @cached_property
    def ideal(self) -> Ideal:
        return Ideal.of(self.system.having(ZERO), self.system.setting)

    def run(self) -> Fact | None:
        """A step that makes an equivalent, simpler problem is final. The others are tried in turn."""
        system, degree = self.system, self.degree
        if degree >= _HIGH and (absurdity := self._by_differences()):
            return absurdity
        if smaller := self._plain_projection():
            try:
                return self._again(smaller)
            except SatisfiableError:  # it may have been an integer that was eliminated
                if (cases := halves(system)) is None:
                    raise
                return split(system, cases, self._again)
        if self.ideal.basis:
            if absurdity := self.ideal.nilpotent(system.having(POSITIVE, NONZERO)):
                return absurdity
            linear = [fact for fact in self.ideal.basis if fact.degree <= 1]
            solved = system.extended(linear) if linear else system
            if len(solved.variables) < len(system.variables):
                return self._again(solved)
            for equation, factor in self._reducible_equations():
                return split(system.extended([equation]), factor, self._again)
        for factor in self._factors_of_inequalities():
            return split(system, factor, self._again)
        return next(filter(None, self._attempts()), None)

    def _attempts(self) -> Iterator[Fact | None]:
        """What comes of each method that may fail, the cheapest first."""
        system, degree = self.system, self.degree
        is_curve = len(system.variables) <= len(system.having(ZERO)) + 1
        by_equations = (EliminationKind.EQUATION, EliminationKind.ROOT)
        by_inequalities = (EliminationKind.LINEAR, EliminationKind.QUADRATIC)
        if len(system.variables) > 2 and not system.having(NONZERO):
            yield self._isolated()
        if is_curve:
            yield _project(system, by_equations, self.depth)
        yield products(system, self.ideal, degree)
        yield self._by_squares(degree + 2, _QUICK_SQUARES)
        yield products(system, self.ideal, degree + 1)
        if degree < _HIGH:
            yield self._by_differences()
        yield self._by_scaling()
        yield _project(system, (EliminationKind.CONSTANT,), self.depth)
        yield self._isolated()
        yield self._by_sides()
        yield self._by_squares(degree + 1, _SLOW_SQUARES)
        yield _project(system, by_inequalities if is_curve else (*by_inequalities, *by_equations), self.depth)
        yield self._by_squares(degree + 4, _SLOW_SQUARES)
        if all(width(system, var) < math.inf for var in system.variables):
            yield within_box(system)
        if cases := halves(system):
            yield split(system, cases, self._again)

    def _again(self, system: System) -> Fact | None:
        return refute(system, self.depth)

    @cached_property
    def _eliminants(self) -> list[Fact]:
        """An equation in each variable alone, if the equations have finitely many solutions."""
        finite = self.ideal.basis and self.ideal.finite_in(self.system.variables)
        return list(filter(None, map(self.ideal.eliminant, self.system.variables))) if finite else []

    def _plain_projection(self) -> System | None:
        """An elimination that needs no cases and makes nothing larger."""
        for attempt in projections(self.system, (EliminationKind.LINEAR, EliminationKind.QUADRATIC)):
            with suppress(UndecidedSignError):
                smaller = attempt()
                if smaller and len(smaller.facts) <= len(self.system.facts):
                    lower = all(fact.degree <= self.degree for fact in smaller.facts)
                    if lower or len(smaller.variables) <= 1:
                        return smaller
        return None

    def _reducible_equations(self) -> Iterator[tuple[Fact, Dichotomy]]:
        for equation in self._equations():
            factors = [factor for factor, _ in self.system.setting.factors(equation.poly)]
            least = min(factors, key=lambda factor: (factor.total_degree(), len(factor)))
            if least.total_degree() < equation.degree and all(self.ideal.remainder(f) for f in factors):
                yield equation, Dichotomy(ZERO, least)

    def _equations(self) -> Iterator[Fact]:
        yield from self.system.having(ZERO)
        yield from self.ideal.basis
        yield from self._eliminants

    def _factors_of_inequalities(self) -> Iterator[Dichotomy]:
        for fact in self.system.having(POSITIVE, NONNEGATIVE):
            factors = self.system.setting.factors(fact.poly)
            if sum(power for _, power in factors) > 1:
                factor, power = min(factors, key=lambda pair: (pair[1] % 2, pair[0].total_degree(), len(pair[0])))
                known = self.system.sign_of(factor)
                weak = power % 2 == 0 or (known is not None and known.sign is NONNEGATIVE)
                yield Dichotomy(NONZERO if weak else POSITIVE, factor)

    def _by_differences(self) -> Fact | None:
        if absurdity := by_differences(self.system):
            return absurdity
        with suppress(SatisfiableError):
            if absurdity := by_differences(self.system.only(self._scale_free)):
                return absurdity
        with suppress(SatisfiableError, TooLargeError):
            if solved := self._solved():
                return by_differences(self.system.substituted(solved))
        return None

    def _solved(self) -> Solved | None:
        """The one equation, as the value of a variable whose coefficient has a plain sign, as in `a*b*c = 1`."""
        match self.system.having(ZERO):
            case [equation]:
                linear = (var for var in reversed(equation.variables) if equation.poly.degrees()[var] == 1)
                return next(filter(None, (self.system.solving(var, equation) for var in linear)), None)
        return None

    @cached_property
    def _scale_free(self) -> list[Fact]:
        return scale_free(self.system)

    def _by_scaling(self) -> Fact | None:
        """Go on with the homogeneous consequences. They are weaker, so a solution of theirs shows nothing."""
        if facts := self._scale_free:
            with suppress(SatisfiableError):
                return given(self.system.only([]), facts, self._again)
        return None

    def _by_sides(self) -> Fact | None:
        """Tell apart the two signs of the longest polynomial that is not 0."""
        apart = max(self.system.having(NONZERO), key=lambda fact: len(fact.poly), default=None)
        return apart and split(self.system, Dichotomy(POSITIVE, apart.poly), self._again)

    def _by_squares(self, highest: int, most_work: int) -> Fact | None:
        for degree in range(self.degree, highest + 1):
            blocks = squares.shape(self.system, self.ideal, degree)
            if blocks is None or squares.work(blocks) > most_work:
                break
            if (shape := tuple(len(block.basis) for block in blocks)) not in self._shapes:
                self._shapes.add(shape)
                if facts := squares.consequences(self.system, self.ideal, blocks):
                    return given(self.system, facts, self._again)
        return None

    def _isolated(self) -> Fact | None:
        """Close in on each of finitely many solutions of the equations."""
        complete = len(self._eliminants) == len(self.system.variables)
        return given(self.system, self._eliminants, within_box) if complete else None
