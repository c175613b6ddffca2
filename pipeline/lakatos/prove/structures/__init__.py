"""Claims about lists and data, by induction, rewriting, and lemmas that the prover finds itself."""

from lakatos.prove.protocol import Prover
from lakatos.prove.structures.prover import proofs, short_proofs

PROVERS: tuple[Prover, ...] = (
    Prover("shapes", short_proofs, cost=200, speculative=True, any_sort=True),
    Prover("structures", proofs, cost=700, speculative=True, any_sort=True),
)
