"""Claims about unknown functions, made into claims about numbers.

A hypothesis that gives a function by a formula is used to write the function out, inside sums too. One that gives it by
a recursion first yields such a formula (`unwinding`). Each value that is left becomes a variable. If too little is
then known, `grind` gets the instances of the hypotheses.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from lakatos.kernel.sorts import Arrow
from lakatos.kernel.terms import (
    Apply,
    Binder,
    Op,
    Term,
    Var,
    children,
    forall,
    free_variables,
    implication,
    is_arithmetic,
    is_indexed,
    op,
    substitute,
    subterms,
)
from lakatos.language.sequent import Sequent
from lakatos.prove.inequalities.instances import instances
from lakatos.prove.logic.unwinding import closed_form
from lakatos.prove.proof.goal import Goal, replaced
from lakatos.prove.proof.matching import instance_at, is_general, outside_binders
from lakatos.prove.proof.moves import checked, generalised, side
from lakatos.prove.proof.reasons import AUTOMATION, LOGIC, law
from lakatos.prove.proof.steps import Assumption, Intro, Proof, Stated, conjuncts, every, lemma, tactic
from lakatos.prove.protocol import Session

_MOST_REWRITES = 60
_SHARE = 0.8
_HEARTBEATS = 3_000


@dataclass(frozen=True)
class _Formula:
    """A fact `forall parameters, conditions -> function(parameters) = value`."""

    fact: Proof
    function: Var
    parameters: tuple[Var, ...]

    @staticmethod
    def of(fact: Proof) -> _Formula | None:
        general = Sequent.of(fact.statement)
        last = general.conclusion
        while isinstance(last, Op) and last.name == "and":  # the conditions for being defined come first
            last = last.args[1]
        match last:
            case Op("eq", (Apply(function, args), value)) if function not in free_variables(value):
                parameters = tuple(arg for arg in args if isinstance(arg, Var))
                if len(parameters) == len(args) == len(general.variables) and {*parameters} == {*general.variables}:
                    return _Formula(fact, function, parameters)
        return None

    def at(self, call: Apply, goal: Goal, session: Session) -> Proof | None:
        """The equation for this call, if it meets the conditions."""
        values = dict(zip(self.parameters, call.args, strict=True))
        needed = [goal.towards(substitute(each, values)) for each in Sequent.of(self.fact.statement).hypotheses]
        met = every(_met(condition, session) for condition in needed)
        return None if met is None else list(conjuncts(instance_at(self.fact, values, *met)))[-1]


def _met(condition: Goal, session: Session) -> Proof | None:
    plain = _about_numbers(condition)
    return plain.linear(plain.target) or (side(plain, session) if session.plausible(plain.closed()) else None)


def proofs(statement: Term, session: Session) -> Iterator[Proof]:
    start = Goal(statement)
    goal = start.opened()
    functions = [var for var in goal.variables if isinstance(var.sort, Arrow)]
    if not functions or not session.plausible(statement):
        return
    for function in functions:
        goal = goal.given(*filter(None, [closed_form(goal, function, session)]))
    general = [fact for fact in goal.facts if is_general(fact.statement)]
    formulas = list(filter(None, map(_Formula.of, general)))
    numbers = _abstracted(_written_out(goal.without(general), formulas, session))
    is_enough = is_arithmetic(numbers.closed()) and session.plausible(numbers.closed())
    if is_enough and (proof := session.ask(numbers, share=_SHARE)):
        yield start.back_from(numbers, proof)
    particular = [*(fact.statement for fact in goal.facts if fact not in general), goal.target]
    given = [*goal.facts, *instances(general, particular, 0)]
    if proof := checked(goal, tactic(goal.target, AUTOMATION, "grind", given=given), session, _HEARTBEATS):
        yield start.back_from(goal, proof)


def _written_out(goal: Goal, formulas: Sequence[_Formula], session: Session) -> Goal:
    tried: set[Term] = set()
    for _ in range(_MOST_REWRITES):
        parts = (part for statement in goal.statements for part in outside_binders(statement))
        part = next((each for each in parts if each not in tried and _may_change(each, formulas)), None)
        if part is None:
            break
        tried.add(part)
        if equation := _equation(part, goal, formulas, session):
            goal = goal.rewriting(equation)
    return goal


def _may_change(part: Term, formulas: Sequence[_Formula]) -> bool:
    functions = [part.function] if isinstance(part, Apply) else free_variables(part) if is_indexed(part) else ()
    return any(formula.function in functions for formula in formulas)


def _equation(part: Term, goal: Goal, formulas: Sequence[_Formula], session: Session) -> Proof | None:
    if isinstance(part, Binder):
        return _termwise(part, goal, formulas, session)
    assert isinstance(part, Apply)
    found = (formula.at(part, goal, session) for formula in formulas if formula.function == part.function)
    return next(filter(None, found), None)


def _termwise(total: Binder, goal: Goal, formulas: Sequence[_Formula], session: Session) -> Proof | None:
    """That a sum or product is the one whose terms are written out."""
    k, inside = goal.binding(total.var)
    bounds = Assumption(op("le", total.span.low, k)), Assumption(op("le", k, total.span.high))
    inside, before = inside.given(*bounds), substitute(total.body, {total.var: k})
    after, equations = before, []
    for part in dict.fromkeys(outside_binders(before)):
        is_due = _may_change(part, formulas) and part in subterms(after)
        if is_due and (equation := _equation(part, inside, formulas, session)):
            after = replaced(after, *children(equation.statement))
            equations.append(Stated(equation))
    if not equations:
        return None
    template = f"simp only [{', '.join(['{}'] * len(equations))}]"
    same = tactic(op("eq", before, after), LOGIC, template, *equations)
    each = Intro(forall([k], implication((b.statement for b in bounds), same.statement)), (k, *bounds), same)
    equal = op("eq", total, replace(total, var=k, body=after))
    return lemma(equal, law("comparing term by term"), f"{total.kind}_congr", Stated(each))


def _abstracted(goal: Goal) -> Goal:
    """With a variable for each value of an unknown function, and without the facts that still speak of one."""
    while call := next((p for each in goal.statements for p in outside_binders(each) if isinstance(p, Apply)), None):
        goal = generalised(goal, call)
    return _about_numbers(goal)


def _about_numbers(goal: Goal) -> Goal:
    return goal.without(fact for fact in goal.facts if not is_arithmetic(fact.statement))
