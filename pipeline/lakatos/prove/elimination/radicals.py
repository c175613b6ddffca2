"""Hands the other provers what they need to know of roots.

A root of a numeral that is rational, as in `4^(n/2)`, is replaced by its value. Any other odd root is an unknown whose
power is the radicand (`Real.radical_pow`).
"""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction

from lakatos.evaluate.evaluator import QUICK, evaluate
from lakatos.kernel.errors import NoValueError
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Op, Term, free_variables, number, op, subterms
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.reasons import law
from lakatos.prove.proof.steps import Proof, lemma
from lakatos.prove.protocol import Session


def proofs(statement: Term, session: Session) -> Iterator[Proof]:
    if not _roots(statement):
        return
    start = goal = Goal(statement)
    for root in _roots(statement):
        value = _rational_value(root)
        if value is not None and root in subterms(goal.target):
            equation = session.ask(Goal(op("eq", root, value)), using=["cells"])
            goal = goal.rewriting(equation) if equation else goal
    rewritten = goal is not start
    goal = goal.opened()
    powers = [_power(root) for root in _roots(*goal.statements) if _is_odd_root_at(root, goal)]
    if rewritten or any(goal.fact(power.statement) is None for power in powers):
        proof = start.via(goal.given(*powers), lambda later: session.ask(later, share=0.9))
        if proof:
            yield proof


def _roots(*terms: Term) -> list[Op]:
    nodes = (node for term in terms for node in subterms(term))
    return list(dict.fromkeys(node for node in nodes if isinstance(node, Op) and node.name in ("sqrt", "radical")))


def _rational_value(root: Term) -> Term | None:
    if free_variables(root):
        return None
    try:
        value = evaluate(root, allowance=QUICK)
    except NoValueError:
        return None
    return number(value, Scalar.REAL) if isinstance(value, int | Fraction) else None


def _is_odd_root_at(root: Op, goal: Goal) -> bool:
    return root.name == "radical" and set(free_variables(root)) <= set(goal.variables)


def _power(root: Op) -> Proof:
    order, radicand = root.args
    assert isinstance(order, Num)
    statement = op("eq", op("npow", root, order), radicand)
    return lemma(statement, law("the definition of a root"), "Real.radical_pow", str(order.value), radicand)
