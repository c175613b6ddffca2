"""The middle column of an automaton in one dimension, where that repeats though the rest has no pattern.

The row is folded at place 0, and the windows that may occur are gathered until the rule makes no new one. It is all as
in `Lakatos/Sequences/Columns.lean`, which checks them.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import product
from typing import TypeAlias

from lakatos.evaluate.evaluator import compile_term
from lakatos.kernel.terms import If, Num, Term, op
from lakatos.prove.classes.patterns import TIME, Automaton, rule_table

Pair: TypeAlias = tuple[int, int]
"""A cell and its mirror image."""
Window: TypeAlias = tuple[Pair, Pair, Pair]
"""From the inner pair to the outer."""

_CYCLES = (2, 4, 6, 8)
"""The lists grow with the square of the cycle."""


@dataclass(frozen=True)
class Column:
    cycle: int
    """From this time on, and from this place, only the residue modulo it counts."""
    windows: Mapping[tuple[int, int], set[Window]]
    """By the phase of the time, and that of the place."""

    @property
    def phases(self) -> range:
        return range(2 * self.cycle)

    @property
    def value(self) -> Term:
        """The state of the middle cell, in `TIME` from 0 on."""
        states = [min(self.windows[time, 0])[1][0] for time in self.phases]
        late = states[self.cycle :]
        period = next(step for step in range(1, self.cycle + 1) if late[step:] + late[:step] == late)
        value: Term = Num(late[0])
        for residue in range(1, period):
            value = If(op("eq", op("emod", TIME, period), residue), Num(late[residue]), value)
        for time in range(self.cycle):
            if states[time] != late[time]:
                value = If(op("eq", TIME, time), Num(states[time]), value)
        return value


@lru_cache(maxsize=64)
def column_of(automaton: Automaton) -> Column | None:
    """For one in which each cell looks at itself and the two beside it."""
    if sorted(automaton.offsets) != [(-1,), (0,), (1,)] or (table := rule_table(automaton)) is None:
        return None
    first = compile_term(automaton.first, automaton.places)
    if any(first(place) not in range(len(table)) for place in range(-2 * max(_CYCLES), 2 * max(_CYCLES) + 1)):
        return None

    @cache
    def rule(*states: int) -> int:
        return int(table[tuple(states[offset + 1] for (offset,) in automaton.offsets)])

    return next(filter(None, (_gathered(rule, first, cycle) for cycle in _CYCLES)), None)


def _gathered(rule: Callable[..., int], first: Callable[[int], int], cycle: int) -> Column | None:
    """None as soon as the middle cell has a choice, or if the first row is not yet plain where the cycle begins."""
    if len({first(side * place) for side in (-1, 1) for place in range(cycle - 1, 2 * cycle + 1)}) > 1:
        return None

    def following(phase: int) -> int:
        return phase + 1 if phase + 1 < 2 * cycle else cycle

    def in_a_row(time: int) -> Iterator[tuple[int, Window, Window, Window]]:
        """Three windows that may follow each other, with the place of the second."""
        for v, w in product(windows[time, 0], windows[time, 1]):
            if v[1:] == w[:2]:
                yield 0, (w[2][::-1], w[1][::-1], w[0][::-1]), v, w
        for before in range(2 * cycle):
            place = following(before)
            for u, v in product(windows[time, before], windows[time, place]):
                if u[1:] == v[:2]:
                    yield from ((place, u, v, w) for w in windows[time, following(place)] if v[1:] == w[:2])

    def moved(window: Window) -> Pair:
        own, mirror = zip(*window, strict=True)
        return rule(*own), rule(*reversed(mirror))

    windows: dict[tuple[int, int], set[Window]] = defaultdict(set)
    for k in range(2 * cycle):
        windows[0, k].add(((first(k - 1), first(1 - k)), (first(k), first(-k)), (first(k + 1), first(-k - 1))))
    time, is_new = 0, True
    while is_new:
        later, is_new = following(time), False
        for place, u, v, w in list(in_a_row(time)):
            window = moved(u), moved(v), moved(w)
            is_new |= window not in windows[later, place]
            windows[later, place].add(window)
        if len({middle for _, middle, _ in windows[later, 0]}) > 1:
            return None
        time = later
    return Column(cycle, windows)
