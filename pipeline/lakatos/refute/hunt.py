"""One search: the state that its methods share, and the taking of turns among them.

A unit of work is a typical point, about ten microseconds. Turns go by work and never by the clock, so a search takes
the same course on any machine, and the clock only cuts it short.
"""

from __future__ import annotations

import heapq
from collections.abc import Generator, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from lakatos.budget import Budget, Meter
from lakatos.evaluate.evaluator import AMPLE, NoValueError
from lakatos.evaluate.spelling import abridged
from lakatos.evaluate.values import Datum
from lakatos.kernel.sorts import is_integer, is_number
from lakatos.kernel.terms import Var
from lakatos.language.sequent import Sequent
from lakatos.refute.confirmation import Doubt, confirm
from lakatos.refute.judge import Judge, Outcome, Point, Tally, fits
from lakatos.refute.points.choices import complexity
from lakatos.refute.points.goals import Goal, assumed, ways_to_fail
from lakatos.refute.points.plan import Plan
from lakatos.refute.report import Counterexample
from lakatos.refute.sweep.modular import ModularCompiler

STEPS = 100
"""Units of the evaluator's work in one of ours."""
PER_SECOND = 100_000
_TURN = 25
"""Work before the next method may go. Shorter turns would be spent on changing over."""
_FRESH = 15_000
"""Work after which that of a `fading` method counts fourfold."""
_MOST_FAULTS = 3

Steps = Generator[int, None, None]
"""A method at work. It yields often: 0 to let others have a turn, or the price of what it is about to do."""


@dataclass
class Method:
    steps: Steps
    share: float = 1
    fading: bool = False
    """What it has not found early it seldom finds late, so its share shrinks."""
    by_chance: bool = False
    """It hits upon points, so a counterexample of its own says nothing of where the least one is."""
    spent: int = 0
    due: int = 0

    @property
    def turn(self) -> float:
        """The method for which this is least goes next."""
        work = self.spent + self.due
        if self.fading and work > _FRESH:
            work += 3 * (work - _FRESH)
        return work / self.share

    def advance(self) -> int | None:
        """`None` once it has ended, as it does if its own algebra gets out of hand."""
        try:
            return next(self.steps, None)
        except NoValueError:
            return None


