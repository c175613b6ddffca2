"""The log of what each role did, the traces that wait for a role, and the runs that they belong to."""

from __future__ import annotations

import json
import math
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from enum import StrEnum
from typing import Any

from lakatos.knowledge.store import Store

_PAGE = 1000
_SECOND_TRY = "role = 'prover' AND agent_id != 'critic'"


class Role(StrEnum):
    USER = "user"
    CONJECTURER = "conjecturer"
    VERIFIER = "verifier"
    CRITIC = "critic"
    PROVER = "prover"
    GATE = "gate"
    CHALLENGER = "challenger"
    SENTINEL = "sentinel"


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


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")


def begin_run(store: Store, command: str) -> int:
    return store.database.execute("INSERT INTO runs (command, started) VALUES (?, ?)", command, now())


def end_run(store: Store, run: int, summary: Mapping[str, Any]) -> None:
    store.database.execute("UPDATE runs SET ended = ?, summary = ? WHERE id = ?", now(), json.dumps(summary), run)


def append(store: Store, **fields: Any) -> Trace:
    """`fields` are those of a trace, but for its `seq` and `timestamp`."""
    fields["timestamp"] = now()
    encoded = fields | {name: json.dumps(fields[name]) for name in ("next_suggestions", "detail")}
    values = [encoded[name] for name in Trace.__match_args__[1:]]
    seq = store.database.execute("INSERT INTO traces VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", *values)
    return Trace(seq, **fields)


def leave_waiting(store: Store, trace: Trace) -> None:
    """Put it in the inbox of the roles that should take it up, where it outlives its run."""
    rows = [(trace.queue, role, trace.seq) for role in trace.next_suggestions]
    store.database.execute_many("INSERT INTO inbox (queue, role, trace) VALUES (?, ?, ?)", rows)


def mark_answered(store: Store, trace: Trace) -> None:
    store.database.execute("DELETE FROM inbox WHERE trace = ?", trace.seq)


def inbox(store: Store, role: Role, queue: str, most: int = -1) -> list[Trace]:
    """The oldest traces that wait, but for those that are `put_off`."""
    sql = f"""SELECT traces.* FROM inbox JOIN traces ON seq = trace
              WHERE inbox.queue = ? AND role = ? AND NOT ({_SECOND_TRY}) ORDER BY trace LIMIT ?"""
    return [Trace.of(row) for row in store.database.rows(sql, queue, role, most)]


def put_off(store: Store, queue: str, most: int = -1, merit: float = -math.inf) -> list[Trace]:
    """Those that wait for the provers a second time, the best conjectures first, down to this `merit`."""
    sql = f"""SELECT traces.* FROM inbox JOIN traces ON traces.seq = trace JOIN claims ON id = output_link
              WHERE inbox.queue = ? AND {_SECOND_TRY} AND merit >= ? ORDER BY merit DESC, trace LIMIT ?"""
    return [Trace.of(row) for row in store.database.rows(sql, queue, merit, most)]


def tidy_inbox(store: Store) -> None:
    """Nothing waits on behalf of a claim that has been settled meanwhile, or of a command that is over."""
    store.database.execute(
        """DELETE FROM inbox WHERE role = 'gate' OR queue NOT IN (SELECT key FROM theories) OR NOT EXISTS (
               SELECT 1 FROM traces JOIN claims ON id = output_link WHERE traces.seq = trace AND verdict = 'open')"""
    )


def awaited(store: Store, identity: str) -> list[str]:
    """The roles that a claim waits for."""
    sql = "SELECT DISTINCT role FROM traces JOIN inbox ON trace = seq WHERE output_link = ?"
    return store.database.column(sql, identity)


def count_untried(store: Store, queues: Sequence[str]) -> int:
    """The open conjectures that wait for a role, and so have not had every prover."""
    sql = """SELECT count(DISTINCT id) FROM inbox JOIN traces ON traces.seq = trace JOIN claims ON id = output_link
             WHERE inbox.queue IN (SELECT value FROM json_each(?)) AND role != 'challenger'
                 AND verdict = 'open' AND kind != 'canary'"""
    return int(store.database.column(sql, json.dumps(queues))[0])


def latest_trace(store: Store) -> int:
    return int(store.database.column("SELECT coalesce(max(seq), 0) FROM traces")[0])


def traces(store: Store, after: int = 0, *, agent: str | None = None, **equal: str | int | None) -> Iterator[Trace]:
    """The log in order. `agent` is an id or a role; the other filters are fields of a trace."""
    conditions = {f"{field} = ?": value for field, value in equal.items() if value is not None}
    if agent is not None:
        conditions["instr(agent_id || ':', ? || ':') = 1"] = agent
    sql = f"SELECT * FROM traces WHERE {' AND '.join(['seq > ?', *conditions])} ORDER BY seq LIMIT {_PAGE}"
    while page := store.database.rows(sql, after, *conditions.values()):
        yield from map(Trace.of, page)
        after = page[-1]["seq"]
