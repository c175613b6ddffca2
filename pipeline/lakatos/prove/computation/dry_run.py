"""A dry run of the kernel: the value of a total term, roughly what Lean would spend on it, and the calls that it makes.

It goes the way that Lean's `Decidable` instances go, so a claim that passes here is one that `decide +kernel` finishes.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any, TypeAlias

from lakatos.kernel.operators import OPERATORS
from lakatos.kernel.sorts import Scalar, within
from lakatos.kernel.terms import (
    Binder,
    Call,
    Function,
    If,
    Num,
    Op,
    Quantified,
    Span,
    Term,
    Var,
    free_variables,
)
from lakatos.prove.computation.quantifiers import among, between, bounds

Point: TypeAlias = Mapping[Var, Any]
Key: TypeAlias = tuple[Function, tuple[Any, ...]]

AFFORDABLE = 45_000
"""Steps, each about one operation on integers; the kernel takes some 100 µs for one."""
MOMENT = 4_000
"""An allowance for one of many side conditions."""
_MOST_BITS = 1 << 25
_LONGEST = 12_000
"""The kernel's stack holds a recursion this long."""
_DEEPEST_CALL = 40
_LARGEST_EXPONENT = 1 << 24
"""The kernel refuses a greater one."""
QUICK_FORMS = {"factorial": "factorial_eq_quickFactorial", "tau": "tau_eq_quick", "sigma": "sigma_eq_quick"}
_LONG_FACTORIAL, _FEW_DIVISORS = 100, 30
"""Up to these arguments the definitions are quick enough."""
_ON_RATIONALS = 8
"""The steps for one operation on rationals."""
_FOR_A_TERM = 2
"""The steps for one turn of a sum or product."""
_BITS_OF_POWER, _BITS_OF_PRODUCT = 1 << 12, 1 << 15
"""So many bits of a result cost one more step."""


class BeyondKernelError(Exception):
    """The kernel cannot evaluate the term, or not soon."""


class _TooDeepError(Exception):
    def __init__(self, key: Key) -> None:
        self.key = key


