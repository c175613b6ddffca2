"""The places of letters in the infinite word that a substitution gives. See docs/provers/substitutions.md."""

from lakatos.prove.protocol import Prover
from lakatos.prove.substitutions import claims

PROVERS: tuple[Prover, ...] = (Prover("substitutions", claims.proofs, cost=12, any_sort=True),)
