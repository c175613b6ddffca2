"""Recurrences and formulas for counts of words, by transfer matrices."""

from lakatos.prove.counting.words import claims
from lakatos.prove.protocol import Prover

PROVERS: tuple[Prover, ...] = (Prover("words", claims.proofs, cost=15, certain=True, any_sort=True),)
