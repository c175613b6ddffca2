"""Equations in integers that say that a product has a known value.

If the terms in two of the variables factor, with a factor that is linear in one, that factor divides the rest of the
equation. Each divisor leaves an equation in one variable. So `x^3 + y^3 + z^3 = k` needs a search over `z` alone.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations, islice
from typing import Any

from lakatos.algebra.ring import Polynomial, Ring
from lakatos.evaluate.candidates import Candidates
from lakatos.evaluate.compiler import Compiler
from lakatos.kernel.errors import NoValueError
from lakatos.kernel.sorts import Scalar, is_integer
from lakatos.kernel.terms import Num, Op, Var
from lakatos.refute.hunt import Hunt, Steps
from lakatos.refute.points.equations import cleared, equations, ring_in, variables_of
from lakatos.refute.points.goals import Goal

_NAME = "factorisation"
_DIVISOR = Var("", Scalar.INT)


def products(hunt: Hunt) -> Steps:
    integers = [var for var in hunt.variables if is_integer(var.sort)]
    if not 2 <= len(integers) <= 6:
        return
    ring = ring_in([*integers, _DIVISOR])
    for goal in hunt.goals:
        for polynomial in (p for p in equations(ring, goal) if len(variables_of(ring, p)) >= len(integers) - 1):
            hunt.spend(2000)
            for x, y, factor, rest in islice(_splittings(ring, polynomial), 1):
                yield from _search(hunt, goal, ring, x, y, polynomial, factor, rest)
            yield 0


def _splittings(ring: Ring, polynomial: Polynomial) -> Iterator[tuple[Var, Var, Polynomial, Polynomial]]:
    """A factor, linear in `x` with a constant slope, that divides a `rest` free of `x` and `y` at every solution."""
    for pair in combinations(variables_of(ring, polynomial), 2):
        for x, y in (pair, pair[::-1]):
            rest = ring.coefficients(ring.coefficients(polynomial, x)[0], y)[0]
            match ring.coefficients(polynomial, y):
                case [constant, slope] if constant and _is_linear(ring, slope, x):
                    # y*(a*x + b) + c(x) = 0, so a*x + b divides its resultant with c.
                    if multiple := slope.resultant(constant, ring.index(x)):
                        yield x, y, slope, cleared(multiple)
            if rest.is_zero() or polynomial.total_degree() < 2:
                continue
            varying = polynomial - rest
            for factor, _ in varying.factor()[1]:
                if _is_linear(ring, factor, x) and factor.total_degree() < varying.total_degree():
                    yield x, y, cleared(factor), rest


def _is_linear(ring: Ring, polynomial: Polynomial, var: Var) -> bool:
    """With a constant slope."""
    terms = ring.coefficients(polynomial, var)
    return len(terms) == 2 and bool(terms[1].is_constant())


def _search(
    hunt: Hunt, goal: Goal, ring: Ring, x: Var, y: Var, polynomial: Polynomial, factor: Polynomial, rest: Polynomial
) -> Steps:
    others = [var for var in variables_of(ring, polynomial) if var not in (x, y)]
    constant, slope = ring.coefficients(factor, x)
    gens = list(ring.context.gens())
    gens[ring.index(x)] = solved = (gens[-1] - constant) / slope
    compiler, known = Compiler(), (*others, _DIVISOR)
    equation = Op("eq", (ring.written(cleared(polynomial.compose(*gens))), Num(0)))
    roots, machine = Candidates(compiler, y, known, [equation]), compiler.machine
    multiple = compiler.function(ring.written(rest), others)
    partner = compiler.function(ring.written(solved), (*known, y))
    for values in _settings(hunt, goal, others):
        machine.left, found = hunt.allowance, []
        try:
            if values is not None and (n := abs(multiple(*values))):
                for d in (sign * divisor for divisor in machine.divisors(n) for sign in (1, -1)):
                    machine.charge(12)
                    found += [(partner(*values, d, root), root) for root in roots.few(*values, d) or ()]
        except NoValueError:
            pass
        hunt.spend(hunt.allowance - machine.left)
        for pair in sorted(found, key=lambda pair: abs(pair[0]) + abs(pair[1])):
            hunt.test_hints(dict(zip((*others, x, y), (*(values or ()), *pair), strict=True)), _NAME)
            yield 0
        yield 0


def _settings(hunt: Hunt, goal: Goal, variables: list[Var]) -> Iterator[tuple[Any, ...] | None]:
    if not variables:
        yield ()
        return
    plan, done = hunt.plan_for(goal, variables), 0
    while done == 0 or plan.partial:
        for values in plan.walk(done, 2 * done + 2):
            hunt.pay_for(plan)
            yield values
        done = 2 * done + 2
