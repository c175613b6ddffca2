"""Linear algebra on columns of values. Searches run modulo one large prime; what they find is then solved exactly."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import TypeAlias

from flint import fmpz_mat, nmod_mat

from lakatos.conjecture.writing import Rational

PRIME = 2**61 - 2373
"""A safe prime, so that no small number has powers of short period."""

Column: TypeAlias = Sequence[int]


def residue(value: Rational) -> int:
    if isinstance(value, int):
        return value % PRIME
    return value.numerator * pow(value.denominator, PRIME - 2, PRIME) % PRIME


def echelon(columns: Sequence[Column]) -> tuple[list[int], list[list[int]]]:
    """The places of the columns that no earlier ones span, and the coordinates of every column over those."""
    reduced, rank = nmod_mat([list(column) for column in columns], PRIME).transpose().rref()
    rows = [[int(entry) for entry in row] for row in reduced.tolist()[:rank]]
    pivots = [next(place for place, entry in enumerate(row) if entry) for row in rows]
    return pivots, [[row[place] for row in rows] for place in range(len(columns))]


def rank(rows: Sequence[Column]) -> int:
    return int(nmod_mat([list(row) for row in rows], PRIME).rank())


def null_vector(rows: Sequence[Sequence[Rational]]) -> list[int] | None:
    """The coprime whole numbers that annihilate every row, if there are such and, up to sign, no others."""
    scales = [math.lcm(*(entry.denominator for entry in row)) for row in rows]
    whole = [[int(entry * scale) for entry in row] for row, scale in zip(rows, scales, strict=True)]
    kernel, nullity = fmpz_mat(whole).nullspace()
    if nullity != 1:
        return None
    vector = [int(kernel[place, 0]) for place in range(kernel.nrows())]
    common = math.gcd(*vector)
    return [entry // common for entry in vector]


def solve(columns: Sequence[Sequence[Rational]], target: Sequence[Rational]) -> list[Fraction] | None:
    """The one way to write the target as a combination of the columns, if there is just one."""
    vector = null_vector(list(zip(*columns, target, strict=True)))
    return [Fraction(-entry, vector[-1]) for entry in vector[:-1]] if vector and vector[-1] else None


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
