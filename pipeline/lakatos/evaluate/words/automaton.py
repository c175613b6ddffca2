"""The states that a machine reaches, and how many words they accept."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from lakatos.evaluate.words.machine import Machine
from lakatos.evaluate.words.moments import Compile
from lakatos.evaluate.words.rewrites import IrregularError, listing
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import If, Num

State: TypeAlias = tuple[int, ...]
Targets: TypeAlias = Sequence[int | None]
"""The number of the state that each letter leads to. `None` for a dead one, in which a vital register has fallen."""

MOST_STEPS = 10
"""The most letters of a machine that has no finite automaton."""


@dataclass(frozen=True)
class Automaton:
    letters: Sequence[tuple[int, ...]]
    """The inputs of each that meets the machine's demands."""
    states: Sequence[State]
    openings: Targets
    """For each choice of the first letters."""
    targets: Sequence[Targets]
    kind_of: Sequence[int]
    """States of one kind accept the same words."""
    kinds: Sequence[tuple[bool, Sequence[int]]]
    """Whether each accepts, and the kinds of the live states that follow it."""

    @property
    def first_kinds(self) -> list[int]:
        return [self.kind_of[state] for state in self.openings if state is not None]

    def ways(self) -> Iterator[list[int]]:
        """For each length from 0 on, how many words each kind accepts."""
        ways = [int(accepts) for accepts, _ in self.kinds]
        while True:
            yield ways
            ways = [sum(map(ways.__getitem__, following)) for _, following in self.kinds]

    def totals(self) -> Iterator[int]:
        """The counts, from the machine's first `n` on."""
        first = self.first_kinds
        return (sum(map(ways.__getitem__, first)) for ways in self.ways())


class Moves:
    """What a machine does."""

    def __init__(self, machine: Machine, compile_: Compile) -> None:
        words = machine.words
        self.machine, self.variables = machine, [register.var for register in machine.registers]
        self.updates = [each.following.after for each in machine.registers]
        self.output = If(machine.verdict.after, machine.weight.after, Num(0))
        """What a state gives for the empty word."""
        self.step = compile_(listing(self.updates, Scalar.INT), (*self.variables, *machine.inputs))
        start = compile_(listing([each.first.after for each in machine.registers], Scalar.INT), (words.w,))
        view = compile_(listing(list(machine.inputs.values()), Scalar.INT), (machine.letter,))
        self.letters: list[State] = [each for each in map(view, words.letters) if all(each[: machine.demands])]
        self.openings: list[State] = [*map(start, itertools.product(words.letters, repeat=machine.head))]

    def following(self, state: State) -> list[State]:
        return [self.step(*state, *letter) for letter in self.letters]

    def live(self, states: Iterable[State]) -> list[State]:
        return [state for state in states if all(state[: self.machine.vital])]


def automaton_of(machine: Machine, compile_: Compile, most_moves: int) -> Automaton:
    """Raises `IrregularError` if its states times its letters come to more than `most_moves`."""
    moves = Moves(machine, compile_)
    accepts = compile_(machine.verdict.after, moves.variables)
    return explored(moves.letters, moves.openings, moves.step, accepts, machine.vital, most_moves)


def explored(
    letters: Sequence[tuple[int, ...]],
    starts: Iterable[State],
    step: Callable[..., State],
    accepts: Callable[..., bool],
    vital: int,
    most_moves: int,
) -> Automaton:
    """`step` takes the registers and the inputs of a letter. A state is live if its first `vital` registers are 1."""
    states, numbers, alive = list[State](), dict[State, int](), (1,) * vital

    def numbered(reached: Iterable[State]) -> Targets:
        found = []
        for state in reached:
            if state not in numbers and state[:vital] == alive:
                numbers[state] = len(states)
                states.append(state)
            found.append(numbers.get(state))
        if len(states) * len(letters) > most_moves:
            raise IrregularError("there are too many states")
        return found

    openings = numbered(starts)
    targets = [numbered(step(*state, *letter) for letter in letters) for state in states]  # `states` grows meanwhile
    verdicts = [bool(accepts(*state)) for state in states]
    kind_of = _kinds(verdicts, targets)
    examples = {kind: state for state, kind in enumerate(kind_of)}
    kinds = [(verdicts[s], [kind_of[t] for t in targets[s] if t is not None]) for _, s in sorted(examples.items())]
    return Automaton(letters, states, openings, targets, kind_of, kinds)


def _kinds(verdicts: Sequence[bool], targets: Sequence[Targets]) -> list[int]:
    """Moore's refinement."""
    live = [[target for target in row if target is not None] for row in targets]
    kinds = _numbered(
        (verdict, *(target is None for target in row)) for verdict, row in zip(verdicts, targets, strict=True)
    )
    while True:
        finer = _numbered((kind, *map(kinds.__getitem__, row)) for kind, row in zip(kinds, live, strict=True))
        if finer == kinds:
            return kinds
        kinds = finer


def _numbered(keys: Iterable[tuple[int, ...]]) -> list[int]:
    numbers: dict[tuple[int, ...], int] = {}
    return [numbers.setdefault(key, len(numbers)) for key in keys]
