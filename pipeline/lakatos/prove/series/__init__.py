"""Recurrences and formulas for the coefficients of power series. See docs/provers/series.md."""

from lakatos.prove.protocol import Prover
from lakatos.prove.series import recurrences

PROVERS: tuple[Prover, ...] = (Prover("series", recurrences.proofs, cost=90, certain=True, any_sort=True),)
