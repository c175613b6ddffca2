"""Search, for what no procedure decides. See docs/provers/search.md.

These provers have no certificates. Their proofs are inductions and cases, which end in `omega`, in `grind`, or in the
proof of some procedure.
"""

from lakatos.prove.protocol import Prover
from lakatos.prove.search.automation import plainly, with_grind, with_omega
from lakatos.prove.search.strategies import about_programs, by_induction, by_search

PROVERS: tuple[Prover, ...] = (
    Prover("omega", with_omega, cost=10),
    Prover("grind", with_grind, cost=120),
    Prover("programs", about_programs, cost=130, speculative=True),
    Prover("induction", by_induction, cost=600, speculative=True),
    Prover("search", by_search, cost=5000, speculative=True),
)

BASELINE = Prover("baseline", plainly, cost=1000, speculative=True)
"""What Lean does unaided. It is for the benchmarks, and no part of the portfolio."""
