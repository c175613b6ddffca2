"""The differential ring that `x` and some series generate, with a proof of each of its equations.

A generator is free, as `exp` is, or has a rule `lead * y^d = rest` in earlier ones, whose `lead` is a polynomial in `x`
alone wherever it can be made one. `theta` of a generator is another, and has a rule if the first has.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from graphlib import TopologicalSorter

from lakatos.algebra.dependence import dependence
from lakatos.algebra.linear import relations
from lakatos.algebra.reduction import Reduction, Relation, reduced
from lakatos.algebra.ring import Polynomial, Ring, TooLargeError, content, least_multiple
from lakatos.budget import Meter
from lakatos.evaluate.rationals import Rational, from_flint, to_flint
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Term, Var, children, op
from lakatos.kernel.totalizing import SERIES_VARIABLE as X
from lakatos.prove.proof.identities import by_algebra
from lakatos.prove.proof.reasons import COMPUTATION, LOGIC
from lakatos.prove.proof.steps import Assumption, Proof, Stated, lemma
from lakatos.prove.series.equations import ZERO, OutOfClassError, differentiated, theta
from lakatos.prove.series.names import Names
from lakatos.prove.series.writing import nested_term

_MOST_GENERATORS, _MOST_TERMS = 64, 2000
_MOST_DIMENSIONS = 16
"""Of the field that the roots generate, over the rational functions."""
_GUESSED_DEGREE, _SPARE_TERMS = 8, 12
"""A relation among roots is sought with coefficients of this degree, from so many more terms than unknowns."""
DEEPEST_ORDER = 12
"""The kernel computes a coefficient without keeping the earlier ones, so only the first few are within reach."""


@dataclass(frozen=True)
class TowerRule:
    """`polynomial` is the left side of the proof's statement less the right."""

    polynomial: Polynomial
    degree: int
    lead: Polynomial
    proof: Proof


