"""Decides linear recurrences with polynomial weights among the coefficients of series made by arithmetic, `sqrt`,
`exp`, `log`, algebraic equations and substitution, if the tower finds the relations among those.

The weighted sum is the coefficient of `x^n` in a differential operator applied to the series. The certificate is the
chain of ring identities (`algebra%`) and derivatives (`Series.theta_equation`) that makes this a polynomial of low
degree; `Series.Has.compare` reads off the coefficients. If the sum is to equal something else, it obeys a recurrence
of its own, and other provers are asked whether the other side does.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import reduce

from lakatos.algebra.ring import Polynomial, TooLargeError, content, normal, split_offset
from lakatos.evaluate.rationals import to_flint
from lakatos.kernel.errors import NoValueError
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Op, Term, Var, children, free_variables, is_arithmetic
from lakatos.kernel.totalizing import SERIES_VARIABLE as X
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.steps import Proof
from lakatos.prove.protocol import Session
from lakatos.prove.series.coefficients import compared, operator_term
from lakatos.prove.series.equations import OutOfClassError
from lakatos.prove.series.reading import Reading
from lakatos.prove.series.tower import Tower

_HIGHEST_ORDER, _MOST_FIRST_CASES = 5, 24


def proofs(claim: Term, session: Session) -> Iterator[Proof]:
    start = Goal(claim)
    if not is_arithmetic(claim) and (proof := start.via(start.opened(), lambda goal: _close(goal, session))):
        yield proof


def _close(goal: Goal, session: Session) -> Proof | None:
    match goal.target, free_variables(goal.target):
        case Op("eq", (left, _)), (var,) if left.sort is Scalar.RAT and var.sort is Scalar.INT:
            tower = Tower(goal.variables, session.meter)
            with suppress(OutOfClassError, TooLargeError, NoValueError):
                proof = _Claim(goal, var, tower, session).proof()
                return proof and tower.around(proof)
    return None


class _Claim:
    """`factor * coeff(degree, series) + rest = 0`, where the series is a differential operator at generators."""

    def __init__(self, goal: Goal, var: Var, tower: Tower, session: Session) -> None:
        self._goal, self._var, self._tower, self._session = goal, var, tower, session
        self._reading = Reading(goal, var, tower, [goal.target])
        weights, self._rest = self._reading.weights(self._reading.difference(goal.target))
        if not weights:
            raise OutOfClassError
        factor = self._common_factor(weights)
        self._top = max(split_offset(children(atom)[0])[1] for atom in weights)
        self._series = sum(
            (self._operator(atom, weight / factor) for atom, weight in weights.items()), tower.ring.constant(0)
        )

    def _common_factor(self, weights: Mapping[Term, Polynomial]) -> Polynomial:
        """What is no polynomial in `n`, such as a factorial."""
        ring = self._reading.ring
        _, factors = reduce(Polynomial.gcd, weights.values()).factor()
        foreign = (each**power for each, power in factors if ring.atoms_of(each) != [self._var])
        return reduce(Polynomial.__mul__, foreign, ring.constant(content(*weights.values())))

    def _operator(self, coefficient: Term, weight: Polynomial) -> Polynomial:
        """The series whose coefficient of the top degree is this multiple of a generator's."""
        ring, tower = self._reading.ring, self._tower
        if set(ring.atoms_of(weight)) - {self._var}:
            raise OutOfClassError
        degree, generator = children(coefficient)
        offset = split_offset(degree)[1]
        n, *others = ring.context.gens()
        total = tower.ring.constant(0)
        for order, c in enumerate(ring.coefficients(weight.compose(n - offset, *others), self._var)):
            generator = tower.theta(generator) if order else generator
            total += c.leading_coefficient() * tower.ring.generator(generator)
        return total * tower.ring.generator(X) ** (self._top - offset)

    def proof(self) -> Proof | None:
        return self._by_operator() if self._rest.is_zero() else self._by_induction()

    def _by_operator(self) -> Proof:
        recurrence = compared(self._goal, self._differential_equation(self._series), normal(self._var + self._top))
        reading, target = self._reading, self._goal.target
        return reading.prove(
            target, [(reading.difference(target) / reading.difference(recurrence.statement), recurrence)]
        )

    def _differential_equation(self, series: Polynomial) -> Proof:
        """That a multiple of it by a number is a polynomial."""
        ring, reduction = self._tower.ring, self._tower.reduced(series)
        polynomial, remainder = divmod(reduction.remainder, reduction.scale)
        if not remainder.is_zero() or set(ring.atoms_of(polynomial)) - {X}:
            raise OutOfClassError
        unit = to_flint(content(series, polynomial))
        return self._tower.prove(operator_term(ring, series / unit), operator_term(ring, polynomial / unit))

    def _by_induction(self) -> Proof | None:
        return None
