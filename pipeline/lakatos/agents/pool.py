"""Worker processes. A job that crashes, hangs or eats memory costs one worker, which is replaced."""

from __future__ import annotations

import os
import pickle
import queue
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Pipe
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

import lakatos
from lakatos.errors import LakatosError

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
    def run(self, job: Job[Any], seconds: float) -> Done[Any]:
        """Raises `WorkerLostError` if the worker dies, and `TimeoutError` if it does not answer in time."""

    def kill(self) -> None: ...


class LocalWorker:
    """A process of its own session, so that Ctrl-C reaches only the head, and one signal ends it with its Lean."""

    def __init__(self) -> None:
        self._connection, theirs = Pipe()
        root = str(Path(lakatos.__file__).parents[1])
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
        if self.process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        assert self.process.stdin is not None
        self.process.stdin.close()


class Pool:
    """Runs jobs on `size` workers and hands back the results in the order of the jobs."""

    def __init__(self, size: int, hire: Callable[[], Worker] = LocalWorker) -> None:
        self.size, self._hire, self._closed = size, hire, False
        self._threads = ThreadPoolExecutor(size)
        self._hired: set[Worker] = set()
        self._idle: queue.LifoQueue[Worker | None] = queue.LifoQueue()
        for _ in range(size):
            self._idle.put(self._new_worker())

    def map(self, jobs: Sequence[Job[T_co]], halted: Callable[[], object] = bool) -> Iterator[Done[T_co] | None]:
        """A job that has not begun when `halted()` turns true gives `None`."""
        return self._threads.map(lambda job: None if halted() else self._run(job), jobs)

    def run(self, job: Job[T_co]) -> Done[T_co]:
        return self._threads.submit(self._run, job).result()

    def close(self) -> None:
        self._closed = True
        self._threads.shutdown(wait=False, cancel_futures=True)
        for _ in range(2):  # a thread may have been hiring during the first pass
            for worker in list(self._hired):
                worker.kill()
            self._threads.shutdown()

    def _new_worker(self) -> Worker:
        self._hired.add(worker := self._hire())
        return worker

    def _run(self, job: Job[T_co]) -> Done[T_co]:
        """A job whose worker died is given to another, once."""
        started, lapses, fault = time.monotonic(), 0, "its worker died"
        while lapses < 2 and not self._closed:
            worker, keep = self._idle.get(), False
            try:
                worker = worker or self._new_worker()
                done = worker.run(job, job.seconds * 1.2 + _GRACE)
                keep = not done.worn
                return Done(done.value, done.fault, done.seconds, done.cpu_seconds, lapses)
            except WorkerLostError:
                lapses += 1
            except TimeoutError:
                lapses, fault = lapses + 1, "it ran past its time and its worker was stopped"
                break
            finally:
                if worker is not None and not keep:
                    self._hired.discard(worker)
                    worker.kill()
                self._idle.put(worker if keep else None)
        return Done(None, fault, time.monotonic() - started, lapses=lapses)
