"""Raising both sides to the power that undoes their roots, with Hölder's inequality for a side that is a sum.

The lemmas are `holder_add`, `le_of_powers` and `le_of_holder`, and the last two for `<`.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from lakatos.algebra.operations import roots
from lakatos.algebra.ring import Ring
from lakatos.budget import Meter
from lakatos.kernel.terms import Term, children, conjunction, op, operands
from lakatos.prove.inequalities.estimates.parts import WORK_ON_THE_REST, part_of
from lakatos.prove.inequalities.estimates.points import Points
from lakatos.prove.inequalities.estimates.summands import (
    ZERO,
    Sides,
    added,
    is_fraction,
    order,
    power,
    raised,
)
from lakatos.prove.inequalities.estimates.weights import Weighting, weightings
from lakatos.prove.inequalities.goals import by_facts
from lakatos.prove.proof.cases import on_condition
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.matching import symbol
from lakatos.prove.proof.reasons import LOGIC, law
from lakatos.prove.proof.steps import Proof, Stated, every, lemma, term

_MOST_WEIGHED, _MOST_TRIED = 12, 3
"""Of so many choices of weights, so many are tried: those that leave the fewest terms."""
_MOST_TERMS = 600
_WORK_TO_EXPAND = 20


@dataclass(frozen=True)
class _Bound:
    """A side that is a sum has a `weighting`. Any other has its `power`, which is free of roots."""

    summands: tuple[Term, ...]
    power: Term | None = None
    weighting: Weighting | None = None

    def upper(self, p: int) -> Term:
        """What its `p`-th power is at most."""
        if self.weighting is None:
            assert self.power is not None
            return self.power
        return op("npow", added(self.weighting.weights), p - 1) * added(self.weighting.rests)


@dataclass(frozen=True)
class Powers:
    meter: Meter
    points: Points

    def close(self, goal: Goal) -> Proof | None:
        small, large = _arranged(Sides.of(goal.target))
        p, low = order([*small, *large]), added(small)
        if p == 1 and len(large) < 2:
            return None
        positive = op("le", ZERO, low)
        meets = self.points.meet(positive)
        if not meets.all():  # where the smaller side is negative, it is enough that the other is not
            split = on_condition(goal, positive)
            proof = replace(self, points=self.points.where(meets)).close(split.goals[0])
            signs = every(part_of(goal, self.meter, op("le", ZERO, each)) for each in large) if proof else None
            other = signs and by_facts(goal.target, [*split.goals[1].facts[-1:], *signs], self.meter)
            return split.join([proof, other]) if other else None
        options = list(dict.fromkeys(itertools.islice(self._pairs(small, large, p), _MOST_WEIGHED)))
        sizes = {pair: self._size(_left_over(goal, *pair, p)) for pair in options}
        for pair in sorted(options, key=sizes.__getitem__)[:_MOST_TRIED]:
            if sizes[pair] <= _MOST_TERMS and (proof := self._compared(goal, *pair, p)):
                return by_facts(goal.target, [proof], self.meter) if proof.statement != goal.target else proof
        return None

    def _size(self, inequality: Term) -> int:
        left, right = children(inequality)
        self.meter.charge(_WORK_TO_EXPAND)
        return len(Ring(self.points.variables).quotient(right - left).numerator)

    def _pairs(self, small: tuple[Term, ...], large: tuple[Term, ...], p: int) -> Iterator[tuple[_Bound, _Bound]]:
        for upper in self._bounded(small, p, False, power(added(large), p)):
            for lower in self._bounded(large, p, True, upper.upper(p)):
                yield upper, lower

    def _bounded(self, summands: tuple[Term, ...], p: int, is_lower: bool, other: Term) -> Iterator[_Bound]:
        powers = [each for summand in summands if (each := raised(summand, p)) is not None]
        if len(powers) == len(summands) == 1:
            yield _Bound(summands, powers[0])
        elif len(powers) == len(summands):
            for weighting in weightings(powers, p, is_lower, other, self.points, self.meter):
                yield _Bound(summands, weighting=weighting)

    def _compared(self, goal: Goal, upper: _Bound, lower: _Bound, p: int) -> Proof | None:
        """That the one sum is below the other."""
        rest = part_of(goal, self.meter, _left_over(goal, upper, lower, p), WORK_ON_THE_REST)
        if rest is None:
            return None
        low, high, relation = added(upper.summands), added(lower.summands), symbol(goal.target)
        if upper.weighting is None:
            above = self._at_most(goal, op("npow", low, p), upper.upper(p))
        else:
            whole = self._holder(goal, upper.summands, upper.weighting.weights, upper.weighting.rests, p - 1)
            above = whole and term(operands("and", whole.statement)[-1], LOGIC, "{}.2.2.2", Stated(whole))
        if lower.weighting is None:
            assert lower.power is not None
            name, reason = "powers", law("raising both sides to a power")
            below = [self._at_most(goal, ZERO, high), self._at_most(goal, lower.power, op("npow", high, p))]
        else:
            name, reason, weights = "holder", law("comparing the powers of both sides"), lower.weighting.weights
            below = [self._holder(goal, weights, lower.summands, lower.weighting.rests, p)]
            below.append(part_of(goal, self.meter, op("lt", ZERO, added(weights))))
        proofs = every([above, *below, rest])
        if proofs is None:
            return None
        return lemma(op(relation, low, high), reason, f"{relation}_of_{name}", *map(Stated, proofs))

    def _at_most(self, goal: Goal, small: Term, large: Term) -> Proof | None:
        statement = op("le", small, large)
        return lemma(statement, LOGIC, "Std.le_refl _") if small == large else part_of(goal, self.meter, statement)

    def _holder(self, goal: Goal, xs: Sequence[Term], ys: Sequence[Term], zs: Sequence[Term], p: int) -> Proof | None:
        """That `x^(p+1) <= y^p * z` holds of the sums, as it does of each `x`, `y` and `z`, none being negative."""

        def statement(count: int, start: int = 0) -> Term:
            x, y, z = (added(terms[start:count]) for terms in (xs, ys, zs))
            bound = op("le", op("npow", x, p + 1), op("npow", y, p) * z)
            return conjunction([*(op("le", ZERO, each) for each in (x, y, z)), bound])

        parts = every(part_of(goal, self.meter, statement(place + 1, place)) for place in range(len(xs)))
        if parts is None:
            return None
        reason = law("the Cauchy-Schwarz inequality" if p == 1 else "Hölder's inequality")
        whole = parts[0]
        for count, part in enumerate(parts[1:], 2):
            whole = lemma(statement(count), reason, "holder_add", p, p + 1, whole, part)
        return whole


def _arranged(sides: Sides) -> tuple[tuple[Term, ...], tuple[Term, ...]]:
    """The roots by themselves on their side or, if there are none, the fractions of the larger side."""
    small, large = sides.small, sides.large
    if not any(map(roots, sides.summands)):
        fractions = tuple(filter(is_fraction, large))
        return (added(small, less=[each for each in large if each not in fractions]),), fractions
    low, high = (tuple(filter(roots, side)) for side in (small, large))
    if not low:
        return (added(small, less=[each for each in large if each not in high]),), high
    if not high:
        return low, (added(large, less=[each for each in small if each not in low]),)
    return small, large


def _left_over(goal: Goal, upper: _Bound, lower: _Bound, p: int) -> Term:
    """The inequality between the bounds of the two powers, which is free of roots."""
    if lower.weighting is None:
        assert lower.power is not None
        return op(symbol(goal.target), upper.upper(p), lower.power)
    whole = op("npow", added(lower.weighting.weights), p + 1)
    return op(symbol(goal.target), upper.upper(p) * added(lower.weighting.rests), whole)
