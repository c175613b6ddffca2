"""A term with its closed parts computed, for the decision procedure, which takes no comparison of two integers."""

from contextlib import suppress
from fractions import Fraction

from lakatos.evaluate.evaluator import QUICK, NoValueError, evaluate
from lakatos.kernel.terms import FALSE, TRUE, Op, Term, free_variables, map_children, number


def folded(term: Term) -> Term:
    """A part stays as it is if it is irrational, undefined or costly."""
    if isinstance(term, Op) and not free_variables(term):
        with suppress(NoValueError):
            match evaluate(term, allowance=QUICK):
                case bool(holds):
                    return TRUE if holds else FALSE
                case int(value) | (Fraction() as value):
                    return number(value)
    return map_children(folded, term)
