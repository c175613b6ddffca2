"""Where the choices that make a point come from, and which of two values is the simpler."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from random import Random
from typing import Protocol, TypeVar

from lakatos.evaluate.algebraic import Algebraic, Value, canonical
from lakatos.evaluate.values import Built, Datum

_Item = TypeVar("_Item")
_DENOMINATORS = (1, 1, 2, 3, 4, 5, 7, 10, 16, 100, 1000, 10**6)


class Chooser(Protocol):
    """A seeded generator, or Hypothesis. Smaller choices make simpler points."""

    def below(self, bound: int) -> int: ...

    def magnitude(self) -> int:
        """A natural number, often small and now and then huge."""


class Dice:
    """Seeded choices. Magnitudes are spread evenly over lengths up to `bits`."""

    def __init__(self, seed: int, purpose: str) -> None:
        self._random = Random(f"{purpose} {seed}")
        self.bits = 6

    def below(self, bound: int) -> int:
        return self._random.randrange(bound)

    def magnitude(self) -> int:
        return self._random.getrandbits(1 + self._random.randrange(self.bits))


def pick(values: Sequence[_Item], source: Chooser) -> _Item | None:
    return values[source.below(len(values))] if values else None


def rational(source: Chooser) -> Value:
    below = _DENOMINATORS[source.below(len(_DENOMINATORS))]
    top = source.magnitude() if source.below(2) else source.below(3 * below + 1)
    return canonical(Fraction(-top if source.below(2) else top, below))


def complexity(value: Datum) -> tuple[int, int, int]:
    """Orders integers outwards from 0, and puts them before fractions, and those before irrational numbers.

    A list or a datum adds up its parts. The middle number is the size by which `enumeration` goes.
    """
    if isinstance(value, int | Fraction):
        return int(value.denominator > 1), abs(value.numerator) + value.denominator - 1, int(value < 0)
    if isinstance(value, Algebraic):
        return value.degree, sum(map(abs, value.coefficients)), int(value < 0)
    assert isinstance(value, tuple | Built), "functions are not compared"
    own = len(value) if isinstance(value, tuple) else min(1, len(value.fields))
    degrees, sizes, signs = zip((0, own, 0), *map(complexity, parts(value)), strict=True)
    return sum(degrees), sum(sizes), sum(signs)


def parts(value: Datum) -> tuple[Datum, ...]:
    """The members of a list, or the fields of a datum."""
    if isinstance(value, Built):
        return value.fields
    return value if isinstance(value, tuple) else ()


def numbers_in(value: Datum) -> list[Value]:
    if isinstance(value, int | Fraction | Algebraic):
        return [value]
    return [number for part in parts(value) for number in numbers_in(part)]
