"""One checker process, supervised from outside: nothing inside Lean can stop its bignum arithmetic."""

from __future__ import annotations

import json
import os
import queue
import resource
import subprocess
import sys
import tempfile
import threading
import time
import weakref
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

import psutil

from lakatos.errors import SetupError
from lakatos.lean.build import Installation
from lakatos.lean.watchdog import OUT_OF_MEMORY, TIMED_OUT, resident_bytes
from lakatos.processes import kill_group

Reply = dict[str, Any]

DIED = "the Lean process died"

_PREPARING_SECONDS = 300.0  # for starting and for definitions, which are not a proof's fault
_GRACE_SECONDS = 1.0  # for a cancelled check to stop, which saves a restart
_GLANCE_SECONDS = 0.1
_ADDRESS_SPACE_MARGIN = 6 * 2**30  # Lean reserves far more than it touches


class ProcessLostError(Exception):
    """The process has been ended, for the reason given."""


class LeanProcess:
    """Speaks the protocol of `Checker/Main.lean`. It ends when its input closes, so it cannot outlive this process."""

    def __init__(self, setup: Installation, modules: Sequence[str], library: Path, memory: int) -> None:
        variables = setup.toolchain.environment() | {
            "LEAN_PATH": os.pathsep.join([str(library), str(setup.toolchain.core_library)]),
            "LEAN_NUM_THREADS": "1",
            "LEAN_STACK_SIZE_KB": "262144",
        }
        self._memory = memory
        self._answered = False
        self._complaints = tempfile.TemporaryFile()  # noqa: SIM115 (closed by `_end`)
        try:
            self._child = subprocess.Popen(
                [setup.checker, *modules],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._complaints,
                env=variables,
                start_new_session=True,  # Ctrl-C is for us to handle
            )
        except OSError as error:
            raise SetupError(f"Cannot start {setup.checker}: {error}. Delete its folder to have it rebuilt.") from error
        self._watched = psutil.Process(self.pid)
        self.end = weakref.finalize(self, _end, self._child, self._complaints, os.getpid())
        if sys.platform == "linux":
            with suppress(OSError, ValueError):  # a lower limit is in force already
                resource.prlimit(self.pid, resource.RLIMIT_CORE, (0, 0))
                resource.prlimit(self.pid, resource.RLIMIT_AS, (memory + _ADDRESS_SPACE_MARGIN,) * 2)
        self._lines: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        threading.Thread(target=_read, args=(self._child.stdout, self._lines), daemon=True).start()

    @property
    def pid(self) -> int:
        return self._child.pid

    @property
    def alive(self) -> bool:
        return self.end.alive and self._child.poll() is None

    @property
    def resident_bytes(self) -> int:
        return resident_bytes(self._watched) if self.alive else 0

    @property
    def cpu_seconds(self) -> float:
        with suppress(psutil.Error):
            if self.alive:
                return float(sum(self._watched.cpu_times()[:2]))
        return 0.0

    def ask(self, request: Mapping[str, object], seconds: float) -> Reply:
        """The answer to a request. An interrupted wait ends the process, so no answer meets the wrong request."""
        try:
            self._send(json.dumps(request, ensure_ascii=False))
            reply = self._receive(_PREPARING_SECONDS)
            self._answered = True
            if reply and "ready" in reply:
                reply = self._receive(seconds)
                if reply is None:
                    self._send("cancel")
                    if late := self._receive(_GRACE_SECONDS):
                        reply = {"error": TIMED_OUT, "heartbeats": late["heartbeats"]}
            if reply is None:
                raise ProcessLostError(TIMED_OUT)
        except BaseException:
            self.end()
            raise
        return reply

    def _send(self, line: str) -> None:
        assert self._child.stdin is not None
        with suppress(OSError, ValueError):  # if it has died, its output ends, and `_receive` says so
            self._child.stdin.write(line.encode(errors="replace") + b"\n")
            self._child.stdin.flush()

    def _receive(self, seconds: float) -> Reply | None:
        deadline = time.monotonic() + seconds
        while True:
            try:
                line = self._lines.get(timeout=max(0.0, min(_GLANCE_SECONDS, deadline - time.monotonic())))
            except queue.Empty:
                if self.resident_bytes > self._memory:
                    raise ProcessLostError(OUT_OF_MEMORY) from None
                if time.monotonic() >= deadline:
                    return None
                continue
            if not line.endswith(b"\n"):
                raise self._cause_of_death()
            reply: Reply = json.loads(line)
            return reply

    def _cause_of_death(self) -> Exception:
        if not self.end.alive:
            return ProcessLostError(DIED)
        self._complaints.seek(0)
        said = self._complaints.read().decode(errors="replace").strip()[-500:]
        if said and not self._answered:
            return SetupError(f"The proof checker does not start: {said}")
        if "memory" in said or "bad_alloc" in said:
            return ProcessLostError(OUT_OF_MEMORY)
        return ProcessLostError(f"{DIED}: {said}" if said else DIED)


def _read(output: IO[bytes], lines: queue.SimpleQueue[bytes]) -> None:
    with output:
        for line in output:
            lines.put(line)
    lines.put(b"")


def _end(child: subprocess.Popen[bytes], complaints: IO[bytes], owner: int) -> None:
    if os.getpid() != owner:  # a forked copy of us is exiting
        return
    kill_group(child)
    assert child.stdin is not None
    with suppress(OSError):
        child.stdin.close()
    complaints.close()
