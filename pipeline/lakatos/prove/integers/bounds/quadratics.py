"""Equations `a*y^2 + b*y + c = 0` with a numeral `a`, where `b` and `c` are polynomials in other integers.

Completing the square shows that the discriminant is not negative, which bounds the others on an ellipse. Once they have
values, only the two roots need be tried for `y`.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from lakatos.algebra.ring import Ring, is_tame
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Op, Term, Var, children, free_variables, op
from lakatos.prove.integers.bounds.enumeration import exhaust
from lakatos.prove.integers.bounds.ranges import Range
from lakatos.prove.proof.cases import on_alternatives
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.identities import by_algebra
from lakatos.prove.proof.reasons import law
from lakatos.prove.proof.steps import Proof, Stated, lemma

_SQUARE = law("completing the square")


def discriminants(goal: Goal) -> Iterator[Proof]:
    """That they are not negative, where a mixed term such as `x*y` hides that from interval arithmetic."""
    for z, square in _squares(goal):
        if len(free_variables(z)) > 1:
            yield lemma(op("le", 0, children(square.statement)[1]), _SQUARE, "nonneg_of_square", Stated(square))


def exhaust_by_roots(goal: Goal, hull: Mapping[Term, Range], allowance: int) -> Proof | None:
    """As `exhaust`, with a case for each root of the first such equation."""
    for z, square in _squares(goal):
        root = op("isqrt", children(square.statement)[1])
        either = lemma(op("or", op("eq", z, root), op("eq", z, -root)), _SQUARE, "eq_isqrt_or_neg", Stated(square))
        return on_alternatives(goal, either).by(lambda case: exhaust(case, hull, allowance))
    return None


def _squares(goal: Goal) -> Iterator[tuple[Term, Proof]]:
    """Each `z = 2*a*y + b`, with a proof that `z*z` is the discriminant."""
    for fact in goal.facts:
        match fact.statement:
            case Op("eq", (left, right)) if left.sort is Scalar.INT and is_tame(fact.statement):
                ring = Ring.of(left, right)
            case _:
                continue
        if len(ring.atoms) < 2 or not all(isinstance(atom, Var) for atom in ring.atoms):
            continue
        for y in reversed(ring.atoms):
            match ring.coefficients(ring.polynomial(left - right), y):
                case c, b, a if a.is_constant():
                    z, discriminant = ring.term(2 * a * ring.generator(y) + b), ring.term(b * b - 4 * a * c)
                    yield z, by_algebra(z * z, discriminant, [(ring.term(4 * a), fact)])
