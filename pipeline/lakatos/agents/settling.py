"""A user's claims: each is stored and made a task, and its result is told once the schedule has settled it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from lakatos.agents.run import Run
from lakatos.agents.schedule import settle_in_order
from lakatos.agents.trial import Task
from lakatos.efforts import Efforts, Known
from lakatos.kernel.identity import claim_id
from lakatos.knowledge.filing import Prepared, file_claim, prepare
from lakatos.knowledge.records import ClaimRecord, ProofRecord
from lakatos.knowledge.results import Result
from lakatos.knowledge.store import Store
from lakatos.knowledge.traces import Role, Trace
from lakatos.language.theory import Claim
from lakatos.outcomes import Proof

_BATCH = 32
"""Fewer claims than these are stored sooner by the head alone."""
_BATCH_SECONDS = 10


def settle_claims(
    run: Run,
    claims: Sequence[Claim],
    efforts: Efforts,
    *,
    proof: Proof | None = None,
    using: Mapping[str, str] | None = None,
    again: bool = False,
) -> Iterator[Result]:
    """A user's claims. A `proof` stands in for the provers, and `using` for the workspace's theorems."""
    store = run.store
    if again:
        records = (store.claim(claim_id(claim.formula)) for claim in claims)
    else:
        records = (file_claim(store, *each) for each in zip(claims, _prepared(run, claims), strict=True))
    tasks = (_stated(run, claim, record, efforts, proof) for claim, record in zip(claims, records, strict=True))
    for place, trial in settle_in_order(run, tasks, using):
        yield run.recorder.result(claims[place], trial)


def _prepared(run: Run, claims: Sequence[Claim]) -> list[Prepared | None]:
    """The workers share what the head would do for many claims. What they leave undone, it does itself."""
    if len(claims) < _BATCH:
        return [None] * len(claims)
    batches = [[claim.formula for claim in claims[start : start + _BATCH]] for start in range(0, len(claims), _BATCH)]
    futures = [run.start_job(partial(prepare, batch), _BATCH_SECONDS) for batch in batches]
    prepared: list[Prepared | None] = []
    for batch, future in zip(batches, futures, strict=True):
        prepared += future.result().value or [None] * len(batch)
    return prepared


def _stated(run: Run, claim: Claim, record: ClaimRecord, efforts: Efforts, offered: Proof | None) -> Task:
    """What the store calls proved goes through the gate again: `proved` always means just now."""
    store, post = run.store, run.board.post
    if offered is not None:
        trace = post(Role.USER, "proof", "submitted", claim=record.id, to=Role.GATE, text=offered.text)
        return Task(trace, claim.formula, efforts, offered=offered)
    known = Known(witness=record.witness)
    if stored := store.proof(record.id):
        proof = Proof(claim.formula, stored.proof, stored.prover, negated=stored.negated)
        return Task(post_recheck(run, stored), claim.formula, efforts, known, stored=proof)
    withdraw_if_groundless(store, record)
    return Task(post(Role.USER, "claim", "stated", claim=record.id, to=Role.VERIFIER), claim.formula, efforts, known)


def post_recheck(run: Run, stored: ProofRecord) -> Trace:
    post = run.board.post
    return post(Role.SENTINEL, "recheck", "submitted", claim=stored.claim, to=Role.GATE, proof=stored.proof)


def withdraw_if_groundless(store: Store, record: ClaimRecord) -> None:
    """Of a claim that has no proof."""
    if record.verdict == "proved" or (record.verdict == "refuted" and record.witness is None):
        store.withdraw(record.id, "nothing was stored to show it")
