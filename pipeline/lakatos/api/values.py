"""`values`: the first values of each definition, or the value of an expression. It needs no Lean and writes nothing."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import islice
from pathlib import Path
from time import monotonic
from typing import Any, NamedTuple

from lakatos.api.inputs import Source, check_limits, definitions_or_expression
from lakatos.errors import InputError
from lakatos.evaluate.evaluator import compile_term
from lakatos.evaluate.metered import OUT_OF_WORK
from lakatos.evaluate.spelling import abridged, spell
from lakatos.evaluate.tables import Gap, cell, first_points
from lakatos.evaluate.values import Datum
from lakatos.kernel.operators import OPERATORS
from lakatos.kernel.plain import plain
from lakatos.kernel.sorts import Domain, Scalar, is_integer, is_number
from lakatos.kernel.terms import Binder, Degree, Function, Op, Term, Var
from lakatos.language.theory import Theory

TERMS, ROWS = 20, 10
"""How many values of a sequence, and rows of a triangle, are given unless a count is."""
_MOST = 1_000_000
_LATEST_START = 100
"""A sequence that is undefined up to here is shown from 0."""
_FIRST_ALLOWANCE, _GROWTH = 2_000_000, 8
"""The work that a value gets at first, and how many times as much at each further try."""
_RATE = 10_000_000
"""Units of the evaluator's work in a second, until this machine has shown its own."""


@dataclass(frozen=True, kw_only=True)
class Values:
    """Of one definition or expression. Its fields are those of `--json`, and values are in the plain spelling."""

    name: str
    """Of the definition; or the expression, as it was read."""
    offset: int | None = None
    """The index of the first value of a sequence, or of the first row of a triangle."""
    values: Sequence[str | None]
    """`None` stands where there is no value. A triangle is read by rows."""
    arguments: Sequence[Sequence[str]] | None = None
    """For each value, unless these are of a sequence or an expression."""
    undefined: str | None = None
    """Why the first value that is missing is so."""
    stopped: str | None = None
    """Why there are fewer values than were asked for."""

    def as_json(self) -> dict[str, Any]:
        return asdict(self)


class _Shown(NamedTuple):
    """A definition at its parameters, or an expression, which has none."""

    name: str
    variables: tuple[Var, ...]
    term: Term

    @property
    def is_indexed(self) -> bool:
        """As a sequence or a triangle is."""
        return len(self.variables) in (1, 2) and all(is_integer(var.sort) for var in self.variables)


def values(
    folder: Path, source: Source, *, count: int | None, offset: int | None, time: float, last: bool = False
) -> Iterator[Values]:
    """`time` is for one definition. `last` asks for the last sequence or triangle alone."""
    check_limits(time=time)
    if count is not None and not 1 <= count <= _MOST:
        raise InputError(f"the count must be from 1 to {_MOST:,}, not {count}")
    given = definitions_or_expression(source, folder)
    shown = list(_definitions(given)) if isinstance(given, Theory) else [_Shown(plain(given), (), given)]
    if last:
        shown = [each for each in shown if each.is_indexed and is_number(each.term.sort)][-1:]
        if not shown:
            raise InputError("there is no sequence here, as `def a(n) = n^2` is, and no triangle")
    for each in shown:
        table = _Table(each, time)
        if not each.is_indexed:
            yield table.at(islice(first_points([var.sort for var in each.variables]), count or TERMS))
        elif len(each.variables) == 1:
            yield table.sequence(offset, count or TERMS)
        else:
            yield table.triangle(offset, count or ROWS)


def _definitions(theory: Theory) -> Iterator[_Shown]:
    """What `explore` names, or else every definition. A power series is shown by its coefficients."""
    for concept in theory.explore:
        if not isinstance(concept, Function):
            declared = OPERATORS[concept]
            if any(domain is not Domain.NUMBER and not domain.whole for domain in declared.domains):
                raise InputError(f"`{concept}` is no sequence; ask for one of its values, as in `{concept}(...)`")
            variables = tuple(Var(f"x{place}", Scalar.NAT) for place in range(len(declared.domains)))
            yield _Shown(concept, variables, Op(concept, variables))
        elif concept.sort is Scalar.SERIES:
            n, x = Var("n", Scalar.NAT), Var("x", Scalar.SERIES)
            yield _Shown(concept.name, (n,), Binder("coeff", x, Degree(n), concept(x)))
        else:
            variables = tuple(Var(f"x{place}", sort) for place, sort in enumerate(concept.parameters))
            yield _Shown(concept.name, variables, concept(*variables))
    if theory.explore == tuple(theory.functions.values()):
        yield from (_Shown(name, variables, body) for name, (variables, body) in theory.abbreviations.items())


class _Table:
    """One term at point after point, against the clock."""

    def __init__(self, shown: _Shown, seconds: float) -> None:
        self._name, self._term, self._seconds = shown.name, compile_term(shown.term, shown.variables), seconds
        self._started, self._work = monotonic(), 0
        self._allowance = _FIRST_ALLOWANCE

    def sequence(self, offset: int | None, count: int) -> Values:
        if offset is None:
            offset = next((n for n in range(_LATEST_START) if not self._is_undefined(n)), 0)
        return replace(self.at((n,) for n in range(offset, offset + count)), offset=offset, arguments=None)

    def triangle(self, offset: int | None, rows: int) -> Values:
        """Row `n` runs from the first column that has values to column `n`."""
        if rows * rows > 2 * _MOST:
            raise InputError(f"{rows:,} rows of {self._name} have more than {_MOST:,} values")
        corners = ((n, k) for n in range(offset or 0, (offset or 0) + _LATEST_START) for k in (0, 1) if k <= n)
        first, left = next((corner for corner in corners if not self._is_undefined(*corner)), (0, 0))
        first = first if offset is None else offset
        points = ((n, k) for n in range(first, first + rows) for k in range(left, n + 1))
        return replace(self.at(points), offset=first)

    def at(self, points: Iterable[tuple[Datum, ...]]) -> Values:
        found: list[str | None] = []
        arguments: list[list[str]] = []
        undefined = stopped = None
        for point in points:
            value = self._cell(point)
            if not isinstance(value, Gap):
                found.append(str(value).lower() if isinstance(value, bool) else spell(value))
            elif value.is_undefined:
                found.append(None)
                undefined = undefined or value.cause
            else:
                call = f"{self._name}({', '.join(map(abridged, point))})" if point else "it"
                stopped = f"{call} was not computed: {value.cause}"
                break
            arguments.append([spell(arg) for arg in point])
        shown = arguments if self._term.variables else None
        return Values(name=self._name, values=found, arguments=shown, undefined=undefined, stopped=stopped)

    def _is_undefined(self, *point: int) -> bool:
        value = self._cell(point)
        return isinstance(value, Gap) and value.is_undefined

    def _cell(self, point: Sequence[Datum]) -> Any:
        """Evaluation cannot be interrupted, so it gets ever more work, but never more than there seems time for."""
        while (elapsed := monotonic() - self._started) < self._seconds:
            rate = min(_RATE, self._work / elapsed) if self._work > _FIRST_ALLOWANCE // 2 else _RATE
            affordable = int(rate * (self._seconds - elapsed))
            self._term.allowance = min(self._allowance, affordable)
            value = cell(self._term, point)
            self._work += self._term.spent
            if not isinstance(value, Gap) or value.cause != OUT_OF_WORK:
                return value
            if self._allowance >= affordable:
                break
            self._allowance *= _GROWTH
        return Gap(False, f"it needs more than the {self._seconds:g} s that it had (see --time)")
