"""Search, for what no procedure decides."""

from lakatos.prove.protocol import Prover

PROVERS: tuple[Prover, ...] = ()
