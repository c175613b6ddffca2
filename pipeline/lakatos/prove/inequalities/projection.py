"""Eliminating a variable that occurs to the first or second power.

Each function gives a system with one variable fewer, which has a solution just when the old one has. Where that
depends on the sign of a coefficient that is not plain, it raises the `Dichotomy` to tell apart first.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from enum import Enum
from functools import partial

from lakatos.algebra.ring import Polynomial, coefficients
from lakatos.prove.inequalities.derivation import (
    NONNEGATIVE,
    NONZERO,
    POSITIVE,
    ZERO,
    Fact,
    Sign,
    assume,
    cancel,
    deny,
    opposite,
    term,
    total,
)
from lakatos.prove.inequalities.splitting import Dichotomy
from lakatos.prove.inequalities.system import Solved, System, contradicts


class EliminationKind(Enum):
    """What allows a variable to be eliminated."""

    LINEAR = "it occurs only linearly, in inequalities"
    QUADRATIC = "it occurs in one inequality, of degree 2"
    EQUATION = "it is linear in an equation"
    ROOT = "it is quadratic in an equation"
    CONSTANT = "it is a root of a quadratic with numbers as coefficients"


class UndecidedSignError(Exception):
    def __init__(self, sign: Sign, poly: Polynomial) -> None:
        self.cases = Dichotomy(sign, poly)


def projections(system: System, kinds: Sequence[EliminationKind]) -> Iterator[Callable[[], System | None]]:
    """The eliminations of these kinds. An integer stays while there are other variables, unless nothing is lost."""
    holders = {var: _holding(system, var) for var in reversed(system.variables)}
    order = sorted(holders, key=lambda var: (sum(fact.sign is ZERO for fact in holders[var]), len(holders[var])))
    if len(system.integers) < len(order):
        order = [var for var in order if var not in system.integers or _one_sided(holders[var], var)]
    for var in (var for var in order if all(fact.sign is not ZERO for fact in holders[var])):
        highest = max((fact.poly.degrees()[var] for fact in holders[var] if fact.sign.ordered), default=0)
        if EliminationKind.LINEAR in kinds and highest <= 1:
            yield partial(_without_linear, system, var)
        elif EliminationKind.QUADRATIC in kinds and highest == 2 and len(holders[var]) == 1:
            yield partial(_without_quadratic, system, var)
    pairs = [(var, each) for var in order for each in sorted(system.having(ZERO), key=lambda fact: len(fact.poly))]
    for var, equation in pairs:
        if EliminationKind.EQUATION in kinds and equation.poly.degrees()[var] == 1:
            yield partial(_by_equation, system, var, equation)
    for var, equation in pairs:
        wanted = EliminationKind.ROOT in kinds or (EliminationKind.CONSTANT in kinds and equation.variables == (var,))
        if wanted and equation.poly.degrees()[var] == 2:
            yield partial(_without_root, system, var, equation)


def _one_sided(facts: Sequence[Fact], var: int) -> bool:
    """Whether the variable is bounded on one side at most."""
    slopes = [fact.poly.derivative(var) for fact in facts if fact.sign is not NONZERO]
    plain = all(fact.sign is not ZERO for fact in facts) and all(slope.is_constant() for slope in slopes)
    return plain and len({slope.leading_coefficient() > 0 for slope in slopes}) < 2


def _decide(system: System, sign: Sign, poly: Polynomial) -> tuple[bool, Fact]:
    """Whether the polynomial has this sign, with the fact that says so or says the opposite."""
    for truth, contrary in (True, assume(*opposite(sign, poly))), (False, assume(sign, poly)):
        if absurdity := contradicts(system, contrary):
            return truth, deny(contrary, absurdity)
    raise UndecidedSignError(sign, poly)


def _holding(system: System, var: int) -> list[Fact]:
    return [fact for fact in system.facts if var in fact.variables]


def _replaced(system: System, var: int, facts: list[Fact]) -> System:
    return system.only(fact for fact in system.facts if var not in fact.variables).extended(facts)


def _without_linear(system: System, var: int) -> System:
    """Of a variable that occurs only linearly, in inequalities: each lower bound meets each upper one (Fourier)."""
    apart = [fact for fact in _holding(system, var) if fact.sign is NONZERO]
    for fact in apart:
        *rest, top = coefficients(fact.poly, var)  # it forbids finitely many values, unless these are all 0
        if any(map(system.strict_sign_of, rest)):
            continue
        vanishes, sign = _decide(system, ZERO, top)
        if vanishes:
            shorter = fact + term(-(system.generator(var) ** len(rest))) * sign
            return system.only(other for other in system.facts if other is not fact).extended([shorter])
    lower, upper, free = [], [], []
    for fact in _holding(system, var):
        if not fact.sign.ordered:
            continue
        slope = fact.poly.derivative(var)
        rises, sign = _decide(system, POSITIVE, slope)
        if rises:
            lower.append((fact, sign))
            continue
        falls, sign = _decide(system, POSITIVE, -slope)
        if falls:
            upper.append((fact, sign))
        else:
            free.append(fact + term(-system.generator(var)) * _decide(system, ZERO, slope)[1])
    may_meet = any(a.sign is NONNEGATIVE and b.sign is NONNEGATIVE for a, _ in lower for b, _ in upper)
    if may_meet and apart:  # the bounds may leave one value, which `p != 0` may forbid
        raise UndecidedSignError(POSITIVE, apart[0].poly)
    return _replaced(system, var, [*free, *(a * down + b * up for a, up in lower for b, down in upper)])


def _without_root(system: System, var: int, equation: Fact) -> System | None:
    """Of a variable that a quadratic equation gives as a square root `s`: conditions on `a + b * s` are squared."""
    solved = system.solving(var, equation)
    if solved is None:
        return None
    slope = solved.equation.poly.derivative(var)
    root = _decide(system, NONNEGATIVE, slope)[1]
    facts = [solved.reduce(term(slope) ** 2)]
    for fact in _holding(system, var):
        fact = solved.reduce(fact)
        if var not in fact.variables:
            facts.append(fact)
            continue
        step = root.poly.derivative(var)
        if not (fact.poly.derivative(var) % step).is_zero():
            fact = fact * solved.leading**2
        b = fact.poly.derivative(var) / step
        facts += map(solved.reduce, _squared(system, fact, fact.poly - b * root.poly, b, root))
    return None if any(var in fact.variables for fact in facts) else _replaced(system, var, facts)


def _squared(system: System, fact: Fact, a: Polynomial, b: Polynomial, root: Fact) -> list[Fact]:
    """What the sign of `a + b * s` comes to, given `s >= 0`, in facts that hold `s` only as its square."""
    if fact.sign is ZERO:
        return [fact * term(a - b * root.poly), term(b) ** 2 * root + term(-b) * fact]
    if fact.sign is NONZERO:
        conjugate = term(a - b * root.poly)
        norm = fact**2 + conjugate**2
        alike, sign = _decide(system, NONNEGATIVE, a * b)
        return [norm if alike else fact * cancel(total([norm, (sign * root).scaled(4)]), conjugate, NONZERO)]
    enough, sign_of_a = _decide(system, fact.sign, a)
    if not enough:
        excess = fact + sign_of_a
        contrary = assume(NONNEGATIVE, -b)
        return [deny(contrary, contrary * root + excess), fact * (excess + sign_of_a)]
    helps, sign_of_b = _decide(system, NONNEGATIVE, b)
    return [] if helps else [fact * (fact + (sign_of_b * root).scaled(2))]


def _without_quadratic(system: System, var: int) -> System | None:
    """Of a variable that occurs in one inequality alone, as a parabola: its vertex decides."""
    (fact,) = _holding(system, var)
    _, b, a = coefficients(fact.poly, var)
    concave, sign = _decide(system, POSITIVE, -a)
    if concave:
        return _replaced(system, var, [(fact * sign).scaled(4) + term(2 * a * a.context().gen(var) + b) ** 2])
    flat, sign = _decide(system, ZERO, a)
    if not flat:
        return _replaced(system, var, [])
    return _replaced(system, var, [fact + term(-(a.context().gen(var) ** 2)) * sign])


def _by_equation(system: System, var: int, equation: Fact) -> System:
    """Of a variable that is linear in an equation."""
    slope = equation.poly.derivative(var)
    if solved := system.solving(var, equation):
        return system.substituted(solved)
    flat, sign = _decide(system, ZERO, slope)
    if not flat:
        return system.substituted(Solved(var, equation, sign))
    rest = system.only(fact for fact in system.facts if fact is not equation)
    return rest.extended([equation + term(-slope.context().gen(var)) * sign])
