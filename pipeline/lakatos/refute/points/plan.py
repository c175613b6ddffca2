"""Making points that meet conditions, one variable after another.

A variable that an equation determines comes after the others and is solved for. The rest keep to their bounds, their
residue classes and, if asked, to the primes.
"""

from __future__ import annotations

import heapq
import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import count, islice
from typing import Any

from lakatos.evaluate.algebraic import Algebraic, Value, canonical
from lakatos.evaluate.candidates import Candidates
from lakatos.evaluate.compiler import Compiler
from lakatos.evaluate.enumeration import numbers_of_size
from lakatos.evaluate.guards import coefficients, mentions
from lakatos.evaluate.piecewise import representatives
from lakatos.evaluate.values import Datum
from lakatos.kernel.errors import NoValueError, UndefinedError
from lakatos.kernel.sorts import Scalar, is_integer, is_number, width
from lakatos.kernel.terms import Num, Op, Term, Var, children, conjunction, free_variables, substitute
from lakatos.refute.judge import Point, fits
from lakatos.refute.points.choices import Chooser, complexity, pick, rational
from lakatos.refute.points.congruences import Classes, congruence, roots
from lakatos.refute.points.equations import equations, rationalised, resultant, ring_in, variables_of
from lakatos.refute.points.structures import StructureStep
from lakatos.refute.sweep.modular import ModularCompiler

_ATTEMPTS = 3
_PATIENCE = 1 << 62


class NumberStep:
    """The choice of one number. Its methods take the values of the variables before it."""

    def __init__(self, compiler: Compiler, var: Var, known: Sequence[Var], conditions: Sequence[Term]) -> None:
        self.var, self._known, self._compiler = var, tuple(known), compiler
        ready = [c for c in conditions if (free := set(free_variables(c))) <= {var, *known} and var in free]
        self._condition = conjunction(ready)
        self._check = compiler.function(self._condition, (*known, var)) if ready else None
        self._prime = Op("prime", (var,)) in ready
        self.candidates = Candidates(compiler, var, known, conditions)
        self._congruences: list[list[Callable[..., Any]]] = [
            [compiler.function(term, known) for term in (found[0], *found[1])]
            for condition in ready
            if is_integer(var.sort) and (found := congruence(condition, var))
        ]

    def allows(self, known: Point, value: Datum) -> bool:
        """False only if some condition is certainly not met."""
        try:
            return self._check is None or bool(self._check(*known, value))
        except NoValueError as error:
            return not isinstance(error, UndefinedError)

    def classes(self, known: Point) -> Classes:
        found = Classes()
        for parts in self._congruences:
            with suppress(NoValueError):
                modulus, *terms = (part(*known) for part in parts)
                found &= roots(self._compiler.machine, terms, modulus)
        return found

    def ascending(self, known: Point) -> Iterable[Value]:
        """Simplest first. It ends only if it has given every value that meets the conditions."""
        if (few := self.candidates.few(*known)) is not None:
            return sorted(few, key=complexity)
        if not is_integer(self.var.sort):
            return (value for size in count() for value in numbers_of_size(Scalar.RAT, size))
        if (classes := self.classes(known)).modulus == 1:
            rays = self.candidates.rays(*known, patience=_PATIENCE) if classes.residues else []
            lines = [(n for run in ray for n in run) for ray in rays]
        else:
            low, high = self.candidates.span(*known)
            down = (-classes).upwards(1 if high is None else max(1, -high), None if low is None else -low)
            lines = [(n for n in classes.upwards(max(low or 0, 0), high)), (-n for n in down)]
        return lines[0] if len(lines) == 1 else heapq.merge(*lines, key=abs)

    def line(self, known: Point) -> list[Value]:
        """For a real or rational variable, values of each kind that the conditions tell apart."""
        values = representatives(self._compiler, self._condition, self.var, dict(zip(self._known, known, strict=True)))
        return sorted((value for value in values if fits(value, self.var)), key=complexity)

    def simplest(self, known: Point) -> Value | None:
        found = next((v for v in islice(self.ascending(known), 24) if self.allows(known, v)), None)
        if found is None and not is_integer(self.var.sort):
            return next((v for v in self.line(known) if self.allows(known, v)), None)
        return found

    def draw(self, known: Point, source: Chooser) -> Value | None:
        if (few := self.candidates.few(*known)) is not None:
            return pick([value for value in few if self.allows(known, value)], source)
        for _ in range(_ATTEMPTS):
            value = self._integer(known, source) if is_integer(self.var.sort) else rational(source)
            if value is not None and self.allows(known, value):
                return value
        if is_integer(self.var.sort):
            return pick([v for v in islice(self.ascending(known), 16) if self.allows(known, v)], source)
        line = sorted(self.line(known))
        if (place := pick([k for k, value in enumerate(line) if self.allows(known, value)], source)) is None:
            return None
        # Move from the sample of a cell towards one of its ends.
        chosen, end = line[place], line[min(max(0, place + 2 * source.below(2) - 1), len(line) - 1)]
        if isinstance(chosen, Algebraic) or isinstance(end, Algebraic):
            return chosen
        moved = canonical(chosen + (end - chosen) * Fraction(source.below(64), 64))
        return moved if self.allows(known, moved) else chosen

    def _integer(self, known: Point, source: Chooser) -> int | None:
        (low, high), classes = self.candidates.span(*known), self.classes(known)
        if not classes.residues or (low is not None and high is not None and low > high):
            return None
        offset = source.magnitude() * classes.modulus + (source.below(classes.modulus) if classes.modulus > 1 else 0)
        if low is not None and high is not None:
            start = low + (offset % (high - low + 1) if source.below(2) == 0 else source.below(high - low + 1))
        elif low is None and high is None:
            start = -offset if source.below(2) else offset
        else:
            start = low + offset if low is not None else (high or 0) - offset
        members = islice(classes.upwards(max(start, 2) if self._prime else start, high), 1000)
        return next((n for n in members if not self._prime or self._compiler.machine.prime(n)), None)


