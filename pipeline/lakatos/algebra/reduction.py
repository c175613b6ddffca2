"""Pseudo-division of a polynomial by equations, which keeps account of the multiple of each that it takes away."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from lakatos.algebra.ring import Polynomial, TooLargeError

_Equation = TypeVar("_Equation")
"""Whatever the caller knows an equation by: as a rule its proof."""


@dataclass(frozen=True)
class Relation(Generic[_Equation]):
    """`polynomial` is the sum of `cofactor * (left - right)`. It removes the high powers of generator `index`."""

    index: int
    polynomial: Polynomial
    cofactors: Mapping[_Equation, Polynomial]


@dataclass(frozen=True)
class Reduction(Generic[_Equation]):
    """`scale * p = remainder + sum of cofactor * (left - right)`, for the polynomial `p` that was reduced."""

    scale: Polynomial
    remainder: Polynomial
    cofactors: Mapping[_Equation, Polynomial]


def leading(polynomial: Polynomial, index: int) -> tuple[int, Polynomial]:
    """The degree in one generator, and the coefficient of that power."""
    degree = max(0, int(polynomial.degrees()[index]))
    return degree, polynomial // polynomial.context().gen(index) ** degree


def reduced(
    polynomial: Polynomial, relations: Iterable[Relation[_Equation]], spend: Callable[[int], None], most_terms: int
) -> Reduction[_Equation]:
    """By each relation in turn, scaling by no more than it must. `spend` is told of the work as it goes."""
    context = polynomial.context()
    scale = context.constant(1)
    cofactors: dict[_Equation, Polynomial] = {}
    for relation in relations:
        order, lead = leading(relation.polynomial, relation.index)
        while polynomial.degrees()[relation.index] >= order:
            degree, top = leading(polynomial, relation.index)
            common = lead.gcd(top) * lead.leading_coefficient()
            factor = lead / common
            multiple = top / common * context.gen(relation.index) ** (degree - order)
            polynomial = factor * polynomial - multiple * relation.polynomial
            scale = factor * scale
            cofactors = {equation: factor * cofactor for equation, cofactor in cofactors.items()}
            for equation, cofactor in relation.cofactors.items():
                cofactors[equation] = cofactors.get(equation, 0) + multiple * cofactor
            spend(5 + (len(polynomial) + sum(map(len, cofactors.values()))) // 20)
            if len(polynomial) > most_terms:
                raise TooLargeError
    return Reduction(scale, polynomial, cofactors)
