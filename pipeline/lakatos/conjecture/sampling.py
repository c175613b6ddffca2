"""Values of terms on grids of points. Everything is cached, as many candidates share their parts."""

from __future__ import annotations

import itertools
import operator
import random
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache, partial
from typing import Any, NamedTuple, TypeAlias

from lakatos.algebra.operations import calls_of
from lakatos.algebra.writing import closed
from lakatos.evaluate.evaluator import QUICK, Compiled, TooCostlyError, UndecidedError, UndefinedError, compile_term
from lakatos.evaluate.rationals import Rational
from lakatos.kernel.sorts import Scalar, width
from lakatos.kernel.terms import Binder, Call, Function, Num, Op, Span, Term, Var, free_variables, op, operands
from lakatos.language.sequent import Sequent

_MOST_BITS = 12_000
_TABULATED = {1: 600, 2: 128}
"""For a definition of one argument and of two, the index below which its values are kept in a table."""
_MOST_SUMMANDS = 6_000
"""Over all points. The evaluator does a longer sum, as it keeps partial sums and stops when the cost is too high."""
_SHORT = 400
"""Few columns with more values than these are kept, as they would fill the memory."""
_SUPPORT = 5
"""At fewer points than these, a claim may well hold by chance."""
_SIDES = {0: 1, 1: 48, 2: 15, 3: 7, 4: 4}
"""The side of a box for each number of variables, so that it has a few hundred points at most."""
_TOO_MUCH = Fraction(0)
"""Stands, by its identity, for a value that is too large or too costly."""
_RATIONAL = (Scalar.NAT, Scalar.INT, Scalar.RAT)
_POINTWISE: dict[str, Callable[[Any, Any], Any]] = {
    name: getattr(operator, name) for name in ("add", "sub", "mul", "eq", "ne", "lt", "le", "gt", "ge")
}

Values: TypeAlias = tuple[Rational | None, ...]
"""`None` where a term has no rational value; a truth value counts as 0 or 1. It stops where the cost gets too high."""


@dataclass(frozen=True, eq=False)
class Grid:
    """Points for some variables, the cheapest first. Each grid is made once, so it hashes by identity."""

    variables: tuple[Var, ...]
    points: tuple[tuple[int, ...], ...]


@lru_cache(maxsize=256)
def line(var: Var, length: int) -> Grid:
    return Grid((var,), tuple((n,) for n in range(length)))


