"""Values of terms at sample points."""

from __future__ import annotations

import math
import operator
import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import chain, islice, product, takewhile

from lakatos.evaluate.evaluator import QUICK, NoValueError, compile_term
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Op, Term, Var

_MOST_BITS = 12_000
"""A longer value ends its column, as it would slow down every fit."""
_LARGEST_GRID = 20_000
"""Of the points from which scattered ones are drawn."""
_MOST_MISSES = 8
_MOST_TRIED = 1500
"""Of the points at which a condition is tested."""


class Samples:
    """The points are in order of cost: a column stops at the first one where its term has no affordable value."""

    def __init__(self, variables: Sequence[Var], points: Sequence[Sequence[int]]) -> None:
        self.variables, self.points = tuple(variables), points
        self._columns: dict[Term, list[int]] = {}

    @staticmethod
    def counting(counter: Var, others: Sequence[Var], count: int, period: int | None = None) -> Samples:
        """The counter runs up from 0, starting again after each `period`, while the others take scattered values."""
        chance = random.Random(0)
        points = [(i % (period or count), *(chance.randint(-9, 12) for _ in others)) for i in range(count)]
        return Samples((counter, *others), points)

    @staticmethod
    def scattered(variables: Sequence[Var], count: int, least: Mapping[Var, int] = {}) -> Samples:
        """Distinct small points, the smaller first. Each variable starts at 0 or at its `least`."""
        chance, width = random.Random(0), max(4, math.ceil(count ** (1 / max(1, len(variables)))) + 1)
        grid = list(islice(product(range(width), repeat=len(variables)), _LARGEST_GRID))
        chance.shuffle(grid)
        corner = sorted(grid, key=sum)[: count // 3]
        offsets = sorted(list(dict.fromkeys([*corner, *grid]))[:count], key=lambda point: max(point, default=0))
        return Samples(variables, [[least.get(v, 0) + x for v, x in zip(variables, p, strict=True)] for p in offsets])

    @staticmethod
    def meeting(condition: Term, variables: Sequence[Var], count: int) -> Samples:
        """The first points of natural numbers, outwards from 0, at which the condition holds."""
        holds = compile_term(condition, variables, allowance=QUICK)
        shells = (
            (point for point in product(range(radius + 1), repeat=len(variables)) if max(point, default=0) == radius)
            for radius in range(_MOST_TRIED if variables else 1)
        )
        points: list[Sequence[int]] = []
        with suppress(NoValueError):
            for point in islice(chain.from_iterable(shells), _MOST_TRIED):
                if len(points) == count:
                    break
                if holds(*point):
                    points.append(point)
        return Samples(variables, points)

    def where(self, condition: Term) -> Samples:
        holds = compile_term(condition, self.variables, allowance=QUICK)
        return Samples(self.variables, [point for point in self.points if _value(holds, point)])

    def where_valued(self, term: Term) -> Samples:
        """Without the points at which the term has no affordable value. It gives up after a few of those."""
        compute, points, misses = compile_term(term, self.variables, allowance=QUICK), [], 0
        for point in self.points:
            if _value(compute, point) is not None:
                points.append(point)
                continue
            misses += 1
            if misses > _MOST_MISSES:
                break
        return Samples(self.variables, points)

    def column(self, term: Term) -> list[int]:
        if term not in self._columns:
            values = takewhile(lambda value: value is not None and value.bit_length() <= _MOST_BITS, self._values(term))
            self._columns[term] = [value for value in values if value is not None]
        return self._columns[term]

    def full_column(self, term: Term) -> list[int] | None:
        """The column, if it reaches the last point."""
        column = self.column(term)
        return column if len(column) == len(self.points) else None

    def _values(self, term: Term) -> Iterable[int | None]:
        """A basis is mostly products of a few terms, and only those are compiled."""
        match term:
            case Num(value):
                return [value] * len(self.points)
            case Op("mul", (a, b)) if term.sort is Scalar.INT:
                return map(operator.mul, self.column(a), self.column(b))
        compute = compile_term(term, self.variables, allowance=QUICK)
        return (_value(compute, point) for point in self.points)


def _value(compute: Callable[..., object], point: Sequence[int]) -> int | None:
    try:
        value = compute(*point)
    except NoValueError:
        return None
    return value if isinstance(value, int) and value.bit_length() <= _MOST_BITS else None


def eventual_period(values: Sequence[object], longest_prefix: int = 6) -> tuple[int, int] | None:
    """The least period that the values show at least twice over, and the length of the prefix before it sets in."""
    for period in range(1, (len(values) - longest_prefix) // 2 + 1):
        breaks = [index for index in range(len(values) - period) if values[index] != values[index + period]]
        if (prefix := max(breaks, default=-1) + 1) <= longest_prefix:
            return period, prefix
    return None
