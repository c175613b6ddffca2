"""Every point up to a size, by narrowing: a part of a value is chosen only when the claim reads it."""

from __future__ import annotations

from collections.abc import Iterator

from lakatos.evaluate.compiler import Compiler
from lakatos.evaluate.enumeration import numbers_of_size
from lakatos.kernel.errors import TooCostlyError, UndecidedError, UndefinedError
from lakatos.kernel.sorts import ListOf, Scalar, Sort, constructors
from lakatos.refute.hunt import Hunt, Steps, simplicity
from lakatos.refute.judge import Judge, Outcome
from lakatos.refute.points.partial import PRICE, Choice, Partial, PartialValue

_NAME = "narrowing"
_MOST_SIZE = 150
"""A value that is nested more deeply could not be read back."""


def narrow(hunt: Hunt) -> Steps:
    """The size of a point counts its members, its constructors that have fields, and the heights of its numbers."""
    if hunt.numeric:
        return
    search = _Narrowing(hunt)
    for size in range(_MOST_SIZE):
        if hunt.found is not None and size > simplicity(hunt.found.point.values())[1]:
            hunt.least = True
            return
        search.cut_short = False
        yield from search.explore(size)
        if hunt.found is None and search.whole:
            hunt.covered[_NAME] = f"none of size {size} or less"
        if not search.cut_short:
            hunt.exhaustive |= search.whole and hunt.found is None
            hunt.least = hunt.found is not None
            return


class _Narrowing:
    def __init__(self, hunt: Hunt) -> None:
        self._hunt, self._judge = hunt, Judge(hunt.sequent, Compiler())
        self._partial = Partial([var.sort for var in hunt.variables])
        self.whole = True
        """No point has been skipped."""
        self.cut_short = False
        """Some hole had values that were too large for the last size."""

    def explore(self, room: int) -> Steps:
        """The points that have so much more than what is chosen. Those with less were seen at an earlier size."""
        found = self._evaluate()
        if isinstance(found, PartialValue):
            for size in range(room + 1):
                for choice in _choices(found.sort, size):
                    self._partial.choose(found, choice)
                    yield from self.explore(room - size)
            self._partial.choose(found, None)
            self.cut_short |= next(_choices(found.sort, room + 1), None) is not None
        elif room == 0:
            if found is Outcome.FAILS:
                found = self._hunt.test(self._partial.simplest(), _NAME)
                self._hunt.least |= found is Outcome.FAILS
            else:
                self._hunt.tally.count(found)
            self.whole &= found.clears
        yield 0

    def _evaluate(self) -> PartialValue | Outcome:
        """The hole that the claim waits for, or its outcome however the holes are filled."""
        hunt, judge, values = self._hunt, self._judge, self._partial.values()
        judge.machine.left = allowance = 10 * hunt.modest
        met = False
        try:
            if not (met := judge.hypotheses(*values)):
                return Outcome.UNMET
            return Outcome.HOLDS if judge.conclusion(*values) else Outcome.FAILS
        except UndecidedError as error:
            return self._partial.awaited(error) or Outcome.UNDECIDED
        except (UndefinedError, TooCostlyError, RecursionError) as error:
            return hunt.judge.interrupted(error, met)
        finally:
            hunt.spend(100 + judge.price + PRICE * self._partial.made + allowance - judge.machine.left)


def _choices(sort: Sort, size: int) -> Iterator[Choice]:
    if isinstance(sort, Scalar):
        yield from numbers_of_size(sort, size)
    elif isinstance(sort, ListOf):
        yield size
    else:
        yield from (each for each in constructors(sort) if size == min(1, len(each.fields)))
