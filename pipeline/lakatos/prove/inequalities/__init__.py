"""Procedures for polynomial and rational equations and inequalities."""

from lakatos.prove.protocol import Prover

PROVERS: tuple[Prover, ...] = ()
