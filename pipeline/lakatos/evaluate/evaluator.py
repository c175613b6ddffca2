"""The exact value of a written or total term at a point.

It agrees with `kernel/interpreter.py`, which says what the three values of logic are, and is much faster.

Each evaluation has an allowance of work, in units of about a tenth of a microsecond, and bounded memory.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from lakatos.evaluate.algebraic import Algebraic, Value
from lakatos.evaluate.compiler import Compiler
from lakatos.evaluate.values import Datum
from lakatos.kernel.errors import NoValueError, TooCostlyError, UndecidedError, UndefinedError
from lakatos.kernel.sorts import is_integer, is_number
from lakatos.kernel.terms import Term, Var, size

__all__ = [
    "AMPLE",
    "QUICK",
    "Algebraic",
    "Compiled",
    "NoValueError",
    "TooCostlyError",
    "UndecidedError",
    "UndefinedError",
    "Value",
    "compile_term",
    "evaluate",
]

AMPLE = 100_000_000
"""The default allowance: some seconds."""
QUICK = 200_000
"""An allowance for one of many points: some hundredths of a second."""


class Compiled:
    """A term as a function of its variables.

    It remembers values of defined functions and partial sums from call to call, so ascending points are cheap. What a
    call costs depends on the calls before it and on nothing else.
    """

    def __init__(self, term: Term, variables: Sequence[Var], allowance: int, compiler: Compiler) -> None:
        self.term, self.variables, self.allowance = term, tuple(variables), allowance
        self._machine = compiler.machine
        self._price = 3 + size(term) // 2
        self._sites = [compiler.site(var) for var in variables]
        try:
            self._run = compiler.function(term, variables)
        except RecursionError:
            raise TooCostlyError("the term is nested too deeply") from None

    def __call__(self, *values: Datum) -> Any:
        """A `Datum`, or a `bool` for a statement. Raises a `NoValueError` if there is none."""
        self._machine.left = self.allowance
        for value in values:
            if type(value) is not int:
                values = tuple(map(self._admitted, values, self.variables, self._sites))
                break
        try:
            return self._run(*values)
        except RecursionError:
            raise TooCostlyError("quantifiers and definitions are nested too deeply") from None

    @property
    def spent(self) -> int:
        """The work done by the last call."""
        return self._price + self.allowance - self._machine.left

    def forget(self) -> None:
        self._machine.forget()

    def _admitted(self, value: Datum, var: Var, site: int) -> Any:
        value = self._machine.given(value)
        if not is_number(var.sort):
            return self._machine.of_sort(value, site, var.sort)
        return self._machine.integer(value, site) if is_integer(var.sort) else value


def compile_term(term: Term, variables: Sequence[Var], *, allowance: int = AMPLE) -> Compiled:
    """For many points. `variables` must include the free ones, and each call has the whole `allowance`."""
    return Compiled(term, variables, allowance, Compiler())


_RECENT: dict[tuple[int, tuple[Var, ...]], Compiled] = {}
_MOST_RECENT = 256


def evaluate(term: Term, point: Mapping[Var, Datum] | None = None, *, allowance: int = AMPLE) -> Value | bool:
    """For one point. Only code is kept from call to call, so the outcome depends on the arguments alone."""
    point = point or {}
    key = id(term), tuple(point)
    compiled = _RECENT.pop(key, None) or compile_term(term, key[1])  # taken out, so that no other thread uses it
    compiled.allowance = allowance
    try:
        value: Value | bool = compiled(*point.values())
        return value
    finally:
        compiled.forget()
        if len(_RECENT) >= _MOST_RECENT:
            _RECENT.clear()
        _RECENT[key] = compiled
