"""Claims about lists and data, by induction, rewriting, and lemmas that the prover finds itself."""

from lakatos.prove.protocol import Prover
from lakatos.prove.structures.prover import proofs

PROVERS: tuple[Prover, ...] = (Prover("structures", proofs, cost=700, speculative=True, any_sort=True),)
