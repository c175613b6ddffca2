"""Side conditions that multiply an index by a parameter, such as `0 <= d*n - d*k` for the top of a binomial."""

from __future__ import annotations

from functools import lru_cache

from lakatos.algebra.ring import Ring, affine, narrowed, normal
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Op, Term, Var, free_variables, op
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.identities import by_algebra
from lakatos.prove.proof.linear import opaque_atoms, slack
from lakatos.prove.proof.matching import symbol
from lakatos.prove.proof.reasons import ARITHMETIC
from lakatos.prove.proof.signs import justify
from lakatos.prove.proof.steps import Proof, Stated, lemma


@lru_cache(maxsize=1024)
def by_collecting(goal: Goal, statement: Term) -> Proof | None:
    """The terms with one variable are collected, as in `(n - k - 1)*d + d`, so that each part has a plain sign."""
    excess = _excess(statement)
    if excess is None or not any(symbol(atom) == "mul" for atom in opaque_atoms(excess) or ()):
        return None
    if not all(isinstance(atom, Var) for atom in Ring.of(excess).atoms):
        return None
    for var in free_variables(excess):
        slope, rest = affine(excess, var) or (Num(0), excess)
        least = goal.least(slope) if free_variables(slope) else None
        if least is None:
            continue
        collected = normal(slope - least) * var + normal(rest + least * var)
        if plain := justify(goal, op("le", 0, collected)):
            same = by_algebra(collected, excess)
            fact = lemma(op("le", 0, excess), ARITHMETIC, "le_of_le_of_eq", Stated(plain), Stated(same))
            return justify(goal.given(fact), statement)
    return None


def _excess(statement: Term) -> Term | None:
    """An integer whose being at least 0 gives the statement."""
    match statement:
        case Op("ne", (number, Num(0))):
            whole = number if number.sort is Scalar.INT else narrowed(number)
            return None if whole is None else whole - 1
    return slack(statement)
