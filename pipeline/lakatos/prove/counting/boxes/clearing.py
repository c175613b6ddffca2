"""Rational terms as integer terms over a numeral."""

from __future__ import annotations

import math

from lakatos.kernel.linear import constant, linear_form
from lakatos.kernel.sorts import Scalar, is_number
from lakatos.kernel.terms import Binder, Call, If, Num, Op, Span, Term, op
from lakatos.prove.counting.boxes.weights import BeyondError
from lakatos.prove.unfolding import unrolled


def times(factor: int, term: Term) -> Term:
    return term if factor == 1 else factor * term


def cleared(term: Term) -> tuple[Term, int]:
    """A numerator, and a positive denominator."""
    if term.sort is Scalar.INT:
        return term, 1
    if term.sort is not Scalar.RAT:
        raise BeyondError
    match term:
        case Num(value, Scalar.RAT):
            return Num(value), 1
        case Op("to_rat", (whole,)):
            return whole, 1
        case Op("neg", (a,)):
            top, bottom = cleared(a)
            return op("neg", top), bottom
        case Op("add" | "sub" as name, sides):
            tops, bottom = _together(*sides)
            return op(name, *tops), bottom
        case If(test, then, otherwise):
            tops, bottom = _together(then, otherwise)
            return If(test, *tops), bottom
        case Op("mul", sides):
            (a, c), (b, d) = map(cleared, sides)
            return a * b, c * d
        case Op("npow", (base, Num(exponent))):
            top, bottom = cleared(base)
            return op("npow", top, exponent), bottom**exponent
        case Op("div", (a, b)) if divisor := constant(linear_form(b)):
            top, bottom = cleared(a)
            return times((1 / divisor).numerator, top), bottom * (1 / divisor).denominator
        case Op("abs" | "min" | "max" as name, parts):
            tops, bottom = _together(*parts)
            if bottom == 1:
                return op(name, *tops), 1
        case Call(function) if not function.measure and all(map(is_number, function.parameters)):
            return cleared(unrolled(term))
        case Op("zpow", (Num(-1), exponent)):
            return If(op("eq", op("emod", exponent, 2), 0), Num(1), Num(-1)), 1
        case Binder("sum", var, Span() as over, body):
            top, bottom = cleared(body)
            if bottom == 1:
                return Binder("sum", var, over, top), 1
    raise BeyondError


def _together(*terms: Term) -> tuple[list[Term], int]:
    parts = [cleared(term) for term in terms]
    common = math.lcm(*(bottom for _, bottom in parts))
    return [times(common // bottom, top) for top, bottom in parts], common
