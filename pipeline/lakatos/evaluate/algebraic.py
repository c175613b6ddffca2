"""Exact real algebraic numbers.

A `Value` has one form only: a whole number is an `int`, another rational is a `Fraction`, and an `Algebraic` is
irrational. So equality is structural, and an `Algebraic` differs from every rational, which is why refining its
enclosure always settles a comparison.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import total_ordering
from typing import Any, TypeAlias

from flint import fmpq_mpoly_ctx, fmpq_poly, fmpz, fmpz_poly

from lakatos.evaluate.enclosures import MOST_BITS, Enclosure, added, isolated, multiplied, refined, rooted, whole_root
from lakatos.evaluate.rationals import from_flint, to_flint
from lakatos.kernel.errors import TooCostlyError

MOST_DEGREE = 128
"""Of any polynomial that is factored here. Each independent square root doubles the degree."""

_PLANE = fmpq_mpoly_ctx.get(("x", "y"), "lex")


@total_ordering
@dataclass(frozen=True)
class Algebraic:
    """The real root number `index`, counted from 0 upwards, of an irreducible polynomial of degree 2 or more.

    `coefficients` are coprime integers, the constant first and the last positive. Get one from `sqrt`, `real_roots`
    or arithmetic, which mixes freely with `int` and `Fraction`.
    """

    coefficients: tuple[int, ...]
    index: int
    origin: tuple[Algebraic, tuple[int | Fraction, ...]] | None = field(default=None, compare=False, repr=False)
    """A number of which this one is a rational polynomial. Arithmetic on two of one origin never raises the degree."""

    @property
    def degree(self) -> int:
        return len(self.coefficients) - 1

    def enclosure(self, bits: int) -> Enclosure:
        """Rationals on either side, at most `2^-bits` apart, with no other root of the polynomial between them."""
        return refined(self.coefficients, self.index, max(8, 1 << (bits - 1).bit_length()))

    def __lt__(self, other: Value) -> bool:
        if self == other:
            return False
        bits = 8
        while True:
            (low, high), (other_low, other_high) = self.enclosure(bits), enclosure(other, bits)
            if high <= other_low or other_high <= low:
                return high <= other_low
            bits *= 2

    def __floor__(self) -> int:
        above = math.floor(self.enclosure(8)[1])
        return above - 1 if self < above else above

    def __ceil__(self) -> int:
        return math.floor(self) + 1

    def __float__(self) -> float:
        bits = 64
        while (ends := self.enclosure(bits))[1] - ends[0] > abs(ends[0]) / 2**60:
            bits *= 2
        return float(ends[0])

    def __neg__(self) -> Value:
        return self * -1

    def __abs__(self) -> Value:
        return -self if self < 0 else self

    def akin(self, other: Algebraic) -> bool:
        """Whether the two are known to lie in one field, which makes arithmetic on them cheap."""
        return self._generator == other._generator

    def __add__(self, other: Value) -> Value:
        if not isinstance(other, Algebraic):
            shifted = Algebraic(_primitive(self._polynomial(fmpq_poly([-to_flint(other), 1]))), self.index)
            return self._marked(shifted, self._element + to_flint(other))
        if self.akin(other):
            return self._kin(self._element + other._element)
        x, y = _PLANE.gens()
        return _root_within(
            _eliminate(_at(self.coefficients, x - y), other),
            lambda bits: added(self.enclosure(bits), other.enclosure(bits)),
        )

    def __mul__(self, other: Value) -> Value:
        if not isinstance(other, Algebraic):
            if other == 0:
                return 0
            index = self.index if other > 0 else len(isolated(self.coefficients)) - 1 - self.index
            multiple = Algebraic(_primitive(self._polynomial(fmpq_poly([0, 1 / to_flint(other)]))), index)
            return self._marked(multiple, self._element * to_flint(other))
        if self.akin(other):
            return self._kin(self._element * other._element)
        scaled = _PLANE.from_dict({(k, self.degree - k): c for k, c in enumerate(self.coefficients) if c})
        return _root_within(
            _eliminate(scaled, other), lambda bits: multiplied(self.enclosure(bits), other.enclosure(bits))
        )

    __radd__ = __add__
    __rmul__ = __mul__

    def __sub__(self, other: Value) -> Value:
        return 0 if self == other else self + -other

    def __rsub__(self, other: Value) -> Value:
        return -self + other

    def __truediv__(self, other: Value) -> Value:
        return self * (other._inverse() if isinstance(other, Algebraic) else 1 / Fraction(other))

    def __rtruediv__(self, other: Value) -> Value:
        return self._inverse() * other

    def __floordiv__(self, other: Value) -> int:
        return math.floor(self / other)

    def __rfloordiv__(self, other: Value) -> int:
        return math.floor(other / self)

    def __mod__(self, other: Value) -> Value:
        return self - other * (self // other)

    def __rmod__(self, other: Value) -> Value:
        return canonical(other - self * (other // self))

    def __pow__(self, exponent: int) -> Value:
        if exponent < 0:
            return self._inverse() ** -exponent
        if exponent * self.height > MOST_BITS:
            raise TooCostlyError("a power of an irrational number is too large")
        return self.substituted([*[0] * exponent, 1])

    @property
    def height(self) -> int:
        """The length in bits of the longest coefficient."""
        return max(c.bit_length() for c in self.coefficients)

    def substituted(self, coefficients: Sequence[int | Fraction]) -> Value:
        """The value here of a rational polynomial, given from its constant up. Far quicker than term by term."""
        rest = fmpq_poly([*map(to_flint, coefficients)]) % self._polynomial
        return self._kin(rest(self._element))

    @property
    def _generator(self) -> Algebraic:
        return self.origin[0] if self.origin else self

    @property
    def _element(self) -> Any:
        return fmpq_poly([*map(to_flint, self.origin[1])] if self.origin else [0, 1])

    def _marked(self, number: Algebraic, element: Any) -> Algebraic:
        return replace(number, origin=(self._generator, tuple(map(from_flint, element.coeffs()))))

    def _kin(self, element: Any) -> Value:
        """The value of a polynomial at the generator."""
        generator = self._generator
        element %= generator._polynomial
        _afford(generator.degree, element.numer().height_bits())
        if len(rest := [from_flint(c) for c in element.coeffs()]) <= 2:
            return value_at(rest, generator)
        x, y = _PLANE.gens()
        polynomial = _eliminate(x - _at(rest, y), generator)
        number = _root_within(polynomial, lambda bits: _range(rest, generator.enclosure(bits), bits))
        return self._marked(number, element) if isinstance(number, Algebraic) else number

    @property
    def _polynomial(self) -> Any:
        return fmpq_poly(list(self.coefficients))

    def _inverse(self) -> Algebraic:
        """Inverting reverses the order of the negative roots, and that of the positive ones."""
        count = len(isolated(self.coefficients))
        negative = sum(Algebraic(self.coefficients, k) < 0 for k in range(count))
        index = negative - 1 - self.index if self.index < negative else count - 1 - self.index + negative
        inverse = Algebraic(_primitive(fmpq_poly(list(self.coefficients[::-1]))), index)
        return self._marked(inverse, self._element.xgcd(self._generator._polynomial)[1])

    @property
    def spelled_polynomial(self) -> str:
        text = ""
        for power, c in reversed(list(enumerate(self.coefficients))):
            factors = [] if abs(c) == 1 and power else [str(fmpz(abs(c)))]
            if power:
                factors.append("x" if power == 1 else f"x^{power}")
            if c:
                text += f" {'+' if c > 0 else '-'} {'*'.join(factors)}"
        return text.removeprefix(" + ")

    def __str__(self) -> str:
        """Text that reads back. `spelling` prefers square roots where they serve."""
        return f"root({self.spelled_polynomial}, {self.index + 1})"


Value: TypeAlias = int | Fraction | Algebraic


def canonical(value: Any) -> Value:
    """The one form of a number: arithmetic on fractions leaves whole numbers as fractions."""
    result: Value = value.numerator if type(value) is Fraction and value.denominator == 1 else value
    return result


def enclosure(value: Value, bits: int) -> Enclosure:
    return value.enclosure(bits) if isinstance(value, Algebraic) else (Fraction(value), Fraction(value))


def sqrt(value: Value) -> Value:
    """Of a number that is at least 0."""
    return radical(value, 2)


def radical(value: Value, order: int) -> Value:
    """The real root that has the number's sign. If the order is even, the number is at least 0."""
    if order == 1:
        return value
    if value < 0:
        return -radical(-value, order)
    if isinstance(value, Algebraic):
        coefficients = value.coefficients
    else:
        top, bottom = whole_root(value.numerator, order), whole_root(value.denominator, order)
        if (top**order, bottom**order) == (value.numerator, value.denominator):
            return canonical(Fraction(top, bottom))
        coefficients = -value.numerator, value.denominator
    _afford(order * (len(coefficients) - 1), max(c.bit_length() for c in coefficients))
    if order == 2 and len(coefficients) == 2:  # by far the commonest, and plainly irreducible
        return Algebraic((coefficients[0], 0, coefficients[1]), 1)
    stretched = fmpq_poly(list(coefficients))(fmpq_poly([*[0] * order, 1]))
    return _root_within(stretched, lambda bits: rooted(enclosure(value, order * bits), order, bits))


