"""Claims about unknown functions and sets, made into claims about numbers.

A hypothesis that gives a function by a formula is used to write it out, inside sums too (`formulas`). One that gives it
by a recursion first yields such a formula (`stepwise`, `closed_forms`), and a set yields its members (`sets`). Each
value that is left becomes a variable. If too little is then known, `grind` gets the instances of the hypotheses.
"""

from __future__ import annotations

from collections.abc import Iterator

from lakatos.kernel.sorts import Arrow
from lakatos.kernel.terms import Apply, Term, Var, free_variables, is_arithmetic
from lakatos.prove.inequalities.universals import instances
from lakatos.prove.logic.forward import simplified
from lakatos.prove.logic.unknowns.chaining import chained
from lakatos.prove.logic.unknowns.closed_forms import with_closed_form
from lakatos.prove.logic.unknowns.formulas import about_numbers, formulas_of, written_out
from lakatos.prove.logic.unknowns.recursions import Unwinding
from lakatos.prove.logic.unknowns.sets import with_members
from lakatos.prove.logic.unknowns.stepwise import early_terms, with_table
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.matching import is_general, outside_binders
from lakatos.prove.proof.moves import checked, generalised
from lakatos.prove.proof.reasons import AUTOMATION
from lakatos.prove.proof.steps import Proof, tactic
from lakatos.prove.protocol import Session
from lakatos.prove.search.closing import grinding

_SHARE = 0.9
_HEARTBEATS, _HEARTBEATS_FOR_A_CHAIN = 3_000, 20_000


def proofs(statement: Term, session: Session) -> Iterator[Proof]:
    if is_arithmetic(statement):
        return
    start = Goal(statement)
    opened = start.opened()
    functions = [var for var in opened.variables if isinstance(var.sort, Arrow)]
    if functions and not session.plausible(statement):
        return
    goal = with_members(opened, session)
    if not functions and goal is opened:
        return
    for function in functions:
        goal = _unwound(goal, function, session)
    general = [fact for fact in goal.facts if is_general(fact.statement) and not is_arithmetic(fact.statement)]
    links = [fact for function in functions for fact in chained(goal, function)]
    if links and (proof := checked(goal, grinding(goal, links), session, _HEARTBEATS_FOR_A_CHAIN)):
        yield start.back_from(goal, proof)
    numbers = simplified(_abstracted(written_out(goal.without(general), formulas_of(goal), session)), session)
    is_enough = not set(functions).intersection(free_variables(numbers.target)) and session.plausible(numbers.closed())
    if is_enough and (proof := session.ask(numbers, share=_SHARE)):
        yield start.back_from(numbers, proof)
    particular = [*(fact.statement for fact in goal.facts if fact not in general), goal.target]
    given = [*goal.facts, *instances(general, particular, 0)]
    if proof := checked(goal, tactic(goal.target, AUTOMATION, "grind", given=given), session, _HEARTBEATS):
        yield start.back_from(goal, proof)


def _unwound(goal: Goal, sequence: Var, session: Session) -> Goal:
    """With what follows from the recursions of a sequence: a formula or, failing that, some of its terms."""
    if (unwinding := Unwinding.of(goal, sequence)) is None:
        return goal
    solved = with_table(goal, unwinding, session) or with_closed_form(goal, unwinding, session)
    return solved or goal.given(*early_terms(goal, unwinding, session))


def _abstracted(goal: Goal) -> Goal:
    """With a variable for each value of an unknown function, and without the facts that still speak of one."""
    for statement in goal.statements:
        for part in outside_binders(statement):
            if isinstance(part, Apply):
                return _abstracted(generalised(goal, part))
    return about_numbers(goal)
