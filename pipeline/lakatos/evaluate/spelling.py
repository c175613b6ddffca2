"""Values as text and as terms of the claim language."""

from __future__ import annotations

import math
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from flint import fmpz

from lakatos.evaluate.algebraic import Algebraic, Value, between, canonical, real_roots, sqrt
from lakatos.evaluate.holes import chosen
from lakatos.evaluate.values import MEMBER_BITS, Built, Datum, bits
from lakatos.kernel.plain import definitions
from lakatos.kernel.sorts import Scalar, Sort, member_of
from lakatos.kernel.terms import (
    Construct,
    Function,
    Num,
    Op,
    Term,
    cons,
    nil,
    number,
    op,
)


def spell(value: Datum) -> str:
    """Text that reads back, like `-7/3`, `(5 - sqrt(17))/4`, `root(x^3 - 2, 1)`, `[0, 1]` or `Node(Leaf, 1, Leaf)`."""
    if not isinstance(value, int | Fraction | Algebraic):
        return _compound(value, spell)
    if not isinstance(value, Algebraic):
        top = str(fmpz(value.numerator))  # Python refuses to print a long integer
        return top if value.denominator == 1 else f"{top}/{fmpz(value.denominator)}"
    if value.degree == 2:
        whole, times, radicand, below = _surd(value)
        root = f"sqrt({spell(radicand)})" if abs(times) == 1 else f"{spell(abs(times))}*sqrt({spell(radicand)})"
        if whole == 0:
            top = root if times > 0 else f"-{root}"
            return top if below == 1 else f"{top}/{spell(below)}"
        top = f"{spell(whole)} {'+' if times > 0 else '-'} {root}"
        return top if below == 1 else f"({top})/{spell(below)}"
    if nested := _nested(value):
        centre, square = nested
        sign = "+" if value > centre else "-"
        return (f"{spell(centre)} {sign} " if centre else sign.strip("+")) + f"sqrt({spell(square)})"
    return str(value)


def _compound(value: Any, part: Callable[[Any], str]) -> str:
    """A function is spelt as its definition, which is one equation."""
    if isinstance(value, Function):
        return definitions([value]).splitlines()[-1]
    pieces, pending = [], [value]  # with no recursion, as data may be thousands of levels deep
    while pending:
        node = pending.pop()
        if isinstance(node, str):
            pieces.append(node)
        elif isinstance(node, int | Fraction | Algebraic):
            pieces.append(part(node))
        else:
            pending += reversed(_opened(node))
    return "".join(pieces)


def _opened(value: Any) -> list[Any]:
    """The parts of a list or a datum, with the text around and between them."""
    if not isinstance(chosen(value), Built):
        opening, parts, closing = "[", value, "]"
    elif value.fields:
        opening, parts, closing = f"{value.name}(", value.fields, ")"
    else:
        return [value.name]
    separated = [each for part in parts for each in (", ", part)]
    return [opening, *separated[1:], closing]


def abridged(value: Datum, most: int = 60) -> str:
    """For people: what is longer than about `most` characters is cut short, and a root is named by its equation."""
    if not isinstance(value, int | Fraction | Algebraic):
        if bits(value) <= 4 * most * MEMBER_BITS:
            return _compound(value, lambda part: abridged(part, most))
        return f"a list of {len(value):,} members" if isinstance(value, tuple) else f"{getattr(value, 'name', '')}(...)"
    if isinstance(value, Algebraic):
        if as_term(value) is None:
            low, high = map(spell, _isolating_interval(value))
            return f"the root of {value.spelled_polynomial} between {low} and {high}"
        return spell(value)
    if value.denominator != 1:
        return f"{abridged(value.numerator, most)}/{abridged(value.denominator, most)}"
    if value.numerator.bit_length() > 1 << 20:
        digits = round(value.numerator.bit_length() * math.log10(2))
        return f"a {'negative ' if value < 0 else ''}number of about {digits:,} digits"
    text = spell(value)
    return text if len(text) <= most else f"{text[:12]}...{text[-12:]} ({len(text.lstrip('-')):,} digits)"


