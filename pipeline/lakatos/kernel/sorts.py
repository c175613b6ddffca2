"""What a variable ranges over, and what an argument must be for an operator to have a value."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from functools import reduce
from typing import Any, TypeAlias


class Scalar(Enum):
    NAT = "nat"
    INT = "int"
    RAT = "rat"
    REAL = "real"
    PROP = "prop"

    __hash__ = object.__hash__  # every term hashes its sort, and `Enum` would do that in Python

    def __str__(self) -> str:
        return self.value


@dataclass(frozen=True)
class ListOf:
    member: Sort

    def __str__(self) -> str:
        return f"list({self.member})"


@dataclass(frozen=True)
class Data:
    """A type that the user declared."""

    name: str

    def __str__(self) -> str:
        return self.name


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
    return narrow == wide


def join(*sorts: Sort) -> Sort:
    """The least sort that holds them all."""
    return reduce(_wider, sorts)


def _wider(a: Sort, b: Sort) -> Sort:
    if a is b or within(b, a):
        return a
    if within(a, b):
        return b
    raise TypeError(f"no sort holds both {a} and {b}")


def signed(sort: Sort) -> Sort:
    """The same sort with `int` for `nat`, as that of a computed value or of a total term is."""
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
    STATEMENT = "a statement"

    def __init__(self, words: str, whole: bool = False, least: int | None = None, never_zero: bool = False) -> None:
        self.words, self.whole, self.least, self.never_zero = words, whole, least, never_zero

    def holds(self, value: Any) -> bool:
        if (self.whole and type(value) is not int) or (self.never_zero and value == 0):
            return False
        return self.least is None or bool(value >= self.least)
