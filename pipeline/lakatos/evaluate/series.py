"""Coefficients of formal power series, and the solutions of the equations that name series."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from lakatos.evaluate.holes import chosen
from lakatos.evaluate.rationals import Rational, from_flint
from lakatos.evaluate.truncated import MOST_ORDER, UNKNOWN, SeriesArithmetic, Truncated
from lakatos.evaluate.writer import Writer
from lakatos.kernel.errors import UndecidedError, UndefinedError
from lakatos.kernel.sorts import Scalar, is_number
from lakatos.kernel.terms import (
    Binder,
    Call,
    Degree,
    Function,
    If,
    Members,
    Op,
    Span,
    Term,
    Var,
    free_variables,
    op,
    subterms,
)

_NEWTON_FROM = 8
"""So many coefficients are found by plain substitution."""


def coefficient(writer: Writer, term: Binder, point: dict[Var, Any]) -> Rational:
    """The series is kept for the next point, and is then taken further than was asked, as degrees mostly ascend."""
    assert isinstance(term.over, Degree)
    degree = writer.value(term.over.of, point)
    if type(degree) is not int:
        raise UndefinedError("the degree of a coefficient must be an integer")
    point = {var: point[var] for var in free_variables(term.body) if var != term.var}
    values = tuple(map(chosen, point.values())) if all(is_number(var.sort) for var in point) else object()
    needed = cap = max(degree, 0) + 1
    earlier, series = writer.machine.expansions.get((term.var, term.body), (None, UNKNOWN))
    if earlier != values:
        series = UNKNOWN
    elif series.known < needed:
        cap = max(needed, min(series.known * 3 // 2, MOST_ORDER // 2))
    while series.known < needed:
        arithmetic = SeriesArithmetic(writer.machine, cap)
        series = _Expansion(writer, arithmetic, {}).of(term.body, point)
        if arithmetic.doubtful:
            series = UNKNOWN
        cap += cap if arithmetic.doubtful else needed - series.known
    writer.machine.expansions[term.var, term.body] = values, series
    return from_flint(series.terms[degree]) if degree >= 0 else 0


@dataclass(frozen=True)
class _Expansion:
    writer: Writer
    arithmetic: SeriesArithmetic
    solving: Mapping[Function, Truncated]
    """What is taken for each of the named series whose equations are being solved."""

    def of(self, term: Term, point: dict[Var, Any]) -> Truncated:
        arithmetic = self.arithmetic
        self.writer.machine.charge(30)
        if term.sort is not Scalar.SERIES:
            value = self.writer.value(term, point)
            if not isinstance(value, int | Fraction):
                raise UndefinedError("the coefficients of a power series must be rational")
            return arithmetic.constant(value)
        match term:
            case Var():
                return arithmetic.variable()
            case Op("div", (_, b)) if b.sort is not Scalar.SERIES and self.writer.value(b, point) == 0:
                raise UndefinedError("division by zero")
            case Op("div", (a, b)) if any(
                isinstance(part, Call) and part.function in self.solving for part in subterms(b)
            ):
                top, bottom = self.of(a, point), self.of(b, point)
                quotient = arithmetic.div(top, bottom)
                # In an equation that was accepted, a divisor of which nothing is known yet starts with a constant.
                return quotient if bottom.known else replace(UNKNOWN, known=top.order)
            case Op("add" | "sub" | "mul" | "div" | "neg" | "series_sqrt" | "exp" | "log" as name, args):
                result: Truncated = getattr(arithmetic, name.removeprefix("series_"))(
                    *(self.of(arg, point) for arg in args)
                )
                return result
            case Op("pow" | "npow" | "zpow", (base, exponent)):
                if type(power := self.writer.value(exponent, point)) is not int:
                    raise UndefinedError("the exponent of a power series must be an integer")
                return arithmetic.power(self.of(base, point), power)
            case If(condition, then, otherwise):
                return self.of(then if self.writer.value(condition, point) else otherwise, point)
            case Binder("sum" | "prod" as kind, var, Span() | Members() as over, body):
                members = over.of if isinstance(over, Members) else op("range", over.low, over.high)
                step, total = (arithmetic.add, 0) if kind == "sum" else (arithmetic.mul, 1)
                result = arithmetic.constant(total)
                for member in self.writer.value(members, point):
                    result = step(result, self.of(body, {**point, var: member}))
                return result
            case Call(function, (argument,)):
                outer = self.solving.get(function) or _solution(self.writer, function, arithmetic.cap)
                return arithmetic.composed(outer, self.of(argument, point), function.name)
        raise UndecidedError("the evaluator cannot expand this form as a power series")


def _solution(writer: Writer, function: Function, needed: int) -> Truncated:
    """Each right side, at what is known of its group so far, shows more of its series."""
    machine, group = writer.machine, function.group or (function,)
    known = {member: machine.expansions.get(member, (None, UNKNOWN))[1] for member in group}
    doubtful, newton, slack = False, len(group) == 1, 2
    while doubtful or known[function].known < needed:
        least = min(series.known for series in known.values())
        arithmetic, before = SeriesArithmetic(machine, least + slack), sum(series.known for series in known.values())
        for member in group:
            found = _Expansion(writer, arithmetic, known).of(member.equations[0].body, {})
            known[member] = max(known[member], found, key=lambda series: series.known)
        gain, doubtful = sum(series.known for series in known.values()) - before, arithmetic.doubtful
        if gain == 0 or doubtful or gain >= slack // 2 + 1:
            slack = min(2 * slack, max(slack + 1, needed - least))
        if newton and not doubtful and _NEWTON_FROM <= known[function].known < needed:
            better = _newton_step(writer, function, known[function], needed)
            newton = better.known > known[function].known + gain
            known[function] = better
    machine.expansions.update({member: (None, series) for member, series in known.items()})
    return known[function]


def _newton_step(writer: Writer, function: Function, start: Truncated, needed: int) -> Truncated:
    """Twice as many coefficients, if the right side is smooth in the series, as it is unless it substitutes in it.

    The slope is a difference quotient, and the step only a guess. But as the equation fixes each coefficient from the
    earlier ones, whatever satisfies it up to some degree is its solution up to that degree.
    """
    degree = start.known
    arithmetic = SeriesArithmetic(writer.machine, min(2 * degree, needed))

    def right_side(series: Truncated) -> Truncated:
        exact = replace(series, known=arithmetic.cap)
        return _Expansion(writer, arithmetic, {function: exact}).of(function.equations[0].body, {})

    with suppress(UndefinedError):
        y, nudge = replace(start, known=arithmetic.cap), arithmetic.power(arithmetic.variable(), degree)
        value = right_side(y)
        slope = arithmetic.sub(right_side(arithmetic.add(y, nudge)), value).lowered(degree)
        step = arithmetic.div(arithmetic.sub(value, y), arithmetic.sub(arithmetic.constant(1), slope))
        guess = replace(arithmetic.add(y, step), known=arithmetic.cap)
        agreed = arithmetic.sub(right_side(guess), guess).order
        if agreed > degree and not arithmetic.doubtful:
            return guess.cut(agreed)
    return start
