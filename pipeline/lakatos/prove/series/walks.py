"""The states of a machine with a height, in finitely many families, and the moves between those.

A member of a family is given by its *parameters*: a level `t`, and one number `u` for each drift of the machine.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import TypeAlias

from lakatos.algebra.ring import Polynomial, Ring, constant_term, denominator
from lakatos.evaluate.evaluator import compile_term
from lakatos.evaluate.words.automaton import State
from lakatos.evaluate.words.rewrites import IrregularError
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import If, Op, Term, Var, op
from lakatos.prove.series.heights import Shape, dot

Member: TypeAlias = tuple[Polynomial, ...]
"""A state, in the parameters."""

_MOST_FAMILIES, _HIGHEST_FLOOR = 120, 10
_TESTED_LEVELS = (*range(12), 40)
"""A move is read off at the last, and has to be the same at the others."""


@dataclass(frozen=True)
class Family:
    """It has `phase` letters to read before each further power of `x`. If its `side` is 0 it has only one level."""

    phase: int
    side: int
    base: State


@dataclass(frozen=True)
class Target:
    """The member of a family at level `t + rise`, with these numbers."""

    family: int
    rise: int
    numbers: tuple[Polynomial, ...]


@dataclass(frozen=True)
class Row:
    """What the `source` gives for the empty word, and where each letter leads: to a target, or to a dead state."""

    source: Member
    output: Polynomial
    moves: Sequence[Target | State]

    @property
    def targets(self) -> list[Target]:
        return [each for each in self.moves if isinstance(each, Target)]


def walks(shape: Shape, phase: int) -> Iterator[Walk]:
    """With the fewest families first. The machine starts in that phase."""
    for floor in range(1, _HIGHEST_FLOOR + 1 if shape.levels else 2):
        with suppress(IrregularError):
            yield Walk(shape, phase, floor)


class Walk:
    """Its families have levels from the height `floor` on. Raises `IrregularError` unless those move alike."""

    def __init__(self, shape: Shape, phase: int, floor: int) -> None:
        self.shape, self.phase, self._floor = shape, phase, floor
        self.ring = Ring([Var(f"p{place}", Scalar.INT) for place in range(len(shape.drifts) + 1)])
        self.t, *self.numbers = self.ring.context.gens()
        inputs = (*shape.moves.variables, *shape.moves.machine.inputs)
        self._compiled = cache(lambda term: compile_term(term, inputs))
        self.families: list[Family] = []
        self.rows: list[Row] = []
        """For each family, at level 0."""
        self.rising: dict[int, Row] = {}
        """At level `t + 1`."""
        zero = self.ring.constant(0)
        openings = shape.moves.live(shape.moves.openings)
        self.opening = [self._target([zero + value for value in each], phase, zero) for each in openings]
        for number, family in enumerate(self.families):  # which grows meanwhile
            self.rows.append(self._row(family, zero, zero))
            if family.side:
                self.rising[number] = self._row(family, self.t + 1, self.t)

    def member(self, family: Family, level: Polynomial) -> Member:
        directions = [(level, self.shape.levels[family.side])] if family.side else []
        directions += zip(self.numbers, self.shape.drifts, strict=True)
        return tuple(
            sum((times * direction[place] for times, direction in directions), self.ring.constant(value))
            for place, value in enumerate(family.base)
        )

    def _row(self, family: Family, level: Polynomial, t: Polynomial) -> Row:
        """The targets' levels are counted from `t`."""
        moves, source = self.shape.moves, self.member(family, level)
        points = [(each, *range(each + 2, each + 2 + len(self.numbers))) for each in _TESTED_LEVELS]
        states = [_at(source, point) for point in points]
        output = self._polynomial(moves.output, source, (*states[-1], *[0] * len(moves.machine.inputs)))
        following = [
            [self._polynomial(update, source, (*states[-1], *letter)) for update in moves.updates]
            for letter in moves.letters
        ]
        for point, state in zip(points, states, strict=True):
            gives = self._compiled(moves.output)(*state, *[0] * len(moves.machine.inputs))
            if output(*point) != gives or [_at(each, point) for each in following] != moves.following(state):
                raise IrregularError("a family does not move alike at all its levels")
        phase = family.phase - 1 if family.phase else moves.machine.words.stride - 1
        found = [
            self._target(each, phase, t) if moves.live([state]) else state
            for each, state in zip(following, moves.following(states[-1]), strict=True)
        ]
        return Row(source, output, found)

    def _polynomial(self, term: Term, source: Member, values: Sequence[int]) -> Polynomial:
        """In the case that holds where the registers and the inputs have these values."""
        registers = dict(zip(self.shape.moves.variables, source, strict=True))

        def leaf(atom: Term) -> Polynomial:
            if isinstance(atom, Var) and atom in registers:
                return registers[atom]
            case = _case(atom, lambda condition: self._compiled(condition)(*values))
            if case is None:
                return self.ring.constant(self._compiled(atom)(*values))
            return self.ring.polynomial(case, leaf)

        return self.ring.polynomial(term, leaf)

    def _target(self, state: Sequence[Polynomial], phase: int, t: Polynomial) -> Target:
        shape, side, rise = self.shape, 0, 0
        height = dot(shape.height, tuple(int(constant_term(each)) for each in state))
        for sign, level in shape.levels.items():
            if sign * height >= self._floor:
                side, rise = sign, (sign * height - self._floor) // abs(dot(shape.height, level))
                state = [each - (t + rise) * step for each, step in zip(state, level, strict=True)]
        numbers = []
        for drift in shape.drifts:
            place, step = next((place, step) for place, step in enumerate(drift) if step)
            numbers.append((state[place] - int(constant_term(state[place])) % step) / step)
            state = [each - numbers[-1] * step for each, step in zip(state, drift, strict=True)]
        is_member = all(each.is_constant() for each in state) and all(denominator(each) == 1 for each in numbers)
        if not is_member or (t and not side) or len(self.families) > _MOST_FAMILIES:
            raise IrregularError("a move leads out of the families")
        family = Family(phase, side, tuple(int(constant_term(each)) for each in state))
        if family not in self.families:
            self.families.append(family)
        return Target(self.families.index(family), rise, tuple(numbers))


def _at(state: Sequence[Polynomial], point: Sequence[int]) -> State:
    return tuple(int(each(*point)) for each in state)


def _case(atom: Term, holds: Callable[[Term], bool]) -> Term | None:
    """Of a term that is one polynomial or another."""
    match atom:
        case If(condition, then, otherwise):
            return then if holds(condition) else otherwise
        case Op("min" | "max" as name, (a, b)):
            return a if holds(op("le", a, b)) == (name == "min") else b
        case Op("abs", (a,)):
            return a if holds(op("le", 0, a)) else -a
    return None
