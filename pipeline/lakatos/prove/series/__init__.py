"""Recurrences and formulas for the coefficients of power series. See docs/provers/series.md."""

from lakatos.prove.protocol import Prover
from lakatos.prove.series import congruences, recurrences

PROVERS: tuple[Prover, ...] = (
    Prover("series", recurrences.of_series, cost=90, certain=True, any_sort=True),
    Prover("convolutions", recurrences.of_convolutions, cost=110, any_sort=True),
    Prover("sections", congruences.proofs, cost=80, certain=True, any_sort=True),
)
