"""Functions that recurse along the word, or along lists that are made from it place by place.

One that adds to its value on the tails is a sum. A statement that is no less true if it holds of the tails, such as
the order of a dictionary, says that each place lets it pass unless an earlier one has decided it.
"""

from __future__ import annotations

from dataclasses import replace
from typing import TypeGuard

from lakatos.evaluate.words.folds import unfolded
from lakatos.evaluate.words.moments import Moment
from lakatos.evaluate.words.operations import by_parts
from lakatos.evaluate.words.rewrites import Lambda, Recursion, Rewrite, Side, Size, exchanged, plus, rewrite
from lakatos.kernel.sorts import ListOf, Scalar
from lakatos.kernel.terms import (
    FALSE,
    TRUE,
    Binder,
    Call,
    Construct,
    If,
    Members,
    Num,
    Op,
    Quantified,
    Span,
    Term,
    Var,
    calls,
    conjunction,
    free_variables,
    fresh,
    implication,
    op,
    substitute,
    subterms,
)


def along_places(call: Call, moment: Moment) -> Rewrite | None:
    """The call as folds over the places of its lists, and a call on the last few."""
    spread = by_parts(call, lambda arg: _by_places(arg, moment) or Rewrite(arg, arg))
    assert isinstance(spread.after, Call)
    lists = [arg for arg in spread.after.args if isinstance(arg.sort, ListOf)]
    ranges = {arg.over if _is_listed(arg) else None for arg in lists}
    match list(ranges):
        case [Members(Op("range", (low, high)))] if (width := moment.place(high - low)) and not width.is_constant:
            step = _unrolled(spread.after, low, high, moment)
            return step and spread.then(step)
    return None


def _by_places(members: Term, moment: Moment) -> Rewrite | None:
    """A list as a comprehension over a range."""
    if not isinstance(members.sort, ListOf):
        return None
    if members == moment.words.w:
        i = Var("i", Scalar.INT)
        places = Members(op("range", Num(0), op("len", members) - 1))
        return rewrite(members, Binder("map", i, places, op("nth", members, i)), "by_places")
    if step := unfolded(members):
        return step.then(_by_places(step.after, moment) or Rewrite(step.after, step.after))
    match members:
        case Binder("map", var, Members(source), value) if inner := _by_places(source, moment):
            if not isinstance(inner.after, Binder) or inner.after.kind != "map":
                return None
            i = fresh(inner.after.var, free_variables(members))
            nested = rewrite(members, replace(members, over=Members(inner.after)), "over_map", inner)
            body = substitute(value, {var: substitute(inner.after.body, {inner.after.var: i})})
            return nested.then(rewrite(nested.after, Binder("map", i, inner.after.over, body), "map_map"))
    return None


def _unrolled(call: Call, low: Term, high: Term, moment: Moment) -> Rewrite | None:
    taken = [node for node in subterms(call) if isinstance(node, Var)]
    k, j, places = (
        fresh(like, taken) for like in (Var("k", low.sort), Var("j", low.sort), Var("ks", ListOf(low.sort)))
    )
    hole = fresh(Var("z", call.sort), taken)
    found = _general_case(call, k, hole)
    if found is None or not moment.at_most(low, plus(high, 1 - found[1])):
        return None
    (body, lookahead), last = found, plus(high, -found[1])

    def on(members: Term) -> Call:
        args = (replace(arg, over=Members(members)) if _is_listed(arg) else arg for arg in call.args)
        return Call(call.function, tuple(args))

    rest, whole = on(op("range", last + 1, high)), Lambda((places,), on(places))
    ends = Size(lookahead), low, high, last, Side.ARITHMETIC, Recursion(call.function)
    if call.sort is Scalar.INT and _adds(body, hole):
        added = substitute(body, {hole: Num(0)})
        return rewrite(
            call, Binder("sum", k, Span(low, last), added) + rest, "recursive_sum", whole, Lambda((k,), added), *ends
        )
    if call.sort is not Scalar.PROP or not _rises(body, hole):
        return None

    def decided(until: Term) -> Term:
        parts = op("le", low, j), op("le", j, until)
        return Quantified("exists", j, op("and", parts[0], op("and", parts[1], substitute(body, {k: j, hole: FALSE}))))

    passes = op("or", substitute(body, {hole: TRUE}), decided(k - 1))
    every = Quantified("forall", k, implication([op("le", low, k), op("le", k, last)], passes))
    after = conjunction([every, op("or", rest, decided(last))])
    return rewrite(call, after, "recursive_statement", whole, Lambda((k, hole), body), *ends, Side.AUTOMATION)


def _general_case(call: Call, k: Var, hole: Var) -> tuple[Term, int] | None:
    """The equation for long lists at place `k`, with a hole for the call on the tails; and how far it looks ahead."""
    for equation in call.function.equations:
        values: dict[Var, Term] = {}
        depths, tails = set[int](), list[Term]()
        for pattern, arg in zip(equation.patterns, call.args, strict=True):
            if _is_listed(arg):
                tails.append(pattern.args[1] if isinstance(pattern, Construct) and pattern.args else pattern)
                depths.add(_heads(pattern, arg, k, values))
            elif isinstance(pattern, Var):
                tails.append(pattern)
                values[pattern] = arg
        if len(depths) == 1 and (depth := min(depths)) > 0:
            marker = Var(" rest", hole.sort)
            body = exchanged(equation.body, {Call(call.function, tuple(tails)): marker})
            if calls(body, call.function.group) or not set(free_variables(body)) <= {marker, *values}:
                return None
            return substitute(body, {**values, marker: hole}), depth - 1
    return None


def _is_listed(arg: Term) -> TypeGuard[Binder]:
    return isinstance(arg, Binder) and arg.kind == "map"


def _heads(pattern: Term, members: Binder, place: Term, values: dict[Var, Term]) -> int:
    """Gives each variable before the pattern's tail its value, and counts them. 0 unless any long list matches."""
    depth = 0
    while isinstance(pattern, Construct) and pattern.args and isinstance(head := pattern.args[0], Var):
        values[head], depth, place = substitute(members.body, {members.var: place}), depth + 1, place + 1
        pattern = pattern.args[1]
    return depth if isinstance(pattern, Var) else 0


def _adds(term: Term, hole: Var) -> bool:
    """Whether it is the hole plus something else."""
    match term:
        case Op("add", (a, b)) if hole not in free_variables(a):
            return _adds(b, hole)
        case Op("add" | "sub", (a, b)) if hole not in free_variables(b):
            return _adds(a, hole)
        case If(condition, a, b) if hole not in free_variables(condition):
            return _adds(a, hole) and _adds(b, hole)
    return term == hole


def _rises(statement: Term, hole: Var) -> bool:
    """Whether it is no less true if the hole is."""
    match statement:
        case Op("and" | "or", parts):
            return all(_rises(part, hole) for part in parts)
        case Op("implies", (condition, *parts)) if hole not in free_variables(condition):
            return _rises(parts[0], hole)
        case If(condition, a, b) if hole not in free_variables(condition):
            return _rises(a, hole) and _rises(b, hole)
    return statement == hole or hole not in free_variables(statement)
