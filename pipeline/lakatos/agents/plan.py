"""The ladder of efforts that a claim climbs until it is settled, and how far a claim has got."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any

from lakatos.budget import Budget
from lakatos.knowledge.traces import Role, Trace
from lakatos.outside.models.settings import Model


@dataclass(frozen=True)
class Step:
    role: Role
    """The verifier or the provers."""
    share: float = 1.0
    """Of the time that the claim has left. A verifier with no share takes only a glance."""
    cap: Budget = Budget()  # noqa: RUF009 (it is frozen)
    procedures: bool = True
    speculation: bool = False
    consultation: bool = False
    """Whether the language model is asked."""
    last: bool = False
    """A claim goes past this step only if the challenger takes it up."""


@dataclass(frozen=True)
class Progress:
    """Carried from trace to trace."""

    step: int = 0
    seconds: float = 0.0
    unmet: bool = False
    """No point tried met the hypotheses."""
    careful: bool = False
    """The gate rejected a proof that had had no trial run, so the next ones get one."""

    @staticmethod
    def of(trace: Trace) -> Progress:
        return Progress(**trace.detail.get("progress", {}))

    def after(self, seconds: float, **changes: Any) -> Progress:
        return replace(self, seconds=round(self.seconds + seconds, 4), **changes)

    def as_json(self) -> Mapping[str, Any]:
        return asdict(self)


@dataclass(frozen=True)
class Plan:
    steps: tuple[Step, ...]
    seconds: float = math.inf
    """For one claim."""
    seed: int = 0
    prover: str | None = None
    learned_routing: bool = False
    selective: bool = False
    """Whether the critic may drop a claim. A user's own are never dropped."""
    wave: int = 6
    """How many claims of one queue the provers take on one snapshot of the graph."""
    disproof: Budget = Budget(seconds=10, work=100_000)  # noqa: RUF009
    gate_seconds: float = 120
    """For a prover's proof, which may have had no trial run. Any other gets the usual time."""
    model: Model | None = None

    def budget(self, progress: Progress) -> Budget:
        step = self.steps[progress.step]
        left = max(0.0, self.seconds - progress.seconds)
        return Budget(min(step.cap.seconds, left * step.share if step.share else 0), step.cap.work)

    def advance(self, progress: Progress) -> tuple[Role | None, Progress]:
        """Who takes the claim next, if anyone does."""
        step = progress.step + 1
        if step >= len(self.steps) or (step and self.steps[step - 1].last) or progress.seconds >= self.seconds:
            return None, progress
        return self.steps[step].role, replace(progress, step=step)


_CONSULTING = Step(Role.PROVER, procedures=False, consultation=True)


def settling(seconds: float, *, prover: str | None = None, seed: int = 0, model: Model | None = None) -> Plan:
    """For a user's claims: a glance, the procedures, a short hunt, the search for a proof, and a hunt to the end.

    A model is asked only when the search has failed, and is left most of the time for it.
    """
    glance, hunt = Step(Role.VERIFIER, share=0), Step(Role.VERIFIER)
    steps: tuple[Step, ...] = (glance, Step(Role.PROVER, speculation=True, consultation=True), hunt)
    if prover is None:
        search = Step(Role.PROVER, procedures=False, speculation=True)
        steps = (glance, Step(Role.PROVER, share=0.85), replace(hunt, share=0.06), search, hunt)
        if model is not None:
            steps = (glance, Step(Role.PROVER, share=0.25), steps[2], replace(search, share=0.25), _CONSULTING, hunt)
    disproof = Budget(seconds=max(5.0, seconds / 2))
    return Plan(steps, seconds, seed, prover, wave=64, disproof=disproof, gate_seconds=max(10.0, seconds), model=model)


CHALLENGE = Progress(step=2)
"""Where the challenger puts an open conjecture on the ladder of `discovering`."""


def discovering(seed: int, *, patience: float, learned_routing: bool, model: Model | None = None) -> Plan:
    """For conjectures. Work is what counts; `patience` stretches the clock that backs it up."""
    steps = (
        Step(Role.VERIFIER, cap=Budget(2 * patience, 3_000)),
        Step(Role.PROVER, cap=Budget(3 * patience, 40_000), last=True),
        Step(Role.VERIFIER, cap=Budget(2 * patience, 200_000)),
        Step(Role.PROVER, cap=Budget(6 * patience, 100_000), speculation=True),
        *[replace(_CONSULTING, cap=Budget(30 * patience, 200_000))] * (model is not None),
    )
    return Plan(
        steps,
        seed=seed,
        learned_routing=learned_routing,
        selective=True,
        disproof=Budget(6 * patience, 20_000),
        gate_seconds=10 * patience,
        model=model,
    )
