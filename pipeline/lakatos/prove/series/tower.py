"""The differential ring that `x` and some series generate, with a proof of each of its equations.

Generators are adjoined one by one. `exp` and `log` are free. Every other one, and `theta` of each, has a rule
`lead * y^d = rest` in the earlier ones, whose `lead` is a polynomial in `x` alone wherever it can be made one.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce

from flint import fmpq_poly

from lakatos.algebra.dependence import dependence
from lakatos.algebra.linear import relations
from lakatos.algebra.ring import Polynomial, Ring, TooLargeError, cast, content
from lakatos.budget import Meter
from lakatos.evaluate.evaluator import compile_term
from lakatos.evaluate.rationals import Rational, from_flint, to_flint
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Function,
    Num,
    Op,
    Term,
    Var,
    children,
    exists,
    forall,
    free_variables,
    fresh,
    op,
    subterms,
)
from lakatos.kernel.totalizing import SERIES_VARIABLE as X
from lakatos.language.lifting import lift
from lakatos.prove.proof.identities import by_algebra
from lakatos.prove.proof.reasons import COMPUTATION, LOGIC, law
from lakatos.prove.proof.steps import (
    Application,
    Argument,
    Assumption,
    Cases,
    Code,
    Proof,
    Stated,
    code,
    computation,
    lemma,
    tactic,
    term,
)
from lakatos.prove.series.equations import (
    COMPUTED,
    ZERO,
    OutOfClassError,
    atoms_of,
    defining,
    differentiated,
    theta,
    with_atoms,
)
from lakatos.prove.series.writing import nested_term

_MOST_GENERATORS, _MOST_TERMS, _MOST_DIMENSIONS = 48, 2000, 16
_GUESSED_DEGREE, _SPARE_TERMS = 8, 12
"""A relation among roots is sought with coefficients of this degree, from so many more terms than unknowns."""
_DEEPEST_ORDER = 12
"""The kernel computes a coefficient without keeping the earlier ones, so only the first few are within reach."""
_LETTERS = {"series_sqrt": "r", "div": "q", "zpow": "q", "exp": "E", "log": "L", "compose": "c"}


@dataclass(frozen=True)
class Rule:
    """`polynomial` is the left side of the proof's statement less the right."""

    polynomial: Polynomial
    degree: int
    lead: Polynomial
    proof: Proof


@dataclass(frozen=True)
class Reduction:
    """`scale` times a polynomial is `remainder` plus these multiples of rules."""

    scale: Polynomial
    multiples: dict[Proof, Polynomial]
    remainder: Polynomial


