"""The value of a written term, computed as plainly as it can be. It confirms counterexamples.

Logic has three values, just as in the translation to Lean:

- An atom on an undefined value is undefined, and so is its `not`.
- `and` is false if either side is, and `or` is true if either side is. Else they are undefined if a side is.
- `P -> Q` is true unless `P` is true, and is then `Q`. `P <-> Q` is both implications.
- `forall` is false if some point is, else undefined if some point is. `exists` is true if some point is, else false.
- A quantifier over a list is a long `and` or `or`. `least` passes over a point where its statement is undefined.
- `if` is undefined if its condition is, and evaluates only the branch taken. All other operators are strict.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce
from typing import Any, assert_never

from lakatos.kernel.errors import NoValueError, TooCostlyError, UndecidedError, UndefinedError
from lakatos.kernel.operators import MOST_BITS, OPERATORS
from lakatos.kernel.series import coefficient
from lakatos.kernel.sorts import Arrow, Constructor, Data, ListOf, Scalar, Sort, is_integer
from lakatos.kernel.terms import (
    Apply,
    Binder,
    Call,
    Construct,
    Function,
    If,
    Interval,
    Members,
    Num,
    Op,
    Quantified,
    Span,
    Term,
    Var,
    free_variables,
    op,
    operands,
    range_parts,
)

Point = Mapping[Var, Any]
"""The values of variables. A number is an `int` if it is whole, and else a `Fraction`. A list is a tuple, data is
`PlainDatum`, and an unknown function is a written `Function`."""

FUEL = 3_000_000
"""About one for each node that is visited: some seconds."""
_DEEPEST = 20
"""So many calls may be open at once. Python's stack must hold them, however deep the term of each is."""
_WITNESSES = range(-20, 21)


@dataclass(frozen=True)
class PlainDatum:
    """A value of the user's data."""

    name: str
    fields: tuple[Any, ...] = ()


def interpret(term: Term, point: Point | None = None, fuel: int = FUEL) -> Any:
    """The value, or `UndefinedError`. It declines with `TooCostlyError`, or with `UndecidedError` where it meets an
    irrational number, or a quantifier that has neither plain bounds nor a small witness.
    """
    point = {var: _canonical(value) for var, value in (point or {}).items()}
    if not all(_has_sort(value, var.sort) for var, value in point.items()):
        raise UndecidedError("a variable has no value of its type that is made of rationals")
    run, waiting = _Run(fuel), list[tuple[Function, tuple[Any, ...]]]()
    while True:
        try:
            if not waiting:
                return run.value(term, point)
            with suppress(UndefinedError, UndecidedError):
                run.call(*waiting[-1])
            waiting.pop()
        except _TooDeepError as deep:
            waiting.append(deep.args)
        except RecursionError:
            raise TooCostlyError("the term is nested too deeply") from None


class _TooDeepError(Exception):
    """Names a call to make first, from the top. Its outcome is remembered, so the next attempt gets further."""


