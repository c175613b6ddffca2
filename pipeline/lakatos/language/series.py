"""Whether the equations of some power series fix each coefficient from the earlier ones, and so have one solution.

The *lag* of an expression behind a series `A` is a number `d` such that its coefficient of `x^n` rests on those of `A`
up to `x^(n - d)` alone. No lag may be negative, and no circle of equations may have the lag 0 all the way round.
"""

from collections.abc import Sequence
from fractions import Fraction
from graphlib import CycleError, TopologicalSorter
from math import inf

from lakatos.errors import InputError
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Binder, Call, Function, If, Num, Op, Term, Var, children, subterms

_FUNCTIONS = {"series_sqrt": {1: 1}, "exp": {0: 1}, "log": {1: 0}}
"""The constant term that each needs, and the one that it gives."""


def check_equations(group: Sequence[Function]) -> None:
    lags = {f: {g: _lag(f.equations[0].body, g) for g in group} for f in group}
    at_once = {f: [g for g in group if lags[f][g] <= 0] for f in group}
    try:
        TopologicalSorter(at_once).prepare()
    except CycleError as error:
        raise _unfixed(error.args[1][0]) from None
    for f in group:
        if min(lags[f].values()) < 0:
            raise _unfixed(f)


def _unfixed(series: Function) -> InputError:
    name = series.name
    return InputError(
        f"this equation does not plainly fix each coefficient of `{name}` from the earlier ones\n"
        f"Solve it for `{name}(x)` so that each series on the right has a factor `x`: `{name}(x) = 1 + x*{name}(x)^2`."
    )


def _lag(term: Term, series: Function) -> float:
    if not any(isinstance(node, Call) and node.function is series for node in subterms(term)):
        return inf
    match term:
        case Call(function, (argument,)) if function.sort is Scalar.SERIES:
            return min(0 if function is series else inf, _lag(argument, series))
        case Op("mul", (a, b)):
            return min(_lag(a, series) + _least_order(b), _lag(b, series) + _least_order(a))
        case Op("div", (a, b)) if (shift := _order(b)) is not None:
            return min(_lag(a, series) - shift, _lag(b, series) + _least_order(a) - 2 * shift)
        case Op("pow", (base, Num(exponent))) if exponent > 0:
            return _lag(base, series) + (exponent - 1) * _least_order(base)
        case Op("pow", (base, exponent)) if _order(base) == 0 and _lag(exponent, series) == inf:
            return _lag(base, series)
        case Op("add" | "sub" | "neg" | "series_sqrt" | "exp" | "log") | If() | Binder("sum" | "prod"):
            return min(_lag(child, series) for child in children(term))
    return -inf


def _least_order(term: Term) -> int:
    """A power of `x` that plainly divides it."""
    match term:
        case Var(_, Scalar.SERIES):
            return 1
        case Op("mul", (a, b)):
            return _least_order(a) + _least_order(b)
        case Op("div", (a, b)) if (shift := _order(b)) is not None:
            return max(0, _least_order(a) - shift)
        case Op("pow", (base, Num(exponent))) if exponent >= 0:
            return _least_order(base) * exponent
        case Op("add" | "sub" | "neg", args):
            return min(map(_least_order, args))
    return 0


def _order(term: Term) -> int | None:
    """The degree of its first term, if that is plain."""
    match term:
        case Var(_, Scalar.SERIES):
            return 1
        case Op("mul", (a, b)) if (left := _order(a)) is not None and (right := _order(b)) is not None:
            return left + right
        case Op("pow", (base, Num(exponent))) if exponent >= 0 and (order := _order(base)) is not None:
            return order * exponent
    return 0 if _constant_term(term, ()) else None


def _constant_term(term: Term, open_calls: tuple[Function, ...]) -> Fraction | None:
    """`None` if it is not plain. A divisor that cannot be worked out yet is taken to start with a constant."""
    match term:
        case Num(value):
            return Fraction(value)
        case Var(_, Scalar.SERIES):
            return Fraction(0)
        case Call(function) if function.sort is Scalar.SERIES and function not in open_calls:
            return _constant_term(function.equations[0].body, (*open_calls, function))
        case Op(name, args):
            return _of_constants(name, [_constant_term(arg, open_calls) for arg in args])
    return None


def _of_constants(name: str, parts: Sequence[Fraction | None]) -> Fraction | None:
    match name, parts:
        case ("mul", [0, _] | [_, 0]) | ("div", [0, None]):
            return Fraction(0)
        case "pow", [1, _]:
            return Fraction(1)
        case "add" | "sub" | "mul", [Fraction() as a, Fraction() as b]:
            return a * b if name == "mul" else a + b if name == "add" else a - b
        case "div", [Fraction() as a, Fraction() as b] if b:
            return a / b
        case "pow", [Fraction() as a, Fraction() as b] if b.denominator == 1 and (0 if a == 0 else -64) <= b <= 64:
            return a**b.numerator if abs(a.numerator) + a.denominator < 1 << 64 else None
        case "neg", [Fraction() as a]:
            return -a
        case _, [Fraction() as a] if a.denominator == 1 and a.numerator in _FUNCTIONS.get(name, ()):
            return Fraction(_FUNCTIONS[name][a.numerator])
    return None
