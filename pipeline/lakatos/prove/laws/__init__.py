"""What is known of each function, as one table that every prover reads. A file holds the `LAWS` of one function."""

from lakatos.prove.laws.law import Inference, LawKind, Summand
from lakatos.prove.laws.notation import BOUND, DESCRIPTION, DIVISIBILITY, IDENTITY, NEIGHBOUR, SIGN, UNFOLDING, WITNESS
from lakatos.prove.laws.table import about, between, dividing

__all__ = [
    "BOUND",
    "DESCRIPTION",
    "DIVISIBILITY",
    "IDENTITY",
    "NEIGHBOUR",
    "SIGN",
    "UNFOLDING",
    "WITNESS",
    "Inference",
    "LawKind",
    "Summand",
    "about",
    "between",
    "dividing",
]
