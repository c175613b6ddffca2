"""Other processes that sweep stretches of the integers beside this one.

They are fresh interpreters, not forks, so it does not matter what threads the caller has or how it was started. Each
ends when its input closes, so none outlives us by more than one stretch.
"""

from __future__ import annotations

import heapq
import os
import pickle
import signal
import subprocess
import sys
import threading
from contextlib import suppress

from lakatos.language.sequent import Sequent
from lakatos.refute.sweep.sweeper import Line, Sweeper, Swept

Job = tuple[Sequent, Line, int, bool]
"""The arguments of a `Sweeper`."""


class Crew:
    """Hands out stretches in ascending order. What a sweep leaves undone, or a dead process held, goes out again."""

    def __init__(self, size: int, job: Job, start: int, quota: int) -> None:
        self._lock, self._next, self._width = threading.Lock(), start, 1
        self._returned: list[tuple[int, int]] = []
        self._ends: dict[int, int] = {}
        self._done: dict[int, Swept] = {}
        self._workers: list[tuple[subprocess.Popen[bytes], threading.Thread]] = []
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path)), "OPENBLAS_NUM_THREADS": "1"}
        with suppress(OSError):  # with fewer helpers the search is merely slower
            for _ in range(size):
                pipe, command = subprocess.PIPE, [sys.executable, "-P", "-m", __name__]
                process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, env=environment)
                thread = threading.Thread(target=self._feed, args=(process, job, quota), daemon=True)
                self._workers.append((process, thread))
                thread.start()

    @property
    def alive(self) -> bool:
        return any(thread.is_alive() for _, thread in self._workers)

    def claim(self, width: int | None = None) -> tuple[int, int]:
        with self._lock:
            self._width = width or self._width
            if self._returned:
                start, end = heapq.heappop(self._returned)
            else:
                start, end = self._next, self._next + self._width
                self._next = end
            self._ends[start] = end
            return start, end

    def hand_in(self, swept: Swept) -> None:
        with self._lock:
            self._done[swept.start] = swept
            if (rest := swept.end + (swept.failure is not None)) < (end := self._ends.pop(swept.start)):
                heapq.heappush(self._returned, (rest, end))

    def collect(self, start: int) -> Swept | None:
        """The finished stretch that starts here, if there is one yet."""
        with self._lock:
            return self._done.pop(start, None)

    def close(self) -> None:
        for process, _ in self._workers:
            process.kill()
        for process, thread in self._workers:
            thread.join()
            with suppress(OSError), process:
                pass

    def _feed(self, process: subprocess.Popen[bytes], job: Job, quota: int) -> None:
        assert process.stdin is not None and process.stdout is not None
        stretch = None
        try:
            pickle.dump(job, process.stdin)
            process.stdin.flush()
            pickle.load(process.stdout)
            while True:
                pickle.dump((*(stretch := self.claim()), quota), process.stdin)
                process.stdin.flush()
                self.hand_in(pickle.load(process.stdout))
        except (OSError, EOFError, pickle.PickleError, RecursionError):
            if stretch is not None:
                with self._lock:
                    heapq.heappush(self._returned, stretch)


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    source, sink = sys.stdin.buffer, sys.stdout.buffer
    with suppress(EOFError, BrokenPipeError):
        sweeper, answer = Sweeper(*pickle.load(source)), None
        while True:
            pickle.dump(answer, sink)
            sink.flush()
            answer = sweeper.sweep(*pickle.load(source))


if __name__ == "__main__":
    _serve()
