"""Sums and products, term by term: the place of one term, and what an equation there says of the whole."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce

from lakatos.kernel.sorts import Sort
from lakatos.kernel.terms import Binder, Span, Term, Var, children, op
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.reasons import law
from lakatos.prove.proof.steps import Assumption, Proof, Stated, introducing, lemma

TERM_BY_TERM = law("comparing term by term")


@dataclass(frozen=True)
class Within:
    """The place at which `index` is some member of a range."""

    index: Var
    bounds: tuple[Assumption, Assumption]
    goal: Goal

    @staticmethod
    def of(goal: Goal, like: Var, span: Span) -> Within:
        index, inside = goal.binding(like)
        bounds = Assumption(op("le", span.low, index)), Assumption(op("le", index, span.high))
        return Within(index, bounds, inside.given(*bounds))

    def each(self, proof: Proof) -> Proof:
        """That what holds here holds throughout the range."""
        return introducing((self.index, *self.bounds), proof)

    def congruent(self, ranged: Binder, equation: Proof) -> Proof:
        """The sum or product equals that of the right side of an equation for its term here."""
        other = replace(ranged, var=self.index, body=children(equation.statement)[1])
        return lemma(op("eq", ranged, other), TERM_BY_TERM, f"{ranged.kind}_congr", Stated(self.each(equation)))


def linearity(totals: Sequence[Term], sort: Sort) -> str:
    """Lean's proof that the sum of `c * f + d * g + …` is `c * totals[0] + d * totals[1] + …`, cast to the sort."""
    first, *others = ("rfl" if total.sort is sort else "(sum_of_casts _ _ _)" for total in totals)
    return reduce(lambda rest, one: f"add_weighted_sum ({rest}) _ {one}", others, f"weighted_sum _ {first}")
