"""Linear dependence of polynomials, over the field of fractions in some of their generators, the scalars.

Which columns and rows matter is read off at one point modulo a prime. Only that small system is solved exactly. An
unlucky point costs a proof and no more, as the answer is checked.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from functools import reduce

from flint import fmpq

from lakatos.algebra.linear import echelon, residue
from lakatos.algebra.ring import Exponents, Polynomial, content, least_multiple
from lakatos.evaluate.rationals import from_flint, to_flint


def dependence(
    columns: Sequence[Polynomial], scalars: Collection[int], spend: Callable[[int], None]
) -> list[Polynomial] | None:
    """Coefficients, with no common factor, of a combination that is 0 and includes the last column.

    It draws on the earliest columns that will do. `spend` is told of the work as it goes.
    """
    context = columns[0].context()
    spend(sum(map(len, columns)) // 8)
    samples, others = _samples(columns, scalars)
    rows = list(dict.fromkeys(row for sample in samples for row in sample))
    pivots, coordinates = echelon([[sample.get(row, 0) for row in rows] for sample in samples])
    last = len(columns) - 1
    if last in pivots:
        return None
    support = [column for column, weight in zip(pivots, coordinates[last], strict=True) if weight]
    regular, _ = echelon([[samples[column].get(row, 0) for column in support] for row in rows])
    chosen = [rows[index] for index in regular]
    system = zip(*(_coefficients(columns[column], chosen, others) for column in (*support, last)), strict=True)
    solution = _kernel([list(row) for row in system], context.constant(1), spend)
    found = dict(zip((*support, last), solution, strict=True))
    if sum(coefficient * columns[column] for column, coefficient in found.items()) != 0:
        return None
    return [found.get(column, context.constant(0)) for column in range(len(columns))]


def independent(columns: Sequence[Polynomial]) -> list[int]:
    """The positions of those that are not rational combinations of earlier ones."""
    samples, _ = _samples(columns, ())
    rows = dict.fromkeys(row for sample in samples for row in sample)
    return echelon([[sample.get(row, 0) for row in rows] for sample in samples])[0]


def _samples(columns: Sequence[Polynomial], scalars: Collection[int]) -> tuple[list[dict[Exponents, int]], list[int]]:
    """Each column with numbers for the scalars, by the powers of the other generators; and which those are."""
    degrees = zip(*(column.degrees() for column in columns), strict=True)
    used = [index for index, each in enumerate(degrees) if max(each) > 0]
    point: dict[str | int, int] = {index: _scattered(index) for index in used if index in scalars}
    others = [index for index in used if index not in scalars]
    return [_sampled(column.subs(point) if point else column, others) for column in columns], others


def _scattered(index: int) -> int:
    """A number that is the same in every run, and bears no simple relation to those of other indices."""
    return pow(index + 3, 37, 1_000_003)


def _sampled(polynomial: Polynomial, others: Sequence[int]) -> dict[Exponents, int]:
    return {
        tuple(int(powers[index]) for index in others): residue(from_flint(value))
        for powers, value in polynomial.terms()
    }


def _coefficients(polynomial: Polynomial, rows: Sequence[Exponents], others: Sequence[int]) -> list[Polynomial]:
    """The coefficient, in the scalars, of each of these monomials in the others."""
    parts: dict[Exponents, dict[Exponents, fmpq]] = {row: {} for row in rows}
    for powers, value in polynomial.terms():
        if (part := parts.get(tuple(int(powers[index]) for index in others))) is not None:
            rest = list(powers)
            for index in others:
                rest[index] = 0
            part[tuple(rest)] = value
    return [polynomial.context().from_dict(parts[row]) for row in rows]


def _kernel(rows: list[list[Polynomial]], one: Polynomial, spend: Callable[[int], None]) -> list[Polynomial]:
    """The solution of a regular system with one more column than rows, by elimination without fractions."""
    size = len(rows)
    for column in range(size):
        best = min((row for row in range(column, size) if rows[row][column]), key=lambda r: sum(map(len, rows[r])))
        rows[column], rows[best] = rows[best], rows[column]
        pivot = rows[column]
        for index, row in enumerate(rows):
            if index != column and row[column]:
                common = pivot[column].gcd(row[column])
                spend(size // 4 + sum(map(len, row)) * len(pivot[column]) // 400)
                a, b = pivot[column] / common, row[column] / common
                rows[index] = _primitive([a * x - b * y for x, y in zip(row, pivot, strict=True)])
    scale = least_multiple([one, *(row[index] for index, row in enumerate(rows))])
    return _primitive([*(-row[size] * (scale / row[index]) for index, row in enumerate(rows)), scale])


def _primitive(row: list[Polynomial]) -> list[Polynomial]:
    common = reduce(lambda a, b: a if a.is_one() else a.gcd(b), sorted(filter(None, row), key=len))
    row = [entry / common for entry in row]
    unit = content(*row) * (-1 if row[-1].leading_coefficient() < 0 else 1)
    return [entry / to_flint(unit) for entry in row]
