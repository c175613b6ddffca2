"""What a prover is, and what it may ask for.

A prover is given a closed total term (see `kernel.terms`), and yields trees of steps that prove it (see `proof.steps`).
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Protocol

from lakatos.budget import Meter
from lakatos.kernel.statement import Statement
from lakatos.kernel.terms import Term
from lakatos.lean.checker import Outcome
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.steps import Proof, theorem


@dataclass(frozen=True)
class Premise:
    """A theorem that a proof may cite by `name`. `statement` is its total term, and `claim` its written one."""

    name: str
    statement: Term
    claim: Term

    @property
    def proof(self) -> Proof:
        return theorem(self.statement, self.name)


class Lean(Protocol):
    """Where a session tries proofs: a `Checker`, as a rule."""

    def attempt(
        self, statement: Statement, proof: str, *, assumed: Sequence[Statement], heartbeats: int, seconds: float
    ) -> Outcome: ...


class Session(Protocol):
    """One attempt on one claim. Any call may raise `BudgetSpentError`, which a prover lets pass."""

    meter: Meter
    """A long computation calls `meter.check()` as it goes."""

    def check(self, goal: Term, proof: Proof, *, heartbeats: int | None = None) -> Outcome:
        """Run a proof in Lean. If it is unfinished, the outcome shows the goals that are left. Results are cached."""

    def ask(self, goal: Goal, *, using: Sequence[str] | None = None, share: float = 0.5) -> Proof | None:
        """The closer that hands a goal to other provers, as one closed statement, within a share of what is left.

        `using` names the provers to try; by default, every one that is not `speculative`. Results are cached.
        """

    def lemma(self, goal: Term, *, using: Sequence[str] | None = None, share: float = 0.5) -> Premise | None:
        """Test a goal and prove it as a theorem of its own, which enters the graph if the final proof cites it.

        The goal is read back as a written claim, so the premise's statement may carry conditions that the goal lacks.
        """

    def filed(self, proof: Proof) -> Premise | None:
        """Like `lemma`, for a closed goal whose proof is in hand. None if no written claim says just that."""

    def premises(self, goal: Term) -> Sequence[Premise]:
        """Known theorems and this session's lemmas that speak of the goal's functions, the most relevant first."""

    def plausible(self, goal: Term) -> bool:
        """Whether a glance at small points finds no counterexample."""

    def stuck(self, goal: str | None) -> None:
        """Note a goal, other than the claim, at which the search stopped. An `open` verdict shows the last one."""

    def checking_with(self, lean: Lean) -> AbstractContextManager[None]:
        """Within this, proofs are tried in another Lean, whose word counts for nothing afterwards."""


@dataclass(frozen=True)
class Prover:
    """`proofs` yields candidates, best first, until Lean accepts one. Outside its class it yields none, at once."""

    name: str
    proofs: Callable[[Term, Session], Iterable[Proof]]
    cost: int
    """Provers are tried cheapest first: roughly the milliseconds that it takes on a goal that it takes up."""
    speculative: bool = False
    """It searches, and may spend all that it is given, where a procedure computes."""
    certain: bool = False
    """Its first candidate is all but sure to be accepted, so that it can go to the gate without a trial run."""
    optional: bool = False
    """It is tried only when the user chooses it by name."""
    any_sort: bool = False
    """It is also given goals that speak of more than numbers (see `terms.is_arithmetic`)."""
