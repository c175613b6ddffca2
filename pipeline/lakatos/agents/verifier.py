"""The verifier hunts for counterexamples. Its job holds the claim and nothing about who made it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from lakatos.agents.crew import Crew
from lakatos.agents.plan import Progress
from lakatos.agents.pool import Done
from lakatos.budget import Budget
from lakatos.kernel.terms import Term
from lakatos.knowledge.store import Store
from lakatos.knowledge.traces import Role, Trace
from lakatos.language.sequent import Sequent

if TYPE_CHECKING:
    from lakatos.agents.bench import Bench

_BATCH = 128
_OF_A_COUNTEREXAMPLE = ("counterexample", "undefined", "guard", "relation", "sides", "inner", "least")


@dataclass(frozen=True)
class Hunt:
    """With no time, it is a glance."""

    claim: Term
    budget: Budget
    seed: int
    replay: Sequence[Mapping[str, str]] = ()
    jobs: int = 1

    @property
    def seconds(self) -> float:
        return self.budget.seconds + 1

    def run(self, bench: Bench | None = None) -> dict[str, Any]:
        from lakatos.language.read.points import read_points
        from lakatos.refute.search import glance, refute

        if not self.budget.seconds:
            return glance(self.claim, seed=self.seed).as_json()
        replay = read_points(self.replay)
        return refute(self.claim, self.budget, seed=self.seed, jobs=self.jobs, replay=replay).as_json()


def counterexample_in(report: Mapping[str, Any]) -> dict[str, Any] | None:
    """The part of a search's report, or of a claim's evidence, that shows the claim false."""
    return None if report.get("counterexample") is None else {key: report.get(key) for key in _OF_A_COUNTEREXAMPLE}


def restated(evidence: Mapping[str, Any], claim: Term) -> Mapping[str, Any]:
    """Evidence that was found under other names for the variables, in those of this claim.

    The cause, the guard and the relation speak of variables too, so the point is evaluated again.
    """
    sequent, point = Sequent.of(claim), evidence.get("counterexample")
    names = [var.name for var in sequent.variables]
    if point is None or list(point) == names:
        return evidence
    from lakatos.evaluate.evaluator import AMPLE
    from lakatos.language.read.points import read_points
    from lakatos.refute.judge import confirm, failing_relation

    renamed = {**evidence, "counterexample": dict(zip(names, point.values(), strict=True))}
    values = read_points([point])
    if not values or not (again := confirm(sequent, tuple(values[0].values()), "replay", AMPLE)):
        return renamed | {"guard": None, "relation": None, "sides": None}
    if not again.undefined:
        relation, sides = failing_relation(sequent.conclusion, again.point, AMPLE)
        again = replace(again, relation=relation, sides=sides)
    return renamed | {key: again.as_json()[key] for key in ("undefined", "guard", "relation", "sides")}


def file_report(store: Store, identity: str, report: Mapping[str, Any]) -> str:
    """Keep the better of this search and the earlier ones as the claim's evidence. Returns the search's status."""
    evidence = store.claim(identity).evidence
    if (found := counterexample_in(report)) and not evidence.get("least"):
        store.refute(identity, restated(found, store.formula(identity)))
    if found or counterexample_in(evidence):
        return "refuted"
    if report and report["tried"] >= evidence.get("tried", 0):
        store.note(identity, searched=report["coverage"], tried=report["tried"], unmet=report["unmet"])
    return "survived" if report else "failed"


class Verifier:
    def __init__(self, crew: Crew) -> None:
        self._crew, self._desk = crew, crew.board.desk(Role.VERIFIER)

    def step(self) -> bool:
        crew = self._crew
        if not (traces := self._desk.inbox(crew.queues, _BATCH)):
            return False
        replay = crew.store.counterexamples() if any(crew.plan.budget(Progress.of(t)).seconds for t in traces) else []
        jobs = (  # lazily, so that the workers begin while the later claims are being read
            Hunt(crew.store.formula(trace.claim), crew.plan.budget(Progress.of(trace)), crew.plan.seed, replay)
            for trace in traces
        )
        for trace, done in zip(traces, crew.pool.map(jobs, crew.halted), strict=True):
            if done is not None:
                with crew.store.database.transaction():
                    self._report(trace, done)
        return True

    def _report(self, trace: Trace, done: Done[dict[str, Any]]) -> None:
        crew, report = self._crew, done.value or {}
        crew.charge(self._desk.agent_id, done)
        progress = Progress.of(trace).after(done.seconds)
        status = file_report(crew.store, trace.claim, report)
        role: Role | None = Role.CRITIC
        if status == "refuted":
            role, report = Role.PROVER, report | (counterexample_in(crew.store.claim(trace.claim).evidence) or {})
        elif progress.step:
            role, progress = crew.plan.advance(progress)
        self._desk.answer(trace, "search", status, role, **report, fault=done.fault, progress=progress.as_json())
