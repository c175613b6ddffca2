"""A condition on a list as many small ones, each of which reads few cells.

The condition is false if some clause is, and otherwise undefined if some clause is.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Any

from lakatos.evaluate.bodies import body_at, is_formula, is_recursive
from lakatos.evaluate.guards import always_defined, mentions, plainly_of
from lakatos.evaluate.metered import weight
from lakatos.evaluate.writer import Writer
from lakatos.kernel.errors import UndecidedError, UndefinedError
from lakatos.kernel.sorts import Scalar, within
from lakatos.kernel.terms import (
    FALSE,
    Binder,
    Call,
    Members,
    Num,
    Op,
    Span,
    Term,
    Var,
    free_variables,
    fresh,
    op,
    size,
    substitute,
)

_PLACE = Var("i", Scalar.INT)
_LONGEST_RANGE = 2000
"""A longer `forall` stays one clause."""


@dataclass(frozen=True)
class PricedClause:
    holds: Callable[[Any], bool]
    price: int


def clauses(writer: Writer, condition: Term, var: Var, point: dict[Var, Any]) -> Iterator[PricedClause]:
    """At the `point`, the list `var` is all holes. So a range may depend on its length."""
    match _opened(condition, var):
        case Op("true"):
            return
        case Op("and", parts):
            for part in parts:
                yield from clauses(writer, part, var, point)
            return
        case Binder("forall", index, _, body) as each if (members := _members(writer, each, var, point)) is not None:
            for member in members:
                yield from clauses(writer, body, var, {**point, index: member})
            return
    yield whole(writer, condition, var, point)


def whole(writer: Writer, condition: Term, var: Var, point: dict[Var, Any]) -> PricedClause:
    known, price = _known(condition, var)
    values = [point[other] for other in known]
    writer.machine.charge(40)
    return PricedClause(partial(writer.function(condition, (*known, var)), *values), price * weight(*values))


@lru_cache(maxsize=1024)
def _known(condition: Term, var: Var) -> tuple[tuple[Var, ...], int]:
    """The other variables of a clause, and its price."""
    return tuple(other for other in free_variables(condition) if other != var), 4 + size(condition) // 2


def _members(writer: Writer, each: Binder, var: Var, point: dict[Var, Any]) -> Any:
    """Those of the range, if they are few, and the same whatever is in the holes."""
    match each.over:
        case Span(low, high) if each.var != var:
            members: Term = op("range", low, high)
        case Members(members) if each.var != var and not mentions(members, var):
            pass
        case _:
            return None
    with suppress(UndefinedError, UndecidedError):
        if writer.value(op("len", members), point) <= _LONGEST_RANGE:
            return writer.value(members, point)
    return None


@lru_cache(maxsize=1024)
def _opened(condition: Term, var: Var) -> Term:
    """An equivalent condition that is an `and` or a `forall`, if one is to be had."""
    match condition:
        case Call(function, args) if is_formula(function) and not is_recursive(function):
            if all(map(plainly_of, args, function.parameters)):
                return _opened(body_at(condition), var)
        case Binder("forall", member, Members(Var() | Op("nth") as members), body) if mentions(members, var):
            i = fresh(_PLACE, free_variables(condition))
            places = Span(Num(0), op("len", members) - 1)
            return Binder("forall", i, places, substitute(body, {member: op("nth", members, i)}))
        case Op("eq", (Var() as a, Op("sort", (b,)))) | Op("eq", (Op("sort", (b,)), Var() as a)) if a == b:
            i = fresh(_PLACE, [a])
            return Binder("forall", i, Span(Num(1), op("len", a) - 1), op("le", op("nth", a, i - 1), op("nth", a, i)))
        case Op("not", (Op("or", parts),)):
            return Op("and", tuple(op("not", part) for part in parts))
        case Op("not", (Binder("exists") as some,)):
            return _opened(replace(some, kind="forall", body=op("not", some.body)), var)
        case Op("not", (Op("implies", (hypothesis, Op("false"))),)):
            return _met(_opened(hypothesis, var)) or condition
        case Op("not", (Op("implies", (hypothesis, conclusion)),)):
            return op("and", _is_true(hypothesis), op("not", conclusion))
    return condition


def _is_true(statement: Term) -> Term:
    """False where the statement is undefined."""
    return op("not", op("implies", statement, FALSE))


def _met(opened: Term) -> Term | None:
    """`_is_true` of an `and` or of a `forall` over a range that is defined, part by part."""
    match opened:
        case Op("and", parts):
            return Op("and", tuple(map(_is_true, parts)))
        case Binder("forall", _, Span(low, high), body) if all(_is_whole(end) for end in (low, high)):
            return replace(opened, body=_is_true(body))
    return None


def _is_whole(end: Term) -> bool:
    return always_defined(end) and within(end.sort, Scalar.INT)
