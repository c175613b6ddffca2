"""All that a workspace knows of one claim, for `show` and for the claim's page."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from lakatos.kernel.terms import Term
from lakatos.kernel.translator import translate
from lakatos.knowledge.listing import BEST_FIRST, Listed, described
from lakatos.knowledge.records import ProofRecord
from lakatos.knowledge.results import explain, result_of
from lakatos.knowledge.store import Store
from lakatos.knowledge.traces import traces
from lakatos.language.theory import Claim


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
    def related(where: str) -> list[str]:
        sql = f"SELECT id FROM claims WHERE {where} AND kind != 'canary' ORDER BY {BEST_FIRST}"
        return store.database.column(sql, identity)

    with store.database.transaction(write=False):
        about, record, formula = described(store, [identity])[identity], store.claim(identity), store.formula(identity)
        proof = None if about.verdict == "open" else store.proof(identity)
        result = result_of(Claim(formula, about.name), about.verdict, record.evidence)
        evidence = list(explain(replace(result, prover=proof.prover if proof else None)))
        if about.verdict == "open":
            sql = "SELECT DISTINCT role FROM traces JOIN inbox ON trace = seq WHERE output_link = ?"
            evidence += [f"it is still waiting for the {role}" for role in store.database.column(sql, identity)]
        if record.verdict != about.verdict:
            evidence.append("its stored proof is missing or rests on one that was withdrawn; run `lakatos verify`")
        return Dossier(
            **vars(about),
            evidence=evidence,
            statement=proof.statement if proof else None,
            proof=proof.proof if proof else None,
            lean=_lean_source(formula, proof) if proof else None,
            prover=proof.prover if proof else None,
            axioms=proof.axioms if proof else (),
            lean_version=proof.lean_version if proof else None,
            depends_on=related("id IN (SELECT uses FROM edges WHERE claim = ?)"),
            used_by=related("id IN (SELECT claim FROM edges WHERE uses = ?)"),
            corollary_ids=related("parent = ? AND dropped IS NULL"),
            library=proof.library if proof else (),
            history=[trace.as_json() for trace in traces(store, output_link=identity)],
        )


def _lean_source(formula: Term, stored: ProofRecord) -> str:
    definitions = [definition.text for definition in translate(formula).definitions]
    proof = stored.proof.replace("\n", "\n  ")
    return "\n\n".join([*definitions, f"theorem {stored.lean_name} :\n    {stored.statement} := by\n  {proof}"])
