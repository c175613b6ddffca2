"""Identities among the terms of sequences: shifted, dilated, multiplied, and at sums of indices."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from lakatos.conjecture import libraries
from lakatos.conjecture.formation import Study, given, studies, tables
from lakatos.conjecture.libraries import bilinear, elementary, exponentials, monomials, products, quadratic, shifts
from lakatos.conjecture.protocol import Conjecture, World
from lakatos.conjecture.questions import Question, answer, weight
from lakatos.conjecture.subjects import Concept, Series, apply, heads
from lakatos.conjecture.writing import ONE, M, N, R, power, product, tidy
from lakatos.language.terms import Term

TWICE = tidy(2 * N)


def settle(questions: Iterable[Question]) -> Iterator[Conjecture]:
    return (Conjecture(claim, question.origin) for question in questions for claim in answer(question))


def relations(world: World) -> Iterator[Conjecture]:
    links = settle(question for study in studies(world) if study.depth == 0 for question in _links(study))
    yield from sorted(links, key=lambda each: weight(each.claim))
    for study in studies(world):
        if study.depth == 0 or not study.subject.polynomial:
            yield from settle((_basics, _companions, _further, _furthest)[study.depth](study))
        elif study.depth == 1:
            yield from settle(_figures(study))
    for table in tables(world) if world.round == 0 else ():
        yield from settle(_neighbours(table))
        lines = tuple(apply(table, N + row, column) for column in range(2, 6) for row in range(column + 1))
        yield from settle(Question((f.term,), lines, "a sequence within a table", most_terms=1) for f in given(world))


def _ask(targets: Iterable[Term], library: Iterable[Term], origin: str, *needs: Series, most: int = 4) -> Question:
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


def _scaled(family: list[Series]) -> list[Term]:
    """The linear part of a quadratic relation, which an inhomogeneous recurrence calls for."""
    return products(exponentials(family), [term for f in family for term in shifts(f)])


def _addition_library(family: list[Series]) -> list[Term]:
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
    plain = elementary(family)
    library = [*quadratic(family), *_scaled([f]), *plain]
    for index in (TWICE, TWICE + 1):
        targets = [f(index)] if index != TWICE or len(family) > 1 else [f(index), f(index + 2)]
        yield Question(tuple(targets), tuple(library), "the value at a doubled index", most_terms=3)
    for g in family[1:]:
        squares = [*monomials(shifts(g)[:2], 2), *exponentials([f, g])]
        yield _ask([power(f(N), 2)], squares, "a quadratic relation between sequences", g, most=2)
        unshifted = products([f(M), g(M)], [f(N), g(N)])
        yield _ask([f(M + N)], unshifted, "the value at a sum of indices", g, most=2)
        library = [term for term in bilinear([f, g]) if heads(g.term) <= heads(term)]
        yield _ask([f(M + N), f(M + N + 1)], library, "the value at a sum of indices", g, most=2)
    signs = exponentials([f])
    library = [f(M + N + 1) * f(N), *products(signs, [term for g in family for term in shifts(g, M)])]
    yield _ask([f(M + N) * f(N + 1)], library, "a cross product of terms", f, most=3)
    if f.slow:
        for index in (power(2, N), power(2, N) - 1, power(2, N) + 1):
            yield _ask([f(index)], [*exponentials([], also=[2, 3]), N], "the value near a power of 2")


def _further(study: Study) -> Iterator[Question]:
    f = study.subject
    family = [f, *libraries.kin(f, study.company)]
    signs = exponentials([f])
    at_m = [term for g in family for term in shifts(g, M)]
    apart = f(N) * f(N + 2 * M)
    library = [apart, *products(signs, monomials(at_m, 2))]
    yield _ask([power(f(M + N), 2)], library, "a quadratic relation at any distance", f)
    library = [*products(at_m, [g(M + N) for g in family]), *products(exponentials([f], M), [g(N) for g in family])]
    yield _ask([f(2 * M + N)], library, "a recurrence with any step", f, most=3)
    cubic = [*monomials([term for g in family[:2] for term in shifts(g)], 3), *_scaled(family[:2])]
    yield Question((f(3 * N),), (power(f(N), 3), *products(signs, [f(N)])), "the value at a tripled index")
    yield Question((f(3 * N), f(3 * N + 3)), tuple(cubic), "the value at a tripled index", most_terms=4)
    wide = [f(N + shift) for shift in range(5)]
    for left, right, middle in ((0, 3, f(N + 1) * f(N + 2)), (0, 4, power(f(N + 2), 2))):
        yield _ask([wide[left] * wide[right]], [middle, *signs], "a quadratic relation", f, most=2)
    for g in (g for g in family[1:] if f.name < g.name):
        library = [g(N) * f(N + 1), *signs]
        yield _ask([f(N) * g(N + 1)], library, "a cross product of sequences", most=2)


def _furthest(study: Study) -> Iterator[Question]:
    f = study.subject
    family = [f, *libraries.kin(f, study.company)]
    signs = exponentials([f])
    library = [f(N) * f(M + N + R), *products(signs, bilinear(family[:2], M, R))]
    yield _ask([f(M + N) * f(N + R)], library, "a quadratic relation at two distances", f, most=3)
    outer = product(f(N + shift) for shift in (0, 1, 3, 4))
    squares = exponentials([], also=[base * base for base in f.bases])
    library = [power(f(N + 2), 4), *squares, *products(signs, [power(f(N + 2), 2)])]
    yield _ask([outer], library, "a quartic relation", f, most=3)
    cubes = [*(power(term, 3) for term in shifts(f, extra=1)), *shifts(f, tidy(3 * N), extra=3)]
    yield _ask([power(f(N + 2), 3)], cubes, "a relation among cubes", f, most=3)
    squares = [power(term, 2) for term in shifts(f, extra=1)]
    yield _ask([squares[-1]], squares, "a recurrence for the squares", f)
    yield _ask([f(N + 4)], [f(N), f(N + 2), ONE], "a recurrence for every other term", f)


def _neighbours(table: Concept) -> Iterator[Question]:
    """How an entry follows from those beside it, with constant coefficients and then with linear ones."""
    here, right, below, across = (apply(table, N + i, M + j) for i in (0, 1) for j in (0, 1))
    weights: list[Term] = [ONE, M + 1, N + 1, N - M, N + 1 - M]
    origin, needs = "a relation between neighbouring entries", frozenset([table])
    yield Question((across,), tuple(products(weights, [here, right, below])), origin, needs, 2)
    yield Question(((M + 1) * across,), tuple(products(weights, [here])), origin, needs, 1)
    yield Question(((M + 1) * right,), tuple(products(weights, [here])), origin, needs, 1)
