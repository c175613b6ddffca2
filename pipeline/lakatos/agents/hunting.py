"""`refute`: the verifier alone, in this process and with no Lean."""

from __future__ import annotations

import time
from collections.abc import Mapping, Sequence
from typing import Any

from lakatos.agents.board import Board
from lakatos.agents.verifier import Hunt, counterexample_in, file_report
from lakatos.budget import Budget, StopReason
from lakatos.knowledge.results import Result, result_of
from lakatos.knowledge.traces import Role
from lakatos.language.theory import Claim


def hunt(claim: Claim, seconds: float, seed: int, jobs: int, replay: Sequence[Mapping[str, str]]) -> tuple[Result, Any]:
    """The result of this search alone, whatever a workspace knows of the claim, and the search's full report."""
    started = time.monotonic()
    report = Hunt(claim.formula, Budget(seconds), seed, replay, jobs).run()
    found = counterexample_in(report)
    evidence = {"searched": report["coverage"], "unmet": report["unmet"]} | (
        found | {"checked_by": "computation"} if found else {"stopped": StopReason[report["stopped"].upper()].value}
    )
    return result_of(claim, "refuted" if found else "open", evidence, time.monotonic() - started), report


def file_hunt(board: Board, claim: Claim, report: Mapping[str, Any]) -> None:
    store = board.store
    with store.database.transaction():
        identity = store.add(claim.formula, "claim", claim.name).id
        stated = board.desk(Role.USER).post("claim", "stated", identity, f"run {board.run}", Role.VERIFIER)
        status = file_report(store, identity, report)
        board.desk(Role.VERIFIER).answer(stated, "search", status, **report)
