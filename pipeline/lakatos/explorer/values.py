"""A claim at its first points: a table of what its sides come to."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any, TypeAlias

from lakatos.evaluate.evaluator import QUICK, Algebraic, Compiled, NoValueError, compile_term
from lakatos.evaluate.spelling import abridged
from lakatos.evaluate.tables import Gap, cell, first_points
from lakatos.evaluate.values import Datum
from lakatos.kernel.sorts import Arrow, is_number
from lakatos.kernel.terms import Call, Num, Op, Term, Var, op
from lakatos.language.read.points import read_point
from lakatos.language.sequent import Sequent

ROWS = 10
_TRIES, _WORK = 600, 10 * QUICK
"""The points that are tried for those rows, and the work on all of them."""
_MOST_VARIABLES = 8
_MOST_COLUMNS = 4
_LONGEST = 28
"""Characters in a cell."""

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
        hypotheses = [compile_term(term, variables, allowance=QUICK) for term in sequent.hypotheses]
        shown = [compile_term(term, variables, allowance=QUICK) for term in (*columns, sequent.conclusion)]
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
    has_function = any(isinstance(sort, Arrow) for sort in sorts)  # the simplest are all constant, and show nothing
    points = () if has_function else islice(first_points(sorts), _TRIES)
    for point in points:
        if len(rows) == ROWS or work > _WORK:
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
