"""Changes of the target that lose nothing, and that several provers begin with."""

from __future__ import annotations

from lakatos.algebra.ring import Ring, content
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Op, op
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.reasons import ALGEBRA
from lakatos.prove.proof.steps import Stated, tactic

_CASTS = {"eq": "Rat.intCast_inj", "le": "Rat.intCast_le_intCast", "lt": "Rat.intCast_lt_intCast"}


def in_integers(goal: Goal) -> Goal | None:
    """A comparison of polynomials in integers that is one of rationals only because it divides by a numeral."""
    match goal.target:
        case Op("eq" | "le" | "lt" as name, (a, b)) if a.sort is Scalar.RAT:
            ring = Ring.of(a, b)
        case _:
            return None
    if any(atom.sort is not Scalar.INT for atom in ring.atoms):
        return None
    sides = ring.polynomial(a), ring.polynomial(b)
    whole = op(name, *(ring.term(side * content(*sides).denominator) for side in sides))
    template = "have h := {}.2 {}\ntry push_cast at h\ngrind"
    return goal.moved(lambda proof: tactic(goal.target, ALGEBRA, template, _CASTS[name], Stated(proof)), whole)
