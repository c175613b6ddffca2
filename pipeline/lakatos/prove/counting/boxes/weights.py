"""Weights of lattice points, as `Lakatos/Polyhedra/Weights.lean` has them.

Lean replays a plan on its own copy of each box, so every function here must give just what its namesake gives there.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias

Vector: TypeAlias = tuple[int, ...]


class BeyondError(Exception):
    """The sum is not of the class, or is too large."""


def inner(a: Vector, b: Vector) -> int:
    return sum(x * y for x, y in zip(a, b, strict=True))


class Form(NamedTuple):
    """A linear function of a point. Forms are ordered by their slopes."""

    slopes: Vector
    constant: int

    def plus(self, times: int, other: Form) -> Form:
        if times == 0:
            return self
        slopes = tuple(x + times * y for x, y in zip(self.slopes, other.slopes, strict=True))
        return Form(slopes, self.constant + times * other.constant)

    def offset(self, by: int) -> Form:
        return Form(self.slopes, self.constant + by)

    def denied(self) -> Form:
        """The form that is at least 0 just where this one is not."""
        return Form(tuple(-x for x in self.slopes), -1 - self.constant)

    def without(self, coordinate: int) -> Form:
        return Form(self.slopes[:coordinate] + self.slopes[coordinate + 1 :], self.constant)


class Atom(NamedTuple):
    """The value of a form; or 1 where it is at least 0, or is 0, and 0 elsewhere."""

    kind: Literal["value", "nonneg", "null"]
    form: Form


class WeightNode(NamedTuple):
    kind: Literal["add", "mul"]
    left: Weight
    right: Weight


Weight: TypeAlias = int | Atom | WeightNode


def atom(kind: Literal["value", "nonneg", "null"], form: Form) -> Weight:
    """A constant is worked out, and a test loses the common factor of its slopes."""
    common, constant = math.gcd(*form.slopes), form.constant
    if common == 0:
        return {"value": constant, "nonneg": int(constant >= 0), "null": int(constant == 0)}[kind]
    if common == 1 or kind == "value":
        return Atom(kind, form)
    if kind == "null" and constant % common:
        return 0
    return Atom(kind, Form(tuple(x // common for x in form.slopes), constant // common))


def add(a: Weight, b: Weight) -> Weight:
    if isinstance(a, int) and isinstance(b, int):
        return a + b
    if a == 0 or b == 0:
        return b if a == 0 else a
    return WeightNode("add", a, b)


def mul(a: Weight, b: Weight) -> Weight:
    if isinstance(a, int) and isinstance(b, int):
        return a * b
    if a == 0 or b == 0:
        return 0
    if a == 1 or b == 1:
        return b if a == 1 else a
    return WeightNode("mul", a, b)


def minus(a: Weight, b: Weight) -> Weight:
    return add(a, mul(-1, b))


def mapped(change: Callable[[Form], Form], weight: Weight) -> Weight:
    if isinstance(weight, int):
        return weight
    if isinstance(weight, Atom):
        return atom(weight.kind, change(weight.form))
    left = mapped(change, weight.left)
    if weight.kind == "add":
        return add(left, mapped(change, weight.right))
    return 0 if left == 0 else mul(left, mapped(change, weight.right))


def difference(ray: Vector, weight: Weight) -> Weight:
    """The weight of `x` less that of `x - ray`, for a product of values and of bounds that rise along the ray."""
    match weight:
        case Atom("value", form):
            return inner(form.slopes, ray)
        case Atom(_, form):
            layers: Weight = 0
            for level in range(inner(form.slopes, ray)):
                layers = add(atom("null", form.offset(-level)), layers)
            return layers
        case WeightNode(_, left, right):
            before = mapped(lambda form: form.offset(-inner(form.slopes, ray)), left)
            return add(mul(difference(ray, left), right), mul(before, difference(ray, right)))
    return 0


class Box(NamedTuple):
    """A product of weights on the points of a lattice, each of which has a degree."""

    degree: Form
    scale: int = 1
    bounds: tuple[Form, ...] = ()
    """None may be negative. They are in order, and no two have the same slopes."""
    values: tuple[Form, ...] = ()
    pending: tuple[Weight, ...] = ()
    """Sums and equations."""

    @property
    def weight(self) -> Weight:
        factors = [*(Atom("nonneg", form) for form in self.bounds), *(Atom("value", form) for form in self.values)]
        product: Weight = self.scale
        for factor in reversed([*factors, *self.pending]):
            product = WeightNode("mul", factor, product)
        return product

    def times(self, weight: Weight) -> Box:
        scale, bounds, values, pending = self.scale, dict(self.bounds), list(self.values), list[Weight]()
        factors = [weight]
        while factors:
            match factor := factors.pop():
                case int():
                    scale *= factor
                case WeightNode("mul", left, right):
                    factors += [right, left]
                case Atom("nonneg", Form(slopes, constant)):
                    bounds[slopes] = min(constant, bounds.get(slopes, constant))
                case Atom("value", form):
                    values.append(form)
                case _:
                    pending.append(factor)
        ordered = tuple(Form(*bound) for bound in sorted(bounds.items()))
        values.sort(key=lambda form: (form.slopes, -form.constant))
        return Box(self.degree, scale, ordered, tuple(values), (*pending, *self.pending))

    def mapped(self, change: Callable[[Form], Form]) -> Box:
        return Box(change(self.degree)).times(mapped(change, self.weight))
