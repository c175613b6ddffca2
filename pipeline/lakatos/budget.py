"""Budgets count work, so that a run repeats on any machine. The clock is a backstop."""

from __future__ import annotations

import math
import time
from dataclasses import dataclass
from enum import StrEnum

CHEAP = 40
"""The highest cost of a prover whose proofs are one short computation."""


class StopReason(StrEnum):
    """Why a search ended without an answer."""

    EXHAUSTED = "nothing was left to try"
    WORK = "the work budget was spent"
    TIME = "the time ran out"


class BudgetSpentError(Exception):
    """Unwinds a search to whoever set the budget."""

    def __init__(self, reason: StopReason) -> None:
        super().__init__(reason)
        self.reason = reason


def overtime(seconds: float) -> float:
    """How long a command may run past the time that it was given."""
    return max(3.0, seconds / 10)


@dataclass(frozen=True)
class Budget:
    """How much one job may spend. Its unit of work is the job's own: points for a search, heartbeats for a prover."""

    seconds: float = math.inf
    work: float = math.inf

    def start(self) -> Meter:
        return Meter(time.monotonic() + self.seconds, self.work)


@dataclass
class Meter:
    """A budget being spent."""

    deadline: float
    allowance: float
    parent: Meter | None = None
    spent: int = 0

    @property
    def seconds_left(self) -> float:
        return max(0.0, self.deadline - time.monotonic())

    @property
    def work_left(self) -> float:
        return max(0.0, self.allowance - self.spent)

    @property
    def stopped(self) -> StopReason | None:
        if self.spent >= self.allowance:
            return StopReason.WORK
        return StopReason.TIME if time.monotonic() >= self.deadline else None

    def charge(self, work: int) -> None:
        self.spent += work
        if self.parent is not None:
            self.parent.charge(work)

    def check(self) -> None:
        """Raise `BudgetSpentError` if nothing is left."""
        if reason := self.stopped:
            raise BudgetSpentError(reason)

    def share(self, fraction: float) -> Meter:
        """A meter for a part of the job, with this fraction of what is left. What it spends is spent here too."""
        return Meter(time.monotonic() + self.seconds_left * fraction, self.work_left * fraction, self)
