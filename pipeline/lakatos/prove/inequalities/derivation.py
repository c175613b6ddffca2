"""Facts about the signs of polynomials, each with its derivation in the calculus of `Inequalities/Certificate.lean`.

Lean works with whole coefficients. A `Fact` may be rescaled freely here, and remembers the factor by which Lean's
polynomial exceeds its own. Derivations form a graph, so whatever a refutation does not use drops out by itself.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property, reduce
from typing import Any, TypeAlias

from flint import fmpq

from lakatos.algebra.ring import Polynomial

Rational: TypeAlias = Any
"""A `flint.fmpq`."""

ONE = fmpq(1)


class Sign(StrEnum):
    ZERO = "zero"
    POSITIVE = "positive"
    NONNEGATIVE = "nonnegative"
    NONZERO = "nonzero"
    ANY = "any"

    def holds(self, value: Any) -> bool:
        if self.ordered:
            return bool(value > 0 if self is POSITIVE else value >= 0)
        return self is ANY or bool(value == 0) == (self is ZERO)

    @property
    def strict(self) -> bool:
        return self is POSITIVE or self is NONZERO

    @property
    def ordered(self) -> bool:
        return self is POSITIVE or self is NONNEGATIVE

    def plus(self, other: Sign) -> Sign:
        if ZERO in (self, other):
            return other if self is ZERO else self
        if not (self.ordered and other.ordered):
            return ANY
        return POSITIVE if POSITIVE in (self, other) else NONNEGATIVE

    def times(self, other: Sign) -> Sign:
        if ZERO in (self, other):
            return ZERO
        if POSITIVE in (self, other):
            return other if self is POSITIVE else self
        return self if self is other else ANY


ZERO, POSITIVE, NONNEGATIVE, NONZERO, ANY = Sign
_OPPOSITE = {ZERO: NONZERO, NONZERO: ZERO, POSITIVE: NONNEGATIVE, NONNEGATIVE: POSITIVE}


@dataclass(frozen=True, eq=False)
class Step:
    """A constructor of Lean's `Step`. `given` is an assumption; a step that `binds` one offers it to its last part."""

    rule: str
    parts: tuple[Step, ...] = ()
    data: tuple[Any, ...] = ()
    binds: Step | None = None
    assumptions: frozenset[Step] = field(init=False, repr=False)

    def __post_init__(self) -> None:
        own = frozenset([self] if self.rule == "given" else [])
        free = own.union(*(part.assumptions for part in self.parts))
        object.__setattr__(self, "assumptions", free - {self.binds} if self.binds else free)


