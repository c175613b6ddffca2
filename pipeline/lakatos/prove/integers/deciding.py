"""`computation.decision` as text."""

from lakatos.kernel.terms import Term
from lakatos.prove import computation
from lakatos.prove.computation.dry_run import AFFORDABLE
from lakatos.prove.proof.printer import tactics

DECIDE = "decide +kernel"


def decision(statement: Term, allowance: int = AFFORDABLE) -> str | None:
    proof = computation.decision(statement, allowance)
    return proof and tactics(proof)
