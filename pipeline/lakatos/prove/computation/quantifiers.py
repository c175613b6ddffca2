"""The finite ranges over which the kernel can run a quantifier on the integers."""

from __future__ import annotations

import math
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache, reduce

from lakatos.algebra.ring import combination
from lakatos.kernel.linear import Form, combine, linear_form
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import FALSE, Num, Op, Quantified, Term, Var, free_variables, op, operands

_MOST_PAIRS = 40
"""Eliminating a variable pairs each bound above it with each below; no more are kept."""


def one_of(term: Term, values: list[int]) -> Term:
    """Lean's `OneOf`."""
    return reduce(lambda rest, value: op("or", op("eq", term, value), rest), reversed(values), FALSE)


@lru_cache(maxsize=1024)
def among(quantified: Quantified) -> tuple[list[int], Term] | None:
    """The values and the rest, if the statement is `forall k, one_of(k, values) -> rest`."""
    match quantified:
        case Quantified("forall", var, Op("implies", (hypothesis, rest))):
            values = listed(hypothesis, var)
            return None if values is None else (values, rest)
    return None


def between(quantified: Quantified) -> tuple[Term, Term, Term] | None:
    """The ends and the rest, if the statement is `forall k, a <= k -> k <= b -> rest` for numerals."""
    match quantified:
        case Quantified("forall", k, Op("implies", (low, Op("implies", (high, rest))))):
            match low, high:
                case Op("le", (Num() as a, x)), Op("le", (y, Num() as b)) if k == x == y:
                    return a, b, rest
    return None


def listed(statement: Term, var: Var) -> list[int] | None:
    """The values, if the statement is `one_of(var, values)`."""
    values = []
    while isinstance(statement, Op) and statement.name == "or":
        match statement.args:
            case Op("eq", (left, Num(value))), statement if left == var:
                values.append(value)
            case _:
                return None
    return values if statement == FALSE else None


@lru_cache(maxsize=1024)
def bounds(quantified: Quantified) -> tuple[Term, Term] | None:
    """Ends between which every counterexample or witness lies, for reasons that `omega` can follow."""
    inner: list[Var] = []
    rows = [row for condition in _conditions(quantified, quantified.kind, inner) for row in _rows(condition)]
    var, *others = inner
    rows = [row for row in rows if all(a is None or a in inner or not set(free_variables(a)) & {*inner} for a in row)]
    for other in others:
        above, below = [r for r in rows if r.get(other, 0) > 0], [r for r in rows if r.get(other, 0) < 0]
        pairs = [combine(a, -b[other], b, a[other]) for a in above for b in below]
        rows = [row for row in rows if other not in row] + pairs[:_MOST_PAIRS]
    lows = dict.fromkeys(_end(row, var) for row in rows if row.get(var, 0) > 0)
    highs = dict.fromkeys(_end(row, var) for row in rows if row.get(var, 0) < 0)
    return (_extreme("max", list(lows)), _extreme("min", list(highs))) if lows and highs else None


def _conditions(term: Term, kind: str, inner: list[Var]) -> Iterator[Term]:
    match term:
        case Quantified(same, var, body) if same == kind and var not in inner:
            inner.append(var)
            yield from _conditions(body, kind, inner)
        case Op("implies", (hypothesis, rest)) if kind == "forall":
            yield from operands("and", hypothesis)
            yield from _conditions(rest, kind, inner)
        case Op("and", parts) if kind == "exists":
            yield from (condition for part in parts for condition in _conditions(part, kind, inner))
        case _ if kind == "exists":
            yield term


def _rows(condition: Term) -> Iterator[Form]:
    """Forms that are not negative where the condition holds."""
    match condition:
        case Op("le" | "lt" | "eq" as name, (a, b)) if a.sort is Scalar.INT:
            yield linear_form(b - a - int(name == "lt"))
            if name == "eq":
                yield linear_form(a - b)


def _end(row: Form, var: Var) -> Term:
    scale = row[var]
    rest = {atom: c * (-1 if scale > 0 else 1) for atom, c in row.items() if atom != var}
    if all(atom is None for atom in rest):
        value = rest.get(None, Fraction(0)) / abs(scale)
        return Num(math.ceil(value) if scale > 0 else math.floor(value))
    total = combination((() if atom is None else ((atom, 1),), c) for atom, c in rest.items())
    return total if abs(scale) == 1 else op("ediv", total, int(abs(scale)))


def _extreme(name: str, ends: list[Term]) -> Term:
    numerals = [end.value for end in ends if isinstance(end, Num)]
    kept: list[Term] = [end for end in ends if not isinstance(end, Num)]
    del kept[2:]  # each `min` or `max` doubles the cases of `omega`
    if numerals:
        kept.append(Num(max(numerals) if name == "max" else min(numerals)))
    return reduce(lambda a, b: op(name, a, b), kept)