class _Run:
    def __init__(self, fuel: int) -> None:
        self._fuel, self._depth = fuel, 0
        self._outcomes: dict[tuple[Function, tuple[Any, ...]], Any] = {}

    def spend(self, bits: int) -> None:
        self._fuel -= 1 + bits // 1024
        if self._fuel < 0 or bits > MOST_BITS:
            raise TooCostlyError("it takes more work than the plain interpreter is allowed")

    def value(self, term: Term, point: Point) -> Any:
        self.spend(0)
        match term:
            case Num(number):
                return number
            case Var():
                return point[term]
            case Op():
                return self._operation(term, point)
            case Call(function, args):
                return self.call(function, tuple([self.value(arg, point) for arg in args]))
            case If(condition, then, otherwise):
                return self.value(then if self.value(condition, point) else otherwise, point)
            case Apply(unknown, args):
                return self._unknown(unknown, point[unknown], tuple([self.value(arg, point) for arg in args]))
            case Construct(constructor, args):
                fields = tuple([self.value(arg, point) for arg in args])
                if isinstance(constructor.sort, ListOf):
                    return (fields[0], *fields[1]) if fields else ()
                if not all(map(_has_sort, fields, constructor.fields)):
                    raise UndefinedError(f"an argument of {constructor.name} is not of its type")
                return PlainDatum(constructor.name, fields)
            case Binder():
                return self._binder(term, point)
            case Quantified():
                return self._quantified(term, point)
        assert_never(term)

    def call(self, function: Function, args: tuple[Any, ...]) -> Any:
        if (function, args) not in self._outcomes:
            if self._depth > _DEEPEST:
                raise _TooDeepError(function, args)
            self._depth += 1
            try:
                self._outcomes[function, args] = self.value(*_matching(function, args))
            except (UndefinedError, UndecidedError) as error:
                self._outcomes[function, args] = error
            finally:
                self._depth -= 1
        if isinstance(outcome := self._outcomes[function, args], NoValueError):
            raise outcome.with_traceback(None)
        return outcome

    def _unknown(self, unknown: Var, function: Function, args: tuple[Any, ...]) -> Any:
        """The definition that stands for it need be right only where it is called."""
        assert isinstance(unknown.sort, Arrow)
        if not all(map(_has_sort, args, unknown.sort.parameters)):
            raise UndefinedError(f"an argument of {unknown.name} is not of its type")
        with suppress(UndefinedError):
            if _has_sort(result := self.call(function, args), unknown.sort.result):
                return result
        raise UndecidedError(f"what is given for {unknown.name} is no function of its type")

    def _operation(self, term: Op, point: Point) -> Any:
        match term:
            case Op("and" | "or" as name, parts):
                return self._some(name == "or", [(part, point) for part in parts])
            case Op("implies", (p, q)):
                return self._some(True, [(op("not", _met(p)), point), (q, point)])
            case Op("iff", (p, q)):
                return self.value(op("and", op("implies", p, q), op("implies", q, p)), point)
            case Op("met", (p,)):
                with suppress(UndefinedError):
                    return self.value(p, point)
                return False
        return self._applied(term.name, *[self.value(arg, point) for arg in term.args])

    def _applied(self, name: str, *args: Any) -> Any:
        declared = OPERATORS[name]
        if declared.compute is None:
            raise UndecidedError(f"the plain interpreter cannot compute `{name}`")
        for arg, domain in zip(args, declared.domains, strict=True):
            if not domain.holds(arg):
                raise UndefinedError(f"an argument of `{name}` must be {domain.words}")
        self.spend(1 << min(args[0].bit_length() // 8, 64) if declared.factors else declared.cost(*args))
        result = declared.compute(*args)
        return tuple(map(self._paid, result)) if isinstance(result, Iterable) else _canonical(result)

    def _paid(self, member: Any) -> Any:
        self.spend(64 * len(member) if isinstance(member, tuple) else 0)
        return member

    def _some(self, decisive: bool, parts: Iterable[tuple[Term, Point]]) -> bool:
        """A long `or` if `decisive`, and else a long `and`."""
        doubt: NoValueError | None = None
        for part, point in parts:
            try:
                if self.value(part, point) is decisive:
                    return bool(decisive)
            except UndefinedError as error:
                doubt = doubt or error
            except UndecidedError as error:
                doubt = error
        if doubt:
            raise doubt
        return not decisive

    def points(self, binder: Binder, point: Point) -> Iterable[Point]:
        parts = [self.value(part, point) for part in range_parts(binder.over)]
        match binder.over:
            case Members():
                members = parts[0]
            case _ if any(type(end) is not int for end in parts):
                raise UndefinedError("the ends of a range must be integers")
            case Span():
                members = range(parts[0], parts[1] + 1)
            case _:
                members = itertools.count(parts[0])
        return ({**point, binder.var: member} for member in members)

    def _binder(self, term: Binder, point: Point) -> Any:
        if isinstance(term.over, Interval):
            raise UndecidedError("the plain interpreter cannot compute an extremum over the reals")
        points = self.points(term, point)
        values = (self.value(term.body, inner) for inner in points)
        match term.kind:
            case "sum" | "prod" | "count":
                step, total = ("mul", 1) if term.kind == "prod" else ("add", 0)
                return reduce(lambda total, each: self._applied(step, total, each), values, total)
            case "forall" | "exists":
                return self._some(term.kind == "exists", ((term.body, inner) for inner in points))
            case "map":
                return tuple(values)
            case "flatmap":
                return tuple(self._paid(member) for members in values for member in members)
            case "filter":
                return tuple(inner[term.var] for inner in points if self.value(term.body, inner))
            case "least":
                return next(inner[term.var] for inner in points if self.value(_met(term.body), inner))
        return _canonical(coefficient(self, next(iter(points))[term.var], term.body, point))

    def _quantified(self, term: Quantified, point: Point) -> bool:
        var, exists = term.var, term.kind == "exists"
        lows, highs = [0] if var.sort is Scalar.NAT else [], []
        for condition in _conditions(term.body, exists):
            if isinstance(condition, Op) and condition.name in ("lt", "le", "gt", "ge"):
                small, large = condition.args if condition.name in ("lt", "le") else condition.args[::-1]
                with suppress(UndefinedError, UndecidedError):
                    if large == var and var not in free_variables(small):
                        lows.append(math.ceil(self.value(small, point)))
                    if small == var and var not in free_variables(large):
                        highs.append(math.floor(self.value(large, point)))
        bounded = is_integer(var.sort) and lows and highs
        tried = range(max(lows), min(highs) + 1) if bounded else [k for k in _WITNESSES if _has_sort(k, var.sort)]
        points = ((_met(term.body) if exists else term.body, {**point, var: k}) for k in tried)
        if bounded:
            return self._some(exists, points)
        with suppress(UndefinedError):
            if self._some(exists, points) is exists:
                return exists
        raise UndecidedError(f"`{var.name}` ranges over infinitely many values")


def _met(statement: Term) -> Op:
    """True where the statement is, and false elsewhere. It is an operator of this file alone."""
    return Op("met", (statement,))


def _conditions(body: Term, exists: bool) -> list[Term]:
    """What must be true at a witness of `exists`, or at a point where `forall` is not true."""
    match body:
        case Quantified(kind, var, inner) if (kind == "exists") == exists:
            return [condition for condition in _conditions(inner, exists) if var not in free_variables(condition)]
        case Op("implies", (hypothesis, rest)) if not exists:
            return [*operands("and", hypothesis), *_conditions(rest, exists)]
    return operands("and", body) if exists else []


def _matching(function: Function, args: tuple[Any, ...]) -> tuple[Term, Point]:
    """The body of the first equation that matches, and the values of its variables."""
    if all(map(_has_sort, args, function.parameters)):
        for equation in function.equations:
            point: dict[Var, Any] = {}
            if all(_matches(pattern, arg, point) for pattern, arg in zip(equation.patterns, args, strict=True)):
                return equation.body, point
    raise UndefinedError(f"no equation of {function.name} matches")


def _matches(pattern: Term, value: Any, point: dict[Var, Any]) -> bool:
    match pattern:
        case Var():
            point[pattern] = value
            return True
        case Op("add", (rest, Num(offset))):
            return value >= offset and _matches(rest, value - offset, point)
        case Construct(Constructor(name), args):
            if isinstance(value, tuple):
                value = PlainDatum("::", (value[0], value[1:])) if value else PlainDatum("[]")
            return value.name == name and all(_matches(*pair, point) for pair in zip(args, value.fields, strict=True))
    return isinstance(pattern, Num) and value == pattern.value


def _has_sort(value: Any, sort: Sort) -> bool:
    match sort:
        case ListOf(member):
            return type(value) is tuple and all(_has_sort(each, member) for each in value)
        case Data():
            built = [
                each.fields for each in sort.constructors if isinstance(value, PlainDatum) and each.name == value.name
            ]
            return any(len(sorts) == len(value.fields) and all(map(_has_sort, value.fields, sorts)) for sorts in built)
        case Arrow(parameters):
            return isinstance(value, Function) and len(value.parameters) == len(parameters)
    if is_integer(sort):
        return type(value) is int and (sort is Scalar.INT or value >= 0)
    return type(value) in (int, Fraction)


def _canonical(value: Any) -> Any:
    return value.numerator if isinstance(value, Fraction) and value.denominator == 1 else value