def as_term(value: Value) -> Term | None:
    """A written term with this value; `None` if square roots do not plainly reach it."""
    if not isinstance(value, Algebraic):
        return number(value)
    if value.degree == 2:
        whole, times, radicand, below = _surd(value)
        root = op("sqrt", radicand)
        top = _offset(whole, times > 0, root if abs(times) == 1 else Op("mul", (Num(abs(times)), root)))
        if whole == 0 and times < -1:
            top = Op("mul", (Num(times), root))
        return top if below == 1 else Op("div", (top, Num(below)))
    if (nested := _nested(value)) is None:
        return None
    centre, square = nested
    upwards = value > centre
    if (parts := _denested(square)) is None:
        return _offset(centre, upwards, op("sqrt", exact_term(square)))
    larger, smaller, added = parts
    if centre == 0 and not upwards:
        return Op("neg", (Op("add", (larger, smaller)),)) if added else Op("sub", (smaller, larger))
    return Op("add" if added == upwards else "sub", (_offset(centre, upwards, larger), smaller))


def exact_term(value: Datum, sort: Sort = Scalar.REAL) -> Term:
    """A written term with this value: by square roots if they serve, and otherwise a `root`. A list needs its sort."""
    if isinstance(value, Built):
        return Construct(value.constructor, tuple(map(exact_term, value.fields, value.constructor.fields)))
    if isinstance(value, tuple):
        members: Term = nil(member_of(sort))
        for member in reversed(value):
            members = cons(exact_term(member, member_of(sort)), members)
        return members
    assert isinstance(value, int | Fraction | Algebraic), "a function is no term"
    if (term := as_term(value)) is not None:
        return term
    assert isinstance(value, Algebraic)
    return Op("root", tuple(map(Num, (value.index + 1, *value.coefficients))))


def _isolating_interval(value: Algebraic) -> tuple[int | Fraction, int | Fraction]:
    """Simple rationals on either side, with no other root of its polynomial between them."""
    roots = real_roots(value.coefficients)
    low: int | Fraction = math.floor(value)
    high = low + 1
    if value.index > 0 and roots[value.index - 1] > low:
        low = between(roots[value.index - 1], value)
    if value.index + 1 < len(roots) and roots[value.index + 1] < high:
        high = between(value, roots[value.index + 1])
    return low, high


def _offset(centre: int | Fraction, upwards: bool, distance: Term) -> Term:
    if centre == 0:
        return distance if upwards else Op("neg", (distance,))
    if centre < 0 and upwards:
        return Op("sub", (distance, number(-centre)))
    return Op("add" if upwards else "sub", (number(centre), distance))


def _denested(square: Value) -> tuple[Term, Term, bool] | None:
    """Two square roots of rationals, the larger first, and whether their sum or their difference squares to this."""
    if not isinstance(square, Algebraic) or square.degree != 2 or square.coefficients[0] < 0:
        return None
    c, b, a = square.coefficients
    if isinstance(mean := sqrt(Fraction(c, a)), Algebraic):
        return None
    larger, smaller = (exact_term(sqrt((Fraction(-b, 2 * a) + sign * mean) / 2)) for sign in (1, -1))
    return larger, smaller, square.index == 1


def _surd(value: Algebraic) -> tuple[int, int, int, int]:
    """`(p, q, r, s)` such that the value is `(p + q*sqrt(r))/s`."""
    c, b, a = value.coefficients
    times, radicand = 1, b * b - 4 * a * c
    for factor, count in fmpz(radicand).factor_smooth(16):
        times *= int(factor) ** (count // 2)
    common = math.gcd(b, times, 2 * a)
    return -b // common, (times if value.index else -times) // common, radicand // times**2, 2 * a // common


def _nested(value: Algebraic) -> tuple[int | Fraction, Value] | None:
    """The mean of the conjugates and the square of the distance from it, if that square is spelt with roots."""
    centre = canonical(Fraction(-value.coefficients[-2], value.degree * value.coefficients[-1]))
    assert not isinstance(centre, Algebraic)
    shifted = value - centre
    if not isinstance(shifted, Algebraic) or any(shifted.coefficients[1::2]):
        return None
    square = shifted**2
    return (centre, square) if as_term(square) is not None else None
