"""Equations as polynomials in `n` and in the coefficients of a tower's generators at `n + k`."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import TypeAlias

from lakatos.algebra.ring import Polynomial, Ring, atoms, cast, composed, content, normal, split_offset
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Op, Term, Var, children, op
from lakatos.kernel.totalizing import SERIES_VARIABLE as X
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.identities import by_algebra
from lakatos.prove.proof.steps import Proof
from lakatos.prove.protocol import Session
from lakatos.prove.series.coefficients import is_coefficient
from lakatos.prove.series.equations import OutOfClassError, nonzero, respelled, unfolded
from lakatos.prove.series.tower import Tower

Valuation: TypeAlias = Callable[[Term], Proof | None]
"""For an atom, an equation that brings it, or its cast, nearer to coefficients of generators."""

_MOST_ATOMS = 200


@dataclass(frozen=True)
class ShiftedCoefficient:
    """`factor * coeff(n + top, series) + rest`, where the series is a differential operator at generators."""

    factor: Polynomial
    top: int
    series: Polynomial
    rest: Polynomial


class Reading:
    """Atoms are given their values, and each factorial of `n + k` is brought down to the lowest.

    The atoms that are set `aside` are not read as coefficients of generators, whatever they are.
    """

    def __init__(
        self,
        goal: Goal,
        var: Var,
        equations: Sequence[Term],
        valuation: Valuation | None = None,
        aside: Collection[Term] = (),
    ) -> None:
        self.ring, self._goal, self._var = Ring([var], spare=_MOST_ATOMS, bounded=True), goal, var
        self._valuation, self.aside = valuation, aside
        self._values: dict[Term, Proof] = {}
        self._seen: set[Term] = set()
        self._factorials: dict[Term, int] = {}
        for equation in equations:
            self._read(equation)
        for factorial in list(self._factorials):
            self._lower(factorial, min(self._factorials.values()))

    def _read(self, term: Term) -> None:
        for atom in atoms(term):
            if atom in self._seen or atom in self.aside:
                continue
            self._seen.add(atom)
            match atom:
                case Op("factorial", (index,)) if split_offset(index)[0] == self._var:
                    self._factorials[atom] = split_offset(index)[1]
                case Op("coeff", (degree, Var() as name)) if degree != normal(degree):
                    self._values[atom] = respelled(self._goal, atom, op("coeff", normal(degree), name))
                case _ if self._valuation and (equation := self._valuation(atom)):
                    left, value = children(equation.statement)
                    self._values[left] = equation
                    self._read(value)

    def _lower(self, factorial: Term, lowest: int) -> None:
        (index,) = children(factorial)
        if factorial in self._values:
            return
        if index != normal(index):
            self._values[factorial] = respelled(self._goal, factorial, op("factorial", normal(index)))
            self._lower(op("factorial", normal(index)), lowest)
        elif split_offset(index)[1] > lowest and self._goal.entails(op("le", 1, index)):
            self._values[factorial] = unfolded(self._goal, factorial)
            self._lower(op("factorial", normal(index - 1)), lowest)

    def difference(self, equation: Term) -> Polynomial:
        return self._polynomial(op("sub", *children(equation)))

    def _polynomial(self, term: Term) -> Polynomial:
        def leaf(atom: Term) -> Polynomial:
            known = self._values.get(atom) or self._values.get(cast(atom, Scalar.RAT))
            return self._polynomial(children(known.statement)[1]) if known else self.ring.generator(atom)

        return self.ring.polynomial(term, leaf)

    def weights(self, polynomial: Polynomial) -> tuple[dict[Term, Polynomial], Polynomial]:
        """The multiple of each coefficient in it, and the rest."""
        inside = filter(self._is_of_generator, self.ring.atoms_of(polynomial))
        weights = {atom: polynomial.derivative(self.ring.index(atom)) for atom in inside}
        if any(self._is_of_generator(atom) for weight in weights.values() for atom in self.ring.atoms_of(weight)):
            raise OutOfClassError
        return weights, polynomial - sum(weight * self.ring.generator(atom) for atom, weight in weights.items())

    def _is_of_generator(self, atom: Term) -> bool:
        others = (children(each)[1] for each in self.aside if is_coefficient(each))
        return is_coefficient(atom) and children(atom)[1] not in others

    def foreign_factor(self, polynomial: Polynomial) -> Polynomial:
        """The greatest that is no polynomial in `n`, such as a factorial."""
        factors = (each**k for each, k in polynomial.factor()[1] if self.ring.atoms_of(each) != [self._var])
        return reduce(Polynomial.__mul__, factors, self.ring.constant(1))

    def combination(self, polynomial: Polynomial, tower: Tower) -> ShiftedCoefficient:
        weights, rest = self.weights(polynomial)
        if not weights:
            raise OutOfClassError
        factor = self.foreign_factor(reduce(Polynomial.gcd, weights.values()))
        factor *= self.ring.constant(content(*(weight / factor for weight in weights.values())))
        top = max(split_offset(children(atom)[0])[1] for atom in weights)
        parts = (self._operator(tower, atom, weight / factor, top) for atom, weight in weights.items())
        return ShiftedCoefficient(factor, top, sum(parts, tower.ring.constant(0)), rest)

    def _operator(self, tower: Tower, coefficient: Term, weight: Polynomial, top: int) -> Polynomial:
        """The series whose coefficient of the top degree is this multiple of a generator's."""
        degree, generator = children(coefficient)
        base, offset = split_offset(degree)
        if base != self._var or set(self.ring.atoms_of(weight)) - {self._var}:
            raise OutOfClassError
        n = self.ring.generator(self._var)
        total = tower.ring.constant(0)
        for order, c in enumerate(self.ring.coefficients(composed(weight, (n, n - offset)), self._var)):
            generator = tower.theta(generator) if order else generator
            total += c.leading_coefficient() * tower.ring.generator(generator)
        return total * tower.ring.generator(X) ** (top - offset)

    def prove(self, equation: Term, multiples: Sequence[tuple[Polynomial, Proof]], session: Session) -> Proof:
        """From a sum of multiples that is the equation, up to a factor on each side."""
        wanted = self.difference(equation)
        given = sum((c * self.difference(each.statement) for c, each in multiples), self.ring.constant(0))
        if given.is_zero() or wanted.is_zero():
            raise OutOfClassError
        common = wanted.gcd(given)
        scale, times = given / common, wanted / common
        unit = self.ring.constant(content(scale, *(times * c for c, _ in multiples)))
        unit *= 1 if scale.leading_coefficient() > 0 else -1
        cited = [(self.ring.term(times * c / unit, Scalar.RAT), each) for c, each in multiples if not c.is_zero()]
        divisor = self.ring.factored(scale / unit, Scalar.RAT)
        cancelling = None if scale == unit else nonzero(self._goal, divisor, session)
        left, right = children(equation)
        return by_algebra(left, right, cited, values=self._values, cancelling=cancelling)
