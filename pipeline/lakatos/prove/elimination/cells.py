"""Decides first-order statements about the reals, built from polynomials, `/`, `sqrt`, `abs`, `min`, `max`, `if`,
`minimum`, `maximum` and `root`. Only the budget limits it.

The certificate cuts the line of each variable into cells, and `Elimination.Certificate.proves` checks it.
"""

from __future__ import annotations

from collections.abc import Iterator

from lakatos.budget import Meter
from lakatos.language.no_value import TooCostlyError
from lakatos.language.terms import Term
from lakatos.prove.elimination.writing import proof_text
from lakatos.prove.protocol import Session
from lakatos.refute.decision.formulas import OutsideError, reify
from lakatos.refute.decision.reasoning import Reasoner


def proofs(goal: Term, session: Session) -> Iterator[str]:
    if (proof := decide(goal, session.meter)) is not None:
        yield proof


def decide(goal: Term, meter: Meter) -> str | None:
    """A proof, unless the goal is false, outside the class or too costly."""
    try:
        formula, reasoner = reify(goal), Reasoner(meter)
        reason = reasoner.explain(reasoner.goals.of(formula, True))
    except (OutsideError, TooCostlyError):
        return None
    return proof_text(formula, reason.proof) if reason.holds else None
