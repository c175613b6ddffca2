"""A term at its first points, for a person to look at."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import count, islice, product
from typing import Any

from lakatos.evaluate.algebraic import canonical
from lakatos.evaluate.enumeration import small_tuples, small_values
from lakatos.evaluate.evaluator import Compiled
from lakatos.evaluate.values import Datum
from lakatos.kernel.errors import NoValueError, UndefinedError
from lakatos.kernel.sorts import Scalar, Sort, is_integer, is_number


@dataclass(frozen=True)
class Gap:
    """Where a table has no value: there is none, or else it was not computed."""

    is_undefined: bool
    cause: str

    def __str__(self) -> str:
        return "undefined" if self.is_undefined else "not computed"


def cell(term: Compiled, point: Sequence[Datum]) -> Any:
    """A `Datum`, a `bool` or a `Gap`."""
    try:
        return term(*point)
    except NoValueError as error:
        return Gap(isinstance(error, UndefinedError), str(error))


def first_points(sorts: Sequence[Sort]) -> Iterator[tuple[Datum, ...]]:
    """Numbers come in shells of growing size, and are evenly spaced. Lists and data come by their size."""
    if not all(map(is_number, sorts)):
        yield from small_tuples(sorts)
        return
    for shell in count() if sorts else [0]:
        columns = [list(islice(_spaced(sort), shell + 1)) for sort in sorts]
        for places in product(range(shell + 1), repeat=len(sorts)):
            if shell == max(places, default=0):
                yield tuple(column[place] for column, place in zip(columns, places, strict=True))


def _spaced(sort: Sort) -> Iterator[Any]:
    """Outwards from 0; by halves, unless they must be integers."""
    whole: Iterator[Any] = small_values(sort if is_integer(sort) else Scalar.INT)
    return whole if is_integer(sort) else (canonical(Fraction(each, 2)) for each in whole)
