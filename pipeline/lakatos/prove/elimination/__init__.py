"""Statements about the reals with quantifiers, `minimum` and `maximum`. See docs/solve.md."""

from lakatos.prove.elimination import cells
from lakatos.prove.protocol import Prover

PROVERS: tuple[Prover, ...] = (Prover("elimination", cells.proofs, cost=400, certain=True),)
