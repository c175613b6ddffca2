"""The gate at work. It runs at the head, on Lean processes that no prover has touched."""

from __future__ import annotations

import queue
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol

from lakatos.agents.trial import Check
from lakatos.errors import InputError
from lakatos.kernel.gate import Gate, Proved, Rejection, Theorem
from lakatos.kernel.identity import fingerprint
from lakatos.kernel.terms import Term
from lakatos.knowledge.store import Store, id_in
from lakatos.lean.checker import Checker
from lakatos.lean.process import DIED
from lakatos.outcomes import Proof

_STARTED_AT_ONCE = 2
_CANCELLING = 0.2
"""Seconds for Lean to give up a check that is past its time, before its process is ended."""


class Lender(Protocol):
    """Has checkers that outlive a run. What a gate remembers never does."""

    def checker(self) -> Checker: ...

    def keep(self, checker: Checker) -> None: ...


class Admission:
    """Any thread may have a proof checked, `lanes` of them at a time."""

    def __init__(self, folder: Path, lanes: int, lender: Lender | None = None) -> None:
        self._folder, self._closed, self._lender = folder, False, lender
        self._checkers = [lender.checker() if lender else Checker(as_built=True) for _ in range(lanes)]
        self._free: queue.LifoQueue[tuple[Checker, Gate]] = queue.LifoQueue()
        self._local = threading.local()
        for checker in reversed(self._checkers):
            self._free.put((checker, Gate(checker, self._recall)))
        for checker in self._checkers[:_STARTED_AT_ONCE]:
            checker.start()

    @property
    def lean_version(self) -> str:
        return self._checkers[0].lean_version

    def check(self, claim: Term, proof: Proof, seconds: float) -> Check:
        """Its lemmas, then the proof, for the head's own `claim`. The seconds cover whatever it cites."""
        admitted: list[tuple[Theorem, str]] = []
        with self._lane(seconds) as (checker, gate):
            started, cpu, rejection = time.monotonic(), checker.cpu_seconds, None
            deadline = started + seconds
            for step in (*proof.lemmas, proof):
                last = step is proof or fingerprint(step.claim) == fingerprint(claim)
                verdict = self._admit(gate, claim if last else step.claim, step, deadline)
                if isinstance(verdict, Rejection) and DIED in verdict.reason:  # perhaps for no fault of this proof
                    verdict = self._admit(gate, claim if last else step.claim, step, deadline)
                if isinstance(verdict, Rejection):
                    rejection = verdict.reason
                    break
                admitted.append((verdict, step.prover))
                if last:
                    break
            ended = time.monotonic()
            late = rejection is not None and (ended >= deadline or self._closed)
            return Check(proof, admitted, rejection, late, ended - started, max(0.0, checker.cpu_seconds - cpu))

    def close(self) -> None:
        self._closed = True
        if self._lender is not None and self._free.qsize() == len(self._checkers):
            for checker in reversed(self._checkers):  # the first has the warmest Lean, and is the next to be lent
                self._lender.keep(checker)
            return
        while True:
            quiet = self._free.qsize() == len(self._checkers)  # or else a thread may yet start another process
            for checker in self._checkers:
                checker.close()
            if quiet:
                return
            time.sleep(0.01)

    def _admit(self, gate: Gate, claim: Term, proof: Proof, deadline: float) -> Theorem | Rejection:
        left = deadline - time.monotonic()
        if self._closed or left <= 0:
            return Rejection("the time ran out")
        try:
            return gate.admit(claim, proof.text, negated=proof.negated, seconds=left)
        except InputError as error:
            return Rejection(str(error))

    def _recall(self, name: str) -> Proved | None:
        """A connection serves one thread, so a check that cites anything opens its own."""
        if self._local.store is None:
            self._local.store = Store(self._folder)
        stored = self._local.store.proof(id_in(name))
        claim = stored and self._local.store.readable(stored.claim)
        return None if claim is None else Proved(claim, stored.proof, stored.negated)

    @contextmanager
    def _lane(self, seconds: float) -> Iterator[tuple[Checker, Gate]]:
        checker, gate = self._free.get()
        finished, self._local.store = threading.Event(), None

        def watch() -> None:
            patience = seconds + _CANCELLING
            while not finished.wait(patience):
                checker.close()
                patience = _CANCELLING

        try:
            checker.catch_up()
            threading.Thread(target=watch, daemon=True).start()
            yield checker, gate
        finally:
            finished.set()
            if self._local.store is not None:
                self._local.store.database.close()
            self._free.put((checker, gate))
