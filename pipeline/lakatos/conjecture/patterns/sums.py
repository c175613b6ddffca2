"""Sums and products: each is written in terms of the theory's sequences, or given a closed form."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from lakatos.algebra.writing import ONE, K, M, N, is_quotient, power, product, quotient, tidy
from lakatos.conjecture.measures import weight
from lakatos.conjecture.patterns import libraries
from lakatos.conjecture.patterns.formation import Study, given, studies
from lakatos.conjecture.patterns.formulas import formulas_for
from lakatos.conjecture.patterns.libraries import elementary, monomials, products, shifts
from lakatos.conjecture.patterns.questions import Question, answered
from lakatos.conjecture.patterns.residues import is_about_integers
from lakatos.conjecture.protocol import Conjecture, World
from lakatos.conjecture.sampling import guarded, parts, variables_of
from lakatos.conjecture.subjects import NumberSequence, heads, sequence_of
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Binder, Num, Span, Term, Var, op

SIGN, CHOOSE = power(-1, K), op("binomial", N, K)
X = Var("x", Scalar.INT)
LONGEST_ANSWER, LONGEST_BASIC_ANSWER = 25, 60
"""By `weight`. The plain sum of a sequence, or of powers, is worth having however it comes out."""
_SHORT_ANSWER = 12
"""No closed form is sought once there is an answer as short as this."""


def total(body: Term, low: int = 0, high: Term = N) -> Term:
    return Binder("sum", K, Span(Num(low), high), body)


def sums(world: World) -> Iterator[Conjecture]:
    own = given(world)
    for study in studies(world):
        for place, (target, library) in enumerate(_of_sequence(study)):
            if place == study.depth == 0:
                yield from evaluated(target, library, longest=LONGEST_BASIC_ANSWER)
            elif not (study.formed and study.subject.recurrence):  # or they would repeat its parent's
                yield from evaluated(target, library)
    figures = [term for f in own if f.polynomial and not f.parameters for term in _figures(f)]
    for target in _elementary_sums(world.round):
        if is_about_integers(world):
            yield from evaluated(target, [ONE, power(X, N), power(X, N + 1)], longest=LONGEST_BASIC_ANSWER)
        yield from answered([Question((target,), tuple(figures), "a sum in terms of a sequence", most_terms=1)])


def _figures(f: NumberSequence) -> list[Term]:
    powers = [term for degree in (1, 2, 3) for term in monomials(shifts(f), degree)]
    return [*powers, *products([N, 2 * N + 1, power(-1, N)], shifts(f))]


def evaluated(
    target: Term, library: Sequence[Term], most: int = 5, longest: int = LONGEST_ANSWER
) -> Iterator[Conjecture]:
    """The shorter of an answer in the library's terms and a closed form."""
    if _is_plain(target):
        most = 1
    elif any(map(is_quotient, library)):
        most = 2
    # With a parameter the answer may be a quotient, and is then found with its denominator cleared.
    cleared = [(x + step) * target for x in variables_of(target) if x.sort is not Scalar.NAT for step in (-1, 1)]
    targets = (target, *map(tidy, cleared))
    question = Question(targets, tuple(library), "a sum in terms of sequences", most_terms=most)
    found = list(answered([question]))
    if variables_of(target) == (N,) and not any(weight(each.claim) < weight(target) + _SHORT_ANSWER for each in found):
        closed = (guarded(parts(each.claim(target))[2], most=3) for each in formulas_for(target) if each.order == 0)
        found += [Conjecture(claim, "a guessed closed form of a sum") for claim in closed if claim]
    short = [each for each in found if weight(each.claim) <= weight(target) + longest]
    yield from sorted(short, key=lambda each: weight(each.claim))[:1]


def _is_plain(target: Term) -> bool:
    """Whether it sums only polynomials, so that a long answer in sequences would just disguise a closed form."""
    summed = heads(target) - {"binomial"}
    return bool(summed) and all(f is not None and f.polynomial for f in map(sequence_of, summed))


