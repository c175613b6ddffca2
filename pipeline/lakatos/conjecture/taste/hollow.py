"""Identities that hold of any sequence at all, as `sum(k = 0..n, f(k + 1) - f(k)) = f(n + 1) - f(0)` does."""

from __future__ import annotations

from lakatos.algebra.writing import instance
from lakatos.conjecture.generic import LONGEST_SHIFT, vanishes
from lakatos.conjecture.subjects import abbreviates, head
from lakatos.kernel.sorts import Arrow
from lakatos.kernel.terms import Apply, Binder, Call, Op, Term, Var, free_variables, map_children, substitute, subterms


def telescopes(difference: Term) -> bool:
    """Whether a term in one variable keeps its value from step to step, whatever its sequences are."""
    variables, general = free_variables(difference), _of_any_sequence(difference)
    kinds = {type(node) for node in subterms(general)}
    if len(variables) != 1 or not {Apply, Binder} <= kinds:
        return False
    (n,) = variables
    later = n + LONGEST_SHIFT  # so that no bound of a sum is below `n`
    return vanishes(instance(general, {n: later + 1}) - instance(general, {n: later}), unfold=True)


def _of_any_sequence(term: Term) -> Term:
    """Abbreviations are written out, and each other sequence becomes an unknown function."""
    match term := map_children(_of_any_sequence, term):
        case Call(function, args) if abbreviates(function) and _has_one_rule(term):
            (equation,) = function.equations
            values = {var: arg for var, arg in zip(equation.patterns, args, strict=True) if isinstance(var, Var)}
            return _of_any_sequence(substitute(equation.body, values))
        case Call(function, args):
            return Apply(Var(function.name, Arrow(function.parameters, function.sort)), args)
        case Op(name, args) if head(term):
            return Apply(Var(name, Arrow(tuple(arg.sort for arg in args), term.sort)), args)
    return term


def _has_one_rule(call: Call) -> bool:
    first, *others = call.function.equations
    return not others and all(isinstance(pattern, Var) for pattern in first.patterns)
