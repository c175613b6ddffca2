"""Trying a claim at a point quickly, for the search. A failure that it finds has yet to be confirmed."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from lakatos.evaluate.compiler import Compiler
from lakatos.evaluate.values import Datum, has_sort
from lakatos.kernel.errors import NoValueError, UndecidedError, UndefinedError
from lakatos.kernel.terms import Var, conjunction, size
from lakatos.language.sequent import Sequent

Point = tuple[Any, ...]
"""A `Datum` for each of the claim's variables, in their order."""


class Outcome(Enum):
    UNMET = auto()
    HOLDS = auto()
    FAILS = auto()
    COSTLY = auto()
    UNDECIDED = auto()

    @property
    def clears(self) -> bool:
        """Whether the point is surely no counterexample."""
        return self is Outcome.HOLDS or self is Outcome.UNMET


@dataclass
class Tally:
    tried: int = 0
    met: int = 0
    costly: int = 0
    undecided: int = 0

    @property
    def skipped(self) -> int:
        return self.costly + self.undecided

    def count(self, outcome: Outcome) -> None:
        self.tried += 1
        self.met += outcome in (Outcome.HOLDS, Outcome.FAILS)
        self.costly += outcome is Outcome.COSTLY
        self.undecided += outcome is Outcome.UNDECIDED

    def add(self, other: Tally) -> None:
        self.tried += other.tried
        self.met += other.met
        self.costly += other.costly
        self.undecided += other.undecided


class Judge:
    """The claim, compiled. If it is `total`, an undefined conclusion is no evidence either way."""

    def __init__(self, sequent: Sequent, compiler: Compiler, total: bool = False) -> None:
        self.machine, self.total = compiler.machine, total
        self.hypotheses = compiler.function(conjunction(sequent.hypotheses), sequent.variables)
        self.conclusion = compiler.function(sequent.conclusion, sequent.variables)
        self.price = 4 + size(sequent.statement) // 3
        """The cost of a point beyond what the machine meters."""

    def outcome(self, point: Point, allowance: int) -> Outcome:
        """What is left of the allowance is the machine's `left`."""
        self.machine.left = allowance
        met = False
        try:
            if not (met := self.hypotheses(*point)):
                return Outcome.UNMET
            return Outcome.HOLDS if self.conclusion(*point) else Outcome.FAILS
        except (NoValueError, RecursionError) as error:
            return self.interrupted(error, met)

    def interrupted(self, error: Exception, met: bool) -> Outcome:
        if isinstance(error, UndefinedError) and not self.total:
            return Outcome.FAILS if met else Outcome.UNMET
        return Outcome.UNDECIDED if isinstance(error, UndefinedError | UndecidedError) else Outcome.COSTLY


def may_hold(condition: Callable[..., Any], *values: Datum) -> bool:
    """False only if the compiled condition is certainly not met."""
    try:
        return bool(condition(*values))
    except NoValueError as error:
        return not isinstance(error, UndefinedError)


def fits(value: Datum, var: Var) -> bool:
    """Whether the variable ranges over this value."""
    return has_sort(value, var.sort)
