"""Filing a trial: its verdicts in the store, each step as a trace of the role that took it, and what it all cost."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, Literal

from lakatos.agents.board import Board
from lakatos.agents.trial import Check, Lapse, Task, Trial
from lakatos.kernel.identity import claim_id
from lakatos.kernel.plain import source
from lakatos.knowledge.accounts import Accounts, features
from lakatos.knowledge.filing import file_theorem, rank
from lakatos.knowledge.records import Evidence
from lakatos.knowledge.results import Result, counts_of, result_of
from lakatos.knowledge.store import Store, id_in
from lakatos.knowledge.traces import Role, Trace
from lakatos.language.sequent import Sequent
from lakatos.language.theory import Claim
from lakatos.outcomes import Lease, Search, Withdrawal, Witness

_ROLES = {Search: Role.VERIFIER, Withdrawal: Role.VERIFIER, Lease: Role.PROVER, Check: Role.GATE}


class Recorder:
    def __init__(self, board: Board) -> None:
        self.board, self.store, self.accounts = board, board.store, Accounts()
        self.turns = defaultdict[str, list[bool]](list)
        """For each prover, whether the gate admitted what came of each of its turns. The sentinel reads them."""
        self._alerts: set[str] = set()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All that is filed within it is kept, or none of it."""
        with self.store.database.transaction():
            yield
            self.accounts.save(self.store)

    def file(self, trial: Trial, then: Role | None = None) -> Trace:
        """Returns the last trace, which suggests the role `then`."""
        task, trace = trial.task, trial.task.trace
        work = 0  # of the turn that gave the latest proof
        roles = [_ROLES.get(type(step)) for step in trial.steps]
        for step, to in zip(trial.steps, [*roles[1:], then], strict=False):
            match step:
                case Search():
                    trace = self._search(task, trace, step, to)
                case Withdrawal(reason):
                    self.store.withdraw_counterexample(trace.claim, reason)
                    trace = self.board.post(Role.VERIFIER, "search", "withdrawn", after=trace, to=to, reason=reason)
                case Lease():
                    trace = self._lease(task, trace, step, to)
                    work = step.turns[-1].work if step.turns else 0
                case Check():
                    trace = self._check(task, trace, step, to, work)
                case Lapse(workers):
                    trace = self.board.post(Role.PROVER, "lease", "lapsed", after=trace, to=then, workers_lost=workers)
        if trace is task.trace and then is not None:
            trace = self.board.post(Role.VERIFIER, "search", "failed", after=trace, to=then, stopped=trial.stopped)
        if trial.verdict == "open" and any(isinstance(step, Lease | Lapse) for step in trial.steps):
            self.store.note(trace.claim, stopped=self.board.blanked(trial.stopped), stuck=trial.stuck)
        if trial.tokens and task.efforts.adviser is not None:
            self.accounts.charge(f"prover:{task.efforts.adviser.name}", 0, tokens=trial.tokens)
        for fault in trial.faults:
            self.alert("fault", fault, trace.claim)
        return trace

    def alert(self, status: str, message: str, claim: str | None = None) -> None:
        """Once a run."""
        if message not in self._alerts:
            self._alerts.add(message)
            self.board.post(Role.SENTINEL, "alert", status, claim=claim, message=message)

    def result(self, claim: Claim, trial: Trial) -> Result:
        """Of a trial that has been filed."""
        return told(claim, trial, self.store.claim(trial.task.trace.claim).evidence, self.board.blanked)

    def _search(self, task: Task, trigger: Trace, search: Search, to: Role | None) -> Trace:
        store, witness, record = self.store, search.witness, self.store.claim(trigger.claim)
        self.accounts.charge(Role.VERIFIER, search.cpu_seconds)
        if witness is not None:
            store.refute(record.id, _in_stored_names(store, task, witness))
        if witness is not None or search.tried >= record.evidence.get("tried", 0):
            store.note(record.id, **counts_of(search))
        reviewed = search.glance and witness is None  # a user's claim, which the critic only ranks
        trace = self.board.post(
            Role.VERIFIER,
            "search",
            "survived" if witness is None else "refuted",
            after=trigger,
            to=Role.CRITIC if reviewed else to,
            **({} if witness is None else vars(witness)),
            coverage=search.coverage,
            tried=search.tried,
            seed=search.seed,
            work=search.work,
        )
        return self.board.post(Role.CRITIC, "review", "kept", after=trace, to=to) if reviewed else trace

    def _lease(self, task: Task, trigger: Trace, lease: Lease, to: Role | None) -> Trace:
        """Each failed turn leaves a trace and counts against its prover. The lease's cost is split by time."""
        post, total = self.board.post, sum(turn.seconds for turn in lease.turns)
        if not lease.negated:
            post(Role.PROVER, "lease", "granted", after=trigger, order=lease.order)
        if not total:
            self.accounts.charge(Role.PROVER, lease.cpu_seconds, lean_checks=lease.checks)
        for turn in lease.turns if total else ():
            agent_id = f"prover:{turn.prover}"
            self.accounts.charge(agent_id, lease.cpu_seconds * turn.seconds / total, lean_checks=turn.checks)
            if turn.failure is not None:
                post(agent_id, "attempt", "failed", after=trigger, error=turn.failure, work=turn.work)
                self._count_turn(task, agent_id, "none", turn.work)
        if (proof := lease.proof) is None:
            status = "unchecked" if lease.negated else "open"
            return post(Role.PROVER, "attempt", status, after=trigger, to=to, stuck=lease.stuck, stopped=lease.stopped)
        lemmas = [{"source": source(each.claim), "proof": each.text, "prover": each.prover} for each in proof.lemmas]
        detail: dict[str, Any] = {"proof": proof.text, "lemmas": lemmas or None, "negated": proof.negated}
        return post(f"prover:{proof.prover}", "proof", "submitted", after=trigger, to=Role.GATE, **detail)

    def _check(self, task: Task, trigger: Trace, check: Check, to: Role | None, work: int) -> Trace:
        post, trace, rejected = self.board.post, trigger, check.rejection is not None
        self.accounts.charge(Role.GATE, check.cpu_seconds, lean_checks=len(check.admitted) + rejected)
        if check.proof not in (task.stored, task.offered) and not check.proof.negated:
            self._count_turn(task, f"prover:{check.proof.prover}", "rejected" if rejected else "admitted", work)
        for (theorem, prover), proof in zip(check.admitted, (*check.proof.lemmas, check.proof), strict=False):
            file_theorem(self.store, theorem, prover)
            identity = claim_id(theorem.claim)
            if proof.outline is not None:
                self.store.keep_outline(identity, theorem.proof, proof.outline)
            is_lemma = identity != trigger.claim
            if is_lemma:
                rank(self.store, theorem.claim)
            trace = post(
                Role.GATE,
                "verdict",
                "admitted",
                after=trigger,
                claim=identity,
                to=None if is_lemma else to,
                negated=theorem.negated,
                uses=[id_in(name) for name in theorem.uses],
                axioms=theorem.axioms,
                heartbeats=theorem.heartbeats,
                lean_version=theorem.lean_version,
                library_version=theorem.library_version,
                lemma_for=trigger.claim if is_lemma else None,
            )
        if not rejected:
            return trace
        if check.proof is task.stored and not check.late:
            self.store.withdraw_proof(trigger.claim, "its proof no longer checks")
        return post(Role.GATE, "verdict", "rejected", after=trigger, to=to, reason=check.rejection)

    def _count_turn(
        self, task: Task, agent_id: str, outcome: Literal["admitted", "rejected", "none"], work: int
    ) -> None:
        self.accounts.count_turn(agent_id, features(task.claim), outcome, work)
        self.turns[agent_id].append(outcome == "admitted")


