"""Trying every integer of a stretch, as fast as we can. This is all that a worker process does."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from lakatos.kernel.errors import NoValueError
from lakatos.language.sequent import Sequent
from lakatos.refute.judge import Judge, Outcome, Tally
from lakatos.refute.points.congruences import Classes
from lakatos.refute.sweep.modular import ModularCompiler

if TYPE_CHECKING:
    from lakatos.refute.sweep.arrays import Sifted
    from lakatos.refute.sweep.tabulation import Tables

_ARRAYS_FROM = 1_000_000
"""After so much of the evaluator's work NumPy repays its import."""
_LEAST_ARRAY = 512
"""On fewer points, the fixed cost of each pass outweighs its speed."""


@dataclass(frozen=True)
class Progressions:
    """The integers in some residue classes between two bounds. A stretch of it is a range of absolute values."""

    low: int | None
    high: int | None
    classes: Classes

    @property
    def start(self) -> int:
        return max(0, self.low or 0, -(self.high or 0))

    @property
    def end(self) -> int | None:
        """The first absolute value beyond the line."""
        if not self.classes.residues or (self.low is not None and self.high is not None and self.low > self.high):
            return self.start
        return None if self.low is None or self.high is None else max(-self.low, self.high) + 1

    def runs(self, start: int, end: int) -> list[range]:
        modulus, found = self.classes.modulus, []
        for low, high in ((start, end - 1), (1 - end, -max(start, 1))):
            low = low if self.low is None else max(low, self.low)
            high = high if self.high is None else min(high, self.high)
            found += [range(low + (r - low) % modulus, high + 1, modulus) for r in self.classes.residues]
        return [run for run in found if run]


@dataclass
class Swept:
    """What became of a stretch. It was left at `end`, which is early if a point failed or the quota was spent."""

    start: int
    end: int
    tally: Tally = field(default_factory=Tally)
    failure: int | None = None
    first_skipped: int | None = None
    steps: int = 0


class Sweeper:
    def __init__(self, sequent: Sequent, line: Progressions, allowance: int, total: bool) -> None:
        self._sequent, self._line, self._allowance = sequent, line, allowance
        self._compiler = ModularCompiler()
        self._judge = Judge(sequent, self._compiler, total)
        self._tables: Tables | None = None
        self._seen = 0
        self._arrays = not total

    def sweep(self, start: int, end: int, quota: int) -> Swept:
        swept = Swept(start, end)
        sifted = self._sift(runs := self._line.runs(start, end))
        judge, allowance, tally = self._judge, self._allowance, swept.tally
        machine, hypotheses, conclusion = judge.machine, judge.hypotheses, judge.conclusion
        full, steps, tried, held, previous = allowance + judge.price, 0, 0, 0, None
        for n in sifted.left if sifted else _merged(runs):
            if steps > quota and abs(n) != previous:
                swept.end = abs(n)
                break
            machine.left, met, previous = allowance, False, abs(n)
            try:
                if not (met := hypotheses(n)) or conclusion(n):
                    steps += full - machine.left
                    tried += 1
                    held += met
                    continue
                outcome = Outcome.FAILS
            except (NoValueError, RecursionError) as error:
                outcome = judge.interrupted(error, met)
            steps += 30 + full - machine.left
            tally.count(outcome)
            if outcome is Outcome.FAILS:
                swept.failure, swept.end = n, abs(n)
                break
            if outcome is not Outcome.UNMET and swept.first_skipped is None:
                swept.first_skipped = abs(n)
        tally.add(Tally(tried, held))
        swept.steps += steps + 100
        self._seen += steps
        if sifted:
            swept.steps += sifted.steps
            tally.add(sifted.before(swept.end))
        return swept

    def _sift(self, runs: list[range]) -> Sifted | None:
        """A pass over whole arrays, for as long as such passes settle most points."""
        if not self._arrays or self._seen < _ARRAYS_FROM or sum(map(len, runs)) < _LEAST_ARRAY:
            return None
        from lakatos.refute.sweep.arrays import sift
        from lakatos.refute.sweep.tabulation import Tables

        self._tables = self._tables or Tables(self._compiler)
        sifted = sift(self._sequent, runs, self._tables)
        self._arrays = sifted is not None
        return sifted


def _merged(runs: list[range]) -> Sequence[int]:
    return runs[0] if len(runs) == 1 and runs[0][0] >= 0 else sorted((n for run in runs for n in run), key=abs)
