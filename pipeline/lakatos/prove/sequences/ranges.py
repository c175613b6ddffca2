"""Rules that bring sums and products of one family to one spelling and one start."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from lakatos.algebra.ring import affine, cast, narrowed, normal, split_offset
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Binder,
    Num,
    Op,
    Span,
    Term,
    Var,
    conjunction,
    free_variables,
    fresh,
    op,
    substitute,
    subterms,
)
from lakatos.kernel.translator import variable
from lakatos.prove.sequences.context import Rule, operand, settled

if TYPE_CHECKING:
    from lakatos.prove.sequences.rewriting import Rewriter


def range_rule(ranged: Binder, rewriter: Rewriter) -> Rule | None:
    """The rules that come before the last term is taken off."""
    return _renamed(ranged) or _whole(ranged) or _reindexed(ranged, rewriter) or _shortened(ranged, rewriter)


def padded(atom: Term, rewriter: Rewriter) -> Rule | None:
    """A sum up to `n / 2` as one up to `n`, if the terms between are 0. Its range then grows at every step."""
    match atom:
        case Binder("sum", var, Span(low, Op("ediv", (end, Num())) as high), body):
            k, context = rewriter.context.bind(var)
            above, context = context.assume(op("le", high + 1, k))
            below, context = context.assume(op("le", k, end))
            inner, term = rewriter.fresh(context), substitute(body, {var: k})
            if not context.absurd and inner.value(term).is_zero():
                zero = f"fun {variable(k)} {above} {below} => {inner.spelled(term, Num(0, term.sort))}"
                proof = rewriter.context.cite("sum_pad", op("le", low, high + 1), op("le", high, end), zero)
                return Rule.of(atom.spanning(high=end), proof)
    return None


def _renamed(ranged: Binder) -> Rule | None:
    index = fresh(Var("k", Scalar.INT), (var for var in free_variables(ranged.body) if var != ranged.var))
    if index == ranged.var:
        return None
    return Rule(replace(ranged, var=index, body=substitute(ranged.body, {ranged.var: index})), "rfl")


def _whole(ranged: Binder) -> Rule | None:
    """A sum of integers is the same atom in an identity of any type."""
    if ranged.kind != "sum" or ranged.sort is Scalar.INT or (body := narrowed(ranged.body)) is None:
        return None
    proof = f"sum_eq_cast fun {variable(ranged.var)} => cast% {operand(body)} := rfl"
    return Rule(cast(replace(ranged, body=body), ranged.sort), proof)


def _reindexed(ranged: Binder, rewriter: Rewriter) -> Rule | None:
    """A product of `f(n + k)` or `f(n - k)`, as one of `f(k)` between other bounds."""
    k, body = ranged.var, ranged.body
    parts = (node for node in subterms(body) if ranged.kind == "prod" and _is_index(node, k))
    for part in parts:
        match affine(narrowed(part) or part, k):
            case (Num(1 | -1 as slope), shift) if not isinstance(shift, Num) and k not in free_variables(shift):
                plain = normal(substitute(body, {k: slope * (k - shift)}))
                moved = substitute(plain, {k: k + shift if slope > 0 else shift - k})
                if set(free_variables(shift)) & set(free_variables(plain)):
                    continue
                inner = rewriter.fresh(rewriter.context.without(k))
                if inner.value(body) != inner.value(moved):
                    continue
                low, high = (
                    rewriter.normal(shift + slope * end) for end in (ranged.span.low, ranged.span.high)[::slope]
                )
                lemma = f"prod_{'translate' if slope > 0 else 'mirror'} {settled(shift)} ⟨by omega, by omega⟩"
                proof = f"{lemma} fun {variable(k)} => {inner.spelled(body, moved)}"
                return Rule(Binder("prod", k, Span(low, high), plain), proof)
    return None


def _is_index(term: Term, k: Var) -> bool:
    return term.sort is not Scalar.PROP and (narrowed(term) or term).sort is Scalar.INT and k in free_variables(term)


def _lateness(ranged: Binder, rewriter: Rewriter) -> int:
    """By how much it starts after the first of its family that was seen."""
    base, offset = split_offset(ranged.span.low)
    return offset - rewriter.starts.setdefault((ranged.kind, ranged.body, base), offset)


def _shortened(ranged: Binder, rewriter: Rewriter) -> Rule | None:
    if _lateness(ranged, rewriter) >= 0:
        return None
    parts = substitute(ranged.body, {ranged.var: ranged.span.low}), ranged.spanning(low=ranged.span.low + 1)
    proof = rewriter.context.cite(f"{ranged.kind}_first", "_", op("le", ranged.span.low, ranged.span.high))
    return Rule.of(Op("add" if ranged.kind == "sum" else "mul", parts), proof)


def extended(ranged: Binder, rewriter: Rewriter) -> Rule | None:
    """A sum that starts late, from one that starts a step earlier. For a product that takes a division."""
    if ranged.kind != "sum" or _lateness(ranged, rewriter) <= 0:
        return None
    earlier = rewriter.normal(ranged.span.low - 1)
    condition = conjunction([op("le", earlier, ranged.span.high), op("eq", ranged.span.low, earlier + 1)])
    value = ranged.spanning(low=earlier) - substitute(ranged.body, {ranged.var: earlier})
    return Rule.of(value, rewriter.context.cite("sum_extend", condition))
