"""Workers and Lean processes that wait for a run: between those of one `Workspace`, or while a long file is read."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from lakatos.lean.checker import Checker
    from lakatos.workers.pool import Worker
    from lakatos.workers.worker import Done


class Standby:
    """A run borrows processes, and gives back those that are idle when it ends. The busy ones it kills, as ever."""

    def __init__(self) -> None:
        self._workers: list[Worker] = []
        self._checkers: list[Checker] = []
        self._lock = threading.Lock()
        self._owner, self._surroundings = os.getpid(), _surroundings()

    def start_early(self, jobs: int) -> None:
        """Start the processes of so many jobs, which load while the caller is busy. It installs and builds nothing."""
        from lakatos.lean.build import setup_facts
        from lakatos.workers.pool import LocalWorker

        if not setup_facts().ready:
            return
        checkers = [self.checker() for _ in range(jobs)]
        for checker in checkers:
            self._keep_worker(LocalWorker("lakatos.prove.portfolio"))
            self.keep(checker)
            checker.start()

    def freshen(self) -> None:
        """A process keeps the folder and the variables that it was started with, so a change of either ends it."""
        if self._owner != os.getpid() or self._surroundings != _surroundings():
            self.close()

    def close(self) -> None:
        """End every process that waits. A later run starts others."""
        with self._lock:
            workers, checkers, ours = self._workers, self._checkers, self._owner == os.getpid()
            self._workers, self._checkers = [], []
            self._owner, self._surroundings = os.getpid(), _surroundings()
        if ours:  # a forked copy of the owner only lets go of them
            for worker in workers:
                worker.kill()
            for checker in checkers:
                checker.close()

    def hire(self) -> Worker:
        from lakatos.workers.pool import LocalWorker

        with self._lock:
            worker = self._workers.pop() if self._workers else LocalWorker()
        return _Borrowed(worker, self._keep_worker)

    def checker(self) -> Checker:
        from lakatos.lean.checker import Checker

        with self._lock:
            return self._checkers.pop() if self._checkers else Checker(as_built=True)

    def keep(self, checker: Checker) -> None:
        with self._lock:
            self._checkers.append(checker)

    def _keep_worker(self, worker: Worker) -> None:
        with self._lock:
            self._workers.append(worker)


def _surroundings() -> tuple[str, dict[str, str]]:
    return os.path.realpath(os.curdir), dict(os.environ)


class _Borrowed:
    """A worker that outlives its pool if its last job ended well."""

    def __init__(self, worker: Worker, keep: Callable[[Worker], None]) -> None:
        self._worker, self._keep = worker, keep
        self._lock = threading.Lock()
        self._idle, self._dismissed = True, False

    def run(self, job: Callable[[], Any], seconds: float, patience: float) -> Done[Any]:
        from lakatos.workers.pool import WorkerLostError

        with self._lock:
            if self._dismissed:
                raise WorkerLostError
            self._idle = False
        done = self._worker.run(job, seconds, patience)
        self._idle = not done.worn
        return done

    def kill(self) -> None:
        with self._lock:
            if self._dismissed:
                return
            self._dismissed = True
            if self._idle:
                self._keep(self._worker)
            else:
                self._worker.kill()