class Hunt:
    def __init__(self, sequent: Sequent, budget: Budget, seed: int, total: bool = False) -> None:
        self.sequent, self.variables, self.seed, self.total = sequent, sequent.variables, seed, total
        self.meter = budget.start()
        scale = min(budget.work, budget.seconds * PER_SECOND) * STEPS
        self.allowance = int(min(max(scale / 10, 2000), AMPLE))
        """For one point that is worth some trouble."""
        self.modest = int(min(max(scale / 500, 1000), 100_000))
        """For one point of many."""
        self.judge = Judge(sequent, ModularCompiler(), total)
        self.tally = Tally()
        self.found: Counterexample | None = None
        self.found_by_chance = False
        self.least = False
        """No counterexample is simpler than `found`. Of lists and data, it says that the search for one is over."""
        self.exhaustive = False
        self.barren = False
        """Nothing at all meets the hypotheses."""
        self.covered: dict[str, str] = {}
        """What each method has to say of its search."""
        self.faults: list[str] = []
        self._change = 0

    @cached_property
    def plan(self) -> Plan:
        """Makes points that meet the hypotheses."""
        return self.plan_for(assumed(self.sequent))

    @cached_property
    def goals(self) -> list[Goal]:
        return ways_to_fail(self.sequent)

    @property
    def linear(self) -> bool:
        """Whether the claim has just one variable, an integer, so that a counterexample can be the least."""
        return len(self.variables) == 1 and is_integer(self.variables[0].sort)

    @property
    def numeric(self) -> bool:
        """Whether all its variables are numbers."""
        return all(is_number(var.sort) for var in self.variables)

    def plan_for(self, goal: Goal, variables: Sequence[Var] = ()) -> Plan:
        """Makes points for a goal: of all the variables, or of just some."""
        self.spend(STEPS * (10 + 10 * len(goal)))
        return Plan(variables or self.variables, goal, 10 * self.modest)

    def spend(self, steps: int) -> None:
        work, self._change = divmod(self._change + steps, STEPS)
        self.meter.charge(work)

    def at_most(self, work: float, time_share: float = 1) -> Meter:
        """A meter for one stage: this much work, and this part of the time that is left."""
        return Budget(self.meter.seconds_left * time_share, min(work, self.meter.work_left)).start()

    def pay_for(self, plan: Plan) -> None:
        self.spend(plan.spent)
        plan.spent = 0

    def test(self, point: Point, method: str, allowance: int | None = None) -> Outcome:
        allowance = allowance or self.allowance
        outcome = self.judge.outcome(point, allowance)
        self.spend(40 + self.judge.price + allowance - self.judge.machine.left)
        if outcome is Outcome.FAILS and not self.offer(point, method):
            outcome = Outcome.COSTLY
        self.tally.count(outcome)
        return outcome

    def test_hints(self, hints: Mapping[Var, Datum], method: str, allowance: int | None = None) -> Outcome:
        """Try a point with these values, and simple ones that meet the hypotheses for any other variables."""
        if all(var in hints and fits(hints[var], var) for var in self.variables):
            return self.test(tuple(hints[var] for var in self.variables), method, allowance)
        point = self.plan.complete(hints)
        self.pay_for(self.plan)
        return Outcome.UNMET if point is None else self.test(point, method, allowance)

    def offer(self, point: Point, method: str) -> bool:
        """Confirm a failure, and keep it if it is the simplest so far. False if it cannot be confirmed.

        A point is offered only by what has found the claim false there, so it is a fault if the claim holds.
        """
        if self.found is not None and simplicity(point) >= simplicity(self.found.point.values()):
            return True
        found = confirm(self.sequent, point, method, min(20 * self.allowance, AMPLE), self.total)
        if not isinstance(found, Doubt):
            self.spend(10 * STEPS)
            self.found = found
            return True
        self.spend(self.allowance // 10)
        if found in (Doubt.HOLDS, Doubt.UNMET) and len(self.faults) < _MOST_FAULTS:
            values = ", ".join(abridged(value) for value in point)
            self.faults.append(f"the search ({method}) finds the claim false at ({values}), yet {found.value}")
        return False

    def run(self, methods: Iterable[Method], meter: Meter, *, until_least: bool = False) -> None:
        """Give each method its share of the work, until the matter is settled or the meter or the methods run out."""
        queue = [(m.turn, place, m) for place, m in enumerate(methods)]
        heapq.heapify(queue)
        end = self.meter.spent + meter.work_left
        while queue and self.meter.spent < end and not meter.stopped and not self._settled(until_least):
            _, place, method = heapq.heappop(queue)
            start, found = self.meter.spent, self.found
            if method.due > end - start or method.due > meter.seconds_left * PER_SECOND:
                continue
            self.meter.charge(method.due)
            price: int | None = 0
            while price == 0 and self.meter.spent - start < _TURN + method.due and not self._settled(until_least):
                price = method.advance()
                self.spend(3)
            if self.found is not found:
                self.found_by_chance = method.by_chance
            method.spent, method.due = method.spent + self.meter.spent - start, price or 0
            if price is not None:
                heapq.heappush(queue, (method.turn, place, method))

    def _settled(self, until_least: bool) -> bool:
        if self.found is not None:
            return self.least or not until_least
        return self.exhaustive and (self.tally.met > 0 or self.barren or not self.sequent.hypotheses)


def simplicity(point: Iterable[Datum]) -> tuple[int, int, int, list[tuple[int, int, int]]]:
    """Smaller for a simpler point."""
    parts = [complexity(value) for value in point]
    return sum(part[0] for part in parts), sum(part[1] for part in parts), sum(part[2] for part in parts), parts
