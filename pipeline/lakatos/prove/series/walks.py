"""A count of words whose machine has a register for a height: its states in families, one member for each level."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from operator import sub
from typing import TypeAlias

from lakatos.evaluate.evaluator import NoValueError, compile_term
from lakatos.evaluate.words.automaton import State
from lakatos.evaluate.words.machine import Machine, counted_words, machine_for
from lakatos.evaluate.words.rewrites import IrregularError, listing
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Function, Var
from lakatos.prove.counting.words.counts import unfolded_count

Targets: TypeAlias = list[tuple[int, int]]
"""Families, each with a level."""

_MOST_LETTERS, _MOST_FAMILIES, _HIGHEST_FLOOR, _WIDEST_LEVEL = 6, 100, 8, 3
_DEPTH, _MOST_EXPLORED, _FEW_VALUES = 32, 2000, 14
"""A register is a height if it takes more than a few values within words of this length."""


class Moves:
    """What a machine does."""

    def __init__(self, machine: Machine) -> None:
        words, variables = machine.words, [register.var for register in machine.registers]
        start = compile_term(listing([each.first.after for each in machine.registers], Scalar.INT), (words.w,))
        following = listing([each.following.after for each in machine.registers], Scalar.INT)
        self.machine, self._step = machine, compile_term(following, (*variables, *machine.inputs))
        self.accepts = compile_term(machine.verdict.after, variables)
        view = compile_term(listing(list(machine.inputs.values()), Scalar.INT), (machine.letter,))
        self.letters = [inputs for inputs in map(view, words.letters) if all(inputs[: machine.demands])]
        self.openings: list[State] = [start(word) for word in product(words.letters, repeat=machine.head)]

    def following(self, state: State) -> list[State]:
        return [self._step(*state, *letter) for letter in self.letters]

    def live(self, states: Iterable[State]) -> list[State]:
        return [state for state in states if all(state[: self.machine.vital])]


@dataclass(frozen=True)
class Walk:
    """Family `j` is `bases[j] + t * level`. Only those that are `rising` have members beyond `t = 0`."""

    moves: Moves
    level: State
    bases: list[State]
    opening: Targets
    rows: list[Targets]
    rising: dict[int, Targets]
    """Where the member at `t + 1` leads, with the levels counted from `t`."""

    def member(self, family: int, t: int) -> State:
        return _raised(self.bases[family], self.level, t)

    def ways(self, length: int) -> list[dict[tuple[int, int], int]]:
        """For each length, how many words each member accepts. One that is too high to come down is left out."""
        ways = [{(j, 0): int(self.moves.accepts(*base)) for j, base in enumerate(self.bases)}]
        for m in range(1, length):
            last = ways[-1]
            ways.append({(j, 0): sum(last.get(each, 0) for each in row) for j, row in enumerate(self.rows)})
            for (j, row), t in product(self.rising.items(), range(min(m, length - m + 2))):
                ways[-1][j, t + 1] = sum(last.get((k, t + e), 0) for k, e in row)
        return ways


def _raised(state: State, level: State, t: int) -> State:
    return tuple(value + t * step for value, step in zip(state, level, strict=True))


@lru_cache(maxsize=64)
def walks(function: Function) -> list[Walk]:
    """The ways to see its count as one of lattice paths, with the fewest families first."""
    if function.parameters != (Scalar.INT,) or function.sort is not Scalar.INT or function.measure:
        return []
    with suppress(IrregularError, NoValueError):
        meaning = unfolded_count(function(Var("n", Scalar.INT)))
        words = meaning and counted_words(meaning.after, compile_term)
        if words and len(words.letters) <= _MOST_LETTERS:
            moves = Moves(machine_for(words, compile_term))
            found = (_walk(moves, level, floor) for level in _levels(moves) for floor in range(_HIGHEST_FLOOR))
            return sorted(filter(None, found), key=lambda walk: len(walk.bases))
    return []


def _levels(moves: Moves) -> Iterator[State]:
    """The least differences between states that agree in all but their heights."""
    states = frontier = set(moves.live(moves.openings))
    for _ in range(_DEPTH):
        frontier = {after for state in frontier for after in moves.live(moves.following(state))} - states
        states = states | frontier
        if not frontier or len(states) > _MOST_EXPLORED:
            return
    is_height = [len(set(values)) > _FEW_VALUES for values in zip(*states, strict=True)]
    highest = max(frontier, key=lambda state: (sum(map(abs, state)), state))
    gaps = [tuple(map(sub, highest, state)) for state in sorted(states - {highest})]
    alike = [gap for gap in gaps if all(high or not step for step, high in zip(gap, is_height, strict=True))]
    yield from sorted(alike, key=lambda gap: sum(map(abs, gap)))[:_WIDEST_LEVEL]


def _walk(moves: Moves, level: State, floor: int) -> Walk | None:
    """Where the rising families start at the height `floor`. None unless their first members move alike."""
    place = next(place for place, step in enumerate(level) if step)
    sign, bases = (1 if level[place] > 0 else -1), list[State]()

    def targets(states: Iterable[State], beneath: int = 0) -> Targets:
        found = []
        for state in moves.live(states):
            t = max(0, (sign * state[place] - floor) // abs(level[place]))
            if (base := _raised(state, level, -t)) not in bases:
                bases.append(base)
            found.append((bases.index(base), t - beneath))
        return found

    opening, rows, rising = targets(moves.openings), [], {}
    for family, base in enumerate(bases):
        rows.append(targets(moves.following(base)))
        if sign * base[place] >= floor:
            members = [_raised(base, level, t + 1) for t in range(_HIGHEST_FLOOR)]
            rising[family], *others = (targets(moves.following(each), t) for t, each in enumerate(members))
            if any(row != rising[family] for row in others) or any(moves.accepts(*each) for each in members):
                return None
        if len(bases) > _MOST_FAMILIES:
            return None
    stays_high = all(family in rising and t >= 0 for row in rising.values() for family, t in row)
    return Walk(moves, level, bases, opening, rows, rising) if rising and stays_high else None
