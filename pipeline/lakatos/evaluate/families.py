"""The members of `words`, `permutations`, `subsets`, `compositions` and `partitions`, chosen one cell at a time.

A family holds the members of one length. A `state` is what the cells so far leave open, and `left` is the number of
cells still to choose. No step leads to a dead end.
"""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import repeat
from typing import Any, TypeAlias

from lakatos.evaluate.metered import Metered

Cells: TypeAlias = tuple[Any, ...]
FAMILIES = ("words", "permutations", "subsets", "compositions", "partitions")


@dataclass(frozen=True)
class Family(ABC):
    shape: tuple[int, ...]
    """The length of a member and, if it is an array, that of its rows, and so on."""
    start: Any

    @cached_property
    def cells(self) -> int:
        return math.prod(self.shape)

    @abstractmethod
    def steps(self, state: Any, left: int) -> Iterable[tuple[Any, Any]]:
        """Each value of the next cell, with the state after it."""

    @abstractmethod
    def size(self, state: Any, left: int, meter: Metered) -> int:
        """The number of ways to go on."""


@dataclass(frozen=True)
class WordsOver(Family):
    alphabet: Sequence[Any]

    def steps(self, state: None, left: int) -> Iterable[tuple[Any, None]]:
        return zip(self.alphabet, repeat(None))

    def size(self, state: None, left: int, meter: Metered) -> int:
        return meter.pow(length(self.alphabet), left)  # type: ignore[return-value]


@dataclass(frozen=True)
class Permutations(Family):
    """The state is the members not used yet."""

    def steps(self, state: Cells, left: int) -> Iterable[tuple[Any, Cells]]:
        return ((member, state[:place] + state[place + 1 :]) for place, member in enumerate(state))

    def size(self, state: Cells, left: int, meter: Metered) -> int:
        meter.make(left * left.bit_length())
        return math.factorial(left)


@dataclass(frozen=True)
class Subsets(Family):
    """The state is the first place that may still be taken."""

    members: Cells

    def steps(self, state: int, left: int) -> Iterable[tuple[Any, int]]:
        return ((self.members[place], place + 1) for place in range(state, len(self.members) - left + 1))

    def size(self, state: int, left: int, meter: Metered) -> int:
        return _binomial(len(self.members) - state, left, meter)


@dataclass(frozen=True)
class Compositions(Family):
    """The state is the sum of the parts to come."""

    def steps(self, state: int, left: int) -> Iterable[tuple[int, int]]:
        return ((part, state - part) for part in range(state if left == 1 else 1, state - left + 2))

    def size(self, state: int, left: int, meter: Metered) -> int:
        return _binomial(state - 1, left - 1, meter) if left else 1


@dataclass(frozen=True)
class Partitions(Family):
    """The state is the sum of the parts to come, and the most that one of them may be."""

    def steps(self, state: tuple[int, int], left: int) -> Iterable[tuple[int, tuple[int, int]]]:
        rest, most = state
        return ((part, (rest - part, part)) for part in range(-(-rest // left), min(most, rest - left + 1) + 1))

    def size(self, state: tuple[int, int], left: int, meter: Metered) -> int:
        """Less 1 each, the parts fill a box. Such fillings are counted by a coefficient of Gauss's binomial."""
        rest, width = state[0] - left, state[1] - 1
        rows = range(1, min(left, rest) + 1)
        meter.charge(2 * len(rows) * (rest + 1))
        ways = [1, *repeat(0, rest)]
        for row in rows:
            for total in range(rest, width + row - 1, -1):
                ways[total] -= ways[total - width - row]
            for total in range(row, rest + 1):
                ways[total] += ways[total - row]
        return ways[rest]


def families(name: str, *args: Any) -> Iterator[Family]:
    """Those of a built-in list. The arguments of `words` are its shape and its alphabet."""
    match name, args:
        case "words", (shape, alphabet):
            if alphabet or not math.prod(shape):
                yield WordsOver(shape, None, alphabet)
        case "permutations", (members,):
            yield Permutations((len(members),), members)
        case "subsets", (members,):
            yield from (Subsets((count,), 0, members) for count in range(len(members) + 1))
        case "compositions", (total,):
            yield from (Compositions((count,), total) for count in range(1 if total else 0, total + 1))
        case "partitions", (total,):
            yield from (Partitions((count,), (total, total)) for count in range(1 if total else 0, total + 1))


def member(cells: Cells, shape: tuple[int, ...]) -> Cells:
    """The cells, cut into rows if they are those of an array."""
    for depth in range(len(shape) - 1, 0, -1):
        width = shape[depth]
        cells = tuple([cells[row * width : (row + 1) * width] for row in range(math.prod(shape[:depth]))])
    return cells


def length(members: Sequence[Any]) -> int:
    """Python's `len` refuses a range of more than 2^63."""
    return max(0, members.stop - members.start) if isinstance(members, range) else len(members)


def _binomial(n: int, k: int, meter: Metered) -> int:
    meter.make(min(n, k * n.bit_length()))
    meter.charge(10 + k)
    return math.comb(n, k)
