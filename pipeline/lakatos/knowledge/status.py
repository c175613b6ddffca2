"""What the board says about runs and agents, for `status`, `log`, the snapshots and the explorer."""

from __future__ import annotations

import json
import os
from collections import Counter, defaultdict
from dataclasses import asdict, dataclass
from typing import Any

from lakatos.errors import SetupError
from lakatos.knowledge.accounts import EVERY_CLAIM, trust
from lakatos.knowledge.flags import raised
from lakatos.knowledge.store import Store
from lakatos.knowledge.traces import Trace, latest_trace

_PASSED_BACK = 0.5


@dataclass(frozen=True)
class Funnel:
    """Each conjecture that was `proposed` is counted once more, under what became of it. Lemmas are apart."""

    proposed: int
    refuted: int
    dropped: int
    open: int
    proved: int
    lemmas: int


def funnel(store: Store, run: int | None = None) -> Funnel:
    """Of the claims that one run worked on, or of the whole workspace."""
    counts = Counter[str]()
    sql = """SELECT kind, iif(dropped IS NULL, verdict, 'dropped'), count(*) FROM claims
             WHERE kind != 'canary' AND (?1 IS NULL OR id IN (SELECT output_link FROM traces WHERE run = ?1))
             GROUP BY 1, 2"""
    for kind, fate, count in store.database.rows(sql, run):
        if kind != "lemma":
            counts.update({fate: count, "proposed": count})
        elif fate == "proved":
            counts["lemmas"] += count
    return Funnel(*(counts[name] for name in Funnel.__match_args__))


def credit(store: Store) -> dict[str, float]:
    """A theorem is worth 1, plus half the worth of each theorem that uses it, shared among all that that one uses.

    Its prover and its conjecturer each get its worth.
    """
    database = store.database
    edges = database.pairs("SELECT claim, group_concat(uses, ' ') FROM edges GROUP BY claim")
    sql = "SELECT output_link, agent_id FROM traces WHERE action_type = 'conjecture' AND status = 'proposed'"
    conjecturers = database.pairs(sql)
    inherited, earned = defaultdict[str, float](float), defaultdict[str, float](float)
    for claim, prover in database.rows("SELECT claim, prover FROM proofs WHERE NOT negated ORDER BY seq DESC"):
        worth, uses = 1 + inherited[claim], edges.get(claim, "").split()
        for used in uses:
            inherited[used] += _PASSED_BACK * worth / len(uses)
        for agent in filter(None, (prover if prover == "user" else f"prover:{prover}", conjecturers.get(claim))):
            earned[agent] += worth
    return earned


def agents(store: Store) -> list[dict[str, Any]]:
    """Each agent's record. A capability is the share of its turns, on claims of one feature, that the gate admitted."""
    earned, abilities = credit(store), defaultdict[str, dict[str, Any]](dict)
    for row in store.database.rows("SELECT * FROM abilities ORDER BY feature"):
        abilities[row["agent_id"]][row["feature"]] = row
    records = []
    for cost in store.database.rows("SELECT * FROM costs ORDER BY agent_id"):
        able = abilities[cost["agent_id"]]
        overall = able.pop(EVERY_CLAIM, None)
        records.append(
            dict(cost)
            | {
                "cpu_seconds": round(cost["cpu_seconds"], 2),
                "admitted": overall and overall["admitted"],
                "trust": overall and round(trust(overall["admitted"], overall["rejected"]), 3),
                "credit": round(earned.get(cost["agent_id"], 0.0), 2),
                "capabilities": {feature: round(row["admitted"] / row["tries"], 2) for feature, row in able.items()},
            }
        )
    return records


def overview(store: Store) -> dict[str, dict[str, Any]]:
    """The four snapshots, by name."""
    database = store.database
    with database.transaction(write=False):
        runs = [
            dict(row) | {"summary": json.loads(row["summary"])}
            for row in database.rows("SELECT * FROM runs ORDER BY id DESC LIMIT 10")
        ]
        alerts = database.rows("SELECT * FROM traces WHERE action_type = 'alert' ORDER BY seq DESC LIMIT 10")
        return {
            "agents": {"agents": agents(store)},
            "traces": {
                "latest": latest_trace(store),
                "by_action": database.pairs("SELECT action_type, count(*) FROM traces GROUP BY 1"),
                "waiting": database.pairs("SELECT role, count(*) FROM inbox GROUP BY role"),
                "alerts": [Trace.of(row).as_json() for row in alerts],
            },
            "results": {
                "funnel": asdict(funnel(store)),
                "best": [{"id": record.id, "claim": record.claim} for record in store.ranked("proved", 20)],
                "runs": runs,
            },
            "flags": raised(database.folder),
        }


def write_snapshots(store: Store) -> None:
    """Each file is replaced whole, so a reader never sees half of one."""
    folder = store.database.folder / "status"
    try:
        folder.mkdir(exist_ok=True)
        for name, content in overview(store).items():
            draft = folder / f".{name}.draft"
            draft.write_text(json.dumps(content, indent=1) + "\n", encoding="utf-8")
            os.replace(draft, folder / f"{name}.json")
    except OSError as error:
        raise SetupError(f"cannot write to {folder}: {error.strerror}. What was stored is kept") from error
