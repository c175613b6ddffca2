"""What the equations of a definition show, without computing it."""

from __future__ import annotations

from lakatos.kernel.facts import instance
from lakatos.kernel.terms import Call, Function, Num, Op, Term, Var, calls


def is_formula(function: Function) -> bool:
    """Whether it has one equation, whose patterns are all variables."""
    equation, *others = function.equations
    return not others and all(isinstance(pattern, Var) for pattern in equation.patterns)


def is_recursive(function: Function) -> bool:
    return any(calls(equation.body, function.group or (function,)) for equation in function.equations)


def body_at(call: Call) -> Term:
    """Of a function that `is_formula`. It has the call's value where the arguments are fit for the parameters."""
    (equation,) = call.function.equations
    return instance(equation.patterns, equation.body, call.args)


def least_matched(pattern: Term) -> int:
    """The least natural number that a pattern matches."""
    match pattern:
        case Num(value) | Op("add", (_, Num(value))):
            return value
    return 0
