"""A claim at its first points: a table of what its sides come to, and a plot if it has one variable."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice
from typing import Any, TypeAlias

from lakatos.evaluate.evaluator import QUICK, Algebraic, Compiled, NoValueError, Value, compile_term
from lakatos.evaluate.spelling import abridged
from lakatos.evaluate.tables import Gap, cell, first_points
from lakatos.evaluate.values import Datum
from lakatos.kernel.sorts import Arrow, is_number
from lakatos.kernel.terms import Call, Num, Op, Term, Var, op
from lakatos.language.read.points import read_point
from lakatos.language.sequent import Sequent

_ROWS = 10
_TRIES = 600
_WORK = 10 * QUICK
_MOST_VARIABLES = 8
_MOST_COLUMNS = 4
_LONGEST = 28

Cell: TypeAlias = "Datum | bool | Gap"


@dataclass(frozen=True)
class PointRow:
    point: Sequence[Any]
    cells: Sequence[Cell]
    holds: bool | str
    """A string says why it has no truth value."""


@dataclass(frozen=True)
class PointTable:
    variables: Sequence[Var]
    columns: Sequence[Term]
    rows: Sequence[PointRow]


def first_values(claim: Term, counterexample: Mapping[str, str] | None = None) -> PointTable | None:
    """The simplest points that meet the hypotheses, and then the counterexample. The work is bounded."""
    sequent = Sequent.of(claim)
    variables, columns = sequent.variables, _columns(sequent.conclusion)
    if len(variables) > _MOST_VARIABLES:
        return None
    try:
        hypotheses, shown = (
            [compile_term(term, variables, allowance=QUICK) for term in terms]
            for terms in (sequent.hypotheses, (*columns, sequent.conclusion))
        )
    except NoValueError:
        return None
    work = 0

    def paid(term: Compiled, point: Sequence[Datum]) -> Cell:
        nonlocal work
        value: Cell = cell(term, point)
        work += term.spent
        return value

    def row(point: Sequence[Datum]) -> PointRow:
        *cells, holds = (paid(term, point) for term in shown)
        return PointRow(point, cells, str(holds) if isinstance(holds, Gap) else bool(holds))

    rows: list[PointRow] = []
    sorts = [var.sort for var in variables]
    # The simplest functions are all constant, and show nothing.
    for point in () if any(isinstance(sort, Arrow) for sort in sorts) else islice(first_points(sorts), _TRIES):
        if len(rows) == _ROWS or work > _WORK:
            break
        if all(paid(hypothesis, point) is True for hypothesis in hypotheses):
            rows.append(row(point))
    failure = _rational_point(sequent, counterexample or {})
    if failure and all(failure != each.point for each in rows):
        rows.append(row(failure))
    known = [each for each in rows if each.holds != "not computed" or any(map(_is_computed, each.cells))]
    if all(map(is_number, sorts)):
        known.sort(key=lambda each: tuple(each.point))
    return PointTable(variables, columns, known) if known else None


def _is_computed(cell: Cell) -> bool:
    return not isinstance(cell, Gap) or cell.is_undefined


def _rational_point(sequent: Sequent, counterexample: Mapping[str, str]) -> tuple[Datum, ...] | None:
    """An irrational counterexample is only told in words."""
    try:
        point = read_point(list(counterexample.values()), sequent, QUICK)
    except NoValueError:
        return None
    return None if point is None or any(isinstance(value, Algebraic) for value in point) else point


def spelt(cell: Cell | str) -> str:
    if isinstance(cell, bool | str | Gap):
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
        case Op(_, args) | Call(_, args):
            terms = args
        case _:
            terms = ()
    return [term for term in dict.fromkeys(terms) if not isinstance(term, Num | Var)][:_MOST_COLUMNS]


@dataclass(frozen=True)
class Plot:
    """Coordinates run from 0 to 1, rightwards and upwards."""

    series: Mapping[int, Sequence[tuple[float, float]]]
    """By the index of a column."""
    across: Sequence[tuple[float, str]]
    up: Sequence[tuple[float, str]]
    logarithmic: bool


def plot(table: PointTable) -> Plot | None:
    """The first two columns of numbers, on a scale that is logarithmic away from zero if they range widely."""
    if len(table.variables) != 1 or not is_number(table.variables[0].sort):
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
    if isinstance(y, int | Fraction | Algebraic) and not isinstance(y, bool):
        with suppress(OverflowError):
            yield float(x), float(y)


def _tick(value: float) -> str:
    return (f"{value:.6g}" if value == round(value) and abs(value) < 1e6 else f"{value:.3g}").replace("-", "−")
