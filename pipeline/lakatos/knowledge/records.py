"""What the store hands back. These are data about past checks; only the gate makes a `Theorem`."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

Verdict = Literal["proved", "refuted", "open"]
Kind = Literal["claim", "conjecture", "lemma", "canary"]
"""Who brought it: a user, a conjecturer, a prover, or the sentinel, whose claims are shown nowhere but in the log."""


@dataclass(frozen=True)
class ClaimRecord:
    id: str
    claim: str
    source: str
    name: str | None
    kind: Kind
    verdict: Verdict
    dropped: str | None
    parent: str | None
    merit: float
    reasons: tuple[str, ...]
    evidence: Mapping[str, Any]
    """The latest of: `counterexample`, `undefined`, `guard`, `relation`, `sides`, `inner`, `least`, `checked_by`,
    `vacuous`, `searched`, `unmet`, `stuck` and `stopped`. The whole history is on the board."""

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
