"""Comparisons of 0 with a linear form in the cells, and trees of decisions on them, whose nodes are `If`s."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from lakatos.algebra.operations import CONNECTIVES
from lakatos.algebra.ring import combination
from lakatos.kernel.linear import Form, combine, constant, linear_form
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import FALSE, TRUE, If, Op, Term, children, disjunction, op, subterms
from lakatos.prove.proof.signs import follows_linearly

_RELATIONS: dict[str, Callable[[int, Fraction], bool]] = {"le": operator.le, "lt": operator.lt, "eq": operator.eq}
_MOST_VALUES = 5
"""A comparison that holds, or fails, at no more values of one form than this is written with equations. They remove a
coordinate at once, where a pair of bounds would tie two together."""
_WIDEST = 100
"""The most values of a form that are tried, to find those."""


def form_term(form: Form) -> Term:
    """A form with whole coefficients."""
    return combination((() if atom is None else ((atom, 1),), value) for atom, value in form.items())


def compared(relation: str, form: Form) -> Term:
    """`0 <= form`, `0 < form` or `0 = form`, for a form in the cells."""
    if (value := constant(form)) is not None:
        return TRUE if _RELATIONS[relation](0, value) else FALSE
    return op(relation, 0, form_term(combine(form, math.lcm(*(c.denominator for c in form.values())))))


@dataclass(frozen=True)
class Case:
    """The decisions on the way to a node."""

    facts: tuple[Term, ...] = ()

    def decided(self, comparison: Term) -> Term:
        """Its truth value, if that is known here."""
        if comparison in (TRUE, FALSE) or not self.facts:
            return comparison
        return _decided(self.facts, comparison)

    def split(self, comparison: Term, yes: Callable[[Case], Term], no: Callable[[Case], Term]) -> Term:
        test = self.decided(comparison)
        if test in (TRUE, FALSE):
            return yes(self) if test == TRUE else no(self)
        first, second = yes(Case((*self.facts, test))), no(Case((*self.facts, op("not", test))))
        if (first, second) == (TRUE, FALSE):
            return test
        return first if first == second else If(test, first, second)


@lru_cache(maxsize=4096)
def _decided(facts: tuple[Term, ...], comparison: Term) -> Term:
    for truth, statement in (TRUE, comparison), (FALSE, op("not", comparison)):
        if statement in facts or follows_linearly(facts, statement):
            return truth
    return comparison


def _truth(formula: Term, at: dict[Term, Fraction]) -> bool:
    """`at` has the value of the right side of each comparison."""
    if not isinstance(formula, Op):
        test, yes, no = children(formula)
        return _truth(yes if _truth(test, at) else no, at)
    if formula.name not in CONNECTIVES:
        return _RELATIONS[formula.name](0, at[formula.args[1]])
    parts = [_truth(part, at) for part in formula.args]
    if formula.name == "not":
        return not parts[0]
    return all(parts) if formula.name in ("and", "true") else any(parts)


def by_values(formula: Term) -> Term:
    """If the formula speaks of one form alone, and holds or fails at only a few of its values, it names those."""
    comparisons = [node for node in subterms(formula) if isinstance(node, Op) and node.sort is Scalar.PROP]
    if any(node.name in ("implies", "iff") for node in comparisons):
        return formula
    forms = {node.args[1]: linear_form(node.args[1]) for node in comparisons if node.name not in CONNECTIVES}
    if len(forms) < 2:
        return formula
    slopes: Form = {atom: c for atom, c in next(iter(forms.values())).items() if atom is not None}
    unit = combine(slopes, Fraction(1, math.gcd(*map(int, slopes.values()))))
    cell = next(iter(unit))
    lines = {side: (form.get(cell, 0) / unit[cell], form.get(None, Fraction(0))) for side, form in forms.items()}
    if any(constant(combine(forms[side], 1, unit, -slope)) is None for side, (slope, _) in lines.items()):
        return formula
    roots = [-offset / slope for slope, offset in lines.values()]
    low, high = math.floor(min(roots)) - 1, math.ceil(max(roots)) + 1
    if high - low > _WIDEST:
        return formula

    def truth_at(x: int) -> bool:
        return _truth(formula, {side: slope * x + offset for side, (slope, offset) in lines.items()})

    truths = {x: truth_at(x) for x in range(low, high + 1)}
    values = [x for x, truth in truths.items() if truth != truths[low]]
    if truths[low] != truths[high] or len(values) > _MOST_VALUES:
        return formula
    named = disjunction(compared("eq", combine(unit, 1, {None: Fraction(x)}, -1)) for x in values)
    return op("not", named) if truths[low] else named
