"""Closing a goal without an induction: by rewriting, by instances of what is known, and by cases."""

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
from lakatos.prove.structures.context import Origin, Supposition, Suppositions
from lakatos.prove.structures.instances import instantiated
from lakatos.prove.structures.theory import NOTHING, LemmaPool, Support

_SPLITS = 4
"""On constructors, one inside another."""
_CONDITIONS = 14
_ROUNDS = 2
"""Of instances at one place."""

CaseCloser: TypeAlias = Callable[[Goal, Suppositions], Proof | None]


def denial(goal: Goal, theory: LemmaPool) -> Suppositions:
    """The goal's facts, and the opposite of its target."""
    ground = [fact for fact in goal.facts if not is_general(fact.statement)]
    return Suppositions(theory).given(*ground).supposing(Supposition(op("not", goal.target), NOTHING, Origin.TARGET))


def saturated(goal: Goal, context: Suppositions) -> Suppositions:
    hypotheses = [fact for fact in goal.facts if is_general(fact.statement)]
    for _ in range(_ROUNDS):
        if context.contradiction is not None:
            break
        before, context = context, instantiated(context, hypotheses, goal.variables)
        if context is before:
            break
    return context


def close(
    goal: Goal,
    context: Suppositions,
    by_lemma: CaseCloser | None = None,
    splits: int = _SPLITS,
    conditions: int = _CONDITIONS,
) -> Proof | None:
    """The context denies the target. A lemma is sought only where cases alone do not suffice."""
    context = saturated(goal, context)
    if context.contradiction is not None:
        return concluded(goal, context.theory, context.contradiction)
    if not conditions:
        return None
    go_on = partial(close, by_lemma=by_lemma, splits=splits, conditions=conditions - 1)
    if (atom := obstacles.condition(context)) is not None:
        return _in_cases(goal, context, on_condition(goal, atom), go_on)
    if not by_lemma and (atom := obstacles.order_of_extremum(context)) is not None:
        return _in_cases(goal, context, on_condition(goal, atom), go_on)
    if by_lemma and (proof := close(goal, context, None, splits, conditions)):
        return proof
    if by_lemma and splits and (partner := obstacles.partner(context)) is not None:
        return _in_cases(goal, context, on_constructors(goal, partner), partial(go_on, splits=min(splits - 1, 1)))
    if by_lemma and (proof := by_lemma(goal, context)):
        return proof
    if splits and (subject := obstacles.subject(context)) is not None:
        left = min(splits - 1, 1) if by_lemma else splits - 1
        return _in_cases(goal, context, on_constructors(goal, subject), partial(go_on, splits=left))
    if (atom := obstacles.side_of_equivalence(context)) is not None:
        return _in_cases(goal, context, on_condition(goal, atom), go_on)
    return None


def concluded(goal: Goal, theory: LemmaPool, support: Support) -> Proof:
    """`grind` takes a statement about all members apart, and must then be free to make instances of it."""
    facts = theory.facts(support)
    nodes = (node for fact in facts for node in subterms(fact.statement))
    is_quantified = any(isinstance(node, Binder | Quantified) and node.sort is Scalar.PROP for node in nodes)
    return tactic(goal.target, AUTOMATION, "grind only" if is_quantified else "retrace", given=facts)


def _in_cases(goal: Goal, context: Suppositions, split: Split, close_case: CaseCloser) -> Proof | None:
    """The proof of a case that makes no use of being that case is a proof of the goal."""
    proofs = []
    for case in split.goals:
        new: Sequence[Proof] = case.facts[len(goal.facts) :]
        proof = close_case(case, context.given(*new))
        if proof is None:
            return None
        if proof.free.isdisjoint([*new, *case.variables[len(goal.variables) :]]):
            return proof
        proofs.append(proof)
    return split.assemble(proofs)
