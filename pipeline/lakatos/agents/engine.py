"""One run: its workers and roles, and the loop that lets each answer what waits for it on the board."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager

from lakatos.agents.admission import Admission
from lakatos.agents.board import Board
from lakatos.agents.crew import Crew
from lakatos.agents.critic import Critic
from lakatos.agents.plan import Plan
from lakatos.agents.pool import Pool
from lakatos.agents.provers import Provers
from lakatos.agents.staffing import Staffing
from lakatos.agents.verifier import Verifier
from lakatos.knowledge.records import ProofRecord
from lakatos.knowledge.store import Store
from lakatos.knowledge.traces import Role
from lakatos.lean.build import library_version, set_up
from lakatos.lean.cache import tell


class Engine:
    def __init__(self, crew: Crew, admission: Admission) -> None:
        self.crew, self.admission, self.provers = crew, admission, Provers(crew)
        self._roles = Verifier(crew), Critic(crew), self.provers

    def drain(self, between: Callable[[], None] = lambda: None) -> None:
        """Work until nothing waits or the run is halted. A proof that has been found still gets its verdict."""
        while self.admission.step() or (not self.crew.halted() and any(role.step() for role in self._roles)):
            between()

    def recheck(self, stored: ProofRecord, queue: str) -> None:
        """Send a stored proof through the gate again. If it fails, its claim starts over."""
        desk = self.crew.board.desk(Role.SENTINEL)
        detail = {"proof": stored.proof, "prover": stored.prover, "negated": stored.negated}
        desk.post("recheck", "submitted", stored.claim, queue, Role.GATE, **detail)

    def refresh(self) -> None:
        """Check again what another Lean or library accepted, and prove again what no longer passes."""
        store, crew = self.crew.store, self.crew
        stale = stale_proofs(store)
        if not stale:
            return
        tell(f"Lean or its library has changed: checking {len(stale)} stored proofs again.")
        with store.database.transaction():
            for stored in stale:
                self.recheck(stored, crew.queues[0])
        self.drain()
        for stored in stale:
            if not stored.negated and (record := store.claim(stored.claim)).verdict != "proved":
                tell(f"{record.id} is open again, as its proof no longer checks: {record.claim}")


def stale_proofs(store: Store) -> list[ProofRecord]:
    """Three ranges of one index, so that finding none costs nothing in a large workspace."""
    where = "library_version < ?1 OR library_version > ?1 OR (library_version = ?1 AND lean_version != ?2)"
    return store.proofs(where, library_version(), set_up().toolchain.version)


@contextmanager
def running(
    store: Store, command: str, plan: Plan, queues: Sequence[str] | None, staffing: Staffing
) -> Iterator[Engine]:
    """Starts Lean and the workers, and leaves no process behind. With no `queues`, the run has one of its own."""
    set_up()
    board = Board(store, command)
    if staffing.listener:
        board.listeners.append(staffing.listener)
    with _pool(staffing) as pool:
        crew = Crew(board, pool, plan, queues or [f"run {board.run}"])
        with closing(Admission(crew, staffing.size)) as admission:
            for checker in admission.checkers[:2]:
                checker.start()
            yield Engine(crew, admission)


def _pool(staffing: Staffing) -> AbstractContextManager[Pool]:
    if staffing.ray is None:
        return closing(Pool(staffing.size))
    from lakatos.agents.cluster import cluster_pool

    return cluster_pool(staffing.ray, staffing.jobs)
