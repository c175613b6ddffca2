"""Closing a goal without an induction: its denial is refuted by rewriting, by instances of what is known, and cases."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Binder, Quantified, op, subterms
from lakatos.prove.proof.cases import Split, on_condition, on_constructors
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.matching import is_general
from lakatos.prove.proof.reasons import AUTOMATION
from lakatos.prove.proof.steps import Proof, tactic
from lakatos.prove.structures import obstacles
from lakatos.prove.structures.pool import NOTHING, LemmaPool, Support
from lakatos.prove.structures.suppositions import Origin, Supposition, Suppositions
from lakatos.prove.structures.triggers import instantiated

_SPLITS = 4
"""On constructors, one inside another."""
_CONDITIONS = 14
"""The splits of any kind, one inside another."""
_ROUNDS = 2
"""Of instances at one place."""

CaseCloser: TypeAlias = Callable[[Goal, Suppositions], Proof | None]


def denial(goal: Goal, pool: LemmaPool) -> Suppositions:
    """The goal's facts, and the opposite of its target."""
    ground = [fact for fact in goal.facts if not is_general(fact.statement)]
    return Suppositions(pool).given(*ground).supposing(Supposition(op("not", goal.target), NOTHING, Origin.TARGET))


def saturated(goal: Goal, supposed: Suppositions) -> Suppositions:
    hypotheses = [fact for fact in goal.facts if is_general(fact.statement)]
    for _ in range(_ROUNDS):
        if supposed.contradiction is not None:
            break
        before, supposed = supposed, instantiated(supposed, hypotheses, goal.variables)
        if supposed is before:
            break
    return supposed


def close(
    goal: Goal,
    supposed: Suppositions,
    by_lemma: CaseCloser | None = None,
    splits: int = _SPLITS,
    conditions: int = _CONDITIONS,
) -> Proof | None:
    """`supposed` holds the denial of the target. A lemma is sought only where cases alone do not suffice."""
    supposed = saturated(goal, supposed)
    if supposed.contradiction is not None:
        return concluded(goal, supposed.pool, supposed.contradiction)
    if not conditions:
        return None
    go_on = partial(close, by_lemma=by_lemma, splits=splits, conditions=conditions - 1)
    atom = obstacles.condition(supposed)
    if atom is None and not by_lemma:
        atom = obstacles.order_of_extremum(supposed)
    if atom is not None:
        return _in_cases(goal, supposed, on_condition(goal, atom), go_on)
    fewer = partial(go_on, splits=min(splits - 1, 1) if by_lemma else splits - 1)
    if by_lemma:
        if proof := close(goal, supposed, None, splits, conditions):
            return proof
        if splits and (partner := obstacles.partner(supposed)) is not None:
            return _in_cases(goal, supposed, on_constructors(goal, partner), fewer)
        if proof := by_lemma(goal, supposed):
            return proof
    if splits and (subject := obstacles.subject(supposed)) is not None:
        return _in_cases(goal, supposed, on_constructors(goal, subject), fewer)
    if (atom := obstacles.side_of_equivalence(supposed)) is not None:
        return _in_cases(goal, supposed, on_condition(goal, atom), go_on)
    return None


def concluded(goal: Goal, pool: LemmaPool, support: Support) -> Proof:
    """`grind` takes a statement about all members apart, and must then be free to make instances of it."""
    facts = pool.facts(support)
    nodes = (node for fact in facts for node in subterms(fact.statement))
    is_quantified = any(isinstance(node, Binder | Quantified) and node.sort is Scalar.PROP for node in nodes)
    return tactic(goal.target, AUTOMATION, "grind only" if is_quantified else "retrace", given=facts)


def _in_cases(goal: Goal, supposed: Suppositions, split: Split, close_case: CaseCloser) -> Proof | None:
    """The proof of a case that makes no use of being that case is a proof of the goal."""
    proofs = []
    for case in split.goals:
        new: Sequence[Proof] = case.facts[len(goal.facts) :]
        proof = close_case(case, supposed.given(*new))
        if proof is None:
            return None
        if proof.free.isdisjoint([*new, *case.variables[len(goal.variables) :]]):
            return proof
        proofs.append(proof)
    return split.assemble(proofs)
