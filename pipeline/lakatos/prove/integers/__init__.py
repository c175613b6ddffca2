"""Procedures for congruences, divisibility, and ground and bounded claims."""

from lakatos.prove.integers import bounded, compute, periodic, residues
from lakatos.prove.protocol import Prover

PROVERS: tuple[Prover, ...] = (
    Prover("compute", compute.proofs, cost=5, certain=True),
    Prover("residues", residues.proofs, cost=8, certain=True),
    Prover("periodic", periodic.proofs, cost=40),
    Prover("bounded", bounded.proofs, cost=100),
)
