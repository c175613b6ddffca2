"""Terms in a natural number that are polynomials, though they hold quotients, floors, roots, gcds and tests.

The number counts the members of a residue class. Where a finer class is needed, or one that starts later, an exception
says so. The certificate is the term with the outcome of each such operation, and `Eventual.agree` checks it.
"""

from __future__ import annotations

import operator
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from flint import fmpq_poly, fmpz

from lakatos.algebra.ring import combination, is_tame
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import If, Num, Op, Term, Var, children, free_variables, op
from lakatos.prove.classes.piecewise import with_if
from lakatos.prove.proof.reasons import certificate
from lakatos.prove.proof.steps import Proof, term
from lakatos.prove.reflection import integer, literals, node

Q = Var("q", Scalar.INT)
"""The number of a member of the class."""
DIVISIONS = ("ediv", "emod", "fdiv", "fmod")
_RING: dict[str, Callable[..., fmpq_poly]] = {
    "add": operator.add,
    "sub": operator.sub,
    "mul": operator.mul,
    "neg": operator.neg,
}
_OTHERS = (*DIVISIONS, "npow", "div", "to_rat", "floor", "isqrt", "gcd", "lcm", "abs", "min", "max")
_ZERO, _ONE = fmpq_poly(0), fmpq_poly(1)


class TooCoarseError(Exception):
    """The period has to be multiplied by this factor."""

    def __init__(self, factor: int) -> None:
        self.factor = factor


class TooEarlyError(Exception):
    """What holds of the later members of the class is not plain of its first."""


class NoPolynomialError(Exception):
    """No class will do: a divisor is not positive in the end, or a root is irrational."""


def is_readable(number: Term) -> bool:
    """Whether the checker knows all its operations."""
    match number:
        case Num() | Var():
            return number.sort in (Scalar.INT, Scalar.RAT)
        case If(Op("eq" | "le" | "lt", sides), then, otherwise):
            return all(part.sort is Scalar.INT and is_readable(part) for part in (*sides, then, otherwise))
        case Op("abs" | "min" | "max") if number.sort is not Scalar.INT:
            return False
        case Op(name, args) if name in _RING or name in _OTHERS:
            return is_tame(number) and all(map(is_readable, args))
    return False


def as_polynomial(number: Term, natural: Proof) -> Proof:
    """That a readable integer term in `Q` is its polynomial. `natural` shows that `Q` is not negative."""
    coefficients = reversed(list(enumerate(_value(number).coeffs())))
    value = combination((((Q, degree),) if degree else (), int(c)) for degree, c in coefficients if c)
    reason = certificate("long division and Euclid's algorithm, with the signs of the coefficients")
    sides = literals(_text(number)), literals(_text(value))
    return term(op("eq", number, value), reason, "Eventual.agree {} {} {} (by decide +kernel)", *sides, natural)


@lru_cache(maxsize=4096)
def _value(number: Term) -> fmpq_poly:
    """The polynomial that a readable integer is, throughout the class."""
    number = with_if(number)
    match number:
        case Num(value):
            return fmpq_poly(value)
        case Var():
            return fmpq_poly([0, 1])
        case If(test, then, otherwise):
            return _value(then if _holds(test) else otherwise)
        case Op("npow", (base, Num(exponent))):
            return _value(base) ** exponent
        case Op("floor", (x,)):
            return _quotient(*_fraction(x))
        case Op("isqrt", (a,)):
            return _root(_value(a))
        case Op("gcd", args):
            return _bezout(*map(_value, args)).gcd
        case Op("lcm", (a, b)):
            return _natural(_bezout(_value(a), _value(b)).a * _value(b))
        case Op("ediv" | "fdiv", args):
            return _quotient(*map(_value, args))
        case Op("emod" | "fmod", (a, d)):
            return _value(a - d * op("ediv", a, d))
    assert isinstance(number, Op)
    return _RING[number.name](*map(_value, number.args))


def _fraction(x: Term) -> tuple[fmpq_poly, fmpq_poly]:
    """A numerator and a positive denominator, with nothing cancelled."""
    match x:
        case Num():
            return _value(x), _ONE
        case Op("to_rat", (whole,)):
            return _value(whole), _ONE
        case Op("neg", (y,)):
            a, d = _fraction(y)
            return -a, d
        case Op("npow", (y, Num(exponent))):
            a, d = _fraction(y)
            return a**exponent, d**exponent
    assert isinstance(x, Op)
    (a, d), (b, e) = map(_fraction, x.args)
    if x.name == "div":
        _natural(b - 1)
        return a * e, d * b
    if x.name == "mul":
        return a * b, d * e
    return _RING[x.name](a * e, b * d), d * e


def _natural(polynomial: fmpq_poly) -> fmpq_poly:
    """Itself, if none of its coefficients is negative."""
    if polynomial.leading_coefficient() < 0:
        raise NoPolynomialError
    if any(coefficient < 0 for coefficient in polynomial.coeffs()):
        raise TooEarlyError
    return polynomial


