"""A long-lived Lean process that checks proofs. Its word makes no theorem: only the gate's does."""

from __future__ import annotations

import threading
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Self

from lakatos.kernel.statement import Statement
from lakatos.lean.build import TRUSTED, WHOLE, Installation, NotBuiltError, library_version, set_up
from lakatos.lean.imports import needed
from lakatos.lean.process import LeanProcess, ProcessLostError, Reply
from lakatos.lean.watchdog import MEMORY

HEARTBEATS = 200_000
SECONDS = 60.0

Job = Literal["attempt", "admit", "screen", "audit"]


@dataclass(frozen=True)
class Outcome:
    """How an attempt went: its first error, the goals that it left, and its cost in the units of `maxHeartbeats`."""

    ok: bool
    error: str = ""
    goals: tuple[str, ...] = ()
    heartbeats: int = 0


class Checker:
    """Starts its process when first needed, and again whenever that has died or grown to a quarter of `memory` bytes.

    Threads may share one, and then take turns; for parallel work each has its own. `modules` and `library` point it at
    a built project in place of our library. If `as_built`, it does not wait for the whole library: it loads what is
    there, and raises `NotBuiltError` for a proof that names more.
    """

    def __init__(
        self,
        *,
        memory: int = MEMORY,
        modules: Sequence[str] = (WHOLE,),
        library: Path | None = None,
        as_built: bool = False,
    ) -> None:
        self._memory = memory
        self._modules = tuple(modules)
        self._library = library
        self._as_built = as_built
        self._part: frozenset[str] | None = None
        """The modules that the process has loaded, if the library was not whole when it started."""
        self._setup: Installation | None = None
        self._process: LeanProcess | None = None
        self._starting = threading.Lock()
        self._turn = threading.Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def lean_version(self) -> str:
        return self._installation().toolchain.version

    @property
    def library_version(self) -> str:
        return library_version()

    @property
    def pid(self) -> int | None:
        process = self._process
        return process.pid if process and process.alive else None

    @property
    def cpu_seconds(self) -> float:
        """What the present process has used so far."""
        return self._process.cpu_seconds if self._process else 0.0

    def start(self) -> None:
        """Launch the process, and return while it loads. This waits only for a set-up that has never been done."""
        self._running()

    def close(self) -> None:
        """End the process. Called from another thread, this fails the check under way. A later check starts another."""
        if process := self._process:
            process.end()

    def shed(self) -> None:
        """End a process that is too large, or behind the library. It forgets its theorems: this is for between jobs."""
        with self._turn:
            if self._process and (self._is_behind() or self._process.resident_bytes > self._memory // 4):
                self._process.end()

    def catch_up(self) -> None:
        """If the library has grown, wait for a process that has loaded it, so that no check pays for that."""
        if self._is_behind():
            self.shed()
            self.ask("screen", Statement("loaded", ""), "trivial")

    def attempt(
        self,
        statement: Statement,
        proof: str,
        *,
        assumed: Sequence[Statement] = (),
        heartbeats: int = HEARTBEATS,
        seconds: float = SECONDS,
    ) -> Outcome:
        """Run a tactic block, without its `by`, under the gate's rules. `assumed` holds for this attempt alone."""
        self.shed()
        reply = self.ask("attempt", statement, proof, assumed=assumed, heartbeats=heartbeats, seconds=seconds)
        return Outcome("error" not in reply, reply.get("error", ""), tuple(reply.get("goals", ())), reply["heartbeats"])

    def ask(
        self,
        job: Job,
        statement: Statement,
        proof: str = "",
        *,
        assumed: Sequence[Statement] = (),
        cited: Sequence[str] = (),
        heartbeats: int = HEARTBEATS,
        seconds: float = SECONDS,
    ) -> Reply:
        """One request of `Checker/Requests.lean`, for the gate and `verify`. A lost process is one more `error`."""
        request = {
            "job": job,
            "statement": _encoded(statement),
            "proof": proof,
            "assumed": [_encoded(theorem) for theorem in assumed],
            "cited": list(cited),
            "heartbeats": max(1, int(min(heartbeats, 10**9))),  # to Lean, 0 means no limit
        }
        with self._turn:
            process = self._running()
            if self._part is not None and (lacking := needed(proof) - self._part):
                raise NotBuiltError(lacking)
            try:
                return process.ask(request, seconds)
            except ProcessLostError as loss:
                return {"error": str(loss), "heartbeats": 0}

    def _installation(self) -> Installation:
        if self._setup is None:
            self._setup = set_up([TRUSTED if self._as_built else WHOLE])
        return self._setup

    def _is_behind(self) -> bool:
        return self._part is not None and self._part != self._installation().built()

    def _running(self) -> LeanProcess:
        with self._starting:
            if self._process is None or not self._process.alive:
                self.close()
                setup = self._installation()
                built = setup.built()
                self._part = None if WHOLE in built else built
                modules = self._modules if self._part is None else sorted(self._part)
                self._process = LeanProcess(setup, modules, self._library or setup.library, self._memory)
            return self._process


def _encoded(statement: Statement) -> dict[str, object]:
    definitions = [{"names": definition.names, "text": definition.text} for definition in statement.definitions]
    return {"name": statement.name, "text": statement.text, "definitions": definitions}
