"""Worker processes. A job that crashes, hangs or eats memory costs one worker, which is replaced."""

from __future__ import annotations

import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from multiprocessing.connection import Pipe
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from lakatos.errors import LakatosError
from lakatos.processes import kill_group

if TYPE_CHECKING:
    from lakatos.agents.bench import Bench

T_co = TypeVar("T_co", covariant=True)

_GRACE = 20.0
"""Seconds past a job's own budget before its worker is killed. Starting Lean comes out of it."""


class Job(Protocol[T_co]):
    """Picklable, and a function of its own fields: it holds all that it may see."""

    @property
    def seconds(self) -> float: ...

    def run(self, bench: Bench) -> T_co: ...


@dataclass(frozen=True)
class Done(Generic[T_co]):
    """What came of a job: its `value`, or else the `fault` that ended it."""

    value: T_co | None
    fault: str | None = None
    seconds: float = 0.0
    cpu_seconds: float = 0.0
    lapses: int = 0
    """How many workers died holding it."""
    worn: bool = False
    """The worker has grown large and asks to be replaced."""


class WorkerLostError(Exception):
    pass


class Worker(Protocol):
    def ready(self) -> bool:
        """Whether it has started. On a cluster that has lost a node, a new worker may wait long for a place."""

    def run(self, job: Job[Any], seconds: float) -> Done[Any]:
        """Raises `WorkerLostError` if the worker dies, and `TimeoutError` if it does not answer in time."""

    def kill(self) -> None: ...


class LocalWorker:
    """A process of its own session, so that Ctrl-C reaches only the head, and one signal ends it with its Lean."""

    def __init__(self) -> None:
        self._connection, theirs = Pipe()
        root = str(Path(__file__).parents[2])
        start = (
            "import sys; sys.path.append(sys.argv[1]); from lakatos.agents.worker import serve; serve(int(sys.argv[2]))"
        )
        threads = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "RAYON_NUM_THREADS"), "1")
        with theirs:
            self.process = subprocess.Popen(
                [sys.executable, "-P", "-c", start, root, str(theirs.fileno())],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                env={**os.environ, **threads, "PYTHONHASHSEED": "0"},
                start_new_session=True,
            )

    def ready(self) -> bool:
        return True

    def run(self, job: Job[Any], seconds: float) -> Done[Any]:
        try:
            self._connection.send(job)
            answered = self._connection.poll(min(seconds, 1e6))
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
        kill_group(self.process)
        assert self.process.stdin is not None
        self.process.stdin.close()


class Pool:
    """Runs jobs on `size` workers and hands back the results in the order of the jobs."""

    def __init__(self, size: int, hire: Callable[[], Worker] = LocalWorker) -> None:
        self.size, self._hire, self._closed = size, hire, False
        self._threads = ThreadPoolExecutor(size)
        self._changed = threading.Condition()
        self._hired = [hire() for _ in range(size)]
        self._idle = list(self._hired)

    def map(self, jobs: Iterable[Job[T_co]], halted: Callable[[], object] = bool) -> Iterator[Done[T_co] | None]:
        """A job that has not begun when `halted()` turns true gives `None`."""
        return self._threads.map(lambda job: None if halted() else self._run(job), jobs)

    def run(self, job: Job[T_co]) -> Done[T_co]:
        return self._threads.submit(self._run, job).result()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            for worker in self._hired:
                worker.kill()
        self._threads.shutdown(cancel_futures=True)

    def _take(self) -> Worker:
        """A worker that is ready, the most recently used first, as its Lean is warm."""
        with self._changed:
            while not self._closed:
                if worker := next((worker for worker in reversed(self._idle) if worker.ready()), None):
                    self._idle.remove(worker)
                    return worker
                self._changed.wait(0.1)
        raise WorkerLostError

    def _give_back(self, worker: Worker, *, sound: bool) -> None:
        with self._changed:
            if not sound and not self._closed:
                self._hired.remove(worker)
                worker.kill()
                self._hired.append(worker := self._hire())
            self._idle.append(worker)
            self._changed.notify()

    def _run(self, job: Job[T_co]) -> Done[T_co]:
        """A job whose worker died is given to another, once."""
        started, lapses, fault = time.monotonic(), 0, "its worker died"
        while lapses < 2:
            worker, sound = self._take(), False
            try:
                done = worker.run(job, job.seconds * 1.2 + _GRACE)
                sound = not done.worn
                return replace(done, lapses=lapses)
            except WorkerLostError:
                lapses += 1
            except TimeoutError:
                lapses, fault = lapses + 1, "it ran past its time and its worker was stopped"
                break
            finally:
                self._give_back(worker, sound=sound)
        return Done(None, fault, time.monotonic() - started, lapses=lapses)
