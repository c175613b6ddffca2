"""The closer for statements of linear arithmetic that are full of `if`s."""

from __future__ import annotations

from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.reasons import AUTOMATION
from lakatos.prove.proof.steps import Proof, tactic


def by_splitting(goal: Goal) -> Proof:
    """By `grind`, with no hypothesis in sight but the goal's facts: it would split on the `if`s of the others too."""
    return goal.from_closed(tactic(goal.closed(), AUTOMATION, "repeat clear ‹_›\ngrind (splits := 200) only"))
