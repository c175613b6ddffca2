"""What the parts of one proof share: the closed facts that it states at its head, and a limit on Python's work."""

from __future__ import annotations

import re

from lakatos.kernel.terms import Term
from lakatos.prove.protocol import Session
from lakatos.prove.script import block, have


class GivenUpError(Exception):
    """The attempt has done all the work that it may."""


class Attempt:
    """Work is counted in terms of polynomials, so that the same goals are given up on any machine."""

    def __init__(self, session: Session, work: int, *, closing: bool = False) -> None:
        self.session, self.work = session, work
        self.closing = closing
        """Whether sequences that are polynomials are replaced by their closed forms."""
        self._proofs: dict[Term, tuple[str, str | None]] = {}

    def spend(self, work: int) -> None:
        self.session.meter.check()
        self.work -= work
        if self.work < 0:
            raise GivenUpError

    def stated(self, goal: Term, proof: str | None, stem: str) -> str | None:
        """The name of a fact, unless it has no proof."""
        name, proof = self._proofs.setdefault(goal, (f"{stem}{len(self._proofs) + 1}", proof))
        return None if proof is None else name

    def delegated(self, goal: Term, *using: str) -> str | None:
        """The name of a side fact, if the provers named, or by default any, settle it."""
        proof = None if goal in self._proofs else self.session.prove(goal, using=using or None, share=0.4)
        return self.stated(goal, proof, "hside")

    def finished(self, script: str) -> str:
        words = set(re.findall(r"\w+", script))
        cited = [have(name, goal, proof) for goal, (name, proof) in self._proofs.items() if proof and name in words]
        return block(*cited, script)
