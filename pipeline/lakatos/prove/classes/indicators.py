"""A sum over `k` whose terms are 0 unless `k` has one value, which may depend on the indices of inner sums."""

from __future__ import annotations

from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Binder,
    If,
    Num,
    Op,
    Span,
    Term,
    children,
    free_variables,
    op,
    substitute,
)
from lakatos.prove.proof.equations import chained
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.linear import is_linear
from lakatos.prove.proof.reasons import law
from lakatos.prove.proof.signs import justify
from lakatos.prove.proof.steps import Proof, Stated, lemma, term
from lakatos.prove.proof.summands import Within


def singled_out(total: Term) -> Term | None:
    """The one value of the index that counts. If that is linear, the sum is left to `boxes`."""
    if not isinstance(total, Binder) or total.kind != "sum" or not isinstance(total.over, Span):
        return None
    k, body = total.var, total.body
    while isinstance(body, Binder) and body.kind == "sum" and isinstance(body.over, Span):
        if k in (body.var, *free_variables(body.over.low - body.over.high)):
            return None
        body = body.body
    match body:
        case If(Op("eq", sides), _, Num(0)) if k in sides:
            value = sides[0] if sides[1] == k else sides[1]
            if value.sort is Scalar.INT and k not in free_variables(value) and not is_linear(value):
                return value
    return None


def collapsed(total: Term, goal: Goal) -> Proof | None:
    """That the sum over `k` can be left out, if the value that is `singled_out` is plainly within its range."""
    value = singled_out(total)
    if value is None or not isinstance(total, Binder):
        return None
    body = total.body
    if isinstance(body, Binder):
        return _inwards(total, body, goal)
    assert isinstance(body, If)
    inside = justify(goal, op("and", op("le", total.span.low, value), op("le", value, total.span.high)))
    unequal = "h" if children(body.condition)[0] == total.var else "(Ne.symm h)"
    template = f"(Classes.sum_only {{}} {{}} fun _ h => if_neg {unequal}).trans (if_pos rfl)"
    statement = op("eq", total, substitute(body.then, {total.var: value}))
    return inside and term(statement, law("only one term is not 0"), template, value, Stated(inside))


def _inwards(outer: Binder, inner: Binder, goal: Goal) -> Proof | None:
    """With the two sums exchanged."""
    if inner.var in (*goal.variables, *free_variables(outer.span.low - outer.span.high)):
        return None
    moved = Binder("sum", outer.var, outer.over, inner.body)
    exchanged = Binder("sum", inner.var, inner.over, moved)
    within = Within.of(goal, inner.var, inner.span)
    each = collapsed(moved, within.goal)
    if each is None:
        return None
    exchange = lemma(op("eq", outer, exchanged), law("exchanging two sums"), "Classes.sum_exchange _")
    return chained(exchange, within.congruent(exchanged, each))
