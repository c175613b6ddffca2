"""Values of terms at sample points, and the exact linear algebra that finds relations among them."""

from __future__ import annotations

import math
import random
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from itertools import islice, product

from flint import fmpz_mat

from lakatos.evaluate.evaluator import QUICK, NoValueError, compile_term
from lakatos.kernel.terms import Term, Var

Column = Sequence[int]

_MOST_BITS = 12_000
_LARGEST_GRID = 20_000
_MOST_MISSES = 8
_SPARE_ROWS = 4
"""A relation is believed only if it fits this many more samples than it takes to determine it."""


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

    def where(self, condition: Term) -> Samples:
        holds = compile_term(condition, self.variables, allowance=QUICK)
        return Samples(self.variables, [point for point in self.points if _value(holds, point)])

    def where_valued(self, term: Term) -> Samples:
        """Without the points at which the term has no affordable value. It gives up after a few of those."""
        compute, points, misses = compile_term(term, self.variables, allowance=QUICK), [], 0
        for point in self.points:
            if _value(compute, point) is not None:
                points.append(point)
            elif (misses := misses + 1) > _MOST_MISSES:
                break
        return Samples(self.variables, points)

    def column(self, term: Term) -> list[int]:
        if term not in self._columns:
            self._columns[term] = values = []
            compute = compile_term(term, self.variables, allowance=QUICK)
            for point in self.points:
                if (value := _value(compute, point)) is None:
                    break
                values.append(value)
        return self._columns[term]


def _value(compute: Callable[..., object], point: Sequence[int]) -> int | None:
    try:
        value = compute(*point)
    except NoValueError:
        return None
    return value if isinstance(value, int) and value.bit_length() <= _MOST_BITS else None


def relations(columns: Sequence[Column]) -> list[list[int]]:
    """Coprime coefficients that give each column that depends on earlier ones in terms of the independent ones.

    Nothing, if there are too few samples to tell.
    """
    rows, pivots = _echelon(columns)
    if len(pivots) + _SPARE_ROWS > min(map(len, columns)):
        return []
    found = []
    for index in (index for index in range(len(columns)) if index not in pivots):
        vector = [Fraction(position == index) for position in range(len(columns))]
        for row, pivot in zip(rows, pivots, strict=True):
            vector[pivot] = -Fraction(row[index], row[pivot])
        scale = math.lcm(*(entry.denominator for entry in vector))
        found.append([int(entry * scale) for entry in vector])
    return found


def integer_combination(columns: Sequence[Column], target: Column) -> list[int] | None:
    """Integers with which the columns add up to the target."""
    rows, _ = _echelon([*columns, target])
    rank, count = len(rows), len(columns)
    tagged = [[row[i] for row in rows] + [int(i == count - 1 - j) for j in range(count)] for i in range(count)]
    rest = [row[count] for row in rows] + [0] * count
    for basis in fmpz_mat(tagged).hnf().tolist():
        lead = next(place for place, entry in enumerate(basis) if entry)
        times = rest[lead] // int(basis[lead]) if lead < rank else -(-rest[lead] // int(basis[lead]))
        rest = [a - times * int(b) for a, b in zip(rest, basis, strict=True)]
    return None if any(rest[:rank]) else [-entry for entry in reversed(rest[rank:])]


def _echelon(columns: Sequence[Column]) -> tuple[list[list[int]], list[int]]:
    table = list(zip(*columns, strict=False))
    if not table:
        return [], []
    reduced, _, rank = fmpz_mat(table).rref()
    rows = [[int(entry) for entry in row] for row in reduced.tolist()[:rank]]
    rows = [[entry // divisor for entry in row] for row in rows for divisor in [math.gcd(*row)]]
    return rows, [next(place for place, entry in enumerate(row) if entry) for row in rows]


def eventual_period(values: Sequence[object], longest_prefix: int = 6) -> tuple[int, int] | None:
    """The least period that the values show at least twice over, and the length of the prefix before it sets in."""
    for period in range(1, (len(values) - longest_prefix) // 2 + 1):
        breaks = [index for index in range(len(values) - period) if values[index] != values[index + period]]
        if (prefix := max(breaks, default=-1) + 1) <= longest_prefix:
            return period, prefix
    return None
