"""Claims that are about numbers alone once their closed parts are computed and their lists of divisors are gone.

A variable that an equation fixes gets its value, which may close more parts. The rest goes to the other procedures.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction

from lakatos.evaluate.evaluator import QUICK, NoValueError, evaluate
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Binder,
    If,
    Members,
    Num,
    Op,
    Span,
    Term,
    free_variables,
    is_arithmetic,
    is_indexed,
    number,
    op,
    subterms,
)
from lakatos.prove.computation.deciding import computed, decision
from lakatos.prove.computation.sums import shortened
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.moves import solved
from lakatos.prove.proof.reasons import DEFINITION
from lakatos.prove.proof.rewriting import Rewriter
from lakatos.prove.proof.steps import Proof, computation, term
from lakatos.prove.protocol import Prover, Session

_MOST_ROUNDS = 12


def proofs(claim: Term, session: Session) -> Iterator[Proof]:
    if is_arithmetic(claim) and not any(isinstance(n, Binder) and not free_variables(n) for n in subterms(claim)):
        return
    start = Goal(claim)
    goal = opened = start.opened()
    if not opened.variables:
        goal = Rewriter(lambda part: _over_range(part) is not None, lambda part, _: _over_range(part)).throughout(goal)
    for _ in range(_MOST_ROUNDS):
        nodes = [node for node in goal.nodes if set(free_variables(node)) <= set(goal.variables)]
        equations = (_simpler(node, session) or (_value(node) if opened.variables else None) for node in nodes)
        equation = next(filter(None, equations), None)
        if equation is None:
            break
        goal = solved(goal.rewriting(equation))
    rest = goal.without(fact for fact in goal.facts if not is_arithmetic(fact.statement))
    is_simpler = goal is not opened and is_arithmetic(rest.closed())
    if is_simpler and (proof := decision(rest.target) or session.ask(rest, share=0.9)):
        yield start.back_from(rest, proof)


EVALUATION = Prover("evaluation", proofs, cost=4, any_sort=True)


def _simpler(node: Term, session: Session) -> Proof | None:
    return shortened(node, session) if is_indexed(node) else _over_range(node)


def _over_range(node: Term) -> Proof | None:
    """A sum over the divisors of `n`, as a divisor function or as a sum from 1 to `n`."""
    match node:
        case Op("len", (Op("divisors", (n,)),)):
            return term(op("eq", node, op("tau", n)), DEFINITION, "len_divisors _")
        case Op("list_sum", (Op("divisors", (n,)),)):
            return term(op("eq", node, op("sigma", n)), DEFINITION, "sum_divisors _")
        case Op("list_sum", (Binder("map", d, Members(Op("divisors", (n,))), body),)):
            named: dict[Term, Term] = {d: op("sigma", n), Num(1): op("tau", n)}
            total = Binder("sum", d, Span(Num(1), n), If(op("dvd", d, n), body, Num(0, body.sort)))
            if d not in free_variables(n):
                return term(op("eq", node, named.get(body, total)), DEFINITION, "sum_map_divisors _ _")
    return None


def _value(node: Term) -> Proof | None:
    if node.sort not in (Scalar.INT, Scalar.RAT) or free_variables(node):
        return None
    if is_arithmetic(node):
        return computed(node) if isinstance(node, Binder) else None
    with suppress(NoValueError):
        has_series = any(part.sort is Scalar.SERIES for part in subterms(node))
        value = None if has_series else evaluate(node, allowance=QUICK)
        if isinstance(value, int | Fraction):
            return computation(op("eq", node, number(value, node.sort)))
    return None
