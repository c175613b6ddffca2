"""The discovery loop: rounds of conjectures, each worked off before the next is made."""

from __future__ import annotations

import math
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import asdict, dataclass, replace
from typing import Any

from lakatos.agents.challenger import Challenger
from lakatos.agents.conjecturers import Conjecturers, Portfolio, Request
from lakatos.agents.courses import Course, side_by_side
from lakatos.agents.critic import fold_overtaken, review
from lakatos.agents.run import Run
from lakatos.agents.sentinel import Sentinel
from lakatos.agents.settling import PREMISES
from lakatos.agents.trial import Task, Trial
from lakatos.agents.upkeep import refresh
from lakatos.conjecture.taste.variety import varied
from lakatos.efforts import Efforts, Known, for_a_challenge, for_a_first_try, for_a_second_try, for_testing
from lakatos.knowledge import flags
from lakatos.knowledge.results import Result, described_as
from lakatos.knowledge.status import funnel, write_snapshots
from lakatos.knowledge.theories import Subject, claims_of, has_run_dry, rounds_had
from lakatos.knowledge.traces import (
    Role,
    Trace,
    count_untried,
    inbox,
    leave_waiting,
    mark_answered,
    put_off,
    tidy_inbox,
)
from lakatos.language.concepts import underlying_concepts

DEFAULT_SECONDS = 60.0
_PATIENCE = 10
"""With no time limit, the clock that backs up each job's work budget is this many times as slow to ring."""
_JOB_SECONDS = 20
"""For a conjecturer's round, or the critic's review of one."""
_GATE_SECONDS = 10
_BASIC_ROUNDS = 3
"""After so many, most of a theory's conjectures are about concepts that discovery formed, and of less interest."""
_MERITS = 65, 50, -math.inf
"""A conjecture with the first of these gets its second try at once. The others wait until the basic rounds are over."""
_TESTED_AT_ONCE = 128
_WAVE = 6
"""How many conjectures of one theory the provers take on one snapshot of the graph."""
_SNAPSHOT_SECONDS = 5


@dataclass(frozen=True, kw_only=True)
class Discovery:
    """What one run did. Each conjecture that it worked on is `refuted`, `dropped`, `open` or `proved`."""

    proposed: int
    refuted: int
    dropped: int
    open: int
    untried: int
    """How many conjectures are open because the provers have not finished with them. The next run begins with those."""
    proved: int
    lemmas: int
    """Theorems that provers stated and proved on their way."""
    rounds: int
    stopped: str
    seconds: float
    theorems: Sequence[Result]
    """All that the workspace holds of the theories explored, from earlier runs too: the best of each kind first."""

    def as_json(self) -> dict[str, Any]:
        return asdict(self)


def discover(
    run: Run,
    subjects: Sequence[Subject],
    portfolio: Portfolio,
    *,
    seconds: float | None,
    rounds: int | None,
    challenging: bool = True,
) -> Discovery:
    store, subjects = run.store, list({subject.key: subject for subject in subjects}.values())
    seconds, folder = seconds or (math.inf if rounds else DEFAULT_SECONDS), store.database.folder
    flags.set_flag(folder, "stop", False)
    refresh(run)
    tidy_inbox(store)
    started = time.monotonic()
    run.deadline, run.interrupted = started + seconds, lambda: flags.raised(folder)["stop"]
    loop = _Loop(run, subjects, _PATIENCE if math.isinf(seconds) else 1)
    done, stopped = loop.do_rounds(portfolio, rounds, challenging)
    flags.set_flag(folder, "stop", False)
    summary: dict[str, Any] = asdict(funnel(store, run.board.run))
    summary |= {"untried": count_untried(store, loop.queues), "rounds": done, "stopped": stopped}
    run.board.finish(**summary)
    write_snapshots(store)
    records = {store.formula(each.id): each for subject in subjects for each in claims_of(store, subject.key, "proved")}
    best = [records[claim] for claim in varied({claim: record.merit for claim, record in records.items()})]
    theorems = [described_as(each.id, each.name, each.claim, each.verdict, each.evidence) for each in best]
    return Discovery(**summary, seconds=round(time.monotonic() - started, 1), theorems=theorems)


