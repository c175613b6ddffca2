"""How the range of the induction variable is cut, and the ways in which a cut turns out not to work."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto

from lakatos.prove.proof.induction import Blocks


class Floors(Enum):
    """What becomes of a quotient, a remainder or an `if` that algebra does not settle."""

    EXACT = auto()
    """The stride grows until each remainder is a constant. Every step has a certificate, so Lean will accept it."""
    OPAQUE = auto()
    """It stays as it is, and `grind` gets the steps in which it occurs."""
    ASSUMED = auto()
    """Likewise, and the goal itself is part of the invariant."""


@dataclass(frozen=True)
class LoopPlan:
    floors: Floors
    start: int
    stride: int = 1
    graded: bool = False
    """Which order of monomials (see `Ring`). Each finds some invariants in far fewer parts than the other."""

    @property
    def blocks(self) -> Blocks:
        return Blocks(self.start, self.stride)


class RefineError(Exception):
    """The plan may work with its stride multiplied by `stretch` and its start put off by `delay`."""

    def __init__(self, stretch: int = 1, delay: int = 0) -> None:
        super().__init__(stretch, delay)
        self.stretch, self.delay = stretch, delay


class StuckError(Exception):
    """The plan does not work."""
