"""Equations and inequalities over the integers, rationals and reals. See docs/provers/inequalities.md."""

from lakatos.prove.inequalities import algebra, growth
from lakatos.prove.protocol import Prover

PROVERS: tuple[Prover, ...] = (
    Prover("inequalities", algebra.proofs, cost=150, certain=True, any_sort=True),
    Prover("growth", growth.proofs, cost=500, certain=True, any_sort=True),
)
