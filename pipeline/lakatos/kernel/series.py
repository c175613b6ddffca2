"""The power series of the plain interpreter: polynomials that are cut off, by the equations of `Statements/Series`."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping
from fractions import Fraction
from graphlib import CycleError, TopologicalSorter
from typing import Any, Literal, Protocol

from flint import fmpq, fmpq_poly

from lakatos.kernel.errors import InputError, UndefinedError
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Binder,
    Call,
    Function,
    If,
    Op,
    Term,
    Var,
    calls,
    children,
    functions_used,
    subterms,
)

Point = Mapping[Var, Any]
_ZERO, _ONE, _X = fmpq_poly(), fmpq_poly([1]), fmpq_poly([0, 1])

_FAULTS = {
    "div": "a quotient is no power series",
    "inverse": "a divisor has the constant term 0",
    "series_sqrt": "`sqrt` needs the constant term 1",
    "exp": "`exp` needs the constant term 0",
    "log": "`log` needs the constant term 1",
    "compose": "the argument of a named series needs the constant term 0",
}


class Numbers(Protocol):
    """What the interpreter does for the parts that are no series."""

    def spend(self, bits: int) -> None: ...

    def value(self, term: Term, point: Point) -> Any: ...

    def points(self, binder: Binder, point: Point) -> Iterable[Point]: ...


def coefficient(numbers: Numbers, degree: int, term: Term, point: Point) -> Fraction:
    length = max(degree, 0) + 2
    while True:
        try:
            expansion = _Expansion(numbers, length)
            series = expansion.of(term, point)
            if degree < expansion.known:
                return Fraction(int(series[degree].p), int(series[degree].q)) if degree >= 0 else Fraction(0)
        except _TooShortError:
            pass
        length *= 2


class _TooShortError(Exception):
    """No term of a divisor is in sight."""


class _Expansion:
    """Keeps `length` terms of each series. A division by a power of `x` lessens how many are `known` to be right."""

    def __init__(self, numbers: Numbers, length: int) -> None:
        numbers.spend(length * length)
        self._numbers, self._length, self.known = numbers, length, length
        self._named: dict[Function, fmpq_poly] = {}
        self._stage: Literal["guess", "check", "solved"] = "solved"

    def of(self, term: Term, point: Point) -> fmpq_poly:
        if term.sort is not Scalar.SERIES:
            number = self._numbers.value(term, point)
            return fmpq_poly([fmpq(number.numerator, number.denominator)])
        match term:
            case If(condition, then, otherwise):
                return self.of(then if self._numbers.value(condition, point) else otherwise, point)
            case Binder(kind, _, _, body):
                total = _ZERO if kind == "sum" else _ONE
                for inner in self._numbers.points(term, point):
                    total = total + self.of(body, inner) if kind == "sum" else self._times(total, self.of(body, inner))
                return total
            case Call(function, (argument,)):
                return self._operation("compose", self.of(argument, point), self._solution(function))
            case Op("pow", (base, exponent)):
                return self._power(self.of(base, point), self._numbers.value(exponent, point))
            case Op("div", (_, divisor)) if self._stage != "solved" or divisor.sort is not Scalar.SERIES:
                a, b = (self.of(arg, point) for arg in term.args)
                return self._times(a, self._operation("inverse", b))
            case Op(name, args):
                return self._operation(name, *(self.of(arg, point) for arg in args))
        return _X

    def _operation(self, name: str, a: fmpq_poly, b: fmpq_poly = _ZERO) -> fmpq_poly:
        match name:
            case "add" | "sub" | "neg":
                return a + b if name == "add" else a - b if name == "sub" else -a
            case "mul":
                return self._times(a, b)
            case "div":
                order = next((k for k in range(self.known) if b[k] != 0), None)
                if order is None:
                    raise _TooShortError
                if all(a[k] == 0 for k in range(order)):
                    self.known -= order
                    return self._times(a.right_shift(order), self._operation("inverse", b.right_shift(order)))
            case "inverse" if a[0] != 0:
                return self._fix(lambda b: b + (1 - self._times(a, b)) / a[0])
            case "series_sqrt" if a[0] == 1:
                return 1 + self._fix(lambda t: (a - 1 - self._times(t, t)) / 2)
            case "exp" if a[0] == 0:
                return self._fix(lambda e: 1 + self._times(a.derivative(), e).integral())
            case "log" if a[0] == 1:
                return self._times(a.derivative(), self._operation("inverse", a)).integral()
            case "compose" if a[0] == 0:
                total = _ZERO
                for c in reversed(b.coeffs()):
                    total = self._times(total, a) + c
                return total
        if self._stage == "guess":  # an early guess at a solution may leave the domain
            return _ZERO
        raise UndefinedError(_FAULTS[name])

    def _times(self, a: fmpq_poly, b: fmpq_poly) -> fmpq_poly:
        self._numbers.spend(self._length * (64 + a.numer().height_bits() + b.numer().height_bits()))
        return a.mul_low(b, self._length)

    def _power(self, base: fmpq_poly, exponent: Any) -> fmpq_poly:
        if type(exponent) is not int:
            raise UndefinedError("the exponent of a power series must be an integer")
        base, total = base if exponent >= 0 else self._operation("inverse", base), _ONE
        for digit in f"{abs(exponent):b}":
            total = self._times(self._times(total, total), base if digit == "1" else _ONE)
        return total

    def _fix(self, step: Callable[[fmpq_poly], fmpq_poly]) -> fmpq_poly:
        series = _ZERO
        for _ in range(self._length):
            series = step(series)
        return series

    def _solution(self, function: Function) -> fmpq_poly:
        if function not in self._named:
            for earlier in functions_used(Call(function, ())):
                if earlier.sort is Scalar.SERIES and earlier not in self._named:
                    self._solve({f: f.equations[0].body for f in earlier.group})
        return self._named[function]

    def _solve(self, sides: Mapping[Function, Term]) -> None:
        """In an equation, each divisor must have a constant term, so that no coefficient looks at a later one."""
        nodes = (node for side in sides.values() for node in subterms(side))
        if any(node.sort is not Scalar.SERIES and calls(node, sides) for node in nodes):
            raise InputError("the equation of a series cannot take a number from that series\nUse the whole series.")
        if any(calls(side, sides) for side in sides.values()):
            self._named |= dict.fromkeys(sides, _ZERO)
            self._stage = "guess"
            for _ in range(len(sides) * self._length):
                self._named |= {f: self.of(side, {}) for f, side in sides.items()}
            self._stage = "check"
            try:
                TopologicalSorter({f: self._needed(side, {}, sides) for f, side in sides.items()}).prepare()
            except CycleError as circle:
                name = circle.args[1][0].name
                raise InputError(
                    f"the equation of {name} does not fix each coefficient from the earlier ones"
                    f"\nOn the right, {name} must be multiplied by a series without a constant term, such as `x`."
                ) from None
        self._named |= {f: self.of(side, {}) for f, side in sides.items()}
        self._stage = "solved"

    def _needed(self, term: Term, point: Point, group: Collection[Function]) -> set[Function]:
        """The members of the group whose coefficient of some degree may bear on the term's of that same degree."""
        if not calls(term, group):
            return set()
        match term:
            case Binder(_, _, _, body):
                return {f for inner in self._numbers.points(term, point) for f in self._needed(body, inner, group)}
            case Op("mul" | "div" as name, args):
                for factor in args if name == "mul" else args[:1]:
                    if not self._needed(factor, point, group) and self.of(factor, point)[0] == 0:
                        return set()
        needed = {f for child in children(term) for f in self._needed(child, point, group)}
        return needed | {term.function} if isinstance(term, Call) and term.function in group else needed