@lru_cache(maxsize=256)
def scatter(variables: tuple[Var, ...], count: int) -> Grid:
    """Points in general position, for fitting: none has a 0, and small ones are among them."""
    if len(variables) == 1 and variables[0].sort is Scalar.NAT:
        return Grid(variables, tuple((n,) for n in range(1, count + 1)))
    chance = random.Random(count)
    points: set[tuple[int, ...]] = set()
    while len(points) < count:
        top = 3 + (len(points) if len(variables) == 1 else len(points) // 5)
        signs = [1 if var.sort is Scalar.NAT else chance.choice((1, 1, -1)) for var in variables]
        points.add(tuple(sign * chance.randint(1, top) for sign in signs))
    return _ascending(variables, points)


@lru_cache(maxsize=256)
def box(variables: tuple[Var, ...]) -> Grid:
    """Every small point, for checking."""
    side = _SIDES.get(len(variables), 3)
    ranges = [range(side) if var.sort is Scalar.NAT else range(-(side // 2), side - side // 2) for var in variables]
    return _ascending(variables, itertools.product(*ranges))


def _ascending(variables: tuple[Var, ...], points: Iterable[tuple[int, ...]]) -> Grid:
    return Grid(variables, tuple(sorted(points, key=lambda point: (sum(map(abs, point)), point))))


def sample(term: Term, grid: Grid) -> Values:
    return _short_column(term, grid) if len(grid.points) <= _SHORT else _long_column(term, grid)


def _column(term: Term, grid: Grid) -> Values:
    """A strict operation works on the cached values of its arguments. The evaluator does each step, and all else."""
    match term:
        case Num(value):
            return (value,) * len(grid.points)
        case Var():
            return tuple([point[grid.variables.index(term)] for point in grid.points])
        case Op(name, (left, right)) if name in _POINTWISE and left.sort in _RATIONAL and right.sort in _RATIONAL:
            combine, pairs = _POINTWISE[name], zip(sample(left, grid), sample(right, grid), strict=False)
            return tuple([None if a is None or b is None else _plain(combine(a, b)) for a, b in pairs])
        case Op(_, args) | Call(_, args) if args and all(arg.sort in _RATIONAL for arg in args):
            step = _step(term.name if isinstance(term, Op) else term.function, len(args))
            return _run(step, zip(*(sample(arg, grid) for arg in args), strict=False))
        case Binder("sum", index, Span(low, high), body) if body.sort in _RATIONAL:
            if (ranges := _ranges(index, low, high, grid)) is not None:
                return _totals(sample(body, ranges.summands), ranges.lengths)
    return _run(partial(_attempt, compile_term(term, grid.variables, allowance=QUICK)), grid.points)


_short_column = lru_cache(maxsize=1 << 14)(_column)
_long_column = lru_cache(maxsize=1 << 8)(_column)


class _Ranges(NamedTuple):
    summands: Grid
    """Each point of a grid, with each value that the index of a sum takes there."""
    lengths: tuple[int, ...]


@lru_cache(maxsize=64)
def _ranges(index: Var, low: Term, high: Term, grid: Grid) -> _Ranges | None:
    """Sums over one range share a grid, and so the values of their common factors."""
    spans = []
    for first, last in zip(sample(low, grid), sample(high, grid), strict=False):
        if not isinstance(first, int) or not isinstance(last, int) or last - first > _MOST_SUMMANDS:
            return None
        spans.append(range(first, last + 1))
    if index in grid.variables or sum(map(len, spans)) > _MOST_SUMMANDS:
        return None
    points = tuple((*point, value) for point, span in zip(grid.points, spans, strict=False) for value in span)
    return _Ranges(Grid((*grid.variables, index), points), tuple(map(len, spans)))


def _totals(summands: Values, lengths: Sequence[int]) -> Values:
    totals: list[Rational | None] = []
    for start, end in itertools.pairwise(itertools.accumulate(lengths, initial=0)):
        if end > len(summands):
            break
        defined = [value for value in summands[start:end] if value is not None]
        totals.append(_plain(sum(defined)) if len(defined) == end - start else None)
    return tuple(totals)


def _run(step: Callable[..., Rational | None], points: Iterable[tuple[Rational | None, ...]]) -> Values:
    values: list[Rational | None] = []
    for point in points:
        value = None if None in point else step(*point)
        if value is _TOO_MUCH:
            break
        values.append(value)
    return tuple(values)


def _attempt(compute: Callable[..., Any], *point: Any) -> Rational | None:
    try:
        value = compute(*point)
    except UndefinedError:
        return None
    except (TooCostlyError, UndecidedError):
        return _TOO_MUCH
    if not isinstance(value, int | Fraction):
        return None
    return _TOO_MUCH if max(abs(value.numerator), value.denominator).bit_length() > _MOST_BITS else value


@lru_cache(maxsize=256)
def _step(operation: Function | str, arity: int) -> Callable[..., Rational | None]:
    """One operation, memoised. Whether a value costs too much must not depend on what was asked before.

    So a sequence or a triangle is tabulated in a fixed order, and anything else is worked out afresh.
    """
    variables = tuple(Var(f"x{place}", Scalar.RAT) for place in range(arity))
    term = Op(operation, variables) if isinstance(operation, str) else Call(operation, variables)
    afresh = compile_term(term, variables, allowance=QUICK)
    table = _Table(compile_term(term, variables, allowance=QUICK)) if _is_tabulated(operation) else None

    @lru_cache(maxsize=1 << 12)
    def step(*args: Rational) -> Rational | None:
        if table is not None and all(isinstance(arg, int) and 0 <= arg < _TABULATED[arity] for arg in args):
            value = table.at(args)
            if value is not _TOO_MUCH or arity == 1:  # beyond a costly entry of a triangle there may be cheap ones
                return value
        afresh.forget()
        return _attempt(afresh, *args)

    return step


def _is_tabulated(operation: Function | str) -> bool:
    """Only a recursion makes it worth computing entries of a triangle that nobody asked for."""
    if isinstance(operation, str):
        return False
    recurs = any(calls_of(equation.body, [operation]) for equation in operation.equations)
    return len(operation.parameters) == 1 or (recurs and operation.parameters == (Scalar.NAT, Scalar.NAT))


class _Table:
    """Values in the order of their largest argument, each cheap given those before it, up to one that is not."""

    def __init__(self, compute: Compiled) -> None:
        self._compute, self._next, self._is_cut_short = compute, 0, False
        self._values: dict[tuple[Rational, ...], Rational | None] = {}

    def at(self, args: tuple[Rational, ...]) -> Rational | None:
        while self._next <= max(args) and not self._is_cut_short:
            self._extend(self._next)
            self._next += 1
        return self._values.get(args, _TOO_MUCH)

    def _extend(self, top: int) -> None:
        edge: list[tuple[int, ...]] = [(top,)]
        if len(self._compute.variables) == 2:
            edge = [*((row, top) for row in range(top)), *((top, column) for column in range(top + 1))]
        for args in edge:
            self._values[args] = _attempt(self._compute, *args)
            if self._values[args] is _TOO_MUCH:
                self._is_cut_short = True
                return


def _plain(value: Rational) -> Rational:
    return value if isinstance(value, int) or value.denominator != 1 else value.numerator


def variables_of(*terms: Term) -> tuple[Var, ...]:
    return tuple(
        sorted({var for term in terms for var in free_variables(term)}, key=lambda var: (var.name, width(var.sort)))
    )


def parts(claim: Term) -> tuple[tuple[Var, ...], tuple[Term, ...], Term]:
    """The variables of a claim's sequent, its hypotheses with each `and` taken apart, and its conclusion."""
    sequent = Sequent.of(claim)
    hypotheses = tuple(each for hypothesis in sequent.hypotheses for each in operands("and", hypothesis))
    return sequent.variables, hypotheses, sequent.conclusion


def outcomes(conclusion: Term, hypotheses: Sequence[Term] = ()) -> list[tuple[tuple[int, ...], bool]]:
    """The small points that meet the hypotheses, each with whether the conclusion is defined and true there."""
    grid = box(variables_of(conclusion, *hypotheses))
    columns = [sample(part, grid) for part in (*hypotheses, conclusion)]
    return [(point, bool(last)) for point, *met, last in zip(grid.points, *columns, strict=False) if all(met)]


def holds(conclusion: Term, *hypotheses: Term, support: int = _SUPPORT) -> bool:
    """Whether it is true at every small point that meets the hypotheses, of which there are at least `support`."""
    results = outcomes(conclusion, hypotheses)
    return len(results) >= support and all(result for _, result in results)


def guarded(conclusion: Term, *hypotheses: Term, most: int = 2) -> Term | None:
    """The claim, with the least thresholds `n >= t` that make it true at all small points, if any up to `most` do."""
    variables = variables_of(conclusion, *hypotheses)
    results = outcomes(conclusion, hypotheses)
    failures = [point for point, result in results if not result]
    if len(results) - len(failures) < _SUPPORT or len(failures) > len(results) // 2:
        return None
    choices = [range(most + 1 if var.sort is Scalar.NAT else 1) for var in variables]
    for bounds in sorted(itertools.product(*choices), key=sum):
        if all(any(bound and value < bound for value, bound in zip(point, bounds, strict=True)) for point in failures):
            guards = [op("ge", var, bound) for var, bound in zip(variables, bounds, strict=True) if bound]
            return closed(conclusion, *guards, *hypotheses)
    return None
