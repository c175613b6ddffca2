"""Who does a run's work, and who watches it."""

from __future__ import annotations

import os
from collections.abc import Callable
from dataclasses import dataclass

from lakatos.knowledge.traces import Trace

_MOST_JOBS_UNASKED = 4
"""Each job holds up to two Lean processes of half a gigabyte."""


@dataclass(frozen=True)
class Staffing:
    jobs: int | None = None
    ray: str | None = None
    listener: Callable[[Trace], None] | None = None

    @property
    def cores(self) -> int:
        return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1

    @property
    def size(self) -> int:
        """The number of local workers, and of the gate's Lean processes."""
        return self.jobs or min(self.cores, _MOST_JOBS_UNASKED)
