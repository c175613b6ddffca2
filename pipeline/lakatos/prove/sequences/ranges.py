"""Rules that bring sums and products of one family to one spelling and one start."""

from __future__ import annotations

from dataclasses import replace

from lakatos.algebra.ring import affine, cast, narrowed, normal, split_offset
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    FALSE,
    Binder,
    Num,
    Op,
    Span,
    Term,
    Var,
    children,
    free_variables,
    fresh,
    op,
    substitute,
    subterms,
)
from lakatos.kernel.translator import variable
from lakatos.prove import laws
from lakatos.prove.laws import Inference, Summand, sums
from lakatos.prove.proof.identities import operand
from lakatos.prove.proof.reasons import LOGIC
from lakatos.prove.proof.steps import Proof, every, term
from lakatos.prove.sequences.rewriting import Rewriter


def range_rule(ranged: Binder, rewriter: Rewriter) -> Proof | None:
    """The rules that come before the last term is taken off."""
    return _renamed(ranged) or _whole(ranged, rewriter) or _reindexed(ranged, rewriter) or _shortened(ranged, rewriter)


def padded(atom: Term, rewriter: Rewriter) -> Proof | None:
    """A sum up to `n / 2` as one up to `n`, if the terms between are 0. Its range then grows at every step."""
    match atom:
        case Binder("sum", _, Span(low, Op("ediv", (end, Num())) as high)):
            return _termwise(sums.PADDED.at(f=Summand.of(atom), a=low, b=high, n=end), rewriter)
    return None


def _termwise(law: Inference, rewriter: Rewriter) -> Proof | None:
    """A law whose last condition is an equation for each value of an index, if that holds by rewriting."""
    *others, each = law.conditions
    start = rewriter.goal.towards(each)
    inside = start.opened()
    inner = rewriter.at(inside)
    if inside.entails(FALSE) or not inner.difference(inside.target).is_zero():
        return None
    proofs = every(map(rewriter.justify, others))
    return (
        None if proofs is None else law.proof(*proofs, start.back_from(inside, inner.equal(*children(inside.target))))
    )


def _renamed(ranged: Binder) -> Proof | None:
    index = fresh(Var("k", Scalar.INT), (var for var in free_variables(ranged.body) if var != ranged.var))
    if index == ranged.var:
        return None
    return term(op("eq", ranged, replace(ranged, var=index, body=Summand.of(ranged).at(index))), LOGIC, "rfl")


def _whole(ranged: Binder, rewriter: Rewriter) -> Proof | None:
    body = narrowed(ranged.body) if ranged.kind == "sum" and ranged.sort is not Scalar.INT else None
    if body is None or not rewriter.work.narrowing:
        return None
    statement = op("eq", ranged, cast(replace(ranged, body=body), ranged.sort))
    return term(statement, LOGIC, "sum_eq_cast fun {} => cast% {} := rfl", variable(ranged.var), operand(body))


def _reindexed(ranged: Binder, rewriter: Rewriter) -> Proof | None:
    """A product of `f(n + k)` or `f(n - k)`, as one of `f(k)` between other bounds."""
    k, body, ends = ranged.var, ranged.body, (ranged.span.low, ranged.span.high)
    for part in (node for node in subterms(body) if ranged.kind == "prod" and _is_index(node, k)):
        match affine(narrowed(part) or part, k):
            case (Num(1 | -1 as slope), shift) if not isinstance(shift, Num) and k not in free_variables(shift):
                plain = normal(substitute(body, {k: slope * (k - shift)}))
                if set(free_variables(shift)) & set(free_variables(plain)):
                    continue
                low, high = (normal(shift + slope * end) for end in ends[::slope])
                law = sums.TRANSLATED if slope > 0 else sums.MIRRORED
                moved = law.at(f=Summand(k, body), g=Summand(k, plain), a=ends[0], b=ends[1], c=shift, m=low, n=high)
                if rule := _termwise(moved, rewriter):
                    return rule
    return None


def _is_index(part: Term, k: Var) -> bool:
    return part.sort is not Scalar.PROP and (narrowed(part) or part).sort is Scalar.INT and k in free_variables(part)


def lateness(ranged: Binder, rewriter: Rewriter) -> int:
    """By how much it starts after the first of its family that was seen."""
    base, offset = split_offset(ranged.span.low)
    return offset - rewriter.starts.setdefault((ranged.kind, ranged.body, base), offset)


def _shortened(ranged: Binder, rewriter: Rewriter) -> Proof | None:
    if lateness(ranged, rewriter) >= 0:
        return None
    return next(map(rewriter.apply, laws.about(ranged, laws.NEIGHBOUR)), None)


def extended(ranged: Binder, rewriter: Rewriter) -> Proof | None:
    """A sum that starts late, from one that starts a step earlier. For a product that takes a division."""
    if ranged.kind != "sum" or lateness(ranged, rewriter) <= 0:
        return None
    return rewriter.apply(from_earlier(ranged))


def from_earlier(ranged: Binder) -> Inference:
    law = sums.SUM_FROM_EARLIER if ranged.kind == "sum" else sums.PRODUCT_FROM_EARLIER
    return law.at(f=Summand.of(ranged), a=normal(ranged.span.low - 1), n=ranged.span.low, b=ranged.span.high)
