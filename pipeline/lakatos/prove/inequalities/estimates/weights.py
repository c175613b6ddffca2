"""The search for the weights of Hölder's inequality.

With any weights `w`, whose sum is `W`, a sum of terms `t` lies between two bounds that are free of `p`-th roots:

    W^(p+1) / sum(w^(p+1) / t^p)  <=  (sum t)^p  <=  W^(p-1) * sum(t^p / w^(p-1))

Both are sharp where the weights are in proportion to the terms. A weight is some factors of its term, times a form
with small coefficients. If the terms are rotations of the first, so are the weights.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from lakatos.algebra.ring import Ring
from lakatos.budget import Meter
from lakatos.kernel.sorts import Scalar
from lakatos.kernel.terms import Num, Term, Var, substitute
from lakatos.prove.inequalities.estimates.points import Mask, Points, Values, at_most
from lakatos.prove.inequalities.estimates.summands import ONE, ZERO, added, factored, factors, multiplied, power

_MOST_FORMS = 4200
_LARGEST_COEFFICIENT = 12
_MOST_BASES = 16
_STAGES = ((12, 300), (100, 20), (None, 1))
"""On how many points the forms are tried, at last on all; and how many of those that pass are kept each time."""
_VALUES_PER_WORK = 1500


@dataclass(frozen=True)
class Weighting:
    """`rests` are the summands `w^(p+1) / t^p` or `t^p / w^(p-1)`."""

    weights: tuple[Term, ...]
    rests: tuple[Term, ...]


def weightings(
    powers: Sequence[Term], p: int, is_lower: bool, other: Term, points: Points, meter: Meter
) -> Iterator[Weighting]:
    """For the terms with these `p`-th powers: those whose bound stays on the right side of `other` at all points."""
    ring, wanted = Ring(points.variables), points.value(other)
    values = np.array([points.value(each) for each in powers])[:, None, :]

    def passes(weights: Values, count: int | None) -> Mask:
        whole, own = weights.sum(axis=0), values[:, :, :count]
        if is_lower:
            holds = at_most(wanted[:count], whole ** (p + 1) / (weights ** (p + 1) / own).sum(axis=0))
        else:
            holds = at_most(whole ** (p - 1) * (own / weights ** (p - 1)).sum(axis=0), wanted[:count])
        return np.asarray((holds & (weights >= 0).all(axis=0)).all(axis=1))

    for family in _families(powers, p, is_lower, ring, points.variables):
        for weights in _members(family, points, passes, meter):
            if p == 1 and len({str(ring.quotient(w / t)) for w, t in zip(weights, powers, strict=True)}) == 1:
                continue  # weights in proportion to the terms would leave the sum as it is
            pairs = zip(weights, powers, strict=True)
            rests = (power(w, p + 1) / t if is_lower else t / power(w, p - 1) for w, t in pairs)
            yield Weighting(tuple(factored(ring, w) for w in weights), tuple(factored(ring, rest) for rest in rests))


def _members(
    family: Sequence[Sequence[Term]], points: Points, passes: Callable[[Values, int | None], Mask], meter: Meter
) -> Iterator[list[Term]]:
    """The simplest weights that pass. Each is the same combination of its own row of the family."""
    basis = np.array([[points.value(term) for term in row] for row in family])
    forms = _forms(len(family[0]))
    for count, kept in _STAGES:
        meter.charge(1 + len(forms) * (count or len(points)) // _VALUES_PER_WORK)
        forms = forms[passes(forms @ basis[:, :, :count], count)][:kept]
    meter.check()
    for form in forms:
        scales = [Num(int(value), Scalar.REAL) for value in form]
        yield [added(c * term for c, term in zip(scales, row, strict=True)) for row in family]


@cache
def _forms(size: int) -> Values:
    """Coefficients without a common factor, the smallest first."""
    largest = min(_LARGEST_COEFFICIENT, int(_MOST_FORMS ** (1 / size)) - 1)
    forms = (form for form in itertools.product(range(largest + 1), repeat=size) if math.gcd(*form) == 1)
    return np.array(sorted(forms, key=sum), dtype=float).reshape(-1, size)


def _families(
    powers: Sequence[Term], p: int, is_lower: bool, ring: Ring, variables: Sequence[Var]
) -> Iterator[list[list[Term]]]:
    rotations = _rotations(powers, ring, variables)
    if rotations is None:
        bases = [_bases(each, p, is_lower, ring) for each in powers]
        for chosen in dict.fromkeys(tuple(options[place] for options in bases) for place in (0, -1)):
            yield [[base if i == j else ZERO for j in range(len(powers))] for i, base in enumerate(chosen)]
        return
    quadratic = [a * b for a, b in itertools.combinations_with_replacement(variables, 2)]
    shapes: list[Sequence[Term]] = [[ONE], variables, [*variables, ONE], quadratic]
    for monomials in shapes:
        for base in _bases(powers[0], p, is_lower, ring):
            yield [[substitute(base * each, rotation) for each in monomials] for rotation in rotations]


def _rotations(powers: Sequence[Term], ring: Ring, variables: Sequence[Var]) -> list[dict[Var, Term]] | None:
    """For each term, the rotation of the variables that makes it of the first."""
    turns = [dict(zip(variables, [*variables[k:], *variables[:k]], strict=True)) for k in range(len(variables))]
    images = [ring.quotient(substitute(powers[0], turn)) for turn in turns]
    own = [ring.quotient(each) for each in powers]
    return [dict(turns[images.index(each)]) for each in own] if all(each in images for each in own) else None


def _bases(term: Term, p: int, is_lower: bool, ring: Ring) -> list[Term]:
    """Products of factors that leave the weight, or its rest, free of them. The first has fewest denominators."""
    choices = []
    for factor, times in factors(ring, ring.quotient(term)):
        clearing = max(0, math.ceil(times / (p + 1))) if is_lower else 0
        exponents = (clearing, int(times / p), 0 if is_lower else int(times / (p - 1)))
        choices.append([power(factor, exponent) for exponent in dict.fromkeys(exponents)])
    return [multiplied(chosen) for chosen in itertools.islice(itertools.product(*choices), _MOST_BASES)]
