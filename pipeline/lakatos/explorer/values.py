"""A claim at its first points: a table of what its sides come to, and a plot if it has one variable."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from itertools import count, islice, product

from lakatos.evaluate.evaluator import QUICK, Algebraic, Compiled, NoValueError, UndefinedError, Value, compile_term
from lakatos.evaluate.spelling import abridged
from lakatos.kernel.sorts import Scalar, Sort
from lakatos.kernel.terms import Num, Op, Term, Var, op
from lakatos.language.sequent import Sequent

_ROWS = 10
_TRIES = 600
_WORK = 10 * QUICK
_MOST_VARIABLES = 8
_MOST_COLUMNS = 4
_LONGEST = 28

Cell = Value | bool | str
"""A string says why there is no value."""


@dataclass(frozen=True)
class Row:
    point: Sequence[Value]
    cells: Sequence[Cell]
    holds: Cell


@dataclass(frozen=True)
class Table:
    variables: Sequence[Var]
    columns: Sequence[Term]
    rows: Sequence[Row]


def first_values(claim: Term, counterexample: Mapping[str, str] | None = None) -> Table | None:
    """The simplest points that meet the hypotheses, and then the counterexample. The work is bounded."""
    sequent = Sequent.of(claim)
    variables, columns = sequent.variables, _columns(sequent.conclusion)
    if len(variables) > _MOST_VARIABLES:
        return None
    try:
        compiled = [
            [compile_term(term, variables, allowance=QUICK) for term in terms]
            for terms in (sequent.hypotheses, (*columns, sequent.conclusion))
        ]
    except NoValueError:
        return None
    work = 0

    def cell(function: Compiled, point: Sequence[Value]) -> Cell:
        nonlocal work
        try:
            value: Cell = function(*point)
        except NoValueError as error:
            value = "undefined" if isinstance(error, UndefinedError) else "not computed"
        work += function.spent
        return value

    def row(point: Sequence[Value]) -> Row:
        *cells, holds = (cell(function, point) for function in compiled[1])
        return Row(point, cells, holds)

    rows: list[Row] = []
    for point in islice(_points(variables), _TRIES):
        if len(rows) == _ROWS or work > _WORK:
            break
        if all(cell(hypothesis, point) is True for hypothesis in compiled[0]):
            rows.append(row(point))
    with suppress(ValueError):  # an irrational counterexample is only told in words
        point = tuple(_exact(Fraction(value)) for value in (counterexample or {}).values())
        if point and all(point != each.point for each in rows):
            rows.append(row(point))
    known = [each for each in rows if any(cell != "not computed" for cell in (*each.cells, each.holds))]
    return Table(variables, columns, sorted(known, key=lambda each: tuple(each.point))) if known else None


def spelt(cell: Cell) -> str:
    if isinstance(cell, bool | str):
        return str(cell).lower()
    if isinstance(cell, Algebraic):
        with suppress(OverflowError):
            return f"≈ {float(cell):.6g}".replace("-", "−")
        return f"≈ {spelt(math.floor(cell))}"
    return abridged(cell, _LONGEST).replace("-", "−")


def _columns(conclusion: Term) -> Sequence[Term]:
    terms: Sequence[Term]
    match conclusion:
        case Op("not", (inner,)):
            return _columns(inner)
        case Op("dvd", (divisor, multiple)):
            terms = divisor, multiple, op("div", multiple, divisor)
        case Op("congruent", (left, right, modulus)):
            terms = left, right, op("mod", left, modulus)
        case Op("eq" | "ne", (Op("mod", (whole, _)) as left, right)):
            terms = whole, left, right
        case Op(_, args):
            terms = args
        case _:
            terms = ()
    return [term for term in dict.fromkeys(terms) if not isinstance(term, Num | Var)][:_MOST_COLUMNS]


def _exact(value: Fraction) -> Value:
    return value.numerator if value.denominator == 1 else value


def _nth(sort: Sort, index: int) -> Value:
    """0, 1, 2, ... for `nat`; the signs alternate for the other types, and every other pair of fractions is halves."""
    if sort is Scalar.NAT:
        return index
    size, sign = (index + 1) // 2, 1 if index % 2 else -1
    return sign * size if sort is Scalar.INT else _exact(Fraction(sign * size, 2))


def _points(variables: Sequence[Var]) -> Iterator[tuple[Value, ...]]:
    """In shells of growing size."""
    for shell in count() if variables else [0]:
        for indices in product(range(shell + 1), repeat=len(variables)):
            if shell == max(indices, default=0):
                yield tuple(_nth(var.sort, index) for var, index in zip(variables, indices, strict=True))


@dataclass(frozen=True)
class Plot:
    """Coordinates run from 0 to 1, rightwards and upwards."""

    series: Mapping[int, Sequence[tuple[float, float]]]
    """By the index of a column."""
    across: Sequence[tuple[float, str]]
    up: Sequence[tuple[float, str]]
    logarithmic: bool


def plot(table: Table) -> Plot | None:
    """The first two columns of numbers, on a scale that is logarithmic away from zero if they range widely."""
    if len(table.variables) != 1:
        return None
    series = {
        index: points
        for index in range(len(table.columns))
        if len(points := [(x, y) for row in table.rows[:_ROWS] for x, y in _pair(row.point[0], row.cells[index])]) > 3
    }
    series = dict(islice(series.items(), 2))
    xs, ys = ([point[axis] for points in series.values() for point in points] for axis in (0, 1))
    if not series or min(ys) == max(ys) or min(xs) == max(xs):
        return None
    logarithmic = max(map(abs, ys)) > 2000

    def across(x: float) -> float:
        return (x - min(xs)) / (max(xs) - min(xs))

    def up(y: float) -> float:
        low, value, high = (math.asinh(each) if logarithmic else each for each in (min(ys), y, max(ys)))
        return (value - low) / (high - low or 1)

    levels = {min(ys), max(ys)} | ({0.0} if 0.12 < up(0) < 0.88 else set())
    return Plot(
        {index: [(across(x), up(y)) for x, y in points] for index, points in series.items()},
        [(across(x), _tick(x)) for x in (min(xs), max(xs))],
        [(up(y), _tick(y)) for y in sorted(levels)],
        logarithmic,
    )


def _pair(x: Value, y: Cell) -> Iterator[tuple[float, float]]:
    if not isinstance(y, bool | str):
        with suppress(OverflowError):
            yield float(x), float(y)


def _tick(value: float) -> str:
    return (f"{value:.6g}" if value == round(value) and abs(value) < 1e6 else f"{value:.3g}").replace("-", "−")