Step = NumberStep | StructureStep


class Plan:
    """`spent` grows with the work done, in the evaluator's units; each choice may take up to `allowance`."""

    def __init__(self, variables: Sequence[Var], conditions: Sequence[Term], allowance: int) -> None:
        self.variables, self._allowance, self.spent = tuple(variables), allowance, 0
        free, solved, conditions = _arranged(self.variables, list(conditions))
        self.free, order = tuple(free), list(free)
        for var, equation in solved:  # as early as can be, so that a dead end shows early
            needed = [order.index(other) for other in free_variables(equation) if other != var]
            order.insert(max(needed, default=-1) + 1, var)
        compiler = ModularCompiler()
        self._machine, self._machine.left = compiler.machine, allowance
        self.steps: list[Step] = []
        for place, var in enumerate(order):
            kind = NumberStep if is_number(var.sort) else StructureStep
            self.steps.append(kind(compiler, var, order[:place], conditions))
        self._places = [order.index(var) for var in variables]
        self.partial = False
        """The last `walk` left some variable with values beyond its reach."""
        self.gaps = False
        """Some walk could not work out which values a variable may have."""

    def fund(self) -> None:
        """Book the work done, and renew the allowance."""
        self.spent += 8 + self._allowance - self._machine.left
        self._machine.left = self._allowance

    def walk(self, done: int, reach: int) -> Iterator[Point | None]:
        """The points made of each variable's first `reach` values, but not of the first `done` alone.

        A `None` stands for a dead end, so that the caller keeps control.
        """
        self.partial = False
        return self._walk((), done, reach)

    def _walk(self, known: Point, done: int, reach: int) -> Iterator[Point | None]:
        if len(known) == len(self.steps):
            yield None if done else self._ordered(known)
            return
        step, last = self.steps[len(known)], len(known) == len(self.steps) - 1
        self.fund()
        self.spent += 20
        try:
            for rank, value in enumerate(step.ascending(known)):
                if rank == reach:
                    self.partial = True
                    break
                self.fund()
                if (last and rank < done) or not step.allows(known, value):
                    yield None
                elif last:
                    yield self._ordered((*known, value))
                else:
                    yield from self._walk((*known, value), done if rank < done else 0, reach)
                self.fund()
        except NoValueError:
            self.gaps = True
        yield None

    def draw(self, source: Chooser) -> Point | None:
        return self._build(lambda step, known: step.draw(known, source))

    def complete(self, hints: Mapping[Var, Any]) -> Point | None:
        """A point that keeps to the hints, but for a solved variable, which takes the root nearest to its hint."""

        def choose(step: Step, known: Point) -> Any:
            if (hint := hints.get(step.var)) is None:
                return step.simplest(known)
            if fits(hint, step.var) and step.allows(known, hint):
                return hint
            few = [value for value in step.candidates.few(*known) or () if step.allows(known, value)]
            if isinstance(step, StructureStep):
                return next(iter(few), None)
            return min(few, key=lambda value: abs(math.floor(value * 64) - math.floor(hint * 64)), default=None)

        return self._build(choose)

    def _build(self, choose: Callable[[Step, Point], Datum | None]) -> Point | None:
        known: Point = ()
        with suppress(NoValueError):
            for step in self.steps:
                self.fund()
                self.spent += 60
                if (value := choose(step, known)) is None:
                    break
                known = (*known, value)
        self.fund()
        return self._ordered(known) if len(known) == len(self.steps) else None

    def _ordered(self, values: Point) -> Point:
        return tuple([values[place] for place in self._places])


