"""Settling a comparison or a floor of many roots without computing their sum exactly.

Each independent root doubles the degree of an exact sum. But ball arithmetic is rigorous, so a ball around the
difference that misses 0 gives its sign for certain, and shows on the way that both sides are defined.
"""

from __future__ import annotations

from fractions import Fraction
from functools import lru_cache
from typing import Any

from flint import arb, ctx

from lakatos.evaluate.algebraic import Algebraic, Value
from lakatos.evaluate.rationals import to_flint
from lakatos.evaluate.writer import Writer
from lakatos.kernel.errors import UndefinedError
from lakatos.kernel.sorts import is_integer
from lakatos.kernel.terms import Binder, If, Op, Span, Term, Var, children

_BITS = 128
"""Sides that agree to so many bits are mostly equal, which only exact arithmetic can show."""


class _UnsureError(Exception):
    pass


@lru_cache(maxsize=4096)
def count_roots(term: Term) -> int:
    """How many roots the term may take. One under a sum or product counts twice."""
    inner = sum(map(count_roots, children(term)))
    match term:
        case Op("pow", (_, exponent)):
            return inner if is_integer(exponent.sort) else inner + 1
        case Op("sqrt"):
            return inner + 1
        case Binder():
            return 2 * inner
    return inner


def settle(writer: Writer, term: Op, point: dict[Var, Value]) -> int | None:
    """The value of a `floor`, or the sign of the difference of a comparison's sides; `None` if it is not certain."""
    try:
        with ctx.workprec(_BITS):
            if term.name == "floor":
                ball = _ball(writer, term.args[0], point)
                whole = ball.floor().unique_fmpz() if abs(ball) < 1 << _BITS else None
                return None if whole is None else int(whole)
            ball = _ball(writer, Op("sub", term.args), point)
            if ball > 0:
                return 1
            return -1 if ball < 0 else None
    except (_UnsureError, UndefinedError):
        return None


def _ball(writer: Writer, term: Term, point: dict[Var, Value]) -> Any:
    writer.machine.charge(25)
    match term if count_roots(term) else None:
        case Op("add" | "sub" | "mul" | "div" | "neg" | "abs" | "sqrt" as name, args):
            ball = _applied(name, *(_ball(writer, arg, point) for arg in args))
        case Op("pow" | "npow" | "zpow", (base, exponent)) if type(n := writer.value(exponent, point)) is int:
            writer.machine.charge(10 * n.bit_length())
            ball = _ball(writer, base, point) ** abs(n)
            ball = ball if n >= 0 else 1 / ball
        case Op("pow", (base, exponent)) if type(fraction := writer.value(exponent, point)) is Fraction:
            writer.machine.charge(100)
            ball = (_ball(writer, base, point).log() * arb(to_flint(fraction))).exp()
        case If(condition, then, otherwise):
            ball = _ball(writer, then if writer.value(condition, point) else otherwise, point)
        case Binder("sum" | "prod" as kind, var, Span(low, high), body):
            first, last = writer.value(low, point), writer.value(high, point)
            if type(first) is not int or type(last) is not int:
                raise _UnsureError
            writer.machine.charge(25 * max(0, last - first))
            ball = arb(int(kind == "prod"))
            for k in range(first, last + 1):
                ball = _applied("add" if kind == "sum" else "mul", ball, _ball(writer, body, {**point, var: k}))
        case _:
            value = writer.value(term, point)
            ends = value.enclosure(_BITS) if isinstance(value, Algebraic) else (value,)
            first_end, *others = (arb(to_flint(end)) for end in ends)
            ball = first_end.union(others[0]) if others else first_end
    if not ball.is_finite():  # as after division by a ball around 0, or the root of one that reaches below it
        raise _UnsureError
    return ball


def _applied(name: str, a: Any, b: Any = None) -> Any:
    match name:
        case "add" | "sub":
            return a + b if name == "add" else a - b
        case "mul" | "div":
            return a * b if name == "mul" else a / b
        case "neg" | "abs":
            return -a if name == "neg" else abs(a)
    return a.sqrt()
