"""The pattern that a cellular automaton settles into, read off its first generations.

A pattern is a tree of `if`s on linear forms in the time and the place, and on their residues. It is only a guess.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from lakatos.evaluate.evaluator import NoValueError, compile_term
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import If, Num, Op, Term, Var, op, size

Values: TypeAlias = NDArray[np.int64]

TIME = Var("t", Scalar.INT)
PLACES = Var("i", Scalar.INT), Var("j", Scalar.INT)

_MOST_STATES, _MOST_NEIGHBOURHOODS = 4, 512
_GENERATIONS = {1: 120, 2: 40}
"""By dimension. The pattern is read off the last fifth of them."""
_LATEST_START = {1: 16, 2: 8}
_PERIODS = {1: (1, 2, 3, 4, 6, 12), 2: (1, 2, 4)}
_MARGIN = {1: 14, 2: 5}
"""How far from a line a cell may be that is not like those beyond it."""
_SPEEDS = Fraction(1, 2), Fraction(1, 3), Fraction(2, 3), Fraction(1, 4)
"""Besides those of light and 0, a pattern in one dimension may have one of these, in either direction or in both."""
_LARGEST_TREE = 600
"""In nodes. Lean runs out of memory on a pattern of twice as many."""


@dataclass(frozen=True)
class Automaton:
    first: Term
    """The state at time 0, in `places`."""
    rule: Term
    """The next state, in `neighbours`."""
    neighbours: tuple[Var, ...]
    offsets: tuple[tuple[int, ...], ...]
    """Where each neighbour is."""

    @property
    def places(self) -> tuple[Var, ...]:
        return PLACES[: len(self.offsets[0])]

    @property
    def reach(self) -> int:
        return max(1, *(abs(step) for offset in self.offsets for step in offset))


@dataclass(frozen=True)
class _Feature:
    """A term, with its value at each sample."""

    term: Term
    values: Values

    def at(self, chosen: NDArray[np.bool_]) -> _Feature:
        return _Feature(self.term, self.values[chosen])


@lru_cache(maxsize=64)
def pattern_of(automaton: Automaton) -> Term | None:
    """The state of a cell, in `TIME` from 0 on and in the places. Each early generation is a case of its own."""
    try:
        table = rule_table(automaton)
        history = None if table is None else _history(automaton, table)
    except NoValueError:
        return None
    if table is None or history is None:
        return None
    dimension = len(automaton.places)
    cells: dict[Var, Values] = dict(
        zip((TIME, *automaton.places), map(np.asarray, np.indices(history.shape)), strict=True)
    )
    for place in automaton.places:
        cells[place] -= history.shape[1] // 2
    recent = slice(-len(history) // 5, None)
    samples = {var: values[recent].ravel() for var, values in cells.items()}
    for features in _descriptions(automaton, samples):
        late = _tree(features, history[recent].ravel())
        if late is None or size(late) > _LARGEST_TREE:
            continue
        wrong = cells[TIME][_values(late, cells) != history]
        start = int(wrong.max(initial=-1)) + 1
        if start <= _LATEST_START[dimension]:
            return _with_early(late, history[:start], {var: cells[var][0] for var in automaton.places})
    return None


def _with_early(pattern: Term, generations: Values, places: dict[Var, Values]) -> Term | None:
    """With a case for each of the first generations."""
    for time in reversed(range(len(generations))):
        early = _generation(generations[time], places)
        if early is None:
            return None
        pattern = If(op("eq", TIME, time), early, pattern)
    return pattern


def rule_table(automaton: Automaton) -> Values | None:
    """The rule, on the fewest states from 0 up that it does not lead out of."""
    rule, count = compile_term(automaton.rule, automaton.neighbours), len(automaton.neighbours)
    for states in range(2, _MOST_STATES + 1):
        if states**count <= _MOST_NEIGHBOURHOODS:
            results = [rule(*neighbours) for neighbours in product(range(states), repeat=count)]
            if all(result in range(states) for result in results):
                return np.array(results, dtype=np.int64).reshape([states] * count)
    return None


def _history(automaton: Automaton, table: Values) -> Values | None:
    """By time and place, in a window around the origin that light does not leave."""
    dimension, reach = len(automaton.places), automaton.reach
    count = _GENERATIONS[dimension]
    shown = reach * count + 2 * _MARGIN[dimension]
    radius = shown + reach * count  # what wraps around at the ends does not get to the window
    first = compile_term(automaton.first, automaton.places)
    states = [first(*place) for place in product(range(-radius, radius + 1), repeat=dimension)]
    if any(state not in range(len(table)) for state in states):
        return None
    generations = [np.array(states, dtype=np.int64).reshape([2 * radius + 1] * dimension)]
    for _ in range(count - 1):
        rolled = (np.roll(generations[-1], np.negative(offset), range(dimension)) for offset in automaton.offsets)
        generations.append(table[tuple(rolled)])
    window = (slice(radius - shown, radius + shown + 1),) * dimension
    return np.array([generation[window] for generation in generations])


def _descriptions(automaton: Automaton, samples: dict[Var, Values]) -> Iterator[list[_Feature]]:
    """Lists of features that may fix the state of a cell. The simpler come first."""
    dimension, light = len(automaton.places), TIME if automaton.reach == 1 else automaton.reach * TIME

    def near(form: Term, scale: int = 1) -> _Feature:
        margin = scale * _MARGIN[dimension]
        return _Feature(form, np.clip(_values(form, samples), -margin, margin))

    def residues(variables: Sequence[Var], modulus: int) -> list[_Feature]:
        terms = [op("emod", var, modulus) for var in variables]
        return [_Feature(term, _values(term, samples)) for term in terms]

    i, j = PLACES
    if dimension == 1:
        plain = [near(i + light), near(i - light), near(i)]
        choices = [plain]
        for speed in _SPEEDS:
            across, along = speed.denominator * i, speed.numerator * TIME
            left, right = near(across + along, speed.denominator), near(across - along, speed.denominator)
            choices += [[*plain, left], [*plain, right], [*plain, left, right]]
    else:
        across, up = op("abs", i), op("abs", j)
        choices = [list(map(near, [across - light, up - light, across + up - light, across, up, across - up]))]
    tiles = sorted(product(_PERIODS[dimension], repeat=2), key=math.prod)  # a smaller tile leaves Lean fewer cones
    for lines, (period, modulus) in product(choices, tiles):
        yield [*residues([TIME], period), *lines, *residues(automaton.places, modulus)]


def _generation(states: Values, cells: dict[Var, Values]) -> Term | None:
    """One that is too early to show the pattern, place by place."""
    forms = [var if len(cells) == 1 else op("abs", var) for var in cells]
    tree = _tree([_Feature(form, _values(form, cells).ravel()) for form in forms], states.ravel())
    return tree if tree is not None and size(tree) <= _LARGEST_TREE else None


def _tree(features: Sequence[_Feature], states: Values) -> Term | None:
    """The range of the first feature is cut into runs as long as can be, in which the others fix the state."""
    if states.min() == states.max():
        return Num(int(states[0]))
    if not _determine(features, states):
        return None
    first, *others = features
    if _determine(others, states):
        return _tree(others, states)

    def is_run(chosen: NDArray[np.bool_]) -> bool:
        return _determine([feature.at(chosen) for feature in others], states[chosen])

    levels = np.unique(first.values)
    last = next(levels[place - 1] for place, level in enumerate(levels) if not is_run(first.values <= level))
    below = first.values <= last
    then = _tree([feature.at(below) for feature in others], states[below])
    otherwise = _tree([feature.at(~below) for feature in features], states[~below])
    return then and otherwise and If(op("le", first.term, int(last)), then, otherwise)


def _determine(features: Sequence[_Feature], states: Values) -> bool:
    """Whether samples with the same features have the same state."""
    keys = np.zeros_like(states)
    for feature in features:
        keys = keys * (np.ptp(feature.values) + 1) + feature.values
    ordered = np.sort(keys * _MOST_STATES + states)
    return bool(np.all((np.diff(ordered) == 0) | (np.diff(ordered // _MOST_STATES) != 0)))


_OPERATIONS = {
    "add": np.add,
    "sub": np.subtract,
    "mul": np.multiply,
    "emod": np.mod,
    "abs": np.abs,
    "le": np.less_equal,
}


def _values(term: Term, samples: dict[Var, Values]) -> Values:
    """Of a feature or a tree."""
    match term:
        case Num(value):
            return np.array(value)
        case Var():
            return samples[term]
        case If(test, then, otherwise):
            return np.where(_values(test, samples), _values(then, samples), _values(otherwise, samples))
    assert isinstance(term, Op)
    return np.asarray(_OPERATIONS[term.name](*(_values(arg, samples) for arg in term.args)))
