"""What comes of trying to settle a claim. It passes between processes, so numbers are in their plain spelling.

Nothing here is a theorem: a `Proof` is a text that the gate has yet to see.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from lakatos.budget import StopReason
from lakatos.kernel.terms import Term

Confirmer: TypeAlias = Literal["interpreter", "evaluator", "recurrence", "decision procedure"]
"""What confirmed a counterexample: the kernel's plain interpreter; or else the fast evaluator, alone, with a far term
of a linear recurrence from a matrix power, or with the decision procedure for the reals."""


@dataclass(frozen=True)
class Witness:
    """A counterexample. Its fields are those of `--json`."""

    counterexample: Mapping[str, str]
    undefined: str | None = None
    guard: str | None = None
    relation: str | None = None
    sides: Sequence[str] | None = None
    inner: Mapping[str, str] | None = None
    least: bool | None = None
    confirmed_by: Confirmer | None = None


@dataclass(frozen=True)
class Proof:
    claim: Term
    text: str
    prover: str
    lemmas: tuple[Proof, ...] = ()
    """New claims that it cites, each after those that it cites itself."""
    negated: bool = False
    """It shows that the claim fails."""
    outline: str | None = None
    """The same proof in words, packed."""


@dataclass(frozen=True, kw_only=True)
class Search:
    """One hunt for counterexamples. The counts are those of `refute.report.Report`."""

    witness: Witness | None
    coverage: str
    tried: int = 1
    met: int = 1
    skipped: int = 0
    exhaustive: bool = False
    unmet: bool = False
    stopped: StopReason = StopReason.EXHAUSTED
    seed: int = 0
    work: int = 0
    glance: bool = False
    cpu_seconds: float = 0.0


@dataclass(frozen=True)
class Withdrawal:
    """A stored counterexample did not confirm."""

    reason: str


@dataclass(frozen=True)
class Turn:
    """One prover's go at the claim."""

    prover: str
    failure: str | None
    work: int
    checks: int
    seconds: float


@dataclass(frozen=True, kw_only=True)
class Lease:
    """The claim, or if `negated` its failing at a point, was offered to the provers of `order`, one after another."""

    order: Sequence[str]
    turns: Sequence[Turn]
    proof: Proof | None
    negated: bool = False
    stuck: str | None
    stopped: str
    checks: int
    cpu_seconds: float


Effort: TypeAlias = Search | Withdrawal | Lease


@dataclass
class History:
    """The efforts that were made, in order."""

    efforts: list[Effort] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    """Bugs of ours that showed: a prover crashed, or two evaluators, or one and Lean, disagreed."""
    tokens: int = 0


@dataclass(frozen=True)
class Proved:
    proof: Proof
    history: History


@dataclass(frozen=True)
class Refuted:
    witness: Witness
    proof: Proof | None
    """That the claim fails, if the provers could write one."""
    history: History


@dataclass(frozen=True)
class Open:
    stopped: str
    history: History
    stuck: str | None = None


Outcome: TypeAlias = Proved | Refuted | Open
