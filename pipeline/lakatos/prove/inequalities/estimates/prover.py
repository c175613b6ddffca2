"""Inequalities between sums of roots and fractions, in a few real variables.

A step leaves an inequality of rational functions, which one certificate settles. The steps are: raising both sides to a
power, with Hölder's inequality for a side that is a sum (`holder_add`); a tangent for each summand; and writing each
variable as a square.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial, reduce

import numpy as np

from lakatos.algebra.operations import product_of, roots
from lakatos.algebra.ring import Ring, TooLargeError
from lakatos.budget import Meter
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Term, Var, children, conjunction, exists, free_variables, fresh, op, operands, subterms
from lakatos.prove.inequalities.estimates.points import Points, sampled
from lakatos.prove.inequalities.estimates.summands import (
    ZERO,
    Sides,
    added,
    factors,
    is_fraction,
    multiplied,
    order,
    power,
    raised,
)
from lakatos.prove.inequalities.estimates.tangents import tangents
from lakatos.prove.inequalities.estimates.weights import Weighting, weightings
from lakatos.prove.inequalities.goals import by_facts, prove
from lakatos.prove.inequalities.reification import atoms
from lakatos.prove.proof.cases import in_parts, on_condition
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.matching import symbol
from lakatos.prove.proof.reasons import LOGIC, law
from lakatos.prove.proof.steps import Part, Proof, Stated, every, lemma, term

_WORK_ON_A_PART = 3000
_WORK_ON_THE_REST = 9000
_FEWEST_POINTS = 30
_MOST_WEIGHED = 12
_MOST_TRIED = 3
_MOST_TERMS = 600


def by_estimates(goal: Goal, meter: Meter) -> Proof | None:
    """The target is an inequality, after the conditions for its being defined."""
    if split := in_parts(goal, cumulative=True):
        first, rest = split.goals
        last = by_estimates(rest, meter)
        return last and split.join([prove(_narrowed(first), meter, _WORK_ON_A_PART), last])
    with np.errstate(all="ignore"), suppress(TooLargeError, ZeroDivisionError):
        variables = sorted({var for each in goal.statements for var in free_variables(each)}, key=goal.variables.index)
        points = sampled(variables, [fact.statement for fact in goal.facts])
        if len(points) >= _FEWEST_POINTS and points.meet(goal.target).all():
            return _away_from_zero(goal, points, meter) or _as_squares(goal, meter)
    return None


def _away_from_zero(goal: Goal, points: Points, meter: Meter) -> Proof | None:
    """No weight is positive where all variables are 0, so that is a case of its own."""
    estimates, whole = _Estimates(meter, points), added(points.variables)
    is_apart = any(symbol(fact.statement) in ("lt", "eq") for fact in goal.facts)
    if is_apart or (points.table < 0).any():
        return estimates.close(goal)
    split = on_condition(goal, op("lt", ZERO, whole))
    proof = estimates.close(split.goals[0])
    if proof is None or split.goals[0].facts[-1] not in proof.free:
        return proof
    return split.join([proof, prove(split.goals[1], meter, _WORK_ON_THE_REST)])


def _narrowed(goal: Goal) -> Goal:
    """Without the facts about other roots and quotients than those of the target."""
    own = {*goal.variables, *subterms(goal.target)}
    return goal.without(fact for fact in goal.facts if not own.issuperset(atoms(fact.statement)))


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
class _Estimates:
    meter: Meter
    points: Points

    def close(self, goal: Goal) -> Proof | None:
        sides = Sides.of(goal.target)
        if sum(bool(roots(each)) for each in sides.summands) == 1:
            return self._by_powers(goal) or self._by_tangents(goal, sides)
        return self._by_tangents(goal, sides) or self._by_powers(goal) or self._by_factors(goal, sides)

    def _plainly(self, goal: Goal, statement: Term, work: int = _WORK_ON_A_PART) -> Proof | None:
        return prove(_narrowed(goal.towards(statement)), self.meter, work)

    def _rest(self, goal: Goal, statement: Term, work: int) -> Proof | None:
        if roots(statement) and (proof := self._by_powers(goal.towards(statement))):
            return proof
        return self._plainly(goal, statement, work)

    def _by_tangents(self, goal: Goal, sides: Sides) -> Proof | None:
        def is_hard(summand: Term) -> bool:
            return is_fraction(summand) or any(map(free_variables, roots(summand)))

        sharp = self.points.tightest(goal.target)
        groups = [[each for each in side if is_hard(each)] for side in (sides.large, sides.small)]
        options = dict.fromkeys(tuple(group) for group in (*groups, [*groups[0], *groups[1]]) if len(group) > 1)
        found = (each for group in options for each in self._bounds(sides, group, sharp))
        for bounds, rest in itertools.islice(found, _MOST_TRIED):
            last = self._rest(goal, rest, _WORK_ON_THE_REST)
            proofs = every(self._rest(goal, bound, _WORK_ON_A_PART) for bound in bounds) if last else None
            if last and proofs:
                return by_facts(goal.target, [*proofs, last], self.meter)
        return None

    def _by_factors(self, goal: Goal, sides: Sides) -> Proof | None:
        """A tangent for each factor of a product that is the larger side."""
        parts = operands("mul", sides.large[0]) if len(sides.large) == 1 else []
        sharp = self.points.tightest(goal.target) if len(parts) > 1 else []
        for planes in tangents(parts, self.points.variables, sharp):
            self.meter.charge(10 * len(parts))
            bounds = [[op("le", ZERO, low), op("le", low, high)] for low, high in zip(planes, parts, strict=True)]
            rest = op(sides.relation, added(sides.small), product_of(planes))
            if all(self.points.meet(each).all() for each in (rest, *itertools.chain(*bounds))):
                last = self._rest(goal, rest, _WORK_ON_THE_REST)
                proofs = every(self._plainly(goal, conjunction(bound)) for bound in bounds) if last else None
                if last and proofs:
                    product = reduce(_times, proofs)
                    bound = Part(children(product.statement)[1], product, 2)
                    whole = op(sides.relation, added(sides.small), product_of(parts))
                    chain = "Std.le_trans" if sides.relation == "le" else "Std.lt_of_lt_of_le"
                    return by_facts(goal.target, [lemma(whole, LOGIC, chain, Stated(last), bound)], self.meter)
        return None

    def _bounds(
        self, sides: Sides, group: Sequence[Term], sharp: Sequence[dict[Var, Fraction]]
    ) -> Iterator[tuple[Sequence[Term], Term]]:
        """An inequality for each summand of the group, and the one that is then left, if they hold at all points."""
        for planes in tangents(group, self.points.variables, sharp):
            self.meter.charge(10 * len(group))
            self.meter.check()
            new = dict(zip(group, planes, strict=True))
            bounds = [op("le", new[each], each) if each in sides.large else op("le", each, new[each]) for each in new]
            rest = op(sides.relation, *(added(new.get(t, t) for t in side) for side in (sides.small, sides.large)))
            if all(self.points.meet(each).all() for each in (*bounds, rest)):
                yield bounds, rest

    def _by_powers(self, goal: Goal) -> Proof | None:
        small, large = _arranged(Sides.of(goal.target))
        p, low = order([*small, *large]), added(small)
        if p == 1 and len(large) < 2:
            return None
        positive = op("le", ZERO, low)
        if not (meets := self.points.meet(positive)).all():
            split = on_condition(goal, positive)
            proof = replace(self, points=self.points.where(meets))._by_powers(split.goals[0])
            signs = every(self._plainly(goal, op("le", ZERO, each)) for each in large) if proof else None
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
        self.meter.charge(20)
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
        rest = self._plainly(goal, _left_over(goal, upper, lower, p), _WORK_ON_THE_REST)
        if rest is None:
            return None
        low, high, relation = added(upper.summands), added(lower.summands), symbol(goal.target)
        if upper.weighting is None:
            above = self._plainly(goal, op("le", op("npow", low, p), upper.upper(p)))
        else:
            whole = self._holder(goal, upper.summands, upper.weighting.weights, upper.weighting.rests, p - 1)
            above = whole and term(operands("and", whole.statement)[-1], LOGIC, "{}.2.2.2", Stated(whole))
        if lower.weighting is None:
            assert lower.power is not None
            name, reason = "powers", law("raising both sides to a power")
            signs = [op("le", ZERO, high), op("le", lower.power, op("npow", high, p))]
            below = [self._plainly(goal, each) for each in signs]
        else:
            name, reason, weights = "holder", law("comparing the powers of both sides"), lower.weighting.weights
            below = [self._holder(goal, weights, lower.summands, lower.weighting.rests, p)]
            below.append(self._plainly(goal, op("lt", ZERO, added(weights))))
        proofs = every([above, *below, rest])
        if proofs is None:
            return None
        return lemma(op(relation, low, high), reason, f"{relation}_of_{name}", *map(Stated, proofs))

    def _holder(self, goal: Goal, xs: Sequence[Term], ys: Sequence[Term], zs: Sequence[Term], p: int) -> Proof | None:
        """That `x^(p+1) <= y^p * z` holds of the sums, as it does of each `x`, `y` and `z`, none being negative."""

        def statement(count: int, start: int = 0) -> Term:
            x, y, z = (added(terms[start:count]) for terms in (xs, ys, zs))
            bound = op("le", op("npow", x, p + 1), op("npow", y, p) * z)
            return conjunction([*(op("le", ZERO, each) for each in (x, y, z)), bound])

        parts = every(self._plainly(goal, statement(place + 1, place)) for place in range(len(xs)))
        if parts is None:
            return None
        reason = law("the Cauchy-Schwarz inequality" if p == 1 else "Hölder's inequality")
        whole = parts[0]
        for count, part in enumerate(parts[1:], 2):
            whole = lemma(statement(count), reason, "holder_add", p, p + 1, whole, part)
        return whole


def _times(first: Proof, second: Proof) -> Proof:
    """Each says `0 <= x and x <= y`."""
    (x, y), (u, v) = (children(children(each.statement)[1]) for each in (first, second))
    statement = op("and", op("le", ZERO, x * u), op("le", x * u, y * v))
    return lemma(statement, law("multiplying inequalities"), "mul_bounds", first, second)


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
    if lower.weighting is None:
        assert lower.power is not None
        return op(symbol(goal.target), upper.upper(p), lower.power)
    whole = op("npow", added(lower.weighting.weights), p + 1)
    return op(symbol(goal.target), upper.upper(p) * added(lower.weighting.rests), whole)


def _as_squares(start: Goal, meter: Meter) -> Proof | None:
    """With a square for each variable that stands in a product under a root, and so without that root."""
    goal = start
    for var in dict.fromkeys(var for root in _roots_of_products(start) for var in free_variables(root)):
        if (sign := prove(_narrowed(goal.towards(op("le", ZERO, var))), meter, _WORK_ON_A_PART)) is None:
            return None
        root = fresh(Var("x", Scalar.REAL), start.variables + goal.variables)
        existence = exists([root], op("and", op("le", ZERO, root), op("eq", op("npow", root, 2), var)))
        goal = goal.obtaining(lemma(existence, law("the definition of a root"), "Real.exists_sq", sign))
        goal = goal.substituting(goal.facts[-1])
    if goal is start:
        return None
    for product in _roots_of_products(goal):
        ring = Ring(free_variables(product))
        radicand = ring.quotient(children(product)[0])
        value = multiplied(power(var, times // 2) for var, times in factors(ring, radicand))
        if (same := prove(_narrowed(goal.towards(op("eq", product, value))), meter, _WORK_ON_A_PART)) is None:
            return None
        goal = goal.rewriting(same)
    if not roots(goal.target):
        return start.via(goal, lambda at: prove(_narrowed(at), meter, 2 * _WORK_ON_THE_REST))
    return start.via(goal, partial(by_estimates, meter=meter))


def _roots_of_products(goal: Goal) -> list[Term]:
    def is_product(radicand: Term) -> bool:
        if symbol(radicand) == "npow":
            return is_product(children(radicand)[0])
        return isinstance(radicand, Var) or (
            symbol(radicand) in ("mul", "div") and all(map(is_product, children(radicand)))
        )

    found = dict.fromkeys(root for statement in goal.statements for root in roots(statement))
    return [root for root in found if symbol(root) == "sqrt" and is_product(children(root)[0])]
