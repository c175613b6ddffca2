"""The inequalities that an estimate leaves, each of which one certificate has to settle."""

from __future__ import annotations

from lakatos.budget import Meter
from lakatos.kernel.terms import Term, children, subterms
from lakatos.prove.inequalities.estimates.summands import ZERO, is_algebraic_comparison
from lakatos.prove.inequalities.goals import prove
from lakatos.prove.inequalities.reification import atoms
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.matching import symbol
from lakatos.prove.proof.steps import Proof

WORK_ON_A_PART = 3000
"""For a sign, or the bound of one summand."""
WORK_ON_THE_REST = 9000
"""For what is left of the whole."""


def part_of(goal: Goal, meter: Meter, statement: Term, work: int = WORK_ON_A_PART) -> Proof | None:
    """A proof at the goal's place, without the conditions under which other roots and quotients are defined."""
    own = {*goal.variables, *subterms(statement)}
    foreign = (fact for fact in goal.facts if not own.issuperset(atoms(fact.statement)))
    narrow = goal.without(fact for fact in foreign if not _is_constraint(fact.statement))
    return prove(narrow.towards(statement), meter, work)


def _is_constraint(statement: Term) -> bool:
    """Whether it is a comparison that says more than a sign, as `1/a + 1/b = 2` does."""
    return is_algebraic_comparison(statement) and (symbol(statement) == "eq" or children(statement)[0] != ZERO)
