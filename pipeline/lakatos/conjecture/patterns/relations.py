"""Identities among the terms of sequences: shifted, dilated, multiplied, and at sums of indices."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator

from lakatos.algebra.writing import ONE, M, N, R, power, product, tidy
from lakatos.conjecture.measures import weight
from lakatos.conjecture.patterns import libraries
from lakatos.conjecture.patterns.blocks import base_of
from lakatos.conjecture.patterns.formation import Study, studies
from lakatos.conjecture.patterns.libraries import (
    bilinear,
    elementary,
    exponentials,
    monomials,
    products,
    quadratic,
    shifts,
)
from lakatos.conjecture.patterns.questions import Question, answer, answered
from lakatos.conjecture.protocol import Conjecture, World
from lakatos.conjecture.subjects import NumberSequence, heads
from lakatos.kernel.terms import Num, Term

TWICE = tidy(2 * N)


def relations(world: World) -> Iterator[Conjecture]:
    subjects = studies(world, with_companions=True)
    links = answered(question for study in subjects if study.depth == 0 for question in _links(study))
    yield from sorted(links, key=lambda each: weight(each.claim))
    for study in subjects:
        if study.depth == 0 or not study.subject.polynomial:
            yield from answered((_basics, _companions, _further, _furthest)[study.depth](study))
        elif study.depth == 1:
            yield from answered(_figures(study))


def _ask(
    targets: Iterable[Term], library: Iterable[Term], origin: str, *needs: NumberSequence, most: int = 4
) -> Question:
    needed = heads(*(f.term for f in needs))
    return Question(tuple(targets), tuple(library), origin, needed, most, balanced=True)


def _links(study: Study) -> Iterator[Question]:
    f = study.subject
    for g in study.company:
        library = [*libraries.linear([g], dilated=not g.polynomial), *libraries.weighted([g], [N, N + 1])]
        library += elementary([f, g])
        if f.polynomial == g.polynomial:
            most = 1 if f.polynomial else 3
            yield Question((f(N), f(N + 1)), tuple(library), "a linear relation between sequences", heads(g.term), most)
        if f.polynomial and g.polynomial:
            yield Question((f(N + 1),), tuple(shifts(g)), "a linear relation between sequences", heads(g.term), 2)


def _basics(study: Study) -> Iterator[Question]:
    f, plain = study.subject, elementary([study.subject])
    if not f.recurrence or f.polynomial or len(f.recurrence.characteristic.factor()[1]) > 1:
        neighbours = [f(N), (N + 1) * f(N), *plain, *([] if f.recurrence else [power(f(N), 2)])]
        yield _ask([f(N + 1)], neighbours, "a relation between neighbouring terms", f, most=2 if f.recurrence else 3)
    if not f.polynomial:
        yield _ask([f(M + N), f(M + N + 1)], _addition_library([f]), "the value at a sum of indices", f, most=5)
        yield _ask([power(f(N + 1), 2)], [*quadratic([f]), *plain, *_scaled([f])], "a quadratic relation", f)
    if f.slow:
        library = [*shifts(f), *plain]
        yield from (_ask([f(index)], library, "the value at a dilated index") for index in (TWICE, TWICE + 1))


def _scaled(family: list[NumberSequence]) -> list[Term]:
    """The linear part of a quadratic relation, which an inhomogeneous recurrence calls for."""
    return products(exponentials(family), [term for f in family for term in shifts(f)])


def _addition_library(family: list[NumberSequence]) -> list[Term]:
    f = family[0]
    single = [term for g in family for var in (M, N) for term in shifts(g, var)]
    powers = [power(base, var) for base in f.bases for var in (M, N)]
    return [*bilinear(family), *shifts(f, M + N), *single, *products(powers, single), ONE, M, N, M * N, *f.parameters]


def _figures(study: Study) -> Iterator[Question]:
    """A polynomial's closed form says all there is, so only the shortest of its other identities are worth having."""
    f, own = study.subject, heads(study.subject.term)
    library = (f(M), f(N), M * N, M * f(N), N * f(M), ONE)
    yield Question((f(M + N),), library, "the value at a sum of indices", own, 3)
    yield Question((f((M + 1) * (N + 1)),), tuple(bilinear([f])), "the value at a product of indices", own, 2)
    yield Question((f(power(N + 1, 2)),), tuple(monomials(shifts(f), 2)), "the value at a square", own, 2)
    yield Question((f(TWICE + 1),), (*shifts(f), *elementary([f])), "the value at a doubled index", own, 2)
    powers = [power(N + 1, exponent) for exponent in range(1, 6)]
    yield _ask([power(f(N + 1), 2)], [power(f(N), 2), *powers], "a relation between neighbouring squares", f, most=2)
    for g in (g for g in study.company if g.polynomial):
        dilated = tuple(g(step * N + shift) for step in (2, 3) for shift in range(step))
        yield Question((f(N + 1),), dilated, "one sequence within another", most_terms=1)


