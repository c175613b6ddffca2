"""A derivation as a few identities for a reader, such as `a^2 + b^2 - 2*a*b = (a - b)^2`.

Each step is expanded to a sum of products of squares and of what is known. An absurdity is such a sum that equals a
number; solved for the assumption that it refutes, it shows the sign of that. Multiples of equations are left out.
"""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from flint import fmpq

from lakatos.algebra.operations import product_of, sum_of
from lakatos.algebra.ring import Polynomial, Ring
from lakatos.evaluate.rationals import from_flint
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Term, number, op
from lakatos.prove.inequalities.derivation import (
    ANY,
    NONNEGATIVE,
    POSITIVE,
    ZERO,
    Both,
    Fact,
    Formula,
    Sign,
    Step,
    constant_of,
    content,
    opposite,
)
from lakatos.prove.proof.reasons import Remark

_MOST_SUMMANDS, _MOST_TERMS, _MOST_REMARKS, _MOST_STEPS = 48, 16, 4, 200
"""Past these, a derivation is summed up in words."""


class _UnreadableError(Exception):
    """It is too long, or goes by cases."""


@dataclass(frozen=True, eq=False)
class _Factor:
    """`base`, or its square. `source` is the assumption that gives its sign."""

    base: Polynomial
    sign: Sign
    power: int = 1
    source: Step | None = None


class _Product(NamedTuple):
    coefficient: fmpq
    factors: tuple[_Factor, ...] = ()

    @property
    def vanishes(self) -> bool:
        """Whether it is a multiple of an equation."""
        return any(factor.sign is ZERO for factor in self.factors)

    def value(self, ring: Ring) -> Polynomial:
        powers = (factor.base**factor.power for factor in self.factors)
        return math.prod(powers, start=ring.constant(1)) * self.coefficient


_Sum = list[_Product]


def as_remarks(root: Step, given: Iterable[Formula], ring: Ring) -> list[Remark] | None:
    """None if a reader would be none the wiser. The last of the formulas that is used counts as the one refuted."""
    formulas = {formula.step: formula for formula in given}
    refuted = next((step for step in reversed(formulas) if step in root.assumptions), root)
    reader = _Reader(formulas, refuted, ring)
    try:
        reader.remarks.append(reader.remark(*reader.solved(reader.expanded(root), refuted)))
    except _UnreadableError:
        return None
    return reader.remarks if len(reader.remarks) <= _MOST_REMARKS else None


