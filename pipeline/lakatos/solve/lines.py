"""Where on a line a goal of the decision procedure holds, and what a statement comes to at one value."""

from __future__ import annotations

from dataclasses import replace

from lakatos.algebra.decision.goals import Goal
from lakatos.algebra.decision.reasoning import Reasoner
from lakatos.algebra.decision.space import Point
from lakatos.algebra.operations import replaced
from lakatos.evaluate.folding import folded
from lakatos.kernel.terms import Term
from lakatos.solve.answers import PuncturedInterval


def intervals(reasoner: Reasoner, goal: Goal, point: Point = ()) -> list[PuncturedInterval]:
    """The largest intervals of the next variable on which the goal holds, ascending."""
    found: list[PuncturedInterval] = []
    running = False
    for _, piece in sorted(reasoner.line(goal, point), key=lambda pair: pair[0]):
        closed = piece.vanishing is not None
        if piece.reason.holds and running:
            found[-1] = replace(found[-1], high=piece.high, has_high=closed)
        elif piece.reason.holds:
            found.append(PuncturedInterval(piece.low, piece.high, closed, closed))
        running = piece.reason.holds
    return found


def with_value(statement: Term, part: Term, value: Term) -> Term:
    return folded(replaced(statement, part, value))
