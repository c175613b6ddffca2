"""The critic tries edge values, and sets aside conjectures that are vacuous or say nothing new. It ranks the rest."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from lakatos.agents.crew import Crew
from lakatos.agents.plan import Progress
from lakatos.kernel.identity import claim_id
from lakatos.kernel.terms import Term
from lakatos.knowledge.store import Store
from lakatos.knowledge.theories import theorem_sources
from lakatos.knowledge.traces import Role, Trace
from lakatos.language.concepts import concepts
from lakatos.language.read.sources import read_source

if TYPE_CHECKING:
    from lakatos.agents.bench import Bench

_RELATED = 100


class Ruling(NamedTuple):
    action: str = "keep"
    reason: str | None = None
    parent: str | None = None


@dataclass(frozen=True)
class Review:
    claims: Sequence[Term]
    known: Sequence[str]
    seconds: float = 120

    def run(self, bench: Bench) -> list[Ruling]:
        from lakatos.conjecture.taste.selection import review

        judgements = review(self.claims, [read_source(text) for text in self.known])
        return [Ruling(j.action, j.reason, None if j.parent is None else claim_id(j.parent)) for j in judgements]


def rank(store: Store, identity: str) -> None:
    """Bring a claim's merit up to date with the graph."""
    from lakatos.conjecture.taste.ranking import merit

    record = store.claim(identity)
    folded = record.parent is not None or record.kind == "lemma"
    found = merit(store.formula(identity), used_by=len(store.used_by(identity)), folded=folded)
    store.rank(identity, found.score, found.reasons)


class Critic:
    def __init__(self, crew: Crew) -> None:
        self._crew, self._desk = crew, crew.board.desk(Role.CRITIC)

    def step(self) -> bool:
        crew = self._crew
        batches = [traces for queue in crew.queues if (traces := self._desk.inbox([queue]))]
        if not crew.plan.selective:
            for traces in batches:
                self._rule(traces, {})
            return bool(batches)
        candidates = [[trace for trace in traces if not _unmet(trace)] for traces in batches]
        jobs = [self._review(traces[0].queue, met) for traces, met in zip(batches, candidates, strict=True)]
        for traces, met, done in zip(batches, candidates, crew.pool.map(jobs, crew.halted), strict=True):
            if done is not None:
                crew.charge(self._desk.agent_id, done)
                rulings = {trace.seq: Ruling("drop", "no point tried meets its hypotheses") for trace in traces}
                found = done.value or [Ruling("keep", done.fault)] * len(met)
                self._rule(traces, rulings | {trace.seq: ruling for trace, ruling in zip(met, found, strict=True)})
        return bool(batches)

    def _review(self, queue: str, traces: list[Trace]) -> Review:
        store = self._crew.store
        claims = [store.formula(trace.claim) for trace in traces]
        about = dict.fromkeys(concept for claim in claims for concept in concepts(claim))
        known = [*theorem_sources(store, queue), *store.theorems_about(about, _RELATED).values()]
        return Review(claims, list(dict.fromkeys(known)))

    def _rule(self, traces: list[Trace], rulings: dict[int, Ruling]) -> None:
        """Corollaries go to the provers last, so that their parents are known by then."""
        store = self._crew.store
        with store.database.transaction():
            for trace in sorted(traces, key=lambda t: rulings.get(t.seq, Ruling()).action == "fold"):
                action, reason, parent = rulings.get(trace.seq, Ruling())
                if action == "drop":
                    store.set_aside(trace.claim, reason or "it says nothing new")
                    self._desk.answer(trace, "review", "dropped", reason=reason)
                    continue
                if action == "fold" and parent and store.find(parent):
                    store.fold(trace.claim, parent)
                rank(store, trace.claim)
                role, progress = self._crew.plan.advance(Progress.of(trace).after(0, unmet=_unmet(trace)))
                status = "folded" if action == "fold" else "kept"
                self._desk.answer(
                    trace, "review", status, role, reason=reason or None, parent=parent, progress=progress.as_json()
                )


def _unmet(trace: Trace) -> bool:
    return bool(trace.detail.get("unmet"))
