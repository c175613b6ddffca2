"""Procedures for congruences, divisibility, and ground and bounded claims."""

from lakatos.prove.integers import (
    bounded,
    compute,
    floors,
    functions,
    gcds,
    lucas_sequences,
    periodic,
    primes,
    quotients,
    residues,
    valuations,
    witnesses,
)
from lakatos.prove.protocol import Prover

PROVERS: tuple[Prover, ...] = (
    Prover("compute", compute.proofs, cost=5, certain=True),
    Prover("residues", residues.proofs, cost=8, certain=True),
    Prover("periodic", periodic.proofs, cost=40),
    Prover("quotients", quotients.proofs, cost=60),
    Prover("valuations", valuations.proofs, cost=65),
    Prover("gcds", gcds.proofs, cost=70),
    Prover("primes", primes.proofs, cost=55),
    Prover("bounded", bounded.proofs, cost=100),
    Prover("lucas_sequences", lucas_sequences.proofs, cost=68),
    Prover("functions", functions.proofs, cost=260),
    Prover("floors", floors.proofs, cost=420),
    Prover("witnesses", witnesses.proofs, cost=300),
)
