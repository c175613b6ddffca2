"""Sequences that have a closed form on each residue class, from some index on."""

from lakatos.prove.classes import prover
from lakatos.prove.protocol import Prover

PROVERS: tuple[Prover, ...] = (Prover("classes", prover.proofs, cost=85, certain=True, any_sort=True),)
