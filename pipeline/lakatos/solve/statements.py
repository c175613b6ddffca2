"""What it means for an answer to be right. Every claim here holds the problem's own tree, untouched."""

from __future__ import annotations

from collections.abc import Sequence

from lakatos.kernel.lowering import lower
from lakatos.kernel.terms import Op, Term, disjunction, forall
from lakatos.kernel.translator import theorem_name
from lakatos.language.sequent import Sequent
from lakatos.language.theory import Problem
from lakatos.prove import script


def exactly(problem: Problem, answer: Term) -> Term:
    """The solutions are just those of the answer."""
    return forall(problem.unknowns, Op("iff", (problem.condition, answer)))


def sound(problem: Problem, case: Term) -> Term:
    """All that the case allows are solutions."""
    return forall(problem.unknowns, Op("implies", (case, problem.condition)))


def complete(problem: Problem, answer: Term) -> Term:
    """No solution lies outside the answer."""
    return forall(problem.unknowns, Op("implies", (problem.condition, answer)))


def assembled(problem: Problem, cases: Sequence[Term]) -> str:
    """A proof of `exactly` from the theorems that each case is `sound` and that together they are `complete`."""
    answer = disjunction(cases)
    whole = Sequent.of(lower(exactly(problem, answer)))
    names = script.binder_names(whole)
    lemmas = [complete(problem, answer), *(sound(problem, case) for case in cases)]
    covering, *parts = [f"({script.applied(theorem_name(lemma), names)})" for lemma in lemmas]
    (condition, total), *halves = [_sides(lemma, len(names)) for lemma in lemmas]
    fitting = all(conclusion == condition for _, conclusion in halves) and total == disjunction(c for c, _ in halves)
    if not fitting or whole.conclusion != Op("iff", (condition, total)):  # a guard may go without saying in a lemma
        return script.block(script.intro(whole), *(f"have := {fact[1:-1]}" for fact in (covering, *parts)), "grind")
    backwards = parts[-1]
    for part in reversed(parts[:-1]):
        backwards = f"(Or.rec {part} {backwards})"
    return script.block(script.intro(whole), f"exact Iff.intro {covering} {backwards}")


def _sides(lemma: Term, binders: int) -> tuple[Term, Term]:
    sequent = Sequent.of(lower(lemma))
    return sequent.binders[binders], Sequent(sequent.binders[binders + 1 :], sequent.conclusion).statement
