"""Procedures for identities among recurrent sequences, sums, products and binomials."""

from lakatos.prove.protocol import Prover
from lakatos.prove.sequences import corollaries, identities

PROVERS: tuple[Prover, ...] = (
    Prover("corollary", corollaries.proofs, cost=20, certain=True),
    Prover("recurrences", identities.proofs, cost=95, certain=True, any_sort=True),
)
