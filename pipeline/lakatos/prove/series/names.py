"""The names that a proof gives to series: what each stands for, and so what its first coefficients are."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from flint import fmpq_poly

from lakatos.algebra.ring import normal
from lakatos.evaluate.evaluator import compile_term
from lakatos.evaluate.rationals import Rational, to_flint
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Num,
    Op,
    Term,
    Var,
    children,
    conjunction,
    exists,
    forall,
    free_variables,
    fresh,
    op,
    substitute,
)
from lakatos.kernel.totalizing import SERIES_VARIABLE as X
from lakatos.language.lifting import lift
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.reasons import COMPUTATION, LOGIC
from lakatos.prove.proof.steps import (
    DECIDE,
    Application,
    Argument,
    Assumption,
    Cases,
    Code,
    Proof,
    code,
    computation,
    instance,
    tactic,
    term,
)
from lakatos.prove.series.equations import OutOfClassError, linear
from lakatos.prove.series.writing import factorial

INDEX = Var("index", Scalar.INT)
"""The variable in which a sequence is written."""


@dataclass(frozen=True)
class TermSequence:
    """Coefficient `j` of its series is the rational `term` at `start + j`; if exponential, over `(lowest + j)!`."""

    term: Term
    start: int
    lowest: int | None = None

    @property
    def is_exponential(self) -> bool:
        return self.lowest is not None

    def at(self, index: Term) -> Term:
        return substitute(self.term, {INDEX: index})

    def values(self, count: int) -> list[Rational]:
        """The last is computed first, so that a series in the term is expanded once."""
        index = Var("index", Scalar.NAT if self.start >= 0 else Scalar.INT)
        value = compile_term(lift(self.at(index)), [index])
        return [value(self.start + j) for j in reversed(range(count))][::-1]


class Names:
    def __init__(self, taken: Iterable[Var]) -> None:
        self._taken = list(taken)
        self._existence: dict[Var, Proof] = {}
        self._known: dict[Var, Assumption] = {}
        self._sequences: dict[Term, TermSequence] = {}
        self._expansions: dict[Term, tuple[int, fmpq_poly]] = {}

    def witness(self, letter: str, property_: Callable[[Var], Term], why: Code) -> Var:
        var = fresh(Var(letter, Scalar.SERIES), self._taken)
        self._taken.append(var)
        self._known[var] = Assumption(property_(var))
        self._existence[var] = Application(exists([var], property_(var)), LOGIC, why)
        return var

    def around(self, proof: Proof) -> Proof:
        """The proof, after the names that it uses have been given."""
        for var, existence in reversed(self._existence.items()):
            if var in proof.free:
                proof = Cases(proof.statement, existence, (var,), ((self._known[var], proof),))
        return proof

    def named(self, letter: str, series: Term) -> Var:
        return self.witness(letter, lambda var: op("eq", var, series), code("⟨_, rfl⟩"))

    def definition(self, series: Term) -> Proof:
        """That a name is the series for which it stands. Any other series stands for itself."""
        return self._known[series] if isinstance(series, Var) else term(op("eq", series, series), LOGIC, "rfl")

    def generating(self, sequence: TermSequence) -> Var:
        j, d = Var("degree", Scalar.INT), Var("place", Scalar.INT)
        variables, conditions = [j, INDEX], [op("le", 0, j), op("eq", j + sequence.start, INDEX)]
        function = code("(fun {} : Int => {})", INDEX, sequence.term)
        why = code("Series.exists_ordinary {} {}", function, Num(sequence.start))
        if sequence.lowest is not None:
            variables.append(d)
            conditions.append(op("eq", j + sequence.lowest, d))
            why = code("Series.exists_exponential {} {} {}", function, Num(sequence.start), sequence.lowest)

        def coefficients(series: Var) -> Term:
            value = factorial(d) * op("coeff", j, series) if sequence.is_exponential else op("coeff", j, series)
            return forall(variables, op("implies", conjunction(conditions), op("eq", sequence.term, value)))

        series = self.witness("G", coefficients, why)
        self._sequences[series] = sequence
        return series

    def term_at(
        self, goal: Goal, series: Var, index: Term, degree: Term | None = None, place: Term | None = None
    ) -> Proof:
        """A term of the sequence, by the coefficient of its series. The `place` is that of the factorial."""
        sequence = self._sequences[series]
        degree = degree or normal(index - sequence.start)
        args = [degree, index]
        if sequence.lowest is not None:
            args.append(place or normal(degree + sequence.lowest))
        condition, _ = children(instance(self._known[series], *args).statement)
        return instance(self._known[series], *args, linear(goal, condition))

    def computed(self, statement: Term) -> Proof:
        """A statement about the first coefficients of named series."""
        if not free_variables(statement):
            return computation(statement)
        return tactic(statement, COMPUTATION, "{}", self.computing(statement))

    def computing(self, *terms: Term) -> Code:
        """The tactic that decides a statement in these terms, once each name is replaced by its series."""
        needed, rules = {var for each in terms for var in free_variables(each)}, list[Argument]()
        for var, known in reversed(self._known.items()):
            if var in needed and var in self._sequences:
                kind = "exponential" if self._sequences[var].is_exponential else "ordinary"
                rules.append(code(f"Series.eq_{kind} {{}}", known))
            elif var in needed:
                rules.append(known)
                needed.update(free_variables(known.statement))
        return code("rewrite {}; decide +kernel", rules) if rules else DECIDE

    def expand_as(self, series: Var, terms: fmpq_poly, length: int) -> None:
        """For a series whose first terms are known, and could not be computed as quickly."""
        self._expansions[series] = length, terms

    def expansion(self, series: Term, length: int) -> fmpq_poly:
        """Its first terms."""
        known, terms = self._expansions.get(series, (0, fmpq_poly()))
        if known < length:
            terms = self._expanded(series, length)
            self._expansions[series] = length, terms
        return terms.truncate(length)

    def _expanded(self, series: Term, length: int) -> fmpq_poly:
        match series:
            case Num(value):
                return fmpq_poly([value])
            case _ if series == X:
                return fmpq_poly([0, 1])
            case Op("theta", (inner,)):
                return self.expansion(inner, length).derivative().left_shift(1)
            case Op("neg", (inner,)):
                return -self.expansion(inner, length)
            case Op("npow", (base, Num(exponent))):
                return self.expansion(base, length).pow_trunc(exponent, length)
            case Op("mul", (a, b)):
                return self.expansion(a, length).mul_low(self.expansion(b, length), length)
            case Op("add", (a, b)):
                return self.expansion(a, length) + self.expansion(b, length)
            case Op("sub", (a, b)):
                return self.expansion(a, length) - self.expansion(b, length)
            case Var() if series not in self._sequences:
                _, meaning = children(self._known[series].statement)
                if series in free_variables(meaning):
                    raise OutOfClassError
                return self.expansion(meaning, length)
        sequence = self._sequences.get(series) or TermSequence(op("coeff", INDEX, series), 0)
        values = [to_flint(value) for value in sequence.values(length)]
        if sequence.lowest is not None:
            values = [value / math.factorial(sequence.lowest + j) for j, value in enumerate(values)]
        return fmpq_poly(values)
