"""Linear algebra on columns of numbers. Searches run modulo one large prime; what they find is then solved exactly."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from typing import TypeAlias, TypeVar

from flint import fmpq_mat, fmpz_mat, nmod_mat

from lakatos.evaluate.rationals import Rational

PRIME = 2**61 - 2373
"""A safe prime, so that no small number has powers of short period."""

Column: TypeAlias = Sequence[int]
_Matrix = TypeVar("_Matrix", fmpq_mat, fmpz_mat, nmod_mat)


def residue(value: Rational) -> int:
    if isinstance(value, int):
        return value % PRIME
    return value.numerator * pow(value.denominator, PRIME - 2, PRIME) % PRIME


def row_reduced(matrix: _Matrix) -> tuple[_Matrix, list[int]]:
    """The reduced echelon form, up to one common factor if of integers, and the column in which each row begins."""
    reduced, *_, count = matrix.rref()
    pivots, column = [], 0
    for row in range(count):
        while reduced[row, column] == 0:
            column += 1
        pivots.append(column)
    return reduced, pivots


def echelon(columns: Sequence[Column]) -> tuple[list[int], list[list[int]]]:
    """Modulo the prime: which columns no earlier ones span, and every column's coordinates over those."""
    reduced, pivots = row_reduced(_residues(columns).transpose())
    return pivots, [[int(reduced[row, place]) for row in range(len(pivots))] for place in range(len(columns))]


def rank(rows: Sequence[Column]) -> int:
    """Modulo the prime."""
    return int(_residues(rows).rank())


def _residues(rows: Sequence[Column]) -> nmod_mat:
    return nmod_mat(len(rows), len(rows[0]) if rows else 0, [entry for row in rows for entry in row], PRIME)


