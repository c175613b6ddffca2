"""Multiplicative functions and sums over divisors. See docs/provers/arithmetic.md."""

from lakatos.prove.arithmetic import prover
from lakatos.prove.protocol import Prover

PROVERS: tuple[Prover, ...] = (Prover("multiplicative", prover.proofs, cost=35, certain=True, any_sort=True),)