class _Reader:
    def __init__(self, formulas: dict[Step, Formula], refuted: Step, ring: Ring) -> None:
        self.remarks: list[Remark] = []
        self._formulas, self._refuted, self._ring = dict(formulas), refuted, ring
        self._sums: dict[Step, _Sum] = {}
        self._given, self._steps = frozenset(formulas), 0

    def expanded(self, step: Step) -> _Sum:
        if step not in self._sums:
            self._steps += 1
            if self._steps > _MOST_STEPS:
                raise _UnreadableError
            self._sums[step] = _collected(self._expand(step))
        return self._sums[step]

    def _expand(self, step: Step) -> _Sum:
        match step.rule:
            case "number":
                return [_Product(fmpq(step.data[0]))]
            case "term":
                return _alone(step.data[0], ANY)
            case "add":
                return [product for part in step.parts for product in self.expanded(part)]
            case "mul":
                return _times(*map(self.expanded, step.parts))
            case "square":
                return _alone(self._value(self.expanded(step.parts[0])), NONNEGATIVE, power=2)
            case "strict":
                return self.expanded(step.parts[0])
            case "round":
                return self._rounded(step)
            case "claim":
                return self._claimed(step)
        fact = self._formula(step)
        if not isinstance(fact, Fact):
            raise _UnreadableError
        return _alone(fact.poly * fact.scale, fact.sign, source=step)

    def _formula(self, step: Step) -> Formula:
        """Of a disjunction, the side that is left; that the other fails is taken for a side condition."""
        if step in self._formulas:
            return self._formulas[step]
        if step.rule not in ("left", "right", "first", "second"):
            raise _UnreadableError
        whole = self._formula(step.parts[0])
        if isinstance(whole, Fact):
            raise _UnreadableError
        side = whole.left if step.rule in ("left", "first") else whole.right
        if not isinstance(whole, Both) and self._refuted in step.assumptions:
            raise _UnreadableError
        return side

    def _rounded(self, step: Step) -> _Sum:
        """One less than a positive integer. If that is an assumption, it stays one."""
        positive = self.expanded(step.parts[0])
        value, factors = self._value(positive), [factor for product in positive for factor in product.factors]
        if len(factors) == 1 and factors[0].source:
            return _alone(value - 1, NONNEGATIVE, source=factors[0].source)
        self._show(step, self.remark(None, value, POSITIVE, positive))
        return _alone(value - 1, NONNEGATIVE)

    def _claimed(self, step: Step) -> _Sum:
        sign, poly = step.data
        assert step.binds is not None
        self._formulas[step.binds] = Fact(*opposite(sign, poly), step.binds)
        if poly.is_constant():
            return self.expanded(step.parts[0])  # an absurdity, restated
        if not sign.ordered:
            if sign is ZERO and not step.assumptions <= self._given - {self._refuted}:
                raise _UnreadableError
            return _alone(poly, sign)
        scale, shown, _, rest = self.solved(self.expanded(step.parts[0]), step.binds)
        ratio = poly.leading_coefficient() / shown.leading_coefficient()
        rest = _times([_Product(ratio)], rest)
        if scale is None:
            return rest
        self._show(step, self.remark(scale, poly, sign, rest))
        return _alone(poly, sign, source=self._refuted if self._refuted in step.assumptions else None)

    def _show(self, step: Step, remark: Remark) -> None:
        """What rests on a passing assumption would be told as if it held outright."""
        if not step.assumptions <= self._given:
            raise _UnreadableError
        self.remarks.append(remark)

    def solved(self, absurd: _Sum, refuted: Step) -> tuple[Polynomial | None, Polynomial, Sign, _Sum]:
        """`scale`, `p` and its sign, and the sum that is `scale * p`; where the assumption gave `p` the other sign."""
        value = self._value(absurd)
        rest: _Sum = []
        multiples: _Sum = []
        for product in absurd:
            own = [factor for factor in product.factors if factor.source is refuted]
            if len(own) == 1 and not product.vanishes:
                denied = own[0]
                others = tuple(factor for factor in product.factors if factor is not denied)
                multiples.append(_Product(product.coefficient, others))
            else:
                rest.append(product)
        if not multiples or not value.is_constant() or not denied.sign.ordered or not _is_signed(multiples):
            raise _UnreadableError
        scale, (sign, poly) = self._value(multiples), opposite(denied.sign, denied.base)
        size = content(scale)
        rest = _collected(_times([_Product(1 / size)], [*rest, _Product(-constant_of(value))]))
        return None if scale.is_constant() else scale / size, poly, sign, rest

    def remark(self, scale: Polynomial | None, poly: Polynomial, sign: Sign, equal: _Sum) -> Remark:
        kept = [product for product in equal if not product.vanishes]
        if not _is_signed(kept) or self._value(equal) != (poly if scale is None else scale * poly):
            raise _UnreadableError
        left = self._term(poly) if scale is None else self._term(scale) * self._term(poly)
        summands = [self._product(product) for product in kept] or [Num(0)]
        identity = op("eq", left, sum_of(summands))
        opening = "We have " if len(kept) < len(equal) else "By expanding, "
        if scale is None:
            which = "positive" if sign is POSITIVE else "not negative"
            return Remark(f"{opening}{{0}}, which is {which}.", (identity,))
        shown = op("lt" if sign is POSITIVE else "le", 0, self._term(poly))
        return Remark(f"{opening}{{0}}; and so {{1}}.", (identity, shown))

    def _value(self, total: _Sum) -> Polynomial:
        return sum((product.value(self._ring) for product in total), self._ring.constant(0))

    def _product(self, product: _Product) -> Term:
        terms = [number(Fraction(from_flint(product.coefficient)), Scalar.REAL)]
        for factor in product.factors:
            base = self._term(factor.base)
            terms.append(base if factor.power == 1 else op("npow", base, factor.power))
        return product_of(terms)

    def _term(self, poly: Polynomial) -> Term:
        if len(poly) > _MOST_TERMS:
            raise _UnreadableError
        return self._ring.term(poly, Scalar.REAL)


def _alone(poly: Polynomial, sign: Sign, power: int = 1, source: Step | None = None) -> _Sum:
    """With its content taken out."""
    if poly.is_constant() and sign is not ZERO:
        return [_Product(constant_of(poly) ** power)]
    size = content(poly)
    return [_Product(size**power, (_Factor(poly / size, sign, power, source),))]


def _is_signed(total: _Sum) -> bool:
    """Whether it is plainly not negative."""
    return all(c >= 0 and all(factor.sign.ordered for factor in factors) for c, factors in total)


def _times(left: _Sum, right: _Sum) -> _Sum:
    return [_Product(a * b, (*these, *those)) for a, these in left for b, those in right]


def _collected(products: Iterable[_Product]) -> _Sum:
    """With like products added up, and the number last."""
    totals: dict[tuple[str, ...], _Product] = {}
    for coefficient, factors in products:
        key = tuple(sorted(f"{factor.base}^{factor.power} {id(factor.source)}" for factor in factors))
        earlier = totals[key].coefficient if key in totals else 0
        totals[key] = _Product(earlier + coefficient, factors)
    kept = [product for product in totals.values() if product.coefficient]
    kept.sort(key=lambda product: not product.factors)
    if len(kept) > _MOST_SUMMANDS:
        raise _UnreadableError
    return kept
