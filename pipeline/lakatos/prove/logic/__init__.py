"""Connectives and quantifiers, between the procedures that want their goals in one shape. See docs/provers/logic.md."""

from lakatos.prove.logic import connectives, forward, presburger
from lakatos.prove.logic.unknowns import prover as unknowns
from lakatos.prove.logic.witnesses import prover as witnesses
from lakatos.prove.proof.moves import from_start
from lakatos.prove.protocol import Prover

PROVERS: tuple[Prover, ...] = (
    Prover("presburger", from_start(presburger.prove), cost=50),
    Prover("unknowns", unknowns.proofs, cost=85, any_sort=True),
    Prover("forward", forward.proofs, cost=170),
    Prover("witnesses", from_start(witnesses.prove), cost=300),
    Prover("logic", connectives.proofs, cost=520),
)