def _arranged(variables: Sequence[Var], conditions: list[Term]) -> tuple[list[Var], list[tuple[Var, Term]], list[Term]]:
    """The free variables; the solved ones, each with its equation; and the conditions with what elimination adds."""
    free, solved, ring = list(variables), list[tuple[Var, Term]](), ring_in(variables)
    pending = [c for c in conditions if isinstance(c, Op) and c.name == "eq" and set(free_variables(c)) <= set(free)]
    for equation in [each for each in pending if is_number(each.args[0].sort)]:
        gap = Op("sub", equation.args)
        if not any(mentions(gap, var) and coefficients(gap, var) for var in free) and (whole := rationalised(gap)):
            pending.append(derived := Op("eq", (whole, Num(0))))
            conditions.append(derived)
            pending.remove(equation)

    def awkwardness(var: Var, equation: Term) -> tuple[int, ...] | None:
        if not is_number(var.sort):  # a list or a datum is solved for only where it stands alone
            sides = children(equation)
            alone = var in sides and not all(mentions(side, var) for side in sides)
            return (1, -free.index(var)) if alone else None
        terms = coefficients(Op("sub", children(equation)), var)
        if terms is None or len(terms) == 1:
            return None
        shared = sum(mentions(other, var) for other in pending)
        return len(terms), shared, not isinstance(terms[-1], Num), -width(var.sort), -free.index(var)

    while options := [(rank, var, e) for e in pending for var in free if (rank := awkwardness(var, e))]:
        _, var, chosen = min(options, key=lambda option: option[0])
        free.remove(var)
        solved.insert(0, (var, chosen))
        others = [equation for equation in pending if equation is not chosen and mentions(equation, var)]
        pending = [equation for equation in pending if not mentions(equation, var)]
        if not is_number(var.sort):
            (value,) = [side for side in children(chosen) if side != var]
            conditions += [substitute(c, {var: value}) for c in conditions if c is not chosen and mentions(c, var)]
            pending += [Op("eq", children(substitute(equation, {var: value}))) for equation in others]
        for p in equations(ring, [chosen] if others else []):
            for q in equations(ring, others):
                if (
                    var in variables_of(ring, p)
                    and var in variables_of(ring, q)
                    and (rest := resultant(ring, p, q, var))
                ):
                    pending.append(derived := Op("eq", (ring.written(rest), Num(0))))
                    conditions.append(derived)
    return free, solved, conditions