def told(claim: Claim, trial: Trial, evidence: Evidence, blanked: Callable[[str], str]) -> Result:
    """The verdict and its grounds are the trial's own. The `evidence` adds what was searched or withdrawn."""
    fresh: dict[str, Any] = dict.fromkeys(Witness.__match_args__) if trial.witness is None else vars(trial.witness)
    result = replace(
        result_of(claim, trial.verdict, evidence),
        **fresh,
        seconds=round(trial.seconds, 3),
        prover=trial.prover,
        faults=tuple(map(blanked, dict.fromkeys(trial.faults))),
    )
    for step in trial.steps:
        if isinstance(step, Withdrawal) and result.withdrawn is None:
            result = replace(result, withdrawn=f"a stored counterexample was withdrawn, as {step.reason}")
    if trial.verdict == "open":
        return replace(result, stuck=trial.stuck, stopped=trial.stopped and blanked(trial.stopped))
    return replace(result, checked_by="computation" if trial.theorem is None else "lean")


def _in_stored_names(store: Store, task: Task, witness: Witness) -> Witness:
    """The workspace may spell the variables otherwise, and then keeps only what does not speak of them."""
    record = store.claim(task.trace.claim)
    names = [var.name for var in Sequent.of(store.formula(record.id)).variables]
    if names == list(witness.counterexample):
        return witness
    point = dict(zip(names, witness.counterexample.values(), strict=True))
    if record.witness is not None and record.witness.counterexample == point:
        return replace(record.witness, confirmed_by=witness.confirmed_by)
    return replace(witness, counterexample=point, guard=None, relation=None, sides=None)
