"""One claim on its way from the head to a worker and the gate, and back."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from lakatos.budget import StopReason
from lakatos.efforts import Efforts, Known
from lakatos.kernel.terms import Term
from lakatos.knowledge.records import Verdict
from lakatos.knowledge.traces import Trace
from lakatos.outcomes import Effort, Open, Outcome, Proof, Proved, Refuted, Witness
from lakatos.workers.worker import Done

if TYPE_CHECKING:
    from lakatos.kernel.gate import Theorem


@dataclass(frozen=True)
class Task:
    trace: Trace
    """What asked for it."""
    claim: Term
    efforts: Efforts
    known: Known = field(default_factory=Known)
    stored: Proof | None = None
    """The workspace's proof. It goes through the gate first, and if it fails the claim starts over."""
    offered: Proof | None = None
    """A proof that takes the place of all efforts."""


@dataclass(frozen=True)
class Check:
    """What the gate made of a proof: its lemmas and then itself, with their provers, as far as they were admitted."""

    proof: Proof
    admitted: Sequence[tuple[Theorem, str]]
    rejection: str | None
    late: bool
    """It was rejected only because the time ran out."""
    seconds: float
    cpu_seconds: float


@dataclass(frozen=True)
class Lapse:
    """Workers died, or were stopped, while they held the claim."""

    workers: int


@dataclass
class Trial:
    """All that came of a task."""

    task: Task
    steps: list[Effort | Check | Lapse] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    seconds: float = 0.0
    tokens: int = 0
    theorem: Theorem | None = None
    prover: str | None = None
    witness: Witness | None = None
    stuck: str | None = None
    stopped: str | None = None
    lacking: frozenset[str] = frozenset()
    """Modules of the Lean library that must be built before the task can be tried. If any, it is not to be filed."""

    @property
    def verdict(self) -> Verdict:
        """`proved` is said only of what has just passed the gate, and `refuted` of that or a fresh counterexample."""
        if self.theorem is not None:
            return "refuted" if self.theorem.negated else "proved"
        return "open" if self.witness is None else "refuted"

    def add_outcome(self, done: Done[Outcome]) -> Proof | None:
        """Returns what is for the gate."""
        self.seconds += done.seconds
        if done.lapses:
            self.steps.append(Lapse(done.lapses))
        if (outcome := done.value) is None:
            self.tokens = self.task.efforts.tokens  # a lost job may have spent all
            self.faults += [done.fault] if done.fault else []
            self.stopped = "its job crashed" if done.fault else StopReason.TIME.value
            return None
        self.steps += outcome.history.efforts
        self.faults += outcome.history.faults
        self.tokens += outcome.history.tokens
        match outcome:
            case Proved(proof):
                return proof
            case Refuted(witness, disproof):
                self.witness = witness
                return disproof
            case Open():
                self.stopped, self.stuck = outcome.stopped, outcome.stuck
                return None

    def add_check(self, check: Check) -> None:
        self.seconds += check.seconds
        self.steps.append(check)
        if check.rejection is None:
            self.theorem, self.prover = check.admitted[-1]
        elif check.late:
            self.stopped = "the time ran out while the gate was checking a proof of it"
        else:
            self.stopped = f"rejected: {check.rejection}"
