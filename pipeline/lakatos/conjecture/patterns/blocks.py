"""Functions of the digits of `n`: values near the powers of their base, symmetries of a block, and sums over blocks."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import accumulate, pairwise

from lakatos.algebra.writing import ONE, K, M, N, R, power, product, tidy
from lakatos.conjecture.patterns.formation import studies
from lakatos.conjecture.patterns.formulas import formulas_from
from lakatos.conjecture.patterns.libraries import exponentials, products
from lakatos.conjecture.patterns.questions import Question, answer, answered
from lakatos.conjecture.protocol import Conjecture, World
from lakatos.conjecture.subjects import NumberSequence, defining_terms, heads
from lakatos.evaluate.evaluator import QUICK, NoValueError, compile_term
from lakatos.evaluate.rationals import Rational
from lakatos.kernel.terms import Binder, Num, Op, Span, Term, op, substitute, subterms

LONGEST_BLOCK = 20_000
LARGEST_BASE = 10
MOST_SUMS = 4
_LARGEST_EXPONENT = 8
"""Only a function as slow as a count of digits makes a short sum when it is an exponent."""


def base_of(f: NumberSequence) -> int | None:
    """The least number by which its definition divides, or whose digits it takes."""
    bases = []
    for node in (node for term in (f.term, *defining_terms(f.term)) for node in subterms(term)):
        match node:
            case Op("floordiv" | "div" | "digits", (_, Num(base))) | Op("valuation", (Num(base), _)):
                bases.append(base)
            case Op("digitsum"):
                bases.append(10)
    return min((base for base in bases if 2 <= base <= LARGEST_BASE), default=None) if f.slow else None


def blocks(world: World) -> Iterator[Conjecture]:
    for study in studies(world):
        f = study.subject
        if study.formed or f.parameters or (base := base_of(f)) is None:
            continue
        if study.depth == 0:
            yield from answered(_near_powers(f, base))
            yield from _sums(base, f.start, [f(K)])
        if study.depth == 1:
            yield from _within_blocks(f, base)
            yield from _sums(base, f.start, _summands(f))


def _plain_terms(base: int, at: Term) -> list[Term]:
    """What a value at a place in the block numbered `at` may be made of."""
    return [*exponentials([], at, also=[2, 3, base]), at, at * at]


def _near_powers(f: NumberSequence, base: int) -> Iterator[Question]:
    block, library = power(base, N), (*_plain_terms(base, N), N * power(base, N), op("fib", N), op("fib", N + 1))
    for index in (block, block - 1, block + 1, 3 * block if base == 2 else 2 * block):
        yield Question((f(index),), library, f"the value near a power of {base}", most_terms=3)
    scaled = (*products(_plain_terms(base, M), [ONE, f(N)]), *products(_plain_terms(base, M), [N]))
    yield Question((f(power(base, M) * N),), scaled, "the value at an index with zeros appended", most_terms=2)


def _within_blocks(f: NumberSequence, base: int) -> Iterator[Conjecture]:
    """The value at the place `m` of a block, from its start or from its end, and with any digits in front."""
    block, following = power(base, N), power(base, N + 1)
    known = [f(M), f(M + 1), M, *_plain_terms(base, N)]
    places = [
        (f(block + M), [f(following - M)], 1),
        (f(block + M), [f(following - 1 - M), *_plain_terms(base, N)], 2),
        (f(block + M), [*known, f(block - M)], 3),
        (f(block - 1 - M), known, 3),
    ]
    for target, library, most in places:
        yield from _in_block(Question((target,), tuple(library), "a symmetry of a block", most_terms=most), block)
    block = power(base, R)
    library = [*products([ONE, f(M), f(block - M)], [ONE, f(N), f(N + 1)]), R, M]
    question = Question((f(block * N + M),), tuple(library), "the value where digits are joined", heads(f.term), 3)
    yield from _in_block(question, block)


def _in_block(question: Question, length: Term) -> Iterator[Conjecture]:
    """With `m` up to the length of the block, or else below it."""
    for inside in (op("le", M, length), op("lt", M, length)):
        if claim := answer(replace(question, conditions=(inside,))):
            yield Conjecture(claim, question.origin)
            return


def _summands(f: NumberSequence) -> list[Term]:
    plain = [power(f(K), 2), product([power(-1, K), f(K)]), K * f(K), f(K) * f(K + 1)]
    if not f.whole or min(f.values) < 0 or len(set(f.values)) <= 2:
        return plain
    return [power(2, f(K)), power(-1, f(K)), *plain] if max(f.values) <= _LARGEST_EXPONENT else plain


def _sums(base: int, start: int, summands: list[Term]) -> Iterator[Conjecture]:
    """Over all numbers below a power of the base, and over those with one more digit."""
    block = power(base, N)
    below, within = Span(Num(start), block - 1), Span(block, tidy(power(base, N + 1) - 1))
    for summand in summands[:MOST_SUMS]:
        running = _running_sums(summand, start)
        totals = [running[base**n] for n in range(LONGEST_BLOCK.bit_length()) if base**n < len(running)]
        steps = [after - before for before, after in pairwise(totals)]
        claims: list[Term] = []
        for span, values in (below, totals), (within, steps):
            closed_forms = (guess for guess in formulas_from(values, 0) if guess.order == 0)
            claims += [guess.claim(Binder("sum", K, span, summand)) for guess in closed_forms]
        for claim in claims if len(summands) == 1 else claims[:1]:
            yield Conjecture(claim, "a guessed closed form of a sum over a block")


def _running_sums(summand: Term, start: int) -> list[Rational]:
    """The sum of the terms below each index, as far as they have values."""
    compute, values = compile_term(substitute(summand, {K: N}), [N], allowance=QUICK), [0] * start
    with suppress(NoValueError):
        while len(values) < LONGEST_BLOCK:
            values.append(compute(len(values)))
    return list(accumulate(values, initial=0))
