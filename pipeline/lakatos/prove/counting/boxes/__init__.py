"""Counts and sums over a fixed number of cells whose ranges grow, by the generating functions of polyhedra."""

from lakatos.prove.counting.boxes import prover
from lakatos.prove.protocol import Prover

PROVERS: tuple[Prover, ...] = (Prover("boxes", prover.proofs, cost=98, certain=True, any_sort=True),)
