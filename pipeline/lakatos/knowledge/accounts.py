"""Which prover gets a claim first. Each has a capability for each feature of claims, learned from the gate alone."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Literal

from lakatos.kernel.terms import Op, Term
from lakatos.knowledge.database import Database
from lakatos.language.concepts import concepts
from lakatos.language.sequent import Sequent

EVERY_CLAIM = "*"
_HEARTBEATS_A_MILLISECOND = 15


@dataclass(frozen=True)
class Bidder:
    """What the head knows of a prover."""

    name: str
    cost: int
    speculative: bool
    optional: bool = False


def features(claim: Term) -> list[str]:
    sequent = Sequent.of(claim)
    conclusion = sequent.conclusion
    found = [
        EVERY_CLAIM,
        f"concludes {conclusion.name if isinstance(conclusion, Op) else 'exists'}",
        f"{min(len(sequent.variables), 3)} variables",
        *(f"over {var.sort}" for var in sequent.variables),
        *("definition" if each.key != each.name else each.name for each in concepts(claim)),
        *["hypotheses"] * bool(sequent.hypotheses),
    ]
    return list(dict.fromkeys(found))


def learn(
    database: Database, agent_id: str, about: Sequence[str], outcome: Literal["admitted", "rejected", "none"], work: int
) -> None:
    """Count a turn that a prover took at a claim with these features, and what the gate said, if it was asked."""
    database.execute_many(
        """INSERT INTO abilities VALUES (?1, ?2, 1, ?3, ?4, ?5) ON CONFLICT (agent_id, feature) DO UPDATE SET
           tries = tries + 1, admitted = admitted + ?3, rejected = rejected + ?4, work = work + ?5""",
        [(agent_id, feature, outcome == "admitted", outcome == "rejected", work) for feature in about],
    )


def trust(admitted: int, rejected: int) -> float:
    """The chance that the gate admits an agent's next proof, by Laplace's rule."""
    return (admitted + 1) / (admitted + rejected + 2)


class Abilities:
    """A snapshot, so that the claims of one wave are routed alike however many workers there are."""

    def __init__(self, database: Database) -> None:
        self._rows = {(row["agent_id"], row["feature"]): row for row in database.rows("SELECT * FROM abilities")}

    def bid(self, bidder: Bidder, about: Sequence[str]) -> float:
        """Expected success for each thousand heartbeats. With no record, it is an even chance at the declared cost."""
        declared = max(bidder.cost, 1) * _HEARTBEATS_A_MILLISECOND
        chances, costs = [], []
        for feature in about:
            row = self._rows.get((f"prover:{bidder.name}", feature))
            tries, admitted, work = (row["tries"], row["admitted"], row["work"]) if row else (0, 0, 0)
            chances.append((admitted + 0.5) / (tries + 1))
            costs.append(declared + work / (tries + 1))
        return 1000 * fmean(chances) / fmean(costs)

    def order(self, bidders: Sequence[Bidder], about: Sequence[str]) -> list[Bidder]:
        """Best bid first, but a search, which may spend everything, after every procedure."""
        return sorted(bidders, key=lambda bidder: (bidder.speculative, -self.bid(bidder, about)))
