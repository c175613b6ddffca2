"""How the registers of a machine grow: by a height that decides its moves, and in directions that decide none."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from operator import mul, sub

from flint import fmpz_mat

from lakatos.algebra.ring import atoms
from lakatos.evaluate.evaluator import NoValueError, compile_term
from lakatos.evaluate.words.automaton import MOST_STEPS, Moves, State
from lakatos.evaluate.words.folds import Fold, written_out
from lakatos.evaluate.words.machine import machine_for, weighed_words
from lakatos.evaluate.words.rewrites import IrregularError
from lakatos.kernel.linear import linear_form
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Function, If, Num, Op, Term, Var, free_variables, op, subterms

_LONGEST_STRIDE = 4
_COMPARING = ("eq", "ne", "le", "lt", "min", "max", "abs")
_DEPTH, _MOST_EXPLORED = 24, 4000
"""A register is unbounded if it still takes new values in the second half of so many letters."""


@dataclass(frozen=True)
class Shape:
    moves: Moves
    height: State
    """A linear form in the registers."""
    levels: dict[int, State]
    """For each sign with which the height grows, the least change of the registers after which the moves repeat."""
    drifts: list[State]
    """Changes on which no move depends, in echelon form: of a weight, or of two counts that are only compared."""


@lru_cache(maxsize=64)
def path_shape(function: Function) -> Shape | None:
    """If it is a count or a sum over words, and more than a finite automaton's count."""
    if function.parameters != (Scalar.INT,) or function.sort is not Scalar.INT or function.measure:
        return None
    with suppress(IrregularError, NoValueError):
        words = weighed_words(written_out(function(Var("n", Scalar.INT))).after, compile_term)
        if words and len(words.letters) <= MOST_STEPS and words.stride <= _LONGEST_STRIDE:
            shape = _shape(Moves(machine_for(words, compile_term), compile_term))
            return shape if shape.levels or words.weight != Num(1) or words.stride > 1 else None
    return None


def _shape(moves: Moves) -> Shape:
    weights, size = _weights(moves), len(moves.variables)
    early, states = _explored(moves, weights)
    bounded = [k for k in range(size) if {state[k] for _, state in early} == {state[k] for _, state in states}]
    forms = [(0,) * size, *_compared(moves)]
    height = max(forms, key=lambda form: len({dot(form, state) for _, state in states}))
    levels, drifts = {}, [tuple(int(k == place) for k in range(size)) for place in weights]
    for sign in (1, -1):
        reach = max((sign * dot(height, state) for _, state in early), default=0)
        high = [(phase, state) for phase, state in states if sign * dot(height, state) > reach]
        if high:
            rows = _echelon([(sign * dot(height, gap), *gap) for gap in _gaps(high, bounded)])
            if not rows or not rows[0][0]:
                raise IrregularError("the moves do not repeat as the height grows")
            levels[sign], *level_drifts = (row[1:] for row in rows)
            drifts += level_drifts
    return Shape(moves, height, levels, _echelon(drifts))


def dot(form: State, state: State) -> int:
    return sum(map(mul, form, state))


def _weights(moves: Moves) -> set[int]:
    """The places of the sums and products that are only added and multiplied, and only to give the weight."""
    registers = moves.machine.registers
    read = {var for term in (*moves.updates, moves.output) for var in _tested(term)}
    read |= {each.var for each in registers if not _is_total(each.meaning)}
    while more := {v for each in registers if each.var in read for v in free_variables(each.following.after)} - read:
        read |= more
    return {place for place, each in enumerate(registers) if each.var not in read}


def _is_total(meaning: Term) -> bool:
    """A sum, a product, or the number of letters that have been read."""
    return meaning.sort is Scalar.INT and (isinstance(meaning, Var) or Fold.of(meaning) is not None)


def _tested(term: Term) -> Iterator[Var]:
    for atom in atoms(term):
        match atom:
            case If(condition, then, otherwise):
                yield from (*free_variables(condition), *_tested(then), *_tested(otherwise))
            case _ if not isinstance(atom, Var):
                yield from free_variables(atom)


def _explored(moves: Moves, weights: set[int]) -> tuple[set[tuple[int, State]], set[tuple[int, State]]]:
    """The states within half the depth and within all of it, with their phases and without their weights."""

    def marked(depth: int, reached: Iterable[State]) -> set[tuple[int, State]]:
        phase = depth % moves.machine.words.stride
        return {(phase, tuple(0 if k in weights else value for k, value in enumerate(each))) for each in reached}

    early = states = frontier = marked(0, moves.live(moves.openings))
    for depth in range(1, _DEPTH + 1):
        frontier = marked(depth, (after for _, state in frontier for after in moves.live(moves.following(state))))
        frontier, states = frontier - states, states | frontier
        if len(states) > _MOST_EXPLORED:
            raise IrregularError("there are too many states")
        if 2 * depth <= _DEPTH or not frontier:
            early = states
    return early, states


def _compared(moves: Moves) -> Iterator[State]:
    """The linear forms in the registers that the machine compares with something."""
    for node in (node for term in (moves.output, *moves.updates) for node in subterms(term)):
        if isinstance(node, Op) and node.name in _COMPARING and node.args[0].sort is Scalar.INT:
            form = linear_form(node.args[0] if node.name == "abs" else op("sub", *node.args))
            yield tuple(int(form.get(var, 0)) for var in moves.variables)


def _gaps(high: Sequence[tuple[int, State]], bounded: Sequence[int]) -> set[State]:
    """Differences between high states that agree in their phases and in all their bounded registers."""
    alike = defaultdict[State, list[State]](list)
    for phase, state in sorted(high):
        alike[(phase, *(state[k] for k in bounded))].append(state)
    return {tuple(map(sub, other, first)) for first, *others in alike.values() for other in others}


def _echelon(rows: Sequence[State]) -> list[State]:
    """Hermite's basis of the lattice that they span."""
    return [tuple(map(int, row)) for row in fmpz_mat(rows).hnf().tolist() if any(row)] if rows else []
