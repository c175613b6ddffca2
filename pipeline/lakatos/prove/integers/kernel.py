"""A dry run of the kernel: the value of a total term, roughly what Lean would spend on it, and the calls that it makes.

It goes the way that Lean's `Decidable` instances go, so a claim that passes here is one that `decide +kernel` finishes.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import lru_cache, reduce
from typing import Any, TypeAlias

from lakatos.algebra.ring import combination
from lakatos.kernel.linear import Form, combine, linear_form
from lakatos.kernel.operators import OPERATORS
from lakatos.kernel.sorts import Scalar, within
from lakatos.kernel.terms import (
    FALSE,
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
    op,
    operands,
)

Point: TypeAlias = Mapping[Var, Any]
Key: TypeAlias = tuple[Function, tuple[Any, ...]]

AFFORDABLE = 45_000
"""Steps, each about one operation on integers; the kernel takes some 100 µs for one."""
_MOST_BITS = 1 << 25
_LONGEST = 12_000
"""The kernel's stack holds a recursion this long."""
_DEEPEST_CALL = 40


class BeyondKernelError(Exception):
    """The kernel cannot evaluate the term, or not soon."""


class _TooDeepError(Exception):
    def __init__(self, key: Key) -> None:
        self.key = key


class Run:
    """`calls` are in an order in which each comes after those that it needs, with the place of each in that order."""

    def __init__(self, allowance: int = AFFORDABLE) -> None:
        self.allowance = allowance
        self.spent = self.longest_factorial = 0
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
            case Op(name, args) if name not in ("to_real", "sqrt"):
                return self._apply(term, [self._value(arg, point) for arg in args])
            case If(condition, then, otherwise) if term.sort is not Scalar.PROP and not _quantifies(condition):
                return self._value(then if self._value(condition, point) else otherwise, point)
            case Call(function, args) if within(function.sort, Scalar.RAT):
                return self._call((function, tuple(self._value(arg, point) for arg in args)))
            case Binder("sum" | "prod" as kind, var, Span(low, high), body):
                indices = self._range(low, high, point)
                if len(indices) > _LONGEST:
                    raise BeyondKernelError
                self._charge(len(indices) * (2 if term.sort is Scalar.INT else 10))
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
        name = term.name
        self._charge(8 if term.args and term.args[0].sort is Scalar.RAT else 1)
        if name in _LOOPS or name == "prime":
            length = _trials(args[0]) if name == "prime" else max(0, args[0])
            if length > _LONGEST:
                raise BeyondKernelError
            if (name, *args) not in self._seen:
                self._seen.add((name, *args))
                self._charge(int(length * _LOOPS.get(name, 1)))
                self.longest_factorial = max(self.longest_factorial, length * (name == "factorial"))
        elif name in ("npow", "ipow", "zpow"):
            base, exponent = Fraction(args[0]), abs(args[1])
            bits = (max(abs(base.numerator), base.denominator) - 1).bit_length() * exponent
            if bits > _MOST_BITS or exponent >= 1 << 24:
                raise BeyondKernelError
            self._charge(bits >> 12)
        elif name in ("digitsum", "isqrt"):
            self._charge(args[0].bit_length() * 5)
        if name in ("div", "ediv", "emod", "fdiv", "fmod") and args[1] == 0:
            return args[0] if name.endswith("mod") else 0
        if name == "zpow" and args[0] == 0 and args[1] < 0:
            return 0
        if name in _OUTSIDE and args[0] <= 0 and (name != "binomial" or args[0] < 0):
            return _OUTSIDE[name]
        compute = OPERATORS[name].compute
        assert compute is not None, name
        result = compute(*args)
        if name == "mul" and isinstance(result, int):
            self._charge(result.bit_length() >> 15)
        return result.numerator if isinstance(result, Fraction) and result.denominator == 1 else result


_LOOPS = {"factorial": 0.2, "fib": 0.5, "lucas": 0.5, "binomial": 3, "totient": 5, "sigma": 5, "tau": 5}
"""The steps for each unit of the first argument."""
_OUTSIDE = {"factorial": 1, "lucas": 2} | dict.fromkeys(
    ("fib", "binomial", "totient", "sigma", "tau", "isqrt", "digitsum"), 0
)
"""Lean's values where the first argument is not positive."""


def _trials(n: int) -> int:
    """How many divisors trial division tries, or more than it can afford."""
    root = min(math.isqrt(max(n, 0)), _LONGEST + 1)
    return next((d for d in range(2, root + 1) if n % d == 0), root)


def _quantifies(condition: Term) -> bool:
    return isinstance(condition, Quantified) or (
        isinstance(condition, Op) and any(arg.sort is Scalar.PROP and _quantifies(arg) for arg in condition.args)
    )


