"""The values of terms of any sort, written or total, at a fixed list of small random points.

A variable has its own values, whatever term it stands in, so any two terms can be compared.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice
from random import Random
from typing import TypeAlias

from lakatos.algebra.numbering import UNKNOWN, Numbering
from lakatos.evaluate.enumeration import small_values
from lakatos.evaluate.values import Built, Datum, Table
from lakatos.kernel.sorts import Arrow, Data, ListOf, Scalar, Sort, is_number
from lakatos.kernel.terms import If, Op, Term, Var

Column: TypeAlias = tuple[int, ...]
"""For each point, the number of a value. False is 0, and true is 1."""

_SIZES = (0, 1, 1, 2, 2, 3, 3, 4, 5)
"""How many constructors a value may nest."""
_NUMBERS = 6
_TINY = 4
"""At one point in so many, all values are so small that rare equations between them hold."""


@dataclass(frozen=True)
class Truth:
    """The points at which a statement holds, and those at which it fails, as sets of bits."""

    holds: int
    fails: int

    def __invert__(self) -> Truth:
        return Truth(self.fails, self.holds)

    def __and__(self, other: Truth) -> Truth:
        return Truth(self.holds & other.holds, self.fails | other.fails)

    def __or__(self, other: Truth) -> Truth:
        return ~(~self & ~other)


class Trials:
    def __init__(
        self, count: int, seed: int = 0, numbering: Numbering | None = None, numbers: Sequence[int] = ()
    ) -> None:
        """Trials that share a `numbering` share what they have computed. Any `numbers` replace the smallest ones."""
        self.count, self._seed, self._numbers = count, seed, numbers
        self._numbering = numbering or Numbering()
        self._pools: dict[Sort, tuple[list[int], list[int]]] = {}
        self._columns: dict[Term, Column] = {}
        self._truths: dict[Term, Truth] = {}

    def column(self, term: Term) -> Column:
        if term not in self._columns:
            self._columns[term] = self._column(term)
        return self._columns[term]

    def at_tiny_points(self, column: Column) -> Column:
        """The values that are seldom too large to be known."""
        return column[::_TINY]

    def truth(self, statement: Term) -> Truth:
        """The variables of a statement are its free ones."""
        if statement not in self._truths:
            self._truths[statement] = self._truth(statement)
        return self._truths[statement]

    def _truth(self, statement: Term) -> Truth:
        match statement:
            case Op("not", (p,)):
                return ~self.truth(p)
            case Op("ne", sides):
                return ~self.truth(Op("eq", sides))
            case Op("and", (p, q)):
                return self.truth(p) & self.truth(q)
            case Op("or", (p, q)):
                return self.truth(p) | self.truth(q)
            case Op("implies", (p, q)):
                return ~self.truth(p) | self.truth(q)
            case Op("iff", (p, q)):
                return self.truth(p) & self.truth(q) | ~self.truth(p) & ~self.truth(q)
            case If(test, p, q):
                return self.truth(test) & self.truth(p) | ~self.truth(test) & self.truth(q)
        column = self.column(statement)
        return Truth(_points_with(1, column), _points_with(0, column))

    def _column(self, term: Term) -> Column:
        match term:
            case Var(name, sort):
                chance = Random(f"{self._seed} {name} {sort}")
                tiny, usual = self._pool(sort)
                return tuple(chance.choice(usual if point % _TINY else tiny) for point in range(self.count))
            case If(test, then, otherwise) if term.sort is not Scalar.PROP:
                truth, choices = self.truth(test), zip(self.column(then), self.column(otherwise), strict=True)
                return tuple(
                    a if truth.holds >> point & 1 else b if truth.fails >> point & 1 else UNKNOWN
                    for point, (a, b) in enumerate(choices)
                )
        function, inputs = self._numbering.application(term)
        if not inputs:
            return (function[()],) * self.count
        return tuple(map(function.__getitem__, zip(*map(self.column, inputs), strict=True)))

    def _pool(self, sort: Sort) -> tuple[list[int], list[int]]:
        """The tiny values that a variable may take, and the usual ones."""
        if sort not in self._pools:
            chance = Random(f"{self._seed} {sort}")
            tiny = [_drawn(sort, chance, size, 2) for size in (0, 0, 1, 1, 2) * 2]
            usual = [_drawn(sort, chance, size, _NUMBERS) for size in _SIZES * 5]
            if self._numbers and is_number(sort):
                tiny, usual = list(self._numbers[:3]), list(self._numbers)
            self._pools[sort] = (
                [self._numbering.number(v, sort) for v in tiny],
                [self._numbering.number(v, sort) for v in usual],
            )
        return self._pools[sort]


def _points_with(number: int, column: Column) -> int:
    """As a set of bits."""
    return int("".join(["1" if each == number else "0" for each in reversed(column)]), 2)


def _drawn(sort: Sort, chance: Random, size: int, numbers: int) -> Datum:
    """Its numbers are among the first so many."""

    def part(inner: Sort, most: int = 3) -> Datum:
        return _drawn(inner, chance, chance.randint(0, min(most, numbers - 1)), numbers)

    match sort:
        case ListOf(member):
            return tuple(part(member, min(size - 1, 2) if _is_nested(member) else 3) for _ in range(size))
        case Data() if size > 0:
            growing = [each for each in sort.constructors if _branches(each.fields, sort)]
            constructor = chance.choice(growing if growing and size > 1 else sort.constructors)
            share = size // 2 if _branches(constructor.fields, sort) > 1 else size - 1
            fields = (
                _drawn(field, chance, share, numbers) if _branches((field,), sort) else part(field)
                for field in constructor.fields
            )
            return Built(constructor, tuple(fields))
        case Data():
            return chance.choice([Built(each) for each in sort.constructors if not each.fields] or _smallest(sort))
        case Arrow(parameters, result):
            return Table({tuple(map(part, parameters)): part(result) for _ in range(2 * _NUMBERS)}, part(result))
    return chance.choice(_smallest(sort)[:numbers])


def _branches(fields: tuple[Sort, ...], data: Data) -> int:
    """How many of the fields may hold more of the type."""
    return sum(_branches((each.member,), data) if isinstance(each, ListOf) else each in data.group for each in fields)


def _is_nested(data: Sort) -> bool:
    """Whether it holds a list of itself."""
    if not isinstance(data, Data):
        return False
    fields = (field for each in data.group for constructor in each.constructors for field in constructor.fields)
    return any(isinstance(field, ListOf) and _branches((field,), data) for field in fields)


@cache
def _smallest(sort: Sort) -> list[Datum]:
    return list(islice(small_values(sort), _NUMBERS if isinstance(sort, Scalar) else 2))
