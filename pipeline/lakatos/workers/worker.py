"""What goes on inside a worker process: it runs jobs, and interrupts one that is past its time."""

from __future__ import annotations

import gc
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from multiprocessing.connection import Connection
from typing import Generic, TypeVar

import psutil

from lakatos.budget import BudgetSpentError, StopReason
from lakatos.errors import LakatosError, SetupError

T_co = TypeVar("T_co", covariant=True)

LONGEST_WAIT = 1e6
"""Seconds. The system's timers take no infinity."""
_WORN = 512 << 20
"""Bytes of memory past which a worker is replaced between jobs, which bounds what its caches hold."""
_BETWEEN_RINGS = 0.2


@dataclass(frozen=True)
class Done(Generic[T_co]):
    """What came of a job: its `value`, or the `fault` that ended it. With neither, its time ran out."""

    value: T_co | None
    fault: str | None = None
    seconds: float = 0.0
    cpu_seconds: float = 0.0
    lapses: int = 0
    """How many workers died holding it."""
    worn: bool = False
    """The worker has grown large, or was interrupted in the midst of who knows what, and asks to be replaced."""


def perform(job: Callable[[], T_co], seconds: float) -> Done[T_co]:
    """A bug in a job is that job's fault and no more. A faulty environment stops the run."""
    cpu, value, fault, rang = time.process_time(), None, None, threading.Event()
    try:
        with _alarm(seconds, rang):
            value = job()
    except SetupError:
        raise
    except BudgetSpentError:
        pass
    except Exception:
        fault = f"a job crashed: {traceback.format_exc(limit=-4).rstrip()}"
    worn = rang.is_set() or _this_process().memory_info().rss > _WORN
    return Done(value, fault, cpu_seconds=time.process_time() - cpu, worn=worn)


@cache
def _this_process() -> psutil.Process:
    return psutil.Process()


@contextmanager
def _alarm(seconds: float, rang: threading.Event) -> Iterator[None]:
    """Raises `BudgetSpentError` in Python code that forgets to look at its meter, again and again until it ends."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return

    def ring(*_: object) -> None:
        rang.set()
        raise BudgetSpentError(StopReason.TIME)

    def report(unraisable: sys.UnraisableHookArgs) -> None:
        if unraisable.exc_type is not BudgetSpentError:  # a ring in a finalizer is lost, and the next one follows
            usual_report(unraisable)

    usual_report, sys.unraisablehook = sys.unraisablehook, report
    signal.signal(signal.SIGALRM, ring)
    signal.setitimer(signal.ITIMER_REAL, min(seconds, LONGEST_WAIT), _BETWEEN_RINGS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        sys.unraisablehook = usual_report


def serve(descriptor: int) -> None:
    """The main loop of a local worker."""
    threading.Thread(target=_die_with_parent, daemon=True).start()
    gc.set_threshold(20_000)  # terms are many, and hold no cycles
    connection = Connection(descriptor)
    with suppress(EOFError, ConnectionError):
        while True:
            job, seconds = connection.recv()
            try:
                connection.send(perform(job, seconds))
            except LakatosError as error:
                connection.send(error)


def _die_with_parent() -> None:
    """The parent holds our standard input open for as long as it lives, however it ends."""
    os.read(sys.stdin.fileno(), 1)
    os.killpg(0, signal.SIGKILL)
