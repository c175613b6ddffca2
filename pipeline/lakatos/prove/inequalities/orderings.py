"""Cases on the order of the variables. In each, a polynomial is expanded in the gaps between neighbours.

This settles many symmetric and cyclic inequalities that are no sums of squares, Schur's among them.
"""

from __future__ import annotations

from collections.abc import Mapping
from itertools import pairwise

from lakatos.prove.inequalities.bounds import Range, evident
from lakatos.prove.inequalities.derivation import NONNEGATIVE, POSITIVE, Fact, assume, deny
from lakatos.prove.inequalities.system import System

_MOST_VARIABLES = 4


def by_orderings(system: System) -> Fact | None:
    if len(system.variables) > _MOST_VARIABLES or all(fact.degree < 3 for fact in system.facts):
        return None
    gaps = {}
    for fact in system.having(POSITIVE, NONNEGATIVE):
        if fact.degree == 1 and len(fact.variables) == 2 and sorted(fact.poly.coeffs()) == [-1, 1]:
            low, high = sorted(fact.variables, key=lambda var: fact.poly.derivative(var).leading_coefficient())
            gaps[high, low] = fact
    return _sorted(system, gaps)


def _sorted(system: System, gaps: Mapping[tuple[int, int], Fact]) -> Fact | None:
    """Sorts by insertion, with a case split at the first comparison that `gaps` does not settle."""
    generators = system.facts[0].poly.context().gens()
    falling: list[int] = []
    for var in system.variables:
        place = next((index for index, other in enumerate(falling) if (other, var) not in gaps), len(falling))
        if place < len(falling) and (var, other := falling[place]) not in gaps:
            assumed = assume(NONNEGATIVE, generators[var] - generators[other])
            first = _sorted(system, {**gaps, (var, other): assumed})
            if first is None or not first.rests_on(assumed):
                return first
            return _sorted(system, {**gaps, (other, var): deny(assumed, first)})
        falling.insert(place, var)
    box = {high: Range(gaps[high, low]) for high, low in pairwise(falling)}
    box[falling[-1]] = Range(system.box.get(falling[-1], Range()).lower)
    for fact in system.having(POSITIVE, NONNEGATIVE):
        system.setting.spend(len(fact.poly) * fact.degree)
        if fact.degree > 1 and (shown := evident(-fact.poly, box)) and (absurdity := fact + shown).absurd:
            return absurdity
    return None
