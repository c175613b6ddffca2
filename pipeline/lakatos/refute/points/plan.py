"""Making points that meet conditions, one variable after another.

A variable that an equation determines comes after the others and is solved for.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import product
from typing import Any

from lakatos.algebra.ring import Ring
from lakatos.evaluate.guards import coefficients, mentions
from lakatos.evaluate.values import Datum
from lakatos.kernel.errors import NoValueError
from lakatos.kernel.sorts import is_number, width
from lakatos.kernel.terms import Num, Op, Term, Var, children, free_variables, substitute
from lakatos.refute.judge import Point, fits
from lakatos.refute.points.choices import Chooser
from lakatos.refute.points.equations import equations, rationalised, resultant, ring_in
from lakatos.refute.points.numbers import NumberStep
from lakatos.refute.points.structures import StructureStep
from lakatos.refute.sweep.modular import ModularCompiler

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
            derived = Op("eq", (whole, Num(0)))
            pending.append(derived)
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

    while True:
        options = [(rank, var, each) for each, var in product(pending, free) if (rank := awkwardness(var, each))]
        if not options:
            return free, solved, conditions
        _, var, chosen = min(options, key=lambda option: option[0])
        free.remove(var)
        solved.insert(0, (var, chosen))
        others = [equation for equation in pending if equation is not chosen and mentions(equation, var)]
        pending = [equation for equation in pending if not mentions(equation, var)]
        if not is_number(var.sort):
            (value,) = [side for side in children(chosen) if side != var]
            conditions += [substitute(c, {var: value}) for c in conditions if c is not chosen and mentions(c, var)]
            pending += [Op("eq", children(substitute(equation, {var: value}))) for equation in others]
        if others:
            eliminated = _eliminated(ring, var, chosen, others)
            pending += eliminated
            conditions += eliminated


def _eliminated(ring: Ring, var: Var, chosen: Term, others: Sequence[Term]) -> list[Op]:
    """Equations without the variable, each of which follows from the chosen one and one of the others."""
    pairs = product(equations(ring, [chosen]), equations(ring, others))
    rests = (resultant(ring, p, q, var) for p, q in pairs if var in ring.atoms_of(p) and var in ring.atoms_of(q))
    return [Op("eq", (ring.written(rest), Num(0))) for rest in rests if rest]
