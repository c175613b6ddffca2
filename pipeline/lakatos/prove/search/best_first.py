"""Best-first search over closed goals, with the procedures and `grind` as closing moves.

Goals are total terms, so the search runs in Python and calls Lean only to close one. A goal's cost is that of the
cheapest chain of reductions that asks for it. The subgoals of a reduction are asked for one at a time, each once those
before it are proved, and only if none of them has a small counterexample.
"""

from __future__ import annotations

import heapq
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import count

from lakatos.kernel.plain import plain
from lakatos.kernel.terms import Term
from lakatos.language.lifting import lift
from lakatos.language.sequent import Sequent
from lakatos.prove.protocol import Session
from lakatos.prove.search.reduction import Reduction


@dataclass(frozen=True)
class Closer:
    """`cost` depends on the goal. A closer that `cites` theorems is worth another try once there are more of them."""

    close: Callable[[Term], str | None]
    cost: Callable[[Term], float] = lambda _: 0
    cites: bool = True


@dataclass(frozen=True)
class Strategy:
    """Each step of `insights` files a lemma, after which the goals that are open get a second try."""

    closers: tuple[Closer, ...]
    reductions: Callable[[Sequent], Iterable[Reduction]]
    horizon: float
    insights: Iterator[object] = field(default_factory=lambda: iter(()))
    insight_cost: float = 0


@dataclass(eq=False)
class _Goal:
    statement: Term
    cost: float
    proof: str | None = None
    askers: list[tuple[_Goal, Reduction]] = field(default_factory=list)
    is_root: bool = False

    def wanted(self, seen: frozenset[_Goal] = frozenset()) -> bool:
        if self.proof is not None or self in seen:
            return False
        return self.is_root or any(asker.wanted(seen | {self}) for asker, _ in self.askers)


class Search:
    def __init__(self, goal: Term, session: Session, strategy: Strategy) -> None:
        self._session, self._strategy = session, strategy
        self._agenda: list[tuple[float, int, _Goal, Callable[[], None]]] = []
        self._order = count()
        self._goals: dict[Term, _Goal] = {}
        self._stuck: _Goal | None = None
        self._root = self._open(goal, 0)
        self._root.is_root = True
        self._plan(strategy.insight_cost, self._root, self._reflect)

    def run(self) -> str | None:
        try:
            while self._agenda and self._root.proof is None:
                self._session.meter.check()
                _, _, goal, task = heapq.heappop(self._agenda)
                if goal.wanted():
                    task()
        finally:
            if self._root.proof is None:  # last, so that it outlives what the searches for lemmas have reported
                self._session.stuck(plain(lift((self._stuck or self._root).statement)))
        return self._root.proof

    def _plan(self, cost: float, goal: _Goal, task: Callable[[], None]) -> None:
        if cost <= self._strategy.horizon:
            heapq.heappush(self._agenda, (cost, next(self._order), goal, task))

    def _open(self, statement: Term, cost: float) -> _Goal:
        self._goals[statement] = goal = _Goal(statement, cost)
        self._attack(goal, self._strategy.closers)
        self._plan(cost + 0.1, goal, lambda: self._expand(goal))
        return goal

    def _attack(self, goal: _Goal, closers: Iterable[Closer]) -> None:
        for closer in closers:
            self._plan(goal.cost + closer.cost(goal.statement), goal, partial(self._close, goal, closer))

    def _close(self, goal: _Goal, closer: Closer) -> None:
        if (proof := closer.close(goal.statement)) is not None:
            self._settle(goal, proof)
        elif goal.cost and not (self._stuck and self._stuck.wanted()):
            self._stuck = goal  # the first that resists says the most, as the later ones are stranger

    def _expand(self, goal: _Goal) -> None:
        penalty = goal.cost / 2  # a reduction of a subgoal is less likely to help than one of the claim
        for reduction in self._strategy.reductions(Sequent.of(goal.statement)):
            cost = goal.cost + reduction.cost + penalty
            self._plan(cost, goal, partial(self._begin, goal, reduction, cost))

    def _begin(self, goal: _Goal, reduction: Reduction, cost: float) -> None:
        if all(map(self._session.plausible, reduction.subgoals)):
            self._advance(goal, reduction, cost)

    def _advance(self, goal: _Goal, reduction: Reduction, cost: float) -> None:
        proofs = []
        for statement in reduction.subgoals:
            subgoal = self._goals.get(statement) or self._open(statement, cost)
            if subgoal.proof is None:
                subgoal.askers.append((goal, reduction))
                return
            proofs.append(subgoal.proof)
        self._settle(goal, reduction.proof(proofs))

    def _settle(self, goal: _Goal, proof: str) -> None:
        goal.proof = proof
        for asker, reduction in goal.askers:
            if asker.proof is None:
                self._advance(asker, reduction, goal.cost)

    def _reflect(self) -> None:
        if next(self._strategy.insights, None) is not None:
            for goal in list(self._goals.values()):
                self._attack(goal, (closer for closer in self._strategy.closers if closer.cites))
            self._plan(self._strategy.insight_cost, self._root, self._reflect)
