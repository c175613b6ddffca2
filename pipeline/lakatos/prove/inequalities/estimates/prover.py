"""Inequalities between sums of roots and fractions, in a few real variables.

A step leaves an inequality of rational functions, which one certificate settles. The steps are: raising both sides to a
power (`powers`); a bound for each summand, or for each factor (`tangents`); and writing each variable as a square.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial, reduce
from itertools import chain, islice

import numpy as np

from lakatos.algebra.operations import product_of, roots
from lakatos.algebra.ring import Ring, TooLargeError
from lakatos.budget import Meter
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Term, Var, children, conjunction, exists, free_variables, fresh, op, operands
from lakatos.prove.inequalities.estimates.parts import WORK_ON_A_PART, WORK_ON_THE_REST, part_of
from lakatos.prove.inequalities.estimates.points import Points, sampled
from lakatos.prove.inequalities.estimates.powers import Powers
from lakatos.prove.inequalities.estimates.summands import (
    ZERO,
    Sides,
    added,
    factors,
    is_fraction,
    multiplied,
    power,
    varying_roots,
)
from lakatos.prove.inequalities.estimates.tangents import tangents, without_roots
from lakatos.prove.inequalities.goals import by_facts, prove
from lakatos.prove.proof.cases import in_parts, on_condition
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.matching import symbol
from lakatos.prove.proof.reasons import LOGIC, law
from lakatos.prove.proof.steps import Part, Proof, Stated, every, lemma

_FEWEST_POINTS = 30
_MOST_TRIED = 3
_WORK_TO_TEST_A_BOUND = 10


def by_estimates(goal: Goal, meter: Meter) -> Proof | None:
    """The target is an inequality, after the conditions for its being defined."""
    if split := in_parts(goal, cumulative=True):
        first, rest = split.goals
        last = by_estimates(rest, meter)
        return last and split.join([part_of(first, meter, first.target), last])
    with np.errstate(all="ignore"), suppress(TooLargeError, ZeroDivisionError):
        variables = sorted({var for each in goal.statements for var in free_variables(each)}, key=goal.variables.index)
        points = sampled(variables, [fact.statement for fact in goal.facts]).where_valued(goal.target)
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
    return split.join([proof, prove(split.goals[1], meter, WORK_ON_THE_REST)])


@dataclass(frozen=True)
class _Estimates:
    meter: Meter
    points: Points

    def close(self, goal: Goal) -> Proof | None:
        sides, by_powers = Sides.of(goal.target), Powers(self.meter, self.points).close
        if sum(bool(roots(each)) for each in sides.summands) == 1:
            return by_powers(goal) or self._by_tangents(goal, sides) or self._by_means(goal, sides)
        proof = self._by_tangents(goal, sides) or by_powers(goal)
        return proof or self._by_factors(goal, sides) or self._by_means(goal, sides)

    def _rest(self, goal: Goal, statement: Term, work: int = WORK_ON_A_PART) -> Proof | None:
        if varying_roots(statement) and (proof := Powers(self.meter, self.points).close(goal.towards(statement))):
            return proof
        return part_of(goal, self.meter, statement, work)

    def _seem_true(self, statements: Sequence[Term]) -> bool:
        self.meter.charge(_WORK_TO_TEST_A_BOUND * len(statements))
        self.meter.check()
        return all(self.points.meet(each).all() for each in statements)

    def _tangents(self, goal: Goal, terms: Sequence[Term]) -> Iterator[list[Term]]:
        hypotheses = [fact.statement for fact in goal.facts]
        return tangents(terms, self.points.variables, self.points.tightest(goal.target), hypotheses)

    def _by_tangents(self, goal: Goal, sides: Sides) -> Proof | None:
        """For the roots and fractions of the larger side, of the smaller, or of both."""
        large, small = (tuple(filter(_is_hard, side)) for side in (sides.large, sides.small))
        groups = [group for group in dict.fromkeys([large, small, (*large, *small)]) if len(group) > 1]
        choices = (dict(zip(group, planes, strict=True)) for group in groups for planes in self._tangents(goal, group))
        return self._by_summands(goal, sides, choices)

    def _by_means(self, goal: Goal, sides: Sides) -> Proof | None:
        """With a rational function for each root, wherever in a summand it stands."""
        summands = [each for each in sides.summands if varying_roots(each)]

        def choices() -> Iterator[dict[Term, Term]]:
            for options in without_roots(summands, self.points.variables, self.points.tightest(goal.target)):
                chosen = {}
                for summand, either in zip(summands, options, strict=True):
                    fitting = (bound for bound in either if self._seem_true([sides.weakening(summand, bound)]))
                    chosen[summand] = next(fitting, either[0])
                yield chosen

        return self._by_summands(goal, sides, choices()) if summands else None

    def _by_summands(self, goal: Goal, sides: Sides, choices: Iterable[Mapping[Term, Term]]) -> Proof | None:
        """Each choice has a bound for some summands. Those bounds are proved, and the inequality that they leave."""
        plans = ([sides.replacing(new), *(sides.weakening(*pair) for pair in new.items())] for new in choices)
        for rest, *bounds in islice(filter(self._seem_true, plans), _MOST_TRIED):
            last = self._rest(goal, rest, WORK_ON_THE_REST)
            proofs = every(self._rest(goal, bound) for bound in bounds) if last else None
            if last and proofs:
                return by_facts(goal.target, [*proofs, last], self.meter)
        return None

    def _by_factors(self, goal: Goal, sides: Sides) -> Proof | None:
        """A tangent for each factor of a product that is the larger side."""
        parts = operands("mul", sides.large[0]) if len(sides.large) == 1 else []
        if len(parts) < 2:
            return None
        for planes in self._tangents(goal, parts):
            bounds = [[op("le", ZERO, low), op("le", low, high)] for low, high in zip(planes, parts, strict=True)]
            rest = op(sides.relation, added(sides.small), product_of(planes))
            last = self._rest(goal, rest, WORK_ON_THE_REST) if self._seem_true([rest, *chain(*bounds)]) else None
            proofs = every(part_of(goal, self.meter, conjunction(bound)) for bound in bounds) if last else None
            if last and proofs:
                product = reduce(_times, proofs)
                bound = Part(children(product.statement)[1], product, 2)
                whole = op(sides.relation, added(sides.small), product_of(parts))
                name = "Std.le_trans" if sides.relation == "le" else "Std.lt_of_lt_of_le"
                return by_facts(goal.target, [lemma(whole, LOGIC, name, Stated(last), bound)], self.meter)
        return None


def _is_hard(summand: Term) -> bool:
    return is_fraction(summand) or bool(varying_roots(summand))


def _times(first: Proof, second: Proof) -> Proof:
    """Each says `0 <= x and x <= y`."""
    (x, y), (u, v) = (children(children(each.statement)[1]) for each in (first, second))
    statement = op("and", op("le", ZERO, x * u), op("le", x * u, y * v))
    return lemma(statement, law("multiplying inequalities"), "mul_bounds", first, second)


def _as_squares(start: Goal, meter: Meter) -> Proof | None:
    """With a square for each variable that stands in a product under a root, and so without that root."""
    goal = start
    for var in dict.fromkeys(var for root in _roots_of_products(start) for var in free_variables(root)):
        if (sign := part_of(goal, meter, op("le", ZERO, var))) is None:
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
        if (same := part_of(goal, meter, op("eq", product, value))) is None:
            return None
        goal = goal.rewriting(same)
    if not roots(goal.target):
        return start.via(goal, lambda at: part_of(at, meter, at.target, 2 * WORK_ON_THE_REST))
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
