"""Workers that sweep stretches of the integers beside the process that searches."""

from __future__ import annotations

import heapq
import math
import threading
from functools import lru_cache, partial

from lakatos.language.sequent import Sequent
from lakatos.refute.sweep.sweeper import Progressions, Sweeper, Swept
from lakatos.workers.pool import Pool

Sweep = tuple[Sequent, Progressions, int, bool]
"""The arguments of a `Sweeper`."""


class Stretches:
    """Hands out stretches in ascending order. What a sweep leaves undone, or a lost worker held, goes out again."""

    def __init__(self, workers: int, sweep: Sweep, start: int, quota: int) -> None:
        self._lock, self._next, self._width = threading.Lock(), start, 1
        self._returned: list[tuple[int, int]] = []
        self._ends: dict[int, int] = {}
        self._done: dict[int, Swept] = {}
        self._pool = Pool(workers, partial(_load, sweep))
        self._threads = [threading.Thread(target=self._feed, args=(sweep, quota), daemon=True) for _ in range(workers)]
        for thread in self._threads:
            thread.start()

    @property
    def alive(self) -> bool:
        return any(thread.is_alive() for thread in self._threads)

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
            rest, end = swept.end + (swept.failure is not None), self._ends.pop(swept.start)
            if rest < end:
                heapq.heappush(self._returned, (rest, end))

    def collect(self, start: int) -> Swept | None:
        """The finished stretch that starts here, if there is one yet."""
        with self._lock:
            return self._done.pop(start, None)

    def close(self) -> None:
        self._pool.close()
        for thread in self._threads:
            thread.join()

    def _feed(self, sweep: Sweep, quota: int) -> None:
        """With fewer helpers the search is merely slower, so one that fails is let go."""
        self._pool.run(partial(_load, sweep), math.inf)  # a stretch is not held while a worker starts
        while True:
            stretch = self.claim()
            swept = self._pool.run(partial(_sweep, sweep, *stretch, quota), math.inf).value
            if swept is None:
                with self._lock:
                    heapq.heappush(self._returned, stretch)
                return
            self.hand_in(swept)


@lru_cache(maxsize=1)
def _sweeper(sweep: Sweep) -> Sweeper:
    return Sweeper(*sweep)


def _load(sweep: Sweep) -> None:
    _sweeper(sweep)


def _sweep(sweep: Sweep, start: int, end: int, quota: int) -> Swept:
    return _sweeper(sweep).sweep(start, end, quota)
