"""What each agent has cost, and how each prover has fared on each feature of claims, by the gate's word alone."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Literal

from lakatos.kernel.terms import Op, Term
from lakatos.knowledge.store import Store
from lakatos.language.concepts import concepts
from lakatos.language.sequent import Sequent

EVERY_CLAIM = "*"


def features(claim: Term) -> list[str]:
    sequent = Sequent.of(claim)
    conclusion = sequent.conclusion
    found = [
        EVERY_CLAIM,
        f"concludes {conclusion.name if isinstance(conclusion, Op) else 'exists'}",
        f"{min(len(sequent.variables), 3)} variables",
        *(f"over {var.sort}" for var in sequent.variables),
        *("definition" if each.key != each.name else each.name for each in concepts(claim)),
    ]
    if sequent.hypotheses:
        found.append("hypotheses")
    return list(dict.fromkeys(found))


def best_at(capabilities: Mapping[str, float], most: int = 2) -> list[tuple[str, float]]:
    """A prover's best features, but for those of a claim's form, which tell a reader little."""
    subjects = [
        (feature, share)
        for feature, share in capabilities.items()
        if share and not feature.startswith("concludes ") and not feature.endswith(" variables")
    ]
    return sorted(subjects, key=lambda subject: -subject[1])[:most]


def trust(admitted: int, rejected: int) -> float:
    """The chance that the gate admits an agent's next proof, by Laplace's rule."""
    return (admitted + 1) / (admitted + rejected + 2)


def success_rate(store: Store, agent_id: str) -> float:
    sql = "SELECT 1.0 * admitted / tries FROM abilities WHERE agent_id = ? AND feature = ?"
    return float(sum(store.database.column(sql, agent_id, EVERY_CLAIM)))


class Accounts:
    """Sums are kept here until they are saved, so that many claims cost one write."""

    def __init__(self) -> None:
        self._cpu_seconds = defaultdict[str, float](float)
        self._costs = defaultdict[str, Counter[str]](Counter)
        self._turns = defaultdict[tuple[str, str], Counter[str]](Counter)

    def charge(self, agent_id: str, cpu_seconds: float, *, lean_checks: int = 0, tokens: int = 0) -> None:
        """Add a job, or a part of one, to an agent's costs."""
        self._cpu_seconds[agent_id] += cpu_seconds
        self._costs[agent_id].update(jobs=1, lean_checks=lean_checks, tokens=tokens)

    def count_turn(
        self, agent_id: str, about: Sequence[str], outcome: Literal["admitted", "rejected", "none"], work: int
    ) -> None:
        """A prover took a turn at a claim with these features. `outcome` is what the gate said, if it was asked."""
        for feature in about:
            counts = self._turns[agent_id, feature]
            counts["tries"] += 1
            counts[outcome] += 1
            counts["work"] += work

    def save(self, store: Store) -> None:
        costs = [
            (agent_id, cost["jobs"], self._cpu_seconds[agent_id], cost["lean_checks"], cost["tokens"])
            for agent_id, cost in self._costs.items()
        ]
        abilities = [
            (agent_id, feature, turns["tries"], turns["admitted"], turns["rejected"], turns["work"])
            for (agent_id, feature), turns in self._turns.items()
        ]
        store.database.execute_many(
            """INSERT INTO costs VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT (agent_id) DO UPDATE SET jobs = jobs + ?2,
               cpu_seconds = cpu_seconds + ?3, lean_checks = lean_checks + ?4, tokens = tokens + ?5""",
            costs,
        )
        store.database.execute_many(
            """INSERT INTO abilities VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT (agent_id, feature) DO UPDATE SET
               tries = tries + ?3, admitted = admitted + ?4, rejected = rejected + ?5, work = work + ?6""",
            abilities,
        )
        for sums in self._cpu_seconds, self._costs, self._turns:
            sums.clear()
