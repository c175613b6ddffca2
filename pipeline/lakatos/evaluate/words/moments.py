"""The three moments at which a machine looks at a word, and what each knows of places in it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple, TypeAlias

from lakatos.evaluate.words.rewrites import AheadError, IrregularError, TooEarlyError
from lakatos.kernel.linear import linear_form
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Term, Var, op

Compile: TypeAlias = Callable[[Term, Sequence[Var]], Callable[..., Any]]
"""Makes a term into a function of its variables."""


@dataclass(frozen=True)
class Words:
    """The words `w` of length `size`, which is `stride*n + offset`, that meet a condition. All terms are total."""

    n: Var
    w: Var
    p: Var
    """How many letters have been read. No variable of the condition, or of its definitions, has these three names."""
    size: Term
    stride: int
    offset: int
    alphabet: Term
    letters: tuple[Any, ...]
    condition: Term
    weight: Term
    """What each of them counts for."""


class Phase(Enum):
    START = auto()
    """The first letters have been read, all at once."""
    STEP = auto()
    """Letter `p` is being read."""
    END = auto()
    """There are only `p` letters."""


class Place(NamedTuple):
    """`constant + read*s + unread*t`, where `s` letters lie between the first ones and `p`, and `t` are yet unseen."""

    constant: int
    read: int
    unread: int

    @property
    def is_constant(self) -> bool:
        return not self.read and not self.unread


@dataclass(frozen=True)
class Moment:
    words: Words
    head: int
    """How many the first letters are."""
    phase: Phase

    def place(self, term: Term) -> Place | None:
        """None unless the term is a linear one in `n`, `p` and the length of the word."""
        if term.sort is not Scalar.INT:
            return None
        form = linear_form(term)
        constant, p, n = (int(form.pop(atom, 0)) for atom in (None, self.words.p, self.words.n))
        length = int(form.pop(op("len", self.words.w), 0))
        if form or n % self.words.stride:
            return None
        constant, n = constant + length * self.words.offset, n // self.words.stride + length
        seen = self.head + (self.phase is Phase.STEP)
        constant += p * self.head + n * (seen - self.words.offset)
        return Place(constant, 0 if self.phase is Phase.START else p + n, 0 if self.phase is Phase.END else n)

    def at_most(self, low: Term, high: Term) -> bool:
        """Whether `low <= high`. The answer must be the same for all words and all `p`."""
        gap = self.place(high - low)
        if gap is None or gap.read * gap.unread < 0:
            raise IrregularError("a place is compared with something far from both ends of what has been read")
        if min(gap) >= 0:
            return True
        if gap.constant < 0 and max(gap) <= 0:
            return False
        raise AheadError if self.phase is Phase.STEP and not gap.read else TooEarlyError

    def lag(self, term: Term) -> int | None:
        """How far the term is behind `p`, if that is fixed."""
        gap = self.place(self.words.p - term)
        return gap.constant if gap is not None and gap.is_constant and self.phase is not Phase.START else None
