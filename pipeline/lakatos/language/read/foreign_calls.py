"""Functions as SymPy, Maple, Maxima, PARI and Mathematica name them. A definition of the same name wins."""

from dataclasses import replace
from functools import reduce

from lakatos.language.read import binders
from lakatos.language.read.notation import apply
from lakatos.language.read.syntax import Node

_RENAMED = {
    "ceil": "ceiling Ceiling",
    "floor": "Floor",
    "sqrt": "Sqrt",
    "abs": "Abs",
    "min": "Min",
    "max": "Max",
    "gcd": "GCD igcd",
    "lucas": "LucasL",
    "lcm": "LCM ilcm",
    "binomial": "Binomial",
    "factorial": "Factorial",
    "doublefactorial": "Factorial2 factorial2",
    "totient": "EulerPhi eulerphi",
    "mobius": "MoebiusMu moebius mu",
    "tau": "numdiv divisor_count",
    "isqrt": "sqrtint",
    "prime": "PrimeQ primep",
    "even": "EvenQ evenp",
    "odd": "OddQ oddp",
    "len": "Length length",
}
_OURS = {theirs: ours for ours, names in _RENAMED.items() for theirs in names.split()}
_BINARY = {"Eq": "eq", "Ne": "ne", "Lt": "lt", "Le": "le", "Gt": "gt", "Ge": "ge", "Implies": "implies"}
_BINARY |= {"Mod": "mod", "Quotient": "floordiv", "Rational": "div", "Pow": "pow", "Power": "pow", "pow": "pow"}
_CONNECTIVES = {"And": "and", "Or": "or"}
_ITERATED = {"sum": "sum", "add": "sum", "prod": "prod", "product": "prod", "mul": "prod"}

MATHEMATICA = frozenset(
    {*(name for name in (*_OURS, *_BINARY, *_CONNECTIVES) if name[0].isupper())}
    | {"Fibonacci", "Not", "Divisible", "DivisorSigma", "Sin", "Cos", "Tan", "Limit", "Integrate"}
)
"""The names that are called with square brackets."""


def ours(call: Node) -> Node | None:
    """The call as we write it, if it is another system's."""
    name, args, span = call.name, call.args, call.span
    if name in _OURS:
        return replace(call, name=_OURS[name])
    if name in _BINARY and len(args) == 2:
        return apply(_BINARY[name], *args, span=span, form="(")
    if name in _CONNECTIVES and len(args) > 1:
        return reduce(lambda right, left: apply(_CONNECTIVES[name], left, right, span=span, form="("), reversed(args))
    if name in _ITERATED:
        return _iterated(_ITERATED[name], call)
    match name, args:
        case "Not", (statement,):
            return apply("not", statement, span=span, form="(")
        case "floor of an end" | "ceil of an end", (end,):
            return binders.rounded(name.split()[0], end)
        case "condition of a sum", (condition,):
            return replace(condition, form="under")
        case "Integer" | "S", (Node("number") as numeral,):
            return replace(numeral, span=span)
        case "Divisible", (multiple, divisor):
            return apply("dvd", divisor, multiple, span=span, form="(")
        case "sumdiv", (n, Node("name") as d, body):
            return binders.over("sum", binders.Range(d, apply("divisors", n)), body, span)
        case ("DivisorSigma", (Node("number") as power, n)) | ("divisor_sigma", (n, Node("number") as power)):
            return replace(call, name="sigma" if power.value else "tau", args=(n,)) if power.value in (0, 1) else None
        case "divisor_sigma", (n,):
            return replace(call, name="sigma")
    return None


def _iterated(kind: str, call: Node) -> Node | None:
    match call.args:
        case body, ranged if binders.range_of(ranged) and not binders.range_of(body):  # Maple
            return replace(call, name=kind, args=(ranged, body))
        case body, Node("name") as index, low, high if not binders.range_of(body):  # Maxima
            pass
        case start, high, body if start.applies("eq") and start.args[0].kind == "name" and not binders.range_of(start):
            index, low = start.args  # PARI
        case _:
            return None
    members = apply("range", low, binders.rounded("floor", high))
    return binders.over(kind, binders.Range(index, members), body, call.span)
