"""Provers for identities among sums, products, binomials and recurrent sequences."""

from lakatos.prove.protocol import Prover
from lakatos.prove.sequences import identities

PROVERS: tuple[Prover, ...] = (Prover("recurrences", identities.proofs, cost=200, certain=True),)
