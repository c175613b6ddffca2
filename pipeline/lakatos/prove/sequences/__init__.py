"""Procedures for identities among recurrent sequences, sums and products."""

from lakatos.prove.protocol import Prover

PROVERS: tuple[Prover, ...] = ()
