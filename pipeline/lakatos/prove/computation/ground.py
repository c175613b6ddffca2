"""Ground claims about lists, data, searches and series: Lean runs the definitions. Complete, up to cost."""

from __future__ import annotations

from collections.abc import Iterator

from lakatos.algebra.operations import has_quantifier
from lakatos.kernel.terms import Term, is_arithmetic
from lakatos.kernel.translator import decidable
from lakatos.prove.proof.reasons import COMPUTATION
from lakatos.prove.proof.steps import Proof, computation, tactic
from lakatos.prove.protocol import Prover, Session


def proofs(claim: Term, _: Session) -> Iterator[Proof]:
    """The kernel is stuck at a function whose measure is a pair, and at equality of a type that holds a list of itself.

    `cbv` then rewrites by the equations.
    """
    if is_arithmetic(claim):
        return
    if decidable(claim):
        yield computation(claim)
    if decidable(claim) or not has_quantifier(claim):
        yield tactic(claim, COMPUTATION, "cbv <;> simp")


GROUND = Prover("ground", proofs, cost=6, any_sort=True)
