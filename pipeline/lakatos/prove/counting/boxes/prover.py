"""Settles claims in one integer about counts and sums with a fixed number of cells and linear conditions.

An equation that is linear in such tallies is decided by `equations`. In any other claim each tally gets its closed
form, and the claim about those goes to the other provers. The certificate is a plan that takes each tally's polyhedra
apart, and `Polyhedra.Rational.vanishes` checks it.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from lakatos.algebra.ring import atoms
from lakatos.kernel.linear import linear_form
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import (
    Binder,
    Num,
    Op,
    Quantified,
    Term,
    Var,
    children,
    functions_used,
    is_arithmetic,
    substitute,
    subterms,
)
from lakatos.prove.counting.boxes.equations import closed_form, onward, solved_for
from lakatos.prove.counting.boxes.tallies import Deriver, index_of, tallies, unshifted
from lakatos.prove.counting.boxes.unrolling import definitions
from lakatos.prove.counting.boxes.weights import BeyondError
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.moves import generalised
from lakatos.prove.proof.reasons import AUTOMATION, LOGIC
from lakatos.prove.proof.steps import Proof, instance, tactic
from lakatos.prove.protocol import Session

_BRIEFLY = 0.2
"""The share of the time for a first try by `grind`."""


def proofs(statement: Term, session: Session) -> Iterator[Proof]:
    root = Goal(statement)
    goal = root.opened()
    if [var.sort for var in goal.variables] != [Scalar.INT] or not _has_cells(goal.target):
        return
    n = goal.variables[0]
    start = goal.least(n) if tallies(goal.target, n) else None
    if start is None:
        return
    with suppress(BeyondError):
        if proof := _Attempt(session, Deriver(n, session.meter), start).prove(goal):
            yield root.back_from(goal, proof)


def _has_cells(statement: Term) -> bool:
    """Whether it rests on a count, or on a sum other than a plain one of a polynomial. That is for induction."""
    parts = [statement, *(equation.body for function in functions_used(statement) for equation in function.equations)]
    for node in (node for part in parts for node in subterms(part)):
        match node:
            case Op("words") | Binder("count"):
                return True
            case Binder("sum") if not all(isinstance(atom, Var) for part in children(node) for atom in atoms(part)):
                return True
    return False


def _is_lower_bound(fact: Term) -> bool:
    return isinstance(fact, Op) and fact.name in ("le", "lt") and [type(side) for side in fact.args] == [Num, Var]


@dataclass(frozen=True)
class _Attempt:
    session: Session
    deriver: Deriver
    start: int
    closed_forms: dict[Term, Proof] = field(default_factory=dict)

    def prove(self, goal: Goal) -> Proof | None:
        match goal.target:
            case Op("and", (first, second)):
                right = self.prove(goal.towards(second))  # the conditions for being defined come first
                left = right and self.prove(goal.towards(first))
                return left and right and tactic(goal.target, LOGIC, "constructor", then=[left, right])
            case target if not tallies(target, self.deriver.n):
                return self._condition(goal)
            case Op("eq", (left, _)) as equation if left.sort in (Scalar.INT, Scalar.RAT) and self._is_linear(equation):
                with suppress(BeyondError):
                    if general := onward(equation, self.start, self.deriver):
                        return _at(goal, general, self.deriver.n)
                    if all(_is_lower_bound(fact.statement) for fact in goal.facts):
                        return None
        return self._by_closed_forms(goal)

    def _is_linear(self, equation: Op) -> bool:
        atoms = (atom for side in equation.args for atom in linear_form(side) if atom is not None)
        return all(tallies(atom, self.deriver.n) in ([], [atom]) for atom in atoms)

    def _condition(self, goal: Goal) -> Proof | None:
        if is_arithmetic(goal.target):
            return goal.linear(goal.target) or self.session.ask(goal)
        template = f"unroll [{', '.join(definitions(goal.target))}] <;> grind (splits := 200) only"
        return tactic(goal.target, AUTOMATION, template, given=goal.facts)

    def _by_closed_forms(self, goal: Goal) -> Proof | None:
        """Each tally becomes a variable of which an equation is known, or else a quotient of polynomials."""
        n, found, values = self.deriver.n, tallies(goal.target, self.deriver.n), []
        first = self.start - max(unshifted(tally, n)[1] for tally in found)
        for tally in found:
            base, _ = unshifted(tally, n)
            if base not in self.closed_forms:
                self.closed_forms[base] = closed_form(base, first, self.deriver)
            value = _at(goal, self.closed_forms[base], index_of(tally, n))
            if value is None:
                return None
            values.append((tally, value))
        rewritten, abstract = goal, goal.given(*(value for _, value in values))
        for tally, value in values:
            rewritten, abstract = rewritten.rewriting(solved_for(tally, value)), generalised(abstract, tally, "y")
        if not is_arithmetic(abstract.target):
            return None
        return (
            goal.via(abstract, lambda rest: self.session.ask(rest, using=["grind"], share=_BRIEFLY))
            or goal.via(rewritten, self.session.ask)
            or goal.via(abstract, self.session.ask)
        )


def _at(goal: Goal, general: Proof, index: Term) -> Proof | None:
    """The case of a statement about each `n` from some start on."""
    match general.statement:
        case Quantified(_, n, Op("implies", (late, _))) if holds := goal.linear(substitute(late, {n: index})):
            return instance(general, index, holds)
    return None
