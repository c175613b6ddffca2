"""Tactics that change one goal in turn, gathered until they prove a step."""

from __future__ import annotations

from dataclasses import dataclass

from lakatos.kernel.terms import Term
from lakatos.prove.proof.reasons import Reason
from lakatos.prove.proof.steps import Argument, Code, Proof, Stated, Tactic, code


@dataclass(frozen=True)
class Rewriting:
    moves: tuple[Code, ...] = ()

    @staticmethod
    def by(template: str, *args: Argument) -> Rewriting:
        return Rewriting((code(template, *args),))

    @staticmethod
    def along(*equations: Proof) -> Rewriting:
        return Rewriting.by("rewrite {}", [Stated(each) for each in equations]) if equations else Rewriting()

    def __add__(self, rest: Rewriting | str) -> Rewriting:
        later = Rewriting.by(rest) if isinstance(rest, str) else rest
        return Rewriting(self.moves + later.moves)

    def proving(self, statement: Term, reason: Reason, *given: Proof) -> Proof:
        """A derivation has dozens of steps and knows which ones each needs, so they are kept as notes."""
        return Tactic(statement, reason, code("; ".join(["{}"] * len(self.moves)), *self.moves), given, is_note=True)
