"""The values of defined functions over stretches of integers, as arrays.

A recurrence of order 14 looks at each value 15 times. From a table, each is computed and fetched once.
"""

from __future__ import annotations

import numpy as np

from lakatos.evaluate.compiler import Compiler
from lakatos.evaluate.evaluator import Compiled
from lakatos.kernel.errors import NoValueError
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Binder, Function, Span, Var
from lakatos.refute.sweep.sieves import Integers

_ALLOWANCE = 2_000_000
"""The evaluator's work for one stretch: a few times what a sweep means to spend on it."""
_LOW, _HIGH, _INDEX = (Var(name, Scalar.INT) for name in ("low", "high", "k"))


class Tables:
    """Keeps the latest stretch of each function of one integer. `steps` counts all the work."""

    def __init__(self, compiler: Compiler) -> None:
        self._compiler, self.steps = compiler, 0
        self._lists: dict[Function, Compiled] = {}
        self._latest: dict[Function, tuple[int, Integers]] = {}
        self._unfit: set[Function] = set()

    def at(self, function: Function, points: Integers) -> Integers | None:
        """`None` if the points are sparse, or some value of this function has been missing or too long for a word."""
        low, high = int(points.min()), int(points.max())
        if function in self._unfit or high - low > 4 * len(points):
            return None
        try:
            start, values = self._latest[function] = self._covering(function, low, high)
        except (NoValueError, OverflowError):
            self._unfit.add(function)
            return None
        return values[points - start]

    def _covering(self, function: Function, low: int, high: int) -> tuple[int, Integers]:
        """The first argument and the values. What the latest table has of them is not computed again."""
        start, known = self._latest.get(function, (low, np.empty(0, np.int64)))
        end = start + len(known)
        if not start - (high - low) <= low <= start + (high - low) // 2:
            return low, self._computed(function, low, high)
        parts = self._computed(function, low, start - 1), known, self._computed(function, end, high)
        return min(low, start), np.concatenate(parts)

    def _computed(self, function: Function, low: int, high: int) -> Integers:
        if function not in self._lists:
            listing = Binder("map", _INDEX, Span(_LOW, _HIGH), function(_INDEX))
            self._lists[function] = Compiled(listing, (_LOW, _HIGH), _ALLOWANCE, self._compiler)
        compiled = self._lists[function]
        try:
            return np.array(compiled(low, high), np.int64)
        finally:
            self.steps += compiled.spent
