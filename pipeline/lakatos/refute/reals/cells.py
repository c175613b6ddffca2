"""Critical points: one point from each region in which the claim's polynomials keep their signs.

As in cylindrical algebraic decomposition, variables are eliminated by discriminants and resultants, and points are
then built up through the roots of what is left. That reaches a dip however narrow, and irrational witnesses. What
grows too large is dropped, so finding nothing shows nothing.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import combinations, pairwise
from typing import Any

from lakatos.algebra.ring import Ring
from lakatos.evaluate.algebraic import Algebraic, Value, between, real_roots
from lakatos.evaluate.compiler import Compiler
from lakatos.evaluate.guards import NEGATION
from lakatos.evaluate.metered import bits
from lakatos.evaluate.no_value import NoValueError
from lakatos.evaluate.piecewise import representatives
from lakatos.kernel.sorts import Scalar, is_integer
from lakatos.kernel.terms import (
    Binder,
    Call,
    If,
    Interval,
    Num,
    Op,
    Quantified,
    Term,
    Var,
    conjunction,
    implication,
    map_children,
    substitute,
    subterms,
)
from lakatos.refute.hunt import Hunt, Steps
from lakatos.refute.judge import Outcome, Point, fits
from lakatos.refute.points.equations import resultant, ring_in, variables_of
from lakatos.refute.points.plan import complexity

_NAME = "critical points"
_MOST_VARIABLES = 5
_MOST_POLYNOMIALS = 12
_MOST_DEGREE = 100
_STEPWISE = ("floor", "floordiv", "mod")
_AUXILIARY = tuple(Var(f" {k}", Scalar.REAL) for k in range(4))


def critical_points(hunt: Hunt) -> Steps:
    if len(hunt.variables) == 1:
        yield from _whole_line(hunt)
    claim = _unfolded(conjunction([hunt.sequent.conclusion, *hunt.sequent.hypotheses]))
    inner = [
        node.var for node in subterms(claim) if isinstance(node, Quantified | Binder) and not is_integer(node.var.sort)
    ]
    variables = list(dict.fromkeys([*hunt.variables, *inner]))
    if len(variables) > _MOST_VARIABLES:
        return
    ring = ring_in([*variables, *_AUXILIARY])
    polynomials, levels = list(_boundaries(ring, claim)), list[list[Any]]()
    if not polynomials:
        return
    for var in reversed(variables):
        yield 5 + sum(len(p) * int(p.total_degree()) for p in polynomials) // 4
        factors = _factors(polynomials)
        levels.insert(0, here := [p for p in factors if var in variables_of(ring, p)][:_MOST_POLYNOMIALS])
        polynomials = [p for p in factors if var not in variables_of(ring, p)]
        if var != variables[0]:
            polynomials += [ring.coefficients(p, var)[-1] for p in here]
            for p, q in [*((p, p.derivative(variables.index(var))) for p in here), *combinations(here, 2)]:
                yield 2 + len(p) * len(q) * int(p.total_degree() + q.total_degree()) // 20
                polynomials += [r] if var in variables_of(ring, q) and (r := resultant(ring, p, q, var)) else []
    lifting = _Lifting(hunt, ring, levels[: len(hunt.variables)])
    for irrational in (False, True):
        for point in lifting.points((), irrational):
            if point is not None and irrational == any(isinstance(value, Algebraic) for value in point):
                hunt.test(point, _NAME)
            yield 0


def _whole_line(hunt: Hunt) -> Steps:
    """A piecewise rational claim in one variable is decided by finitely many points. So is its least failure."""
    (var,), compiler = hunt.variables, Compiler()
    claim, real = implication(hunt.sequent.hypotheses, hunt.sequent.conclusion), Var(var.name, Scalar.REAL)
    if hunt.linear and any(isinstance(node, Op) and node.name in _STEPWISE for node in subterms(claim)):
        return
    compiler.machine.left = hunt.allowance
    try:
        values = representatives(compiler, substitute(claim, {var: real}), real, {})
    except NoValueError:
        return
    finally:
        hunt.spend(hunt.allowance - compiler.machine.left)
    whole = True
    for value in _fitting(values, var):
        outcome = hunt.test((value,), _NAME)
        if outcome is Outcome.FAILS:
            hunt.least |= whole and hunt.linear
            return
        whole &= outcome in (Outcome.HOLDS, Outcome.UNMET)
    hunt.exhaustive |= whole
    hunt.barren |= whole and not hunt.tally.met
    yield 0


def _fitting(values: list[Value], var: Var) -> list[Value]:
    """Simplest first. For an integer variable, the neighbours of the values and 0."""
    if is_integer(var.sort):
        values = [0, *(math.floor(value) + step for value in values for step in (-1, 0, 1))]
    return sorted((value for value in dict.fromkeys(values) if fits(value, var)), key=complexity)


def _unfolded(term: Term) -> Term:
    """With the definitions that have one plain equation written out."""
    term = map_children(_unfolded, term)
    if isinstance(term, Call) and len(term.function.equations) == 1:
        (equation,) = term.function.equations
        values = {p: arg for p, arg in zip(equation.patterns, term.args, strict=True) if isinstance(p, Var)}
        if len(values) == len(term.args) and not any(isinstance(node, Call) for node in subterms(equation.body)):
            return substitute(equation.body, values)
    return term


def _boundaries(ring: Ring, claim: Term) -> Iterator[Any]:
    """Polynomials that vanish wherever a comparison or a domain changes."""
    differences: list[Term] = []
    for node in subterms(claim):
        match node:
            case Op(name, args) if name in NEGATION or name in ("min", "max"):
                differences.append(Op("sub", args))
            case Op("div", (_, part)) | Op("sqrt" | "abs", (part,)):
                differences.append(part)
            case Binder("minimum" | "maximum", var, Interval(low, high), _):
                differences += [Op("sub", (var, low)), Op("sub", (var, high))]
    for difference in dict.fromkeys(differences):
        relations: dict[Term, tuple[Var, Term]] = {}
        quotient = ring.rational_function(_rational(difference, relations))
        polynomial = quotient and quotient.numerator
        for var, relation in reversed(relations.values()):
            if polynomial and var in variables_of(ring, polynomial):
                polynomial = (known := ring.rational_function(relation)) and resultant(
                    ring, polynomial, known.numerator, var
                )
        if polynomial:
            yield polynomial


def _rational(term: Term, relations: dict[Term, tuple[Var, Term]]) -> Term:
    """Name each root and each choice by a new variable, and note a term that vanishes at its value."""
    if isinstance(term, Binder) and term.kind in ("minimum", "maximum"):
        return _rational(term.body, relations)
    if isinstance(term, If):
        term = Op("min", (term.then, term.otherwise))
    term = map_children(lambda child: _rational(child, relations), term)
    if isinstance(term, Op) and term.name in ("sqrt", "abs", "min", "max") and len(relations) < len(_AUXILIARY):
        var, a = _AUXILIARY[len(relations)], term.args[0]
        b = term.args[1] if term.name in ("min", "max") else Op("sub", (Num(0), a))
        return relations.setdefault(term, (var, var * var - a if term.name == "sqrt" else (var - a) * (var - b)))[0]
    return term


def _factors(polynomials: list[Any]) -> list[Any]:
    found = {str(f): f for p in polynomials if not p.is_constant() for f, _ in p.factor()[1]}
    return sorted((f for f in found.values() if f.total_degree() <= _MOST_DEGREE), key=len)


class _Lifting:
    def __init__(self, hunt: Hunt, ring: Ring, levels: list[list[Any]]) -> None:
        compiler = Compiler()
        self._hunt, self._machine = hunt, compiler.machine
        self._levels: list[list[list[Callable[..., Any]]]] = [
            [[compiler.function(ring.written(c), hunt.variables[:k]) for c in ring.coefficients(p, var)] for p in level]
            for k, (var, level) in enumerate(zip(hunt.variables, levels, strict=True))
        ]
        hunt.spend(300 * sum(len(p) for level in levels for p in level))

    def points(self, known: Point, irrational: bool) -> Iterator[Point | None]:
        if len(known) == len(self._levels):
            yield known
            return
        values = self._samples(known)
        yield None
        for value in values:
            if irrational or not isinstance(value, Algebraic):
                yield from self.points((*known, value), irrational)

    def _samples(self, known: Point) -> list[Value]:
        hunt, machine, var = self._hunt, self._machine, self._hunt.variables[len(known)]
        machine.left, roots, values = hunt.allowance, set[Value](), list[Value]()
        for polynomial in self._levels[len(known)]:
            with suppress(NoValueError):
                if any(terms := [coefficient(*known) for coefficient in polynomial]):
                    degree = len(terms) * math.prod(c.degree for c in set(terms) if isinstance(c, Algebraic))
                    machine.charge(degree**2 * (200 + 4 * max(map(bits, terms))))
                    roots.update(real_roots(terms))
        with suppress(NoValueError):
            machine.charge(1500 * len(roots))
            ends = sorted(roots)
            values = _fitting([*(between(a, b) for a, b in pairwise([None, *ends, None])), *ends], var)
        hunt.spend(hunt.allowance - machine.left)
        return values
