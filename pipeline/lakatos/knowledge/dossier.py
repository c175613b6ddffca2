"""All that a workspace knows of one claim, for `show` and for the claim's page."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from lakatos.kernel.terms import Term
from lakatos.kernel.translator import translate
from lakatos.knowledge.browsing import neighbours
from lakatos.knowledge.listing import BEST_FIRST, Listed, described
from lakatos.knowledge.records import Evidence, ProofRecord
from lakatos.knowledge.results import described_as, explain
from lakatos.knowledge.standing import CONFIRMING_WORK
from lakatos.knowledge.store import Store, UnreadableClaimError
from lakatos.knowledge.traces import awaited, traces
from lakatos.outcomes import Witness


@dataclass(frozen=True, kw_only=True)
class Dossier(Listed):
    """A stored claim in full. Its fields are those of `show --json`."""

    evidence: Sequence[str]
    """The grounds for the verdict, in sentences."""
    statement: str | None
    """In Lean. For a refuted claim it is the negation, and without a stored proof it is `None`."""
    proof: str | None
    lean: str | None
    """The theorem as Lean source, after the definitions that it needs."""
    prover: str | None
    axioms: Sequence[str]
    lean_version: str | None
    depends_on: Sequence[str]
    """The ids of the theorems that its proof uses. This and the next two lists are best first."""
    used_by: Sequence[str]
    corollary_ids: Sequence[str]
    library: Sequence[str]
    """The lemmas of our Lean library that its proof uses."""
    history: Sequence[Mapping[str, Any]]
    """Its traces, as `log --json` prints them."""


def dossier(store: Store, identity: str) -> Dossier:
    with store.database.transaction(write=False):
        about, record = described(store, [identity])[identity], store.claim(identity)
        proof, evidence, notes = store.proof(identity), record.evidence.copy(), []
        if record.verdict != about.verdict:
            notes.append("its stored proof is missing or rests on one that was withdrawn; run `lakatos verify`")
        try:
            formula = store.formula(identity)
        except UnreadableClaimError as error:
            formula, about = None, replace(about, verdict="open", counterexample=None)
            if error.reason != evidence.get("withdrawn_because"):
                notes.append(f"it cannot be used, as {error.reason}")
        if formula is not None and proof is None and about.verdict == "refuted":
            doubt = _confirm(formula, record.witness, evidence)
            if doubt is not None:
                about = replace(about, verdict="open", counterexample=None)
                notes.append(f"its stored counterexample does not confirm, as {doubt}; `lakatos verify` withdraws it")
        if about.verdict == "open":
            proof = None
            notes[:0] = [f"it is still waiting for the {role}" for role in awaited(store, identity)]
        result = described_as(identity, about.name, about.claim, about.verdict, evidence)
        sql = f"SELECT id FROM claims WHERE parent = ? AND dropped IS NULL AND kind != 'canary' ORDER BY {BEST_FIRST}"
        return Dossier(
            **vars(about),
            evidence=[*explain(replace(result, prover=proof.prover if proof else None)), *notes],
            statement=proof.statement if proof else None,
            proof=proof.proof if proof else None,
            lean=_lean_source(formula, proof) if formula and proof else None,
            prover=proof.prover if proof else None,
            axioms=proof.axioms if proof else (),
            lean_version=proof.lean_version if proof else None,
            depends_on=neighbours(store, identity, "below"),
            used_by=neighbours(store, identity, "above"),
            corollary_ids=store.database.column(sql, identity),
            library=proof.library if proof else (),
            history=[trace.as_json() for trace in traces(store, output_link=identity)],
        )


def _confirm(formula: Term, witness: Witness | None, evidence: Evidence) -> str | None:
    """Why a counterexample that Lean has not checked does not stand. The evidence comes to say what confirmed it."""
    from lakatos.refute.confirmation import Doubt, confirm_stored

    evidence.pop("confirmed_by", None)
    found = Doubt.OUTSIDE if witness is None else confirm_stored(formula, witness, CONFIRMING_WORK)
    if isinstance(found, Doubt):
        return None if found is Doubt.COSTLY else found.value
    if found.confirmed_by is not None:
        evidence["confirmed_by"] = found.confirmed_by
    return None


def _lean_source(formula: Term, stored: ProofRecord) -> str:
    definitions = [definition.text for definition in translate(formula).definitions]
    proof = stored.proof.replace("\n", "\n  ")
    return "\n\n".join([*definitions, f"theorem {stored.lean_name} :\n    {stored.statement} := by\n  {proof}"])
