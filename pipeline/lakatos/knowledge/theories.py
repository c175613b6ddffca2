"""The theories that discovery has worked on, and the claims that came up in each."""

from __future__ import annotations

import hashlib
from dataclasses import dataclass

from lakatos.kernel.terms import Function
from lakatos.knowledge.records import ClaimRecord, Verdict
from lakatos.knowledge.store import Store
from lakatos.language.concepts import concept

_DRY = 3
"""After so many rounds in a row with nothing new, a theory has run dry."""


@dataclass(frozen=True)
class Subject:
    """What to explore. Its `key` depends on the definitions alone, so an edited theory starts afresh."""

    name: str
    concepts: tuple[Function | str, ...]
    within: str | None = None
    """The key of the theory on one of whose concepts this dwells. Its conjectures are filed there."""
    beside: tuple[Function | str, ...] = ()
    """That theory's other concepts."""
    round: int | None = None
    """The round to do, if not the one after its own last."""

    @property
    def key(self) -> str:
        parts = [self.within or "", *sorted(concept(each).key for each in self.concepts)]
        return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:16]

    @property
    def queue(self) -> str:
        return self.within or self.key


def rounds_had(store: Store, subject: Subject) -> int:
    return sum(store.database.column("SELECT rounds FROM theories WHERE key = ?", subject.key))


def has_run_dry(store: Store, subject: Subject) -> bool:
    return bool(store.database.column("SELECT 1 FROM theories WHERE key = ? AND barren >= ?", subject.key, _DRY))


def count_round(store: Store, subject: Subject, *, fruitful: bool) -> None:
    store.database.execute(
        "UPDATE theories SET rounds = rounds + 1, barren = iif(?, 0, barren + 1) WHERE key = ?", fruitful, subject.key
    )


def enrol(store: Store, subject: Subject) -> None:
    store.database.execute("INSERT OR IGNORE INTO theories (key, name) VALUES (?, ?)", subject.key, subject.name)


def file_under(store: Store, theory: str, identity: str) -> bool:
    """Whether the claim is new to the theory."""
    store.database.execute("INSERT OR IGNORE INTO theory_claims VALUES (?, ?)", theory, identity)
    return store.database.column("SELECT changes()") == [1]


def claims_of(store: Store, theory: str, verdict: Verdict, *, dropped: bool = False) -> list[ClaimRecord]:
    """In their order of arrival. Those that the critic set aside are left out, unless `dropped`."""
    where = "id IN (SELECT claim FROM theory_claims WHERE theory = ?) AND verdict = ? AND (? OR dropped IS NULL)"
    return store.select(where, theory, verdict, dropped)