class _Loop:
    """Work goes in waves of a fixed size, filed in a fixed order, so the number of workers changes nothing."""

    def __init__(self, run: Run, subjects: Sequence[Subject], patience: float) -> None:
        self._run, self._store, self._subjects, self._patience = run, run.store, subjects, patience
        self._efforts = replace(run.efforts, gate_seconds=_GATE_SECONDS * patience)
        self._job_seconds, self._written = _JOB_SECONDS * patience, -math.inf
        self.queues = [subject.key for subject in subjects]

    def do_rounds(self, portfolio: Portfolio, rounds: int | None, challenging: bool) -> tuple[int, str]:
        """How many were done, and why no more."""
        run, subjects, done, before = self._run, self._subjects, 0, set[str]()
        sentinel, challenger = Sentinel(run, self.queues[0]), Challenger(run.board)
        conjecturers = Conjecturers(run, portfolio, self._job_seconds)
        self._catch_up()  # what an earlier run left
        self._make_attacks()
        while not run.halted():
            if done == rounds:
                return done, "its rounds were done"
            fertile = [subject for subject in subjects if not has_run_dry(self._store, subject)]
            proved = {record.id for queue in self.queues for record in claims_of(self._store, queue, "proved")}
            gained, before, attacks = len(proved - before), proved, 0
            # It is by attacks that a model gets to prove anything, so with one they are always due.
            if challenging and (not fertile or run.efforts.adviser or challenger.is_due(subjects, gained)):
                attacks = challenger.attack(subjects)
                fertile += challenger.neglected(subjects)
            fertile += challenger.rich(subjects) if challenging else []
            if not fertile and not attacks:
                return done, "it has run dry"
            sentinel.patrol()
            requests, done = conjecturers.start(fertile), done + 1
            side_by_side(self._round(queue, conjecturers, requests) for queue in self.queues)
            # A model is asked about what stays open, and should not wait for the basic rounds to learn what that is.
            is_basic = all(rounds_had(self._store, subject) < _BASIC_ROUNDS for subject in subjects)
            if not is_basic or done == rounds or run.efforts.adviser is not None:
                self._catch_up()
            self._make_attacks()
            side_by_side(fold_overtaken(run, queue, before, self._job_seconds) for queue in self.queues)
            sentinel.inspect()
        return done, "it was asked to stop" if run.interrupted() else "its time was up"

    def _round(self, queue: str, conjecturers: Conjecturers, requests: Sequence[Request]) -> Course:
        for request in requests:
            if request.subject.queue == queue:
                conjecturers.post(request)
        yield from self._work_off(queue, _MERITS[0])

    def _catch_up(self) -> None:
        """The second tries that were put off: the better conjectures of every theory before the worse of any."""
        for merit in _MERITS:
            side_by_side(self._work_off(queue, merit) for queue in self.queues)

    def _work_off(self, queue: str, merit: float) -> Course:
        """A conjecture waits for the verifier, the critic, the cheap provers and, given the `merit`, all provers."""
        store, efforts, patience = self._store, self._efforts, self._patience
        while self._may_go_on():
            if batch := self._readable(lambda: inbox(store, Role.VERIFIER, queue, _TESTED_AT_ONCE)):
                yield from self._wave(batch, for_testing(efforts, patience), Role.CRITIC)
            elif batch := self._readable(lambda: inbox(store, Role.CRITIC, queue)):
                yield from review(self._run, batch, self._job_seconds)
            elif batch := self._readable(lambda: inbox(store, Role.PROVER, queue, _WAVE)):
                yield from self._wave(batch, for_a_first_try(efforts, patience), Role.PROVER)
            elif batch := self._readable(lambda: put_off(store, queue, _WAVE, merit)):
                yield from self._wave(batch, for_a_second_try(efforts, patience))
            else:
                return

    def _make_attacks(self) -> None:
        """They are costly, and go last."""
        attacks = self._readable(lambda: [t for each in self.queues for t in inbox(self._store, Role.CHALLENGER, each)])
        if attacks and self._may_go_on():
            side_by_side([self._wave(attacks, for_a_challenge(self._efforts, self._patience))])

    def _readable(self, waiting: Callable[[], list[Trace]]) -> list[Trace]:
        """A conjecture that can no longer be read waits no longer."""
        batch = waiting()
        while unreadable := [trace for trace in batch if self._store.readable(trace.claim) is None]:
            for trace in unreadable:
                mark_answered(self._store, trace)
            batch = waiting()
        return batch

    def _wave(self, traces: Sequence[Trace], efforts: Efforts, then: Role | None = None) -> Course:
        """Settle some claims on one snapshot of the graph. Those that stay open wait for the role `then`."""
        run, store, futures = self._run, self._store, list[Future[Trial]]()
        points = store.counterexamples() if efforts.hunt else []
        for trace in traces:
            if run.halted() or (futures and efforts.advice and not run.can_grant()):
                break
            claim = store.formula(trace.claim)
            theorems = store.theorems_about(underlying_concepts(claim), PREMISES) if efforts.procedures else {}
            futures.append(run.start(Task(trace, claim, efforts, Known(theorems=theorems, points=points))))
        yield
        for trial in filter(None, run.results(futures)):
            with run.recorder.transaction():
                mark_answered(store, trial.task.trace)
                leave_waiting(store, run.file(trial, then if trial.verdict == "open" else None))
        if len(futures) < len(traces) and not run.halted():
            yield from self._wave(traces[len(futures) :], efforts, then)

    def _may_go_on(self) -> bool:
        """Between waves the snapshots are written, and a pause is kept."""
        folder = self._store.database.folder
        if time.monotonic() - self._written > _SNAPSHOT_SECONDS or flags.raised(folder)["pause"]:
            write_snapshots(self._store)
            self._written = time.monotonic()
        self._run.deadline += flags.wait_while_paused(folder)
        return not self._run.halted()
