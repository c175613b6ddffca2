"""One run of a command: its workers, its gate, its clock and its tokens."""

from __future__ import annotations

import math
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import replace
from functools import partial
from typing import TypeVar

from lakatos.agents.admission import Admission, Lender
from lakatos.agents.board import Board
from lakatos.agents.recording import Recorder
from lakatos.agents.trial import Task, Trial
from lakatos.budget import overtime
from lakatos.efforts import Efforts
from lakatos.knowledge.traces import Role, Trace
from lakatos.lean.build import NotBuiltError
from lakatos.outcomes import Proof
from lakatos.settle import settle
from lakatos.workers.pool import Pool
from lakatos.workers.worker import Done

T = TypeVar("T")

THREADS_A_WORKER = 3
"""While one claim is with a worker, another is at the gate and a third is ready."""
_GATE_OVERTIME = 0.5
"""Of a claim's overtime, the part by which the gate has had its say."""
POLLING_SECONDS = 0.1
"""How often a wait looks whether it should end."""


class Run:
    """`efforts` holds what all its claims share: the seed, the provers and the adviser."""

    def __init__(self, board: Board, pool: Pool, efforts: Efforts, lender: Lender | None = None) -> None:
        self.board, self.store, self.pool, self.efforts = board, board.store, pool, efforts
        self.recorder = Recorder(board)
        self.gate = Admission(self.store.database.folder, pool.size, lender)
        self.deadline = math.inf
        self.interrupted: Callable[[], bool] = lambda: False
        """Whether someone has asked the run to stop."""
        self.tokens_left = efforts.adviser.tokens if efforts.adviser else 0
        self._threads = ThreadPoolExecutor(THREADS_A_WORKER * pool.size)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        self.pool.close()
        self.gate.close()
        self._threads.shutdown()

    def halted(self) -> bool:
        return time.monotonic() >= self.deadline or self.interrupted()

    def start_job(self, job: Callable[[], T], seconds: float) -> Future[Done[T]]:
        return self._threads.submit(self.pool.run, job, seconds)

    def start(self, task: Task) -> Future[Trial]:
        if task.efforts.advice is not None:
            task = replace(task, efforts=replace(task.efforts, tokens=self.grant()))
        return self._threads.submit(self._try, task)

    def file(self, trial: Trial, then: Role | None = None) -> Trace:
        self.tokens_left += trial.task.efforts.tokens - trial.tokens
        return self.recorder.file(trial, then)

    def result(self, future: Future[T]) -> T | None:
        """Once the run is halted nothing is waited for, and what is unfinished gives `None`."""
        while not future.done() and not self.halted():
            wait([future], POLLING_SECONDS)
        return future.result() if future.done() else None

    def grant(self, parts: int = 1) -> int:
        """Tokens are set aside before a job starts, so that no number of workers overspends."""
        adviser = self.efforts.adviser
        granted = max(0, min(self.tokens_left // parts, adviser.grant)) if adviser else 0
        self.tokens_left -= granted
        return granted

    def can_grant(self) -> bool:
        """If not, a claim should wait for what those before it leave over."""
        return self.efforts.adviser is None or self.tokens_left >= self.efforts.adviser.grant

    def _try(self, task: Task) -> Trial:
        """The way of one claim. It runs in a thread, and files nothing."""
        try:
            return self._trial(task)
        except NotBuiltError as error:
            return Trial(task, lacking=error.modules)

    def _trial(self, task: Task) -> Trial:
        trial, efforts = Trial(task), task.efforts
        if given := task.offered or task.stored:
            failed = self._check(trial, given)
            if trial.verdict == "refuted":
                self._settle(trial, Efforts(seconds=efforts.seconds))  # no effort but to confirm the stored point
            if not failed or task.offered:
                return trial
        for careful in False, True:
            proof = self._settle(trial, replace(efforts, careful=careful, tokens=efforts.tokens - trial.tokens))
            if proof is None or not self._check(trial, proof):
                break
            if careful or proof.negated:
                trial.faults.append(f"a proof by {proof.prover} passed its trial run, and was then {trial.stopped}")
                break
        return trial

    def _settle(self, trial: Trial, efforts: Efforts) -> Proof | None:
        left = max(0.0, efforts.seconds - trial.seconds)
        job = partial(settle, trial.task.claim, replace(efforts, seconds=left), trial.task.known)
        return trial.add_outcome(self.pool.run(job, left))

    def _check(self, trial: Trial, proof: Proof) -> bool:
        """Whether the gate found the proof at fault."""
        efforts = trial.task.efforts
        allowed = efforts.seconds + _GATE_OVERTIME * overtime(efforts.seconds) + efforts.gate_seconds
        check = self.gate.check(trial.task.claim, proof, allowed - trial.seconds)
        trial.add_check(check)
        return check.rejection is not None and not check.late
