"""Two measures that the conjecturers and taste share: how long a term is to read, and how sharp a bound is."""

from __future__ import annotations

import math
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from lakatos.algebra.writing import magnitude
from lakatos.conjecture.sampling import box, sample, variables_of
from lakatos.evaluate.rationals import Rational
from lakatos.kernel.terms import Num, Op, Term, children

CLOSE = Fraction(4, 5)
"""A bound with this `sharpness` is worth stating."""
_FEWEST_POINTS, _HUGE = 9, 2**30
"""A trend counts as the true growth once it has lasted for so many points, and up to so large a value."""


@lru_cache(maxsize=1 << 14)
def weight(term: Term) -> float:
    """How much there is to read. A square or a shift adds little, and a coefficient adds more the longer it is."""
    match term:
        case Num(value):
            return 1 + math.log2(1 + abs(value)) / 2
        case Op("pow", (inner, Num(small))) | Op("add" | "sub", (inner, Num(small))) if 0 < small <= 3:
            return weight(inner) + 0.5 + small / 4
    return 1 + sum(map(weight, children(term)))


class _Sides(NamedTuple):
    point: tuple[int, ...]
    small: Rational
    large: Rational

    @property
    def ratio(self) -> Fraction:
        lesser, greater = sorted(map(magnitude, (self.small, self.large)))
        return Fraction(1) if self.small == self.large else Fraction(lesser) / greater


def sharpness(small: Term, large: Term, *hypotheses: Term) -> Fraction:
    """How near the two sides come, as a ratio, among the larger of the small points. Equality there gives 1.

    A power of a numeral all but touches the other side if they meet, and their ratio shrinks no faster than `1/n`.
    """
    grid = box(variables_of(small, large, *hypotheses))
    rows = zip(grid.points, *(sample(term, grid) for term in (small, large, *hypotheses)), strict=False)
    sides = [_Sides(point, a, b) for point, a, b, *met in rows if all(met) and a is not None and b is not None]
    far = [each for each in sides[len(sides) // 2 :] if all(abs(value) >= 2 for value in each.point)]
    meet = any(each.small == each.large for each in sides)
    if len(grid.variables) == 1 and meet and any(map(_is_exponential, (small, large))) and _part_slowly(far):
        return CLOSE
    return max((each.ratio for each in far), default=Fraction(0))


def _is_exponential(term: Term) -> bool:
    return isinstance(term, Op) and term.name == "pow" and isinstance(term.args[0], Num)


def _part_slowly(far: Sequence[_Sides]) -> bool:
    """Whether the ratio falls by more than a tenth, while `n` times the ratio does not fall."""
    if len(far) < _FEWEST_POINTS or magnitude(far[-1].small) <= _HUGE:
        return False
    first, last = far[0], far[-1]
    falls = last.ratio < Fraction(9, 10) * first.ratio
    return falls and abs(first.point[0]) * first.ratio <= abs(last.point[0]) * last.ratio
