"""What follows in the graph from a new theorem or a kept claim: ranks, and the mark of vacuity."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lakatos.kernel.identity import claim_id
from lakatos.kernel.terms import Term
from lakatos.kernel.translator import theorem_name
from lakatos.knowledge.store import Store, id_in
from lakatos.language.sequent import contradiction

if TYPE_CHECKING:
    from lakatos.kernel.gate import Theorem


def rank(store: Store, claim: Term) -> None:
    """Bring a claim's merit up to date with the graph."""
    from lakatos.conjecture.taste.ranking import merit

    record = store.claim(claim_id(claim))
    folded = record.parent is not None or record.kind == "lemma"
    found = merit(claim, used_by=len(store.used_by(record.id)), folded=folded)
    store.rank(record.id, found.score, found.reasons)


def file_theorem(store: Store, theorem: Theorem, prover: str) -> None:
    store.admit(theorem, prover)
    identity = claim_id(theorem.claim)
    absurd = contradiction(theorem.claim) if theorem.uses and not theorem.negated else None
    if absurd and theorem_name(absurd) in theorem.uses:  # by name, since its refutation has the same id
        store.note(identity, vacuous=True)
        if store.claim(identity).kind == "conjecture":
            store.set_aside(identity, "nothing meets its hypotheses")
    for name in theorem.uses:
        rank(store, store.formula(id_in(name)))
