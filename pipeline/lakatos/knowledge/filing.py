"""Filing a claim or a theorem, with what follows from it in the graph: ranks, and the mark of vacuity."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from lakatos.errors import InputError
from lakatos.kernel.identity import claim_id
from lakatos.kernel.terms import Term
from lakatos.kernel.translator import theorem_name
from lakatos.knowledge.records import ClaimRecord
from lakatos.knowledge.store import Printed, Store, id_in, printed
from lakatos.language.sequent import contradiction
from lakatos.language.theory import Claim

if TYPE_CHECKING:
    from lakatos.kernel.gate import Theorem


class Prepared(NamedTuple):
    texts: Printed
    merit: float
    reasons: tuple[str, ...]


def prepare(claims: Sequence[Term]) -> list[Prepared | None]:
    """The costly part of storing new claims, which a worker can do. `None` stands for a claim that is refused."""
    from lakatos.conjecture.taste.ranking import merit

    prepared: list[Prepared | None] = []
    for claim in claims:
        try:
            texts, found = printed(claim), merit(claim)
            prepared.append(Prepared(texts, found.score, found.reasons))
        except InputError:
            prepared.append(None)
    return prepared


def file_claim(store: Store, claim: Claim, prepared: Prepared | None) -> ClaimRecord:
    """A user's claim is never dropped, so it is ranked at once."""
    is_new = store.find(claim_id(claim.formula)) is None
    record = store.add(claim.formula, "claim", claim.name, prepared.texts if prepared else None)
    if is_new and prepared is not None:
        store.rank(record.id, prepared.merit, prepared.reasons)
    else:
        rank(store, claim.formula)
    return record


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
