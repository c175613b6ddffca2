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
    NumberSequence,
    apply,
    defining_terms,
    heads,
    is_table,
    name_of,
    sequence,
    sequence_of,
)
from lakatos.evaluate.rationals import Rational, from_flint
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Binder, Equation, Function, Num, Span, Term, number, op, size
from lakatos.language.definitions import define

DEEPEST = 3
FIRST_FORMED_ROUND = 3
FORMED_A_ROUND = 3
_FEWEST_VALUES, _FEWEST_FORMED_VALUES = 21, 25
"""A sequence that is too costly to give so many is not worth a study that nobody asked for."""
_COMPARED, _SHIFTS = 12, 4
"""Two sequences are taken to be alike if so many of their differences are, at one of so many shifts."""


@dataclass(frozen=True)
class Study:
    subject: NumberSequence
    depth: int
    company: tuple[NumberSequence, ...]
    """The other sequences that its laws may mention."""
    formed: bool = False


def given(world: World) -> tuple[NumberSequence, ...]:
    return tuple(found for concept in world.concepts if (found := sequence_of(concept)))


def _known(world: World) -> tuple[NumberSequence, ...]:
    return (*given(world), *(found for concept in world.beside if (found := sequence_of(concept))))


def tables(world: World) -> list[Concept]:
    return [concept for concept in world.concepts if is_table(concept)]


def centres(world: World) -> list[NumberSequence]:
    """The middle of each table's rows, unless it is too regular or too costly to be worth a study."""
    middles = [sequence(apply(table, 2 * N, N)) for table in tables(world)]
    return [middle for middle in middles if len(middle.values) >= _FEWEST_VALUES and not middle.polynomial]


def studies(world: World, with_companions: bool = False) -> list[Study]:
    known, found = _known(world), []
    if world.round <= DEEPEST:
        for each in given(world):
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


def _formed(world: World, fruitful: frozenset[Concept]) -> Iterator[NumberSequence]:
    """Two generations, without any that is much the same as a given one, or as one with a shorter definition."""
    own = [each for each in given(world) if not each.parameters]
    known = [each for each in _known(world) if not each.parameters]
    seen = {key for each in known for key in _keys(each)}

    def is_new(each: NumberSequence) -> bool:
        if not seen.isdisjoint(_keys(each)):
            return False
        seen.update(_keys(each))
        return True

    for parent in own:
        yield from filter(is_new, _companion(parent, known))
    recipes = [*_recipes(own), *(recipe for table in tables(world) for recipe in _row_recipes(table))]
    for _ in range(2):
        defined = [each for each in itertools.starmap(_define, recipes) if each is not None]
        new = set(filter(is_new, sorted(defined, key=lambda each: size(defining_terms(each.term)[-1]))))
        generation = [each for each in defined if each in new]
        yield from generation
        recipes = list(_recipes([each for each in generation if heads(each.term) <= fruitful], products=False))


def _companion(f: NumberSequence, others: Sequence[NumberSequence]) -> list[NumberSequence]:
    """Another solution of its second-order recurrence, with which its laws lose their constants.

    That is the one that begins 0, 1, or else the sum of the powers of the roots, unless both are there already.
    """
    found = f.recurrence
    if found is None or f.polynomial or f.parameters or found.order != 2 or found.forcing:
        return []
    low, middle, high = (Fraction(from_flint(coefficient[0])) for coefficient in found.coefficients)
    p, q = -middle / high, -low / high
    solutions = [sequence(op(name, N)) for name in built_in_solutions([q, p])]
    if not solutions:
        solutions = [_solution(f"{f.name}_unit", 0, 1, p, q), _solution(f"{f.name}_trace", 2, p, p, q)]
    missing = [each for each in solutions if all(_keys(each).isdisjoint(_keys(other)) for other in others)]
    has_double_root = p * p + 4 * q == 0  # the sum of the powers of the roots is then a mere power
    return [] if has_double_root and solutions[0] not in missing else missing[:1]


def _solution(name: str, first: Rational, second: Rational, p: Rational, q: Rational) -> NumberSequence:
    def equations(u: Function) -> list[Equation]:
        step = combination([(p, u(N + 1)), (q, u(N))])
        return [Equation((ZERO,), number(first)), Equation((ONE,), number(second)), Equation((N + 2,), step)]

    return sequence(define(name, [Scalar.NAT], equations)(N))


def _keys(each: NumberSequence) -> set[tuple[int, ...] | None]:
    """Two sequences share one if, but for a shift, a factor and a constant, they are the same."""
    steps = [residue(after - before) for before, after in itertools.pairwise(each.values[: _COMPARED + _SHIFTS])]
    return {direction(steps[shift : shift + _COMPARED]) for shift in range(_SHIFTS)}


def _recipes(parents: list[NumberSequence], products: bool = True) -> Iterator[tuple[str, Term]]:
    """Each way of forming a sequence is applied to every parent before the next way is."""

    def total(f: NumberSequence, body: Term) -> Term:
        return Binder("sum", K, Span(Num(f.start), N), body)

    yield from ((f"{f.name}_sums", total(f, f(K))) for f in parents)
    yield from ((f"{f.name}_binomial", total(f, op("binomial", N, K) * f(K))) for f in parents)
    yield from ((f"{f.name}_even", f(2 * N)) for f in parents)
    yield from ((f"{f.name}_odd", f(2 * N + 1)) for f in parents)
    yield from ((f"{f.name}_steps", f(N + 1) - f(N)) for f in parents)
    if products:
        yield from ((f"{f.name}_pairs", f(N) * f(N + 1)) for f in parents)
        yield from ((f"{f.name}_times_{g.name}", f(N) * g(N)) for f, g in itertools.combinations(parents, 2))
        yield from ((f"{f.name}_convolved", total(f, f(K) * f(N - K))) for f in parents if f.start == 0)


def _row_recipes(table: Concept) -> Iterator[tuple[str, Term]]:
    entry, beside = apply(table, N, K), apply(table, N + K, K)
    summands = {"rows": entry, "cubes": power(entry, 3), "paths": entry * beside, "slopes": apply(table, N + K, 3 * K)}
    yield from (
        (f"{name_of(table)}_{name}", Binder("sum", K, Span(Num(0), N), body)) for name, body in summands.items()
    )


@lru_cache(maxsize=1024)
def _define(name: str, body: Term) -> NumberSequence | None:
    found = sequence_of(define(name, [Scalar.NAT], lambda _: [Equation((N,), body)]))
    return found if found is not None and len(found.values) >= _FEWEST_FORMED_VALUES else None
