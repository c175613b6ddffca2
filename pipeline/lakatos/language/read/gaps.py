"""A hypothesis such as `forall n: nat, x < 1/n` has a gap: at one point it is undefined, whatever `x` is.

A reader skips that point. By the rules of undefined values nothing meets the hypothesis, so anything would follow from
it. Such a text is put back to the user. Gaps are found by trying values, and `prove/gaps.py` guards against
those that escape.
"""

from __future__ import annotations

import random
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain, islice, product

from lakatos.evaluate.algebraic import canonical
from lakatos.evaluate.evaluator import QUICK, NoValueError, UndefinedError, evaluate
from lakatos.evaluate.spelling import spell
from lakatos.evaluate.values import Datum, Table, has_sort
from lakatos.kernel.plain import plain
from lakatos.kernel.sorts import Arrow, ListOf, Sort, is_number
from lakatos.kernel.terms import (
    Num,
    Op,
    Term,
    Var,
    conjunction,
    free_variables,
    number,
    op,
    substitute,
    subterms,
)
from lakatos.language.read.syntax import Node
from lakatos.language.roots import zeros
from lakatos.language.rules import Rule, rules, universal_hypotheses

_NUMBERS = (2, 1, 0, 3, -1, 10, -10, 1000, Fraction(1, 2))
_SETTINGS = 60
"""How many sets of values the other variables get."""
_POINTS = 300
"""How many points the hypothesis's own variables get, in each of those."""

_ALLOWANCE = QUICK // 20
"""For one point. There are thousands, and one that is costly is passed over."""

_Point = Mapping[Var, Datum]


@dataclass(frozen=True)
class _Gap:
    point: _Point
    error: UndefinedError


def check(whole: Term, node: Node, *, assumed: bool = False) -> None:
    """`assumed` says that the whole is a condition to be met, as that of `solve` is."""
    for hypothesis in universal_hypotheses(whole, assumed):
        for rule in rules(hypothesis):
            if gap := _constant_gap(rule):
                where = ", ".join(f"{var.name} = {spell(value)}" for var, value in gap.point.items())
                cause = f"`{plain(hypothesis)}` is undefined at a point such as {where}: {gap.error.cause}"
                example = f", such as `{plain(gap.error.guard)} ->`" if gap.error.guard else ""
                raise node.span.error(cause, f"Leave such points out, by its range or by a condition{example}.")


def _constant_gap(rule: Rule) -> _Gap | None:
    """A gap, if the rule has one in each setting in which it says anything."""
    condition, first = conjunction(rule.conditions), None
    whole = op("implies", condition, rule.statement)
    numerals = [node.value for node in subterms(whole) if isinstance(node, Num)]
    for setting in _settings([var for var in free_variables(whole) if var not in rule.variables]):
        tried = _points(rule.variables, [*numerals, *_numbers_in(setting)], _poles(rule.statement, setting))
        points = [point for point in tried if _is_met(condition, {**setting, **point})]
        gaps = (_Gap(point, error) for point in points if (error := _fault(rule.statement, {**setting, **point})))
        gap = next(gaps, None)
        if points and gap is None:
            return None
        first = first or gap
    return first


def _is_met(condition: Term, point: _Point) -> bool:
    with suppress(NoValueError):
        return evaluate(condition, point, allowance=_ALLOWANCE) is True
    return False


def _fault(statement: Term, point: _Point) -> UndefinedError | None:
    try:
        evaluate(statement, point, allowance=_ALLOWANCE)
    except NoValueError as error:
        return error if isinstance(error, UndefinedError) else None
    return None


def _settings(variables: Sequence[Var]) -> Iterator[_Point]:
    samples, choices = {var: _samples(var.sort) for var in variables}, random.Random(0)
    if all(samples.values()):
        yield {var: own[0] for var, own in samples.items()}
        for _ in range(_SETTINGS if variables else 0):
            yield {var: choices.choice(own) for var, own in samples.items()}


def _samples(sort: Sort) -> list[Datum]:
    if isinstance(sort, Arrow):
        return [Table({}, value) for value in _samples(sort.result)]
    if isinstance(sort, ListOf):
        return [(member,) * length for member in _samples(sort.member)[:4] for length in (3, 1, 12)]
    return [value for value in _NUMBERS if has_sort(value, sort)]


def _numbers_in(setting: _Point) -> list[int | Fraction]:
    sizes = [len(value) if isinstance(value, tuple) else value for value in setting.values()]
    return [size for size in sizes if isinstance(size, int | Fraction)]


def _poles(statement: Term, setting: _Point) -> list[Datum]:
    """The zeros of those divisors, and of those factors and bases within them, that are polynomials in one variable."""
    numbers = {var: number(value) for var, value in setting.items() if isinstance(value, int | Fraction)}
    divisors = [node.args[1] for node in subterms(statement) if isinstance(node, Op) and node.name == "div"]
    parts = dict.fromkeys(part for divisor in divisors for part in subterms(substitute(divisor, numbers)))
    return [zero for part in parts if is_number(part.sort) for zero in zeros(part)]


def _points(variables: Sequence[Var], landmarks: Sequence[int | Fraction], poles: Sequence[Datum]) -> Iterator[_Point]:
    """The `poles`, small numbers, and those that one operation makes of the `landmarks`."""
    marks = [Fraction(each) for each in dict.fromkeys((0, 1, *landmarks))][:8]
    made = [value for a in marks for b in marks for value in (a + b, a - b, a * b, a / (b or 1))]
    values = dict.fromkeys(canonical(value) for each in (*marks, *made) for value in (each, -each))
    width = round(_POINTS ** (1 / len(variables)))
    ranges = [[value for value in values if has_sort(value, var.sort)][:width] for var in variables]
    points = [dict(zip(variables, point, strict=True)) for point in islice(product(*ranges), _POINTS)]
    at_poles = ({**points[0], var: pole} for var in variables for pole in poles if has_sort(pole, var.sort))
    return chain(points, at_poles)
