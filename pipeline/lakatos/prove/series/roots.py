"""An algebraic series with whole coefficients, in a form that shows it: `head + lead * A`, where `A = x * G(x, A)`."""

from __future__ import annotations

import math
from dataclasses import dataclass

from lakatos.algebra.ring import Polynomial, content
from lakatos.evaluate.rationals import to_flint
from lakatos.kernel.terms import Term, Var, op
from lakatos.kernel.totalizing import SERIES_VARIABLE as X
from lakatos.prove.proof.reasons import DEFINITION, certificate
from lakatos.prove.proof.steps import Proof, code, tactic
from lakatos.prove.series.differential import equal
from lakatos.prove.series.equations import OutOfClassError, because
from lakatos.prove.series.tower import Tower

_HIGHEST_DEGREE, _LONGEST_HEAD = 4, 6
"""Of the series over the rational functions, and of the polynomial that is taken off it."""
_TESTED_TERMS = 24
"""From these it is judged that the coefficients are whole, and what divides them."""


@dataclass(frozen=True)
class Root:
    name: Var
    head: Polynomial
    lead: Polynomial
    right: Polynomial
    """`G`."""
    solves: Proof
    gives: Proof


def whole_root(tower: Tower, series: Term) -> Root:
    """With the shortest head that will do."""
    ring, y, x = tower.ring, tower.ring.generator(series), tower.ring.generator(X)
    weights = _minimal_polynomial(tower, y)
    terms = tower.first_terms(y, _TESTED_TERMS)
    if any(each.denominator != 1 for each in terms):
        raise OutOfClassError
    for k in range(_LONGEST_HEAD):
        head, lead = tower.head(y, k + 1), (math.gcd(*map(int, terms[k + 1 :])) or 1) * x**k
        # Until the root has a name, the series stands for it.
        equation = sum((weight * (head + lead * y) ** power for power, weight in enumerate(weights)), 0 * y)
        equation /= equation.term_content() * to_flint(content(equation))
        first, *_ = ring.coefficients(equation, X)
        if first in (y, -y):
            return _named(tower, series, head, lead, (first - equation) / x * (first / y))
    raise OutOfClassError


def _minimal_polynomial(tower: Tower, y: Polynomial) -> list[Polynomial]:
    for degree in range(1, _HIGHEST_DEGREE + 1):
        if weights := tower.relation([y**power for power in range(degree + 1)]):
            return weights
    raise OutOfClassError


def _named(tower: Tower, series: Term, head: Polynomial, lead: Polynomial, right: Polynomial) -> Root:
    ring, names = tower.ring, tower.names
    above, below = series - tower.term(head), tower.term(lead)
    name = names.named("A", above / below)
    divides = code("(by {})", names.computing(above))
    template = "rewrite [{}]; exact Series.Divides.div_mul_cancel {}"
    tower.solve(name, tactic(op("eq", name * below, above), DEFINITION, template, names.definition(name), divides))
    root = ring.generator(name)
    right = sum((c * root**power for power, c in enumerate(ring.coefficients(right, series))), 0 * root)
    solves = because(certificate("eliminating the other series"), equal(tower, name, X * tower.term(right)))
    return Root(name, head, lead, right, solves, equal(tower, series, tower.term(head) + below * name))
