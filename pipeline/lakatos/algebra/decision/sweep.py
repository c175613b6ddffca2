"""Showing how the line of one variable falls into cells, from signs of polynomials in the outer variables alone.

This is the argument of Cohen and Hörmander, made only where it is needed. Between the roots of its derivative a
polynomial is monotone, so its signs at the two ends say whether it has a root there. Its sign at the root of another is
that of its remainder by the other, which has a lower degree; and its sign far out is that of its leading coefficient.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache

from lakatos.algebra.decision.certificates import SKIP, CertificateStep, Division, Limit, SignReason, Slope
from lakatos.algebra.decision.space import RING, Factor, Point, Product, Space
from lakatos.algebra.ring import coefficients, content
from lakatos.evaluate.algebraic import Value, between
from lakatos.evaluate.rationals import to_flint


@dataclass(frozen=True)
class Piece:
    """An open interval, or a point if its ends are equal, on which one reason applies. `None` is no end."""

    low: Value | None
    high: Value | None
    reason: SignReason
    vanishing: Factor | None = None
    """Of a point: a polynomial that has a root there."""

    def __contains__(self, value: Value) -> bool:
        return value == self.low if self.vanishing else inside(value, self.low, self.high)


def inside(value: Value, low: Value | None, high: Value | None) -> bool:
    return (low is None or low < value) and (high is None or value < high)


@dataclass
class _End:
    """The root of `cutter` at which an interval was cut, with the signs that are shown there so far."""

    value: Value
    cutter: Factor
    known: set[Factor]
    divisions: list[Division] = field(default_factory=list)


class _TooLateError(Exception):
    """A sign was needed at a cut that can only be shown before the cut is made."""


class Identities:
    """The algebra of a sweep, which holds at every point and so is done once."""

    def __init__(self, space: Space) -> None:
        self._space = space
        self.slope, self.limit = cache(self._slope), cache(self._limit)
        self.remainder, self.truncation = cache(self._remainder), cache(self._truncation)

    def _slope(self, factor: Factor) -> Slope:
        return Slope(factor, self._space.product(factor.polynomial.derivative(factor.depth)))

    def _limit(self, factor: Factor) -> Limit:
        return Limit(factor, self._space.product(factor.coefficients[-1]))

    def _remainder(self, factor: Factor, divisor: Factor) -> Division:
        x, top = RING.gen(factor.depth), divisor.coefficients[-1]
        multiplier, quotient, rest = RING.constant(1), RING.constant(0), factor.polynomial
        while (excess := int(rest.degrees()[factor.depth]) - divisor.degree) >= 0:
            self._space.spend(1 + len(rest) // 4)
            term = coefficients(rest, factor.depth)[-1] * x**excess
            multiplier, quotient, rest = multiplier * top, quotient * top + term, rest * top - term * divisor.polynomial
        common = multiplier.gcd(quotient)
        multiplier, quotient, rest = multiplier / common, quotient / common, rest / common
        size = to_flint(content(multiplier, quotient))
        multiplier, quotient, rest = multiplier / size, quotient / size, rest / size
        return Division(factor, divisor, self._space.product(multiplier), self._space.product(rest), quotient)

    def _truncation(self, factor: Factor, vanishing: Factor) -> Division:
        """Drops the leading term, whose coefficient `vanishing` divides."""
        term = factor.coefficients[-1] * RING.gen(factor.depth) ** factor.degree
        rest = self._space.product(factor.polynomial - term)
        return Division(factor, vanishing, Product(Fraction(1), ()), rest, term / vanishing.polynomial)


class Sweep:
    """Over one `point` of the outer variables. The `pieces` cover the line, or are just the one with the `witness`."""

    def __init__(
        self, space: Space, identities: Identities, point: Point, pieces: Sequence[Piece], witness: Value | None
    ) -> None:
        self._space, self._identities, self._point, self._depth = space, identities, point, len(point)
        self._pieces, self._witness = pieces, witness
        self._before: dict[tuple[Factor, Value], list[Factor]] = {}
        """For a cut: the polynomials whose signs have to be known when it is made."""
        self._outer: dict[Factor, int] = {}
        self._limits: dict[Limit, None] = {}

    def reason(self, holds: bool) -> SignReason:
        while True:
            self._outer, self._limits = {}, {}
            try:
                sweep = self._interval(None, None, set())
            except _TooLateError:
                continue
            proof = CertificateStep("line", (tuple(self._limits), sweep)) if holds else SKIP
            return SignReason(holds, self._outer, proof)

    def _interval(self, left: _End | None, right: _End | None, known: set[Factor]) -> CertificateStep:
        self._space.spend(1)
        low, high = left.value if left else None, right.value if right else None
        piece = self._piece(low, high)
        wanted = [piece.vanishing] if piece.vanishing else self._needs(piece.reason)
        factor = next((factor for factor in wanted if factor not in known), None)
        if factor is None:
            return CertificateStep("cell", (piece.reason.proof,))
        sample = (*self._point, between(low, high))
        while earlier := next((prior for prior in self._prior(factor, low, high) if prior not in known), None):
            factor = earlier
        if division := self._truncation(factor):
            self._own(division.remainder.factors)
            return CertificateStep("divide", (division, self._interval(left, right, known | {factor})))
        slope = self._identities.slope(factor)
        self._own(slope.derivative.factors)
        root = next((r for r in self._space.roots(factor, self._point) if inside(r, low, high)), None)
        if root is None:
            rising_away = self._space.sign(factor, sample) == self._space.product_sign(slope.derivative, sample)
            self._show(factor, left if rising_away else right)
            return CertificateStep("keep", (slope, self._interval(left, right, known | {factor})))
        self._show(factor, left)
        self._show(factor, right)
        return self._cut(slope, left, _End(root, factor, known | {factor}), right)

    def _cut(self, slope: Slope, left: _End | None, end: _End, right: _End | None) -> CertificateStep:
        witness, known = self._witness, set(end.known)
        below = root = above = SKIP
        if witness is None or witness == end.value:
            reason = next(piece.reason for piece in self._pieces if end.value in piece)
            for factor in self._needs(reason):
                self._show(factor, end)
            root = reason.proof
        if witness is None or witness < end.value:
            below = self._interval(left, end, known)
        if witness is None or end.value < witness:
            above = self._interval(end, right, known)
        return CertificateStep("cut", (slope, tuple(end.divisions), below, root, above))

    def _piece(self, low: Value | None, high: Value | None) -> Piece:
        """A point at which the interval has to be cut, or else the piece that holds it all."""
        if self._witness is not None:
            return self._pieces[0]
        points = [p for p in self._pieces if p.vanishing and p.low is not None and inside(p.low, low, high)]
        if points:
            return min(points, key=lambda piece: piece.vanishing.degree if piece.vanishing else 0)
        sample = between(low, high)
        return next(piece for piece in self._pieces if sample in piece)

    def _prior(self, factor: Factor, low: Value | None, high: Value | None) -> Iterator[Factor]:
        """Those that must keep their signs on the interval before this one is dealt with. All have lower degrees."""
        if division := self._truncation(factor):
            rest = division.remainder
        else:
            for root in self._space.roots(factor, self._point):
                if (factor, root) in self._before and inside(root, low, high):
                    yield from self._before[factor, root]
            rest = self._identities.slope(factor).derivative
        yield from (f for f in rest.factors if f.depth == self._depth)

    def _truncation(self, factor: Factor) -> Division | None:
        """If its leading coefficient vanishes here."""
        leading = self._identities.limit(factor).leading
        if self._space.product_sign(leading, self._point):
            return None
        (vanishing,) = self._space.deciding(leading, self._point)
        self._own([vanishing])
        return self._identities.truncation(factor, vanishing)

    def _show(self, factor: Factor, end: _End | None) -> None:
        """Make its sign known at a cut, or far out."""
        if end is None:
            limit = self._identities.limit(factor)
            self._limits[limit] = None
            self._own(limit.leading.factors)
            return
        if factor in end.known:
            return
        division = self._truncation(factor)
        if division is None and factor.degree < end.cutter.degree:
            self._before.setdefault((end.cutter, end.value), []).extend([*self._fences(factor, end), factor])
            raise _TooLateError
        division = division or self._identities.remainder(factor, end.cutter)
        self._own(division.multiplier.factors)
        for part in self._own(self._space.deciding(division.remainder, (*self._point, end.value))):
            self._show(part, end)
        end.divisions.append(division)
        end.known.add(factor)

    def _fences(self, factor: Factor, end: _End) -> list[Factor]:
        """With constant coefficients, two rational cuts around a root spare a long sequence of remainders."""
        if factor.degree < 2 or factor.depths != (self._depth,) or end.cutter.depths != (self._depth,):
            return []
        roots, pending = list[Value](), [factor]
        for each in pending:
            roots += self._space.roots(each, self._point)
            pending += [f for f in self._identities.slope(each).derivative.factors if f not in pending]
        below, above = (r for r in roots if r < end.value), (r for r in roots if end.value < r)
        posts = between(max(below, default=None), end.value), between(end.value, min(above, default=None))
        x = RING.gen(self._depth)
        return [f for post in posts for f in self._space.product(x * post.denominator - post.numerator).factors]

    def _needs(self, reason: SignReason) -> list[Factor]:
        return sorted(self._own(tuple(reason.signs)), key=lambda factor: factor.degree)

    def _own(self, factors: Sequence[Factor]) -> list[Factor]:
        """Those in the variable of this line. The signs of the others are noted as premises."""
        self._outer.update({f: self._space.sign(f, self._point) for f in factors if f.depth < self._depth})
        return [factor for factor in factors if factor.depth == self._depth]
