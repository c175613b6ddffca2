"""SymPy's functions of numbers, as terms. Each has SymPy's value wherever that is a real number, or is refused."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce

import sympy

from lakatos.api.symbolic.context import Assumed
from lakatos.errors import InputError
from lakatos.kernel.plain import plain
from lakatos.kernel.sorts import Scalar, is_integer
from lakatos.kernel.terms import Binder, BinderKind, If, Num, Op, Span, Term, Var, fresh, op

OF_REALS = {sympy.Abs: "abs", sympy.floor: "floor", sympy.ceiling: "ceil", sympy.Mod: "mod"}
OF_INTEGERS = {sympy.factorial: "factorial", sympy.totient: "totient", sympy.mobius: "mobius"}
"""These two tables hold the functions that are just ours. A remainder has the divisor's sign in both systems."""
EXTREMES = {sympy.Min: "min", sympy.Max: "max"}
LACKING = {"gcd": 2, "lcm": 2, "digitsum": 1, "valuation": 2}
"""Ours that SymPy has no symbolic form of, with their arities. `Function("gcd")` stands for the first."""


def applied(call: sympy.Basic, args: Sequence[Term], context: Assumed) -> Term | None:
    """`args` are the terms for its arguments. `None` if the function is out of scope."""
    if call.func in OF_REALS:
        return Op(OF_REALS[call.func], tuple(args))
    if call.func in EXTREMES:
        return reduce(lambda left, right: Op(EXTREMES[call.func], (left, right)), args)
    if call.func in OF_INTEGERS:
        require_integers(call, call.args, args)
        return Op(OF_INTEGERS[call.func], tuple(args))
    match call, args:
        case sympy.frac(), [x]:
            return x - op("floor", x)
        case sympy.sign(), [x]:
            return If(op("gt", x, 0), Num(1), If(op("lt", x, 0), Num(-1), Num(0)))
        case sympy.KroneckerDelta(), [i, j]:
            return If(op("eq", i, j), Num(1), Num(0))
        case sympy.RisingFactorial() | sympy.FallingFactorial(), [x, count]:
            require_integers(call, call.args[1:], [count])
            require_nonnegative(call, count, context)
            i = _index(context)
            return Binder("prod", i, Span(Num(0), count - 1), x + i if call.func is sympy.RisingFactorial else x - i)
    found = _of_integers(call, args, context)
    if found is not None:
        require_integers(call, call.args, args)
    return found


def _of_integers(call: sympy.Basic, args: Sequence[Term], context: Assumed) -> Term | None:
    """SymPy continues most of these to negative arguments, where ours have no value."""
    match call, args:
        case sympy.fibonacci(), [n]:
            return _continued(n, op("fib", n), op("pow", Num(-1), 1 - n) * op("fib", -n), context)
        case sympy.lucas(), [n]:
            return _continued(n, op("lucas", n), op("pow", Num(-1), -n) * op("lucas", -n), context)
        case sympy.binomial(), [n, k]:
            negated = _continued(k, op("pow", Num(-1), k) * op("binomial", k - n - 1, k), Num(0), context)
            return _continued(n, op("binomial", n, k), negated, context)
        case sympy.factorial2(), [n]:
            require_nonnegative(call, n + 1, context)
            return op("doublefactorial", n)
        case sympy.catalan(), [n]:
            require_nonnegative(call, n, context)
            return op("binomial", 2 * n, n) / (n + 1)
        case sympy.harmonic(), [n, *order]:
            require_nonnegative(call, n, context)
            i = _index(context)
            return Binder("sum", i, Span(Num(1), n), op("div", 1, op("pow", i, *order) if order else i))
        case sympy.divisor_sigma(), [n] | [n, Num(1)]:
            return op("sigma", n)
        case sympy.divisor_sigma(), [n, Num(0)]:
            return op("tau", n)
    return None


def _continued(n: Term, forwards: Term, backwards: Term, context: Assumed) -> Term:
    return forwards if context.nonnegative(n) else If(op("ge", n, 0), forwards, backwards)


def _index(context: Assumed) -> Var:
    return fresh(Var("i", Scalar.INT), context.variables)


def reversible(kind: BinderKind, index: Var, span: Span, body: Term) -> Term:
    """SymPy follows Karr: a sum from `a` down to `b` is minus that from `b + 1` to `a - 1`, and so for products."""
    before = Num(span.low.value - 1) if isinstance(span.low, Num) else span.low - 1
    between = Binder(kind, index, Span(span.high + 1, before), body)
    backwards = -between if kind == "sum" else op("div", 1, between)
    return If(op("ge", span.high, before), Binder(kind, index, span, body), backwards)


def power(written: sympy.Pow, base: Term, exponent: Term, context: Assumed) -> Term:
    """Every root of a negative number is complex to SymPy, while ours of odd order are real."""
    if exponent.sort is Scalar.REAL:
        raise InputError(f"the exponent of `{written}` is out of scope; make its symbols `integer` or `rational`")
    if not is_integer(exponent.sort) and not written.exp.is_integer:
        require_nonnegative(written, base, context)
    if exponent == Num(1):
        return base
    return op("sqrt", base) if exponent == Num(1) / 2 else op("pow", base, exponent)


def require_integers(whole: sympy.Basic, parts: Sequence[sympy.Basic], terms: Sequence[Term]) -> None:
    for part, term in zip(parts, terms, strict=True):
        if not is_integer(term.sort) and not part.is_integer:
            raise InputError(
                f"in `{whole}`, `{part}` need not be an integer\nGive its symbols `integer=True`, or use `floor`."
            )


def require_nonnegative(whole: sympy.Basic, term: Term, context: Assumed) -> None:
    if not context.nonnegative(term):
        raise InputError(
            f"`{whole}` is out of scope where {plain(term)} is negative, and nothing plainly rules that out\n"
            f"Assume more of its symbols, or state that {plain(term)} >= 0 with `Implies` or `And`."
        )
