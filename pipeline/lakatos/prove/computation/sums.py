"""Closed sums of integers that the kernel cannot just run through: long ones that repeat, and ones with real terms."""

from __future__ import annotations

from contextlib import suppress
from itertools import groupby

from lakatos.algebra.operations import replaced
from lakatos.evaluate.evaluator import QUICK, NoValueError, compile_term
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Binder,
    Num,
    Op,
    Var,
    children,
    conjunction,
    forall,
    free_variables,
    implication,
    op,
    subterms,
)
from lakatos.kernel.translator import lean, variable
from lakatos.prove.computation.dry_run import constant
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.reasons import law
from lakatos.prove.proof.steps import Proof, Stated, computation, lemma
from lakatos.prove.protocol import Session

_FEWEST_PERIODS = 8
_MOST_STEPS = 16
_MOST_TERMS = 5_000


def shortened(total: Binder, session: Session) -> Proof | None:
    """An equation for a sum over a range, whose other side costs the kernel little."""
    low, high = constant(total.span.low), constant(total.span.high)
    if total.kind != "sum" or total.sort is not Scalar.INT or free_variables(total) or low is None or high is None:
        return None
    if any(node.sort is Scalar.REAL for node in subterms(total)):
        return _by_steps(total, low, high, session)
    return _by_periods(total, low, high)


def _by_periods(total: Binder, low: int, high: int) -> Proof | None:
    """For a summand that sees its index only as `k % p`."""
    k = total.var
    match [node for node in subterms(total.body) if isinstance(node, Op) and node.name == "emod" and node.args[0] == k]:
        case [Op(_, (_, Num(p))) as residue, *_] if 0 < p * _FEWEST_PERIODS <= high - low:
            r = Var(f"{k.name}_residue", Scalar.INT)
            table = replaced(total.body, residue, r)
        case _:
            return None
    if k in free_variables(table):
        return None
    a, b = total.span.low, total.span.high
    q, c = Num((high + 1 - low) // p), Num(low + (high + 1 - low) % p - 1)
    fits = conjunction([op("le", 0, p), op("le", 0, q), op("le", a, c + 1), op("eq", b, c + p * q)])
    value = q * total.spanning(high=a + p - 1) + total.spanning(high=c)
    args = f"(fun {variable(r)} => {lean(table)})", a, p, q, c, Stated(computation(fits))
    return lemma(op("eq", total, value), law("adding up whole periods"), "sum_periods", *args)


def _by_steps(total: Binder, low: int, high: int, session: Session) -> Proof | None:
    """For a summand that is constant on a few stretches, as the other procedures must show."""
    values = []
    with suppress(NoValueError):
        summand = compile_term(total.body, [total.var], allowance=QUICK)
        values = [summand(k) for k in range(low, high + 1)] if high - low < _MOST_TERMS else []
    steps = [(value, len(list(run))) for value, run in groupby(values)]
    if not 0 < len(steps) <= _MOST_STEPS:
        return None
    start, c = high + 1, total.span.high
    rest = total.spanning(low=Num(start))
    proof: Proof = lemma(op("eq", rest, 0), law("an empty sum"), "sum_empty _", computation(op("lt", c, start)))
    for value, length in reversed(steps):
        n, b, start = Num(start), Num(start - 1), start - length
        a, k = total.span.low if start == low else Num(start), total.var
        level = forall([k], implication([op("le", a, k), op("le", k, b)], op("eq", total.body, value)))
        if (shown := session.ask(Goal(level), share=0.7)) is None:
            return None
        s, whole = children(proof.statement)[1], Num(sum(values[start - low :]))
        sums = op("eq", whole, (b + 1 - a) * value + s)
        fits = computation(conjunction([op("le", a, b), op("le", b, c), op("eq", n, b + 1), sums]))
        parts = Stated(shown), Stated(proof), Stated(fits)
        proof = lemma(op("eq", total.spanning(low=a), whole), law("adding up equal terms"), "sum_of_step", *parts)
    return proof
