"""Making a `root(p, i)` (see `kernel/roots.py`) from a polynomial, and its value."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Any

from lakatos.kernel.errors import TooCostlyError
from lakatos.kernel.terms import Num, Op, Term, Var
from lakatos.phrases import counted

if TYPE_CHECKING:
    from lakatos.evaluate.algebraic import Value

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