class DryRun:
    """`calls` are in an order in which each comes after those that it needs, with the place of each in that order."""

    def __init__(self, allowance: int = AFFORDABLE) -> None:
        self.allowance = allowance
        self.spent = 0
        self.quickened: set[str] = set()
        """The functions that are to be rewritten by their `QUICK_FORMS` before the kernel runs."""
        self.calls: dict[Key, tuple[Any, int]] = {}
        self._seen: set[tuple[object, ...]] = set()
        self._depth = 0

    def value(self, term: Term, point: Point | None = None) -> Any:
        pending: list[Key] = []
        while True:  # a deep recursion is restarted from its far end, to spare Python's stack
            self._depth = 0
            try:
                if not pending:
                    return self._value(term, point or {})
                self._call(pending[-1])
                pending.pop()
            except _TooDeepError as deep:
                pending.append(deep.key)
                if len(pending) * _DEEPEST_CALL > _LONGEST // 4:
                    raise BeyondKernelError from None

    def _charge(self, steps: int) -> None:
        self.spent += steps
        if self.spent > self.allowance:
            raise BeyondKernelError

    def _value(self, term: Term, point: Point) -> Any:
        match term:
            case Num(value, sort) if sort is not Scalar.REAL:
                return value
            case Var() if term in point:
                return point[term]
            case Op("and", (p, q)):
                return self._value(p, point) and self._value(q, point)
            case Op("or", (p, q)):
                return self._value(p, point) or self._value(q, point)
            case Op("implies", (p, q)):
                return not self._value(p, point) or self._value(q, point)
            case Op("iff", (p, q)):
                return self._value(p, point) == self._value(q, point)
            case Op("not", (p,)):
                return not self._value(p, point)
            case Op(_, args) if term.sort is not Scalar.REAL:
                return self._apply(term, [self._value(arg, point) for arg in args])
            case If(condition, then, otherwise) if term.sort is not Scalar.PROP and not _quantifies(condition):
                return self._value(then if self._value(condition, point) else otherwise, point)
            case Call(function, args) if within(function.sort, Scalar.RAT):
                return self._call((function, tuple(self._value(arg, point) for arg in args)))
            case Binder("sum" | "prod" as kind, var, Span(low, high), body):
                indices = self._range(low, high, point)
                if len(indices) > _LONGEST:
                    raise BeyondKernelError
                self._charge(len(indices) * (_FOR_A_TERM if term.sort is Scalar.INT else _FOR_A_TERM + _ON_RATIONALS))
                values = [self._value(body, {**point, var: k}) for k in indices]
                return sum(values) if kind == "sum" else math.prod(values)
            case Quantified(kind, var, body) if var.sort is Scalar.INT:
                if listed := among(term):
                    return all(self._value(listed[1], {**point, var: k}) for k in listed[0])
                if ranged := between(term):
                    return all(self._value(ranged[2], {**point, var: k}) for k in self._range(*ranged[:2], point))
                if ends := bounds(term):
                    each = (self._value(body, {**point, var: k}) for k in self._range(*ends, point))
                    return all(each) if kind == "forall" else any(each)
        raise BeyondKernelError

    def _range(self, low: Term, high: Term, point: Point) -> range:
        first, last = self._value(low, point), self._value(high, point)
        self._charge(max(0, last + 1 - first))
        return range(first, last + 1)

    def _call(self, key: Key) -> Any:
        if key not in self.calls:
            if self._depth > _DEEPEST_CALL:
                raise _TooDeepError(key)
            self._depth += 1
            (equation,) = key[0].equations
            parameters = [parameter for parameter in equation.patterns if isinstance(parameter, Var)]
            value = self._value(equation.body, dict(zip(parameters, key[1], strict=True)))
            self._depth -= 1
            self.calls[key] = value, len(self.calls)
        value, place = self.calls[key]
        self._charge(2 + 2 * (len(self.calls) - place if key[0].measure else 0))  # a table is searched from its end
        return value

    def _apply(self, term: Op, args: list[Any]) -> Any:
        declared = OPERATORS[term.name]
        self._charge(_ON_RATIONALS if term.args and term.args[0].sort is Scalar.RAT else 1)
        if term.name in _LOOPS:
            self._loop(term.name, args)
        elif term.name in ("npow", "ipow", "zpow"):
            base, exponent = Fraction(args[0]), abs(args[1])
            bits = (max(abs(base.numerator), base.denominator) - 1).bit_length() * exponent
            if bits > _MOST_BITS or exponent >= _LARGEST_EXPONENT:
                raise BeyondKernelError
            self._charge(bits // _BITS_OF_POWER)
        elif declared.level is None and term.name not in _PRIMITIVE:
            raise BeyondKernelError
        if term.name in ("div", "ediv", "emod", "fdiv", "fmod") and args[1] == 0:
            return args[0] if term.name.endswith("mod") else 0
        if term.name == "zpow" and args[0] == 0 and args[1] < 0:
            return 0
        if not all(domain.holds(arg) for domain, arg in zip(declared.domains, args, strict=True)):
            if term.name not in _OUTSIDE:
                raise BeyondKernelError
            return _OUTSIDE[term.name]
        assert declared.compute is not None, term.name
        result = declared.compute(*args)
        if term.name == "mul" and isinstance(result, int):
            self._charge(result.bit_length() // _BITS_OF_PRODUCT)
        return result.numerator if isinstance(result, Fraction) and result.denominator == 1 else result

    def _loop(self, name: str, args: list[Any]) -> None:
        """The kernel remembers what it has evaluated, so each loop is paid for once."""
        turns, steps = _LOOPS[name]
        if name in ("tau", "sigma") and args[0] > _FEW_DIVISORS and not self._depth:  # a definition is not rewritten
            turns, steps = _root, 1.0
            self.quickened.add(name)
        length = max(0, turns(*args))
        if length > _LONGEST:
            raise BeyondKernelError
        if (name, *args) not in self._seen:
            self._seen.add((name, *args))
            self._charge(int(length * steps))
            if name == "factorial" and length > _LONG_FACTORIAL:
                self.quickened.add(name)


def _first(*args: int) -> int:
    return args[0]


def _root(n: int) -> int:
    return math.isqrt(n)


def _bits(*args: int) -> int:
    return args[-1].bit_length()


def _divisions(p: int, n: int) -> int:
    exponent = OPERATORS["valuation"].compute
    return exponent(p, n) if exponent and p > 1 and n else 0


def _trials(n: int) -> int:
    """How many divisors trial division tries, or more than it can afford."""
    root = min(math.isqrt(max(n, 0)), _LONGEST + 1)
    return next((d for d in range(2, root + 1) if n % d == 0), root)


_PRIMITIVE = ("true", "false", "to_rat", "abs", "min", "max", "floor", "gcd", "lcm", "fdiv", "fmod")
_LOOPS: dict[str, tuple[Callable[..., int], float]] = {
    "prime": (_trials, 1.0),
    "factorial": (_first, 0.2),
    "binomial": (_first, 3),
    "mobius": (_first, 8),
    **dict.fromkeys(("fib", "lucas"), (_first, 0.5)),
    **dict.fromkeys(("totient", "sigma", "tau"), (_first, 5.0)),
    **dict.fromkeys(("digitsum", "isqrt"), (_bits, 5.0)),
    "valuation": (_divisions, 5.0),
}
"""How many turns the definition takes at given arguments, and the steps for each turn."""
_OUTSIDE = {"factorial": 1, "lucas": 2, "mobius": 1} | dict.fromkeys(
    ("fib", "binomial", "totient", "sigma", "tau", "isqrt", "digitsum"), 0
)
"""Lean's values outside the domains."""


def _quantifies(condition: Term) -> bool:
    return isinstance(condition, Quantified) or (
        isinstance(condition, Op) and any(arg.sort is Scalar.PROP and _quantifies(arg) for arg in condition.args)
    )


@lru_cache(maxsize=4096)
def value_of(term: Term, allowance: int = AFFORDABLE) -> Any:
    """The value of a closed term or statement, or None if the kernel cannot reach it within the allowance."""
    try:
        return None if free_variables(term) else DryRun(allowance).value(term)
    except BeyondKernelError:
        return None


def constant(term: Term) -> int | None:
    """The value of a closed integer term that costs the kernel little."""
    if term.sort is not Scalar.INT:
        return None
    return term.value if isinstance(term, Num) else value_of(term, MOMENT)