def value_at(coefficients: Sequence[Value], point: Value) -> Value:
    """The value of a polynomial, given from its constant up."""
    rational = [c for c in coefficients if not isinstance(c, Algebraic)]
    if isinstance(point, Algebraic) and len(rational) == len(coefficients) > 2:
        return point.substituted(rational)
    total: Value = 0
    for coefficient in reversed(coefficients):
        total = canonical(total * point + coefficient)
    return total


def real_roots(coefficients: Sequence[Value]) -> list[Value]:
    """The distinct real roots, ascending, of a polynomial other than 0, given from its constant up."""
    terms = list(coefficients)
    while terms[-1] == 0:
        terms.pop()
    if len(terms) <= 2:
        return [canonical(-terms[0] * Fraction(1) / terms[1])] if len(terms) == 2 else []
    irrational = list(dict.fromkeys(c for c in terms if isinstance(c, Algebraic)))
    if not irrational:
        return sorted(_roots(fmpq_poly([to_flint(c) for c in terms if not isinstance(c, Algebraic)])))
    # The product over all conjugates of the coefficients is rational, and is not 0 as no leading coefficient is.
    _afford((len(terms) - 1) * math.prod(c.degree for c in irrational), max(c.height for c in irrational))
    x, *names = fmpq_mpoly_ctx.get(("t", len(irrational) + 1), "lex").gens()
    norm = sum(
        x**k * (names[irrational.index(c)] if isinstance(c, Algebraic) else to_flint(c)) for k, c in enumerate(terms)
    )
    for position, (name, number) in enumerate(zip(names, irrational, strict=True), 1):
        norm = _at(number.coefficients, name).resultant(norm, position)
    return sorted(root for root in _roots(_univariate(norm)) if _vanishes(terms, root))


