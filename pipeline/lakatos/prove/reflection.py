"""The text of the data that Lean's checkers compute on: `Formula`, `Expr` and `Poly` of `Lakatos/Algebra/`.

Each function is pure, but that `formula` lists what it could not read. A checker brings its own atoms and operations.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from lakatos.algebra.operations import CONNECTIVES
from lakatos.kernel.plain import digits
from lakatos.kernel.terms import Num, Op, Term, Var, op
from lakatos.kernel.translator import argument, lean, type_name, variable

RING = ("neg", "add", "sub", "mul")
"""The operators that are constructors of `Expr` under their own names."""
SUM, PRODUCT, POWER, APPLICATION, ATOM = range(5)
"""How tightly a text binds."""

_SIGNS = {"add": ("+", SUM), "sub": ("-", SUM), "mul": ("*", PRODUCT), "div": ("/", PRODUCT)}


def node(constructor: str, *parts: str | int) -> str:
    """A constructor of the type that Lean expects, applied to texts and naturals, and fit to be an argument."""
    words = [digits(part) if isinstance(part, int) else part for part in parts]
    return f"(.{constructor} {' '.join(words)})" if words else f".{constructor}"


def integer(value: Term | int) -> str:
    """An argument of type `Int`. It says so, as `literals%` takes other numerals for naturals."""
    return f"({digits(value) if isinstance(value, int) else lean(value)} : Int)"


def literals(text: str) -> str:
    """Closed data, to be read without a search for the instance of each numeral."""
    return f"(literals% ({text}))"


def listed(terms: Iterable[Term]) -> str:
    """What the atoms stand for, or the other propositions."""
    return f"[{', '.join(map(lean, terms))}]"


def function(variables: Iterable[Var], body: Term | str) -> str:
    """A term or a Lean text as a function of these variables, fit to be an argument. With none it is the body."""
    binders = " ".join(f"({variable(var)} : {type_name(var.sort)})" for var in variables)
    text = body if isinstance(body, str) else argument(body)
    return f"(fun {binders} => {text})" if binders else text


def formula(statement: Term, atom: Callable[[Term], str | None], others: list[Term]) -> str:
    """A `Formula`. A part of which `atom` makes nothing is known by its place in `others`, to which it is added."""
    match statement:
        case Op("ne", sides):
            return formula(op("not", Op("eq", sides)), atom, others)
        case Op(name, parts) if name in CONNECTIVES:
            return node(name, *(formula(part, atom, others) for part in parts))
    if (text := atom(statement)) is not None:
        return node("atom", text)
    if statement not in others:
        others.append(statement)
    return node("other", others.index(statement))


def operation(function: str, *operands: str) -> str:
    """An `Expr` that applies one of the checker's own operations."""
    return node(("nullary", "unary", "binary")[len(operands)], function, *operands)


def closed(term: Term) -> str:
    """An `Expr` for an integer term without variables."""
    if isinstance(term, Num) and term.value >= 0:
        return node("num", term.value)
    return operation(node("const", integer(term)))


def enclosed(text: str, binds: int, level: int) -> str:
    return text if binds >= level else f"({text})"


def signed(term: Term, name: Callable[[Term], str | None], level: int = ATOM) -> str:
    """An `Expr` written with the signs of arithmetic, as `certificate%` reads it. Just its atoms have a `name`."""
    if (text := name(term)) is not None:
        return text
    match term:
        case Num(value):
            return enclosed(digits(value), ATOM if value >= 0 else SUM, level)
        case Op("neg", (a,)):
            return enclosed(f"-{signed(a, name, POWER)}", SUM, level)
        case Op("npow", (a, Num(exponent))):
            return enclosed(f"{signed(a, name)} ^ {exponent}", POWER, level)
        case Op(kind, (a, b)) if kind in _SIGNS:
            sign, binds = _SIGNS[kind]
            return enclosed(f"{signed(a, name, binds)} {sign} {signed(b, name, binds + 1)}", binds, level)
    raise ValueError(f"{lean(term)} is neither arithmetic nor an atom")


def constant_poly(value: int) -> str:
    return node("const", max(value, 0), max(-value, 0))


def horner(variable: int, coefficients: Sequence[str]) -> str:
    """The `Poly` with these coefficients, from the constant one up. Their variables are later; the last is not 0."""
    *lower, text = coefficients
    for coefficient in reversed(lower):
        text = node("horner", variable, text, coefficient)
    return text
