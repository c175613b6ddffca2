"""What a variable ranges over, and what an argument must be for an operator to have a value."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from functools import reduce
from typing import Any, TypeAlias

from lakatos.kernel.errors import InputError


class Scalar(Enum):
    NAT = "nat"
    INT = "int"
    RAT = "rat"
    REAL = "real"
    PROP = "prop"
    SERIES = "series"
    """A formal power series over the rationals."""

    __hash__ = object.__hash__  # every term hashes its sort, and `Enum` would do that in Python

    def __str__(self) -> str:
        return self.value


@dataclass(frozen=True)
class ListOf:
    member: Sort

    def __str__(self) -> str:
        return f"list({self.member})"


@dataclass(eq=False, repr=False)
class Data:
    """A type that the user declared. Like a `Function`, it is filled in by its maker and then never changes."""

    name: str
    constructors: tuple[Constructor, ...] = ()
    digest: str = ""
    group: tuple[Data, ...] = ()
    """The types that are mutually recursive with it, itself among them, in the order of their names."""

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<{self.name} {self.digest[:8]}>"

    def __hash__(self) -> int:
        return hash(self.name)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Data) and (self.name, self.digest) == (other.name, other.digest)

    def __reduce__(self) -> tuple[Any, ...]:
        return Data, (self.name,), self.__dict__  # its constructors hash it before it is whole


@dataclass(frozen=True)
class Constructor:
    name: str
    fields: tuple[Sort, ...]
    sort: Data | ListOf


@dataclass(frozen=True)
class Arrow:
    """The sort of an unknown function."""

    parameters: tuple[Sort, ...]
    result: Sort

    def __str__(self) -> str:
        parameters = ", ".join(map(str, self.parameters))
        return f"{parameters if len(self.parameters) == 1 else f'({parameters})'} -> {self.result}"


Sort: TypeAlias = Scalar | ListOf | Data | Arrow

NUMBERS: tuple[Scalar, ...] = (Scalar.NAT, Scalar.INT, Scalar.RAT, Scalar.REAL)
"""Each lies within the next."""


def constructors(sort: Sort) -> tuple[Constructor, ...]:
    """Those of a list are `[]` and `::`, which no name of the user's can be."""
    if isinstance(sort, ListOf):
        return Constructor("[]", (), sort), Constructor("::", (sort.member, sort), sort)
    return sort.constructors if isinstance(sort, Data) else ()


def member_of(sort: Sort) -> Sort:
    assert isinstance(sort, ListOf), sort
    return sort.member


def is_number(sort: Sort) -> bool:
    return sort in NUMBERS


def is_integer(sort: Sort) -> bool:
    return sort is Scalar.INT or sort is Scalar.NAT


def width(sort: Sort) -> int:
    """A key for sorting: the numbers from narrow to wide, and then all other sorts alike."""
    return NUMBERS.index(sort) if sort in NUMBERS else len(NUMBERS)


def within(narrow: Sort, wide: Sort) -> bool:
    """Whether every value of the first sort is one of the second."""
    if isinstance(narrow, ListOf) and isinstance(wide, ListOf):
        return within(narrow.member, wide.member)
    if narrow in NUMBERS and wide in NUMBERS:
        return NUMBERS.index(narrow) <= NUMBERS.index(wide)
    return narrow == wide or (wide is Scalar.SERIES and within(narrow, Scalar.RAT))


def join(*sorts: Sort) -> Sort:
    """The least sort that holds them all."""
    return reduce(_wider, sorts)


def _wider(a: Sort, b: Sort) -> Sort:
    if a is b or within(b, a):
        return a
    if within(a, b):
        return b
    raise InputError(f"no type holds both a {a} and a {b}")


def signed(sort: Sort) -> Sort:
    """The same sort with `int` for `nat`, as that of a computed value or of a total term is."""
    if isinstance(sort, ListOf):
        return ListOf(signed(sort.member))
    if isinstance(sort, Arrow):
        return Arrow(tuple(map(signed, sort.parameters)), signed(sort.result))
    return Scalar.INT if sort is Scalar.NAT else sort


class Domain(Enum):
    """What an argument must be. Domains go by value, not by type."""

    NUMBER = "a number"
    NONZERO = "other than 0", False, None, True
    NONNEGATIVE = "at least 0", False, 0
    INTEGER = "an integer", True
    NONZERO_INTEGER = "an integer other than 0", True, None, True
    NATURAL = "a natural number", True, 0
    POSITIVE = "a positive integer", True, 1
    BASE = "an integer above 1", True, 2
    FROM_MINUS_ONE = "an integer that is at least -1", True, -1
    STATEMENT = "a statement"
    SERIES = "a power series"
    MEMBER = "a value like the members of the list"
    LIST = "a list"
    NUMBERS = "a list of numbers"
    SOME_NUMBERS = "a list of numbers that is not empty"

    def __init__(self, words: str, whole: bool = False, least: int | None = None, never_zero: bool = False) -> None:
        self.words, self.whole, self.least, self.never_zero = words, whole, least, never_zero

    def holds(self, value: Any) -> bool:
        if (self.whole and type(value) is not int) or (self.never_zero and value == 0):
            return False
        return len(value) > 0 if self is Domain.SOME_NUMBERS else self.least is None or bool(value >= self.least)
