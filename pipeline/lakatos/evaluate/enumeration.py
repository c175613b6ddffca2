"""The small values of a sort, the smallest first."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import count

from lakatos.evaluate.values import Built, Datum, Table
from lakatos.kernel.sorts import Arrow, Data, ListOf, Scalar, Sort, constructors, is_integer


def small_values(sort: Sort) -> Iterator[Datum]:
    """Each value once, and every value in time, but for irrational numbers and functions that are not constant."""
    most = _largest_size(sort)
    for size in count() if most is None else range(most + 1):
        yield from _of_size(sort, size)


def small_tuples(sorts: Sequence[Sort]) -> Iterator[tuple[Datum, ...]]:
    """One value of each sort, by the sum of their sizes."""
    largest = [_largest_size(sort) for sort in sorts]
    for size in count() if None in largest else range(sum(most or 0 for most in largest) + 1):
        yield from _tuples_of_size(sorts, size)


def _of_size(sort: Sort, size: int) -> Iterator[Datum]:
    """An integer's size is its absolute value. A constructor that has fields adds 1 to their sizes."""
    if isinstance(sort, Scalar):
        yield from numbers_of_size(sort, size)
    elif isinstance(sort, Arrow):
        yield from (Table({}, value) for value in _of_size(sort.result, size))
    else:
        for constructor in constructors(sort):
            for fields in _tuples_of_size(constructor.fields, size - 1 if constructor.fields else size):
                yield Built(constructor, fields) if isinstance(sort, Data) else _list(*fields)


def _tuples_of_size(sorts: Sequence[Sort], size: int) -> Iterator[tuple[Datum, ...]]:
    """One value of each sort, with sizes that add up to this."""
    if not sorts:
        if size == 0:
            yield ()
        return
    least = 0 if sorts[1:] else max(size, 0)  # the last takes all that is left
    for own in range(least, size + 1):
        for first in _of_size(sorts[0], own):
            yield from ((first, *rest) for rest in _tuples_of_size(sorts[1:], size - own))


def _largest_size(sort: Sort, within: tuple[Sort, ...] = ()) -> int | None:
    """`None` unless the sort has finitely many values."""
    if isinstance(sort, Arrow):
        return _largest_size(sort.result)
    if isinstance(sort, Scalar | ListOf) or sort in within:
        return None
    sizes = [[_largest_size(field, (*within, sort)) for field in each.fields] for each in sort.constructors]
    if any(None in row for row in sizes):
        return None
    return max(1 + sum(size or 0 for size in row) for row in sizes)


def _list(*fields: Datum) -> Datum:
    match fields:
        case (head, tuple() as tail):
            return (head, *tail)
    return ()


def numbers_of_size(sort: Scalar, size: int) -> Iterator[int | Fraction]:
    if size == 0:
        yield 0
    most_below = min(size, 1) if is_integer(sort) else size
    for below in range(1, most_below + 1):
        above = size + 1 - below
        if math.gcd(above, below) == 1:
            value = above if below == 1 else Fraction(above, below)
            yield from (value,) if sort is Scalar.NAT else (value, -value)
