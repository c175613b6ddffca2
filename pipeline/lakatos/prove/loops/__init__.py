"""Equations between integer programs that count down. See docs/provers/search.md."""

from lakatos.prove.loops import prover
from lakatos.prove.protocol import Prover

PROVERS: tuple[Prover, ...] = (Prover("loops", prover.proofs, cost=90, certain=True),)
