"""Eliminating quantifiers: the set on which a goal holds, as a short statement about signs of polynomials."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import TypeAlias

from lakatos.algebra.decision.certificates import SignReason
from lakatos.algebra.decision.goals import Goal
from lakatos.algebra.decision.reasoning import Cell, Reasoner
from lakatos.algebra.decision.space import Factor, Point
from lakatos.algebra.operations import product_of
from lakatos.algebra.ring import Polynomial
from lakatos.evaluate.guards import MIRROR
from lakatos.evaluate.rationals import from_flint
from lakatos.kernel.terms import TRUE, Num, Op, Term, Var, conjunction, number

_Signs: TypeAlias = Mapping[Factor, int]
Clause: TypeAlias = dict[Factor, tuple[int, ...]]
"""The signs that each polynomial may have."""

_RELATIONS = {(-1,): "lt", (0,): "eq", (1,): "gt", (-1, 0): "le", (0, 1): "ge", (-1, 1): "ne"}


def regions(reasoner: Reasoner, goal: Goal, cells: Sequence[Cell], variables: Sequence[Var]) -> list[Term]:
    """Written conjunctions whose union is where the goal holds."""
    return [statement(clause, variables) for clause in describe(reasoner, goal, cells, len(variables))]


def describe(reasoner: Reasoner, goal: Goal, cells: Sequence[Cell], dimension: int) -> list[Clause]:
    """Clauses whose union is where the goal holds. `cells` cover the space with the goal's reasons.

    The signs of the polynomials in those reasons settle the goal. Every combination of them that occurs is listed, and
    a description is then chosen freely on those that do not.
    """
    factors = list(dict.fromkeys(factor for cell in cells if cell.reason.holds for factor in cell.reason.signs))

    def signs_at(point: Point) -> SignReason:
        return SignReason(reasoner.explain(goal, point).holds, {f: reasoner.space.sign(f, point) for f in factors})

    occurring = [cell.reason for cell in reasoner.cells(signs_at, dimension)]
    inside = [reason.signs for reason in occurring if reason.holds]
    outside = [reason.signs for reason in occurring if not reason.holds]
    for factor in sorted(factors, key=_intricacy, reverse=True):
        rest = [f for f in factors if f is not factor]
        if _patterns(rest, inside).isdisjoint(_patterns(rest, outside)):
            factors = rest
    clauses: list[Clause] = []
    for signs in sorted(inside, key=lambda signs: [signs[f] for f in factors].count(0)):
        if not any(_allows(clause, signs) for clause in clauses):
            reasoner.space.spend(1 + len(outside) * len(factors) // 20)
            clauses.append(_widened({f: (signs[f],) for f in factors}, inside, outside))
    for clause in clauses[::-1]:
        others = [other for other in clauses if other is not clause]
        if all(any(_allows(other, signs) for other in others) for signs in inside):
            clauses = others
    return clauses


def _patterns(factors: Sequence[Factor], cells: Sequence[_Signs]) -> set[tuple[int, ...]]:
    """The combinations of signs that these polynomials have."""
    return {tuple(signs[factor] for factor in factors) for signs in cells}


def _intricacy(factor: Factor) -> tuple[int, int, int]:
    return int(factor.polynomial.total_degree()), len(factor.polynomial), factor.depth


def _allows(clause: Clause, signs: _Signs) -> bool:
    return all(signs[factor] in allowed for factor, allowed in clause.items())


def _widened(clause: Clause, inside: Sequence[_Signs], outside: Sequence[_Signs]) -> Clause:
    """Drop each condition, or else loosen it where that gains something, as long as nothing outside gets in."""
    for factor in sorted(clause, key=_intricacy, reverse=True):
        rest = {f: allowed for f, allowed in clause.items() if f is not factor}
        if not any(_allows(rest, signs) for signs in outside):
            clause = rest
            continue
        barred = {signs[factor] for signs in outside if _allows(rest, signs)}
        clause[factor] = tuple(sorted({signs[factor] for signs in inside if _allows(rest, signs)} - barred))
    return clause


def statement(clause: Clause, variables: Sequence[Var]) -> Term:
    ordered = sorted(clause, key=lambda factor: (factor.depth, _intricacy(factor)))
    return conjunction(comparison(f, clause[f], variables) for f in ordered) if clause else TRUE


def comparison(factor: Factor, signs: tuple[int, ...], variables: Sequence[Var]) -> Term:
    """Solved for its last variable if that is easy, and otherwise with the positive terms on the left."""
    relation = _RELATIONS[signs]
    if factor.degree == 1 and factor.coefficients[1].is_constant():
        scale = factor.coefficients[1].leading_coefficient()
        value = written(-factor.coefficients[0] / scale, variables)
        return Op(relation if scale > 0 else MIRROR[relation], (variables[factor.depth], value))
    ring = factor.polynomial.context()
    left = ring.from_dict({powers: c for powers, c in factor.polynomial.terms() if c > 0 and any(powers)})
    return Op(relation, (written(left, variables), written(left - factor.polynomial, variables)))


def written(polynomial: Polynomial, variables: Sequence[Var]) -> Term:
    """As an answer is read: unlike `Ring.written`, it opens with a positive term, and has `x/2` for `1/2*x`."""
    terms = sorted(polynomial.terms(), key=lambda term: -sum(term[0]))
    if terms and terms[0][1] < 0:
        terms.sort(key=lambda term: bool(term[1] < 0))
    total: Term | None = None
    for powers, c in terms:
        size = Fraction(from_flint(c)) * (1 if total is None or c > 0 else -1)
        parts = [v if k == 1 else Op("pow", (v, Num(int(k)))) for v, k in zip(variables, powers, strict=False) if k]
        term = _monomial(size, parts)
        total = term if total is None else Op("add" if c > 0 else "sub", (total, term))
    return Num(0) if total is None else total


def _monomial(size: Fraction, parts: Sequence[Term]) -> Term:
    if not parts:
        return number(size)
    match size.numerator:
        case 1:
            product = product_of(parts)
        case -1:
            product = product_of([Op("neg", (parts[0],)), *parts[1:]])
        case top:
            product = product_of([Num(top), *parts])
    return product if size.denominator == 1 else Op("div", (product, Num(size.denominator)))
