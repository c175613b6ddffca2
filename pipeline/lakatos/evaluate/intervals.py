"""Interval arithmetic, to show that guards hold nowhere in a range of integers, which may have no end.

An interval holds every value that a term *has* in the range. Undefined points need no care, as they meet no guard.
Ends are exact rationals; the only floats are the two infinities, and no arithmetic is done on those.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from typing import Any

from lakatos.evaluate.algebraic import Algebraic, Value
from lakatos.evaluate.guards import mentions
from lakatos.evaluate.metered import weight
from lakatos.evaluate.writer import Writer
from lakatos.kernel.errors import UndecidedError, UndefinedError
from lakatos.kernel.operators import OPERATORS
from lakatos.kernel.sorts import Scalar, is_integer, is_number
from lakatos.kernel.terms import If, Num, Op, Term, Var, free_variables, size

_Interval = tuple[Any, Any]
_INF = math.inf
_ALL: _Interval = -_INF, _INF
_READABLE = ("eq", "lt", "le", "gt", "ge", "prime", "dvd", "or", "and")
_HUGE = 1 << 12
"""A fast-growing function is bounded below by its value here, and not bounded above, at any argument beyond."""


class Intervals:
    """The guards, as `var` ranges over an interval, `known` have values, and other variables are free."""

    def __init__(self, writer: Writer, var: Var, known: Sequence[Var], guards: Sequence[Term]) -> None:
        self._writer, self._machine, self._var, self._known = writer, writer.machine, var, tuple(known)
        self._guards = [guard for guard in guards if isinstance(guard, Op) and guard.name in _READABLE]
        self._useful = any(mentions(guard, var) for guard in self._guards)
        self._price = 10 * sum(map(size, self._guards))
        self._fixed: dict[Term, Callable[..., Any] | None] = {}
        self._values: Sequence[Value] = ()
        self._ranges: dict[Var, _Interval] = {}

    def possible(self, values: Sequence[Value], low: Any, high: Any) -> bool:
        if not self._useful:
            return True
        self._machine.charge(self._price * weight(*values, *(end for end in (low, high) if type(end) is int)))
        outer = self._values, self._ranges  # a guard may call a function that holds this very quantifier
        self._values, self._ranges = values, {self._var: (low, high)}
        try:
            for guard in self._guards * 2:
                self._narrow(guard)
            return all(a <= b for a, b in self._ranges.values()) and all(map(self._may_hold, self._guards))
        finally:
            self._values, self._ranges = outer

    def _narrow(self, guard: Op) -> None:
        """Bound a variable that stands alone on one side of a guard."""
        if guard.name == "prime":
            guard = Op("le", (Num(2), guard.args[0]))
        if guard.name not in ("eq", "lt", "le", "gt", "ge"):
            return
        a, b = guard.args[::-1] if guard.name in ("gt", "ge") else guard.args
        for var, other, below in ((a, b, True), (b, a, False)):
            if isinstance(var, Var) and var not in self._known:
                (low, high), (least, most) = self._of(var), self._of(other)
                low = max(low, least) if guard.name == "eq" or not below else low
                high = min(high, most) if guard.name == "eq" or below else high
                self._ranges[var] = (low, high) if low != _INF and high != -_INF else (1, 0)

    def _may_hold(self, guard: Term) -> bool:
        match guard:
            case Op("and" | "or" as name, args):
                return (all if name == "and" else any)(map(self._may_hold, args))
            case Op("prime", (n,)):
                return bool(self._of(n)[1] >= 2)
            case Op("dvd", (d, n)):
                least, most = _absolute(self._of(n))
                return bool(least == 0 or _absolute(self._of(d))[0] <= most)
            case Op("eq" | "lt" | "le" | "gt" | "ge" as name, args):
                a, b = map(self._of, args[::-1] if name in ("gt", "ge") else args)
                return bool(a[0] < b[1] if name in ("lt", "gt") else a[0] <= b[1] and (name != "eq" or b[0] <= a[1]))
        return True

    def _of(self, term: Term) -> _Interval:
        if not is_number(term.sort):
            return _ALL
        if term not in self._fixed:
            fixed = all(var in self._known for var in free_variables(term))
            self._fixed[term] = self._writer.function(term, self._known) if fixed else None
        if (run := self._fixed[term]) is not None:
            try:
                value = run(*self._values)
            except (UndefinedError, UndecidedError):
                return _ALL
            return value.enclosure(32) if isinstance(value, Algebraic) else (value, value)
        match term:
            case Var(_, kind):
                return self._ranges.get(term, (0, _INF) if kind is Scalar.NAT else _ALL)
            case If(_, then, otherwise):
                a, b = self._of(then), self._of(otherwise)
                return min(a[0], b[0]), max(a[1], b[1])
            case Op("pow", (base, exponent)) if not is_integer(exponent.sort):
                a, (low, high) = self._of(base), self._of(exponent)
                if a[0] >= 1:  # between the powers with the nearest whole exponents
                    return self._power(a, (_floor(low), -_floor(-high)))
                return (0, _INF) if a[0] >= 0 else _ALL
            case Op(name, args) if name != "root":
                return self._applied(name, *map(self._of, args))
        return _ALL

    def _applied(self, name: str, a: _Interval, b: _Interval = _ALL) -> _Interval:
        match name:
            case "to_rat" | "to_real":
                return a
            case "neg":
                return -a[1], -a[0]
            case "add":
                return _plus(a[0], b[0]), _plus(a[1], b[1])
            case "sub":
                return _plus(a[0], -b[1]), _plus(a[1], -b[0])
            case "mul":
                corners = [self._times(x, y) for x in a for y in b]
                return min(corners), max(corners)
            case "div" if b[0] > 0 or b[1] < 0:
                low, high = (0 if type(end) is float else 1 / Fraction(end) for end in b[::-1])
                return self._applied("mul", a, (low, high))
            case "floordiv" | "fdiv" | "ediv" if b[0] > 0:
                return self._applied("floor", self._applied("div", a, b))
            case "mod" | "fmod" | "emod" if b[0] >= 0:
                return 0, b[1]
            case "floor":
                return _floor(a[0]), _floor(a[1])
            case "abs":
                return _absolute(a)
            case "min":
                return min(a[0], b[0]), min(a[1], b[1])
            case "max":
                return max(a[0], b[0]), max(a[1], b[1])
            case "pow" | "npow" | "zpow" | "ipow":
                return self._power(a, _absolute(b) if name == "ipow" else b)
            case "sqrt":
                low, high = self._applied("isqrt", a)
                return low, _plus(high, 1)
            case "sigma":
                return a[0], _INF
            case "totient" | "tau" | "digitsum":
                return 0, max(0, a[1])
            case "lcm" if min(nearest := (_absolute(a)[0], _absolute(b)[0])) > 0:
                return max(nearest), _INF
            case "binomial" if b[0] == b[1] and type(b[0]) is int and 0 <= b[0] <= _HUGE:
                low, high = (_floor(max(0, end)) for end in a)
                run = partial(self._machine.built_in, OPERATORS[name])
                return run(low, b[0]), high if high == _INF else run(high, b[0])
            case _ if (start := OPERATORS[name].rising_from) is not None:
                low, high = (_floor(max(0, end)) for end in a)
                run, far = partial(self._machine.built_in, OPERATORS[name]), _INF if name == "isqrt" else _HUGE
                least = run(min(low, far)) if low >= start else 0
                return least, _INF if high >= far else run(max(high, 2 * start))
        least = OPERATORS[name].least
        return _ALL if least is None else (least, _INF)

    def _times(self, x: Any, y: Any) -> Any:
        if type(x) is not float and type(y) is not float:
            return self._machine.mul(x, y)
        if x == 0 or y == 0:
            return 0
        return _INF if (x > 0) == (y > 0) else -_INF

    def _power(self, base: _Interval, exponent: _Interval) -> _Interval:
        low, high = map(_floor, exponent)
        if low == high and 0 < low < _HUGE:
            ends = base if low % 2 else _absolute(base)
            least, most = (end if type(end) is float else self._machine.pow(end, low) for end in ends)
            return least, most
        if base[0] >= 1:
            least = 0 if low < 0 else self._machine.pow(base[0], min(low, _HUGE))
            return least, _INF if base[1] == _INF or high >= _HUGE else self._machine.pow(base[1], max(high, 0))
        return (0, _INF) if base[0] >= 0 else _ALL


def _plus(x: Any, y: Any) -> Any:
    if type(x) is float:
        return x
    return y if type(y) is float else x + y


def _floor(x: Any) -> Any:
    return x if type(x) is float else math.floor(x)


def _absolute(a: _Interval) -> _Interval:
    return max(a[0], -a[1], 0), max(-a[0], a[1])
