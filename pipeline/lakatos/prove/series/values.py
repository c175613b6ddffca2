"""Single coefficients. Those of a quotient of polynomials come from one long division (`Series.coeff_quotient`)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress

from lakatos.algebra.ring import cast
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Term, Var, children, conjunction, forall, free_variables, number, op, subterms
from lakatos.kernel.totalizing import SERIES_VARIABLE as X
from lakatos.prove.computation import constant
from lakatos.prove.proof.goal import Goal
from lakatos.prove.proof.reasons import law
from lakatos.prove.proof.steps import Proof, Stated, computation, instance, lemma, symmetric
from lakatos.prove.protocol import Session
from lakatos.prove.series.adjoining import Adjoining
from lakatos.prove.series.coefficients import is_coefficient
from lakatos.prove.series.differential import DifferentialEquation, equal, equation_of
from lakatos.prove.series.equations import DECLINING, OutOfClassError, reflected
from lakatos.prove.series.tower import Tower
from lakatos.prove.series.writing import listed

_KERNEL_REACH, _HIGHEST_DEGREE = 6, 200
"""Coefficients beyond the first are not left to the kernel's own slow way."""


def proofs(claim: Term, session: Session) -> Iterator[Proof]:
    """For a claim about late coefficients of one rational series. With their values, it goes to the other provers."""
    wanted = [node for node in dict.fromkeys(subterms(claim)) if is_coefficient(node) and not free_variables(node)]
    degrees, series = [children(each)[0] for each in wanted], {children(each)[1] for each in wanted}
    if len(series) != 1 or not _KERNEL_REACH < max(constant(degree) or 0 for degree in degrees) <= _HIGHEST_DEGREE:
        return
    start = goal = Goal(claim)
    tower = Tower([node for node in subterms(claim) if isinstance(node, Var)], session.meter)
    with suppress(*DECLINING):
        name = Adjoining(tower).generator(series.pop())
        equation = equation_of(tower, name, forced=True) if tower.is_algebraic(name) else None
        if equation is None or len(equation.weights) > 1:
            return
        if isinstance(name, Var):
            goal = goal.rewriting(symmetric(tower.names.definition(name)))
        for value in first_values(tower, name, equation, degrees):
            goal = goal.rewriting(value)
        if proof := start.via(goal, session.ask):
            yield tower.names.around(proof)


def first_values(tower: Tower, series: Term, equation: DifferentialEquation, degrees: Sequence[Term]) -> list[Proof]:
    """That each of these coefficients of the solution is a number."""
    places = [place for place in map(constant, degrees) if place is not None]
    if len(places) < len(degrees):
        raise OutOfClassError
    first = tower.first_terms(tower.ring.generator(series), max(0, *places) + 1)
    is_divided = len(equation.weights) == 1 and len(first) > _KERNEL_REACH and all(c.denominator == 1 for c in first)
    table = _table(tower, series, equation, [int(each) for each in first]) if is_divided else None
    values = []
    for degree, place in zip(degrees, places, strict=True):
        value = number(first[place] if place >= 0 else 0, Scalar.RAT)
        if table is None or place < 0:
            values.append(tower.names.computed(op("eq", op("coeff", degree, series), value)))
        else:
            condition, _ = children(instance(table, degree, value).statement)
            values.append(instance(table, degree, value, computation(condition)))
    return values


def _table(tower: Tower, series: Term, equation: DifferentialEquation, first: Sequence[int]) -> Proof:
    above, below, values = tower.term(equation.forcing), tower.term(equation.weights[0]), listed(first)
    k, v = Var("k", Scalar.INT), Var("v", Scalar.RAT)
    conditions = [op("le", 0, k), op("lt", k, op("len", values)), op("eq", cast(op("nth", values, k), Scalar.RAT), v)]
    statement = forall([k, v], op("implies", conjunction(conditions), op("eq", op("coeff", k, series), v)))
    arguments = reflected(above, {X: 0}), reflected(below, {X: 0}), values, Stated(equal(tower, below * series, above))
    return lemma(statement, law("long division"), "Series.coeff_quotient", *arguments)