def _holds(test: Term) -> bool:
    """Of `<=` or `=`, which must come out the same for all members of the class."""
    assert isinstance(test, Op)
    gap = _value(test.args[1]) - _value(test.args[0])
    if not gap:
        return True
    if gap.leading_coefficient() < 0:
        _natural(-gap - 1)
        return False
    if test.name == "eq":
        _natural(gap - 1)
        return False
    _natural(gap)
    return True


def _rounded(polynomial: fmpq_poly) -> fmpq_poly:
    """With its constant rounded down. The other coefficients become whole on a class that is fine enough."""
    for coefficient in reversed(polynomial.coeffs()[1:]):
        if coefficient.q != 1:
            raise TooCoarseError(min(int(prime) for prime, _ in fmpz(coefficient.q).factor()))
    return polynomial - polynomial[0] + polynomial[0].floor()


def _quotient(a: fmpq_poly, d: fmpq_poly) -> fmpq_poly:
    """By long division. If that leaves a remainder that is negative in the end, the quotient is one less."""
    _natural(d - 1)
    quotient = _rounded(a // d)
    if (a - d * quotient).leading_coefficient() < 0:
        quotient -= 1
    _natural(d - 1 - _natural(a - d * quotient))
    return quotient


def _root(square: fmpq_poly) -> fmpq_poly:
    """Rounded down."""
    if square.degree() <= 0:
        return fmpq_poly(_natural(square)[0].p.isqrt())
    half, is_odd = divmod(square.degree(), 2)
    if is_odd or not square.leading_coefficient().p.is_square():
        raise NoPolynomialError
    root = leading = fmpq_poly(square.leading_coefficient().p.isqrt()).left_shift(half)
    for _ in range(half):  # each round puts one more coefficient right
        root += (square - root * root) // (2 * leading)
    root = _rounded(root)
    if (square - root * root).leading_coefficient() < 0:
        root -= 1
    _natural(2 * _natural(root) - _natural(square - root * root))
    return root


class _Bezout(NamedTuple):
    """Two polynomials are `gcd * a` and `gcd * b`, where `u * a + v * b = 1`."""

    gcd: fmpq_poly
    a: fmpq_poly
    b: fmpq_poly
    u: fmpq_poly
    v: fmpq_poly


def _bezout(x: fmpq_poly, y: fmpq_poly) -> _Bezout:
    """By Euclid's algorithm, each of whose steps lowers a degree or a leading coefficient."""
    first, second = [x, _ONE, _ZERO], [y, _ZERO, _ONE]  # a remainder, and the multiples of `x` and `y` that make it
    while second[0]:
        times = _rounded(first[0] // second[0])
        first, second = second, [old - times * new for old, new in zip(first, second, strict=True)]
    if not first[0]:
        raise NoPolynomialError
    gcd, u, v = (-part if first[0].leading_coefficient() < 0 else part for part in first)
    return _Bezout(_natural(gcd), x // gcd, y // gcd, u, v)


def _listed(polynomial: fmpq_poly) -> str:
    return f"[{', '.join(integer(int(coefficient)) for coefficient in polynomial.coeffs())}]"


def _text(number: Term, *, is_reached: bool = True) -> str:
    """A `Whole` or a `Ratio`. In a branch that is not taken, the outcomes are left empty."""

    def outcome(of: Term) -> str:
        return _listed(_value(of) if is_reached else _ZERO)

    number = with_if(number)
    match number:
        case Var():
            return node("var")
        case Num(value) if value < 0:
            return node("neg", _text(Num(-value, number.sort), is_reached=is_reached))
        case Num(value):
            return node("num", value) if number.sort is Scalar.INT else node("cast", node("num", value))
        case If(Op(relation, sides) as test, then, otherwise):
            holds = is_reached and _holds(test)
            branches = _text(then, is_reached=holds), _text(otherwise, is_reached=is_reached and not holds)
            compared = (_text(side, is_reached=is_reached) for side in sides)
            return node("ifLe" if relation == "le" else "ifEq", *compared, *branches, str(holds).lower())
        case Op("npow", (base, Num(exponent))):
            return node("pow", _text(base, is_reached=is_reached), exponent)
    assert isinstance(number, Op)
    parts = [_text(part, is_reached=is_reached) for part in number.args]
    match number.name:
        case "floor" | "isqrt":
            return node(number.name, *parts, outcome(number))
        case "gcd" | "lcm":
            found = _bezout(*map(_value, number.args)) if is_reached else [_ZERO] * len(_Bezout._fields)
            return node(number.name, *parts, f"⟨{', '.join(map(_listed, found))}⟩")
        case name if name in DIVISIONS:
            return node("divide", node(name), *parts, outcome(op("ediv", *number.args)))
    return node("cast" if number.name == "to_rat" else number.name, *parts)


def is_irregular(number: Term) -> bool:
    """Whether its own head is an operation that induction cannot follow."""
    if not isinstance(number, Op) or not free_variables(number):
        return False
    if number.name in DIVISIONS:
        return bool(free_variables(number.args[1]))
    return number.name in ("gcd", "lcm", "isqrt") or (number.name == "floor" and children(number)[0].sort is Scalar.RAT)
