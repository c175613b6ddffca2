"""Procedures for congruences, divisibility, and ground and bounded claims."""

from lakatos.prove.protocol import Prover

PROVERS: tuple[Prover, ...] = ()
