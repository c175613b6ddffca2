"""Sequences modulo fixed numbers: where they vanish, what they are congruent to, and their periods."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import pairwise
from operator import sub
from typing import NamedTuple

from lakatos.algebra.writing import ONE, N, collected, power, product
from lakatos.conjecture.patterns.divisibility import period_law
from lakatos.conjecture.patterns.formation import Study, centres, studies
from lakatos.conjecture.patterns.libraries import kin
from lakatos.conjecture.patterns.moduli import leaves, not_divides, strongest_modulus, zeros
from lakatos.conjecture.protocol import Conjecture, World
from lakatos.conjecture.sampling import guarded
from lakatos.conjecture.subjects import NumberSequence, run_of
from lakatos.kernel.terms import Term, op

ZERO_MODULI = ((2, 3, 5), (4, 7), (8, 11), (9, 13))
PERIOD_MODULI = ((), (3, 4), (5, 10), (7, 8, 9))
"""The moduli that each depth of a study asks about."""
LONGEST_PERIOD = 60
LARGEST_MODULUS = 1000
LARGEST_PERIOD_MODULUS = 100
SMALL_MODULUS = 12
"""Beyond it, a congruence to a power looks fitted."""
_ROUND_NUMBER = 2**4 * 3**2 * 5**2 * 7
"""Of a long period, people ask about a modulus that divides this, as for the last digit, and not about the largest."""
_RATIOS = (1, -1, 2, 3, 4, 5, 6, 7)


def congruences(world: World) -> Iterator[Conjecture]:
    middles = [Study(middle, 0, ()) for middle in centres(world) if world.round == 1]
    for study in [*studies(world), *middles]:
        f = study.subject
        if f.parameters or not f.whole or len(f.values) < 10:
            continue
        if study.formed and f.recurrence:  # its patterns would repeat its parent's
            continue
        for origin, claims in (
            ("a congruence, to its strongest modulus", _simple(study)),
            ("the indices at which a number divides", _zeros(f, study.depth)),
            ("a pattern in the powers of a prime that divide", _sparse(f) if study.depth == 1 else ()),
            ("a period, to its strongest modulus", _periods(f, study.depth)),
        ):
            yield from (Conjecture(claim, origin) for claim in claims if claim is not None)


def _congruent(left: Term, right: Term, modulus: int) -> Term | None:
    return guarded(op("congruent", left, right, modulus), most=3)


def _zeros(f: NumberSequence, depth: int) -> Iterator[Term | None]:
    """Past the first round, only for a recurrence with a term that is 0, as it has a pattern for any modulus."""
    if depth and (f.polynomial or not f.recurrence or 0 not in f.values[:3]):
        return
    strangers = [modulus for modulus in ZERO_MODULI[depth] if all(value % modulus for value in f.values)]
    for modulus in ZERO_MODULI[depth]:
        # That a number never divides is common, so it is said of the least one only.
        if modulus not in strangers[1:] and any(math.gcd(int(value), modulus) == 1 for value in f.values[-6:]):
            yield zeros(f.term, modulus, f.start)


def _sparse(f: NumberSequence) -> Iterator[Term | None]:
    """Patterns that go by the digits of the index, as those of the coefficients of an algebraic series do."""
    values = [int(value) for value in run_of(f.term, 3 * LONGEST_PERIOD)[1]]
    if f.recurrence or f.slow or len(values) < 60:
        return
    for prime in (2, 3):
        if 3 * sum(value % prime != 0 for value in values) < len(values):
            laws = (guarded(not_divides(prime, f(power(prime, N) - shift)), most=1) for shift in (1, 0))
            yield next(filter(None, laws), None)
        elif sum(value % prime == 0 for value in values) >= 8:
            never = (prime**e for e in (2, 3) if all(value % prime**e for value in values))
            yield next((guarded(not_divides(modulus, f.term), most=0) for modulus in never), None)


def _plainest(value: int, modulus: int) -> int:
    return -1 if (value + 1) % modulus == 0 else value % modulus


def _common_step(values: list[int]) -> int:
    """The strongest modulus to which they are all congruent."""
    return math.gcd(*(after - before for before, after in pairwise(values)))


def _simple(study: Study) -> Iterator[Term | None]:
    f = study.subject
    values = [int(value) for value in f.values]
    # A modulus that keeps growing as first terms are left out, as for factorials, has no strongest value.
    constant, later = (_common_step(values[first:]) for first in (2, 4))
    if study.depth == 0 and not f.polynomial:
        if 1 < constant == later <= LARGEST_MODULUS:
            yield guarded(leaves(f.term, constant, values[2] % constant), most=3)
        yield from _geometric(f, values, constant)
    if study.depth == 0 and f.slow and (found := strongest_modulus(f.term - N, op("ge", N, f.start))) > 2:
        yield _congruent(f.term, N, found)
    if study.depth == 1:
        for g in (g for g in kin(f, study.company) if g.whole and not g.parameters):
            if f.name < g.name and 2 < (found := strongest_modulus(f.term - g.term, op("ge", N, 2))) <= LARGEST_MODULUS:
                yield _congruent(f.term, g.term, found)
    gathers_factors = math.gcd(*values[-3:]) >= 10**4  # as factorials do
    if study.depth == 2 and not f.polynomial and not gathers_factors:
        for first in (0, 1):
            part = [value for n, value in enumerate(values, f.start) if n % 2 == first and n >= 2]
            found = _common_step(part)
            if max(2, constant) < found <= LARGEST_MODULUS and len(part) > 8:
                yield guarded(leaves(f(2 * N + first), found, part[0] % found))


class _Geometric(NamedTuple):
    """A sequence is congruent to `(constant + slope*n)*ratio^n`."""

    modulus: int
    ratio: int
    constant: int
    slope: int

    def gives_way_to(self, other: _Geometric) -> bool:
        return other != self and other.modulus % self.modulus == 0 and (other.ratio == 1 or self.ratio != 1)


def _geometric(f: NumberSequence, values: list[int], known: int) -> Iterator[Term | None]:
    """The two best congruences of that form. It is `known` to be constant to one modulus."""
    found: list[_Geometric] = []
    for ratio in _RATIOS:
        largest = LARGEST_MODULUS if abs(ratio) == 1 else SMALL_MODULUS
        once = [after - ratio * before for before, after in pairwise(values)]
        twice = [after - ratio * before for before, after in pairwise(once)]
        for rests in once, twice:
            modulus = _part_prime_to(ratio, math.gcd(*rests))
            is_new = modulus and all(other % modulus for other in (known, *(each.modulus for each in found)))
            if is_new and max(2, ratio) < modulus <= largest:
                first, second = (values[i] * pow(ratio, -f.start - i, modulus) for i in (0, 1))
                slope = (second - first) % modulus
                found.append(_Geometric(modulus, ratio, first - slope * f.start, slope))
    strongest = [each for each in found if not any(map(each.gives_way_to, found))]
    strongest.sort(key=lambda each: (abs(each.ratio) > 1, -each.modulus))
    for modulus, ratio, constant, slope in strongest[:2]:
        if ratio == 1 and slope == 0:
            parts: list[tuple[int, Term]] = [(constant % modulus, ONE)]
        else:
            geometric = power(ratio, N)
            parts = [(_plainest(slope, modulus), product([N, geometric])), (_plainest(constant, modulus), geometric)]
        yield _congruent(f.term, collected(parts), modulus)


def _part_prime_to(other: int, number: int) -> int:
    while number and (common := math.gcd(number, other)) > 1:
        number //= common
    return number


def _periods(f: NumberSequence, depth: int) -> Iterator[Term | None]:
    if f.polynomial or not PERIOD_MODULI[depth] or period_law(f):
        return
    values = [int(value) for value in run_of(f.term, 3 * LONGEST_PERIOD)[1][2:]]
    longest = min(LONGEST_PERIOD, len(values) * 2 // 5)  # it must be seen to repeat more than twice
    moduli = {period: math.gcd(*map(sub, values[period:], values)) for period in range(1, longest + 1)}

    def least_period(modulus: int) -> int:
        return next((period for period, strongest in moduli.items() if strongest % modulus == 0), 1)

    for period in dict.fromkeys(map(least_period, PERIOD_MODULI[depth])):
        if period > 1 and moduli[period]:
            modulus = moduli[period] if moduli[period] <= LARGEST_MODULUS else math.gcd(moduli[period], _ROUND_NUMBER)
            if modulus <= LARGEST_PERIOD_MODULUS:
                yield _congruent(f(N + period), f.term, modulus)
