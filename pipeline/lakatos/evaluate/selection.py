"""The members of `words`, `permutations` and their kind that meet a condition, found without listing the others.

Cells are chosen from the left, and the rest are `holes`. Each clause of the condition waits for the first hole that it
reads. A clause that is false on a prefix makes the condition false however the prefix goes on, even where other clauses
are undefined, so the prefix is dropped. One that is undefined counts only if no other turns out false.

A count also forgets the early cells that no waiting clause is expected to read, so that prefixes which differ only in
those are counted once. A forgotten cell is a hole again: a clause that reads one after all is noticed, and the count
starts anew with a longer memory.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from lakatos.evaluate.clauses import clauses, whole
from lakatos.evaluate.families import Cells, Family, member
from lakatos.evaluate.holes import Hole, UnchosenError
from lakatos.evaluate.writer import Writer, graver
from lakatos.kernel.errors import NoValueError, TooCostlyError, UndecidedError, UndefinedError
from lakatos.kernel.terms import Term, Var, free_variables

MOST_CELLS = 2000
_MOST_CLAUSES = 50_000
"""A condition with more is judged whole."""
_MOST_REMEMBERED = 6_000_000
"""Words of memory for the counts of prefixes: about 50 MB."""
_ENTRY = 40
"""Words for one such count, besides its cells and clauses."""


class Selection:
    """Its methods take the families of a list, and then the values of the `known` variables."""

    def __init__(self, writer: Writer, var: Var, condition: Term) -> None:
        self._writer, self._var, self._condition = writer, var, condition
        self.known = tuple(other for other in free_variables(condition) if other != var)

    def count(self, families: Iterable[Family], *values: Any) -> int:
        return sum(walk.count() for walk in self._walks(families, values))

    def members(self, families: Iterable[Family], *values: Any) -> Iterator[Cells]:
        for walk in self._walks(families, values):
            for prefix in walk.survivors(to_the_end=True):
                if prefix.error is not None:
                    raise prefix.error
                yield member(prefix.cells, walk.family.shape)

    def exists(self, families: Iterable[Family], *values: Any) -> bool:
        error = None
        for walk in self._walks(families, values):
            for prefix in walk.survivors(to_the_end=False):
                if prefix.error is None:
                    return True
                error = graver(error, prefix.error)
        if error is not None:
            raise error
        return False

    def _walks(self, families: Iterable[Family], values: tuple[Any, ...]) -> Iterator[_Walk]:
        point = dict(zip(self.known, values, strict=True))
        return (_Walk(self._writer, family, self._var, self._condition, point) for family in families)


class _Prefix(NamedTuple):
    filled: int
    cells: Cells
    """The last of those that are filled, or all of them."""
    state: Any
    waiting: tuple[tuple[int, int], ...]
    """For each clause that has no verdict yet, the place that it waits for and its number; ascending."""
    error: NoValueError | None


class _ForgottenError(Exception):
    pass


class _Walk:
    def __init__(self, writer: Writer, family: Family, var: Var, condition: Term, point: dict[Var, Any]) -> None:
        if max(family.cells, *family.shape) > MOST_CELLS:
            raise TooCostlyError(f"lists of more than {MOST_CELLS:,} cells are not searched")
        self.family, self._meter = family, writer.machine
        self._meter.charge(100 + 4 * family.cells)
        self._holes = tuple(Hole(self, place) for place in range(family.cells))
        point = {**point, var: member(self._holes, family.shape)}
        self._clauses = list(islice(clauses(writer, condition, var, point), _MOST_CLAUSES))
        if len(self._clauses) == _MOST_CLAUSES:
            self._clauses = [whole(writer, condition, var, point)]
        self._price = 20 + family.cells // 8 + 10 * (len(family.shape) - 1) + len(self._clauses) // 4
        self._earliest = [family.cells] * len(self._clauses)
        """For each clause, the first place that it has been seen to read."""
        root = self._judged(range(len(self._clauses)), _Prefix(0, (), family.start, (), None))
        self._roots = [] if root is None else [root]

    def survivors(self, to_the_end: bool) -> Iterator[_Prefix]:
        """The prefixes on which every clause has a verdict and none is false; or all of their completions."""
        stack = [iter(self._roots)]
        while stack:
            for prefix in stack[-1]:
                if prefix.waiting or (to_the_end and prefix.filled < self.family.cells):
                    stack.append(self._children(prefix))
                    break
                yield prefix
            else:
                stack.pop()

    def count(self) -> int:
        counts: dict[_Prefix, int] = {}
        while True:
            with suppress(_ForgottenError):
                return self._count(counts)

    def _count(self, counts: dict[_Prefix, int]) -> int:
        stack: list[tuple[Iterator[_Prefix], _Prefix, int]] = []
        children, total, cells = iter(self._roots), 0, self.family.cells
        room = _MOST_REMEMBERED // (_ENTRY + cells + len(self._clauses))
        while True:
            for prefix in children:
                if not prefix.waiting:
                    if prefix.error is not None:
                        raise prefix.error
                    left = cells - prefix.filled
                    total += self.family.size(prefix.state, left, self._meter) if left else 1
                    continue
                prefix = self._trimmed(prefix)
                if len(prefix.cells) < prefix.filled and prefix in counts:
                    total += counts[prefix]
                    continue
                stack.append((children, prefix, total))
                children, total = self._children(prefix), 0
                break
            else:
                if not stack:
                    return total
                children, prefix, before = stack.pop()
                if len(prefix.cells) < prefix.filled:
                    if len(counts) >= room:
                        counts.clear()
                    counts[prefix] = total
                total += before

    def _trimmed(self, prefix: _Prefix) -> _Prefix:
        needed = prefix.filled - min([self._earliest[number] for _, number in prefix.waiting])
        if needed >= len(prefix.cells):
            return prefix
        return prefix._replace(cells=prefix.cells[-needed:] if needed > 0 else ())

    def _children(self, prefix: _Prefix) -> Iterator[_Prefix]:
        filled, cells, state, waiting, error = prefix
        cut = bisect_left(waiting, (filled + 1,))
        due, later = [number for _, number in waiting[:cut]], waiting[cut:]
        for cell, following in self.family.steps(state, self.family.cells - filled):
            self._meter.charge(self._price)
            child = self._judged(due, _Prefix(filled + 1, (*cells, cell), following, later, error))
            if child is not None:
                yield child

    def _judged(self, due: Iterable[int], prefix: _Prefix) -> _Prefix | None:
        """After the clauses that are due have been tried on it. `None` if one is false."""
        if not due:
            return prefix
        filled, cells, state, waiting, error = prefix
        word = member(self._holes[: filled - len(cells)] + cells + self._holes[filled:], self.family.shape)
        delayed = []
        for number in due:
            clause = self._clauses[number]
            self._meter.charge(clause.price)
            try:
                if not clause.holds(word):
                    return None
            except (UndefinedError, UndecidedError) as raised:
                self._meter.charge(20)
                if (place := self._awaited(raised, number, prefix)) is None:
                    error = graver(error, raised)
                else:
                    delayed.append((place, number))
        if not delayed and error is prefix.error:
            return prefix
        return _Prefix(filled, cells, state, tuple(sorted([*waiting, *delayed])), error)

    def _awaited(self, error: NoValueError, number: int, prefix: _Prefix) -> int | None:
        """The place after whose choice to try the clause again. `None` if the error is its verdict."""
        if isinstance(error, UndefinedError):
            return None
        forgotten = prefix.filled - len(prefix.cells)
        if isinstance(error, UnchosenError):
            (hole,) = error.args
            if hole.owner is not self:  # of a count around this one
                raise error
            place: int = hole.place
        else:  # a part that is beyond the evaluator may hide another, which some cell would make decisive
            place = 0 if forgotten else prefix.filled
        self._earliest[number] = min(self._earliest[number], place)
        if place < forgotten:
            raise _ForgottenError
        return max(place, prefix.filled) if prefix.filled < self.family.cells else None
