"""Recurrences and formulas for the coefficients of power series. See docs/provers/series.md."""

from lakatos.prove.protocol import Prover
from lakatos.prove.series import congruences, recurrences, values

PROVERS: tuple[Prover, ...] = (
    Prover("long_division", values.proofs, cost=5, any_sort=True),
    Prover("series", recurrences.of_series, cost=90, certain=True, any_sort=True),
    Prover("convolutions", recurrences.of_convolutions, cost=110, any_sort=True),
    Prover("paths", recurrences.of_paths, cost=100, certain=True, any_sort=True),
    Prover("sections", congruences.proofs, cost=80, certain=True, any_sort=True),
)
