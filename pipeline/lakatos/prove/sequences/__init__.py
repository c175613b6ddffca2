"""Procedures for recurrent sequences, sums, products and binomials."""

from lakatos.prove.protocol import Prover
from lakatos.prove.sequences import ansatz, closure, corollaries, identities, ratios, redefinition

PROVERS: tuple[Prover, ...] = (
    Prover("corollary", corollaries.proofs, cost=20, certain=True),
    Prover("ansatz", ansatz.proofs, cost=25, certain=True),
    Prover("recurrences", identities.proofs, cost=95, certain=True, any_sort=True),
    Prover("convexity", ratios.of_products, cost=490, certain=True, any_sort=True),
    Prover("ratios", ratios.proofs, cost=510, certain=True, any_sort=True),
    Prover("closure", closure.proofs, cost=540, speculative=True, certain=True),
    Prover("redefinition", redefinition.proofs, cost=550, speculative=True, any_sort=True),
)
