"""Recursions in two indices, such as Stirling's, in which each row is made from the rows above it.

Their definitions treat the edges apart, so that rewriting would stop at each entry whose column it does not know. The
statements here do away with that: where the entries are 0, and that the recursion holds in every column. They are read
off the first rows, and have to be proved.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from lakatos.algebra.operations import calls_of
from lakatos.algebra.ring import normal, split_offset
from lakatos.evaluate.evaluator import QUICK, NoValueError, compile_term
from lakatos.kernel.sorts import Scalar, is_number
from lakatos.kernel.terms import Call, Function, Num, Term, Var, forall, free_variables, implication, op
from lakatos.prove.proof.matching import offsets
from lakatos.prove.unfolding import recurrence, unfoldings

_ROWS, _COLUMNS = range(6), range(-20, 21)
"""The entries that are looked at."""
_SLOPES = range(4)
"""By how many columns an edge may move from row to row."""


@dataclass(frozen=True)
class Triangle:
    """The argument at `position` is the row. It falls by at most `depth` in a call, while another argument changes."""

    position: int
    depth: int


@lru_cache(maxsize=1024)
def triangle(function: Function) -> Triangle | None:
    if not is_number(function.sort) or not function.measure or len(function.group) > 1 or recurrence(function):
        return None
    calls = calls_of(function.equations[0].body, [function])
    if any(calls_of(arg, [function]) for call in calls for arg in call.args):
        return None
    for position, row in enumerate(function.variables):
        steps = [split_offset(call.args[position]) for call in calls] if row.sort is Scalar.INT else []
        if steps and all(base == row and offset < 0 for base, offset in steps):
            return Triangle(position, max(-offset for _, offset in steps))
    return None


def recursive_calls(entry: Call) -> list[Call]:
    """The entries that it is made of, in any case of the definition."""
    return list(dict.fromkeys(call for case in unfoldings(entry) for call in calls_of(case.value, [entry.function])))


def is_entry(atom: Term) -> bool:
    return isinstance(atom, Call) and (triangle(atom.function) is not None or _is_lattice(atom.function))


@lru_cache(maxsize=1024)
def _is_lattice(function: Function) -> bool:
    """Whether an entry is made of neighbours above it and to its left, in its own row too, as Delannoy's are."""
    if function.parameters != (Scalar.INT, Scalar.INT) or not is_number(function.sort) or recurrence(function):
        return False
    entry = Call(function, function.variables)
    steps = [offsets(call, entry) for call in recursive_calls(entry)]
    return bool(steps) and all(step is not None and max(step) <= 0 for step in steps)


@lru_cache(maxsize=256)
def conjectures(function: Function) -> tuple[Sequence[Term], Sequence[Term]]:
    """Those on its edges, and those on its recursion, which follow from the first by cases."""
    shape = triangle(function)
    if shape is not None and function.parameters == (Scalar.INT, Scalar.INT):
        n, k = function.variables[shape.position], function.variables[1 - shape.position]
        entry = Call(function, function.variables)
        with suppress(NoValueError):
            return list(_edges(entry, n, k)), list(_without_cases(entry, n, k, shape.depth))
    return (), ()


def _edges(entry: Call, n: Var, k: Var) -> Iterator[Term]:
    value = compile_term(entry, [n, k], allowance=QUICK)
    support = [(row, column) for row in _ROWS for column in _COLUMNS if value(row, column)]
    for side in 1, -1:
        for slope in _SLOPES:
            reach = max((side * column - slope * row for row, column in support), default=0)
            is_reached_early = any(side * column - slope * row == reach for row, column in support if row < 3)
            if is_reached_early and reach < _COLUMNS[-1] - slope * _ROWS[-1]:
                edge = normal(side * (slope * n + reach))
                beyond = op("lt", edge, k) if side > 0 else op("lt", k, edge)
                yield forall([n, k], implication([op("le", 0, n), beyond], op("eq", entry, Num(0, entry.sort))))
                break


def _without_cases(entry: Call, n: Var, k: Var, depth: int) -> Iterator[Term]:
    for case in unfoldings(entry):
        is_by_column = any(k in free_variables(condition) for condition in case.conditions)
        if is_by_column and calls_of(case.value, [entry.function]):
            holds = compile_term(case.conclusion, [n, k], allowance=QUICK)
            if all(holds(row, column) for row in _ROWS[depth:] for column in _COLUMNS):
                yield forall([n, k], op("implies", op("le", depth, n), case.conclusion))
