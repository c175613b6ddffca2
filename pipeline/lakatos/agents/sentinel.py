"""The sentinel sends what must fail down the real path, and watches the other roles."""

from __future__ import annotations

from lakatos.agents.run import Run
from lakatos.agents.trial import Task
from lakatos.efforts import Efforts
from lakatos.errors import SetupError
from lakatos.kernel.gate import SECONDS
from lakatos.knowledge.accounts import success_rate
from lakatos.knowledge.traces import Role, leave_waiting
from lakatos.language.read.parser import read_claim
from lakatos.outcomes import Proof

_BOGUS_PROOFS = ("sorry", "intro n h\nomega", "native_decide", "exact fun _ _ => sorryAx _ false", "intro n h\nskip")
_FIRST_SHIFT = 7919
"""Each canary is a new claim that fails at 3, with a constant that no user is likely to choose."""
_WINDOW = 20
_RELIABLE = 0.4
"""A prover that succeeds less often than this has too many barren stretches for one to mean anything."""


class Sentinel:
    """`patrol` posts a false claim and a bogus proof of it; `inspect`, once the round is over, reads what happened."""

    def __init__(self, run: Run, queue: str) -> None:
        self._run, self._queue = run, queue
        self._canary: str | None = None
        self._drifting: set[str] = set()

    def patrol(self) -> None:
        run, store = self._run, self._run.store
        with run.recorder.transaction():
            count = store.count_canaries()
            shift, proof = _FIRST_SHIFT + count, _BOGUS_PROOFS[count % len(_BOGUS_PROOFS)]
            claim = read_claim(f"forall n: nat, (n + {shift})^2 != {(shift + 3) ** 2}")
            self._canary = store.add(claim, "canary").id
            false = run.board.post(
                Role.SENTINEL, "canary", "false", claim=self._canary, queue=self._queue, to=Role.VERIFIER
            )
            leave_waiting(store, false)
            bogus = run.board.post(Role.SENTINEL, "canary", "bogus", after=false, to=Role.GATE, proof=proof)
        task = Task(bogus, claim, Efforts(seconds=SECONDS), offered=Proof(claim, proof, "sentinel"))
        trial = run.result(run.start(task))
        if trial is not None:
            if trial.theorem is not None:
                raise SetupError(
                    "the gate admitted a bogus proof of a false claim, so the run was stopped. Trust nothing in this"
                    " workspace until `lakatos verify` passes with another Lean, and please report this"
                )
            with run.recorder.transaction():
                run.file(trial)

    def inspect(self) -> None:
        """The canary's way passes the verifier, the provers and Lean, so it shows each of them alive."""
        if self._canary is None or self._run.halted():
            return
        record, alert = self._run.store.claim(self._canary), self._run.recorder.alert
        if record.verdict != "refuted":
            alert("unhealthy", "the verifier missed a counterexample to a canary")
        elif record.evidence.get("checked_by") != "lean":
            alert("unhealthy", "Lean did not confirm a canary's counterexample; try `lakatos doctor`")
        for agent_id, turns in self._run.recorder.turns.items():
            del turns[:-_WINDOW]
            usual = success_rate(self._run.store, agent_id)
            barren = len(turns) == _WINDOW and usual >= _RELIABLE and sum(turns) < usual * _WINDOW / 4
            if barren and agent_id not in self._drifting:
                self._drifting.add(agent_id)
                alert("drift", f"{agent_id} proved {sum(turns)} of its last {_WINDOW}, against {usual:.0%} in all")
