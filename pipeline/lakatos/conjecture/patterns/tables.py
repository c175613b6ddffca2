"""Functions of two natural numbers: how neighbouring entries are related, and sums along rows, columns and diagonals.

Summands are built from the choices below, each of which has a cost. A round takes those of one total cost, and keeps
the shortest of the identities that they give.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterator

from lakatos.algebra.writing import ONE, K, M, N, R, instance, power, product
from lakatos.conjecture.measures import weight
from lakatos.conjecture.patterns import libraries
from lakatos.conjecture.patterns.formation import DEEPEST, given, tables
from lakatos.conjecture.patterns.formulas import formulas_for
from lakatos.conjecture.patterns.libraries import products
from lakatos.conjecture.patterns.questions import Question, answered
from lakatos.conjecture.patterns.sums import SIGN, X, evaluated, total
from lakatos.conjecture.protocol import Conjecture, World
from lakatos.conjecture.sampling import guarded, variables_of
from lakatos.conjecture.subjects import Concept, apply
from lakatos.kernel.terms import Function, Term, op

MOST_SUMS = 12
EDGES: list[tuple[Term | int, Term | int]] = [(N, N), (N + 1, N), (N + 2, N), (N, 0), (N, 1), (N, 2), (N, 3)]
EDGES += [(1, N), (2, N), (3, N)]
ROWS: dict[Term, int] = {N: 0, N - K: 1, N + K: 1, 2 * N + 1: 2}
COLUMNS: dict[Term, int] = {K: 0, 2 * K: 1, 2 * K + 1: 2}
WEIGHTS: dict[Term, int] = {
    ONE: 0,
    K: 1,
    SIGN: 1,
    power(2, K): 1,
    power(K, 2): 2,
    ONE / (K + 1): 2,
    ONE / power(2, K): 2,
    SIGN / (K + 1): 3,
    SIGN * op("factorial", K): 3,
}
WALKS: dict[tuple[Term, Term], int] = {(K, M): 0, (M + K, K): 1, (N, K): 0, (M, K): 1, (M + 1, K): 1, (R, N - K): 1}
"""Paths through the table that depend on further variables."""


def table_laws(world: World) -> Iterator[Conjecture]:
    if world.round > DEEPEST:
        return
    for table in tables(world):
        if world.round == 0:
            yield from _along_lines(table)
            yield from answered(_neighbours(table))
            if isinstance(table, Function):
                yield from answered(_changes_of_basis(table))
            lines = tuple(apply(table, N + row, column) for column in range(2, 6) for row in range(column + 1))
            yield from answered(
                Question((f.term,), lines, "a sequence within a table", most_terms=1) for f in given(world)
            )
        yield from answered(_across(table, world.round))
        if world.round == 1 and isinstance(table, Function):
            yield from answered(_unrollings(table))
            yield from answered(_inversions(table))
        middles = [apply(table, 2 * N, N), apply(table, 2 * N + 1, N)]
        library = [*libraries.linear([f for f in given(world) if not f.polynomial], dilated=True), *middles]
        library += [N * middles[0], apply(table, N + 1, 2)]
        found = (each for summand in _summands(table, world.round) for each in evaluated(total(summand), library, 2))
        yield from sorted(found, key=lambda each: weight(each.claim))[:MOST_SUMS]


def _along_lines(table: Concept) -> Iterator[Conjecture]:
    """Closed forms near the edges of a table that the user defined, and a recurrence down the middle of any."""
    if isinstance(table, Function):
        if claim := guarded(op("eq", apply(table, N, M), 0), op("lt", N, M), most=0):
            yield Conjecture(claim, "where a table vanishes")
        for row, column in EDGES:
            yield from itertools.islice(_along(apply(table, row, column)), 1)
    middle = apply(table, 2 * N, N)
    yield from (Conjecture(each.claim(middle), f"a guessed {each.kind}") for each in formulas_for(middle) if each.order)


def _along(line: Term) -> Iterator[Conjecture]:
    """A line is made to begin where its formula does, as `S(n + 1, 2) = 2^n - 1` needs no hypothesis."""
    for found in formulas_for(line):
        if found.order == 0 and any(found.next):
            if found.start:
                yield from _along(instance(line, {N: N + found.start}))
            yield Conjecture(found.claim(line), f"a guessed {found.kind} along a line")


def _changes_of_basis(table: Concept) -> Iterator[Question]:
    """A row may be the coefficients of a power, or of a falling or rising factorial, in one of those bases."""

    def polynomials(degree: Term) -> list[Term]:
        falling, rising = (op("binomial", top, degree) * op("factorial", degree) for top in (M, M + degree - 1))
        return [power(M, degree), falling, rising]

    library = (*polynomials(N), power(M + 1, N), *products([power(-1, N)], polynomials(N)))
    for basis in (*polynomials(K), op("binomial", M + K, N)):
        targets = tuple(total(product([sign, basis, apply(table, N, K)])) for sign in (ONE, SIGN))
        yield Question(targets, library, "a row as a change of basis", most_terms=1)


def _unrollings(table: Concept) -> Iterator[Question]:
    """A recursion that is unrolled down a diagonal or a column weights the entries there by its own coefficients."""
    diagonal, column = apply(table, M + K, K), apply(table, K, M)
    falling = op("factorial", N) / op("factorial", K)
    library = apply(table, M + N + 1, N), apply(table, N + 1, M + 1)
    for summand in (K * diagonal, (M + K) * diagonal, power(M + 1, N - K) * column, falling * column):
        yield Question((total(summand),), library, "a recursion unrolled", most_terms=1)


def _inversions(table: Concept) -> Iterator[Question]:
    """An entry as an alternating sum: of powers, as by inclusion and exclusion, or of the entries that it goes into."""
    sign, entry = power(-1, N), apply(table, N, M)
    later = apply(table, K + 1, M + 1) * op("binomial", N, K), apply(table, N + 1, K + 1) * op("binomial", K, M)
    library = *products([sign, power(-1, M)], [entry]), product([sign, op("factorial", N), apply(table, M, N)])
    for summand in (op("binomial", N, K) * power(K, M), *later):
        yield Question((total(product([SIGN, summand])),), library, "an inverted sum", most_terms=1)


def _neighbours(table: Concept) -> Iterator[Question]:
    """How an entry follows from those beside it, with constant coefficients and then with linear ones."""
    here, right, below, across = (apply(table, N + i, M + j) for i in (0, 1) for j in (0, 1))
    weights: list[Term] = [ONE, M + 1, N + 1, N - M, N + 1 - M]
    origin, needs = "a relation between neighbouring entries", frozenset([table])
    yield Question((across,), tuple(products(weights, [here, right, below])), origin, needs, 2)
    for entry in (across, right):
        yield Question(((M + 1) * entry,), tuple(products(weights, [here])), origin, needs, 1)


def _summands(table: Concept, depth: int) -> Iterator[Term]:
    for row, column, factor in itertools.product(ROWS, COLUMNS, WEIGHTS):
        entry = apply(table, row, column)
        for second, cost in ((ONE, 0), (entry, 1), (apply(table, row, column + 1), 3)):
            if max(1, ROWS[row] + COLUMNS[column] + WEIGHTS[factor] + cost) == depth + 1:
                yield product([factor, entry, second])


def _across(table: Concept, depth: int) -> Iterator[Question]:
    """Sums with further variables, each sought as one entry of the table near a simple place, or as one power."""
    places = itertools.product([N, M, M + N, M + R], [M, N], (0, 1), (0, 1))
    entries = [apply(table, row + i, column + j) for row, column, i, j in places]
    library = (*products([ONE, power(-1, N), power(2, N - M)], entries), *(power(X + step, N) for step in (-1, 1)))
    walks = {apply(table, *place): cost for place, cost in WALKS.items()}
    factors = {ONE: 0, power(X, K): 0, SIGN: 1}
    pairs = itertools.product(walks, factors)
    summands = [(product([factor, entry]), factors[factor] + walks[entry]) for entry, factor in pairs]
    summands += [(a * b, 1) for a, b in itertools.combinations(walks, 2) if apply(table, M + 1, K) not in (a, b)]
    summands += [(op("binomial", N, K) * entry, 2) for entry in walks if table != "binomial"]
    for summand, cost in summands:
        if cost == depth and variables_of(total(summand)) != (N,):
            yield Question((total(summand),), library, "a sum across a table", most_terms=1)
