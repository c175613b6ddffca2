"""A limit on Python's work in one attempt."""

from __future__ import annotations

from dataclasses import dataclass

from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.steps import Proof
from lakatos.prove.protocol import Session


class GivenUpError(Exception):
    """The attempt has done all the work that it may."""


@dataclass(eq=False)
class Work:
    """It is counted in terms of polynomials, so that the same goals are given up on any machine."""

    session: Session
    left: int
    closing: bool = False
    """Whether sequences that are polynomials are replaced by their closed forms."""
    narrowing: bool = True
    """Whether a sum of integers in a field is taken among the integers, so that it is one atom whatever the type."""
    known: tuple[Proof, ...] = ()
    """Closed equations that serve as second definitions."""

    def spend(self, work: int) -> None:
        self.session.meter.check()
        self.left -= work
        if self.left < 0:
            raise GivenUpError

    def learn(self, equation: Proof | None) -> None:
        if equation is not None:
            self.known += (equation,)

    def ask(self, goal: Goal) -> Proof | None:
        """The closer for side conditions that are not plain."""
        return self.session.ask(goal.linked(), share=0.4)
