"""Rewriting the parts of a goal one after another, inside sums and products too."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from lakatos.algebra.operations import replaced
from lakatos.kernel.terms import Binder, Term, children, is_indexed, op, substitute, subterms
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.matching import outside_binders
from lakatos.prove.proof.reasons import LOGIC
from lakatos.prove.proof.steps import Proof, Stated, tactic
from lakatos.prove.proof.summands import Within

_MOST_REWRITES = 60


@dataclass(frozen=True)
class Rewriter:
    is_due: Callable[[Term], bool]
    """Whether a part is of the kind that is to be rewritten."""
    equation: Callable[[Term, Goal], Proof | None]
    """For such a part, a proof of `part = value` that holds at the goal's place."""

    def throughout(self, goal: Goal) -> Goal:
        """In the facts and the target, the outermost parts first. Each is tried once."""
        tried: set[Term] = set()
        for _ in range(_MOST_REWRITES):
            parts = (part for statement in goal.statements for part in outside_binders(statement))
            part = next((each for each in parts if each not in tried and self._may_change(each)), None)
            if part is None:
                break
            tried.add(part)
            if equation := self._equation(part, goal):
                goal = goal.rewriting(equation)
        return goal

    def _may_change(self, part: Term) -> bool:
        return any(map(self.is_due, subterms(part.body))) if is_indexed(part) else self.is_due(part)

    def _equation(self, part: Term, goal: Goal) -> Proof | None:
        return self._of_terms(part, goal) if is_indexed(part) else self.equation(part, goal)

    def _of_terms(self, total: Binder, goal: Goal) -> Proof | None:
        """That a sum or product is the one whose terms are rewritten."""
        within = Within.of(goal, total.var, total.span)
        inside, before = within.goal, substitute(total.body, {total.var: within.index})
        after, equations = before, []
        for part in dict.fromkeys(outside_binders(before)):
            if self._may_change(part) and part in subterms(after) and (equation := self._equation(part, inside)):
                after = replaced(after, *children(equation.statement))
                equations.append(Stated(equation))
        if not equations:
            return None
        template = f"simp only [{', '.join(['{}'] * len(equations))}]"
        return within.congruent(total, tactic(op("eq", before, after), LOGIC, template, *equations))
