"""Whether verdicts that another version of Lakatos stored still stand, as far as can be told at once and without Lean.

The language may have changed its meaning since. So before anything of such a workspace is shown, it is screened.
"""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from lakatos.kernel.terms import Term
from lakatos.knowledge import traces
from lakatos.knowledge.records import ClaimRecord, ProofRecord
from lakatos.knowledge.store import Store, UnreadableClaimError
from lakatos.phrases import counted

CONFIRMING_WORK = 2_000_000
"""The evaluator's allowance for confirming a counterexample while someone waits: some tenths of a second."""
_COMMAND = "upgrade"


@contextmanager
def screened(folder: Path) -> Iterator[Store]:
    """The store, for a command that only reads. It writes only the first time that this version meets old verdicts."""
    with Store(folder) as store:
        records = _unscreened(store)
        if records and not store.database.writable:
            note = "come from another version of Lakatos, and cannot be checked again in a read-only workspace"
            print(f"warning: {counted(len(records), 'verdict')} here {note}", file=sys.stderr)
        elif records:
            screen(store, records)
            report_changes(store, records)
            if suspended := len(store.proofs("library_version = '' AND NOT negated")):
                note = "shown as open until `lakatos verify` has checked the proof again"
                print(f"{counted(suspended, 'theorem is', 'theorems are')} {note}.", file=sys.stderr)
        yield store


def screen(store: Store, records: Sequence[ClaimRecord]) -> None:
    """Withdraw each verdict that is plainly overturned, and suspend each proof of what is now another statement."""
    from lakatos.lean.build import library_version

    run = traces.begin_run(store, _COMMAND)
    for record in records:
        with store.database.transaction():
            _screen(store, record)
            now = store.claim(record.id)
            if now.verdict != record.verdict:
                traces.append(
                    store,
                    run=run,
                    agent_id=traces.Role.SENTINEL.value,
                    action_type="recheck",
                    trigger=None,
                    status="withdrawn",
                    output_link=record.id,
                    next_suggestions=(),
                    queue=f"run {run}",
                    detail={"reason": now.evidence.get("withdrawn_because")},
                )
    traces.end_run(store, run, {"library_version": library_version()})


def report_changes(store: Store, before: Sequence[ClaimRecord]) -> list[ClaimRecord]:
    """Those whose verdict is no longer what it was, each of which is named on standard error."""
    changed = [each for each in before if each.kind != "canary" and store.claim(each.id).verdict != each.verdict]
    for record in changed:
        now = store.claim(record.id)
        reason = now.evidence.get("withdrawn_because")
        print(f"{record.id} was {record.verdict} and is now {now.verdict}: {record.claim}\n  {reason}", file=sys.stderr)
    return changed


def _unscreened(store: Store) -> list[ClaimRecord]:
    computed = store.computed_refutations(unconfirmed=True)
    if not computed and not store.database.column("SELECT 1 FROM proofs LIMIT 1"):
        return []
    from lakatos.lean.build import library_version

    done = "SELECT 1 FROM runs WHERE command = ? AND json_extract(summary, '$.library_version') = ?"
    if store.database.column(done, _COMMAND, library_version()):
        return []
    stale = "id IN (SELECT claim FROM proofs WHERE library_version < ?1 OR library_version > ?1)"
    return [*store.select(stale, library_version()), *computed]


def _screen(store: Store, record: ClaimRecord) -> None:
    try:
        claim = store.formula(record.id)
    except UnreadableClaimError as error:
        return store.withdraw(record.id, error.reason)
    stored = store.proof(record.id)
    if stored is not None and not _states(stored, claim):
        store.suspend(record.id)
    if record.verdict == "proved":
        _glance_at(store, record.id, claim)
    elif record.witness is not None:
        from lakatos.refute.confirmation import Doubt, confirm_stored

        found = confirm_stored(claim, record.witness, CONFIRMING_WORK)
        if not isinstance(found, Doubt):
            store.refute(record.id, found)
        elif found is not Doubt.COSTLY:
            store.withdraw(record.id, f"its counterexample does not confirm, as {found.value}")


def _states(stored: ProofRecord, claim: Term) -> bool:
    from lakatos.kernel.translator import translate

    return translate(claim, negated=stored.negated).text == stored.statement


def _glance_at(store: Store, identity: str, claim: Term) -> None:
    """A statement may read the same while a definition that it names has another meaning."""
    from lakatos.refute.confirmation import DisagreementError, witness_of
    from lakatos.refute.search import glance

    found = glance(claim).counterexample
    if found is not None:
        store.suspend(identity)
        try:
            store.refute(identity, witness_of(claim, found))
        except DisagreementError as error:
            store.withdraw(identity, str(error))
