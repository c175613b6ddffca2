"""Checking again what another version of Lakatos or Lean left in a workspace, and withdrawing what does not stand."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from lakatos.agents.run import Run
from lakatos.agents.schedule import settle_in_order
from lakatos.agents.settling import post_recheck, withdraw_if_groundless
from lakatos.agents.trial import Task
from lakatos.efforts import Efforts, Known, for_a_claim
from lakatos.kernel.gate import SECONDS
from lakatos.knowledge.records import ClaimRecord, ProofRecord
from lakatos.knowledge.standing import report_changes, screen
from lakatos.knowledge.store import Store
from lakatos.knowledge.traces import Role
from lakatos.lean.build import library_version, set_up
from lakatos.lean.cache import tell
from lakatos.outcomes import Proof
from lakatos.phrases import counted

_REPROVING_SECONDS = 30


def stale_proofs(store: Store, lean_version: str) -> list[ProofRecord]:
    return store.stale_proofs(library_version(), lean_version)


def refresh(run: Run, *, every_counterexample: bool = False) -> list[ClaimRecord]:
    """Returns the claims that lost their verdict, as they were. Like setting up Lean, this is in no command's time."""
    store = run.store
    stale = stale_proofs(store, run.gate.lean_version)
    computed = store.computed_refutations(unconfirmed=not every_counterexample)
    before = [*(store.claim(stored.claim) for stored in stale), *computed]
    if not before:
        return []
    if stale:
        tell(f"Lakatos or Lean has changed: checking {counted(len(stale), 'stored proof')} again.")
        set_up()  # a proof that fails is withdrawn, so it must not fail for want of a module
    screen(store, before)
    failed = _recheck(run, stale_proofs(store, run.gate.lean_version))
    unsettled = {stored.claim for stored in failed}
    unsettled |= {each.id for each in before if store.claim(each.id).verdict != each.verdict}
    unsettled = set(filter(store.readable, unsettled))
    if unsettled:
        tell(f"Settling {counted(len(unsettled), 'claim')} again.")
    _settle(run, [store.claim(each.id) for each in before if each.id in unsettled], _reproving(run))
    for stored in failed:  # one by one, as what an old proof cites may have been found again
        if _is_stale(store, stored) and _recheck(run, [stored]):
            store.withdraw_proof(stored.claim, "its proof no longer checks, and no other was found")
    _settle(run, store.computed_refutations(unconfirmed=not every_counterexample), Efforts(seconds=SECONDS))
    return report_changes(store, before)


def prove_again(run: Run, identities: Sequence[str]) -> None:
    """Seeks new proofs of theorems. One for which none is found keeps its old proof, and so do those that use them."""
    refresh(run)
    untold = [each for each in identities if run.store.proof(each) and not run.store.outline(each)]
    with run.recorder.transaction():
        for identity in untold:
            run.store.suspend(identity)
    _settle(run, [run.store.claim(identity) for identity in untold], _reproving(run))
    refresh(run)


def _reproving(run: Run) -> Efforts:
    return replace(for_a_claim(replace(run.efforts, adviser=None, only=None), _REPROVING_SECONDS), last_hunt=None)


def _is_stale(store: Store, old: ProofRecord) -> bool:
    stored = store.proof(old.claim)
    return stored is not None and stored.library_version != library_version()


def _recheck(run: Run, stale: Sequence[ProofRecord]) -> list[ProofRecord]:
    """Those that fail are suspended and not yet withdrawn, so that a run which is interrupted loses none."""
    futures, failed = [], []
    with run.recorder.transaction():
        traces = [post_recheck(run, stored) for stored in stale]
    for stored, trace in zip(stale, traces, strict=True):
        claim, witness = run.store.formula(stored.claim), run.store.claim(stored.claim).witness
        proof = Proof(claim, stored.proof, stored.prover, negated=stored.negated)
        futures.append(run.start(Task(trace, claim, Efforts(seconds=SECONDS), Known(witness=witness), offered=proof)))
    for stored, future in zip(stale, futures, strict=True):
        trial = future.result()
        with run.recorder.transaction():
            run.file(trial)
            if trial.theorem is None:
                run.store.suspend(stored.claim)
                failed.append(stored)
    return failed


def _settle(run: Run, records: Sequence[ClaimRecord], efforts: Efforts) -> None:
    def tasks() -> Iterator[Task]:
        for record in records:
            if run.store.proof(record.id) is None:
                withdraw_if_groundless(run.store, record)
            trace = run.board.post(Role.SENTINEL, "recheck", "restated", claim=record.id, to=Role.VERIFIER)
            yield Task(trace, run.store.formula(record.id), efforts, Known(witness=record.witness))

    for _ in settle_in_order(run, tasks()):
        pass
