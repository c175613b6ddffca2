"""Statements about the reals with quantifiers, `minimum` and `maximum`. See docs/solve.md."""

from lakatos.prove.elimination import cells, irrationals, radicals
from lakatos.prove.protocol import Prover

PROVERS: tuple[Prover, ...] = (
    Prover("elimination", cells.early, cost=60, certain=True),
    Prover("irrationals", irrationals.proofs, cost=400),
    Prover("cells", cells.late, cost=450, certain=True),
    Prover("radicals", radicals.proofs, cost=460),
)
