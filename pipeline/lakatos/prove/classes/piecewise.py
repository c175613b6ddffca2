"""Piecewise linear functions of up to three integers, as the data of `Lakatos/Sequences/Cones.lean`."""

from __future__ import annotations

from collections.abc import Sequence

from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import If, Num, Op, Term, Var, children, op
from lakatos.prove.reflection import node


def with_if(number: Term) -> Term:
    """The same by definition, with an `if` on `<=` for an extremum or for an `if` on `<`."""
    match number:
        case Op("abs", (a,)):
            return with_if(op("max", a, op("neg", a)))
        case Op("min" | "max" as name, (a, b)):
            return If(op("le", a, b), a, b) if name == "min" else If(op("le", a, b), b, a)
        case If(Op("lt", (a, b)), then, otherwise):
            return If(op("le", a + 1, b), then, otherwise)
    return number


def is_piecewise(number: Term) -> bool:
    """Whether Lean can read it. The first factor of a product must be constant on each piece."""
    match with_if(number):
        case Num() | Var():
            return number.sort is Scalar.INT
        case If(Op("eq" | "le", sides), then, otherwise):
            return all(map(is_piecewise, (*sides, then, otherwise)))
        case Op("emod", (a, Num(modulus))):
            return modulus > 0 and is_piecewise(a)
        case Op("add" | "sub" | "neg" | "mul" as name, args):
            return all(map(is_piecewise, args)) and (name != "mul" or _is_stepwise(args[0]))
    return False


def _is_stepwise(number: Term) -> bool:
    """Whether it is constant on each piece."""
    match with_if(number):
        case If(_, then, otherwise):
            return _is_stepwise(then) and _is_stepwise(otherwise)
        case Op("emod"):
            return True
    return not isinstance(number, Var) and all(map(_is_stepwise, children(number)))


def piecewise(number: Term, variables: Sequence[Var]) -> str:
    """A `Piecewise`, whose `x`, `y` and `z` are these variables."""
    number = with_if(number)
    match number:
        case Var():
            return node("xyz"[variables.index(number)])
        case Num(value):
            return node("num", value) if value >= 0 else node("neg", node("num", -value))
        case If(Op(relation, sides), then, otherwise):
            parts = (piecewise(part, variables) for part in (*sides, then, otherwise))
            return node("ifLe" if relation == "le" else "ifEq", *parts)
        case Op("emod", (a, Num(modulus))):
            return node("emod", piecewise(a, variables), modulus)
    assert isinstance(number, Op)
    return node(number.name, *(piecewise(part, variables) for part in number.args))
