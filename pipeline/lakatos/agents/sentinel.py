"""The sentinel sends what must fail down the real path, and watches the other roles."""

from __future__ import annotations

from lakatos.agents.crew import Crew
from lakatos.errors import SetupError
from lakatos.knowledge.accounts import EVERY_CLAIM
from lakatos.knowledge.traces import Role, Trace
from lakatos.language.read.parser import read_claim

_BOGUS_PROOFS = ("sorry", "intro n h\nomega", "native_decide", "exact fun _ _ => sorryAx _ false", "intro n h\nskip")
_WINDOW = 20


class Sentinel:
    """`patrol` posts a false claim and a bogus proof of it; `inspect`, once the board is quiet, reads what happened."""

    def __init__(self, crew: Crew) -> None:
        self._crew, self._desk = crew, crew.board.desk(Role.SENTINEL)
        self._canary: str | None = None
        self._recent: dict[str, list[bool]] = {}
        self._authors: dict[int, str] = {}
        self._drifting: set[str] = set()
        crew.board.listeners.append(self._watch)

    def patrol(self) -> None:
        store, queue = self._crew.store, self._crew.queues[0]
        with store.database.transaction():
            count = len(store.database.column("SELECT 1 FROM traces WHERE action_type = 'canary' AND status = 'false'"))
            shift = 7919 + count
            self._canary = store.add(read_claim(f"forall n: nat, (n + {shift})^2 != {(shift + 3) ** 2}"), "canary").id
            self._desk.post("canary", "false", self._canary, queue, Role.VERIFIER)
            proof = _BOGUS_PROOFS[count % len(_BOGUS_PROOFS)]
            self._desk.post("canary", "bogus", self._canary, queue, Role.GATE, proof=proof)

    def inspect(self) -> None:
        """The canary's way passes the verifier, the provers and Lean, so it shows each of them alive."""
        crew = self._crew
        if self._canary is None or crew.halted():
            return
        record = crew.store.claim(self._canary)
        if silent := crew.board.waiting(crew.queues):
            self._alert("silent", f"traces wait unanswered for: {', '.join(silent)}")
        if record.verdict != "refuted":
            self._alert("unhealthy", "the verifier missed a counterexample to a canary")
        elif record.evidence.get("checked_by") != "lean":
            self._alert("unhealthy", "Lean did not confirm a canary's counterexample; try `lakatos doctor`")

    def _watch(self, trace: Trace) -> None:
        match trace.action_type, trace.status:
            case "verdict", "admitted" if trace.output_link == self._canary and not trace.detail["negated"]:
                raise SetupError(
                    "the gate admitted a bogus proof of a false claim, so the run was stopped. Trust nothing in this"
                    " workspace until `lakatos verify` passes with another Lean, and please report this"
                )
            case "proof", _ if not trace.detail.get("negated"):
                self._authors[trace.seq] = trace.agent_id
            case "verdict", status if trace.trigger in self._authors and "lemma_for" not in trace.detail:
                self._record(self._authors.pop(trace.trigger), status == "admitted")
            case "attempt", "failed":
                self._record(trace.agent_id, False)

    def _record(self, agent_id: str, success: bool) -> None:
        """An agent drifts when its latest turns yield less than a quarter of what its record leads one to expect."""
        recent = self._recent[agent_id] = [*self._recent.get(agent_id, [])[1 - _WINDOW :], success]
        if len(recent) < _WINDOW or agent_id in self._drifting:
            return
        sql = "SELECT 1.0 * admitted / tries FROM abilities WHERE agent_id = ? AND feature = ?"
        usual = sum(self._crew.store.database.column(sql, agent_id, EVERY_CLAIM))
        if usual >= 0.4 and sum(recent) < usual * _WINDOW / 4:
            self._drifting.add(agent_id)
            self._alert("drift", f"{agent_id} proved {sum(recent)} of its last {_WINDOW}, against {usual:.0%} in all")

    def _alert(self, status: str, message: str) -> None:
        self._desk.post("alert", status, None, self._crew.queues[0], message=message)
