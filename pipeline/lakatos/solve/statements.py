"""What it means for an answer to be right. Every claim here holds the problem's own tree, untouched."""

from __future__ import annotations

from collections.abc import Sequence

from lakatos.kernel.lowering import lower
from lakatos.kernel.terms import Op, Term, Var, children, disjunction, forall
from lakatos.kernel.translator import theorem_name
from lakatos.language.sequent import Sequent
from lakatos.language.theory import Problem
from lakatos.prove.proof.reasons import AUTOMATION, LOGIC
from lakatos.prove.proof.steps import Assumption, Intro, Proof, instance, lemma, tactic, theorem


def exactly(problem: Problem, answer: Term) -> Term:
    """The solutions are just those of the answer."""
    return forall(problem.unknowns, Op("iff", (problem.condition, answer)))


def sound(problem: Problem, case: Term) -> Term:
    """All that the case allows are solutions."""
    return forall(problem.unknowns, Op("implies", (case, problem.condition)))


def complete(problem: Problem, answer: Term) -> Term:
    """No solution lies outside the answer."""
    return forall(problem.unknowns, Op("implies", (problem.condition, answer)))


def assembled(problem: Problem, cases: Sequence[Term]) -> Proof:
    """A proof of `exactly` from the theorems that each case is `sound` and that together they are `complete`."""
    answer = disjunction(cases)
    whole = Sequent.of(lower(exactly(problem, answer)))
    binders = tuple(binder if isinstance(binder, Var) else Assumption(binder) for binder in whole.binders)
    claims = [complete(problem, answer), *(sound(problem, case) for case in cases)]
    covering, *parts = [instance(theorem(lower(claim), theorem_name(claim)), *binders) for claim in claims]
    (condition, total), *halves = [children(fact.statement) for fact in (covering, *parts)]
    fitting = all(conclusion == condition for _, conclusion in halves) and total == disjunction(c for c, _ in halves)
    if not fitting or whole.conclusion != Op("iff", (condition, total)):  # a guard may go without saying in a lemma
        return Intro(whole.statement, binders, tactic(whole.conclusion, AUTOMATION, "grind", given=[covering, *parts]))
    backwards = parts[-1]
    for place in reversed(range(len(parts) - 1)):
        later = Op("implies", (disjunction(case for case, _ in halves[place:]), condition))
        backwards = lemma(later, LOGIC, "Or.rec", parts[place], backwards)
    return Intro(whole.statement, binders, lemma(whole.conclusion, LOGIC, "Iff.intro", covering, backwards))
