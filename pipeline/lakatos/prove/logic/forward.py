"""Uses what the hypotheses already settle, and hands on the simpler claim.

A rational or real variable that an equation gives in terms of integers gets that value. Then each `abs`, `min` and
`max` whose case is plain is written out, and so is a power whose exponent has turned out to be whole.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import permutations

from lakatos.algebra.ring import Ring, is_tame
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Op, Term, Var, children, free_variables, op
from lakatos.prove import laws
from lakatos.prove.computation import MOMENT, value_of
from lakatos.prove.inequalities.goals import by_facts
from lakatos.prove.laws.notation import FIELDS
from lakatos.prove.proof import signs
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.identities import by_algebra
from lakatos.prove.proof.matching import symbol
from lakatos.prove.proof.reasons import DEFINITION
from lakatos.prove.proof.rewriting import Rewriter
from lakatos.prove.proof.steps import Proof, every, lemma, symmetric
from lakatos.prove.protocol import Session

_SHARE = 0.9


def proofs(statement: Term, session: Session) -> Iterator[Proof]:
    start = Goal(statement)
    opened = start.opened()
    if not any(var.sort in FIELDS for var in opened.variables):
        return
    goal = simplified(opened, session)
    if goal is not opened and session.plausible(statement) and (proof := session.ask(goal, share=_SHARE)):
        yield start.back_from(goal, proof)


def simplified(goal: Goal, session: Session) -> Goal:
    for fact in goal.facts:
        if solution := _solution(fact):
            return simplified(goal.without([fact]).substituting(solution), session)
    rewriter = Rewriter(lambda part: symbol(part) in ("abs", "min", "max", "rpow"), partial(_plainer, session))
    return rewriter.throughout(_without_idle(goal))


def _without_idle(goal: Goal) -> Goal:
    """Without each `a != b` that the inequalities give, as it would double the cases of every later step."""
    order = [fact.statement for fact in goal.facts if symbol(fact.statement) in ("le", "lt")]
    apart = [fact for fact in goal.facts if symbol(fact.statement) == "ne" and order]

    def is_ordered(fact: Proof) -> bool:
        return any(signs.follows_linearly(order, Op("lt", sides)) for sides in permutations(children(fact.statement)))

    idle = list(filter(is_ordered, apart))
    return goal.without(idle) if len(idle) > 1 else goal


def _solution(fact: Proof) -> Proof | None:
    """`value = var`, if the fact is an equation whose only variable that is no integer is linear in it."""
    match fact.statement:
        case Op("eq", (left, right)) if left.sort in FIELDS:
            unknowns = [var for var in free_variables(fact.statement) if var.sort is not Scalar.INT]
        case _:
            return None
    if len(unknowns) != 1 or (var := unknowns[0]).sort is not left.sort:
        return None
    if left == var and var not in free_variables(right):
        return symmetric(fact)
    if right == var and var not in free_variables(left):
        return fact
    return _by_division(fact, left - right, var) if is_tame(fact.statement) else None


def _by_division(fact: Proof, difference: Term, var: Var) -> Proof | None:
    ring = Ring.of(var, difference)
    match ring.coefficients(ring.polynomial(difference), var):
        case rest, slope if slope.is_constant():
            value, factor = ring.term(-rest / slope, var.sort), ring.term(ring.constant(-1) / slope, var.sort)
            return None if var in free_variables(value) else by_algebra(value, var, [(factor, fact)])
    return None


def _plainer(session: Session, part: Term, goal: Goal) -> Proof | None:
    match part:
        case Op("rpow", (base, exponent)) if isinstance(whole := value_of(exponent, MOMENT), int):
            power = op("npow" if whole >= 0 else "zpow", base, Num(whole))
            return lemma(op("eq", part, power), DEFINITION, "Real.rpow_whole", base, exponent, Num(whole))
    order = [fact for fact in goal.facts if symbol(fact.statement) in ("le", "lt")]
    for law in laws.about(part, laws.IDENTITY):
        if all(signs.follows_linearly((fact.statement for fact in order), each) for each in law.conditions):
            met = every(by_facts(condition, order, session.meter) for condition in law.conditions)
            return None if met is None else law.proof(*met)
    return None
