"""The messages on the board, and who may post which."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import Any


class Role(StrEnum):
    USER = "user"
    CONJECTURER = "conjecturer"
    VERIFIER = "verifier"
    CRITIC = "critic"
    PROVER = "prover"
    GATE = "gate"
    CHALLENGER = "challenger"
    SENTINEL = "sentinel"


ACTIONS: Mapping[Role, frozenset[str]] = {
    Role.USER: frozenset({"claim", "proof", "reading"}),
    Role.CONJECTURER: frozenset({"conjecture"}),
    Role.VERIFIER: frozenset({"search"}),
    Role.CRITIC: frozenset({"review"}),
    Role.PROVER: frozenset({"lease", "attempt", "proof"}),
    Role.GATE: frozenset({"verdict"}),
    Role.CHALLENGER: frozenset({"challenge", "spawn"}),
    Role.SENTINEL: frozenset({"canary", "recheck", "alert"}),
}


@dataclass(frozen=True)
class Trace:
    seq: int
    run: int
    agent_id: str
    """A role, or `role:name`. The board stamps it."""
    timestamp: str
    action_type: str
    trigger: int | None
    """The trace that this one answers."""
    status: str
    output_link: str | None
    """The id of the claim that it is about."""
    next_suggestions: tuple[str, ...]
    """The roles that should take it up."""
    queue: str
    """The work that it belongs to: a theory's key, or a user's command."""
    detail: Mapping[str, Any]

    @staticmethod
    def of(row: sqlite3.Row) -> Trace:
        fields = {name: row[name] for name in Trace.__match_args__}
        decoded = {"next_suggestions": tuple(json.loads(row["next_suggestions"])), "detail": json.loads(row["detail"])}
        return Trace(**fields | decoded)

    @property
    def claim(self) -> str:
        assert self.output_link is not None, self
        return self.output_link

    def as_json(self) -> dict[str, Any]:
        return asdict(self)
