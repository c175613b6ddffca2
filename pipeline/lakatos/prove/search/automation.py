"""Lean's own automation, where it has a chance; and the plain use of it against which the benchmarks measure us."""

from __future__ import annotations

from collections.abc import Iterator

from lakatos.algebra.operations import has_operation
from lakatos.kernel.terms import Num, Op, Quantified, Term, free_variables
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.induction import induct
from lakatos.prove.proof.linear import is_linear
from lakatos.prove.proof.moves import checked
from lakatos.prove.proof.reasons import ARITHMETIC, AUTOMATION
from lakatos.prove.proof.steps import Proof, tactic
from lakatos.prove.protocol import Session
from lakatos.prove.search.closing import by_grind
from lakatos.prove.unfolding import all_rules

_HEARTBEATS = 3_000


def with_omega(statement: Term, session: Session) -> Iterator[Proof]:
    start = Goal(statement)
    goal = start.opened()
    if all(map(is_linear, goal.statements)):
        proof = start.back_from(goal, tactic(goal.target, ARITHMETIC, "omega", given=goal.facts))
        if checked(start, proof, session, _HEARTBEATS):
            yield proof


def with_grind(statement: Term, session: Session) -> Iterator[Proof]:
    """`grind` finds no witnesses and knows nothing of primes, so it is not asked to."""
    start = Goal(statement)
    goal = start.opened()
    hopeless = isinstance(goal.target, Quantified) or (isinstance(goal.target, Op) and goal.target.name == "prime")
    if not hopeless and (proof := by_grind(goal, session)):
        yield start.back_from(goal, proof)


def plainly(statement: Term, _: Session) -> Iterator[Proof]:
    """`grind` with the definitions, then the same after induction on each variable that has a least value."""
    definitions = [f"= {name}" for name in all_rules(statement)]
    if has_operation(statement, "abs"):
        definitions.append("abs")
    template = f"grind [{', '.join(definitions)}]" if definitions else "grind"

    def grind(goal: Goal) -> Proof:
        return tactic(goal.target, AUTOMATION, template, given=goal.facts)

    start = Goal(statement)
    yield grind(start)
    goal = start.opened()
    for n in free_variables(goal.target):
        low = goal.least(n)
        induction = None if low is None else induct(goal, n, Num(low))
        if induction:
            yield start.back_from(goal, induction.assemble([grind(case) for case in induction.goals]))