class Tower:
    def __init__(self, taken: Sequence[Var], meter: Meter) -> None:
        self.ring, self.names = Ring([X], spare=_MOST_GENERATORS), Names(taken)
        self.rules: dict[Term, TowerRule] = {}
        """Each comes after the rules of the generators in it."""
        self._meter = meter
        self._nonzero: dict[Term, Proof] = {}

    def named(self, letter: str, series: Term) -> Var:
        """A new generator for a polynomial in the others."""
        name = self.names.named(letter, series)
        self.solve(name, self.names.definition(name))
        return name

    def theta(self, generator: Term) -> Term:
        """The generator for `x * d/dx` of another."""
        if generator in self.rules and theta(generator) not in self.rules:
            rule = self.rules[generator]
            inside = self.ring.atoms_of(rule.polynomial)[::-1]
            for atom in inside:
                if atom not in (X, generator):
                    self.theta(atom)
            partials = {atom: self.term(rule.polynomial.derivative(self.ring.index(atom))) for atom in inside}
            self.solve(theta(generator), differentiated(rule.proof, partials))
        self.ring.index(theta(generator))
        return theta(generator)

    def derivatives(self, generator: Term) -> list[Term]:
        """It, and those of its repeated `theta`s that are generators."""
        found = [generator]
        while theta(found[-1]) in self.ring.atoms:
            found.append(theta(found[-1]))
        return found

    def beneath(self, generators: Iterable[Term]) -> set[Term]:
        """These, and all that their rules rest on, but for `x`."""
        found = list(generators)
        for generator in found:
            if generator in self.rules:
                found += set(self.ring.atoms_of(self.rules[generator].polynomial)).difference(found)
        return set(found) - {X}

    def is_algebraic(self, generator: Term) -> bool:
        return self.beneath([generator]) <= self.rules.keys()

    def solve(self, generator: Term, equation: Proof) -> None:
        """Makes a rule of an equation that holds the generator, in place of any rule that it had."""
        self.rules.pop(generator, None)
        difference = self.difference(equation.statement)
        remainder = self.reduced(difference).remainder
        inside = self.ring.atoms_of(remainder)
        for root in reversed(self.rules):
            if root in inside and generator in self.beneath([root]):
                # A root of an expression in the generator: Euclid's algorithm on the two equations eliminates it.
                displaced = self.rules[root].proof
                self.solve(root, equation)
                self.solve(generator, displaced)
                return
        factor = self._rationaliser(self.ring.coefficients(remainder, generator)[-1])
        reduction = self.reduced(factor * difference)
        if generator not in self.ring.atoms_of(reduction.remainder):
            raise OutOfClassError
        common = reduce(Polynomial.gcd, by_monomials(self.ring, reduction.remainder, [X]).values())
        remainder = reduction.remainder / common
        *_, lead = self.ring.coefficients(remainder, generator)
        unit = to_flint(content(remainder) * (1 if lead.coeffs()[-1] > 0 else -1))
        multiples = {equation: reduction.scale * factor} | {each: -c for each, c in reduction.cofactors.items()}
        self._set_rule(generator, remainder / unit, multiples, common * unit)

    def _set_rule(
        self, generator: Term, polynomial: Polynomial, multiples: Mapping[Proof, Polynomial], scale: Polynomial
    ) -> None:
        *lower, lead = self.ring.coefficients(polynomial, generator)
        top = lead * self.ring.generator(generator) ** len(lower)
        left, right = self.term(top), self.term(top - polynomial)
        given = [each for each in multiples if each.statement == op("eq", left, right)]
        proof = given[0] if given else self.combined(left, right, multiples, scale)
        rules = self.rules | {generator: TowerRule(polynomial, len(lower), lead, proof)}
        uses = {each: [a for a in self.ring.atoms_of(rule.polynomial) if a != each] for each, rule in rules.items()}
        self.rules = {each: rules[each] for each in TopologicalSorter(uses).static_order() if each in rules}
        self._renew(generator)

    def _renew(self, generator: Term) -> None:
        """What was derived while the generator was free, or had another rule."""
        for other, rule in list(self.rules.items()):
            if generator in self.ring.atoms_of(rule.lead) and self.is_algebraic(generator):
                self.solve(other, self.rules[other].proof)
        if theta(generator) in self.ring.atoms:
            self.rules.pop(theta(generator), None)
            self.theta(generator)

    def difference(self, equation: Term) -> Polynomial:
        return self.ring.polynomial(op("sub", *children(equation)))

    def reduced(self, polynomial: Polynomial, rules: Mapping[Term, TowerRule] | None = None) -> Reduction[Proof]:
        """By pseudo-division, the latest rule first."""
        one, latest_first = self.ring.constant(1), reversed(list((self.rules if rules is None else rules).items()))
        divisors = (Relation(self.ring.index(each), rule.polynomial, {rule.proof: one}) for each, rule in latest_first)
        return reduced(polynomial, divisors, lambda _: self._meter.check(), _MOST_TERMS)

    def relation(self, polynomials: Sequence[Polynomial]) -> list[Polynomial] | None:
        """Weights in `x` alone, the last not 0, under which they add up to 0."""
        reductions = [self.reduced(each) for each in polynomials]
        scale = least_multiple(each.scale for each in reductions)
        columns = [each.remainder * (scale / each.scale) for each in reductions]
        return dependence(columns, [self.ring.index(X)], lambda _: self._meter.check())

    def _basis(self, generators: Iterable[Term]) -> list[Polynomial]:
        """Of the field that these algebraic ones generate, over the rational functions."""
        basis = [self.ring.constant(1)]
        for generator in sorted(generators, key=self.ring.index):
            powers = [self.ring.generator(generator) ** k for k in range(self.rules[generator].degree)]
            basis = [power * each for power in powers for each in basis]
            if len(basis) > _MOST_DIMENSIONS:
                raise TooLargeError
        return basis

    def _rationaliser(self, lead: Polynomial) -> Polynomial:
        """What makes a polynomial in `x` of it; 1 if nothing does."""
        one, inside = self.ring.constant(1), self.beneath(self.ring.atoms_of(lead))
        if not inside or not inside <= self.rules.keys():
            return one
        basis = self._basis(inside)
        weights = self.relation([*(lead * each for each in basis), one])
        return one if weights is None else sum((w * each for w, each in zip(weights, basis, strict=False)), 0 * one)

    def guessed(self, known: Sequence[Polynomial], last: Polynomial) -> Polynomial | None:
        """A combination of them all, with weights in `x`, that is 0 as far as the first terms show."""
        powers = [self.ring.generator(X) ** k for k in range(_GUESSED_DEGREE + 1)]
        monomials = [power * each for each in (*known, last) for power in powers]
        length = len(monomials) + _SPARE_TERMS
        for place, weights in relations([self.first_terms(each, length) for each in monomials]).items():
            if place >= len(known) * len(powers):
                return sum((weight * each for weight, each in zip(weights, monomials, strict=True)), 0 * last)
        return None

    def simplify(self, generator: Term) -> None:
        """If its first terms suggest that it is rational in the other roots, its rule gives way to that factor."""
        rule = self.rules.get(generator)
        if rule is None or rule.degree == 1:
            return
        others = [each for each in self.rules if self.is_algebraic(each) and generator not in self.beneath([each])]
        linear = self.guessed(self._basis(others), self.ring.generator(generator))
        if linear is None:
            return
        guess = Assumption(op("eq", self.term(linear), ZERO))
        trial = TowerRule(linear, 1, self.ring.coefficients(linear, generator)[1], guess)
        rules = {each: other for each, other in self.rules.items() if each != generator}
        reduction = self.reduced(rule.polynomial, rules | {generator: trial})
        if reduction.remainder.is_zero():
            multiples = {rule.proof: reduction.scale} | {each: -c for each, c in reduction.cofactors.items()}
            cofactor = -multiples.pop(guess)
            self._set_rule(generator, linear, multiples, cofactor)

    def first_terms(self, polynomial: Polynomial, length: int) -> list[Rational]:
        unit = to_flint(content(polynomial))
        terms = self.names.expansion(self.term(polynomial / unit), length)
        return [from_flint(unit * terms[k]) for k in range(length)]

    def head(self, polynomial: Polynomial, length: int) -> Polynomial:
        """Its `first_terms`, as a polynomial in `x`."""
        terms = enumerate(self.first_terms(polynomial, length))
        return sum((to_flint(c) * self.ring.generator(X) ** k for k, c in terms), self.ring.constant(0))

    def combined(self, left: Term, right: Term, multiples: Mapping[Proof, Polynomial], scale: Polynomial) -> Proof:
        """`scale * (left - right)` is the sum of the multiples."""
        unit = to_flint(content(scale, *multiples.values()) * (1 if scale.coeffs()[-1] > 0 else -1))
        cited = [(self.term(c / unit), each) for each, c in multiples.items() if not c.is_zero()]
        return by_algebra(left, right, cited, cancelling=None if scale == unit else self._is_nonzero(scale / unit))

    def _is_nonzero(self, polynomial: Polynomial) -> Proof:
        power = min(int(exponents[self.ring.index(X)]) for exponents in polynomial.monoms())
        rest = polynomial / self.ring.generator(X) ** power
        series = self.term(rest)
        if series not in self._nonzero:
            order = next((k for k, value in enumerate(self.first_terms(rest, DEEPEST_ORDER)) if value), None)
            if order is None:
                raise OutOfClassError
            shown = op("ne", op("coeff", Num(order), series), Num(0, Scalar.RAT))
            differs = Stated(self.names.computed(shown))
            self._nonzero[series] = lemma(op("ne", series, ZERO), COMPUTATION, "Series.ne_zero", differs)
        if not power:
            return self._nonzero[series]
        statement = op("ne", op("npow", X, Num(power)) * series, ZERO)
        return lemma(statement, LOGIC, "Series.X_pow_mul_ne_zero", Stated(self._nonzero[series]))

    def term(self, polynomial: Polynomial) -> Term:
        return nested_term(self.ring, polynomial)


def by_monomials(ring: Ring, polynomial: Polynomial, scalars: Iterable[Term]) -> dict[tuple[int, ...], Polynomial]:
    """Its coefficients, which are in the `scalars`, by the exponents of the other generators."""
    inner, parts = {ring.index(each) for each in scalars}, dict[tuple[int, ...], Polynomial]()
    for exponents, value in polynomial.terms():
        others = tuple(0 if place in inner else int(k) for place, k in enumerate(exponents))
        own = tuple(int(k) - other for k, other in zip(exponents, others, strict=True))
        parts[others] = parts.get(others, 0) + ring.context.term(value, own)
    return parts
