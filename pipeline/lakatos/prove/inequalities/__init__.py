"""Equations and inequalities over the integers, rationals and reals. See docs/provers/inequalities.md."""

from lakatos.prove.inequalities import growth, prover
from lakatos.prove.inequalities.means import prover as means
from lakatos.prove.protocol import Prover

PROVERS: tuple[Prover, ...] = (
    Prover("means", means.proofs, cost=140, any_sort=True),
    Prover("inequalities", prover.proofs, cost=150, certain=True, any_sort=True),
    Prover("growth", growth.proofs, cost=500, certain=True, any_sort=True),
)