@dataclass(frozen=True, eq=False)
class Fact:
    """`poly` has this `sign`. The step derives that of `scale * poly`, where `scale` is positive."""

    sign: Sign
    poly: Polynomial
    step: Step
    scale: Rational = ONE

    def __mul__(self, other: Fact) -> Fact:
        for constant, rest in (self, other), (other, self):
            if constant.sign is POSITIVE and constant.poly.is_constant() and not constant.absurd:
                return rest.scaled(constant.poly.leading_coefficient())
        step = Step("mul", (self.step, other.step))
        return Fact(self.sign.times(other.sign), self.poly * other.poly, step, self.scale * other.scale)

    def __add__(self, other: Fact) -> Fact:
        return total([self, other])

    def __pow__(self, exponent: int) -> Fact:
        if exponent < 2:
            return self if exponent else term(self.poly**0)
        half = self ** (exponent // 2)
        sign = POSITIVE if half.sign.strict else NONNEGATIVE
        even = Fact(sign, half.poly**2, Step("square", (half.step,)), half.scale**2)
        return even * self if exponent % 2 else even

    def scaled(self, factor: Rational) -> Fact:
        """A multiple. Only an equation keeps its sign under a factor that is not positive."""
        if factor > 0:
            return Fact(self.sign, self.poly * factor, self.step, self.scale / factor)
        return term(self.poly**0 * factor) * self

    @property
    def primitive(self) -> Fact:
        """With coprime whole coefficients."""
        return self.scaled(1 / content(self.poly))

    @property
    def absurd(self) -> bool:
        return bool(self.poly.is_constant()) and not self.sign.holds(constant_of(self.poly))

    @cached_property
    def variables(self) -> tuple[int, ...]:
        return variables_of(self.poly)

    @cached_property
    def degree(self) -> int:
        return int(self.poly.total_degree())

    def rests_on(self, assumption: Fact | Either | Both) -> bool:
        return assumption.step in self.step.assumptions


@dataclass(frozen=True, eq=False)
class Both:
    """A conjunction. The steps of its sides mean nothing until `sides` gives them theirs; likewise for `Either`."""

    left: Formula
    right: Formula
    step: Step

    @property
    def sides(self) -> tuple[Formula, Formula]:
        left, right = Step("left", (self.step,)), Step("right", (self.step,))
        return replace(self.left, step=left), replace(self.right, step=right)


@dataclass(frozen=True, eq=False)
class Either:
    left: Formula
    right: Formula
    step: Step

    def assume(self, first: bool) -> Formula:
        return replace(self.left if first else self.right, step=Step("given"))

    def otherwise(self, first: bool, assumed: Formula, absurdity: Fact) -> Formula:
        """The other side, once the one that was assumed has led to an absurdity."""
        step = Step("second" if first else "first", (self.step, absurdity.step), binds=assumed.step)
        return replace(self.right if first else self.left, step=step)


Formula: TypeAlias = Fact | Both | Either


def content(poly: Polynomial) -> Rational:
    """As `ring.content`, but in FLINT's own numbers, since nearly every step asks for it."""
    return abs(reduce(fmpq.gcd, poly.coeffs(), fmpq(0))) or ONE


def constant_of(poly: Polynomial) -> Rational:
    return poly[(0,) * poly.context().nvars()]


def variables_of(poly: Polynomial) -> tuple[int, ...]:
    return tuple(index for index, degree in enumerate(poly.degrees()) if degree > 0)


def term(poly: Polynomial) -> Fact:
    """A polynomial of which nothing is known, unless it is a positive number."""
    size = content(poly)
    if poly.is_constant() and constant_of(poly) > 0:
        return Fact(POSITIVE, poly, Step("number", data=(1,)), 1 / size)
    return Fact(ANY, poly, Step("term", data=(poly / size,)), 1 / size)


def total(facts: Iterable[Fact]) -> Fact:
    """The sum of one or more facts, added as a balanced tree."""
    first, *rest = facts = list(facts)
    if not rest:
        return first
    scale = 1 / reduce(fmpq.gcd, (1 / fact.scale for fact in facts))
    steps = [_multiple(int(scale / fact.scale), fact.step) for fact in facts]
    while len(steps) > 1:
        pairs = [tuple(steps[index : index + 2]) for index in range(0, len(steps), 2)]
        steps = [Step("add", pair) if len(pair) == 2 else pair[0] for pair in pairs]
    sign = reduce(Sign.plus, (fact.sign for fact in facts))
    return Fact(sign, sum((fact.poly for fact in rest), first.poly), steps[0], scale)


def _multiple(factor: int, step: Step) -> Step:
    if factor == 1:
        return step
    number = Step("number", data=(factor,))
    return number if step.rule == "number" and step.data == (1,) else Step("mul", (number, step))


def product(facts: Iterable[Fact]) -> Fact:
    return reduce(Fact.__mul__, facts)


def assume(sign: Sign, poly: Polynomial) -> Fact:
    return Fact(sign, poly, Step("given"), 1 / content(poly))


def opposite(sign: Sign, poly: Polynomial) -> tuple[Sign, Polynomial]:
    return _OPPOSITE[sign], -poly if sign.ordered else poly


def deny(assumed: Fact, absurdity: Fact) -> Fact:
    """The opposite of an assumption, once that has led to an absurdity."""
    sign, poly = opposite(assumed.sign, assumed.poly)
    step = Step("claim", (absurdity.step,), (sign, poly * assumed.scale), binds=assumed.step)
    return Fact(sign, poly, step, assumed.scale)


def strict(weak: Fact, apart: Fact) -> Fact:
    """`p > 0`, from `p >= 0` and that a multiple of `p` is not 0."""
    if apart.sign is not NONZERO or apart.poly * apart.scale != weak.poly * weak.scale:
        zero = assume(ZERO, weak.poly)
        ratio = apart.poly.leading_coefficient() / weak.poly.leading_coefficient()
        apart, weak = deny(zero, apart + zero.scaled(-ratio)), restated(weak)
    return Fact(POSITIVE, weak.poly, Step("strict", (weak.step, apart.step)), weak.scale)


def restated(fact: Fact, sign: Sign | None = None) -> Fact:
    """The same fact, or a weaker `sign`, with Lean's polynomial made primitive."""
    if sign in (None, fact.sign) and fact.scale * content(fact.poly) == 1:
        return fact
    return cancel(fact, term(fact.poly**0), sign)


def exact(fact: Fact) -> Fact:
    """The same fact with the scale 1. Its coefficients must be whole."""
    return Fact(fact.sign, fact.poly, _multiple(int(content(fact.poly)), restated(fact).step))


def cancel(fact: Fact, factor: Fact, sign: Sign | None = None) -> Fact:
    """The sign of a quotient. The divisor is positive or, if the fact is an equation or its negation, not 0."""
    sign = sign or fact.sign
    contrary = assume(*opposite(sign, fact.poly / factor.poly))
    if sign.ordered:
        return deny(contrary, contrary * factor + fact)
    if sign is ZERO:
        return deny(contrary, contrary * factor + fact.scaled(-1))
    return deny(contrary, contrary * term(-factor.poly) + fact)


def squeezed(above: Fact, below: Fact) -> Fact:
    """`p = 0`, from `p >= 0` and `-p >= 0`."""
    apart = assume(NONZERO, above.poly)
    return deny(apart, strict(above, apart) + below)


def rounded(fact: Fact) -> Fact:
    """An inequality among integers, with coprime coefficients and its constant moved as far as it will go."""
    constant = constant_of(fact.poly)
    fact = fact.scaled(1 / content(fact.poly - constant))
    constant = constant_of(fact.poly)
    if fact.sign is NONNEGATIVE and constant.q == 1:
        return fact
    gap = (constant.ceil() if fact.sign is POSITIVE else constant.floor() + 1) - constant
    above = restated(fact + term(fact.poly**0 * gap) if gap else fact)
    return Fact(NONNEGATIVE, above.poly - 1, Step("round", (above.step,)))
