"""Closed facts that a proof states once, at its head, and cites wherever it needs them."""

from __future__ import annotations

import re

from lakatos.language.terms import Term
from lakatos.prove.protocol import Session
from lakatos.prove.script import block, have


class Lemmas:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._proofs: dict[Term, tuple[str, str | None]] = {}

    def stated(self, goal: Term, proof: str | None, stem: str) -> str | None:
        """The name of a fact, unless it has no proof."""
        name, proof = self._proofs.setdefault(goal, (f"{stem}{len(self._proofs) + 1}", proof))
        return None if proof is None else name

    def delegated(self, goal: Term) -> str | None:
        """The name of a side condition, if the other provers settle it."""
        return self.stated(goal, None if goal in self._proofs else self._session.prove(goal, share=0.4), "hside")

    def before(self, script: str) -> str:
        words = set(re.findall(r"\w+", script))
        cited = [have(name, goal, proof) for goal, (name, proof) in self._proofs.items() if proof and name in words]
        return block(*cited, script)
