"""Choosing a list or a datum that meets conditions.

A random one is made by narrowing: the part that the conditions wait for is drawn, and drawn again if they then fail.
So a rising list of thirty members takes some hundred evaluations, and no luck.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cache
from itertools import islice
from typing import Any

from lakatos.evaluate.algebraic import Value, canonical
from lakatos.evaluate.candidates import Candidates
from lakatos.evaluate.compiler import Compiler
from lakatos.evaluate.enumeration import small_values
from lakatos.evaluate.guards import mentions
from lakatos.evaluate.machine import Machine
from lakatos.evaluate.values import Built, Datum, has_sort
from lakatos.kernel.errors import UndecidedError, UndefinedError
from lakatos.kernel.sorts import Constructor, Data, ListOf, Scalar, Sort, is_integer, is_number
from lakatos.kernel.terms import Num, Op, Term, Var, conjunction, free_variables, subterms
from lakatos.language.read.limits import MEMBERS
from lakatos.refute.judge import Point, may_hold
from lakatos.refute.points.choices import Chooser, numbers_in, pick, rational
from lakatos.refute.points.partial import PRICE, Choice, Partial, PartialValue, simplest

_ROOMS = (3, 6, 6, 12, 12, 24, 48)
"""How many members and constructors a random value may have."""
_SPREADS = (2, 3, 5, 10, 100, None)
"""How many numbers its members are drawn from. Few make for repeats, on which many claims fail."""
_ATTEMPTS = 8
"""For one hole, before the choice ahead of it is made again."""
_MOST_REJECTIONS = 120
"""For one value. A fresh start then does better than going back further."""
_NEAREST = 200
"""So many small values are tried for the simplest that meets the conditions."""


class StructureStep:
    """The choice of one variable that is a list or a datum. Its methods take the values of the variables before it."""

    def __init__(self, compiler: Compiler, var: Var, known: Sequence[Var], conditions: Sequence[Term]) -> None:
        self.var, self._machine, variables = var, compiler.machine, (*known, var)
        ready = [c for c in conditions if mentions(c, var) and set(free_variables(c)) <= set(variables)]
        self._check = compiler.function(conjunction(ready), variables)
        self._numerals = [node.value for c in ready for node in subterms(c) if isinstance(node, Num)]
        self._gaps = [
            compiler.function(Op("sub", c.args), variables)
            for c in ready
            if isinstance(c, Op) and c.name == "eq" and is_number(c.args[0].sort)
        ]
        self.candidates = Candidates(compiler, var, known, ready)

    def allows(self, known: Point, value: Datum) -> bool:
        return may_hold(self._check, *known, value)

    def ascending(self, known: Point) -> Iterable[Datum]:
        """Simplest first. It ends only if it has given every value that meets the conditions."""
        few = self.candidates.few(*known)
        return few if few is not None else self._machine.paid(small_values(self.var.sort), 4 * PRICE)

    def simplest(self, known: Point) -> Datum | None:
        return next((v for v in islice(self.ascending(known), _NEAREST) if self.allows(known, v)), None)

    def draw(self, known: Point, source: Chooser) -> Datum | None:
        if (few := self.candidates.few(*known)) is not None:
            return pick([value for value in few if self.allows(known, value)], source)
        seen = [*self._numerals, *(n for value in known for n in numbers_in(value))]
        draft = _Draft(self._machine, self.var.sort, source, seen)
        gaps = [_given(gap, known) for gap in self._gaps]
        return draft.filled() if draft.meet(_given(self._check, known), gaps) else None


_Test = Callable[[Any], Any]


def _given(function: Callable[..., Any], known: Point) -> _Test:
    return lambda value: function(*known, value)


class _Draft:
    """One random value in the making. `seen` are numbers beside which its own may well have to lie."""

    def __init__(self, machine: Machine, sort: Sort, source: Chooser, seen: list[Value]) -> None:
        self._machine, self._source, self._seen = machine, source, seen
        self._lengths = [n for n in seen if isinstance(n, int)]
        self._partial = Partial([sort])
        self._room = _ROOMS[source.below(len(_ROOMS))]
        self._rooms: dict[PartialValue, int] = {}
        self._spread = _SPREADS[source.below(len(_SPREADS))]
        self._rejections = 0

    def meet(self, condition: _Test, gaps: Sequence[_Test]) -> bool:
        """Choose what the condition reads, so that it holds. `gaps` are the differences in its equations."""
        try:
            return bool(condition(self._value()))
        except UndefinedError:
            return False
        except UndecidedError as error:
            if (place := self._partial.awaited(error)) is None:
                return True
        seen = len(self._seen)
        for choice in self._attempts(place, gaps):
            self._choose(place, choice)
            if self.meet(condition, gaps):
                return True
            del self._seen[seen:]
            self._rejections += 1
            if self._rejections > _MOST_REJECTIONS:
                break
        self._partial.choose(place, None)
        return False

    def filled(self) -> Datum:
        self._value()
        while (place := self._partial.first_hole()) is not None:
            self._fill(place)
            self._value()
        return self._partial.simplest()[0]

    def _value(self) -> Any:
        (value,) = self._partial.values()
        self._machine.charge(50 + PRICE * self._partial.made // 2)
        return value

    def _fill(self, place: PartialValue) -> None:
        self._choose(place, self._drawn(place, again=False))
        for part in place.parts:
            self._fill(part)

    def _choose(self, place: PartialValue, choice: Choice) -> None:
        """What is left of its room is dealt out among the parts that can use it."""
        self._partial.choose(place, choice)
        if is_number(place.sort) and not isinstance(choice, Constructor):
            self._seen.append(choice)
        room = max(0, self._rooms.get(place, self._room) - 1)
        takers = [part for part in place.parts if not is_number(part.sort)]
        for index, part in enumerate(takers):
            left = len(takers) - index
            self._rooms[part] = room if left == 1 else self._source.below(2 * room // left + 1)
            room -= self._rooms[part]

    def _attempts(self, place: PartialValue, gaps: Sequence[_Test]) -> Iterator[Choice]:
        """A number or a length that an equation fixes goes first."""
        solved = [] if isinstance(place.sort, Data) else [root for gap in gaps for root in self._root(place, gap)]
        yield from solved
        tried = list[Choice](solved)
        for attempt in range(_ATTEMPTS):
            if (choice := self._drawn(place, again=attempt > 0)) not in tried:
                tried.append(choice)
                yield choice

    def _root(self, place: PartialValue, gap: _Test) -> list[Value]:
        """Where the gap closes, if it waits for this hole alone and is linear in it."""
        try:
            self._partial.choose(place, 1)
            at_one = gap(self._value())
            self._partial.choose(place, 0)
            at_zero = gap(self._value())
        except (UndefinedError, UndecidedError):
            return []
        if at_one == at_zero or not all(isinstance(end, int | Fraction) for end in (at_zero, at_one)):
            return []
        root = canonical(Fraction(at_zero) / (at_zero - at_one))
        if isinstance(place.sort, ListOf):
            return [root] if isinstance(root, int) and 0 <= root <= MEMBERS else []
        return [root] if has_sort(root, place.sort) else []

    def _drawn(self, place: PartialValue, again: bool) -> Choice:
        """Once a choice has failed, the next may pass the room, or lie beside a number that was seen."""
        source, room = self._source, self._rooms.get(place, self._room)
        match place.sort:
            case Scalar():
                return self._number(place.sort, again)
            case ListOf(member):
                if again and self._lengths and source.below(2):
                    near = self._lengths[source.below(len(self._lengths))] + source.below(2)
                    return min(abs(near), MEMBERS)
                longest = room if is_number(member) else (room + 1) // 2
                return source.below(longest + 2 if again else longest + 1)
        assert isinstance(place.sort, Data)
        ending, growing = _kinds(place.sort)
        if again:
            options = [*ending, *growing]
        elif growing and room and source.below(2 * room + 1):
            options = growing
        else:
            options = ending if growing else ending[: self._spread]
        return options[source.below(len(options))]

    def _number(self, sort: Scalar, again: bool) -> Value:
        source = self._source
        if self._seen and source.below(4) > (0 if again else 2):
            beside = self._seen[-1 - source.below(len(self._seen)) * source.below(2)]
            step = source.below(self._spread or 4)
            value = canonical(beside - step if source.below(2) else beside + step)
            if has_sort(value, sort):
                return value
        if not is_integer(sort) and source.below(3) == 2:
            return rational(source)
        size = source.magnitude() if self._spread is None else source.below(self._spread)
        return -size if sort is not Scalar.NAT and source.below(4) == 3 else size


@cache
def _kinds(data: Data) -> tuple[list[Constructor], list[Constructor]]:
    """The constructors with which a value can end, those with fewer fields first; and those that make it grow."""

    def is_recursive(sort: Sort) -> bool:
        return is_recursive(sort.member) if isinstance(sort, ListOf) else sort in data.group

    least = simplest(data)
    assert isinstance(least, Built)
    growing = [each for each in data.constructors if any(map(is_recursive, each.fields))]
    ending = sorted((each for each in data.constructors if each not in growing), key=lambda each: len(each.fields))
    return ending or [least.constructor], growing
