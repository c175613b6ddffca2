"""New concepts formed from old ones, and what each round looks at.

A sequence is studied at depths 0, 1, 2, ... in successive rounds. The user's concepts begin in round 0. Formed ones
join a few at a time once those are well explored, and go deeper, or have concepts formed from them in turn, only if
they have led to theorems.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from lakatos.algebra.linear import direction, residue
from lakatos.algebra.recurrences import built_in_solutions
from lakatos.algebra.writing import ONE, ZERO, K, N, combination, power
from lakatos.conjecture.protocol import World
from lakatos.conjecture.subjects import (
    Concept,
    Series,
    apply,
    defining_terms,
    heads,
    is_table,
    name_of,
    series,
    series_of,
)
from lakatos.evaluate.rationals import Rational, from_flint
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Binder, Equation, Function, Num, Span, Term, number, op, size
from lakatos.language.definitions import define

DEEPEST = 3
FIRST_FORMED_ROUND = 3
FORMED_A_ROUND = 3


@dataclass(frozen=True)
class Study:
    subject: Series
    depth: int
    company: tuple[Series, ...]
    """The other sequences that its laws may mention."""
    formed: bool = False


def given(world: World) -> tuple[Series, ...]:
    return tuple(found for concept in world.concepts if (found := series_of(concept)))


def _known(world: World) -> tuple[Series, ...]:
    return (*given(world), *(found for concept in world.beside if (found := series_of(concept))))


def tables(world: World) -> list[Concept]:
    return [concept for concept in world.concepts if is_table(concept)]


def centres(world: World) -> list[Series]:
    """The middle of each table's rows, unless it is too regular or too costly to be worth a study."""
    middles = [series(apply(table, 2 * N, N)) for table in tables(world)]
    return [middle for middle in middles if len(middle.values) > 20 and not middle.polynomial]


def studies(world: World, with_companions: bool = False) -> list[Study]:
    known, found = _known(world), []
    for each in given(world) if world.round <= DEEPEST else ():
        companion = _companion(each, known) if with_companions else []
        found.append(Study(each, world.round, (*(other for other in known if other != each), *companion)))
    if world.round >= FIRST_FORMED_ROUND:
        fruitful = heads(*world.theorems)
        end = (world.round - FIRST_FORMED_ROUND + 1) * FORMED_A_ROUND
        for place, each in enumerate(itertools.islice(_formed(world, fruitful), end)):
            depth = world.round - FIRST_FORMED_ROUND - place // FORMED_A_ROUND
            if depth == 0 or (depth == 1 and heads(each.term) <= fruitful):
                found.append(Study(each, depth, known, formed=True))
    return found


def _formed(world: World, fruitful: frozenset[Concept]) -> Iterator[Series]:
    """Two generations, without any that is much the same as a given one, or as one with a shorter definition."""
    own, known = ([each for each in group if not each.parameters] for group in (given(world), _known(world)))
    seen = {key for each in known for key in _keys(each)}
    for companion in (found for each in own for found in _companion(each, known)):
        if seen.isdisjoint(_keys(companion)):
            seen.update(_keys(companion))
            yield companion
    recipes = [*_recipes(own), *(recipe for table in tables(world) for recipe in _row_recipes(table))]
    for _ in range(2):
        generation = [new for name, body in recipes if (new := _define(name, body)) and len(new.values) > 24]
        for new in sorted(generation, key=lambda each: size(defining_terms(each.term)[-1])):
            if seen.isdisjoint(_keys(new)):
                seen.update(_keys(new))
            else:
                generation.remove(new)
        yield from generation
        recipes = list(_recipes([each for each in generation if heads(each.term) <= fruitful], products=False))


def _companion(f: Series, others: Sequence[Series]) -> list[Series]:
    """Another solution of its second-order recurrence, with which its laws lose their constants.

    That is the one that begins 0, 1, or else the sum of the powers of the roots, unless both are there already.
    """
    found = f.recurrence
    if found is None or f.polynomial or f.parameters or found.order != 2 or found.forcing:
        return []
    low, middle, high = (Fraction(from_flint(coefficient[0])) for coefficient in found.coefficients)
    p, q = -middle / high, -low / high
    solutions = [series(op(name, N)) for name in built_in_solutions([q, p])]
    if not solutions:
        solutions = [_solution(f"{f.name}_unit", 0, 1, p, q), _solution(f"{f.name}_trace", 2, p, p, q)]
    missing = [each for each in solutions if all(_keys(each).isdisjoint(_keys(other)) for other in others)]
    return missing[:1] if p * p + 4 * q or solutions[0] in missing else []


def _solution(name: str, first: Rational, second: Rational, p: Rational, q: Rational) -> Series:
    def equations(u: Function) -> list[Equation]:
        step = combination([(p, u(N + 1)), (q, u(N))])
        return [Equation((ZERO,), number(first)), Equation((ONE,), number(second)), Equation((N + 2,), step)]

    return series(define(name, [Scalar.NAT], equations)(N))


def _keys(each: Series) -> set[tuple[int, ...] | None]:
    """Two sequences share one if, but for a shift, a factor and a constant, they are the same."""
    steps = [residue(after - before) for before, after in itertools.pairwise(each.values[:17])]
    return {direction(steps[shift : shift + 12]) for shift in range(4)}


def _recipes(parents: list[Series], products: bool = True) -> Iterator[tuple[str, Term]]:
    """Each way of forming a sequence is applied to every parent before the next way is."""
    named = [(each.name, each, Num(each.start)) for each in parents]
    yield from ((f"{name}_sums", Binder("sum", K, Span(low, N), f(K))) for name, f, low in named)
    yield from (
        (f"{name}_binomial", Binder("sum", K, Span(low, N), op("binomial", N, K) * f(K))) for name, f, low in named
    )
    yield from ((f"{name}_even", f(2 * N)) for name, f, _ in named)
    yield from ((f"{name}_odd", f(2 * N + 1)) for name, f, _ in named)
    yield from ((f"{name}_steps", f(N + 1) - f(N)) for name, f, _ in named)
    if products:
        yield from ((f"{name}_pairs", f(N) * f(N + 1)) for name, f, _ in named)
        yield from ((f"{a}_times_{b}", f(N) * g(N)) for (a, f, _), (b, g, _) in itertools.combinations(named, 2))
        yield from (
            (f"{name}_convolved", Binder("sum", K, Span(low, N), f(K) * f(N - K)))
            for name, f, low in named
            if not f.start
        )


def _row_recipes(table: Concept) -> Iterator[tuple[str, Term]]:
    entry, beside = apply(table, N, K), apply(table, N + K, K)
    summands = {"rows": entry, "cubes": power(entry, 3), "paths": entry * beside, "slopes": apply(table, N + K, 3 * K)}
    yield from (
        (f"{name_of(table)}_{name}", Binder("sum", K, Span(Num(0), N), body)) for name, body in summands.items()
    )


@lru_cache(maxsize=1024)
def _define(name: str, body: Term) -> Series | None:
    return series_of(define(name, [Scalar.NAT], lambda _: [Equation((N,), body)]))
