"""The gate's desk on the board. It runs at the head, on Lean processes that no prover has touched."""

from __future__ import annotations

import queue
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

from lakatos.agents.bench import lean_cpu_seconds
from lakatos.agents.crew import Crew
from lakatos.agents.critic import rank
from lakatos.agents.plan import Progress
from lakatos.agents.pool import Done
from lakatos.errors import InputError
from lakatos.kernel.gate import SECONDS, Gate, Proved, Rejection, Theorem, cited
from lakatos.kernel.identity import claim_id
from lakatos.kernel.terms import Term
from lakatos.kernel.translator import theorem_name
from lakatos.knowledge.accounts import features, learn
from lakatos.knowledge.store import id_in
from lakatos.knowledge.traces import Role, Trace
from lakatos.language.read.sources import read_source
from lakatos.language.sequent import contradiction
from lakatos.lean.checker import Checker
from lakatos.lean.process import DIED

_BATCH = 128


class _Submission(NamedTuple):
    claim: Term
    proof: str
    prover: str
    negated: bool = False
    seconds: float = SECONDS


class Admission:
    """Checks `lanes` proofs at a time, and files the verdicts in the order of the board."""

    def __init__(self, crew: Crew, lanes: int) -> None:
        self._crew, self._desk = crew, crew.board.desk(Role.GATE)
        self._remembered: dict[str, Proved] = {}
        self._closed = False
        self.checkers = [Checker() for _ in range(lanes)]
        self._threads = ThreadPoolExecutor(lanes)
        self._free: queue.LifoQueue[tuple[Checker, Gate]] = queue.LifoQueue()
        for checker in reversed(self.checkers):
            self._free.put((checker, Gate(checker, self._remembered.get)))

    def close(self) -> None:
        self._closed = True
        self._threads.shutdown(wait=False, cancel_futures=True)
        for _ in range(2):  # a thread may have been starting its process during the first pass
            for checker in self.checkers:
                checker.close()
            self._threads.shutdown()

    def step(self) -> bool:
        crew = self._crew
        if not (traces := self._desk.inbox(crew.queues, _BATCH)):
            return False
        with crew.store.database.transaction():
            chains = [self._chain(trace) for trace in traces]
        for trace, chain, done in zip(traces, chains, self._threads.map(self._check, chains), strict=True):
            with crew.store.database.transaction():
                self._file(trace, chain, done)
        return True

    def _chain(self, trace: Trace) -> list[_Submission]:
        """A proof's lemmas, then the proof. Each claim is taken from the store, whatever came with the proof."""
        store, chain = self._crew.store, []
        for lemma in trace.detail.get("lemmas", ()):
            identity = store.add(read_source(lemma["source"]), "lemma").id
            chain.append(_Submission(store.formula(identity), lemma["proof"], lemma["prover"]))
            if identity == trace.claim:
                break
        else:
            prover = trace.detail.get("prover") or trace.agent_id.removeprefix("prover:")
            negated = bool(trace.detail.get("negated"))
            seconds = self._crew.plan.gate_seconds if trace.agent_id.startswith("prover:") else SECONDS
            chain.append(_Submission(store.formula(trace.claim), trace.detail["proof"], prover, negated, seconds))
        self._recall([name for submission in chain for name in cited(submission.proof)])
        return chain

    def _recall(self, names: list[str]) -> None:
        """Fetch what the gates may ask for, as their threads cannot reach the store."""
        store = self._crew.store
        while names:
            if (name := names.pop()) not in self._remembered and (stored := store.proof(id_in(name))):
                self._remembered[name] = Proved(store.formula(stored.claim), stored.proof, stored.negated)
                names.extend(cited(stored.proof))

    def _check(self, chain: Sequence[_Submission]) -> Done[list[Theorem | Rejection]]:
        checker, gate = self._free.get()
        started, cpu, verdicts = time.monotonic(), lean_cpu_seconds(checker), []
        try:
            for submission in chain:
                verdict = self._admit(gate, submission)
                if isinstance(verdict, Rejection) and DIED in verdict.reason:  # perhaps for no fault of this proof
                    verdict = self._admit(gate, submission)
                verdicts.append(verdict)
                if isinstance(verdict, Rejection):
                    break
            return Done(verdicts, None, time.monotonic() - started, max(0.0, lean_cpu_seconds(checker) - cpu))
        finally:
            self._free.put((checker, gate))

    def _admit(self, gate: Gate, submission: _Submission) -> Theorem | Rejection:
        if self._closed:
            return Rejection("the run has ended")
        try:
            return gate.admit(
                submission.claim, submission.proof, negated=submission.negated, seconds=submission.seconds
            )
        except InputError as error:
            return Rejection(str(error))

    def _file(self, trace: Trace, chain: list[_Submission], done: Done[list[Theorem | Rejection]]) -> None:
        crew, store, verdicts = self._crew, self._crew.store, done.value or []
        crew.charge(self._desk.agent_id, done, lean_checks=len(verdicts))
        progress, last = Progress.of(trace).after(done.seconds), verdicts[-1]
        if trace.action_type != "canary":  # the sentinel reads the verdict on a bogus proof; the store never sees it
            for submission, verdict in zip(chain, verdicts, strict=False):
                if isinstance(verdict, Theorem):
                    self._store(trace, verdict, submission.prover)
        if trace.agent_id.startswith("prover:") and not trace.detail.get("negated"):
            outcome = "admitted" if isinstance(last, Theorem) else "rejected"
            learn(store.database, trace.agent_id, features(chain[-1].claim), outcome, trace.detail["work"])  # type: ignore[arg-type]
        if isinstance(last, Theorem):
            self._desk.answer(trace, "verdict", "admitted", **_evidence(last), progress=progress.as_json())
        else:
            role, progress = self._after_rejection(trace, progress)
            self._desk.answer(trace, "verdict", "rejected", role, reason=last.reason, progress=progress.as_json())

    def _store(self, trace: Trace, theorem: Theorem, prover: str) -> None:
        store, identity = self._crew.store, claim_id(theorem.claim)
        store.admit(theorem, prover)
        used = [id_in(name) for name in theorem.uses]
        absurd = contradiction(theorem.claim) if used and not theorem.negated else None
        if absurd and theorem_name(absurd) in theorem.uses:  # by name, since its refutation has the same id
            store.note(identity, vacuous=True)
            if store.claim(identity).kind == "conjecture":
                store.set_aside(identity, "nothing meets its hypotheses")
        if identity != trace.claim:
            self._desk.remark(trace, "verdict", "admitted", identity, **_evidence(theorem), lemma_for=trace.claim)
            used.append(identity)
        for affected in used:
            rank(store, affected)

    def _after_rejection(self, trace: Trace, progress: Progress) -> tuple[Role | None, Progress]:
        if trace.action_type == "recheck":
            self._crew.store.reopen(trace.claim)
            self._remembered.clear()
            return Role.VERIFIER, Progress()
        if not trace.agent_id.startswith("prover:") or trace.detail.get("negated"):
            return None, progress
        if not progress.careful:
            return Role.PROVER, progress.after(0, careful=True)
        return self._crew.plan.advance(progress)


def _evidence(theorem: Theorem) -> dict[str, Any]:
    return {
        "negated": theorem.negated,
        "uses": [id_in(name) for name in theorem.uses],
        "axioms": theorem.axioms,
        "heartbeats": theorem.heartbeats,
        "lean_version": theorem.lean_version,
        "library_version": theorem.library_version,
    }