def _of_sequence(study: Study) -> Iterator[tuple[Term, list[Term]]]:
    """Sums and products over one sequence, each with the terms that could express it."""
    f, low = study.subject, study.subject.start
    family = [f, *libraries.kin(f, study.company)]
    others = [g for g in study.company if g not in family and not g.parameters]
    linear = [*libraries.linear(family), *libraries.weighted([f], [N, N + 1]), *elementary(family)]
    dilated = [*linear, *libraries.linear([*family, *others], dilated=True)]
    squares = [*libraries.quadratic(family), *libraries.linear(family, dilated=True), *linear]

    def scaled(*weights: Term) -> list[Term]:
        return [*libraries.weighted(family, weights), *linear, *products(weights, [ONE, N])]

    if study.depth == 0:
        yield total(f(K), low), [*dilated, *libraries.quadratic([f])]
        yield total(K * f(K), max(low, 1)), scaled(N, N + 1, N + 2, N * (N + 1))
    if study.depth == 0 and not f.polynomial:
        yield total(power(f(K), 2), low), [*squares, *products([N, N + 1], monomials(shifts(f)[:2], 2))]
    if study.depth == 0 and not f.recurrence and all(f.values):
        yield Binder("prod", K, Span(Num(low), N), f(K)), [*linear, *libraries.quadratic([f])]
    if study.depth == (2 if f.polynomial else 1):
        yield total(SIGN * f(K), low), scaled(power(-1, N))
    if study.depth == 1:
        yield total(CHOOSE * f(K), low), [*dilated, *scaled(power(2, N)), op("factorial", N)]
        yield from _reciprocals(f, others)
    if study.depth == 1 and not f.polynomial:
        yield total(f(2 * K + 1)), [*dilated, *squares]
        yield total(f(2 * K), low), [*dilated, *squares]
        yield total(f(K) * f(N - K), low), scaled(N, N + 1, N + 2)
    if study.depth == 1 and not f.recurrence and not f.slow:
        for factor in (ONE, power(2, N - 2 * K)):
            yield total(product([op("binomial", N, 2 * K), factor, f(K)]), low), libraries.linear([f, *others])
        yield total(power(-1, N - K) * CHOOSE * f(K + 1), low), libraries.linear([f, *others])
    if f.polynomial:
        return
    if study.depth == 2:
        yield total(f(K) * f(K + 1), low), squares
        yield total(SIGN * CHOOSE * f(K), low), [*dilated, *scaled(power(-1, N)), ONE / N]
        yield total(f(K) / power(2, K), low), [ONE, *(term / power(2, N) for term in [ONE, *shifts(f, extra=1)])]
        yield total(power(2, K) * f(K), low), scaled(power(2, N))
        for g in (g for g in family[1:] if f.name < g.name):
            yield total(f(K) * g(K), max(low, g.start)), squares
            yield total(f(K) * g(N - K), max(low, g.start)), scaled(N, N + 1, N + 2)
    if study.depth == 3:
        tripled = [term for g in family for term in shifts(g, tidy(3 * N), extra=1)]
        yield total(power(K, 2) * f(K), max(low, 1)), scaled(N, power(N, 2))
        yield total(f(3 * K), low), [*tripled, ONE, N]
        yield total(CHOOSE * power(2, K) * f(K), low), [*tripled, *dilated]
        yield total(CHOOSE * f(M + K), low), [*shifts(f, tidy(M + 2 * N)), ONE]
        yield total(power(f(K), 3), low), [*monomials(shifts(f), 3), *tripled, *scaled(power(-1, N))]
        for g in (g for g in others if f.name < g.name):
            yield total(f(K) * g(N - K), max(low, g.start)), [*linear, *libraries.linear([g])]


def _reciprocals(f: NumberSequence, others: list[NumberSequence]) -> Iterator[tuple[Term, list[Term]]]:
    """Sums that may telescope."""
    low = f.start + max((at + 1 for at, value in enumerate(f.values[:4]) if value == 0), default=0)  # past its zeros
    terms = [f(N + shift) for shift in range(3)]
    above = [ONE, N, *terms, *(power(base, N) for base in f.bases)]
    below = [*terms, *(term - 1 for term in terms[:2]), terms[0] * terms[1], terms[-2] * terms[-1]]
    library = [ONE, *(quotient(a, b) for a in above for b in below if a != b)]
    yield total(ONE / f(K), low), library
    if not f.recurrence:
        yield total(SIGN / f(K), low), [ONE, *(g(N) / f(N) for g in others)]
    yield total(K / f(K + 1), max(low, 1)), library
    yield total(ONE / (f(K) * f(K + 2)), low), library
    for base in f.bases[:1]:
        yield total(power(base, K) / (f(K) * f(K + 1)), low), library


def _elementary_sums(depth: int) -> list[Term]:
    odd = tidy(2 * K - 1)
    by_depth: list[list[Term]] = [
        [K, odd, power(K, 2), power(K, 3), ONE / (K * (K + 1)), K * power(2, K)],
        [power(K, 4), power(K, 5), power(odd, 2), SIGN * power(K, 2), K * (K + 1) * (K + 2), K / power(2, K)],
        [power(odd, 3), ONE / (odd * (2 * K + 1)), ONE / product([K, K + 1, K + 2]), power(K, 2) * power(2, K)],
    ]
    found = [total(body, 1) for body in (by_depth[depth] if depth < len(by_depth) else [])]
    return [total(power(X, K)), total(power(2, K)), *found] if depth == 0 else found
