"""A counterexample as the solution of a system of conditions."""

from __future__ import annotations

from itertools import islice, product

from lakatos.evaluate.guards import NEGATION, guards
from lakatos.kernel.terms import (
    FALSE,
    Num,
    Op,
    Quantified,
    Term,
    Var,
    conjunction,
    forall,
    free_variables,
    fresh,
    implication,
    operands,
    substitute,
    subterms,
)
from lakatos.language.sequent import Sequent

Goal = tuple[Term, ...]
"""Conditions that are all to hold."""
_MOST_GOALS = 8


def assumed(sequent: Sequent) -> Goal:
    """Conditions that hold wherever the hypotheses do. They may mention the variables of inner quantifiers."""
    return tuple(guards(conjunction(sequent.hypotheses), True, frozenset(sequent.variables)))


def necessary(sequent: Sequent) -> Goal:
    """Conditions that hold at every counterexample, the undefined ones too."""
    claim = implication(sequent.hypotheses, sequent.conclusion)
    return tuple(guards(claim, False, frozenset(sequent.variables)))


def ways_to_fail(sequent: Sequent) -> list[Goal]:
    """A few systems, each of which describes some counterexamples. Together they may miss some."""
    met = _cases(conjunction(sequent.hypotheses), True)
    poles = [
        (Op("eq", (node.args[1], Num(0))),)
        for node in subterms(sequent.conclusion)
        if isinstance(node, Op) and node.name in ("div", "floordiv", "mod")
        if (free := free_variables(node.args[1])) and set(free) <= set(sequent.variables)
    ]
    failures = dict.fromkeys([*_cases(sequent.conclusion, False), *poles])
    return [(*before, *after) for after, before in islice(product(failures, met), _MOST_GOALS)]


def _cases(term: Term, true: bool) -> list[Goal]:
    """The first few terms of a disjunctive normal form."""
    match term, true:
        case Op("not", (a,)), _:
            return _cases(a, not true)
        case Op("implies", (a, b)), _:
            return _cases(Op("or", (Op("not", (a,)), b)), true)
        case Op("iff", (a, b)), _:
            return _cases(Op("and", (Op("implies", (a, b)), Op("implies", (b, a)))), true)
        case (Op("and", (a, b)), True) | (Op("or", (a, b)), False):
            return [p + q for p, q in islice(product(_cases(a, true), _cases(b, true)), _MOST_GOALS)]
        case Op("and" | "or", (a, b)), _:
            return (_cases(a, true) + _cases(b, true))[:_MOST_GOALS]
        case Op(name, args), False if name in NEGATION:
            return [(Op(NEGATION[name], args),)]
    return [(term if true else Op("not", (term,)),)]


def opened(sequent: Sequent) -> Sequent:
    """The claim with more variables after its own: the witnesses of `exists` in hypotheses or under a final `not`.

    A counterexample to it is one to the claim. An opened conclusion is never undefined.
    """
    variables, conclusion = list(sequent.variables), sequent.conclusion
    pending, hypotheses = [part for h in sequent.hypotheses for part in operands("and", h)], []
    match conclusion:
        case Op("not", (Quantified("exists") as denied,)):
            pending, conclusion = [*pending, denied], FALSE
    while pending:
        match pending.pop(0):
            case Quantified("exists", var, body):
                new: Var = fresh(var, variables)
                variables.append(new)
                pending[:0] = operands("and", substitute(body, {var: new}))
            case hypothesis:
                hypotheses.append(hypothesis)
    return Sequent.of(forall(variables, implication(hypotheses, conclusion)))
