"""Rewriting the arguments of an operation, and working out what their new forms decide."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeAlias

from lakatos.evaluate.words.moments import Moment
from lakatos.evaluate.words.rewrites import IrregularError, Lambda, Rewrite, Side, by_arithmetic, by_evaluation, rewrite
from lakatos.kernel.sorts import ListOf
from lakatos.kernel.terms import (
    FALSE,
    TRUE,
    Binder,
    Construct,
    If,
    Num,
    Op,
    Term,
    Var,
    children,
    free_variables,
    fresh,
    map_children,
    map_range,
    op,
    range_parts,
)

Rewriter: TypeAlias = Callable[[Term], Rewrite]

_CONGRUENCES = ("one", "two", "three")
_PLAIN = ("add", "sub", "mul", "neg", "le", "lt", "eq", "ne")
_DECISIVE = {"and": (FALSE, FALSE), "or": (TRUE, TRUE), "implies": (FALSE, TRUE)}
"""The left side that decides a connective, and to what."""


def by_parts(term: Term, rewriter: Rewriter) -> Rewrite:
    """A part that an earlier one makes irrelevant is not looked at: it may read outside the word."""
    match term:
        case Op("and" | "or" | "implies" as name, (left, right)):
            first, (decisive, verdict) = rewriter(left), _DECISIVE[name]
            if first.after == decisive:
                return rewrite(term, verdict, f"decided_{name}", first)
            second = rewriter(right)
            if first.after in (TRUE, FALSE):
                return rewrite(term, second.after, f"passed_{name}", first, second)
            return rewrite(term, op(name, first.after, second.after), f"of_{name}", first, second)
        case If(condition, then, otherwise):
            test = rewriter(condition)
            if test.after in (TRUE, FALSE):
                branch = rewriter(then if test.after == TRUE else otherwise)
                return rewrite(term, branch.after, "taken_then" if test.after == TRUE else "taken_else", test, branch)
            first, second = rewriter(then), rewriter(otherwise)
            return rewrite(term, If(test.after, first.after, second.after), "of_if", test, first, second)
    parts = range_parts(term.over) if isinstance(term, Binder) else children(term)
    return _congruence(term, [rewriter(part) for part in parts])


def _congruence(term: Term, changes: Sequence[Rewrite]) -> Rewrite:
    after = _with_parts(term, [change.after for change in changes])
    made = [change for change in changes if not change.is_idle]
    if not made:
        return Rewrite(term, after)
    if isinstance(term, Op) and term.name in _PLAIN and all(change.is_evaluation for change in changes):
        return by_evaluation(term, after)
    if isinstance(term, Construct) and isinstance(term.sort, ListOf):
        return rewrite(term, after, "listing", *changes)
    if len(made) > len(_CONGRUENCES):
        raise IrregularError("too many arguments of one function depend on the word")
    taken, holes = free_variables(term), list[Var]()
    parts: list[Term] = []
    for change in changes:
        if not change.is_idle:
            holes.append(fresh(Var("xyz"[len(holes)], change.before.sort), [*taken, *holes]))
        parts.append(change.before if change.is_idle else holes[-1])
    return rewrite(term, after, _CONGRUENCES[len(made) - 1], Lambda(tuple(holes), _with_parts(term, parts)), *made)


def _with_parts(term: Term, parts: Sequence[Term]) -> Term:
    rest = iter(parts)
    if isinstance(term, Binder):
        return replace(term, over=map_range(lambda _: next(rest), term.over))
    return map_children(lambda _: next(rest), term)


def absorbed(term: Term) -> Rewrite | None:
    """For an operation with a constant on one side."""
    match term:
        case Op("and", (left, Op("true" | "false" as name) as right)):
            return rewrite(term, left if name == "true" else right, f"and_{name}_right")
        case Op("or", (left, Op("true" | "false" as name) as right)):
            return rewrite(term, right if name == "true" else left, f"or_{name}_right")
        case Op("implies", (_, Op("true"))):
            return rewrite(term, TRUE, "implies_true_right")
        case Op("add", (left, Num(0) as right)) if left.sort == right.sort == Num(0).sort:
            return rewrite(term, left, "zero_right")
        case Op("add", (Num(0) as left, right)) if left.sort == right.sort == Num(0).sort:
            return rewrite(term, right, "zero_left")
    return None


def of_places(term: Term, moment: Moment) -> Rewrite | None:
    """For an operation on places, whose outcome the moment fixes."""
    if (place := moment.place(term)) is not None:
        return by_arithmetic(term, Num(place.constant)) if place.is_constant else None
    if not isinstance(term, Op) or len(term.args) != 2 or any(moment.place(arg) is None for arg in term.args):
        return None
    a, b = term.args
    match term.name:
        case "le" | "lt":
            return _decided(term, moment.at_most(a, b - int(term.name == "lt")))
        case "eq" | "ne":
            return _decided(term, (moment.at_most(a, b) and moment.at_most(b, a)) == (term.name == "eq"))
        case "min" | "max":
            return by_arithmetic(term, a if moment.at_most(a, b) == (term.name == "min") else b)
        case "emod" | "fmod" if not isinstance(b, Num):
            turns = -1 if moment.at_most(a, Num(-1)) else int(moment.at_most(b, a))
            rest = a - Num(turns) * b
            if moment.at_most(Num(0), rest) and moment.at_most(rest, b - 1):
                return rewrite(term, rest, f"wraps_{term.name}", Num(turns), Side.ARITHMETIC)
    return None


def _decided(statement: Term, holds: bool) -> Rewrite:
    return rewrite(statement, TRUE if holds else FALSE, "holds" if holds else "fails", Side.ARITHMETIC)
