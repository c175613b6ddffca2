"""What a variable ranges over, and what an argument must be for an operator to have a value."""

from enum import Enum, IntEnum
from typing import TypeAlias


class Scalar(IntEnum):
    """The number types are ordered by inclusion, so `max` gives the least one that holds them all."""

    NAT = 0
    INT = 1
    RAT = 2
    REAL = 3
    PROP = 4

    def __str__(self) -> str:
        return self.name.lower()


Sort: TypeAlias = Scalar


class Domain(Enum):
    """Domains go by value, not by type. Each member's value completes the sentence "the argument must be ..."."""

    NUMBER = "a number"
    NONZERO = "other than 0"
    NONNEGATIVE = "at least 0"
    INTEGER = "an integer"
    NATURAL = "a natural number"
    POSITIVE = "a positive integer"
    STATEMENT = "a statement"
