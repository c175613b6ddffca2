"""Laws of sums and products that follow from a fact about each term. That fact is itself proved by this procedure."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from textwrap import indent

from flint import fmpq_poly

from lakatos.algebra.ring import Ring, cast, content, normal
from lakatos.evaluate.evaluator import QUICK, NoValueError, evaluate
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Binder,
    Num,
    Term,
    Var,
    forall,
    free_variables,
    fresh,
    implication,
    is_indexed,
    number,
    op,
    substitute,
)
from lakatos.kernel.translator import lean, variable
from lakatos.prove.inequalities.derivation import coefficients
from lakatos.prove.inequalities.laws import UNROLLED
from lakatos.prove.inequalities.powers import law
from lakatos.prove.inequalities.reification import Hypothesis, constant

_FAR = 1 << 12


def termwise(prove: Callable[[Term], str | None], atom: Term, others: Sequence[Term]) -> Iterator[Hypothesis]:
    """`prove` gives tactics for a goal under the hypotheses at hand, if it can."""
    assert is_indexed(atom)
    length = constant(normal(atom.span.high - atom.span.low))
    if length is None or length > UNROLLED:
        k = fresh(atom.var, [var for other in (atom, *others) for var in free_variables(other)])
        series = _Series(atom, k, prove)
        if atom.kind == "prod":
            yield from series.product_bounds()
        elif atom.kind == "sum":
            yield from series.closed_form() or [*series.bounds(), *series.integrals(), *series.comparisons(others)]


@dataclass(frozen=True)
class _Series:
    """`k` is a new name for the index."""

    atom: Binder
    k: Var
    prove: Callable[[Term], str | None]

    def at(self, index: Term) -> Term:
        return substitute(self.atom.body, {self.atom.var: index})

    def _law(self, lemma: str, each: Term, conclusion: Term, *premises: Term) -> list[Hypothesis]:
        within = [op("le", self.atom.span.low, self.k), op("le", self.k, self.atom.span.high)]
        proof = self.prove(forall([self.k], implication(within, each)))
        return [law(premises, conclusion, f"{lemma} (by\n{indent(proof, '  ')})")] if proof else []

    def _steps(self, g: Term) -> tuple[str, Term, Term]:
        """For a term in `k`: its text as a function, its step at `k`, and the sum of its steps."""
        after, top, bottom = (
            substitute(g, {self.k: at}) for at in (self.k + 1, self.atom.span.high + 1, self.atom.span.low)
        )
        return f"(fun {variable(self.k)} : Int => {lean(g)})", after - g, top - bottom

    def product_bounds(self) -> list[Hypothesis]:
        atom, body = self.atom, self.at(self.k)
        return (
            self._law("one_le_prod", op("le", 1, body), op("le", 1, atom))
            or self._law("prod_pos", op("lt", 0, body), op("lt", 0, atom))
            or self._law("prod_nonneg", op("le", 0, body), op("le", 0, atom))
        )

    def closed_form(self) -> list[Hypothesis]:
        """Of a sum of a polynomial, by Bernoulli's polynomials."""
        atom, body = self.atom, self.at(self.k)
        ring = Ring.of(self.k, body)
        if any(self.k in free_variables(other) for other in ring.atoms[1:]):
            return []
        index, integral = ring.generator(self.k), ring.constant(0)
        for power, coefficient in enumerate(coefficients(ring.polynomial(body), 0), 1):
            bernoulli = enumerate(fmpq_poly.bernoulli_poly(power).coeffs())
            integral += coefficient * sum(value * index**each for each, value in bernoulli if each) / power
        scale = content(integral).denominator
        function, step, whole = self._steps(ring.term(integral * scale, atom.sort))
        each, conclusion = op("eq", scale * body, step), op("eq", scale * atom, whole)
        return self._law(f"mul_sum_eq_steps {function}", each, conclusion, op("le", atom.span.low, atom.span.high + 1))

    def bounds(self) -> Iterator[Hypothesis]:
        """By 0, and by as many times the first or the last term."""
        atom, body, zero = self.atom, self.at(self.k), Num(0, self.atom.sort)
        yield from self._law("sum_nonneg", op("le", zero, body), op("le", zero, atom))
        count, sound = cast(atom.span.high + 1 - atom.span.low, atom.sort), op("le", atom.span.low, atom.span.high + 1)
        for end in map(self.at, (atom.span.low, atom.span.high)):
            below = self._law("count_mul_le_sum", op("le", end, body), op("le", count * end, atom), sound)
            yield from below or self._law("sum_le_count_mul", op("le", body, end), op("le", atom, count * end), sound)

    def integrals(self) -> Iterator[Hypothesis]:
        """A term that falls like `k ^ e` lies between neighbouring steps of `k * term / (e + 1)`."""
        atom, body = self.atom, self.at(self.k)
        exponent = self._exponent()
        if exponent is None or exponent >= 0 or exponent == -1 or constant(atom.span.high) is None:
            return
        factor, nonempty = number(1 / (exponent + 1), atom.sort), op("le", atom.span.low, atom.span.high)
        function, step, whole = self._steps(factor * cast(self.k, atom.sort) * body)
        yield from self._law(f"steps_lt_sum {function}", op("lt", step, body), op("lt", whole, atom), nonempty)
        function, step, whole = self._steps(factor * cast(self.k - 1, atom.sort) * self.at(self.k - 1))
        yield from self._law(f"sum_lt_steps {function}", op("lt", body, step), op("lt", atom, whole), nonempty)

    def _exponent(self) -> Fraction | None:
        body = self.at(self.k)
        if free_variables(body) != (self.k,) or body.sort is Scalar.INT:
            return None
        try:
            ratio = float(evaluate(self.at(2 * self.k) / body, {self.k: _FAR}, allowance=QUICK))
        except (NoValueError, OverflowError):
            return None
        return Fraction(round(2 * math.log2(ratio)), 2) if ratio > 1 / 64 else None

    def comparisons(self, others: Sequence[Term]) -> Iterator[Hypothesis]:
        """With another sum over the same range, or of the same terms."""
        atom = self.atom
        for other in others:
            if not is_indexed(other) or other == atom:
                continue
            if (other.kind, other.sort, other.span.low, other.span.high) == (
                "sum",
                atom.sort,
                atom.span.low,
                atom.span.high,
            ):
                each = op("le", self.at(self.k), substitute(other.body, {other.var: self.k}))
                yield from self._law("sum_le_sum", each, op("le", atom, other))
            elif (
                other.spanning(high=atom.span.high) == atom
                and constant(normal(atom.span.high - other.span.high)) is None
            ):
                premises = op("le", atom.span.low, other.span.high + 1), op("le", other.span.high, atom.span.high)
                yield law(premises, op("eq", atom, other + atom.spanning(low=other.span.high + 1)), "sum_split _")
