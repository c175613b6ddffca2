"""The values of the built-in functions on lists, in the order of `Statements/Enumerators.lean`. A list is a tuple."""

import itertools
from collections.abc import Iterator
from typing import Any

from flint import fmpz

from lakatos.kernel.errors import UndefinedError


def nth(xs: tuple[Any, ...], place: int) -> Any:
    if place >= len(xs):
        raise UndefinedError("a place lies outside its list")
    return xs[place]


def divisors(n: int) -> list[int]:
    found = [1]
    for p, e in fmpz(n).factor():
        found = [d * int(p) ** k for k in range(e + 1) for d in found]
    return sorted(found)


def digits(n: int, base: int) -> list[int]:
    found = []
    while n:
        n, last = divmod(n, base)
        found.append(last)
    return found[::-1]


def words(n: int, xs: tuple[Any, ...]) -> Iterator[tuple[Any, ...]]:
    return itertools.product(xs, repeat=n)


def subsets(xs: tuple[Any, ...]) -> Iterator[tuple[Any, ...]]:
    return (tuple(itertools.compress(xs, taken)) for taken in itertools.product((False, True), repeat=len(xs)))


def splittings(n: int, most: int, falling: bool) -> Iterator[tuple[int, ...]]:
    """The lists of integers from 1 to `most` with sum `n`; if `falling`, only those that never rise."""
    if n == 0:
        yield ()
    for first in range(1, min(n, most) + 1):
        yield from ((first, *rest) for rest in splittings(n - first, first if falling else most, falling))
