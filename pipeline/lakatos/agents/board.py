"""The append-only log through which the roles talk."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from lakatos.knowledge.store import Store
from lakatos.knowledge.traces import ACTIONS, Role, Trace

_SECRET_NAME = re.compile("KEY|TOKEN|SECRET|PASSWORD|CREDENTIAL", re.IGNORECASE)
_SHORTEST_SECRET = 8


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")


class Board:
    """The board as one run sees it."""

    def __init__(self, store: Store, command: str) -> None:
        self.store, self.database = store, store.database
        self.run = self.database.execute("INSERT INTO runs (command, started) VALUES (?, ?)", command, now())
        self.listeners: list[Callable[[Trace], None]] = []
        self._secrets = [
            json.dumps(value)[1:-1]
            for name, value in os.environ.items()
            if _SECRET_NAME.search(name) and len(value) >= _SHORTEST_SECRET
        ]

    def desk(self, role: Role, name: str | None = None) -> Desk:
        return Desk(self, role, f"{role}:{name}" if name else role.value)

    def finish(self, **summary: Any) -> None:
        self.database.execute(
            "UPDATE runs SET ended = ?, summary = ? WHERE id = ?", now(), json.dumps(summary), self.run
        )

    def waiting(self, queues: Sequence[str]) -> dict[str, int]:
        """How many traces each role has yet to answer."""
        sql = "SELECT role, count(*) FROM inbox WHERE queue IN (SELECT value FROM json_each(?)) GROUP BY role"
        return self.database.pairs(sql, json.dumps(queues))

    def _redacted(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, "[secret]")
        return text


@dataclass(frozen=True)
class Desk:
    """An agent's access to the board: its own inbox, and posts of its role's kinds under its own name."""

    board: Board
    role: Role
    agent_id: str

    def inbox(self, queues: Sequence[str], most: int = -1) -> list[Trace]:
        """The oldest unanswered traces, at most `most` of each queue."""
        sql = """SELECT traces.* FROM inbox JOIN traces ON seq = trace
                 WHERE inbox.queue = ? AND role = ? ORDER BY trace LIMIT ?"""
        return [Trace.of(row) for queue in queues for row in self.board.database.rows(sql, queue, self.role, most)]

    def post(
        self, action: str, status: str, claim: str | None, queue: str, to: Role | None = None, **detail: Any
    ) -> Trace:
        return self._append(action, status, claim, queue, None, to, detail)

    def remark(self, trigger: Trace, action: str, status: str, claim: str | None = None, **detail: Any) -> Trace:
        """Say something about a trace, which stays in the inbox."""
        return self._append(action, status, claim or trigger.output_link, trigger.queue, trigger.seq, None, detail)

    def answer(self, trigger: Trace, action: str, status: str, to: Role | None = None, **detail: Any) -> Trace:
        """Take a trace out of the inbox and post what came of it, in one transaction: a crash loses neither."""
        with self.board.database.transaction():
            self.board.database.execute("DELETE FROM inbox WHERE trace = ? AND role = ?", trigger.seq, self.role)
            return self._append(action, status, trigger.output_link, trigger.queue, trigger.seq, to, detail)

    def _append(
        self,
        action: str,
        status: str,
        claim: str | None,
        queue: str,
        trigger: int | None,
        to: Role | None,
        detail: dict[str, Any],
    ) -> Trace:
        if action not in ACTIONS[self.role]:
            raise PermissionError(f"a {self.role} cannot post a trace of the kind {action!r}")
        board, suggestions = self.board, (to.value,) if to else ()
        text = board._redacted(json.dumps({key: value for key, value in detail.items() if value is not None}))
        head = board.run, self.agent_id, now(), action, trigger, status, claim
        with board.database.transaction():
            seq = board.database.execute(
                "INSERT INTO traces VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                *head,
                json.dumps(suggestions),
                queue,
                text,
            )
            if to:
                board.database.execute("INSERT INTO inbox (queue, role, trace) VALUES (?, ?, ?)", queue, to.value, seq)
        trace = Trace(seq, *head, suggestions, queue, json.loads(text))
        for listener in board.listeners:
            listener(trace)
        return trace
