"""Formulas for a sequence from its first terms, and the claims that they make about a defined sequence."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from lakatos.algebra.fitting.closed_forms import quasi_polynomial, solved
from lakatos.algebra.fitting.recurrences import MOST_UNKNOWNS, Recurrence, find_recurrence
from lakatos.algebra.operations import has_operation
from lakatos.algebra.writing import ONE, N, closed, expression, instance, over_and_under, product, quotient, tidy
from lakatos.evaluate.rationals import Rational
from lakatos.kernel.plain import plain
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Call, Function, If, Num, Op, Term, functions_used, map_children, number, op

AHEAD = 10
FEWEST_TERMS = 4
_UNKNOWN = Function("a", (Scalar.INT,))
"""Stands for the sequence in a formula."""


@dataclass(frozen=True)
class Guess:
    """`divisor * a(n + order) = formula` for `n >= start`, after the `initial` terms. A closed form has order 0."""

    kind: str
    next: tuple[Rational, ...]
    held_out: int
    """How many of the given terms had no part in the fit, and were predicted by it."""
    formula: Term
    start: int
    offset: int
    initial: tuple[Rational, ...] = ()
    order: int = 0
    divisor: Term = ONE

    @property
    def radicals(self) -> bool:
        return has_operation(self.formula, "sqrt")

    @property
    def definition(self) -> str:
        """As `.lak` text, on one line."""
        body = quotient(self.formula, self.divisor)
        first = list(enumerate(self.initial, self.offset))
        if self.offset < 0:  # no pattern matches a negative number
            body = instance(body, {N: N - self.order})
            for index, value in reversed(first):
                body = If(op("le" if index == self.offset else "eq", N, index), number(value), body)
            return f"def a(n: int) = {plain(body)}"
        if not first:
            series = [f.equations[0] for f in functions_used(body) if f.sort is Scalar.SERIES]
            return "".join(f"series A(x) = {plain(each.body)}; " for each in series) + f"def a(n: nat) = {plain(body)}"
        body = instance(body, {N: N + self.start})
        equations: list[tuple[Term, Term]] = [(Num(index), number(value)) for index, value in first]
        equations.append((N + (self.start + self.order), body))
        return "; ".join(f"def {plain(_UNKNOWN(pattern))} = {plain(value)}" for pattern, value in equations)

    def claim(self, sequence: Term) -> Term:
        """That the formula holds of `sequence`, a term in `n`, wherever `n` is natural."""

        def fill(term: Term) -> Term:
            if isinstance(term, Call) and term.function is _UNKNOWN:
                return instance(sequence, {N: term.args[0]})
            return map_children(fill, term)

        equation = op("eq", product([self.divisor, fill(_UNKNOWN(tidy(N + self.order)))]), fill(self.formula))
        return closed(equation, op("ge", N, self.start)) if self.start > 0 else closed(equation)


def guess(terms: Sequence[Rational], offset: int = 0, *, most_unknowns: int = MOST_UNKNOWNS) -> list[Guess]:
    """What generates the terms, the first of which has the index `offset`, the plainest first. Often nothing does."""
    if len(terms) < FEWEST_TERMS:
        return []
    found = _linear(terms, offset, most_unknowns)
    if found or not all(terms) or all(term.denominator == 1 for term in terms):
        return found
    inverses = _linear([_inverse(term) for term in terms], offset, most_unknowns)
    return [_reciprocal(each) for each in inverses if all(each.next)]


def _inverse(term: Rational) -> Rational:
    inverse = 1 / Fraction(term)
    return inverse.numerator if inverse.denominator == 1 else inverse


def _reciprocal(found: Guess) -> Guess:
    """From a guess for `1/a(n)`."""

    def inverted(term: Term) -> Term:
        match term:
            case Call():
                return ONE / term
            case Op("mul", (factor, Call() as call)):
                return factor / call
        return map_children(inverted, term)

    above, below = over_and_under(inverted(found.formula))
    return replace(
        found,
        kind=f"{found.kind} for the reciprocals",
        next=tuple(map(_inverse, found.next)),
        formula=quotient(product([found.divisor, below]), above),
        initial=tuple(map(_inverse, found.initial)),
        divisor=ONE,
    )


def _linear(terms: Sequence[Rational], offset: int, most_unknowns: int) -> list[Guess]:
    """Linear recurrences, and their solutions."""
    form = quasi_polynomial(terms, offset, AHEAD)
    recurrence = None if form and form.kind == "polynomial" else find_recurrence(terms, offset, most_unknowns)
    if recurrence and not form:
        form = solved(recurrence, terms, offset, AHEAD)
    guesses = []
    if form:
        initial = tuple(terms[: form.start - offset])
        guesses.append(Guess(form.kind, form.following, form.held_out, form.formula, form.start, offset, initial))
    if recurrence and recurrence.order:
        guesses.append(from_recurrence(recurrence, terms, offset))
    guesses.sort(key=lambda each: each.radicals)
    return [each for each in guesses if each.next == guesses[0].next]


def from_recurrence(recurrence: Recurrence, terms: Sequence[Rational], offset: int) -> Guess:
    *lower, leading = recurrence.coefficients
    scale = math.lcm(*(int(p.denom()) for p in (*recurrence.coefficients, recurrence.forcing)))
    parts = [(-scale * p, _UNKNOWN(tidy(N + shift))) for shift, p in enumerate(lower)]
    return Guess(
        kind=f"recurrence with {'constant' if recurrence.constant else 'polynomial'} coefficients",
        next=tuple(recurrence.extend(terms, offset, AHEAD)),
        held_out=recurrence.held_out,
        formula=expression([*reversed(parts), (scale * recurrence.forcing, ONE)]),
        start=recurrence.start,
        offset=offset,
        initial=tuple(terms[: recurrence.start + recurrence.order - offset]),
        order=recurrence.order,
        divisor=expression([(scale * leading, ONE)]),
    )