class Tower:
    def __init__(self, taken: Sequence[Var], meter: Meter) -> None:
        self.ring = Ring([X], spare=_MOST_GENERATORS)
        self._taken, self._meter = list(taken), meter
        self._generators: dict[Term, Term] = {}
        """For a closed series, its name or, if it is short, itself."""
        self._names: dict[Term, Assumption] = {}
        self._witnesses: list[tuple[Var, Proof, Assumption]] = []
        self._rules: dict[Term, Rule] = {}
        self._nonzero: dict[Term, Proof] = {}
        self._sequences: dict[Term, tuple[Function, int, Proof]] = {}

    def _witness(self, letter: str, property_: Callable[[Var], Term], why: Code) -> tuple[Var, Assumption]:
        var = fresh(Var(letter, Scalar.SERIES), self._taken)
        self._taken.append(var)
        known = Assumption(property_(var))
        self._witnesses.append((var, Application(exists([var], known.statement), LOGIC, why), known))
        self.ring.index(var)
        return var, known

    def around(self, proof: Proof) -> Proof:
        """The proof, after the names that it uses have been given."""
        for var, existence, known in reversed(self._witnesses):
            if var in proof.free:
                proof = Cases(proof.statement, existence, (var,), ((known, proof),))
        return proof

    def named(self, letter: str, series: Term) -> tuple[Var, Assumption]:
        return self._witness(letter, lambda var: op("eq", var, series), code("⟨_, rfl⟩"))

    def generating(self, sequence: Function, start: int) -> tuple[Var, Proof]:
        """The series of its terms from `start` on, free until it is solved for, and what its coefficients are."""
        for var, (*known, coefficients) in self._sequences.items():
            if known == [sequence, start] and isinstance(var, Var):
                return var, coefficients
        n, i = (fresh(Var(letter, Scalar.INT), self._taken) for letter in "ji")
        value, where = cast(sequence(i), Scalar.RAT), op("and", op("le", 0, n), op("eq", n + start, i))
        why = code("Series.exists_generating (fun {} : Int => {}) {}", i, value, start)
        var, coefficients = self._witness(
            "G", lambda var: forall([n, i], op("implies", where, op("eq", op("coeff", n, var), value))), why
        )
        self._sequences[var] = sequence, start, coefficients
        return var, coefficients

    def has_rule(self, generator: Term) -> bool:
        return generator in self._rules

    def computed(self, statement: Term) -> Proof:
        """A statement about the first coefficients of generators."""
        inside = dict.fromkeys(subterms(statement))
        rules: list[Argument] = [self._names[node] for node in inside if node in self._names]
        rules += [
            code("Series.eq_generating {}", self._sequences[node][2]) for node in inside if node in self._sequences
        ]
        return tactic(statement, COMPUTATION, "rewrite {}; decide +kernel", rules) if rules else computation(statement)

    def definition(self, generator: Term) -> Proof:
        """That it is the closed series for which it stands."""
        return self._names.get(generator) or _same(generator)

    def generator(self, series: Term, letter: str = "f") -> Term:
        """The generator that stands for a closed series, which is adjoined with all that it rests on."""
        if series in self._generators:
            return self._generators[series]
        match series:
            case _ if atoms_of(series) != [series]:
                inside = self._inside(series)
                name = self._adjoined(series, letter)
                self.solve(name, self._in_names(op("eq", name, inside), _same(series)))
            case Op("exp" | "log" as kind, (argument,)):
                self._adjoin_free(series, kind, argument)
            case _:
                self._adjoin_algebraic(series)
        return self._generators[series]

    def _inside(self, statement: Term) -> Term:
        return with_atoms(statement, {atom: self.generator(atom) for atom in atoms_of(statement)})

    def _adjoined(self, series: Term, letter: str | None) -> Term:
        generator = series
        if letter is not None:
            generator, known = self.named(letter, series)
            self._names[generator] = known
        self.ring.index(generator)
        self._generators[series] = generator
        return generator

    def _in_names(self, statement: Term, closed: Application) -> Proof:
        names = [self._names[node] for node in dict.fromkeys(subterms(statement)) if node in self._names]
        if not names:
            return closed
        return tactic(statement, closed.reason, "rewrite {}; exact {}", [*names], closed.code)

    def _adjoin_free(self, series: Term, kind: str, argument: Term) -> None:
        inner = self.generator(argument, "u")
        self.theta(inner)
        name = self._adjoined(series, _LETTERS[kind])

        def equation(y: Term, u: Term) -> Term:
            return op("eq", theta(y), theta(u) * y) if kind == "exp" else op("eq", theta(y) * u, theta(u))

        reason = law(f"the derivative of {kind}")
        closed = lemma(equation(series, argument), reason, f"Series.theta_{kind}", "_" if kind == "exp" else COMPUTED)
        self.solve(theta(name), self._in_names(equation(name, inner), closed))

    def _adjoin_algebraic(self, series: Term) -> None:
        equation = defining(series)
        self._adjoin_known(equation.statement, series)
        name = self._adjoined(series, _LETTERS.get(series.name) if isinstance(series, Op) else None)
        self.solve(name, self._in_names(self._inside(equation.statement), equation))
        self.simplify(name)

    def _adjoin_known(self, statement: Term, unknown: Term) -> None:
        """A quotient that holds a named series comes after it, and is eliminated from its equation."""
        for atom in atoms_of(statement):
            if atom != unknown and unknown in subterms(atom):
                for part in children(atom):
                    self._adjoin_known(part, unknown)
            elif atom != unknown:
                self.generator(atom)

    def theta(self, generator: Term) -> Term:
        """The generator for `x * d/dx` of another."""
        if theta(generator) not in self._rules:
            rule = self._rules[generator]
            inside = self.ring.atoms_of(rule.polynomial)[::-1]
            for atom in inside:
                if atom not in (X, generator):
                    self.theta(atom)
            partials = {atom: self.term(rule.polynomial.derivative(self.ring.index(atom))) for atom in inside}
            self.solve(theta(generator), differentiated(rule.proof, partials))
        return theta(generator)

    def solve(self, generator: Term, equation: Proof) -> None:
        """Makes a rule of an equation that holds the generator."""
        difference = self._difference(equation.statement)
        lead = self.ring.coefficients(self.reduced(difference).remainder, generator)[-1]
        factor = self._rationaliser(lead)
        reduction = self.reduced(factor * difference)
        remainder, x = reduction.remainder, self.ring.index(X)
        if generator not in self.ring.atoms_of(remainder) or not self._is_last(generator, remainder):
            raise OutOfClassError
        common = reduce(Polynomial.gcd, _by_others(remainder, x))
        remainder = remainder / common
        *_, lead = self.ring.coefficients(remainder, generator)
        unit = content(remainder) * (1 if lead.coeffs()[-1] > 0 else -1)
        common, remainder = common * to_flint(unit), remainder / to_flint(unit)
        multiples = {equation: reduction.scale * factor} | {each: -c for each, c in reduction.multiples.items()}
        self._set_rule(generator, remainder, multiples, common)

    def _is_last(self, generator: Term, polynomial: Polynomial) -> bool:
        return max(map(self.ring.index, self.ring.atoms_of(polynomial))) == self.ring.index(generator)

    def _set_rule(
        self, generator: Term, polynomial: Polynomial, multiples: Mapping[Proof, Polynomial], scale: Polynomial
    ) -> None:
        *lower, lead = self.ring.coefficients(polynomial, generator)
        top = lead * self.ring.generator(generator) ** len(lower)
        left, right = self.term(top), self.term(top - polynomial)
        given = [each for each in multiples if each.statement == op("eq", left, right)]
        proof = given[0] if given else self._combined(left, right, multiples, scale)
        self._rules[generator] = Rule(polynomial, len(lower), lead, proof)

    def _difference(self, equation: Term) -> Polynomial:
        return self.ring.polynomial(op("sub", *children(equation)))

    def reduced(self, polynomial: Polynomial, rules: Mapping[Term, Rule] | None = None) -> Reduction:
        """By pseudo-division, the latest generator first."""
        rules = self._rules if rules is None else rules
        scale, multiples = self.ring.constant(1), dict[Proof, Polynomial]()
        for generator in filter(rules.__contains__, reversed(self.ring.atoms)):
            rule = rules[generator]
            while (excess := polynomial.degrees()[self.ring.index(generator)] - rule.degree) >= 0:
                self._meter.check()
                if len(polynomial) > _MOST_TERMS:
                    raise TooLargeError
                top = self.ring.coefficients(polynomial, generator)[-1]
                common = top.gcd(rule.lead)
                missing, times = rule.lead / common, top / common * self.ring.generator(generator) ** excess
                polynomial, scale = missing * polynomial - times * rule.polynomial, missing * scale
                multiples = {each: missing * c for each, c in multiples.items()}
                multiples[rule.proof] = multiples.get(rule.proof, 0) + times
        return Reduction(scale, multiples, polynomial)

    def relation(self, polynomials: Sequence[Polynomial]) -> list[Polynomial] | None:
        """Weights in `x` alone, the last not 0, under which they add up to 0."""
        reductions = [self.reduced(each) for each in polynomials]
        scale = reduce(lambda a, b: a * b / a.gcd(b), (each.scale for each in reductions))
        columns = [each.remainder * (scale / each.scale) for each in reductions]
        return dependence(columns, [self.ring.index(X)], lambda _: self._meter.check())

    def _basis(self, generators: Sequence[Term]) -> list[Polynomial]:
        """Of the algebraic ones among these, over the rational functions."""
        basis = [self.ring.constant(1)]
        for generator in filter(self._rules.__contains__, generators):
            powers = [self.ring.generator(generator) ** k for k in range(self._rules[generator].degree)]
            basis = [power * each for power in powers for each in basis]
            if len(basis) > _MOST_DIMENSIONS:
                raise TooLargeError
        return basis

    def _rationaliser(self, lead: Polynomial) -> Polynomial:
        """What makes a polynomial in `x` of it; 1 if nothing does."""
        one, inside = self.ring.constant(1), [atom for atom in self.ring.atoms_of(lead) if atom != X]
        if not inside or not all(atom in self._rules for atom in inside):
            return one
        basis = self._basis(self.ring.atoms[: max(map(self.ring.index, inside)) + 1])
        weights = self.relation([*(lead * each for each in basis), one])
        return one if weights is None else sum((w * each for w, each in zip(weights, basis, strict=False)), 0 * one)

    def simplify(self, generator: Term) -> None:
        """If its first terms suggest that it is rational in the earlier roots, its rule gives way to that factor."""
        if self._rules[generator].degree == 1:
            return
        earlier = self.ring.atoms[: self.ring.index(generator)]
        x, y, rule = self.ring.generator(X), self.ring.generator(generator), self._rules[generator]
        monomials = [x**k * each for each in (*self._basis(earlier), y) for k in range(_GUESSED_DEGREE + 1)]
        found = relations(self.expansions(monomials, len(monomials) + _SPARE_TERMS))
        weights = next((each for place, each in found.items() if generator in self.ring.atoms_of(monomials[place])), [])
        linear = sum((weight * each for weight, each in zip(weights, monomials, strict=False)), 0 * x)
        if linear.is_zero():
            return
        guess = Assumption(op("eq", self.term(linear), ZERO))
        trial = Rule(linear, 1, self.ring.coefficients(linear, generator)[1], guess)
        reduction = self.reduced(rule.polynomial, self._rules | {generator: trial})
        if reduction.remainder.is_zero():
            multiples = {rule.proof: reduction.scale} | {each: -c for each, c in reduction.multiples.items()}
            cofactor = -multiples.pop(guess)
            self._set_rule(generator, linear, multiples, cofactor)

    def _coefficient(self, generator: Term, n: Var) -> Term:
        if generator in self._sequences:
            sequence, start, _ = self._sequences[generator]
            return sequence(n + start)
        closed = children(self.definition(generator).statement)[1]
        if free_variables(closed):
            raise OutOfClassError
        return op("coeff", n, closed)

    def expansions(self, polynomials: Sequence[Polynomial], length: int) -> list[list[Rational]]:
        n, series = Var("n", Scalar.NAT), {}
        for atom in dict.fromkeys(atom for each in polynomials for atom in self.ring.atoms_of(each)):
            coefficient = compile_term(lift(self._coefficient(atom, n)), [n])
            series[atom] = fmpq_poly([to_flint(coefficient(k)) for k in reversed(range(length))][::-1])
        found = []
        for polynomial in polynomials:
            total = fmpq_poly()
            for monomial, weight in self.ring.monomials(polynomial):
                factors = (series[atom] for atom, power in monomial for _ in range(power))
                total += reduce(lambda a, b: a.mul_low(b, length), factors, fmpq_poly([to_flint(weight)]))
            found.append([from_flint(total[k]) for k in range(length)])
        return found

    def prove(self, left: Term, right: Term) -> Proof:
        """An equation whose sides reduce to the same."""
        reduction = self.reduced(self.ring.polynomial(left - right))
        if not reduction.remainder.is_zero():
            raise OutOfClassError
        return self._combined(left, right, reduction.multiples, reduction.scale)

    def _combined(self, left: Term, right: Term, multiples: Mapping[Proof, Polynomial], scale: Polynomial) -> Proof:
        """`scale * (left - right)` is the sum of the multiples."""
        unit = to_flint(content(scale, *multiples.values()) * (1 if scale.coeffs()[-1] > 0 else -1))
        cited = [(self.term(c / unit), each) for each, c in multiples.items() if not c.is_zero()]
        return by_algebra(left, right, cited, cancelling=None if scale == unit else self._is_nonzero(scale / unit))

    def _is_nonzero(self, polynomial: Polynomial) -> Proof:
        power = min(int(exponents[self.ring.index(X)]) for exponents in polynomial.monoms())
        rest = polynomial / self.ring.generator(X) ** power
        series = self.term(rest)
        if series not in self._nonzero:
            (first,) = self.expansions([rest], _DEEPEST_ORDER)
            order = next((k for k, value in enumerate(first) if value), None)
            if order is None:
                raise OutOfClassError
            shown = op("ne", op("coeff", Num(order), series), Num(0, Scalar.RAT))
            differs = Stated(self.computed(shown))
            self._nonzero[series] = lemma(op("ne", series, ZERO), COMPUTATION, "Series.ne_zero", differs)
        if not power:
            return self._nonzero[series]
        statement = op("ne", op("npow", X, Num(power)) * series, ZERO)
        return lemma(statement, LOGIC, "Series.X_pow_mul_ne_zero", Stated(self._nonzero[series]))

    def term(self, polynomial: Polynomial) -> Term:
        return nested_term(self.ring, polynomial)


def _same(series: Term) -> Application:
    return term(op("eq", series, series), LOGIC, "rfl")


def _by_others(polynomial: Polynomial, x: int) -> list[Polynomial]:
    """Its coefficients, in generator number `x`, as a polynomial in all the others."""
    context, parts = polynomial.context(), dict[tuple[int, ...], Polynomial]()
    for exponents, value in polynomial.terms():
        others = (*exponents[:x], *exponents[x + 1 :])
        parts[others] = parts.get(others, 0) + value * context.gen(x) ** exponents[x]
    return list(parts.values())
