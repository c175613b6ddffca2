"""Meeting in the middle, for an equation that is a sum of functions of one integer each.

The sums over half of the variables go into a table, in which those over the other half are looked up. So a box of
side `B` in `k` variables takes about `B^(k/2)` steps. Values are compared modulo a large prime.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice, product
from typing import Any

from lakatos.evaluate.evaluator import Algebraic, NoValueError, Value, compile_term
from lakatos.kernel.sorts import is_integer
from lakatos.kernel.terms import Num, Op, Term, Var, free_variables
from lakatos.refute.hunt import Hunt, Steps
from lakatos.refute.points.goals import Goal
from lakatos.refute.points.numbers import NumberStep

_NAME = "meeting in the middle"
_PRIME = (1 << 61) - 2373
"""The sum of two residues fits a word. Modulo 2^61 - 1, the powers of 2 would repeat."""
_NUMPY = 3000
"""The price of importing it."""
_MOST_TABLE = 1 << 22
"""Sums that are stored, at 16 bytes each."""
_MOST_COLUMN = 1 << 18
"""Values of one variable."""
_BATCH = 1 << 18
"""Sums that are looked up in one turn: some milliseconds."""


@dataclass
class _Column:
    """The simplest values of a variable, and the residues of its part of the sum there."""

    var: Var
    source: Iterator[tuple[Value, int] | None]
    values: list[Value] = field(default_factory=list)
    residues: list[int] = field(default_factory=list)


def sums(hunt: Hunt) -> Steps:
    for goal in hunt.goals:
        for condition in reversed(goal):
            if isinstance(condition, Op) and condition.name == "eq":
                parts = _separated(Op("sub", condition.args))
                if not parts or not all(var in hunt.variables and is_integer(var.sort) for var in parts):
                    continue
                if len(parts) >= max(2, len(hunt.variables) - 1):
                    yield _NUMPY
                    yield from _search(hunt, [_Column(v, _tabulated(hunt, goal, v, t)) for v, t in parts.items()])
                    return


def _separated(term: Term) -> dict[Var, Term] | None:
    """For each variable its part of the sum. Constants go with the first."""
    parts: dict[Var, Term] = {}
    summands = sorted(_summands(term), key=lambda summand: not free_variables(summand))
    for summand in summands:
        owners = free_variables(summand) or tuple(parts)[:1]
        if len(owners) != 1:
            return None
        (var,) = owners
        parts[var] = parts[var] + summand if var in parts else summand
    return parts


def _summands(term: Term) -> list[Term]:
    match term if len(free_variables(term)) > 1 else None:
        case Op("add", (a, b)):
            return _summands(a) + _summands(b)
        case Op("sub", (a, b)):
            return _summands(a) + _summands(Op("neg", (b,)))
        case Op("neg" | "to_rat" | "to_real" as name, (a,)):
            return [Op(name, (part,)) for part in _summands(a)]
        case Op("mul", (Num() as c, a)) | Op("mul", (a, Num() as c)):
            return [Op("mul", (c, part)) for part in _summands(a)]
        case Op("div", (a, Num() as c)):
            return [Op("div", (part, c)) for part in _summands(a)]
    return [term]


def _tabulated(hunt: Hunt, goal: Goal, var: Var, part: Term) -> Iterator[tuple[Value, int] | None]:
    """It ends where the values get costly. `None` stands for a value that is ruled out."""
    plan = hunt.plan_for(goal, [var])
    (step,), run = plan.steps, compile_term(part, [var], allowance=1000)
    assert isinstance(step, NumberStep)
    try:
        for value in step.ascending(()):
            plan.fund()
            total = run(value) if step.allows((), value) else None
            hunt.spend(20 + run.spent)
            if total is None or isinstance(total, Algebraic) or total.denominator % _PRIME == 0:
                yield None
            else:
                yield value, total.numerator * pow(total.denominator, -1, _PRIME) % _PRIME
    except NoValueError:
        return


def _search(hunt: Hunt, columns: list[_Column]) -> Steps:
    """Each box takes about three times the work of the one before."""
    reach, done = 8, [0] * len(columns)
    while reach <= _MOST_COLUMN:
        for column in columns:
            for entry in islice(column.source, 4 * reach):
                if entry is not None:
                    column.values.append(entry[0])
                    column.residues.append(entry[1])
                if len(column.values) >= reach:
                    break
                yield 0
        sizes = [len(column.values) for column in columns]
        if not all(sizes) or sizes == done:
            return
        for ranks in _matches(hunt, columns):
            if ranks is not None and any(rank >= old for rank, old in zip(ranks, done, strict=True)):
                hunt.test_hints({c.var: c.values[rank] for c, rank in zip(columns, ranks, strict=True)}, _NAME)
            yield 0
        if len(columns) == len(hunt.variables):
            hunt.covered[_NAME] = f"no solution of the equation within each variable's {min(sizes):,} simplest values"
        done, reach = sizes, max(reach + 1, int(reach * 3 ** (1 / ((len(columns) + 1) // 2))))


def _matches(hunt: Hunt, columns: list[_Column]) -> Iterator[list[int] | None]:
    """The ranks at which the residues add up to 0, with a `None` after each batch."""
    import numpy as np

    def totals(places: list[int]) -> Any:
        found = np.zeros(1, np.int64)
        for place in places:
            found = np.add.outer(found, np.array(columns[place].residues, np.int64)).ravel() % _PRIME
        return found

    sizes = [len(column.values) for column in columns]
    rest = list(range(len(columns)))
    stored, inner = [rest.pop()], list[int]()
    while len(stored) + 1 < len(rest) and math.prod(sizes[k] for k in (*stored, rest[-1])) <= _MOST_TABLE:
        stored.append(rest.pop())
    while rest and (not inner or math.prod(sizes[k] for k in (*inner, rest[-1])) <= _BATCH):
        inner.append(rest.pop())
    table, batch = -totals(stored) % _PRIME, totals(inner)
    order = np.argsort(table, kind="stable")
    table, mask = table[order], (1 << min(25, len(table).bit_length() + 6)) - 1
    # A sum of two residues is a wanted one or that plus the prime; a bitmap of both spares most look-ups.
    seen = np.zeros(mask + 1, np.bool_)
    seen[table & mask] = seen[(table + _PRIME) & mask] = True
    hunt.spend(2 * len(table) + len(batch) // 4)
    for outer in product(*(range(sizes[k]) for k in rest)):
        shifted = batch + sum(columns[k].residues[rank] for k, rank in zip(rest, outer, strict=True)) % _PRIME
        places = np.flatnonzero(seen[shifted & mask])
        wanted = shifted[places] % _PRIME
        first = np.searchsorted(table, wanted)
        last = np.searchsorted(table, wanted, "right")
        hunt.spend(200 + len(batch) // 16 + 2 * len(places))
        for place, start, end in np.column_stack((places, first, last))[first < last].tolist():
            for match in order[start:end].tolist():
                ranks = dict(zip(rest, outer, strict=True))
                for group, index in ((inner, place), (stored, match)):
                    for k in reversed(group):
                        index, ranks[k] = divmod(index, sizes[k])
                hunt.spend(30)
                yield [ranks[k] for k in range(len(columns))]
        yield None
