"""Branch and prune over boxes of integers, which may be unbounded.

The certificate is a tree of cuts whose leaves each name a fact that is false throughout their box, and
`Interval.by_boxes` checks it. A leaf may instead *survive*: then the tree proves bounds rather than a contradiction.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import TypeAlias, TypeVar

from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import FALSE, Op, Term, Var, subterms
from lakatos.prove.computation import constant
from lakatos.prove.integers.bounds import ranges
from lakatos.prove.integers.bounds.ranges import ALL, INFINITY, Box, HugeError, Range, is_finite
from lakatos.prove.integers.kleene import Test, combined, unknown
from lakatos.prove.proof import steps
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.reasons import certificate
from lakatos.prove.proof.steps import Proof, Stated
from lakatos.prove.reflection import RING, closed, formula, integer, literals, node, operation

_FAR = 1 << 70
_FAR_INDEX = 700
"""How far out the search looks along a variable; and along one that is an exponent, or the argument of a factorial."""
_DEEPEST = 14
"""How often a coordinate is cut while it is still unbounded."""
_MOST_SLABS = 60
"""Shaving may creep along for ever, as under `x < y and y < x`. After so many slabs the box is cut in two."""
_THINNEST_SLAB = 8
"""A slab of a finite range is worth a cut if it is at least one part in so many."""
_TESTS_FOR_A_CUT = 300
_Value = TypeVar("_Value")


@dataclass(frozen=True)
class Cut:
    place: int
    at: int
    below: Plan
    above: Plan


Plan: TypeAlias = Cut | int | tuple[Range, ...]
"""A cut, the number of the fact that is refuted, or a box that survives."""


class _GivenUpError(Exception):
    pass


class BoxSearch:
    """Facts as functions of boxes. Each term that intervals cannot see into is one more coordinate.

    `allowance` is how often one search for a plan may test a fact on a box.
    """

    def __init__(self, facts: Sequence[Proof], allowance: int) -> None:
        self.atoms: list[Term] = []
        self.facts: list[Proof] = []
        self._tests: list[Callable[[Box], bool | None]] = []
        self._places: list[set[int]] = []
        self._indices: set[Term] = set()
        self._allowance = self._for_each = allowance
        for fact in facts:
            self._met: set[int] = set()
            _, test = self._formula(fact.statement, [])
            if test is not unknown:
                self.facts.append(fact)
                self._tests.append(test)
                self._places.append(self._met)

    def _expression(self, term: Term) -> tuple[str, Callable[[Box], Range]]:
        if (value := constant(term)) is not None:
            return closed(term), lambda _: (value, value)
        if isinstance(term, Op) and term.name == "npow":
            (text, x), k = self._expression(term.args[0]), constant(term.args[1]) or 0
            return node("pow", text, k), lambda box: ranges.npow(x(box), k)
        if isinstance(term, Op) and term.name in ranges.OPERATIONS:
            if term.name in ("ipow", "factorial", "fib"):
                self._indices.update(subterms(term.args[-1]))
            texts, image = self._applied(term, ranges.OPERATIONS[term.name])
            return node(term.name, *texts) if term.name in RING else operation(node(term.name), *texts), image
        if term not in self.atoms:
            self.atoms.append(term)
        self._met.add(place := self.atoms.index(term))
        return node("atom", place), lambda box: box[place]

    def _applied(self, term: Op, function: Callable[..., _Value]) -> tuple[Sequence[str], Callable[[Box], _Value]]:
        texts, parts = zip(*map(self._expression, term.args), strict=True)
        x, y = parts[0], parts[-1]
        if len(parts) == 2:
            return texts, lambda box: function(x(box), y(box))
        return texts, lambda box: function(x(box))

    def _formula(self, statement: Term, others: list[Term]) -> tuple[str, Test]:
        tests: dict[Term, Test] = {}

        def atom(part: Term) -> str | None:
            if not (isinstance(part, Op) and part.name in ranges.RELATIONS and part.args[0].sort is Scalar.INT):
                return None
            texts, tests[part] = self._applied(part, ranges.RELATIONS[part.name])
            return node(part.name, *texts)

        return formula(statement, atom, others), combined(statement, tests)

    def _refuter(self, box: Box, place: int | None = None) -> int | None:
        """A fact that is false throughout the box; if a place is given, one that speaks of it."""
        for index, places in enumerate(self._places):
            if (place is None or place in places) and self._refutes(index, box):
                return index
        return None

    def _refutes(self, index: int, box: Box) -> bool:
        self._allowance -= 1
        if self._allowance < 0:
            raise _GivenUpError
        try:
            return self._tests[index](box) is False
        except HugeError:
            return False

    def _far(self, place: int) -> int:
        return _FAR_INDEX if self.atoms[place] in self._indices else _FAR

    def has_horizon(self) -> bool:
        """Whether the corner where every coordinate is huge is refuted. If it is not, no plan bounds them."""
        return self._refuter([(self._far(place), INFINITY) for place in range(len(self.atoms))]) is not None

    def plan(self, survives: Callable[[Box], bool], most_cuts: int) -> Plan | None:
        """A tree in which every box is refuted, or `survives`."""
        self._cuts, self._allowance = most_cuts, self._for_each
        try:
            return self._explore((ALL,) * len(self.atoms), survives, (0,) * len(self.atoms))
        except _GivenUpError:
            return None

    def _explore(self, box: tuple[Range, ...], survives: Callable[[Box], bool], turns: tuple[int, ...]) -> Plan:
        shaved: list[tuple[int, int, int, int]] = []
        while (refuter := self._refuter(box)) is None and len(shaved) < _MOST_SLABS:
            before = len(shaved)
            for place, side in product(range(len(box)), (-1, 1)):
                if found := self._slab(box, place, side):
                    edge, fact = found
                    shaved.append((place, side, edge, fact))
                    low, high = box[place]
                    box = _with(box, place, (low, edge - 1) if side > 0 else (edge + 1, high))
            if len(shaved) == before:
                break
        self._cuts -= len(shaved) + 1
        if self._cuts < 0:
            raise _GivenUpError
        tree: Plan | None = refuter
        if tree is None:
            tree = box if survives(box) else self._branch(box, survives, turns)
        for place, side, edge, fact in reversed(shaved):
            tree = Cut(place, edge - 1, tree, fact) if side > 0 else Cut(place, edge, fact, tree)
        return tree

    def _slab(self, box: tuple[Range, ...], place: int, side: int) -> tuple[int, int] | None:
        """The inner edge of a thick slab at one end of the box that one fact refutes, and that fact."""
        low, high = box[place] if side > 0 else ranges.neg(box[place])
        if low == high:
            return None

        def slab(edge: int) -> Box:
            return _with(box, place, (edge, high) if side > 0 else (-high, -edge))

        far = self._far(place)
        thickness = (high - low) // _THINNEST_SLAB if is_finite(low) and is_finite(high) else 0
        refuted = high - thickness if is_finite(high) else max(far, low + 1)
        if (fact := self._refuter(slab(refuted), place)) is None:
            return None
        kept = low if is_finite(low) else min(-far, refuted - 1)
        while refuted - kept > 1:
            middle = _between(kept, refuted)
            kept, refuted = (kept, middle) if self._refutes(fact, slab(middle)) else (middle, refuted)
        return side * refuted, fact

    def _branch(self, box: tuple[Range, ...], survives: Callable[[Box], bool], turns: tuple[int, ...]) -> Plan:
        open_ = [place for place, (low, high) in enumerate(box) if low != high]
        unbounded = [place for place in open_ if not all(map(is_finite, box[place]))]
        if not open_ or any(turns[place] > _DEEPEST for place in unbounded):
            raise _GivenUpError
        if unbounded:  # variables go first, since bounds on them often bound the other atoms
            place = min(open_, key=lambda p: (turns[p] + 2 * (not isinstance(self.atoms[p], Var)), p in unbounded))
        else:
            place = min(open_, key=lambda p: (turns[p], box[p][1] - box[p][0]))
        low, high = box[place]
        at = _between(low - 1, high) if place not in unbounded else _outward(low, high, turns[place])
        turns = (*turns[:place], turns[place] + 1, *turns[place + 1 :])
        halves = [_with(box, place, (low, at)), _with(box, place, (at + 1, high))]
        if is_finite(low):  # the far side first: if the search is to fail, it fails there
            above, below = (self._explore(half, survives, turns) for half in reversed(halves))
        else:
            below, above = (self._explore(half, survives, turns) for half in halves)
        return Cut(place, at, below, above)

    def survives(self, plan: Plan) -> bool:
        return any(isinstance(leaf, tuple) for leaf in _leaves(plan))

    def hull(self, plan: Plan) -> dict[Term, Range]:
        """The least box around those that survive. Empty if none does."""
        boxes = [leaf for leaf in _leaves(plan) if isinstance(leaf, tuple)]
        ends = [(min(low for low, _ in column), max(high for _, high in column)) for column in zip(*boxes, strict=True)]
        return dict(zip(self.atoms, ends, strict=False))

    def contradiction(self, plan: Plan, outside: Proof | None = None) -> Proof:
        """A proof of `false`. The fact `outside` is false in each box that survives."""
        used = sorted({leaf for leaf in _leaves(plan) if isinstance(leaf, int)})
        facts = [*(self.facts[index] for index in used), *filter(None, [outside])]
        others: list[Term] = []
        formulas = ", ".join(self._formula(fact.statement, others)[0] for fact in facts)

        def text(part: Plan) -> str:
            if isinstance(part, Cut):
                return node("cut", part.place, integer(part.at), text(part.below), text(part.above))
            return node("refute", used.index(part) if isinstance(part, int) else len(used))

        data = literals(f"Interval.by_boxes [{formulas}] {text(plan)}")
        reason = certificate(f"interval arithmetic on {leaves(plan)} ranges of values")
        template = "{} {} {} (by decide +kernel)" + " {}" * len(facts)
        return steps.term(FALSE, reason, template, data, [*self.atoms], [*others], *map(Stated, facts))


def _with(box: Box, place: int, new: Range) -> tuple[Range, ...]:
    return (*box[:place], new, *box[place + 1 :])


def _between(low: int, high: int) -> int:
    """A point strictly between two that are no neighbours: halfway, in magnitude if they are far apart."""
    if low < -1 and high > 1:
        return 0
    if high > 16 * (low + 1) > 0:
        return 1 << (low.bit_length() + high.bit_length()) // 2
    if low < 16 * (high - 1) < 0:
        return -_between(-high, -low)
    return (low + high) // 2


def _outward(low: ranges.End, high: ranges.End, turn: int) -> int:
    """Where to cut an unbounded range: at 0, and then further out at each turn."""
    if low < 0 < high:
        return -1
    return int(low + (1 << turn) - 1 if is_finite(low) else high - (1 << turn))


def _leaves(plan: Plan) -> Iterator[Plan]:
    pending = [plan]
    while pending:
        if isinstance(part := pending.pop(), Cut):
            pending += [part.below, part.above]
        else:
            yield part


def leaves(plan: Plan) -> int:
    return sum(1 for _ in _leaves(plan))


def refute(goal: Goal, most_cuts: int) -> Proof | None:
    """The closer that uses intervals alone."""
    denied = goal.refuting()
    search = BoxSearch(denied.facts, allowance=_TESTS_FOR_A_CUT * most_cuts)
    plan = search.plan(lambda _: False, most_cuts) if search.has_horizon() else None
    return None if plan is None else goal.back_from(denied, search.contradiction(plan))
