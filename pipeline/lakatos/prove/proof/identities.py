"""Equations between polynomials that hold by expanding them, given multiples of other equations."""

from __future__ import annotations

from collections.abc import Sequence

from lakatos.kernel.terms import Num, Term, children, op, size
from lakatos.kernel.translator import type_name
from lakatos.prove.proof.reasons import ALGEBRA
from lakatos.prove.proof.steps import Argument, Proof, Stated, code, tactic, term

_LONGEST_PLAIN = 120
"""From this many nodes on, `algebra%` is several times cheaper than `algebra`, which is the shorter to read."""


def by_algebra(left: Term, right: Term, multiples: Sequence[tuple[Term, Proof]] = ()) -> Proof:
    """`left - right` must expand to the sum of each `c * (a - b)`, for `c` and a proof of `a = b`."""
    statement = op("eq", left, right)
    if size(statement) + sum(size(c) + size(equation.statement) for c, equation in multiples) <= _LONGEST_PLAIN:
        entries = [_entry(c, equation) for c, equation in multiples]
        return tactic(statement, ALGEBRA, "algebra {}", entries) if entries else tactic(statement, ALGEBRA, "algebra")
    entries = [code("{} : {} = {} := {}", c, *children(each.statement), Stated(each)) for c, each in multiples]
    return term(statement, ALGEBRA, "algebra% {}, {} = {} using {}", type_name(left.sort), left, right, entries)


def _entry(c: Term, equation: Proof) -> Argument:
    if c == Num(1, c.sort):
        return Stated(equation)
    return code("-{}", Stated(equation)) if c == Num(-1, c.sort) else code("{} * {}", c, Stated(equation))
