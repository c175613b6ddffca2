"""`verify`: the workspace's own records are compared with each other, and then Lean checks every proof afresh."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from lakatos.errors import LakatosError
from lakatos.kernel.identity import fingerprint
from lakatos.kernel.terms import functions_used, types_used
from lakatos.knowledge.lake.layout import Entry
from lakatos.knowledge.lake.verify import verify
from lakatos.knowledge.records import ClaimRecord, ProofRecord
from lakatos.knowledge.store import Store, id_in
from lakatos.language.read.parser import read_printed


@dataclass(frozen=True)
class Failure:
    """A stored verdict that does not stand."""

    id: str
    lean_name: str | None
    claim: str
    reason: str


@dataclass(frozen=True)
class Verification:
    """It passed if there are no `failures`."""

    theorems: int
    refutations: int
    """Those that Lean has checked."""
    counterexamples: int
    """Those that it has not, and that were confirmed afresh."""
    failures: Sequence[Failure]


def _entry(store: Store, stored: ProofRecord, proofs: Mapping[str, ProofRecord]) -> Entry:
    uses = [proofs[used].lean_name if used in proofs else used for used in store.uses(stored.claim)]
    return Entry(store.formula(stored.claim), stored.negated, stored.lean_name, stored.statement, stored.proof, uses)


def audit(store: Store, jobs: int, progress: Callable[[str], None], withdrawn: Sequence[ClaimRecord]) -> Verification:
    """`withdrawn` are the claims that have just lost their verdicts, as they were."""
    store.database.check_integrity()
    with store.database.transaction(write=False):
        proofs = {stored.claim: stored for stored in store.proofs()}
        judged = store.select("verdict = 'proved' OR id IN (SELECT claim FROM proofs)")
        records = {record.id: record for record in judged}
        reasons = {key: fault for key in records if (fault := _fault(store, records[key], proofs.get(key)))}
        reasons |= {key: "its claim is missing" for key in proofs if key not in records}
        entries = [_entry(store, stored, proofs) for key, stored in proofs.items() if key not in reasons]
    for flaw in verify(entries, store.database.folder / "verify", jobs, progress):
        reasons[id_in(flaw.name)] = flaw.reason
    failures = []
    for key, reason in reasons.items():
        lean_name = proofs[key].lean_name if key in proofs else None
        failures.append(Failure(key, lean_name, records[key].claim if key in records else "", reason))
    for record in withdrawn:
        because = store.claim(record.id).evidence.get("withdrawn_because")
        failures.append(Failure(record.id, None, record.claim, f"{record.verdict} was withdrawn: {because}"))
    shown = [stored for key, stored in proofs.items() if key not in records or records[key].kind != "canary"]
    refutations = sum(stored.negated for stored in shown)
    return Verification(len(shown) - refutations, refutations, len(store.computed_refutations()), failures)


def _fault(store: Store, record: ClaimRecord, stored: ProofRecord | None) -> str | None:
    if stored is None:
        return "it is marked as proved, but no proof is stored"
    if record.verdict != ("refuted" if stored.negated else "proved"):
        return f"it is marked as {record.verdict}, which is not what its proof shows"
    if id_in(stored.lean_name) != record.id:
        return f"its proof is filed under the name of another theorem, {stored.lean_name}"
    if not _reads_as_itself(store, record):
        return "its stored claim is not the one that was proved"
    return None


def _reads_as_itself(store: Store, record: ClaimRecord) -> bool:
    """Both the source, which is translated, and the spelling that people are shown."""
    try:
        formula = store.formula(record.id)
        shown = read_printed(
            record.claim, {function.name: function for function in functions_used(formula)}, types_used(formula)
        )
    except LakatosError:
        return False
    return fingerprint(shown) == fingerprint(formula)