def relations(columns: Sequence[Sequence[Rational]]) -> dict[int, list[int]]:
    """For the place of each column that earlier ones span, coprime weights under which the columns add up to 0.

    That column's weight is positive, and the rest are on independent columns. Rows that some column lacks are ignored.
    """
    reduced, pivots = row_reduced(_whole(columns))
    found = {}
    for place in sorted(set(range(len(columns))) - set(pivots)):
        weights = [0] * len(columns)
        weights[place] = int(reduced[0, pivots[0]]) if pivots else 1
        for row, pivot in enumerate(pivots):
            weights[pivot] = -int(reduced[row, place])
        common = math.gcd(*weights) if weights[place] > 0 else -math.gcd(*weights)
        found[place] = [weight // common for weight in weights]
    return found


def _whole(columns: Sequence[Sequence[Rational]]) -> fmpz_mat:
    """The matrix of these columns, with each row cleared of fractions."""
    rows = list(zip(*columns, strict=False))
    scales = [math.lcm(*(entry.denominator for entry in row)) for row in rows]
    entries = [int(entry * scale) for row, scale in zip(rows, scales, strict=True) for entry in row]
    return fmpz_mat(len(rows), len(columns), entries)


def solve(columns: Sequence[Sequence[Rational]], target: Sequence[Rational]) -> list[Fraction] | None:
    """Weights under which the columns add up to the target. They lean on the earliest columns that will do."""
    _, pivots = row_reduced(nmod_mat(_whole([*columns, target]), PRIME))
    if len(columns) in pivots:  # most systems have no solution, and this shows it without huge numbers
        return None
    weights = relations([*columns, target]).get(len(columns))
    return None if weights is None else [Fraction(-weight, weights[-1]) for weight in weights[:-1]]


def solve_in_integers(columns: Sequence[Column], target: Column) -> list[int] | None:
    """Whole weights under which the columns add up to the target, by Hermite's normal form."""
    reduced, pivots = row_reduced(_whole([*columns, target]))
    height, count = len(pivots), len(columns)
    rows = [[int(entry) for entry in row] for row in reduced.tolist()[:height]]
    tagged = [[row[i] for row in rows] + [int(i == count - 1 - j) for j in range(count)] for i in range(count)]
    rest = [row[count] for row in rows] + [0] * count
    for basis in fmpz_mat(tagged).hnf().tolist():
        lead = next(place for place, entry in enumerate(basis) if entry)
        times = rest[lead] // int(basis[lead]) if lead < height else -(-rest[lead] // int(basis[lead]))
        rest = [a - times * int(b) for a, b in zip(rest, basis, strict=True)]
    return None if any(rest[:height]) else [-entry for entry in reversed(rest[height:])]


def solve_modulo(rows: list[list[int]], modulus: int, check: Callable[[], None]) -> list[int] | None:
    """A solution modulo a prime power, where the last column is the right side. Earlier unknowns are preferred.

    Each pivot is an entry that divides all that are left. `check` is called before each is chosen.
    """
    unknowns = len(rows[0]) - 1
    free = list(range(unknowns))
    pivots: list[tuple[int, int, list[int]]] = []
    while rows := [row for row in rows if any(row)]:
        check()
        divisor = math.gcd(modulus, *(row[column] for row in rows for column in free))
        if any(row[-1] % divisor for row in rows):
            return None
        column, row = next((c, row) for c in free for row in rows if math.gcd(row[c], modulus) == divisor)
        inverse = pow(row[column] // divisor, -1, modulus)
        pivot = [entry * inverse % modulus for entry in row]
        for place, each in enumerate(rows):
            times = each[column] // divisor
            rows[place] = [(a - times * b) % modulus for a, b in zip(each, pivot, strict=True)]
        free.remove(column)
        pivots.append((column, divisor, pivot))
    values = [0] * unknowns
    for column, divisor, (*weights, right) in reversed(pivots):
        values[column] = (right - sum(map(operator.mul, weights, values))) % modulus // divisor
    return values


def direction(column: Column) -> tuple[int, ...] | None:
    """Equal for columns that are multiples of each other. `None` for the zero column."""
    lead = next((entry for entry in column if entry), 0)
    if not lead:
        return None
    inverse = pow(lead, -1, PRIME)
    return tuple([entry * inverse % PRIME for entry in column])


def supports(target: Column, columns: Sequence[Column], count: int) -> Iterator[tuple[int, ...]]:
    """Sets of `count` columns that span the target, given that no smaller set does.

    Two columns span the target when they are parallel modulo it, which hashing finds in one pass. For a larger set,
    each column in turn is taken as the first and factored out.
    """
    yield from _supports(target, list(enumerate(columns)), count)


def _supports(target: Column, columns: list[tuple[int, Column]], count: int) -> Iterator[tuple[int, ...]]:
    if not any(target):
        return
    if count == 1:
        nonzero = [(place, column) for place, column in columns if any(column)]
        yield from ((place,) for place, rest in _modulo(target, nonzero, keep_zero=True) if not any(rest))
    elif count == 2:
        parallel: dict[tuple[int, ...] | None, list[int]] = {}
        original = dict(columns)
        for place, rest in _modulo(target, columns):
            group = parallel.setdefault(direction(rest), [])
            yield from ((other, place) for other in group if direction(original[other]) != direction(original[place]))
            group.append(place)
    else:
        for index, (place, column) in enumerate(columns):
            if any(column):
                ((_, reduced),) = _modulo(column, [(0, target)], keep_zero=True)
                later = _modulo(column, columns[index + 1 :])
                yield from ((place, *rest) for rest in _supports(reduced, later, count - 1))


def _modulo(pivot: Column, columns: list[tuple[int, Column]], keep_zero: bool = False) -> list[tuple[int, Column]]:
    """The columns, up to scale, in the quotient by the pivot."""
    row = next(row for row, entry in enumerate(pivot) if entry)
    lead, others = pivot[row], [(other, entry) for other, entry in enumerate(pivot) if other != row]
    reduced: list[tuple[int, Column]] = [
        (place, [(column[other] * lead - entry * column[row]) % PRIME for other, entry in others])
        for place, column in columns
    ]
    return reduced if keep_zero else [(place, column) for place, column in reduced if any(column)]
