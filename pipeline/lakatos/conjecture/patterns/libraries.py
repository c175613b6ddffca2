"""The terms in which an answer about some sequences may be written."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Sequence
from functools import lru_cache

from lakatos.algebra.writing import ONE, M, N, expression, fib, power, product, tidy
from lakatos.conjecture.generic import vanishes
from lakatos.conjecture.patterns.questions import Question, answer
from lakatos.conjecture.subjects import NumberSequence, heads
from lakatos.evaluate.rationals import Rational
from lakatos.kernel.terms import Term, Var, op


def shifts(f: NumberSequence, at: Term = N, extra: int = 0) -> list[Term]:
    """`f(n)` and enough of its successors to span the rest, with some to spare so that answers can be short.

    None is spare if the recurrence that relates them is not the definition: its multiples would pass for discoveries.
    """
    spare = 1 + extra if _recurs_by_definition(f) else 0
    return [f(at + shift) for shift in range(f.order + spare)]


@lru_cache(maxsize=1024)
def _recurs_by_definition(f: NumberSequence) -> bool:
    if f.recurrence is None or f.polynomial or f.parameters:
        return True
    parts = [(coefficient, f(N + shift)) for shift, coefficient in enumerate(f.recurrence.coefficients)]
    return vanishes(expression([*parts, (-f.recurrence.forcing, ONE)]), unfold=True)


def products(*factors: Iterable[Term]) -> list[Term]:
    return [product(chosen) for chosen in itertools.product(*factors)]


def monomials(terms: Sequence[Term], degree: int) -> list[Term]:
    return [product(chosen) for chosen in itertools.combinations_with_replacement(terms, degree)]


def exponentials(family: Iterable[NumberSequence], at: Term = N, also: Iterable[Rational] = ()) -> list[Term]:
    """1, and the powers that the characteristic roots of the sequences suggest."""
    bases = dict.fromkeys([-1, *also, *(base for f in family for base in f.bases)])
    return [ONE, *(power(base, at) for base in bases)]


def parameters(f: NumberSequence) -> list[Term]:
    return [*f.parameters, *monomials(f.parameters, 2)]


def elementary(family: Sequence[NumberSequence], also: Iterable[Rational] = ()) -> list[Term]:
    """Terms that name none of the sequences."""
    powers = exponentials(family, also=also)
    terms: list[Term] = [*powers, *products([N], powers), N + 1, power(N, 2), power(N + 1, 2), N * (N + 1), power(N, 3)]
    for f in family:
        if f.parameters:
            background: list[Term] = [ONE, N, N * (N + 1), power(2, N), op("factorial", N), fib(N), fib(N + 1)]
            terms += products(f.parameters, [*background, *(power(x, N) for x in f.parameters)])
            terms += [*(power(x, N) for x in f.parameters), *parameters(f)]
    return terms


def linear(family: Iterable[NumberSequence], dilated: bool = False) -> list[Term]:
    terms = [term for f in family for term in shifts(f, extra=1)]
    return [*terms, *(term for f in family if dilated for term in shifts(f, tidy(2 * N), extra=1))]


def quadratic(family: Sequence[NumberSequence]) -> list[Term]:
    """Products of two terms, of one sequence or of the first and another."""
    f, *others = family
    mixed = [term for g in others for term in products(shifts(f), shifts(g))]
    own = [term for g in family for term in monomials(shifts(g), 2)]
    return [*own, *mixed, *products(parameters(f), monomials(shifts(f)[:2], 2))]


def weighted(family: Sequence[NumberSequence], weights: Iterable[Term]) -> list[Term]:
    return products([*weights, *parameters(family[0])], [term for f in family for term in shifts(f)])


def bilinear(family: Sequence[NumberSequence], first: Var = M, second: Var = N) -> list[Term]:
    """A term at one variable times a term at the other."""
    left, right = ([term for f in family for term in shifts(f, var)] for var in (first, second))
    return products([ONE, *family[0].parameters], left, right)


@lru_cache(maxsize=1024)
def _spans(f: NumberSequence, g: NumberSequence) -> bool:
    library = (*shifts(f), *shifts(f, tidy(2 * N)), *exponentials([f, g]))
    return answer(Question((g(N),), library, "", needs=heads(f.term))) is not None


def kin(f: NumberSequence, company: Iterable[NumberSequence]) -> list[NumberSequence]:
    """Up to two sequences that are linear in this one, or it in them: identities that mix them are likely."""
    return [g for g in company if not g.polynomial and not f.polynomial and (_spans(f, g) or _spans(g, f))][:2]
