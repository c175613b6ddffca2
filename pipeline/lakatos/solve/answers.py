"""Candidate answers, written as a person would write them."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from lakatos.algebra.decision.space import Point
from lakatos.evaluate.algebraic import Value
from lakatos.evaluate.spelling import exact_term
from lakatos.kernel.terms import TRUE, Op, Term, Var, conjunction, disjunction

Kind: TypeAlias = Literal[
    "empty", "everything", "value", "finite set", "interval", "union", "residue classes", "region"
]

MOST_POINTS = 100
SHOWN = 6
"""How many solutions are kept of a set that cannot be described."""


@dataclass(frozen=True)
class Answer:
    """A candidate: the union of its `cases`, which are written statements about the unknowns."""

    kind: Kind
    cases: tuple[Term, ...]
    points: tuple[Point, ...] | None = None
    """Its members, if they are few."""
    partial: bool = False
    """More solutions were seen than it holds."""

    @property
    def statement(self) -> Term:
        return disjunction(self.cases)


@dataclass(frozen=True)
class PuncturedInterval:
    """`None` is no end. The `holes` are points inside that are left out."""

    low: Value | None
    high: Value | None
    has_low: bool = True
    has_high: bool = True
    holes: tuple[Value, ...] = ()

    @property
    def is_point(self) -> bool:
        return self.low is not None and self.low == self.high

    @property
    def integer_ends(self) -> tuple[int | None, int | None]:
        """The least and the greatest integer between its ends."""
        low = high = None
        if self.low is not None:
            low = math.ceil(self.low) if self.has_low else math.floor(self.low) + 1
        if self.high is not None:
            high = math.floor(self.high) if self.has_high else math.ceil(self.high) - 1
        return low, high

    def statement(self, unknown: Var) -> Term:
        low, high = (None if end is None else exact_term(end) for end in (self.low, self.high))
        if low is not None and self.is_point:
            return Op("eq", (unknown, low))
        parts: list[Term] = [] if high is None else [Op("le" if self.has_high else "lt", (unknown, high))]
        if low is not None and parts:
            parts = [conjunction([Op("le" if self.has_low else "lt", (low, unknown)), *parts])]
        elif low is not None:
            parts = [Op("ge" if self.has_low else "gt", (unknown, low))]
        return conjunction([*parts, *(Op("ne", (unknown, exact_term(hole))) for hole in self.holes)])


def of_points(unknowns: Sequence[Var], points: Iterable[Point], partial: bool = False) -> Answer:
    ordered = sorted(set(points))
    kept = tuple(ordered[:MOST_POINTS])
    cases = [conjunction(Op("eq", (u, exact_term(v))) for u, v in zip(unknowns, p, strict=True)) for p in kept]
    kind: Kind = "finite set" if len(kept) > 1 else "value" if kept else "empty"
    return Answer(kind, tuple(cases), kept, partial or len(ordered) > len(kept))


def of_intervals(unknown: Var, intervals: Sequence[PuncturedInterval]) -> Answer:
    """Of ascending intervals with something between each and the next."""
    if all(interval.is_point for interval in intervals):
        return of_points([unknown], [(each.low,) for each in intervals if each.low is not None])
    joined = [intervals[0]]
    for interval in intervals[1:]:
        if (last := joined[-1]).high is not None and last.high == interval.low:
            joined[-1] = replace(last, high=interval.high, has_high=interval.has_high, holes=(*last.holes, last.high))
        else:
            joined.append(interval)
    return of_cases("interval" if len(intervals) == 1 else "union", [each.statement(unknown) for each in joined])


def of_cases(kind: Kind, cases: Sequence[Term]) -> Answer:
    return Answer("everything", (TRUE,)) if TRUE in cases else Answer(kind if cases else "empty", tuple(cases))
