"""Linear differential equations in a tower, and the proof by one that a series is 0 (`Series.eq_zero_of_equation`)."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from itertools import count

from flint import fmpq_poly

from lakatos.algebra.ring import Polynomial, content, primitive
from lakatos.evaluate.rationals import to_flint
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Term, Var, forall, implication, op
from lakatos.kernel.totalizing import SERIES_VARIABLE as X
from lakatos.prove.proof.reasons import certificate
from lakatos.prove.proof.steps import Argument, Proof, Stated, code, lemma
from lakatos.prove.series.equations import DECLINING, ZERO, OutOfClassError, because, theta
from lakatos.prove.series.tower import DEEPEST_ORDER, Tower, by_monomials
from lakatos.prove.series.writing import operator_term

_HIGHEST_ORDER = 6
_TESTED_TERMS = 32
"""A series that starts with so many zeros is worth trying to prove 0."""


@dataclass(frozen=True)
class DifferentialEquation:
    """The `weights`, times the series and its repeated `theta`s, add up to `forcing`."""

    derivatives: list[Term]
    weights: list[Polynomial]
    forcing: Polynomial
    indicial: fmpq_poly
    """Coefficient `n` of the solution follows from the earlier ones, unless `n` is a root of this."""

    @staticmethod
    def of(
        tower: Tower, derivatives: list[Term], weights: list[Polynomial], forcing: Polynomial
    ) -> DifferentialEquation:
        indicial = fmpq_poly([to_flint(tower.first_terms(weight, 1)[0]) for weight in weights])
        sign = -1 if indicial.leading_coefficient() < 0 else 1
        return DifferentialEquation(derivatives, [sign * weight for weight in weights], sign * forcing, sign * indicial)

    @property
    def last_root(self) -> int:
        return max([-1, *(int(root) for root, _ in self.indicial.roots() if root.q == 1)])


def equation_of(tower: Tower, series: Term, *, forced: bool) -> DifferentialEquation:
    """For a generator, that of the least order whose weights are polynomials in `x`."""
    derivatives, constants = [series], [tower.ring.constant(1)] if forced else []
    while (weights := tower.relation([*constants, *map(tower.ring.generator, derivatives)])) is None:
        if len(derivatives) > _HIGHEST_ORDER:
            raise OutOfClassError
        derivatives.append(tower.theta(derivatives[-1]))
    forcing = -weights.pop(0) if forced else tower.ring.constant(0)
    return DifferentialEquation.of(tower, derivatives, weights, forcing)


def _of_first_order(tower: Tower, series: Term) -> DifferentialEquation | None:
    """With weights in any generators, if it fixes the coefficients."""
    derivatives = [series, tower.theta(series)]
    value, slope = (tower.reduced(tower.ring.generator(each)) for each in derivatives)
    weights = [-slope.remainder * value.scale, value.remainder * slope.scale]
    common = weights[0].gcd(weights[1])
    unit = to_flint(content(*(weight / common for weight in weights)))
    equation = DifferentialEquation.of(tower, derivatives, [weight / common / unit for weight in weights], 0 * common)
    return None if equation.indicial.is_zero() else equation


def operator_equation(tower: Tower, series: Polynomial, polynomial: Polynomial) -> Proof:
    """That they are equal, up to a number, as `operator_term`s."""
    unit = to_flint(content(series, polynomial))
    left, right = operator_term(tower.ring, series / unit), operator_term(tower.ring, polynomial / unit)
    return because(certificate("eliminating the derivatives and roots"), equal(tower, left, right))


def equal(tower: Tower, left: Term, right: Term) -> Proof:
    """By the rules. What they leave is 0 for a reason that they do not know, as `exp(x) * exp(-x) - 1` is."""
    reduction = tower.reduced(tower.ring.polynomial(left - right))
    multiples = dict(reduction.cofactors)
    tame = [X, *(each for each in tower.ring.atoms_of(reduction.remainder) if _is_holonomic(tower, each))]
    parts = by_monomials(tower.ring, reduction.remainder, tame)
    factors = {exponents: _vanishing_factor(tower, part) for exponents, part in parts.items()}
    proofs: dict[Term, Proof] = {}
    for exponents, factor in factors.items():
        if (series := tower.term(factor)) not in proofs:
            proofs[series] = vanishing(tower, series)
        cofactor = parts[exponents] / factor * tower.ring.context.term(1, exponents)
        multiples[proofs[series]] = multiples.get(proofs[series], 0) + cofactor
    return tower.combined(left, right, multiples, reduction.scale)


def _is_holonomic(tower: Tower, generator: Term) -> bool:
    """Whether the rules of its derivatives rest on nothing but those and algebraic series."""
    first = next(each for each in tower.ring.atoms if generator in tower.derivatives(each))
    family = tower.derivatives(first)
    return all(each in family or tower.is_algebraic(each) for each in tower.beneath(family))


def _vanishing_factor(tower: Tower, polynomial: Polynomial) -> Polynomial:
    for factor, _ in polynomial.factor()[1]:
        if not any(tower.first_terms(factor, _TESTED_TERMS)):
            return primitive(factor)
    raise OutOfClassError


def vanishing(tower: Tower, series: Term) -> Proof:
    """That a polynomial in the generators is 0: it solves a linear equation, and starts as 0 does."""
    name = tower.named("z", series)
    equation = _of_first_order(tower, name) or equation_of(tower, name, forced=False)
    if equation.last_root > DEEPEST_ORDER:
        raise OutOfClassError
    rows = [tower.term(weight) for weight in equation.weights]
    operator: Term = ZERO
    for row, derivative in zip(reversed(rows), reversed(equation.derivatives), strict=True):
        operator = row * derivative + operator
    reduction = tower.reduced(tower.ring.polynomial(operator))
    solves = tower.combined(operator, ZERO, reduction.cofactors, reduction.scale)
    n = Var("n", Scalar.INT)
    early = implication([op("le", 0, n), op("le", n, equation.last_root)], op("eq", op("coeff", n, name), 0))
    first = tower.names.computed(forall([n], early))
    reason = certificate("the uniqueness of the solution of a linear differential equation")
    check = code("(by {})", tower.names.computing(*rows))
    arguments: list[Argument] = [[*rows], _bound(equation.indicial), Stated(solves), Stated(first), check]
    zero = lemma(op("eq", name, ZERO), reason, "Series.eq_zero_of_equation", *arguments)
    one = tower.ring.constant(1)
    return tower.combined(series, ZERO, {zero: one, tower.names.definition(name): -one}, one)


def recognise(tower: Tower, series: Term) -> None:
    """A free generator gets a rule if its first terms suggest that it is quadratic, or linear in other free ones."""
    family, y = tower.derivatives(series), tower.ring.generator(series)
    solved = (each for each in tower.ring.atoms if theta(each) in tower.rules and each not in tower.rules)
    others = [tower.ring.generator(each) for each in solved if each not in family]
    with suppress(*DECLINING):
        found = tower.guessed([y**0, *others], y) if others else None
        if found is None and tower.beneath(family) <= set(family):
            found = tower.guessed([y**0, y], y**2)
        if found is not None:
            tower.solve(series, vanishing(tower, tower.term(found)))


def _bound(indicial: fmpq_poly) -> int:
    """Where each step of Horner's rule is positive."""
    steps = [indicial.right_shift(k) for k in range(indicial.degree() + 1)]
    return next(1 << k for k in count() if all(step(1 << k) > 0 for step in steps))
