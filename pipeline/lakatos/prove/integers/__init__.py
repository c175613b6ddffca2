"""Procedures for congruences, divisibility, and ground and bounded claims."""

from lakatos.prove.integers import residues
from lakatos.prove.protocol import Prover

PROVERS: tuple[Prover, ...] = (Prover("residues", residues.proofs, cost=8, certain=True),)
