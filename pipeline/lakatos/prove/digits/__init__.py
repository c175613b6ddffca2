"""Induction on digits, for recursions that halve their argument. See docs/provers/digits.md."""

from lakatos.prove.digits import prover
from lakatos.prove.protocol import Prover

PROVERS: tuple[Prover, ...] = (Prover("digits", prover.proofs, cost=30, certain=True, any_sort=True),)
