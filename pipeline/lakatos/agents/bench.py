"""What a worker keeps between jobs: a warm Lean, and the provers and conjecturers."""

from __future__ import annotations

import signal
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

import psutil

from lakatos.agents.pool import Done, Job
from lakatos.budget import BudgetSpentError, StopReason
from lakatos.errors import SetupError

if TYPE_CHECKING:
    from lakatos.conjecture.protocol import Conjecturer
    from lakatos.lean.checker import Checker
    from lakatos.prove.protocol import Prover

T = TypeVar("T")

_WORN = 512 << 20
"""Bytes of memory past which a worker is replaced between jobs, which bounds what its caches hold."""


class Bench:
    """Each part is loaded when a job first needs it."""

    def __init__(self) -> None:
        self._process = psutil.Process()

    @cached_property
    def checker(self) -> Checker:
        from lakatos.lean.checker import Checker

        return Checker()

    @cached_property
    def provers(self) -> tuple[Prover, ...]:
        from lakatos.outside.dojo.prover import DOJO
        from lakatos.outside.models import plugins
        from lakatos.prove.portfolio import PROVERS

        own = (*PROVERS, DOJO)
        return (*own, *plugins.provers({prover.name for prover in own}))

    @cached_property
    def conjecturers(self) -> tuple[Conjecturer, ...]:
        from lakatos.conjecture.patterns.portfolio import CONJECTURERS
        from lakatos.outside.models import plugins

        return (*CONJECTURERS, *plugins.conjecturers({conjecturer.name for conjecturer in CONJECTURERS}))

    def perform(self, job: Job[T]) -> Done[T]:
        """A bug in a job is that job's fault and no more. A faulty environment stops the run."""
        started, cpu = time.monotonic(), self._cpu_seconds()
        value, fault = None, None
        try:
            with _alarm(job.seconds):
                value = job.run(self)
        except SetupError:
            raise
        except BudgetSpentError as spent:
            fault = str(spent.reason)
        except Exception:
            fault = f"crashed: {traceback.format_exc(limit=-4)}"
        worn = self._process.memory_info().rss > _WORN
        return Done(value, fault, time.monotonic() - started, max(0.0, self._cpu_seconds() - cpu), worn=worn)

    def _cpu_seconds(self) -> float:
        return time.process_time() + (lean_cpu_seconds(self.checker) if "checker" in vars(self) else 0.0)


def lean_cpu_seconds(checker: Checker) -> float:
    """What the checker's present process has used so far."""
    with suppress(psutil.Error):
        if pid := checker.pid:
            return sum(psutil.Process(pid).cpu_times()[:2])
    return 0.0


@contextmanager
def _alarm(seconds: float) -> Iterator[None]:
    """Interrupts Python code that forgets to look at its meter, a second after the time is up and each second then."""
    if threading.current_thread() is not threading.main_thread() or seconds > 1e6:
        yield
        return

    def ring(*_: object) -> None:
        raise BudgetSpentError(StopReason.TIME)

    def report(unraisable: sys.UnraisableHookArgs) -> None:
        if unraisable.exc_type is not BudgetSpentError:  # a ring in a finalizer is lost, and the next one follows
            usual_report(unraisable)

    usual_report, sys.unraisablehook = sys.unraisablehook, report
    signal.signal(signal.SIGALRM, ring)
    signal.setitimer(signal.ITIMER_REAL, seconds + 1, 1)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        sys.unraisablehook = usual_report
