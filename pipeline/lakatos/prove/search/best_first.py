"""Best-first search over goals, with the procedures and `grind` as closing moves.

Goals are total terms, so the search runs in Python and calls Lean only to close one. A goal's cost is that of the chain
of moves that asks for it. The goals of a move are asked for one at a time, each once those before it are proved, and
only if none of them has a small counterexample.
"""

from __future__ import annotations

import heapq
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import count

from lakatos.kernel.plain import plain
from lakatos.prove.proof.cases import Split
from lakatos.prove.proof.goal import Closer, Goal
from lakatos.prove.proof.steps import Proof
from lakatos.prove.protocol import Session
from lakatos.prove.telling.tidying import tidied

_DELAY_OF_MOVES = 0.1
"""A goal's cheapest endings are tried before its moves are so much as listed."""


@dataclass(frozen=True)
class Move:
    """`cost` orders the search: a plain induction costs 1."""

    cost: float
    split: Split


@dataclass(frozen=True)
class Ending:
    """`cost` depends on the goal. An ending that `cites` theorems is worth another try once there are more of them."""

    close: Closer
    cost: Callable[[Goal], float] = lambda _: 0
    cites: bool = True


@dataclass(frozen=True)
class Strategy:
    """Each step of `insights` files a lemma, after which the goals that are open get a second try."""

    endings: tuple[Ending, ...]
    moves: Callable[[Goal], Iterable[Move]]
    horizon: float
    insights: Iterator[object] = field(default_factory=lambda: iter(()))
    insight_cost: float = 0


@dataclass(eq=False)
class _Node:
    """Unless it is the root, it is the next goal of `split`, after those that the `earlier` proofs are of."""

    goal: Goal
    cost: float
    asker: _Node | None = None
    split: Split | None = None
    earlier: tuple[Proof, ...] = ()
    proof: Proof | None = None

    @property
    def is_wanted(self) -> bool:
        return self.proof is None and (self.asker is None or self.asker.is_wanted)


class BestFirst:
    def __init__(self, goal: Goal, session: Session, strategy: Strategy) -> None:
        self._session, self._strategy = session, strategy
        self._agenda: list[tuple[float, int, _Node, Callable[[], None]]] = []
        self._order = count()
        self._nodes: list[_Node] = []
        self._stuck: _Node | None = None
        self._root = _Node(goal, 0)
        self._open(self._root)
        self._plan(strategy.insight_cost, self._root, self._reflect)

    def run(self) -> Proof | None:
        try:
            while self._agenda and self._root.proof is None:
                self._session.meter.check()
                _, _, node, task = heapq.heappop(self._agenda)
                if node.is_wanted:
                    task()
        finally:
            if self._root.proof is None:  # last, so that it outlives what the searches for lemmas have reported
                self._session.stuck(plain(tidied(self._stuck.goal.closed())) if self._stuck else None)
        return self._root.proof

    def _plan(self, cost: float, node: _Node, task: Callable[[], None]) -> None:
        if cost <= self._strategy.horizon:
            heapq.heappush(self._agenda, (cost, next(self._order), node, task))

    def _open(self, node: _Node) -> None:
        self._nodes.append(node)
        self._attack(node, self._strategy.endings)
        self._plan(node.cost + _DELAY_OF_MOVES, node, partial(self._expand, node))

    def _attack(self, node: _Node, endings: Iterable[Ending]) -> None:
        for ending in endings:
            self._plan(node.cost + ending.cost(node.goal), node, partial(self._close, node, ending))

    def _close(self, node: _Node, ending: Ending) -> None:
        if proof := ending.close(node.goal):
            self._settle(node, proof)
        elif node.cost and not (self._stuck and self._stuck.is_wanted):
            self._stuck = node  # the first that resists says the most, as the later ones are stranger

    def _expand(self, node: _Node) -> None:
        penalty = node.cost / 2  # a move in a subgoal is less likely to help than one in the claim
        for move in self._strategy.moves(node.goal):
            cost = node.cost + move.cost + penalty
            self._plan(cost, node, partial(self._begin, node, move.split, cost))

    def _begin(self, node: _Node, split: Split, cost: float) -> None:
        if all(self._session.plausible(goal.closed()) for goal in split.goals):
            self._advance(node, split, (), cost)

    def _advance(self, node: _Node, split: Split, proofs: tuple[Proof, ...], cost: float) -> None:
        if len(proofs) == len(split.goals):
            self._settle(node, split.assemble(proofs))
        else:
            self._open(_Node(split.goals[len(proofs)], cost, node, split, proofs))

    def _settle(self, node: _Node, proof: Proof) -> None:
        node.proof = proof
        if node.asker and node.split:
            self._advance(node.asker, node.split, (*node.earlier, proof), node.cost)

    def _reflect(self) -> None:
        if next(self._strategy.insights, None) is not None:
            for node in self._nodes:
                self._attack(node, (ending for ending in self._strategy.endings if ending.cites))
            self._plan(self._strategy.insight_cost, self._root, self._reflect)