@lru_cache(maxsize=4096)
def constant(term: Term) -> int | None:
    """The value of a closed integer term that costs the kernel little."""
    if isinstance(term, Num):
        return term.value if term.sort is Scalar.INT else None
    try:
        return Run(4000).value(term) if term.sort is Scalar.INT and not free_variables(term) else None
    except BeyondKernelError:
        return None


def one_of(term: Term, values: list[int]) -> Term:
    """Lean's `OneOf`."""
    return reduce(lambda rest, value: op("or", op("eq", term, value), rest), reversed(values), FALSE)


@lru_cache(maxsize=1024)
def among(quantified: Quantified) -> tuple[list[int], Term] | None:
    """The values and the rest, if the statement is `forall k, one_of(k, values) -> rest`."""
    match quantified:
        case Quantified("forall", var, Op("implies", (hypothesis, rest))):
            values = listed(hypothesis, var)
            return None if values is None else (values, rest)
    return None


def between(quantified: Quantified) -> tuple[Term, Term, Term] | None:
    """The ends and the rest, if the statement is `forall k, a <= k -> k <= b -> rest` for numerals."""
    match quantified:
        case Quantified(
            "forall", k, Op("implies", (Op("le", (Num() as a, x)), Op("implies", (Op("le", (y, Num() as b)), rest))))
        ) if k == x == y:
            return a, b, rest
    return None


def listed(statement: Term, var: Var) -> list[int] | None:
    """The values, if the statement is `one_of(var, values)`."""
    values = []
    while isinstance(statement, Op) and statement.name == "or":
        match statement.args:
            case Op("eq", (left, Num(value))), statement if left == var:
                values.append(value)
            case _:
                return None
    return values if statement == FALSE else None


@lru_cache(maxsize=1024)
def bounds(quantified: Quantified) -> tuple[Term, Term] | None:
    """Ends between which every counterexample or witness lies, for reasons that `omega` can follow."""
    inner: list[Var] = []
    rows = [row for condition in _conditions(quantified, quantified.kind, inner) for row in _rows(condition)]
    var, *others = inner
    rows = [row for row in rows if all(a is None or a in inner or not set(free_variables(a)) & {*inner} for a in row)]
    for other in others:
        above, below = [r for r in rows if r.get(other, 0) > 0], [r for r in rows if r.get(other, 0) < 0]
        pairs = [combine(a, -b[other], b, a[other]) for a in above for b in below]
        rows = [row for row in rows if other not in row] + pairs[:40]
    lows = dict.fromkeys(_end(row, var) for row in rows if row.get(var, 0) > 0)
    highs = dict.fromkeys(_end(row, var) for row in rows if row.get(var, 0) < 0)
    return (_extreme("max", list(lows)), _extreme("min", list(highs))) if lows and highs else None


def _conditions(term: Term, kind: str, inner: list[Var]) -> Iterator[Term]:
    match term:
        case Quantified(same, var, body) if same == kind and var not in inner:
            inner.append(var)
            yield from _conditions(body, kind, inner)
        case Op("implies", (hypothesis, rest)) if kind == "forall":
            yield from operands("and", hypothesis)
            yield from _conditions(rest, kind, inner)
        case Op("and", parts) if kind == "exists":
            yield from (condition for part in parts for condition in _conditions(part, kind, inner))
        case _ if kind == "exists":
            yield term


def _rows(condition: Term) -> Iterator[Form]:
    """Forms that are not negative where the condition holds."""
    match condition:
        case Op("le" | "lt" | "eq" as name, (a, b)) if a.sort is Scalar.INT:
            yield linear_form(b - a - int(name == "lt"))
            if name == "eq":
                yield linear_form(a - b)


def _end(row: Form, var: Var) -> Term:
    scale = row[var]
    rest = {atom: c * (-1 if scale > 0 else 1) for atom, c in row.items() if atom != var}
    if all(atom is None for atom in rest):
        value = rest.get(None, Fraction(0)) / abs(scale)
        return Num(math.ceil(value) if scale > 0 else math.floor(value))
    total = combination((() if atom is None else ((atom, 1),), c) for atom, c in rest.items())
    return total if abs(scale) == 1 else op("ediv", total, int(abs(scale)))


def _extreme(name: str, ends: list[Term]) -> Term:
    numerals = [end.value for end in ends if isinstance(end, Num)]
    kept: list[Term] = [end for end in ends if not isinstance(end, Num)]
    del kept[2:]
    kept += [Num(max(numerals) if name == "max" else min(numerals))] if numerals else []
    return reduce(lambda a, b: op(name, a, b), kept)
