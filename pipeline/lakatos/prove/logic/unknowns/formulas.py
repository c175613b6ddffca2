"""Hypotheses that give an unknown function by a formula, and what a goal comes to when those are put in."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from lakatos.kernel.terms import (
    Apply,
    If,
    Op,
    Term,
    Var,
    children,
    conjunction,
    free_variables,
    is_arithmetic,
    map_children,
    op,
    operands,
    substitute,
)
from lakatos.language.sequent import Sequent
from lakatos.prove.computation import MOMENT, value_of
from lakatos.prove.proof.connectives import specialised
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.matching import instance_at, outside_binders
from lakatos.prove.proof.moves import side
from lakatos.prove.proof.rewriting import Rewriter
from lakatos.prove.proof.steps import Proof, conjuncts, every, restated
from lakatos.prove.protocol import Session


@dataclass(frozen=True)
class Formula:
    """A fact `forall parameters, conditions -> function(parameters) = value`."""

    fact: Proof
    function: Var
    parameters: tuple[Var, ...]
    conditions: tuple[Term, ...]
    value: Term

    @staticmethod
    def of(fact: Proof) -> Formula | None:
        general = Sequent.of(fact.statement)
        match operands("and", general.conclusion)[-1]:  # the conditions for being defined come first
            case Op("eq", (Apply(function, args), value)) if function not in free_variables(value):
                parameters = tuple(arg for arg in args if isinstance(arg, Var))
                if len(parameters) == len(args) == len(general.variables) and {*parameters} == {*general.variables}:
                    return Formula(fact, function, parameters, general.hypotheses, value)
        return None

    def values_at(self, call: Apply) -> dict[Var, Term]:
        return dict(zip(self.parameters, call.args, strict=True))

    def at(self, call: Apply, goal: Goal, session: Session) -> Proof | None:
        """The equation for this call, if it meets the conditions."""
        values = self.values_at(call)
        met = every(_met(goal.towards(substitute(each, values)), session) for each in self.conditions)
        if met is None:
            return None
        *_, equation = conjuncts(instance_at(self.fact, values, *met))
        return restated(op("eq", call, _chosen(children(equation.statement)[1])), equation)


def formulas_of(goal: Goal) -> list[Formula]:
    return list(filter(None, map(Formula.of, goal.facts)))


def written_out(goal: Goal, formulas: Sequence[Formula], session: Session) -> Goal:
    """Where no formula is known to apply to a call, each is added as a fact, with its conditions."""

    def is_due(part: Term) -> bool:
        return isinstance(part, Apply) and any(formula.function == part.function for formula in formulas)

    def equation(call: Term, place: Goal) -> Proof | None:
        assert isinstance(call, Apply)
        found = (formula.at(call, place, session) for formula in formulas if formula.function == call.function)
        return next(filter(None, found), None)

    goal = Rewriter(is_due, equation).throughout(goal)
    left = [part for statement in goal.statements for part in outside_binders(statement) if isinstance(part, Apply)]
    pairs = [(formula, call) for call in left for formula in formulas if formula.function == call.function]
    return goal.given(*(specialised(formula.fact, formula.values_at(call)) for formula, call in pairs))


def by_cases(term: Term, formulas: Sequence[Formula]) -> Term:
    """With an `if` among its formulas for each call, where the last serves for all the rest. Good for guessing only."""
    term = map_children(lambda child: by_cases(child, formulas), term)
    own = [formula for formula in formulas if isinstance(term, Apply) and formula.function == term.function]
    if not own or not isinstance(term, Apply):
        return term
    value = substitute(own[-1].value, own[-1].values_at(term))
    for formula in own[:-1]:
        test, then = (substitute(t, formula.values_at(term)) for t in (conjunction(formula.conditions), formula.value))
        value = If(test, then, value)
    return value


def about_numbers(goal: Goal) -> Goal:
    return goal.without(fact for fact in goal.facts if not is_arithmetic(fact.statement))


def _met(condition: Goal, session: Session) -> Proof | None:
    plain = about_numbers(condition)
    return plain.linear(plain.target) or (side(plain, session) if session.plausible(plain.closed()) else None)


def _chosen(value: Term) -> Term:
    """The branch that is taken, for as long as the conditions can be computed."""
    while isinstance(value, If) and (holds := value_of(value.condition, MOMENT)) is not None:
        value = value.then if holds else value.otherwise
    return value
