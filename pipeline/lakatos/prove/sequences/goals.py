"""Taking a goal apart into its identities and the conditions for their being defined."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from lakatos.algebra.ring import TooLargeError, cast
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Apply, Call, Num, Op, Term, children, free_variables, op, operands, subterms
from lakatos.language.sequent import Sequent
from lakatos.prove.proof.cases import in_parts
from lakatos.prove.proof.goal import Closer, Goal
from lakatos.prove.proof.matching import symbol
from lakatos.prove.proof.reasons import LOGIC
from lakatos.prove.proof.signs import justify
from lakatos.prove.proof.steps import Assumption, Proof, Substitution, tactic
from lakatos.prove.sequences.certificates import Algebra, sort_of
from lakatos.prove.sequences.definitions import is_numeric
from lakatos.prove.sequences.work import Work
from lakatos.prove.unfolding import recursive

GIVING_UP = (TooLargeError, RecursionError)


def has_identity(statement: Term) -> bool:
    """Whether it is about numbers alone, and concludes with an equation that has a sequence in it."""
    return is_numeric(statement) and any(map(_is_identity, operands("and", Sequent.of(statement).conclusion)))


def _is_identity(statement: Term) -> bool:
    sequences = (
        isinstance(node, Call | Apply) or symbol(node) == "ediv" or recursive(node) for node in subterms(statement)
    )
    return symbol(statement) == "eq" and any(sequences)


def by_parts(start: Goal, work: Work, identity: Closer) -> Proof | None:
    """Gives each identity to its closer, and sees to the rest."""

    def close(goal: Goal) -> Proof | None:
        if _is_identity(goal.target):
            return identity(goal)
        return justify(goal, goal.target, work.ask) or _nonzero(goal, work) or work.ask(goal)

    return each_part(start, close)


def each_part(start: Goal, close: Closer) -> Proof | None:
    """Closes each conjunct on its own. Conditions for being defined come first in a goal, and are tried last."""
    goal = _untied(start.opened())
    split = in_parts(goal) if symbol(goal.target) == "and" else None
    if split is None:
        return start.via(goal, close)
    second = each_part(split.goals[1], close)
    proof = second and split.join([each_part(split.goals[0], close), second])
    return proof and start.back_from(goal, proof)


def _untied(goal: Goal) -> Goal:
    """With each part of a hypothesis assumed on its own, so that an induction in another variable keeps it."""
    variables = set(goal.variables)
    tied = [fact for fact in goal.facts if (fact.free & variables) - set(free_variables(fact.statement))]
    pairs = tuple((fact, Assumption(fact.statement)) for fact in tied)
    if not pairs:
        return goal
    apart = dict(pairs)
    later = replace(goal, facts=tuple(apart.get(fact, fact) for fact in goal.facts))
    return later.moved(lambda proof: Substitution(goal.target, None, pairs, proof))


def _nonzero(goal: Goal, work: Work) -> Proof | None:
    match goal.target:
        case Op("ne", (term, Num(0))):
            with suppress(*GIVING_UP):
                return Algebra(goal, work, term.sort).nonzero(term)
    return None


def in_rationals(goal: Goal) -> Goal:
    """For an equation whose proof divides. One that is not between integers is left as it is."""
    if sort_of(goal.target) is not Scalar.INT:
        return goal
    return goal.moved(
        lambda proof: tactic(goal.target, LOGIC, "refine Rat.intCast_inj.1 ?_", then=[proof]),
        op("eq", *(cast(side, Scalar.RAT) for side in children(goal.target))),
    )
