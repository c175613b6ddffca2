"""Values with holes in them, which are chosen only when evaluation reads them.

Whatever a statement comes to without reading a hole, it comes to for every way of filling it. So one evaluation of
`rising([1, 0, _, _, _])` rules out all lists of that form.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from lakatos.evaluate.algebraic import Value
from lakatos.evaluate.enumeration import small_values
from lakatos.evaluate.holes import Hole, UnchosenError
from lakatos.evaluate.values import Built, Datum
from lakatos.kernel.errors import UndecidedError
from lakatos.kernel.sorts import Constructor, ListOf, Sort

Choice = Value | Constructor
"""For a number, its value; for a list, its length; for a datum, its constructor."""
PRICE = 25
"""Of making one node of a value, in the evaluator's units."""


@dataclass(eq=False)
class PartialValue:
    sort: Sort
    choice: Choice | None = None
    parts: Sequence[PartialValue] = ()


class Partial:
    """One value of each sort. At first each is a hole."""

    def __init__(self, sorts: Sequence[Sort]) -> None:
        self._roots = [PartialValue(sort) for sort in sorts]
        self._open: list[PartialValue] = []
        self._holes: list[Hole] = []
        self.made = 0
        """How many nodes the last values had."""

    def choose(self, place: PartialValue, choice: Choice | None) -> None:
        """The parts are new holes. `None` makes it a hole again."""
        place.choice, place.parts = choice, ()
        if isinstance(choice, Constructor):
            place.parts = [PartialValue(field) for field in choice.fields]
        elif isinstance(place.sort, ListOf) and isinstance(choice, int):
            place.parts = [PartialValue(place.sort.member) for _ in range(choice)]

    def values(self) -> tuple[Any, ...]:
        self._open, self._holes = [], []
        return self._built(self._hole)

    def simplest(self) -> tuple[Datum, ...]:
        """With the simplest value in each hole."""
        return self._built(lambda place: simplest(place.sort))

    def first_hole(self) -> PartialValue | None:
        """Of the last `values`."""
        return self._open[0] if self._open else None

    def awaited(self, error: UndecidedError) -> PartialValue | None:
        """The hole to choose next, if evaluation of the last `values` ended so; `None` if they have none."""
        if isinstance(error, UnchosenError):
            (hole,) = error.args
            place: int = hole.place
            if place < len(self._holes) and self._holes[place] is hole:
                return self._open[place]
        return self.first_hole()  # a quantifier that gives up does not say for want of what

    def _hole(self, place: PartialValue) -> Hole:
        self._holes.append(Hole(self, len(self._holes)))
        self._open.append(place)
        return self._holes[-1]

    def _built(self, fill: Callable[[PartialValue], Any]) -> tuple[Any, ...]:
        def value(place: PartialValue) -> Any:
            self.made += 1
            if place.choice is None:
                return fill(place)
            if isinstance(place.choice, Constructor):
                return Built(place.choice, tuple(map(value, place.parts)))
            return tuple(map(value, place.parts)) if isinstance(place.sort, ListOf) else place.choice

        self.made = 0
        return tuple(map(value, self._roots))


@cache
def simplest(sort: Sort) -> Datum:
    return next(small_values(sort))
