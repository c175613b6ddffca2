"""Worker processes. A job that crashes, hangs or eats memory costs one worker, which is replaced.

A job is a picklable function of no arguments, as a rule a `partial`. It holds all that it may see.
"""

from __future__ import annotations

import math
import os
import pickle
import queue
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from multiprocessing.connection import Pipe
from pathlib import Path
from typing import Any, Protocol

from lakatos.budget import overtime
from lakatos.errors import LakatosError
from lakatos.processes import kill_group
from lakatos.workers.worker import LONGEST_WAIT, Done, T_co

_INTERRUPTED = 0.25
_KILLED = 0.4
"""Parts of the overtime, after which a job is interrupted, and its worker killed. The rest is for starting, for the
gate, and for filing and printing what was found."""


class WorkerLostError(Exception):
    pass


class Worker(Protocol):
    def run(self, job: Callable[[], Any], seconds: float, patience: float) -> Done[Any]:
        """`perform` a job. Raises `WorkerLostError` if the worker dies, and `TimeoutError` after `patience` seconds."""

    def kill(self) -> None: ...


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class LocalWorker:
    """A process of its own session, so that Ctrl-C reaches only the head, and one signal ends it with all it started.

    It is a fresh interpreter and no fork, so it does not matter what threads the caller has or how it was started.
    It imports the `modules` at once.
    """

    def __init__(self, *modules: str) -> None:
        self._connection, theirs = Pipe()
        root = str(Path(__file__).parents[2])
        start = ", ".join(
            ["import sys; sys.path.append(sys.argv[1]); import lakatos.workers.worker as worker", *modules]
        )
        threads = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "RAYON_NUM_THREADS"), "1")
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-c", f"{start}; worker.serve(int(sys.argv[2]))", root, str(theirs.fileno())],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                env={**os.environ, **threads, "PYTHONHASHSEED": "0"},
                start_new_session=True,
            )

    def run(self, job: Callable[[], Any], seconds: float, patience: float) -> Done[Any]:
        try:
            self._connection.send((job, seconds))
            answered = self._connection.poll(min(patience, LONGEST_WAIT))
            answer = self._connection.recv() if answered else None
        except (EOFError, OSError, pickle.UnpicklingError) as error:
            raise WorkerLostError from error
        if answer is None:
            raise TimeoutError
        if isinstance(answer, LakatosError):
            raise answer
        assert isinstance(answer, Done)
        return answer

    def kill(self) -> None:
        kill_group(self._process)
        assert self._process.stdin is not None
        self._process.stdin.close()


class Pool:
    """Any thread may `run` a job. A new worker first does the `preparation`, so that loading is in no job's time."""

    def __init__(self, size: int, preparation: Callable[[], object], hire: Callable[[], Worker] = LocalWorker) -> None:
        self.size, self._preparation, self._hire = size, preparation, hire
        self._closed, self._lock = False, threading.Lock()
        self._hired: list[Worker] = []
        self._idle: queue.LifoQueue[Worker | None] = queue.LifoQueue()  # the last one used has the warmest Lean
        for _ in range(size):
            self._add_worker()

    def run(self, job: Callable[[], T_co], seconds: float) -> Done[T_co]:
        """It returns within the `overtime` of its `seconds`, whatever the job does. They count once a worker is free.

        A job whose worker died is given to another, once, with the time that is left.
        """
        spent, lapses, grace = 0.0, 0, overtime(seconds)
        while lapses < 2 and (worker := self._take()):
            started, sound, left = time.monotonic(), False, max(0.0, seconds - spent)
            try:
                done = worker.run(job, left + _INTERRUPTED * grace, left + _KILLED * grace)
                sound = not done.worn
                return replace(done, seconds=spent + time.monotonic() - started, lapses=lapses)
            except WorkerLostError:
                spent, lapses = spent + time.monotonic() - started, lapses + 1
            except TimeoutError:
                return Done(None, seconds=spent + time.monotonic() - started, lapses=lapses + 1)
            finally:
                self._give_back(worker, sound=sound)
        return Done(None, None if self._closed else "two workers died at one job", spent, lapses=lapses)

    def close(self) -> None:
        """Jobs that are under way or waiting come back at once, with no value."""
        with self._lock:
            self._closed = True
            for worker in self._hired:
                worker.kill()
        self._idle.put(None)

    def _add_worker(self) -> None:
        worker = self._hire()
        self._hired.append(worker)

        def prepare() -> None:
            with suppress(WorkerLostError, TimeoutError, LakatosError):  # its first job will meet the same fault
                worker.run(self._preparation, math.inf, math.inf)
            self._idle.put(worker)

        threading.Thread(target=prepare, daemon=True).start()

    def _take(self) -> Worker | None:
        worker = self._idle.get()
        if self._closed:
            self._idle.put(None)  # for the next thread that waits
            return None
        return worker

    def _give_back(self, worker: Worker, *, sound: bool) -> None:
        with self._lock:
            if sound:
                self._idle.put(worker)
            elif not self._closed:
                self._hired.remove(worker)
                worker.kill()
                self._add_worker()