def _companions(study: Study) -> Iterator[Question]:
    f = study.subject
    family = [f, *libraries.kin(f, study.company)]
    for g in family[1:]:
        squares = [*monomials(shifts(g)[:2], 2), *exponentials([f, g])]
        yield _ask([power(f(N), 2)], squares, "a quadratic relation between sequences", g, most=2)
        unshifted = products([f(M), g(M)], [f(N), g(N)])
        yield _ask([f(M + N)], unshifted, "the value at a sum of indices", g, most=2)
        library = products(shifts(f, M), shifts(g, N))
        yield _ask([f(M + N), f(M + N + 1)], library, "the value at a sum of indices", g, most=2)
    yield _exchange(family, M, ONE)
    families = [family, [f]] if len(family) > 1 else [family]
    for index, members in itertools.product((TWICE, TWICE + 1), families):
        library = [*quadratic(members), *_scaled([f]), *elementary(members)]
        targets = (f(index), f(index + 2)) if index == TWICE and len(members) == 1 else (f(index),)
        yield Question(targets, tuple(library), "the value at a doubled index", most_terms=3)
    if f.slow and not study.formed and base_of(f) is None:
        for index in (power(2, N), power(2, N) - 1, power(2, N) + 1):
            yield _ask([f(index)], [*exponentials([], also=[2, 3]), N], "the value near a power of 2")


def _exchange(family: list[NumberSequence], a: Term, b: Term) -> Question:
    """Two products whose indices have the same total: how do they differ, apart from a power, whatever `n` is?"""
    f = family[0]

    def factors(step: Term) -> list[Term]:
        return [term for g in family[:2] for term in shifts(g, step)] if step in (M, R) else [ONE]

    library = [f(N) * f(N + a + b), *products(exponentials([f]), factors(a), factors(b))]
    return _ask([product([f(a + N), f(N + b)])], library, "products with the same total index", f)


def _further(study: Study) -> Iterator[Question]:
    f = study.subject
    family = [f, *libraries.kin(f, study.company)]
    signs = exponentials([f])
    yield from (_exchange(family, a, b) for a, b in ((M, M), (ONE, Num(2)), (Num(2), Num(2))))
    at_m = [term for g in family for term in shifts(g, M)]
    library = [*products(at_m, [g(M + N) for g in family]), *products(exponentials([f], M), [g(N) for g in family])]
    yield _ask([f(2 * M + N)], library, "a recurrence with any step", f, most=3)
    cubic = [*monomials([term for g in family[:2] for term in shifts(g)], 3), *_scaled(family[:2])]
    own = Question((f(3 * N),), (power(f(N), 3), *products(signs, [f(N)])), "the value at a tripled index")
    yield own if answer(own) else Question((f(3 * N), f(3 * N + 3)), tuple(cubic), own.origin, most_terms=4)
    for g in (g for g in family[1:] if f.name < g.name):
        yield _ask([f(N) * g(N + 1)], [g(N) * f(N + 1), *signs], "products with the same total index", most=2)


def _furthest(study: Study) -> Iterator[Question]:
    f = study.subject
    yield _exchange([f, *libraries.kin(f, study.company)], M, R)
    for degree in (2, 3):
        powers = [power(term, degree) for term in shifts(f, extra=1)]
        library = [*powers, *shifts(f, tidy(degree * N), extra=degree)]
        yield _ask([power(f(N + 2), degree)], library, "a relation among powers of terms", f, most=3)
