"""The search for a refutation of a system: the cheap and exact methods first, semidefinite programming later."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

from lakatos.language.algebraic import Value
from lakatos.prove.inequalities import projection, squares
from lakatos.prove.inequalities.derivation import (
    NONNEGATIVE,
    NONZERO,
    POSITIVE,
    ZERO,
    Fact,
    Rational,
    assume,
    deny,
)
from lakatos.prove.inequalities.ideals import Ideal
from lakatos.prove.inequalities.linear import farkas, products
from lakatos.prove.inequalities.orderings import by_orderings
from lakatos.prove.inequalities.points import cut, solution
from lakatos.prove.inequalities.projection import Cases, UndecidedSignError
from lakatos.prove.inequalities.reification import TooLargeError
from lakatos.prove.inequalities.scaling import scale_free
from lakatos.prove.inequalities.system import ContradictionError, System, contradicts
from lakatos.prove.polynomials import fraction

_DEEPEST = 40
_DEEPEST_BRANCH = 10
_DEEPEST_CUT = 120
_FEW_VALUES = 40
_QUICK_SQUARES, _SLOW_SQUARES = 2500, 30_000
_NARROW = 2**-40

Continuation: TypeAlias = Callable[[System], Fact | None]
Projection: TypeAlias = Callable[[], System | None]


class SatisfiableError(Exception):
    """The system has a solution, or has one as far as these methods can tell integers from reals."""


def refute(system: System, depth: int = 0) -> Fact | None:
    """An absurdity that follows from the system, if one is found. Raises `SatisfiableError`."""
    if isinstance(verdict := farkas(system), Fact):
        return verdict
    unsettled = False
    for part in system.components():
        with suppress(SatisfiableError):
            if found := _connected(part, verdict, depth):
                return found
            unsettled = True
    if not unsettled:
        raise SatisfiableError
    return None


def after(change: Callable[[], System], then: Continuation) -> Fact | None:
    try:
        system = change()
    except ContradictionError as found:
        return found.absurdity
    return then(system)


def split(system: System, cases: Cases, then: Continuation) -> Fact | None:
    """Refute both cases; or the first alone, if its refutation does not use it."""
    assumed = assume(cases.sign, cases.poly)
    first = after(partial(system.extended, [assumed]), then)
    if first is None or not first.rests_on(assumed):
        return first
    return after(partial(system.extended, [deny(assumed, first)]), then)


def _connected(system: System, vertex: Mapping[int, Rational], depth: int) -> Fact | None:
    """`vertex` satisfies the inequalities and equations, if those are linear."""
    integers = system.setting.integers.intersection(system.variables)
    mixed = 0 < len(integers) < len(system.variables)
    if all(fact.degree == 1 for fact in system.facts):
        if mixed and any(fraction(vertex[var]) % 1 for var in integers if var in vertex):
            return _project(system, ("linear", "equation"), depth + 1)
        count = system.facts[0].poly.context().nvars()
        values = [vertex.get(var, 0) for var in range(count)]
        if violated := next((fact for fact in system.having(NONZERO) if fact.poly(*values) == 0), None):
            return split(system, Cases(POSITIVE, violated.poly), partial(refute, depth=depth))
        return _branch(system, {var: fraction(vertex[var]) for var in system.variables if var in vertex}, depth)
    if solution(system, whole=True) is not None:
        raise SatisfiableError
    if len(system.variables) == 1:
        return _along_line(system)
    try:
        if mixed and (tighter := _tightened(system, vertex)):
            return refute(tighter, depth)
    except ContradictionError as found:
        return found.absurdity
    if integers and (point := solution(system, whole=False)):
        return _branch(system, point, depth)
    if depth > _DEEPEST:
        return None
    with suppress(TooLargeError):
        return _Attack(system, depth + 1).run()
    return None


def _branch(system: System, point: Mapping[int, Value], depth: int) -> Fact | None:
    """Cut off a real solution at which an integer is not whole."""
    fractional = [v for v, value in point.items() if v in system.setting.integers and value != math.floor(value)]
    if fractional and (cases := _halves(system)):
        return split(system, cases, partial(refute, depth=depth))
    if fractional and depth < _DEEPEST_BRANCH:
        var = fractional[depth % len(fractional)]
        above = system.facts[0].poly.context().gen(var) - math.floor(point[var])
        return split(system, Cases(POSITIVE, above), partial(refute, depth=depth + 1))
    raise SatisfiableError


def _halves(system: System) -> Cases | None:
    """Of the range of the integer that has fewest values, if they are few."""
    ranges = [(var, *system.box[var].ends) for var in system.box if var in system.setting.integers]
    bounded = [(high - low, var, (low + high) / 2) for var, low, high in ranges if low is not None and high is not None]
    if not bounded or min(bounded)[0] > _FEW_VALUES:
        return None
    _, var, middle = min(bounded)
    return Cases(POSITIVE, system.facts[0].poly.context().gen(var) - middle)


def _tightened(system: System, vertex: Mapping[int, Rational]) -> System | None:
    """With a new bound on an integer, near its value at the vertex, that follows linearly from the monomials."""
    for var in system.variables:
        if var in system.setting.integers and var in vertex:
            generator, near = system.facts[0].poly.context().gen(var), vertex[var].floor()
            for beyond in generator - near - 1, near - generator, generator - near - 2, near - 1 - generator:
                assumed = assume(NONNEGATIVE, beyond)
                if not contradicts(system, assumed) and isinstance(
                    found := farkas(system.only([*system.facts, assumed])), Fact
                ):
                    return system.extended([deny(assumed, found)])
    return None


def _along_line(system: System, depth: int = 0) -> Fact | None:
    """One variable and no solution. On a short enough interval, all factors but one have an evident sign."""
    if not system.facts or depth > _DEEPEST_CUT:
        return None
    return split(system, Cases(POSITIVE, cut(system, system.variables[0])), partial(_along_line, depth=depth + 1))


def _within_box(system: System, depth: int = 0) -> Fact | None:
    """Divide the widest range until the signs are evident. It ends if no point of the box is nearly a solution."""
    ends = {var: system.box[var].ends if var in system.box else (None, None) for var in system.variables}
    widths = {var: math.inf if None in pair else fraction(pair[1] - pair[0]) for var, pair in ends.items()}  # type: ignore[operator]
    var = max(widths, key=widths.__getitem__, default=None)
    if var is None or widths[var] < _NARROW or depth > _DEEPEST_CUT:
        return None
    return split(system, Cases(POSITIVE, cut(system, var)), partial(_within_box, depth=depth + 1))


def _projections(system: System) -> Iterator[tuple[str, Projection]]:
    """The ways to eliminate a variable, each with its kind."""
    equations = sorted(system.having(ZERO), key=lambda fact: len(fact.poly))
    holders = {var: [fact for fact in system.facts if var in fact.variables] for var in reversed(system.variables)}
    order = sorted(holders, key=lambda var: (sum(f.sign is ZERO for f in holders[var]), len(holders[var])))
    if not system.setting.integers.issuperset(order):  # so that integrality is not lost
        order = [var for var in order if var not in system.setting.integers or _one_sided(holders[var], var)]
    for var in order:
        highest = max((fact.poly.degrees()[var] for fact in holders[var] if fact.sign.ordered), default=0)
        if all(fact.sign is not ZERO for fact in holders[var]):
            if highest <= 1:
                yield "linear", partial(projection.without_linear, system, var)
            elif highest == 2 and len(holders[var]) == 1:
                yield "quadratic", partial(projection.without_quadratic, system, var)
    for kind, degree, eliminate in ("equation", 1, projection.by_equation), ("root", 2, projection.without_root):
        for var in order:
            for equation in equations:
                if equation.poly.degrees()[var] == degree:
                    yield kind, partial(eliminate, system, var, equation)


def _one_sided(facts: Sequence[Fact], var: int) -> bool:
    slopes = [fact.poly.derivative(var) for fact in facts if fact.sign is not NONZERO]
    return (
        all(f.sign is not ZERO for f in facts)
        and all(slope.is_constant() for slope in slopes)
        and (len({slope.leading_coefficient() > 0 for slope in slopes}) < 2)
    )


def _project(system: System, kinds: Sequence[str], depth: int, first: bool = True) -> Fact | None:
    """Eliminate a variable in one of these ways, if possible without cases, and go on."""
    if not first and isinstance(verdict := farkas(system), Fact):
        return verdict
    cases = None
    for kind, attempt in _projections(system) if depth < _DEEPEST else ():
        if kind in kinds:
            try:
                if smaller := attempt():
                    return refute(smaller, depth)
            except ContradictionError as found:
                return found.absurdity
            except UndecidedSignError as undecided:
                cases = cases or undecided.cases
    if cases is None:
        return None if first else refute(system, depth + 1)
    count = len(system.variables)

    def again(case: System) -> Fact | None:
        return _project(case, kinds, depth + 1, False) if len(case.variables) == count else refute(case, depth + 1)

    return split(system, cases, again)


@dataclass
class _Attack:
    """The methods for a connected nonlinear system in several variables, of which no solution was found."""

    system: System
    depth: int

    def run(self) -> Fact | None:
        system = self.system
        self.degree = max(2, *(fact.degree for fact in system.facts))
        self.tried: set[tuple[int, ...]] = set()
        if simpler := self._plain_projection():
            try:
                return after(simpler, self._again)
            except SatisfiableError:
                if cases := _halves(system):
                    return split(system, cases, self._again)
                raise
        self.ideal = Ideal.of(system.having(ZERO), system.setting)
        if self.ideal.basis:
            strict = [*self.ideal.basis[:1], *system.having(POSITIVE, NONZERO)]
            if found := strict[0] if strict[0].absurd else self.ideal.nilpotent(strict[1:]):
                return found
        if step := self._by_equations() or self._by_factors():
            return step()
        nearly_determined = len(system.variables) <= len(system.having(ZERO)) + 1
        finite = bool(self.ideal.basis) and self.ideal.finite_in(system.variables)
        return (
            (self._isolated() if finite and len(system.variables) > 2 and not system.having(NONZERO) else None)
            or (_project(system, ("equation", "root"), self.depth) if nearly_determined else None)
            or products(system, self.ideal, self.degree)
            or self._by_squares(range(self.degree, self.degree + 3), _QUICK_SQUARES)
            or products(system, self.ideal, self.degree + 1)
            or by_orderings(system)
            or self._by_scaling()
            or (self._isolated() if finite else None)
            or self._by_sides()
            or self._by_squares(range(self.degree, self.degree + 2), _SLOW_SQUARES)
            or self._by_projection(nearly_determined)
            or self._by_squares(range(self.degree, self.degree + 5), _SLOW_SQUARES)
            or (_within_box(system) if self._bounded() else None)
            or ((cases := _halves(system)) and split(system, cases, self._again))
        )

    def _again(self, system: System) -> Fact | None:
        return refute(system, self.depth)

    def _plain_projection(self) -> Callable[[], System] | None:
        """An elimination that needs no cases and makes nothing larger."""
        for kind, attempt in _projections(self.system):
            if kind in ("linear", "quadratic"):
                try:
                    smaller = attempt()
                except ContradictionError as found:
                    return partial(self.system.extended, [found.absurdity])
                except UndecidedSignError:
                    continue
                if smaller and len(smaller.facts) <= len(self.system.facts):
                    if len(smaller.variables) <= 1 or all(fact.degree <= self.degree for fact in smaller.facts):
                        return partial(smaller.extended, [])
        return None

    def _by_equations(self) -> Callable[[], Fact | None] | None:
        """Go on with a consequence of the equations that is linear, or that has factors."""
        system, ideal = self.system, self.ideal
        if linear := [fact for fact in ideal.basis if fact.degree == 1]:
            try:
                if len((smaller := system.extended(linear)).variables) < len(system.variables):
                    return partial(self._again, smaller)
            except ContradictionError as found:
                return partial(after, partial(system.extended, [found.absurdity]), self._again)

        def members() -> Iterator[Fact]:
            yield from system.having(ZERO)
            yield from ideal.basis
            if ideal.basis and ideal.finite_in(system.variables):
                yield from filter(None, map(ideal.eliminant, system.variables))

        for member in members():
            factors = [factor for factor, _ in system.setting.factors(member.poly)]
            least = min(factors, key=lambda factor: (factor.total_degree(), len(factor)))
            if least.total_degree() < member.degree and not any(ideal.remainder(f).is_zero() for f in factors):
                cases = partial(split, cases=Cases(ZERO, least), then=self._again)
                return partial(after, partial(system.extended, [member]), cases)
        return None

    def _by_factors(self) -> Callable[[], Fact | None] | None:
        """Tell apart the signs of a factor of an inequality."""
        for fact in self.system.having(POSITIVE, NONNEGATIVE):
            if len(factors := self.system.setting.factors(fact.poly)) > 1 or factors[0][1] > 1:
                factor, power = min(factors, key=lambda pair: (pair[1] % 2, pair[0].total_degree(), len(pair[0])))
                known = self.system.sign_of(factor)
                weak = power % 2 == 0 or (known is not None and known.sign is NONNEGATIVE)
                return partial(split, self.system, Cases(NONZERO if weak else POSITIVE, factor), self._again)
        return None

    def _by_scaling(self) -> Fact | None:
        """Go on with the homogeneous consequences, which hold at every scale."""
        if not (facts := scale_free(self.system)):
            return None
        with suppress(SatisfiableError):
            return after(partial(self.system.only([]).extended, facts), self._again)
        return None

    def _by_sides(self) -> Fact | None:
        """Tell apart the two signs of what is not 0, the longest polynomial first."""
        apart = max(self.system.having(NONZERO), key=lambda fact: len(fact.poly), default=None)
        return apart and split(self.system, Cases(POSITIVE, apart.poly), self._again)

    def _by_projection(self, equations_tried: bool) -> Fact | None:
        kinds = ("linear", "quadratic") if equations_tried else ("linear", "quadratic", "equation", "root")
        return _project(self.system, kinds, self.depth)

    def _by_squares(self, degrees: range, most: int) -> Fact | None:
        for degree in degrees:
            blocks = squares.shape(self.system, self.ideal, degree)
            if blocks is None or squares.work(blocks) > most:
                break
            if (sizes := tuple(len(block.basis) for block in blocks)) not in self.tried:
                self.tried.add(sizes)
                if facts := squares.consequences(self.system, self.ideal, blocks):
                    return after(partial(self.system.extended, facts), self._again)
        return None

    def _isolated(self) -> Fact | None:
        """Finitely many solutions of the equations: close in on each."""
        equations = [self.ideal.eliminant(var) for var in self.system.variables]
        return after(partial(self.system.extended, filter(None, equations)), _within_box) if all(equations) else None

    def _bounded(self) -> bool:
        box = self.system.box
        return all(var in box and None not in box[var].ends for var in self.system.variables)
