"""Making a `root(p, i)` (see `kernel/roots.py`) from a polynomial."""

from __future__ import annotations

from contextlib import suppress

from lakatos.algebra.ring import Ring, TooLargeError, atoms, constant_term, denominator
from lakatos.evaluate.algebraic import Value, real_roots
from lakatos.kernel.errors import TooCostlyError
from lakatos.kernel.terms import Num, Op, Term, Var, free_variables, subterms
from lakatos.phrases import counted


class NoRootError(Exception):
    """The message says why."""


def root(polynomial: Term, index: int) -> Op:
    """Of a written term in one variable."""
    try:
        coefficients = _coefficients(polynomial)
        count = len(real_roots(coefficients))
    except (TooLargeError, TooCostlyError):
        raise NoRootError("the polynomial of this `root` is too large") from None
    if not 1 <= index <= count:
        raise NoRootError(f"there is no root number {index}: the polynomial has {counted(count, 'real root')}")
    return Op("root", tuple(map(Num, (index, *coefficients))))


def zeros(term: Term) -> list[Value]:
    """The real ones, of a written polynomial in one variable. Any other term gets none."""
    if len(free_variables(term)) == 1:
        with suppress(NoRootError, TooLargeError, TooCostlyError):
            return real_roots(_coefficients(term))
    return []


def _coefficients(term: Term) -> list[int]:
    """Coprime, from the constant up, and the last positive."""
    ring = Ring(atoms(term, quotients=True), bounded=True)
    try:
        quotient = ring.quotient(term) if all(isinstance(atom, Var) for atom in ring.atoms) else None
    except ZeroDivisionError:
        quotient = None
    if quotient is None or any(map(_divides_by_variable, subterms(term))):
        raise NoRootError("`root` takes a polynomial with rational coefficients")
    if quotient.numerator.is_constant():
        raise NoRootError("the polynomial of a `root` must not be constant")
    monic = quotient.numerator / quotient.numerator.leading_coefficient()
    return [int(constant_term(c)) for c in ring.coefficients(monic * denominator(monic), ring.atoms[0])]


def _divides_by_variable(term: Term) -> bool:
    match term:
        case Op("div", (_, divisor)):
            return bool(free_variables(divisor))
        case Op("pow", (base, Num(exponent))):
            return exponent < 0 and bool(free_variables(base))
    return False