def between(low: Value | None, high: Value | None) -> int | Fraction:
    """A simple rational strictly between two numbers, the lower first. `None` is no bound."""
    if (low is None or low < 0) and (high is None or high > 0):
        return 0
    if high is not None and high <= 0:
        return -between(-high, None if low is None else -low)
    assert low is not None
    if high is None:
        return math.floor(low) + 1
    bits = 8
    while (inner := (enclosure(low, bits)[1], enclosure(high, bits)[0]))[0] >= inner[1]:
        bits *= 2
    # The continued fractions of the two ends agree up to a place, where the least term that fits between is taken.
    left, right = inner
    terms = []
    while (whole := math.floor(left)) + 1 >= right and left != whole:
        terms.append(whole)
        left, right = 1 / (right - whole), 1 / (left - whole)
    simple = Fraction(whole + 1) if whole + 1 < right else whole + Fraction(1, math.floor(1 / (right - whole)) + 1)
    for term in reversed(terms):
        simple = term + 1 / simple
    return simple.numerator if simple.denominator == 1 else simple


def _vanishes(coefficients: Sequence[Value], point: Value) -> bool:
    low, high = _range(coefficients, enclosure(point, 64), 64)
    return low <= 0 <= high and value_at(coefficients, point) == 0


def _afford(degree: int, height: int) -> None:
    if degree > MOST_DEGREE or degree * height > MOST_BITS:
        raise TooCostlyError("an irrational number is too involved to compute with exactly")


def _primitive(polynomial: Any) -> tuple[int, ...]:
    whole = polynomial.numer()
    _afford(whole.degree(), whole.height_bits())
    content = whole.content() if whole.leading_coefficient() > 0 else -whole.content()
    return tuple(int(c // content) for c in whole.coeffs())


def _at(coefficients: Sequence[int | Fraction], point: Any) -> Any:
    total = point * 0
    for coefficient in reversed(coefficients):
        total = total * point + to_flint(coefficient)
    return total


def _univariate(polynomial: Any) -> Any:
    terms = {int(powers[0]): c for powers, c in polynomial.terms()}
    return fmpq_poly([terms.get(k, 0) for k in range(max(terms) + 1)])


def _eliminate(relation: Any, number: Algebraic) -> Any:
    """A polynomial in `x` that vanishes wherever the relation holds with `number` as `y`."""
    _afford(int(relation.degrees()[0]) * number.degree, number.height)
    return _univariate(relation.resultant(_at(number.coefficients, _PLANE.gen(1)), "y"))


def _roots(polynomial: Any) -> list[Value]:
    found: list[Value] = []
    for factor, _ in fmpz_poly(list(_primitive(polynomial))).factor()[1]:
        coefficients = _primitive(fmpq_poly(factor))
        if len(coefficients) == 2:
            found.append(canonical(Fraction(-coefficients[0], coefficients[1])))
        else:
            found.extend(Algebraic(coefficients, k) for k in range(len(isolated(coefficients))))
    return found


def _root_within(polynomial: Any, enclose: Callable[[int], Enclosure]) -> Value:
    """The root that lies in all of the enclosures, which shrink to a point."""
    candidates, bits = _roots(polynomial), 16
    while len(candidates) > 1:
        low, high = enclose(bits)
        candidates = [c for c in candidates if (ends := enclosure(c, bits))[0] <= high and low <= ends[1]]
        bits *= 2
    return candidates[0]


def _range(coefficients: Sequence[Value], point: Enclosure, bits: int) -> Enclosure:
    total = Fraction(0), Fraction(0)
    for coefficient in reversed(coefficients):
        total = added(multiplied(total, point), enclosure(coefficient, bits))
    return total
