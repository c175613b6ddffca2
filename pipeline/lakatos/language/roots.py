"""`root(p, i)`: the real root number `i` of a rational polynomial, counted upwards from 1.

It is a constant, so its term binds nothing: the arguments of the `Op` are numerals, `i` and then the polynomial's
coprime integer coefficients from the constant up. `root` makes one only if there is such a root, so it is never
undefined.
"""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Any

from lakatos.evaluate.no_value import TooCostlyError
from lakatos.kernel.sorts import Scalar, Sort
from lakatos.kernel.terms import Num, Op, Term, Var
from lakatos.phrases import counted

if TYPE_CHECKING:
    from lakatos.evaluate.algebraic import Value

VARIABLE = Var("x", Scalar.REAL)
_MOST_DEGREE = 128
_MOST_BITS = 1 << 14


class NoRootError(Exception):
    """The message says why."""


def root(polynomial: Term, index: int) -> Op:
    """Of a written term in one variable."""
    whole = _expanded(polynomial).numer()
    if whole.degree() < 1:
        raise NoRootError("the polynomial of a `root` must not be constant")
    content = whole.content() if whole.leading_coefficient() > 0 else -whole.content()
    coefficients = tuple(int(c // content) for c in whole.coeffs())
    try:
        count = len(_roots(coefficients))
    except TooCostlyError:
        raise NoRootError("the polynomial of this `root` is too large") from None
    if not 1 <= index <= count:
        raise NoRootError(f"there is no root number {index}: the polynomial has {counted(count, 'real root')}")
    return Op("root", tuple(map(Num, (index, *coefficients))))


def root_value(term: Op) -> Value:
    index, *coefficients = _numerals(term)
    return _roots(tuple(coefficients))[index - 1]


def polynomial_of(term: Op) -> Term:
    """As a written term in `VARIABLE`."""
    return _polynomial(term, "pow", Scalar.INT)


def total_polynomial_of(term: Op) -> Term:
    return _polynomial(term, "npow", Scalar.REAL)


def _polynomial(term: Op, power: str, sort: Sort) -> Term:
    total: Term | None = None
    for degree, c in reversed(list(enumerate(_numerals(term)[1:]))):
        if c:
            x = VARIABLE if degree == 1 else Op(power, (VARIABLE, Num(degree)))
            part = Num(abs(c), sort) if degree == 0 else x if abs(c) == 1 else Op("mul", (Num(abs(c), sort), x))
            total = part if total is None else Op("add" if c > 0 else "sub", (total, part))
    assert total is not None
    return total


def _numerals(term: Op) -> list[int]:
    numerals = [arg.value for arg in term.args if isinstance(arg, Num)]
    assert len(numerals) == len(term.args), term
    return numerals


@lru_cache(maxsize=256)
def _roots(coefficients: tuple[int, ...]) -> list[Value]:
    from lakatos.evaluate.algebraic import real_roots

    return real_roots(coefficients)


def _expanded(term: Term) -> Any:
    from flint import fmpq_poly

    match term:
        case Num(value):
            return fmpq_poly([value])
        case Var():
            return fmpq_poly([0, 1])
        case Op("neg", (a,)):
            return -_expanded(a)
        case Op("add" | "sub" as name, (a, b)):
            return _expanded(a) + _expanded(b) * (1 if name == "add" else -1)
        case Op("mul", (a, b)):
            return _affordable(_expanded(a) * _expanded(b))
        case Op("div", (a, b)) if (divisor := _expanded(b)).degree() == 0:
            return _affordable(_expanded(a) / divisor[0])
        case Op("pow", (a, Num(exponent))) if exponent >= 0:
            return _affordable(_expanded(a), exponent) ** exponent
    raise NoRootError("`root` takes a polynomial with rational coefficients")


def _affordable(polynomial: Any, exponent: int = 1) -> Any:
    bits = 1 + max(polynomial.numer().height_bits(), polynomial.denom().bit_length())
    if polynomial.degree() * exponent > _MOST_DEGREE or bits * exponent > _MOST_BITS:
        raise NoRootError("the polynomial of this `root` is too large")
    return polynomial
