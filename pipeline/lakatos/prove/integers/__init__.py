"""Procedures for claims about integers. See docs/provers/integers.md.

Each folder holds the provers of one subject. The files here serve several: `goals` looks into a goal, `moves` prepares
one, `polynomials` factors terms, and `kleene` joins three-valued tests. `functions` is the one prover of no subject.
"""

from lakatos.prove.integers import functions
from lakatos.prove.integers.bounds import bounded
from lakatos.prove.integers.congruences import periodic, residues
from lakatos.prove.integers.divisibility import coprime, gcds, lucas_sequences, quotients
from lakatos.prove.integers.equations import diophantine, exponents, monotone, rationals, totients
from lakatos.prove.integers.primes import factorisation, orders, squares, valuations
from lakatos.prove.integers.primes import prover as primes
from lakatos.prove.integers.rounding import floors, roundings
from lakatos.prove.proof.moves import from_start
from lakatos.prove.protocol import Prover

PROVERS: tuple[Prover, ...] = (
    Prover("residues", from_start(residues.prove), cost=8, certain=True),
    Prover("monotone", from_start(monotone.prove), cost=25, any_sort=True),
    Prover("periodic", from_start(periodic.prove), cost=40, certain=True),
    Prover("squares", from_start(squares.prove), cost=45),
    Prover("primes", from_start(primes.prove), cost=55),
    Prover("quotients", from_start(quotients.prove), cost=60),
    Prover("valuations", from_start(valuations.prove), cost=65),
    Prover("lucas_sequences", from_start(lucas_sequences.prove), cost=68, certain=True),
    Prover("gcds", from_start(gcds.prove), cost=70, certain=True),
    Prover("coprime", from_start(coprime.prove), cost=72),
    Prover("totients", from_start(totients.prove), cost=75),
    Prover("bounded", from_start(bounded.prove), cost=100),
    Prover("orders", from_start(orders.prove), cost=110),
    Prover("roundings", from_start(roundings.prove), cost=135),
    Prover("diophantine", from_start(diophantine.prove), cost=140),
    Prover("factorisation", from_start(factorisation.prove), cost=200),
    Prover("functions", from_start(functions.prove), cost=260),
    Prover("exponents", from_start(exponents.prove), cost=280),
    Prover("floors", from_start(floors.prove), cost=420),
    Prover("rationals", from_start(rationals.prove), cost=440),
)
