"""Evaluation at very many small points. Each value has a number, and each function is run once on the same numbers.

A function on lists or data takes one step here and looks up the rest, which is some twenty times faster than to
evaluate each call afresh. All other functions are left to the evaluator.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from typing import TypeAlias

from lakatos.evaluate.evaluator import NoValueError, compile_term
from lakatos.evaluate.values import Built, Datum, bits
from lakatos.kernel.sorts import Constructor, ListOf, Scalar, Sort, constructors
from lakatos.kernel.terms import (
    Binder,
    Call,
    Construct,
    Function,
    If,
    Members,
    Num,
    Op,
    Term,
    Var,
    children,
    free_variables,
    map_children,
    subterms,
)

UNKNOWN = -1
"""There is no value, or it is too large, or it costs too much to find. False is 0, and true is 1."""

Numbers: TypeAlias = tuple[int, ...]
_Code: TypeAlias = Callable[[dict[str, int]], int]

# A value beyond these is `UNKNOWN`. Laws are read off small values, and one large one would cost more than all of them.
_ALLOWANCE = 10_000
_MOST_BITS = 256
_MOST_NODES = 100
_DEEPEST = 60
_MOST_CALLS = 400
"""New ones, for one value."""


class Memo(dict[Numbers, int]):
    """A function of numbered values."""

    def __init__(self, compute: Callable[[Numbers], int]) -> None:
        self._compute = compute

    def __missing__(self, numbers: Numbers) -> int:
        self[numbers] = number = UNKNOWN if UNKNOWN in numbers else self._compute(numbers)
        return number


class Numbering:
    def __init__(self) -> None:
        self._values: dict[int, Datum] = {0: 0, 1: 1}
        self._scalars: dict[Datum, int] = {0: 0, 1: 1}
        self._built: dict[int, tuple[Constructor, Numbers]] = {}
        self._sizes = [0, 0]
        self._memos: dict[Hashable, Memo] = {}
        self._depth = self._calls = 0

    def number(self, value: Datum, sort: Sort) -> int:
        if isinstance(value, tuple) and isinstance(sort, ListOf):
            empty, joined = map(self._constructor, constructors(sort))
            rest = empty[()]
            for member in reversed(value):
                rest = joined[self.number(member, sort.member), rest]
            return rest
        if isinstance(value, Built):
            return self._constructor(value.constructor)[tuple(map(self.number, value.fields, value.constructor.fields))]
        if bits(value) > _MOST_BITS:
            return UNKNOWN
        if value not in self._scalars:
            self._scalars[value] = len(self._sizes)
            self._values[len(self._sizes)] = value
            self._sizes.append(0)
        return self._scalars[value]

    def application(self, term: Term) -> tuple[Memo, Sequence[Term]]:
        """A function that many terms share, and the terms to which this one applies it."""
        match term:
            case Construct(constructor, args):
                return self._constructor(constructor), args
            case Call(function, args) if _goes_by_constructors(function):
                return self._memo(function, lambda: self._defined(function)), args
            case Op("eq", args):
                return self._memo("eq", lambda: lambda pair: int(pair[0] == pair[1])), args
            case Op("size", args):
                return self._memo("size", lambda: lambda only: self.number(self._sizes[only[0]], Scalar.INT)), args
            case Binder(kind, var, Members(xs), body):
                whole = Var("#", xs.sort)
                fold = Binder(kind, var, Members(whole), body)
                return self._memo(fold, lambda: self._evaluated(fold)), (xs, *free_variables(fold)[1:])
            case Op() | Call() if all(child.sort is not Scalar.PROP for child in children(term)):
                inputs = [child for child in children(term) if not isinstance(child, Num)]
                names = (Var(f"x{place}", child.sort) for place, child in enumerate(inputs))
                general = map_children(lambda child: child if isinstance(child, Num) else next(names), term)
                return self._memo(general, lambda: self._evaluated(general)), inputs
        return self._memo(term, lambda: self._evaluated(term)), free_variables(term)

    def _memo(self, key: Hashable, make: Callable[[], Callable[[Numbers], int]]) -> Memo:
        if key not in self._memos:
            self._memos[key] = Memo(make())
        return self._memos[key]

    def _constructor(self, constructor: Constructor) -> Memo:
        def build(fields: Numbers) -> int:
            size = 1 + sum(self._sizes[field] for field in fields)
            if size > _MOST_NODES:
                return UNKNOWN
            self._built[len(self._sizes)] = constructor, fields
            self._sizes.append(size)
            return len(self._sizes) - 1

        return self._memo(constructor, lambda: build)

    def _value(self, number: int) -> Datum:
        if number not in self._values:
            constructor, numbers = self._built[number]
            fields = tuple(map(self._value, numbers))
            match constructor.sort, fields:
                case ListOf(), (head, tuple() as tail):
                    self._values[number] = (head, *tail)
                case ListOf(), _:
                    self._values[number] = ()
                case _:
                    self._values[number] = Built(constructor, fields)
        return self._values[number]

    def _evaluated(self, term: Term) -> Callable[[Numbers], int]:
        compiled, sort = compile_term(term, free_variables(term), allowance=_ALLOWANCE), term.sort

        def compute(numbers: Numbers) -> int:
            try:
                return self.number(compiled(*map(self._value, numbers)), sort)
            except NoValueError:
                return UNKNOWN

        return compute

    def _defined(self, function: Function) -> Callable[[Numbers], int]:
        bodies: dict[int, _Code] = {}  # made on first use, as they call this very function

        def compute(numbers: Numbers) -> int:
            self._calls = self._calls + 1 if self._depth else 0
            if self._depth > _DEEPEST or self._calls > _MOST_CALLS:
                return UNKNOWN
            for place, equation in enumerate(function.equations):
                bound: dict[str, int] = {}
                if self._binds(equation.patterns, numbers, bound):
                    if place not in bodies:
                        bodies[place] = self._code(equation.body)
                    self._depth += 1
                    number = bodies[place](bound)
                    self._depth -= 1
                    return number
            return UNKNOWN

        return compute

    def _binds(self, patterns: Sequence[Term], numbers: Numbers, bound: dict[str, int]) -> bool:
        for pattern, number in zip(patterns, numbers, strict=False):
            if type(pattern) is Var:
                bound[pattern.name] = number
            elif type(pattern) is Construct:
                constructor, fields = self._built[number]
                if constructor.name != pattern.constructor.name or not self._binds(pattern.args, fields, bound):
                    return False
        return True

    def _code(self, term: Term) -> _Code:
        match term:
            case Var(name):
                return lambda bound: bound[name]
            case If(test, then, otherwise) | Op("guarded", (test, then, otherwise)):
                return _choice(self._code(test), self._code(then), self._code(otherwise))
            case Op("and", (p, q)):
                return _choice(self._code(p), self._code(q), lambda _: 0)
            case Op("or", (p, q)):
                return _choice(self._code(p), lambda _: 1, self._code(q))
            case Op("not", (p,)):
                return _choice(self._code(p), lambda _: 0, lambda _: 1)
        memo, inputs = self.application(term)
        codes = [self._code(each) for each in inputs]
        match codes:  # the usual cases, without a loop
            case [only]:
                return lambda bound: memo[only(bound),]
            case [first, second]:
                return lambda bound: memo[first(bound), second(bound)]
        return lambda bound: memo[tuple([code(bound) for code in codes])]


def _goes_by_constructors(function: Function) -> bool:
    """Whether it takes a list or data, and its patterns alone say which equation applies."""
    if not any(map(constructors, function.parameters)):
        return False
    if function.source:
        return True
    nodes = (node for equation in function.equations for pattern in equation.patterns for node in subterms(pattern))
    return all(isinstance(node, Var | Construct) and node.sort is not Scalar.NAT for node in nodes)


def _choice(test: _Code, then: _Code, otherwise: _Code) -> _Code:
    def run(bound: dict[str, int]) -> int:
        truth = test(bound)
        return UNKNOWN if truth == UNKNOWN else (then if truth else otherwise)(bound)

    return run
