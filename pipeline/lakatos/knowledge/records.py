"""What the store hands back. These are data about past checks; only the gate makes a `Theorem`."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypedDict

from lakatos.outcomes import Confirmer, Witness

Verdict = Literal["proved", "refuted", "open"]
Kind = Literal["claim", "conjecture", "lemma", "canary"]
"""Who brought it: a user, a conjecturer, a prover, or the sentinel, whose claims are shown nowhere but in the log."""


class Evidence(TypedDict, total=False):
    """The latest grounds for a claim's verdict, under the names of `Result`. The whole history is on the board."""

    counterexample: Mapping[str, str]
    undefined: str
    guard: str
    relation: str
    sides: Sequence[str]
    inner: Mapping[str, str]
    least: bool
    confirmed_by: Confirmer
    """Missing if the counterexample has yet to be confirmed by this version."""
    checked_by: Literal["lean", "computation"]
    vacuous: bool
    searched: str
    tried: int
    met: int
    skipped: int
    exhaustive: bool
    unmet: bool
    stuck: str
    stopped: str
    withdrawn: Verdict
    """An earlier verdict that did not stand."""
    withdrawn_because: str
    attacked_with: int
    """How many theorems its theory had when the challenger last took it up."""


@dataclass(frozen=True)
class ClaimRecord:
    id: str
    fingerprint: str
    claim: str
    source: str
    name: str | None
    kind: Kind
    verdict: Verdict
    dropped: str | None
    parent: str | None
    merit: float
    reasons: tuple[str, ...]
    evidence: Evidence

    @property
    def witness(self) -> Witness | None:
        if "counterexample" not in self.evidence:
            return None
        fields: dict[str, Any] = {name: self.evidence.get(name) for name in Witness.__match_args__}
        return Witness(**fields)

    @staticmethod
    def of(row: sqlite3.Row) -> ClaimRecord:
        fields: dict[str, Any] = {name: row[name] for name in ClaimRecord.__match_args__}
        fields.update(reasons=tuple(json.loads(row["reasons"])), evidence=json.loads(row["evidence"]))
        return ClaimRecord(**fields)


@dataclass(frozen=True)
class ProofRecord:
    claim: str
    """The id of the claim that it proves or, if `negated`, refutes."""
    negated: bool
    lean_name: str
    statement: str
    proof: str
    prover: str
    library: tuple[str, ...]
    axioms: tuple[str, ...]
    heartbeats: int
    lean_version: str
    library_version: str

    @staticmethod
    def of(row: sqlite3.Row) -> ProofRecord:
        fields: dict[str, Any] = {name: row[name] for name in ProofRecord.__match_args__}
        lists = {name: tuple(json.loads(row[name])) for name in ("library", "axioms")}
        fields.update(lists, negated=bool(row["negated"]))
        return ProofRecord(**fields)
