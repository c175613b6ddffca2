"""The main loop of a local worker process."""

from __future__ import annotations

import gc
import os
import signal
import sys
import threading
from contextlib import suppress
from multiprocessing.connection import Connection

from lakatos.agents.bench import Bench
from lakatos.errors import LakatosError


def serve(descriptor: int) -> None:
    threading.Thread(target=_die_with_parent, daemon=True).start()
    gc.set_threshold(20_000)  # terms are many, and hold no cycles
    connection, bench = Connection(descriptor), Bench()
    with suppress(EOFError, ConnectionError):
        while True:
            job = connection.recv()
            try:
                connection.send(bench.perform(job))
            except LakatosError as error:
                connection.send(error)


def _die_with_parent() -> None:
    """The head holds our standard input open for as long as it lives, however it ends."""
    os.read(sys.stdin.fileno(), 1)
    os.killpg(0, signal.SIGKILL)
