"""A formula for a count is right if it obeys the count's recurrence and starts with its values."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from functools import reduce

from lakatos.algebra.operations import replaced
from lakatos.algebra.ring import Ring, constant_term, denominator
from lakatos.evaluate.words.rewrites import IrregularError
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Call, Num, Op, Term, Var, calls, children, forall, number, op
from lakatos.prove.counting.words.counts import (
    Count,
    Weights,
    divided_count,
    equations,
    lagged,
    paired,
    recurrence,
    unfolded_count,
)
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.reasons import ALGEBRA, LOGIC, certificate
from lakatos.prove.proof.steps import Proof, Stated, instance, lemma, restated, tactic
from lakatos.prove.protocol import Session
from lakatos.prove.reflection import function

_ALIKE = certificate("the two sides' having one recurrence and the same first values")
_CHECKED = "(by decide +kernel)"
_SHARE = 0.7


def by_formula(goal: Goal, low: int, session: Session) -> Proof | None:
    """For an equation with a count on one side, in one variable that is at least `low`."""
    (n,), sides = goal.variables, children(goal.target)
    reached = goal.linear(op("le", low, n))
    for side, formula in (sides, sides[::-1]):
        if divided := divided_count(side):
            return _by_multiple(goal, side, formula, divided, low, session)
        counted = side.args[0] if isinstance(side, Op) and side.name == "to_rat" else side
        if unfolded_count(counted) is None or (isinstance(counted, Call) and calls(formula, [counted.function])):
            continue
        try:
            count = Count.of(counted, n)
        except IrregularError:
            return None
        earliest, weights = count.shortest
        known = _Known(count, low, max(earliest, low + max(weights, default=0)), weights)
        polynomial = _polynomial(formula, n)
        general = known.as_polynomial(*polynomial) if polynomial else known.as_formula(side, formula, session)
        if general is None or reached is None:
            return None
        here = instance(general, n, reached)
        if polynomial:
            return by_dividing(goal.target, here, polynomial[0] if side == sides[0] else -polynomial[0])
        return here if side == sides[0] else lemma(goal.target, LOGIC, "Eq.symm", Stated(here))
    return None


def _polynomial(formula: Term, n: Var) -> tuple[int, list[int]] | None:
    """A common denominator, and the numerators of the coefficients from the constant one up."""
    ring = Ring.of(formula, n)
    whole = ring.polynomial(formula)
    if set(ring.atoms_of(whole)) - {n}:
        return None
    scale = denominator(whole)
    return scale, [int(constant_term(part) * scale) for part in ring.coefficients(whole, n)] or [0]


def _by_multiple(
    goal: Goal, side: Term, formula: Term, divided: tuple[Term, int], low: int, session: Session
) -> Proof | None:
    """For a count over a numeral, the formula is multiplied instead."""
    count, divisor = op("to_rat", divided[0]), divided[1]
    multiple = by_formula(goal.towards(op("eq", count, divisor * formula)), low, session)
    if multiple is None:
        return None
    scale = divisor if side == children(goal.target)[0] else -divisor
    return restated(goal.target, by_dividing(replaced(goal.target, side, count / divisor), multiple, scale))


def by_dividing(target: Term, multiple: Proof, scale: int | Fraction) -> Proof:
    """An equation, from its multiple by the scale. Between integers that must be 1 or -1."""
    if children(target)[0].sort is Scalar.INT:
        return tactic(target, ALGEBRA, "algebra [{} * {}]", Num(int(scale)), Stated(multiple))
    is_whole = children(multiple.statement)[0].sort is Scalar.INT
    template = "algebra [{} * ↑{}]" if is_whole else "algebra [{} * {}]"
    return tactic(target, ALGEBRA, template, number(1 / Fraction(scale), Scalar.RAT), Stated(multiple))


@dataclass(frozen=True)
class _Known:
    """The count's values from `low` on, and the recurrence that gives them from `start` on."""

    count: Count
    low: int
    start: int
    weights: Weights

    @property
    def _values(self) -> dict[int, int]:
        return self.count.values(self.low, self.start)

    @property
    def _data(self) -> str:
        return f"({self.start}) {lagged(self.weights)} {paired(self._values.items())}"

    def _throughout(self, left: Term, right: Term) -> Term:
        n = self.count.n
        return forall([n], op("implies", op("le", self.low, n), op("eq", left, right)))

    def _proof(self) -> Proof | None:
        return self.count.obeys(self.start, self.weights, range(self.low, self.start))

    def as_polynomial(self, scale: int, coefficients: list[int]) -> Proof | None:
        """Of `scale * count = polynomial`."""
        term, n = self.count.term, self.count.n
        values = self.count.values(self.low, self.start + len(coefficients))
        if any(scale * value != sum(c * at**k for k, c in enumerate(coefficients)) for at, value in values.items()):
            return None
        highest: Term = Num(coefficients[-1])
        nested = reduce(lambda rest, c: Num(c) + n * rest, reversed(coefficients[:-1]), highest)
        data, known = f"{scale} {coefficients} ({self.low}) {self._data}", self._proof()
        statement = self._throughout(Num(scale) * term, nested)
        return known and lemma(
            statement, _ALIKE, "Words.polynomial", function([n], term), data, Stated(known), _CHECKED
        )

    def as_formula(self, side: Term, formula: Term, session: Session) -> Proof | None:
        """Of `side = formula`, where the side is the count, perhaps as a rational."""
        term, n, values = self.count.term, self.count.n, self._values
        early = session.ask(Goal(equations(formula, n, values)), share=_SHARE)
        later = early and session.ask(Goal(recurrence(formula, n, self.start, self.weights)), share=_SHARE)
        known = later and self._proof()
        if early is None or later is None or known is None:
            return None
        if side != term:
            cast = op("and", recurrence(side, n, self.start, self.weights), equations(side, n, values))
            rational = f"(r' := {lagged(self.weights)}) (vs' := {paired(values.items())})"
            known = lemma(
                cast, LOGIC, "Words.rational", function([n], term), self._data, rational, Stated(known), _CHECKED
            )
        sides = function([n], side), function([n], formula), f"({self.low}) {self._data}"
        facts = Stated(known), Stated(later), Stated(early)
        return lemma(self._throughout(side, formula), _ALIKE, "Words.agree", *sides, *facts, _CHECKED)
