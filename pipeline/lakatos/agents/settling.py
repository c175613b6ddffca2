"""Putting a user's claims on the board, and reading off what became of them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from lakatos.agents.engine import Engine, running
from lakatos.agents.plan import Plan, Progress
from lakatos.agents.staffing import Staffing
from lakatos.agents.verifier import restated
from lakatos.kernel.lowering import lower
from lakatos.knowledge.results import Result, result_of
from lakatos.knowledge.store import Store
from lakatos.knowledge.traces import Role, Trace
from lakatos.language.theory import Claim

_BATCH = 128


def settle(
    store: Store, claims: Sequence[Claim], plan: Plan, staffing: Staffing, proof: str | None = None
) -> Iterator[Result]:
    """A result for each claim, in their order, as soon as it and those before it are settled."""
    for claim in claims:
        lower(claim.formula)  # what cannot be translated is refused before anything starts
    staffing = replace(staffing, jobs=staffing.jobs if staffing.ray else min(staffing.size, max(1, len(claims))))
    with running(store, "prove", plan, None, staffing) as engine:
        if plan.prover is not None:
            _ = engine.provers.bidders
        engine.refresh()
        for start in range(0, len(claims), _BATCH):
            yield from settle_batch(engine, claims[start : start + _BATCH], proof)
        engine.refresh()
        engine.crew.board.finish(claims=len(claims))


def settle_batch(engine: Engine, claims: Sequence[Claim], proof: str | None = None) -> list[Result]:
    """A claim that the store calls proved goes through the gate again: `proved` always means just now.

    A `proof` is offered for each claim in place of the provers' efforts.
    """
    store, board, queue = engine.crew.store, engine.crew.board, engine.crew.queues[0]
    desk, latest = board.desk(Role.USER), dict[str | None, Trace]()

    def listen(trace: Trace) -> None:
        if "progress" in trace.detail:
            latest[trace.output_link] = trace

    with store.database.transaction():
        identities = [store.add(claim.formula, "claim", claim.name).id for claim in claims]
        for identity in dict.fromkeys(identities):
            if proof is not None:
                desk.post("proof", "submitted", identity, queue, Role.GATE, proof=proof)
            elif stored := store.proof(identity):
                engine.recheck(stored, queue)
            else:
                store.reopen(identity)  # a verdict with no proof behind it counts for nothing
                desk.post("claim", "stated", identity, queue, Role.VERIFIER)
    board.listeners.append(listen)
    try:
        engine.drain()
    finally:
        board.listeners.remove(listen)
    results = []
    for claim, identity in zip(claims, identities, strict=True):
        last, record = latest[identity], store.claim(identity)
        result = result_of(claim, record.verdict, restated(record.evidence, claim.formula), Progress.of(last).seconds)
        if proof is not None and last.status == "rejected":
            result = result if record.verdict == "refuted" else result_of(claim, "open", {}, result.seconds)
            result = replace(result, stopped=f"rejected: {last.detail['reason']}")
        elif stored := store.proof(identity):
            result = replace(result, prover=stored.prover)
        results.append(result)
    return results
