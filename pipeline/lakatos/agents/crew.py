"""What the roles of one run share."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from lakatos.agents.board import Board
from lakatos.agents.plan import Plan
from lakatos.agents.pool import Done, Pool
from lakatos.knowledge.store import Store


@dataclass
class Crew:
    """The roles meet only on the board. `queues` are the ones that this run works on."""

    board: Board
    pool: Pool
    plan: Plan
    queues: Sequence[str]
    deadline: float = float("inf")
    interrupted: Callable[[], bool] = field(default=bool)
    """Whether someone has asked the run to stop."""
    tokens_spent: int = 0

    @property
    def store(self) -> Store:
        return self.board.store

    @property
    def tokens_left(self) -> int:
        return self.plan.model.tokens - self.tokens_spent if self.plan.model else 0

    def halted(self) -> bool:
        return time.monotonic() >= self.deadline or self.interrupted()

    def charge(self, agent_id: str, done: Done[Any], *, lean_checks: int = 0, tokens: int = 0, part: float = 1) -> None:
        """Add a job, or a part of one, to an agent's costs."""
        self.tokens_spent += tokens
        self.store.database.execute(
            """INSERT INTO costs VALUES (?1, 1, ?2, ?3, ?4) ON CONFLICT (agent_id) DO UPDATE SET
               jobs = jobs + 1, cpu_seconds = cpu_seconds + ?2, lean_checks = lean_checks + ?3, tokens = tokens + ?4""",
            *(agent_id, done.cpu_seconds * part, lean_checks, tokens),
        )
