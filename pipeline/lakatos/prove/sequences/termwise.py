"""Two sums that are equal term by term, perhaps once one is read backwards.

That is how a sum of binomials and its hypergeometric spelling are related. It takes no recurrence, whose order might
be high. `sums_translated` or `sums_mirrored` adds up the identity between the terms.
"""

from __future__ import annotations

from lakatos.algebra.ring import Quotient, cast, normal, primitive
from lakatos.kernel.terms import Binder, Term, forall, implication, is_indexed, op, substitute
from lakatos.prove.proof.goal import Closer, Goal
from lakatos.prove.proof.matching import symbol
from lakatos.prove.proof.steps import Proof, Stated, term
from lakatos.prove.proof.summands import TERM_BY_TERM, linearity
from lakatos.prove.sequences.certificates import Algebra, sort_of
from lakatos.prove.sequences.rewriting import Rewriter
from lakatos.prove.sequences.rules import rule_for
from lakatos.prove.sequences.work import Work


def by_terms(goal: Goal, work: Work, solve: Closer) -> Proof | None:
    """For an identity that says that a multiple of one sum is a multiple of another of the same length."""
    algebra = Algebra(goal, work, sort_of(goal.target), rules=_but_for_sums)
    (difference,) = algebra.quotients([algebra.difference(goal.target)])
    sums = [atom for atom in algebra.atoms_in([difference]) if is_indexed(atom) and atom.kind == "sum"]
    if len(sums) != 2 or len({normal(each.span.high - each.span.low) for each in sums}) > 1:
        return None
    ring, (first, second) = algebra.ring, sums
    whole = primitive(difference.numerator)
    weights = [whole.derivative(ring.index(first)), -whole.derivative(ring.index(second))]
    is_linear = weights[0] * ring.generator(first) - weights[1] * ring.generator(second) == whole
    if not is_linear:
        return None
    equation = _compared(algebra, first, second, [algebra.factored(weight) for weight in weights], solve)
    return equation and algebra.prove(goal.target, [(difference / Quotient.of(whole), equation)])


def _but_for_sums(atom: Term, rewriter: Rewriter) -> Proof | None:
    return None if symbol(atom) == "sum" else rule_for(atom, rewriter)


def _compared(algebra: Algebra, first: Binder, second: Binder, weights: list[Term], solve: Closer) -> Proof | None:
    goal, sort, (low, high) = algebra.goal, algebra.sort, (first.span.low, first.span.high)
    k, _ = goal.binding(first.var)
    shift, mirror = normal(second.span.low - low), normal(second.span.high + low)
    for name, c, index in ("sums_translated", shift, k + shift), ("sums_mirrored", mirror, mirror - k):
        terms = substitute(first.body, {first.var: k}), substitute(second.body, {second.var: index})
        same = op("eq", *(weight * cast(each, sort) for weight, each in zip(weights, terms, strict=True)))
        start = goal.towards(forall([k], implication([op("le", low, k), op("le", k, high)], same)))
        if algebra.work.session.plausible(start.closed()) and (each_term := start.via(start.opened(), solve)):
            sides = [weight * cast(each, sort) for weight, each in zip(weights, (first, second), strict=True)]
            template = f"{name} ({linearity([first], sort)}) ({linearity([second], sort)}) {{}} (by omega) {{}}"
            return term(op("eq", *sides), TERM_BY_TERM, template, c, Stated(each_term))
    return None
