"""Explaining stored claims. A theorem that has no account in words is proved again, for the sake of one."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from lakatos.api.running import Options, running
from lakatos.knowledge.explanation import Explanation, explanation
from lakatos.knowledge.lookup import resolve
from lakatos.knowledge.standing import screened
from lakatos.knowledge.store import Store


def explain(folder: Path, reference: str) -> Explanation:
    with screened(folder) as store:
        identity = resolve(store, reference).id
        find_outlines(store, [identity])
        return explanation(store, identity)


def find_outlines(store: Store, identities: Sequence[str]) -> None:
    """Only this needs Lean, and only for proofs that an earlier version stored."""
    proofs = [stored for stored in map(store.proof, identities) if stored and not stored.negated]
    untold = [stored.claim for stored in proofs if stored.prover != "user" and not store.outline(stored.claim)]
    if untold:
        from lakatos.agents.upkeep import prove_again

        with running(store, "explain", Options().for_at_most(len(untold))) as run:
            prove_again(run, untold)
            run.board.finish()
