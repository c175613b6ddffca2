"""Working off a discovery's inboxes, cheap work first.

Work goes in waves of a fixed size, filed in a fixed order, so the number of workers changes nothing.
"""

from __future__ import annotations

import math
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import replace

from lakatos.agents.courses import Course, side_by_side
from lakatos.agents.critic import review
from lakatos.agents.run import Run
from lakatos.agents.schedule import PREMISES
from lakatos.agents.trial import Task, Trial
from lakatos.efforts import Efforts, Known, for_a_challenge, for_a_first_try, for_a_second_try, for_testing
from lakatos.knowledge import flags
from lakatos.knowledge.status import write_snapshots
from lakatos.knowledge.traces import (
    Role,
    Trace,
    inbox,
    leave_waiting,
    mark_answered,
    put_off,
)
from lakatos.language.concepts import underlying_concepts

_JOB_SECONDS = 20
"""For a conjecturer's round, or the critic's review of one."""
_GATE_SECONDS = 10
_MERITS = 65, 50, -math.inf
"""A conjecture with the first of these gets its second try at once. The others wait until the basic rounds are over."""
_TESTED_AT_ONCE = 128
_WAVE = 6
"""How many conjectures of one theory the provers take on one snapshot of the graph."""
_SNAPSHOT_SECONDS = 5


class Waves:
    """Each theory has one of the `queues`. `patience` stretches the clock that backs up each job's budget of work."""

    def __init__(self, run: Run, queues: Sequence[str], patience: float) -> None:
        self.queues, self.job_seconds = queues, _JOB_SECONDS * patience
        self._run, self._store, self._patience = run, run.store, patience
        self._efforts = replace(run.efforts, gate_seconds=_GATE_SECONDS * patience)
        self._snapshots_written = -math.inf

    def catch_up(self) -> None:
        """The second tries that were put off: the better conjectures of every theory before the worse of any."""
        for merit in _MERITS:
            side_by_side(self.work_off(queue, merit) for queue in self.queues)

    def work_off(self, queue: str, merit: float = _MERITS[0]) -> Course:
        """A conjecture waits for the verifier, the critic, the cheap provers and, given the `merit`, all provers."""
        store, efforts, patience = self._store, self._efforts, self._patience
        while self._may_go_on():
            if batch := self._readable(lambda: inbox(store, Role.VERIFIER, queue, _TESTED_AT_ONCE)):
                yield from self._wave(batch, for_testing(efforts, patience), Role.CRITIC)
            elif batch := self._readable(lambda: inbox(store, Role.CRITIC, queue)):
                yield from review(self._run, batch, self.job_seconds)
            elif batch := self._readable(lambda: inbox(store, Role.PROVER, queue, _WAVE)):
                yield from self._wave(batch, for_a_first_try(efforts, patience), Role.PROVER)
            elif batch := self._readable(lambda: put_off(store, queue, _WAVE, merit)):
                yield from self._wave(batch, for_a_second_try(efforts, patience))
            else:
                return

    def make_attacks(self) -> None:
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
        for trial in filter(None, map(run.result, futures)):
            with run.recorder.transaction():
                mark_answered(store, trial.task.trace)
                leave_waiting(store, run.file(trial, then if trial.verdict == "open" else None))
        if len(futures) < len(traces) and not run.halted():
            yield from self._wave(traces[len(futures) :], efforts, then)

    def _may_go_on(self) -> bool:
        """Between waves the snapshots are written, and a pause is kept."""
        folder = self._store.database.folder
        if time.monotonic() - self._snapshots_written > _SNAPSHOT_SECONDS or flags.raised(folder)["pause"]:
            write_snapshots(self._store)
            self._snapshots_written = time.monotonic()
        self._run.deadline += flags.wait_while_paused(folder)
        return not self._run.halted()
